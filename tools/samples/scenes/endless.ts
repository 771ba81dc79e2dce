import { Course } from '../../../extensions/curve-texture-2d/assets/features/endless/course';
import { backed, car, circleCollider, frame, grassOn, hudLabel, node, prefab, rigidBody } from '../kit';
import { script, sprite, stage, terrain } from '../kit';
import type { SceneNode } from '../kit';

const GROUND = { seed: 4, hillHeight: 800, maxSlope: 30, startDifficulty: 0.5, rampLength: 12000 };

export function prefabs(): SceneNode[] {
  const body = rigidBody('static', { enabledContactListener: true });
  return [node('Road coin', {}, sprite('coin', 36, 36), body, circleCollider(20, { sensor: true }))];
}

export function scene(): SceneNode[] {
  const start = Math.round(new Course(GROUND, null).hillsAt(0));
  const { node: vehicle, chassis, driver, pedals } = car(0, start + 70);
  const endless = script('EndlessTerrain', { follow: chassis, ...backed({ ...GROUND, shiftDistance: 16384 }) });
  const solid = { spFrame: 'dirt', thickness: 1200, physicsOnOff: true, physicsThickness: 200, friction: 0.9 };
  const surface = terrain(solid);
  const ground = node('Ground', {}, surface, endless);
  ground.add(grassOn(ground));

  const scatter = (pictures: string[], settings: Record<string, number>) =>
    script('TerrainProps', { terrain: surface, spriteFrames: pictures.map(frame), ...backed(settings) });
  const scenery = node(
    'Scenery',
    {},
    scatter(['tree'], {
      spacing: 430,
      jitter: 0.9,
      minScale: 0.7,
      maxScale: 1.15,
      alignment: 0,
      lift: -12,
      maxSlope: 22,
      margin: 320,
    }),
    scatter(['bush', 'bush', 'boulder'], { seed: 2, spacing: 260, jitter: 1, minScale: 0.6, lift: -8 }),
  );
  const coinSettings = backed({ spacing: 64, jitter: 0, maxSlope: 8, alignment: 0, lift: 56 });
  const coins = script('TerrainProps', { terrain: surface, prefabs: [prefab('road-coin')], ...coinSettings });
  const score = hudLabel('Score', '0 m', { right: 28, top: 22 }, 28);
  const game = script('SampleEndless', { endless, coins, car: driver, score: score.label });
  return stage({
    title: ['Endless hills', '无尽山丘'],
    hint: [
      'Drive either way with ← → or the pedals, and collect the coins.',
      '用 ← → 或踏板向任一方向行驶，收集金币。',
    ],
    view: { x: 200, y: start + 140, follow: chassis, offset: [200, 70] },
    world: [scenery, node('Coins', {}, coins), vehicle, ground, node('Game', {}, game)],
    hud: [pedals, score.node],
  });
}
