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

/**
 * How far up a body must go to stay on its ground through an edit. On each line, the body's floor is the nth solid from
 * the bottom, before and after. Where two solids have merged it has no room, and it never passes the next one up.
 */
export function liftFor(body: Box, before: readonly Piece[], after: readonly Piece[], pose: Pose): number {
  const width = body.maxX - body.minX;
  const lines = Math.max(4, Math.ceil(width / LINE_GAP));
  let lift = 0;
  let room = Infinity;
  for (let i = 1; i < lines; i++) {
    const x = body.minX + (width * i) / lines;
    const old = solidsAt(before, pose, x);
    const now = solidsAt(after, pose, x);
    const floor = old.filter((span) => 2 * span[1] < body.minY + body.maxY).length - 1;
    if (floor < 0 || now.length < old.length) continue;
    lift = Math.max(lift, now[floor][1] - Math.max(old[floor][1], body.minY));
    if (now[floor + 1]) room = Math.min(room, now[floor + 1][0] - body.maxY);
  }
  lift = Math.min(lift, room);
  return lift > LEAST_LIFT ? lift : 0;
}

/** Whether a body that touches another lies on it, and so rises with it. */
export function isCarried(load: Box, base: Box): boolean {
  return 2 * load.minY > base.minY + base.maxY;
}
