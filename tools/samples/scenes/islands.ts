import { ball, color, crate, dropper, heightOf, island, loop, node, plant, sprite, stage, terrain } from '../kit';
import { TerrainRenderMode, turf } from '../kit';
import type { SceneNode, XY } from '../kit';

export { droppedPrefabs as prefabs } from '../kit';

// One loop that runs over the top, into the mouth on the left, around the chamber and out again.
// prettier-ignore
const MOUNTAIN: XY[] = [
  [-10, 10], [40, 90], [170, 130], [300, 185], [450, 165], [600, 205], [800, 170], [1100, 60], [1150, -300], [900, -560],
  [100, -560], [-200, -420], [-190, -270], [-70, -215], [70, -230], [210, -280], [380, -265], [520, -225], [565, -120],
  [490, -30], [400, -55], [320, 10], [210, -15], [150, -60], [60, -50],
];
// prettier-ignore
const CHAMBER: XY[] = [[30, 0], [300, 80], [640, 0], [640, -330], [60, -330], [20, -200], [50, -110]];

export function scene(): SceneNode[] {
  const top = heightOf(MOUNTAIN, true);
  const mountain = loop('Mountain', MOUNTAIN, 'rock');
  const backWall = { points: CHAMBER, closed: true, fillFrame: 'rock', color: color(0x5e5880) };
  return stage({
    title: ['Islands and a cave', '浮岛与洞穴'],
    hint: [
      'Closed curves are filled, and solid inside. Tap to drop things.',
      '闭合曲线会被填充，内部是实心的。点击可投放物体。',
    ],
    world: [
      node('Back wall', {}, terrain({ ...backWall, renderMode: TerrainRenderMode.TANGENT_MODE })),
      node('Plants', {}, plant('tree', 450, top(450), 0.62), plant('bush', 190, top(190), 0.7)),
      node(
        'Coins',
        {},
        [330, 385, 440].map((x, i) => node('Coin', { x, y: -200 + i * 14 }, sprite('coin', 36, 36))),
      ),
      island('Island', -400, 20, 1, plant('tree', -90, 30, 0.75), plant('bush', 100, 36, 0.7)),
      island('Islet', -470, -235, 0.55, plant('boulder', 40, 16, 0.6)),
      mountain.add(turf(MOUNTAIN.slice(1, 8)), turf(MOUNTAIN.slice(12, 15))),
      ball(-410, 90),
      crate(215, -230),
      dropper(),
    ],
  });
}
