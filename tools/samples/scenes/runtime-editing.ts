import { dropper, hills, hudLabel, node, prefab, script, stage, terrain, TerrainRenderMode } from '../kit';
import type { SceneNode, XY } from '../kit';

export { droppedPrefabs as prefabs } from '../kit';

// prettier-ignore
const GROUND: XY[] = [[-1100, -60], [-580, -100], [-330, -190], [-90, -130], [160, -215], [380, -170], [590, -230], [1100, -330]];
// prettier-ignore
const CHUTE: XY[] = [[-540, 150], [-400, 70], [-240, 45], [-110, 60]];
// prettier-ignore
const BLOB: XY[] = [[200, 90], [320, 150], [470, 110], [440, 10], [300, -20]];

export function scene(): SceneNode[] {
  const editable = { physicsOnOff: true, editWhenRun: true };
  const chute = { renderMode: TerrainRenderMode.TANGENT_MODE_CENTER, thickness: 26, physicsThickness: 26 };
  const blob = { closed: true, renderMode: TerrainRenderMode.TANGENT_MODE, fillFrame: 'rock' };
  const ground = hills('Ground', GROUND, editable);
  const readout = hudLabel('Readout', ' ', { right: 28, top: 26 });
  return stage({
    title: ['Editing at run time', '运行时编辑'],
    hint: [
      'Drag a handle. Press on a curve to add one. Ctrl-click or a long press removes it.',
      '拖动控制点。在曲线上按下可添加，Ctrl 点击或长按可删除。',
    ],
    world: [
      dropper(-490, 230, { prefabs: [prefab('ball')], interval: 0.8, onTap: false, limit: 14 }),
      node('Chute', {}, terrain({ points: CHUTE, spFrame: 'sand', sortInXDirection: false, ...chute, ...editable })),
      node('Boulder', {}, terrain({ points: BLOB, ...blob, ...editable })),
      ground,
    ],
    hud: [readout.node.add(script('SampleReadout', { terrain: ground.components[0] }))],
  });
}
