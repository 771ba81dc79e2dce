// Levels whose values are each within their limit, and whose work grows with `n`.
const list = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const level = (settings, points, parts = {}) => ({ format: 'curve-texture-2d', version: 1, settings, points, parts });
const whole = (terrains) => ({ format: 'curve-texture-2d', version: 2, terrains });
const square = (x, y, side) => [x, y, x + side, y, x + side, y + side, x, y + side];
const loop = (half) => list(4, (i) => ({ x: i % 3 ? half : -half, y: i < 2 ? -half : half }));
const UNSORTED = { sortInXDirection: false };

export const line = (length, count = 2) => list(count, (i) => ({ x: (i / (count - 1) - 0.5) * length, y: 0 }));
export const swings = (count, x, rise = 1) => list(count, (i) => ({ x: i % 2 ? x : -x, y: i * rise }));
export const hills = (count, step = 200) => list(count, (i) => ({ x: step * (i - count / 2), y: 60 * Math.sin(i) }));
export const heightmap = (worldScale) => ({ worldScale, image: { width: 2, height: 2, greys: 'AP//AA==' } });
export const layers = (dabs) => ({ layers: [{ dabs }] });
export const levelText = (...given) => JSON.stringify(level(...given));

/** 4.6 KB that ask for 47 million samples. */
export const SWINGING = levelText({ ...UNSORTED, smoothness: 64 }, swings(200, 1e6), { heightmap: heightmap(1) });

/** `under` is an `n` that just fits, and `over` is one that does not. `cause` is in the refusal. */
export const HEAVY_LEVELS = {
  'samples from a heightmap': {
    make: (n) => level({ smoothness: 64 }, line(Math.min(2e7, n * 1e4), 200), { heightmap: heightmap(1) }),
    under: 1560,
    over: 1600,
    cause: 'samples',
  },
  'samples from fine dabs': {
    make: (n) => level({ ...UNSORTED, thickness: 1 }, swings(n, 4000, 100), { layers: layers('n0 0 4096 5 1 1;') }),
    under: 2600,
    over: 2700,
    cause: 'samples',
  },
  'dabs on one place': {
    make: (n) => level({}, line(2e5), { layers: layers('n0 0 100000 0.01 1 1;'.repeat(n)) }),
    under: 3900,
    over: 4100,
    cause: 'steps',
  },
  'smoothing dabs on one place': {
    make: (n) => level({}, line(2000), { layers: layers('m0 0 100 1 1;'.repeat(n)) }),
    under: 3300,
    over: 3500,
    cause: 'steps',
  },
  'merged layers in one another': {
    make: (n) => level({}, line(2e4), { layers: layers(`${'(1;'.repeat(n)}n0 0 10000 5 1 1;`) }),
    under: 13000,
    over: 14000,
    cause: 'steps',
  },
  'a thick band': {
    make: (n) => level({ renderMode: 'tangent-center', thickness: n }, hills(1000)),
    under: 6300,
    over: 6700,
    cause: 'overlaps',
  },
  'a loop that doubles back': {
    make: (n) =>
      level({ closed: true, filled: true, curveType: 'linear' }, [...swings(n, 250, 0.5), { x: -300, y: n }]),
    under: 770,
    over: 810,
    cause: 'overlaps',
  },
  'collider pieces from zones': {
    make: (n) =>
      level({ physicsOnOff: true }, line(Math.min(2e7, n * 1000), 400), {
        zones: [
          { from: 0, to: 32, period: 64, friction: 0 },
          ...list(7, (i) => ({ from: 34 + 4 * i, to: 36 + 4 * i, period: 64, friction: 1 })),
        ],
      }),
    under: 7800,
    over: 8200,
    cause: 'pieces',
  },
  'styled edges': {
    make: (n) => level({ closed: true, curveType: 'linear' }, loop(Math.min(1e7, n * 1000)), { style: {} }),
    under: 4900,
    over: 5100,
    cause: 'styled edges',
  },
  'cut-outs over each other': {
    make: (n) =>
      level({}, line(2000), {
        cuts: { cutouts: list(n, (i) => ({ rings: [square(4 * (i % 30) - 150, 4 * Math.floor(i / 30) - 120, 2)] })) },
      }),
    under: 480,
    over: 520,
    cause: 'cuts',
  },
  'cut-out children': {
    make: (n) =>
      whole([
        {
          points: line(2e4),
          children: list(n, (i) => ({ cutout: 'carve', settings: { closed: true }, points: loop(2000 + i) })),
        },
      ]),
    under: 26,
    over: 27,
    cause: 'cuts',
  },
  'the cuts of many terrains': {
    make: (n) => whole(list(n, () => ({ points: line(200), parts: { cuts: { removed: [square(0, 0, 20000)] } } }))),
    under: 48,
    over: 51,
    cause: 'cuts',
  },
  'many endless terrains': {
    make: (n) => whole(list(n, () => ({ points: [], parts: { endless: { radius: 1e5, pointSpacing: 16 } } }))),
    under: 44,
    over: 46,
    cause: 'samples',
  },
  'many followers': {
    make: (n) => whole([{ name: 'Ground', points: hills(2000) }, ...list(n, () => ({ follows: 'Ground' }))]),
    under: 245,
    over: 255,
    cause: 'samples',
  },
  'tiles of many terrains': {
    make: (n) =>
      whole(
        list(n, () => ({ points: line(2000), art: { frame: 'a' }, settings: { textureScale: { x: 0.02, y: 0.02 } } })),
      ),
    under: 50,
    over: 52,
    cause: 'frames could repeat',
  },
  'props of many terrains': {
    make: (n) => whole(list(n, () => ({ points: line(2000), props: [{ settings: { spacing: 1 } }] }))),
    under: 99,
    over: 100,
    cause: 'props',
  },
};
