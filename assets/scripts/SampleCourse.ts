// The ground of the endless sample. It uses no engine, so a server or the workbench can build the same course.

/** In pixels. Each `period` has one jump: a level run-up, a ramp that ends at `lip`, a gap and a level landing. */
export const JUMP = { period: 12800, lip: 4800, ramp: 320, rise: 120, gap: 440, level: 1100, ease: 1600 };
/** No valley is this deep, so a car below it has fallen. */
export const FALLEN_Y = -560;
/** The ground steps down to this y just inside each lip, so that a style draws the chasm's sides as walls. */
export const CHASM_Y = -2300;
const WALL_FOOT = 12;

/** How far an x is beyond the nearest ramp's lip. Before the lip it is negative. */
function pastLip(x: number): number {
  const past = x - JUMP.lip;
  return past - Math.round(past / JUMP.period) * JUMP.period;
}

/** The `heightFunction`: the generated hills, which die down to y = 0 round each jump. */
export function courseHeight(x: number, hills: number): number | null {
  const past = pastLip(x);
  if (past > 0 && past < JUMP.gap) return Math.min(past, JUMP.gap - past) < WALL_FOOT ? CHASM_Y : null;
  if (past > -JUMP.ramp && past <= 0) return JUMP.rise * (1 + past / JUMP.ramp);
  const away = Math.min(1, Math.max(0, (Math.abs(past) - JUMP.level) / JUMP.ease));
  return hills * away * away * (3 - 2 * away);
}

/** A `filter` for props, which keeps them off the ramp and the ground that a car flies over. */
export function isClearOfJump({ rowX }: { rowX: number }): boolean {
  return Math.abs(pastLip(rowX) - JUMP.gap / 2) > JUMP.gap + JUMP.ramp;
}
