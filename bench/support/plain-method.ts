// What a first attempt does: on every change, subdivide, make a new mesh, and hand Box2D one polygon.
import { ERigidBody2DType, Material, MeshRenderer, PolygonCollider2D, RigidBody2D, utils, Vec2 } from 'cc';
import type { Contender, Setup } from './contender';
import { BAND_DEPTH, GROUND_DEPTH, SMOOTHNESS, type Point } from './hills';
import { addNode } from './scene';

const TILE = 512;

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function subdivide(points: Point[]): Point[] {
  const last = points.length - 1;
  const curve = [points[0]];
  for (let i = 0; i < last; i++) {
    const [a, b, c, d] = [points[Math.max(i - 1, 0)], points[i], points[i + 1], points[Math.min(i + 2, last)]];
    for (let piece = 1; piece <= SMOOTHNESS; piece++) {
      const t = piece / SMOOTHNESS;
      curve.push({ x: catmullRom(a.x, b.x, c.x, d.x, t), y: catmullRom(a.y, b.y, c.y, d.y, t) });
    }
  }
  return curve;
}

/** The upper and lower end of the rib at each curve point. */
function ribsOf(curve: Point[], mode: Setup['mode']): [Vec2, Vec2][] {
  return curve.map(({ x, y }, i) => {
    if (mode === 'vertical') return [new Vec2(x, y), new Vec2(x, y - GROUND_DEPTH)];
    const [before, after] = [curve[Math.max(i - 1, 0)], curve[Math.min(i + 1, curve.length - 1)]];
    const up = new Vec2(before.y - after.y, after.x - before.x).normalize().multiplyScalar(BAND_DEPTH / 2);
    return [new Vec2(x + up.x, y + up.y), new Vec2(x - up.x, y - up.y)];
  });
}

function geometryOf(ribs: [Vec2, Vec2][]): { positions: number[]; uvs: number[]; indices: number[] } {
  const geometry = { positions: [] as number[], uvs: [] as number[], indices: [] as number[] };
  ribs.forEach(([top, bottom], i) => {
    geometry.positions.push(top.x, top.y, 0, bottom.x, bottom.y, 0);
    geometry.uvs.push(top.x / TILE, 1 - top.y / TILE, bottom.x / TILE, 1 - bottom.y / TILE);
    if (i > 0) geometry.indices.push(2 * i - 2, 2 * i - 1, 2 * i, 2 * i - 1, 2 * i + 1, 2 * i);
  });
  return geometry;
}

export const plainMethod: Contender = (initial, { mode, colliders }) => {
  const node = addNode('Plain');
  const renderer = node.addComponent(MeshRenderer);
  const material = new Material();
  material.initialize({ effectName: 'builtin-unlit' });
  renderer.setSharedMaterial(material, 0);
  if (colliders) node.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
  const collider = colliders ? node.addComponent(PolygonCollider2D) : undefined;
  let points = initial;

  function rebuild(next: Point[]): void {
    points = next;
    const ribs = ribsOf(subdivide(points), mode);
    const previous = renderer.mesh;
    renderer.mesh = utils.MeshUtils.createMesh(geometryOf(ribs));
    previous?.destroy();
    if (!collider) return;
    collider.points = [...ribs.map(([, bottom]) => bottom), ...ribs.map(([top]) => top).reverse()];
    collider.apply();
  }

  rebuild(initial);
  return {
    node,
    prepare: (next) => () => rebuild(next),
    movePoint: (index, x, y) => rebuild(points.map((point, i) => (i === index ? { x, y } : point))),
    destroy() {
      renderer.mesh?.destroy();
      node.destroy();
    },
  };
};
