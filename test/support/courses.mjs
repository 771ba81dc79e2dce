// Handmade sections and height functions for the specs of endless ground.
import { CurveType, HeadlessTerrain, PointMode } from '../../node/index.ts';

/** The text of a level file with these x, y pairs. */
export function levelOf(pairs, settings = {}, shapes = []) {
  const terrain = new HeadlessTerrain({ sortInXDirection: false, ...settings });
  terrain.setPoints(
    pairs.map(([x, y]) => ({ x, y })),
    shapes,
  );
  return terrain.exportLevel();
}

/** A flat run-up, a slope, a wall that hangs back under its top, and a floor 40 px below the start. */
export const CLIFF = levelOf(
  [
    [100, 50],
    [300, 50],
    [900, 350],
    [780, 10],
    [1400, 10],
  ],
  { curveType: CurveType.LINEAR },
);

/** A track that crosses itself. It is 1,500 px long. */
export const CURL = levelOf([
  [0, 0],
  [500, 0],
  [1050, 300],
  [750, 640],
  [450, 300],
  [1000, 0],
  [1500, 0],
]);

/** One span of 3,000 px, with a corner at each end. */
export const LONG_SLOPE = levelOf(
  [
    [0, 0],
    [3000, -900],
  ],
  {},
  [{ mode: PointMode.CORNER }, { mode: PointMode.CORNER }],
);

/** A height function with the hills, but for a gap between each pair of lips. */
export function withGaps(...lips) {
  return (x, base) => (lips.some(([from, to]) => x > from && x < to) ? null : base);
}
