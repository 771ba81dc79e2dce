// Measures of overlapping pieces, taken along vertical lines, such as how far their ground has risen.
import type { Box } from '../../base/geometry/box';
import type { Piece, Pose } from '../../base/solid/piece';

/** The bottom and top of something solid on a vertical line. */
type Span = [number, number];

/** World pixels. Pieces this close are one solid. */
const HAIRLINE = 1;
/** World pixels. Box2D pushes a body out of ground that has risen by less. */
const LEAST_LIFT = 2;
/** World pixels between the lines under a body. Its sides are left out, so that a wall which nudges it lifts nothing. */
const LINE_GAP = 8;

/** Each piece's span at `x`, from the lowest. */
export function spansAt(pieces: readonly Piece[], m: Pose, x: number): Span[] {
  const spans: Span[] = [];
  pieces.forEach(({ points: p }) => {
    const ys: number[] = [];
    for (let i = 0, j = p.length - 2; i < p.length; j = i, i += 2) {
      const from = m.m00 * p[j] + m.m04 * p[j + 1] + m.m12 - x;
      const to = m.m00 * p[i] + m.m04 * p[i + 1] + m.m12 - x;
      if (from < 0 === to < 0) continue;
      ys.push(
        (from * (m.m01 * p[i] + m.m05 * p[i + 1]) - to * (m.m01 * p[j] + m.m05 * p[j + 1])) / (from - to) + m.m13,
      );
    }
    // A line crosses a convex piece twice, or not at all.
    if (ys.length > 0) spans.push([Math.min(ys[0], ys[1]), Math.max(ys[0], ys[1])]);
  });
  return spans.sort((a, b) => a[0] - b[0]);
}

function solidsAt(pieces: readonly Piece[], pose: Pose, x: number): Span[] {
  let last: Span = [0, -Infinity];
  return spansAt(pieces, pose, x).filter((span) => {
    if (span[0] > last[1] + HAIRLINE) return (last = span);
    last[1] = Math.max(last[1], span[1]);
    return false;
  });
}

/** Whether all of `inner` is in `outer`, give or take what remaking the pieces changes. */
function covers(outer: Span[], inner: Span[]): boolean {
  return inner.every((span) => outer.some(([from, to]) => from < span[0] + LEAST_LIFT && to > span[1] - LEAST_LIFT));
}

/** What an edit has done on one line through a body. */
interface Column {
  /** The solids after the edit. */
  now: Span[];
  /** How far the body's floor has risen past it, and how far the solid above that floor is over it. */
  rise: number;
  room: number;
  /** False where the body's middle was in the ground already, or is between a floor and a roof that have only moved. */
  canBury: boolean;
}

function columnOf(body: Box, old: Span[], now: Span[]): Column {
  const middle = (body.minY + body.maxY) / 2;
  const index = old.filter((span) => span[1] < middle).length - 1;
  const [floor, roof] = [old[index], old[index + 1]];
  const hasShifted = !covers(now, old) && !covers(old, now);
  const hasOnlyMoved = hasShifted && now.length === old.length;
  const column = { now, rise: 0, room: Infinity, canBury: !roof || (roof[0] > middle && !hasOnlyMoved) };
  if (!floor) return column;
  // Solids that move keep their order, however far they go. Those that grow, split or merge keep their place.
  const inPlace = hasOnlyMoved ? undefined : now.filter((span) => span[0] < floor[1] && span[1] > floor[0]).pop();
  const heir = inPlace ?? (hasShifted && now.length >= old.length ? now[index] : undefined);
  // A floor that has merged with its roof is a wall, which pushes the body aside or buries it.
  if (!heir || (inPlace && roof && inPlace[1] > roof[1] - LEAST_LIFT)) return column;
  const next = now[now.indexOf(heir) + 1];
  column.rise = heir[1] - Math.max(floor[1], body.minY);
  if (next) column.room = next[0] - body.maxY;
  return column;
}

/** Whether a solid holds the middle of a body that cannot drop out of it. Box2D would push that body any way. */
function buries(solids: Span[], bottom: number, height: number): boolean {
  const middle = bottom + height / 2;
  return solids.some(
    ([from, to], i) => from < middle && to > middle && (from < bottom || (i > 0 && from - solids[i - 1][1] < height)),
  );
}

/** The lowest bottom, from `bottom` up, at which a body is clear of the solids on all its lines. */
function firstGap(columns: Column[], bottom: number, height: number): number {
  const solids = columns.reduce<Span[]>((all, { now }) => all.concat(now), []).sort((a, b) => a[0] - b[0]);
  return solids.reduce((y, [from, to]) => (from < y + height - LEAST_LIFT ? Math.max(y, to) : y), bottom);
}

/**
 * How far up a body must go to stay on its ground through an edit. It rises with its floor, as far as its roof. If it
 * would be left buried there, it goes on to the first gap that holds it.
 */
export function liftFor(body: Box, before: readonly Piece[], after: readonly Piece[], pose: Pose): number {
  const [width, height] = [body.maxX - body.minX, body.maxY - body.minY];
  const lines = 2 * Math.max(2, Math.ceil(width / LINE_GAP / 2));
  const columns: Column[] = [];
  let [rise, room] = [0, Infinity];
  for (let i = 1; i < lines; i++) {
    const x = body.minX + (width * i) / lines;
    const column = columnOf(body, solidsAt(before, pose, x), solidsAt(after, pose, x));
    columns.push(column);
    rise = Math.max(rise, column.rise);
    room = Math.min(room, column.room);
  }
  const bottom = body.minY + Math.max(0, Math.min(rise, room));
  const centre = columns[lines / 2 - 1];
  const isBuried = centre.canBury && buries(centre.now, bottom, height);
  const lift = (isBuried ? firstGap(columns, bottom, height) : bottom) - body.minY;
  return lift > LEAST_LIFT ? lift : 0;
}

/** Whether a body that touches another lies on it, and so rises with it. */
export function isCarried(load: Box, base: Box): boolean {
  return 2 * load.minY > base.minY + base.maxY;
}
