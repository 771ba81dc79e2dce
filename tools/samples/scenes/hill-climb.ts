import { car, crate, heightOf, hills, loop, node, plant, stage } from '../kit';
import type { SceneNode, XY } from '../kit';

// prettier-ignore
const GROUND: XY[] = [
  [-1500, 420], [-1050, 330], [-760, -60], [-420, -140], [-60, -130], [260, -30], [560, -130], [880, -70], [1220, 90],
  [1540, 10], [1800, -100], [2120, -30], [2420, -110], [2760, -200], [3100, -150], [3420, -220], [3760, -130],
  [4100, 40], [4420, 150], [4740, 70], [5060, 120], [5400, 40], [5760, 40], [6000, 160], [6160, 560], [6900, 700],
];
// prettier-ignore
const CEILING: XY[] = [
  [2250, 330], [2420, 190], [2740, 90], [3080, 130], [3420, 70], [3700, 170], [3860, 340], [3640, 520], [3100, 600],
  [2560, 520],
];

export function scene(): SceneNode[] {
  const height = heightOf(GROUND);
  const { node: vehicle, chassis, pedals } = car(-300, -70);
  const plants = [
    ...[-520, 130, 950, 1420, 2050, 4200, 4900, 5560].map((x, i) => plant('tree', x, height(x), 0.8 + (i % 3) * 0.13)),
    ...[-380, 330, 800, 1300, 1900, 4050, 4480, 5200].map((x) => plant('bush', x, height(x) - 6, 0.8)),
    ...[560, 1760, 2780, 3400, 4740].map((x) => plant('boulder', x, height(x), 0.9)),
  ];
  return stage({
    title: ['Hill climb', '登山赛车'],
    hint: [
      'Drive with ← → or the pedals. Drag a handle to reshape the hills.',
      '用 ← → 或踏板驾驶。拖动控制点可改变地形。',
    ],
    view: { x: -100, y: 0, follow: chassis, offset: [200, 70] },
    world: [
      node('Plants', {}, plants),
      vehicle,
      [crate(5500, 70), crate(5552, 70), crate(5526, 120)],
      hills('Ground', GROUND, { editWhenRun: true }),
      loop('Ceiling', CEILING, 'rock', { editWhenRun: true }),
    ],
    hud: pedals,
  });
}
