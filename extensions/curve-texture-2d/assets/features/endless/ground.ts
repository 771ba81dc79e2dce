// Generated ground, as knots that cubics join. A knot depends on its place alone, never on what was asked for before,
// and the cubic between two knots depends on those two alone.

/**
 * The y of the ground at an x, both in the terrain's space, or null for a gap. `base` is the y of the generated hills
 * there. It must always give the same result for the same x.
 */
export type HeightFunction = (x: number, base: number) => number | null;

export interface Knot {
  x: number;
  y: number;
  /** The slopes on its left and on its right. They differ at a corner. */
  slopeIn: number;
  slopeOut: number;
}

/**
 * Gives the ground from x = first * step to x = last * step, as one run of knots for each stretch between gaps. Each
 * multiple of the step that has ground is a knot.
 */
export type Ground = (first: number, last: number) => Knot[][];

/** How many steps are worked out together, and how many such groups are remembered. */
const GROUP = 8;
const MAX_GROUPS = 32;

/** The ground at any x, or null in a gap. It remembers the places last asked for, so near ones are cheap. */
export function groundReader(ground: Ground, step: number, group = GROUP): (x: number) => Knot | null {
  const known = new Map<number, Knot[][]>();
  return (x) => {
    const first = Math.floor(x / (step * group)) * group;
    const runs = known.get(first) ?? ground(first, first + group);
    if (known.size >= MAX_GROUPS) known.clear();
    known.set(first, runs);
    for (const run of runs) if (x >= run[0].x && x <= run[run.length - 1].x) return knotAt(run, x);
    return null;
  };
}

/** The part of a run from one x to another. It is empty if they share no length. */
export function clipRun(run: Knot[], from: number, to: number): Knot[] {
  const left = Math.max(from, run[0].x);
  const right = Math.min(to, run[run.length - 1].x);
  if (left >= right) return [];
  return [knotAt(run, left)].concat(
    run.filter(({ x }) => x > left && x < right),
    knotAt(run, right),
  );
}

/** A knot at `x`, which is within the run, that leaves its shape as it is. */
export function knotAt(run: Knot[], x: number): Knot {
  let index = 0;
  while (run[index].x < x) index++;
  const to = run[index];
  if (to.x === x) return to;
  const from = run[index - 1];
  const width = to.x - from.x;
  const t = (x - from.x) / width;
  const rise = to.y - from.y;
  const y = from.y + rise * t * t * (3 - 2 * t) + width * t * (1 - t) * (from.slopeOut * (1 - t) - to.slopeIn * t);
  const slope = (6 * t * (1 - t) * rise) / width + from.slopeOut * (1 - t) * (1 - 3 * t) + to.slopeIn * t * (3 * t - 2);
  return { x, y, slopeIn: slope, slopeOut: slope };
}
