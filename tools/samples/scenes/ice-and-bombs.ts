import { Curve } from '../../../extensions/curve-texture-2d/assets/base/curve/curve';
import { SurfaceQueries } from '../../../extensions/curve-texture-2d/assets/base/curve/queries';
import { Surface } from '../../../extensions/curve-texture-2d/assets/base/curve/surface';
import { LayerStack } from '../../../extensions/curve-texture-2d/assets/features/layers/layer-stack';
import { circleCollider, crate, Entry, frame, heightOf, hudButton, node, plant, prefab, rigidBody } from '../kit';
import { script, sprite, stage, terrain, transform, widget } from '../kit';
import type { SceneNode, XY } from '../kit';

// prettier-ignore
const GROUND: XY[] = [
  [-1000, 260], [-700, 150], [-480, 70], [-240, -15], [0, -100], [200, -150], [420, -140], [620, -70], [1000, 200],
];
const MATERIALS = [
  { name: 'snow', friction: 0.9, depth: 60 },
  { name: 'ice', friction: 0, depth: 70 },
];

/** What a designer would brush in the editor. */
function editLayers(): Entry {
  const curve = new Curve();
  curve.setPoints(GROUND.map(([x, y]) => ({ x, y })));
  const stack = new LayerStack(new Surface(curve));
  const height = (x: number): number => Math.round(new SurfaceQueries(stack.surface).heightAt(x) ?? 0);
  const [snow, ice] = MATERIALS.map((material) => stack.addMaterial(material));
  stack.addLayer('Rough').noise(560, height(560), 420, 9, { falloff: 0.3, size: 24 });
  stack.addLayer('Snow').paint(snow, -450, height(-450), 800, 1, { falloff: 0.15 });
  stack.addLayer('Ice').paint(ice, -270, height(-270), 330, 1, { falloff: 0.2 });
  stack.addLayer('Craters');
  return script('TerrainLayers', {
    materials: MATERIALS.map((fields) => new Entry('CurveTexture2DMaterial', { ...fields, frame: frame(fields.name) })),
    _layers: stack.store.layers.map((layer) => new Entry('CurveTexture2DEditLayer', { ...layer })),
  });
}

export function prefabs(): SceneNode[] {
  const body = rigidBody('dynamic', { gravityScale: 2.5, enabledContactListener: true, bullet: true });
  return [node('Bomb', {}, sprite('bomb', 44, 44), body, circleCollider(15)), crate()];
}

export function scene(): SceneNode[] {
  const height = heightOf(GROUND);
  const ground = editLayers();
  const solid = { physicsOnOff: true, physicsThickness: 200, friction: 0.9 };
  const crateStart = node('Crates', { x: -470, y: height(-470) + 34 });
  const touchArea = node('Touch area', {}, transform(1280, 720), widget({ top: 0, bottom: 0, left: 0, right: 0 }));
  const buttons = {
    crateButton: hudButton('Crate button', ['CRATE', '木箱'], { left: 32, bottom: 28 }),
    iceButton: hudButton('Ice button', ['ICE', '冰层'], { left: 160, bottom: 28 }),
    mendButton: hudButton('Mend button', ['MEND', '复原'], { right: 32, bottom: 28 }),
  };
  const bombs = node('Bombs', {});
  const roots = stage({
    title: ['Ice and bombs', '冰坡与炸弹'],
    hint: [
      'Tap to drop a bomb. ICE switches the ice layer, and MEND clears the craters.',
      '点击投放炸弹。“冰层”开关冰的图层，“复原”清除弹坑。',
    ],
    // Ice would not show against the sky.
    background: 0x2c3a66,
    world: [
      node('Plants', {}, plant('tree', -590, height(-590) - 4, 0.6), plant('tree', 600, height(600) - 22, 0.8)),
      crateStart,
      bombs,
      node('Ground', {}, terrain({ points: GROUND, spFrame: 'dirt', thickness: 900, ...solid }), ground),
    ],
    hud: [touchArea, ...Object.values(buttons)],
  });
  const [camera] = roots[0].children[0].components;
  const assets = { bomb: prefab('bomb'), crate: prefab('crate') };
  bombs.add(script('SampleBombs', { ground, camera, ...assets, touchArea, crateStart, ...buttons }));
  return roots;
}
