// A crater of radius 40, with its mesh and colliders. Each sample is a new crater, in the middle of the view.
import { ERigidBody2DType, Material, MeshRenderer, PolygonCollider2D, RigidBody2D, utils, Vec2 } from 'cc';
import { CurveTexture2D, DestructibleTerrain, TerrainCutout } from '../../extensions/curve-texture-2d/assets';
import type { Region } from '../../extensions/curve-texture-2d/assets/base/geometry/polygons';
import { circle } from '../../extensions/curve-texture-2d/assets/features/destruction/brushes';
import { subtractRings } from '../../extensions/curve-texture-2d/assets/features/fills/booleans';
import { toSingleRing } from '../../extensions/curve-texture-2d/assets/features/fills/outlines';
import { triangulate } from '../../extensions/curve-texture-2d/assets/features/fills/triangulate';
import { garbageRows } from '../support/garbage';
import { GROUND_DEPTH, hills, SPACING, type Point } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { profile } from '../support/probes';
import { addNode, look, settle } from '../support/scene';

const RADIUS = 40;
const SAMPLES = 101;
/** The plain method takes most of a second for each. */
const PLAIN_SAMPLES = 7;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

interface Ground {
  curve: Point[];
  /** The place of a crater on the surface. Numbers in a row spread evenly over the terrain. */
  placeOf(crater: number): Point;
  carve(place: Point): void;
  flush(): void;
  reset(): void;
  addCutout(place: Point): void;
  destroy(): void;
}

function ourGround(points: number, others: number): Ground {
  const { component, destroy } = ours(hills(points), { mode: 'vertical', colliders: true });
  const cuts = component.node.addComponent(DestructibleTerrain);
  const ground: Ground = {
    curve: component.getCurvePoints(),
    placeOf(crater) {
      const x = SPACING * (2 + ((crater * GOLDEN) % 1) * (points - 4));
      return { x, y: cuts.groundBelow(x) as number };
    },
    carve: ({ x, y }) => cuts.carveCircle(x, y, RADIUS),
    flush: () => component.flush(),
    reset: () => cuts.reset(),
    addCutout({ x, y }) {
      const node = addNode('Cut-out', component.node);
      node.setPosition(x + 0.5, y + 0.5);
      Object.assign(node.addComponent(CurveTexture2D), { closed: true });
      node.addComponent(TerrainCutout);
    },
    destroy,
  };
  for (let i = 0; i < others; i++) ground.carve(ground.placeOf(i));
  ground.flush();
  return ground;
}

/** Clips the whole outline, triangulates it, and replaces one polygon collider. */
function plainGround(model: Ground, others: Point[]): Ground {
  const node = addNode('Plain');
  const renderer = node.addComponent(MeshRenderer);
  const material = new Material();
  material.initialize({ effectName: 'builtin-unlit' });
  renderer.setSharedMaterial(material, 0);
  node.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
  const collider = node.addComponent(PolygonCollider2D);
  const outline = [
    ...model.curve.map(({ x, y }) => [x, y - GROUND_DEPTH]),
    ...model.curve.map(({ x, y }) => [x, y]).reverse(),
  ];
  let regions: Region[] = [[outline.flat()]];
  const carve = ({ x, y }: Point): void => void (regions = subtractRings(regions, circle(x, y, RADIUS)));
  others.forEach(carve);
  return {
    ...model,
    carve,
    flush() {
      const { points, triangles } = triangulate(regions[0]);
      const previous = renderer.mesh;
      const positions = points.flatMap((value, i) => (i % 2 ? [value, 0] : [value]));
      renderer.mesh = utils.MeshUtils.createMesh({
        positions,
        uvs: points.map((value) => value / 512),
        indices: triangles,
      });
      previous?.destroy();
      const ring = toSingleRing(regions[0]);
      collider.points = Array.from({ length: ring.length / 2 }, (_, i) => new Vec2(ring[2 * i], ring[2 * i + 1]));
      collider.apply();
    },
    destroy() {
      renderer.mesh?.destroy();
      node.destroy();
    },
  };
}

/** The median milliseconds of a crater at each place. The ground is destroyed afterwards. */
function measure(ground: Ground, places: Point[], isEachTheFirst = false): number {
  const times = places.map((place) => {
    if (isEachTheFirst) ground.reset();
    look(place.x, place.y, 1280);
    settle();
    return time(() => {
      ground.carve(place);
      ground.flush();
    });
  });
  ground.destroy();
  settle();
  return median(times);
}

function measureOurs(points: number, others: number): number {
  // Finding a place works out its cell, so the places come from a twin and the measured ground starts cold.
  const twin = ourGround(points, others);
  const places = Array.from({ length: SAMPLES }, (_, i) => twin.placeOf(others + i));
  twin.destroy();
  settle();
  return measure(ourGround(points, others), places, others === 0);
}

export async function run(): Promise<Row[]> {
  measureOurs(200, 100);
  const before = measureOurs(200, 0);
  const large = measureOurs(2000, 1000);
  const first = Math.min(before, measureOurs(200, 0));
  const hundredth = measureOurs(200, 100);

  const model = ourGround(200, 0);
  const places = Array.from({ length: 100 + PLAIN_SAMPLES }, (_, i) => model.placeOf(i));
  model.carve(places[0]);
  model.addCutout({ x: places[0].x + 300, y: 0 });
  look(places[0].x, places[0].y, 1280);
  const idle = await garbageRows('An idle frame with a crater and a cut-out in view', () => undefined);
  let crater = 1;
  await profile('a crater', () => {
    const place = model.placeOf(crater++);
    if (crater % 100 === 0) model.reset();
    look(place.x, place.y, 1280);
    model.carve(place);
    model.flush();
  });
  model.destroy();
  const plain = measure(plainGround(model, places.slice(0, 100)), places.slice(100));
  return [
    ratio('After 1,000 craters on 2,000 points, against the first on 200', large, first, 'ms', { atMost: 2 }),
    ratio('Faster than the plain method, at 200 points and 100 craters', plain, hundredth, 'ms', { atLeast: 50 }),
    ...idle,
  ];
}
