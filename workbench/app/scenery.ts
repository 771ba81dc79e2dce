import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { MoverEnd, travel } from '../../extensions/curve-texture-2d/assets/features/mover/travel';
import { worldSprite } from './art';
import type { Point } from './camera';
import type { Stage } from './stage';
import type { Workbench } from './workbench';
import { circleShape, polygonShape, toPixels } from '../physics/physics';
import type { Terrain } from '../terrain/terrain';

/** Pixels by which a picture is sunk, so that its foot stays hidden on a slope. */
const SINK = 8;
/** Bodies this far down have fallen off the world, and go to sleep so that frames can stop. */
const FALLEN_Y = -6000;
/** Pixels along the curve in each physics step, and above it. */
const PATROL_STEP = 6;
const PATROL_LIFT = 36;

/** Stands pictures on a terrain, and keeps them there as it is edited. */
export function addPictures(
  stage: Stage,
  bench: Workbench,
  terrain: Terrain,
  pictures: [picture: string, x: number, scale?: number][],
): void {
  const sprites = pictures.map(([picture, x, scale = 1]) => {
    const sprite = stage.behind.addChild(worldSprite(picture, scale));
    sprite.anchor.y = 1;
    sprite.x = x;
    return sprite;
  });
  bench.on('draw', () => {
    const parts = new Set([terrain]);
    for (const part of parts) for (const receiver of part.groundGivenTo) parts.add(receiver);
    const shown = stage.terrains.filter((each) => parts.has(each));
    for (const sprite of sprites) {
      const ground = shown.map(({ queries }) => queries.heightAt(sprite.x)).find((y) => y !== null) ?? null;
      const isCut = (y: number) => shown.some(({ surface }) => surface.cutter?.isCleared(sprite.x, y));
      sprite.visible = ground !== null && !isCut(ground);
      sprite.y = (ground ?? 0) - SINK;
    }
  });
}

/** Moves a picture back and forth along a terrain. It asks for no frames, so it stops when the physics sleeps. */
export function addPatrol(stage: Stage, bench: Workbench, terrain: Terrain, picture: string): void {
  const sprite = stage.actors.addChild(worldSprite(picture, 0.7));
  const journey = { distance: 0, heading: 1 };
  const sample = createSample();
  bench.on('step', () =>
    travel(journey, PATROL_STEP, terrain.queries.length, MoverEnd.PING_PONG, terrain.curve.isLoop),
  );
  bench.on('draw', () => {
    sprite.visible = stage.terrains.includes(terrain) && terrain.queries.sampleAt(journey.distance, sample) !== null;
    sprite.position.set(
      sample.position.x + PATROL_LIFT * sample.normal.x,
      sample.position.y + PATROL_LIFT * sample.normal.y,
    );
  });
}

/** Adds a light crate or ball for the car to knock about. */
export function addLooseObject(stage: Stage, bench: Workbench, picture: 'crate' | 'ball', at: Point, size = 44): void {
  const half = size / 2;
  const body = stage.physics.addMover(stage.actors.addChild(worldSprite(picture, size / 64)), at);
  const shape =
    picture === 'ball' ? circleShape(half) : polygonShape([-half, -half, half, -half, half, half, -half, half]);
  body.CreateFixture({ shape, density: 0.04, friction: 0.3, restitution: picture === 'ball' ? 0.5 : 0.05 });
  body.SetAngularDamping(picture === 'ball' ? 2 : 0.1);
  bench.on('step', () => {
    if (toPixels(body.GetPosition()).y < FALLEN_Y) body.SetAwake(false);
  });
}
