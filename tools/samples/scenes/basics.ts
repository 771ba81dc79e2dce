import { caption, color, CurveType, dropper, heightOf, hills, node, plant, stage, terrain } from '../kit';
import { TerrainRenderMode } from '../kit';
import type { SceneNode, TerrainOptions, Text, XY } from '../kit';

export { droppedPrefabs as prefabs } from '../kit';

// prettier-ignore
const WAVE: XY[] = [[-125, 0], [-55, 42], [40, -6], [125, 30]];
// prettier-ignore
const GROUND: XY[] = [[-1100, -120], [-700, -170], [-420, -235], [-120, -190], [200, -250], [480, -205], [720, -160], [1100, -100]];

function exhibit(name: string, x: number, words: Text, options: TerrainOptions): SceneNode {
  const solid = { physicsOnOff: true, physicsThickness: options.thickness, friction: 0.6 };
  return node(name, { x, y: 70 }, terrain({ points: WAVE, ...solid, ...options }), caption(words, 0, -112));
}

export function scene(): SceneNode[] {
  const height = heightOf(GROUND);
  const { TANGENT_MODE, TANGENT_MODE_CENTER } = TerrainRenderMode;
  return stage({
    title: ['Basics', '基础'],
    hint: [
      'Each shape is one component and a few points. Tap to drop things.',
      '每个形状只是一个组件加几个点。点击可投放物体。',
    ],
    world: [
      node('Plants', {}, plant('tree', 545, height(545), 0.5), plant('bush', -330, height(-330), 0.8)),
      exhibit('Vertical', -465, ['Vertical', '垂直'], { spFrame: 'dirt', thickness: 76 }),
      exhibit('Tangent', -155, ['Tangent', '切线'], { spFrame: 'rock', renderMode: TANGENT_MODE, thickness: 56 }),
      exhibit('Centred', 155, ['Centred, with widths', '居中，宽度可变'], {
        spFrame: 'rope',
        renderMode: TANGENT_MODE_CENTER,
        thickness: 40,
        shapes: { 0: { width: 0.15 }, 1: { width: 0.8 }, 2: { width: 1.6 }, 3: { width: 0.3 } },
      }),
      exhibit('Linear', 465, ['Linear, plain colour', '折线，纯色'], {
        curveType: CurveType.LINEAR,
        renderMode: TANGENT_MODE_CENTER,
        thickness: 22,
        color: color(0xf0483e),
      }),
      hills('Ground', GROUND),
      caption(['Dirt, and a band of grass that follows its curve', '泥土，以及跟随其曲线的草皮'], 0, -325),
      dropper(),
    ],
  });
}
