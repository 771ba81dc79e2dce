import fc from 'fast-check';
import { points } from './shapes.mjs';

export const wholeLevel = (...terrains) => ({ format: 'curve-texture-2d', version: 2, terrains });
export const square = (half) => points(-half, -half, -half, half, half, half, half, -half);
export const LINE = points(0, 0, 100, 0);

export const block = (half, fields) => ({
  settings: { closed: true, filled: true, curveType: 'linear', renderMode: 'tangent', thickness: 4 },
  points: square(half),
  ...fields,
});

/** Places in the level of `level-v2.json`, and the frontmost terrain at each. */
export const FROZEN_PLACES = [
  [100, 60, 'Ground'],
  [200, 112, 'Grass'],
  [400, 130, null],
  [190, 396, 'Island'],
  [172, 440, null],
  [120, 300, 'Island'],
  [267, 515, 'Island'],
  [600, 440, 'Island'],
  [420, 250, null],
  [600, 270, 'Rope'],
  [600, 240, null],
];

const within = (most) => fc.integer({ min: -most, max: most });
const factor = fc.constantFrom(1, -1, 0.5, 1.5);
const placement = {
  name: fc.constantFrom('A', 'B', '地面', '"\\\n', '__proto__', 'A#1', ''),
  position: fc.record({ x: within(60), y: within(60) }),
  angle: within(400),
  scale: fc.record({ x: factor, y: factor }),
  hidden: fc.constantFrom(false, false, false, true),
};
const anyCutout = fc
  .record({ ...placement, cutout: fc.constantFrom('carve', 'add'), half: fc.integer({ min: 10, max: 60 }) })
  .map(({ half, ...fields }) => block(half, fields));

/** Blocks with cut-outs, under names that clash. A band follows the last. */
export const anyLevel = fc
  .array(fc.record({ ...placement, children: fc.array(anyCutout, { maxLength: 3 }) }), { minLength: 1, maxLength: 3 })
  .map((blocks) => {
    const band = { name: 'A', follows: 'last', settings: { renderMode: 'tangent-center', thickness: 20 } };
    const ids = blocks.map((_, i) => (i === blocks.length - 1 ? 'last' : undefined));
    return wholeLevel(band, ...blocks.map((fields, i) => block(100, { ...fields, id: ids[i] })));
  });
