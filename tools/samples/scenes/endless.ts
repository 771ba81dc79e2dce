import { courseHeight } from '../../../assets/scripts/SampleCourse';
import { Course } from '../../../extensions/curve-texture-2d/assets/features/endless/course';
import { BASE_LINE, CANS, COINS, HILLS, MEADOW, SCENERY, SIGNS, SNOW } from '../endless-level';
import { asset, backed, car, circleCollider, DESIGN, Entry, frame, hudLabel, label, node, prefab } from '../kit';
import { ridge, rigidBody, script, sprite, stage, stylePrefab, terrain, text, transform, widget } from '../kit';
import type { Fields, SceneNode } from '../kit';

const DARK = 0x2b2a3d;

function pickUp(name: string, picture: Entry[], radius: number): SceneNode {
  const body = rigidBody('static', { enabledContactListener: true });
  return node(name, {}, picture, body, circleCollider(radius, { sensor: true }));
}

export function prefabs(): SceneNode[] {
  return [pickUp('Road coin', sprite('coin', 36, 36), 20), pickUp('Fuel can', sprite('fuel-can', 56, 64), 44)];
}

function fuelGauge(): { node: SceneNode; bar: Entry } {
  const [rim, bar] = [sprite('plain', 248, 28, { tint: DARK }), sprite('plain', 240, 20, { anchor: [0, 0.5] })];
  const parts = [
    node('Rim', { x: 20 }, rim),
    node('Fuel bar', { x: -100 }, bar),
    node('Can', { x: -128 }, sprite('fuel-can', 35, 40)),
  ];
  const held = [transform(296, 40), widget({ top: 20, horizontalCenter: 0 })];
  return { node: node('Fuel gauge', { y: DESIGN.height / 2 - 40 }, held, parts), bar: bar[1] };
}

/** It covers the screen, so a tap anywhere reaches it. */
function endScreen(): { screen: SceneNode; noFuel: SceneNode; fell: SceneNode; result: Entry } {
  const noFuel = node('No fuel', { y: 150 }, text(['Out of fuel', '燃料耗尽'], { fontSize: 56 }));
  const fell = node('Fell', { y: 150 }, text(['Into the chasm', '掉进了深谷'], { fontSize: 56 }));
  const result = label('0 m', { fontSize: 44, tint: 0xffd84a });
  const again = node('Again', { y: 20 }, text(['Tap or press R to drive again', '点击屏幕或按 R 键再来一次']));
  const shade = sprite('plain', DESIGN.width, DESIGN.height, { tint: DARK, alpha: 110 });
  const stretch = () => widget({ top: 0, bottom: 0, left: 0, right: 0 });
  // The shade is not the words' parent, or they would fade with it.
  const parts = [node('Shade', {}, shade, stretch()), noFuel, fell, node('Result', { y: 80 }, result), again];
  const screen = node('End screen', { active: false }, transform(DESIGN.width, DESIGN.height), stretch(), parts);
  return { screen, noFuel, fell, result: result[1] };
}

export function scene(): SceneNode[] {
  const start = Math.round(new Course(HILLS, courseHeight).heightAt(0)!);
  const { node: vehicle, chassis, driver, pedals } = car(0, start + 70, { wheelSpeed: 32, torque: 130 });
  const surface = terrain({ physicsOnOff: true, friction: MEADOW.friction });
  const style = script('StyledTerrain', { stylePrefab: stylePrefab('meadow'), ...backed({ baseLine: BASE_LINE }) });
  const sections = ['rollers', 'tabletop'].map(
    (name) => new Entry('EndlessSection', { level: asset(`assets/levels/${name}.json`, 'cc.JsonAsset') }),
  );
  const settings = backed({ ...HILLS, shiftDistance: 16384 });
  const endless = script('EndlessTerrain', { follow: chassis, sections, ...settings });

  const props = (kinds: Fields, options: object) =>
    script('TerrainProps', { terrain: surface, ...kinds, ...backed({ ...options, margin: 320 }) });
  const scenery = SCENERY.map(({ pictures, options }) => props({ spriteFrames: pictures.map(frame) }, options));
  const signs = props({ spriteFrames: [frame('jump-sign')] }, SIGNS);
  const coins = props({ prefabs: [prefab('road-coin')] }, COINS);
  const cans = props({ prefabs: [prefab('fuel-can')] }, CANS);

  const zone = ({ friction, ...fields }: Fields) => {
    const own = scenery.filter((_, i) => SCENERY[i].zone === fields.name);
    return new Entry('CurveTexture2DZone', { ...fields, hasFriction: true, ownFriction: friction, props: own });
  };
  // The meadow lies under the snow too, and the later zone wins.
  const meadow = zone({ ...MEADOW, from: 0, to: SNOW.period, period: SNOW.period });
  const zones = script('TerrainZones', { zones: [meadow, zone({ ...SNOW, stylePrefab: stylePrefab('frost') })] });

  const score = hudLabel('Score', '0 m', { right: 28, top: 22 }, 28);
  const best = hudLabel('Best', '★ 0 m', { right: 28, top: 62 });
  const gauge = fuelGauge();
  const { screen, ...ending } = endScreen();
  const peaks = ridge('far-peaks', 0);
  const hud = { score: score.label, bestLabel: best.label, fuelBar: gauge.bar, endScreen: screen, ...ending };
  const game = script('SampleEndless', { endless, zones, scenery, coins, cans, car: driver, peaks: peaks[1], ...hud });
  return stage({
    title: ['Endless hills', '无尽山丘'],
    hint: [
      'Drive with ← → or the pedals. Pick up fuel, and take the ramps fast.',
      '用 ← → 或踏板行驶。记得捡燃料，上跳台前先加速。',
    ],
    view: { x: 260, y: start + 140, follow: chassis, offset: [260, 70] },
    overHills: node('Far peaks', {}, peaks),
    world: [
      node('Scenery', {}, scenery),
      node('Signs', {}, signs),
      node('Coins', {}, coins),
      node('Cans', {}, cans),
      vehicle,
      node('Ground', {}, surface, style, endless, zones),
      node('Game', {}, game),
    ],
    hud: [pedals, score.node, best.node, gauge.node, screen],
  });
}
