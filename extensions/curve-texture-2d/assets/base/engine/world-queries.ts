// Queries in world space, and the one that the engine makes: whether a touch hits the terrain.
import { geometry, isValid, Mat4, Node, UITransform, Vec2, Vec3 } from 'cc';
import type { Component, Mask } from 'cc';
import { createSample } from '../curve/queries';
import type { CurveSample, SurfaceQueries } from '../curve/queries';
import { STRIDE, X, Y } from '../curve/section';
import type { Section } from '../curve/section';
import { Box } from '../geometry/box';
import type { Point } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';
import { checkFinite } from '../geometry/limits';
import type { DrawnArea } from '../mesh/terrain-mesh';

const from: Point = { x: 0.5, y: 0.5 };
const to: Point = { x: 0.5, y: 0.5 };
const bounds = new Box();
const hit = createSample();

export function newSample(): CurveSample<Vec2> {
  return { position: new Vec2(), tangent: new Vec2(), normal: new Vec2(), distance: 0 };
}

/** Converts a world position to a node's plane. Returns false if the node has a scale of 0. */
export function toLocal(node: Node, x: number, y: number, out: Point): boolean {
  const m = node.worldMatrix;
  const determinant = m.m00 * m.m05 - m.m04 * m.m01;
  out.x = ((x - m.m12) * m.m05 - (y - m.m13) * m.m04) / determinant;
  out.y = ((y - m.m13) * m.m00 - (x - m.m12) * m.m01) / determinant;
  return Math.abs(out.x + out.y) < Infinity;
}

/** Converts a sample to world space, in place. Its distance stays local. */
export function toWorld<S extends CurveSample>(node: Node, sample: S | null): S | null {
  if (!sample) return null;
  const m = node.worldMatrix;
  const { position, tangent, normal } = sample;
  const { x, y } = position;
  position.x = m.m00 * x + m.m04 * y + m.m12;
  position.y = m.m01 * x + m.m05 * y + m.m13;
  const alongX = m.m00 * tangent.x + m.m04 * tangent.y;
  const alongY = m.m01 * tangent.x + m.m05 * tangent.y;
  const size = lengthOf(alongX, alongY);
  if (size === 0) return sample;
  const side = (tangent.x * normal.y - tangent.y * normal.x) * (m.m00 * m.m05 - m.m04 * m.m01) < 0 ? -1 : 1;
  tangent.x = alongX / size;
  tangent.y = alongY / size;
  normal.x = 0 - side * tangent.y;
  normal.y = 0 + side * tangent.x;
  return sample;
}

export function nearestInWorld<S extends CurveSample>(
  node: Node,
  queries: SurfaceQueries,
  x: number,
  y: number,
  out: S,
): S | null {
  if (!toLocal(node, checkFinite('x', x), checkFinite('y', y), from)) return null;
  const m = node.worldMatrix;
  return toWorld(node, queries.nearest(from.x, from.y, out, lengthOf(m.m04, m.m05) / lengthOf(m.m00, m.m01)));
}

export function raycastInWorld<S extends CurveSample>(
  node: Node,
  queries: SurfaceQueries,
  start: Point,
  end: Point,
  out: S,
): S | null {
  const hasStart = toLocal(node, checkFinite('from.x', start.x), checkFinite('from.y', start.y), from);
  if (!toLocal(node, checkFinite('to.x', end.x), checkFinite('to.y', end.y), to) || !hasStart) return null;
  return toWorld(node, queries.raycast(from.x, from.y, to.x, to.y, out));
}

export function heightInWorld(node: Node, queries: SurfaceQueries, x: number): number | null {
  checkFinite('x', x);
  if (queries.surface.chain.getBounds(bounds).isEmpty) return null;
  const m = node.worldMatrix;
  const middle = (m.m01 * (bounds.minX + bounds.maxX) + m.m05 * (bounds.minY + bounds.maxY)) / 2 + m.m13;
  const reach = Math.abs(m.m01) * (bounds.maxX - bounds.minX) + Math.abs(m.m05) * (bounds.maxY - bounds.minY) + 1;
  if (!toLocal(node, x, middle + reach, from) || !toLocal(node, x, middle - reach, to)) return null;
  return toWorld(node, queries.raycast(from.x, from.y, to.x, to.y, hit, null))?.position.y ?? null;
}

/** Constant time under an even scale. An uneven one stretches each segment differently, so all are visited. */
export function lengthInWorld(node: Node, queries: SurfaceQueries): number {
  const { sections, length } = queries.surface.chain;
  const m = node.worldMatrix;
  const scale = lengthOf(m.m00, m.m01);
  const unevenness = Math.abs(lengthOf(m.m04, m.m05) - scale) * scale + Math.abs(m.m00 * m.m04 + m.m01 * m.m05);
  if (scale > 0 && unevenness <= 1e-9 * scale * scale) return length * scale;
  let sum = 0;
  for (let i = 0; i < sections.count; i++) {
    const { samples, count }: Section = sections.items[i];
    for (let at = STRIDE; at < count * STRIDE; at += STRIDE) {
      const x = samples[at + X] - samples[at - STRIDE + X];
      const y = samples[at + Y] - samples[at - STRIDE + Y];
      sum += lengthOf(m.m00 * x + m.m04 * y, m.m01 * x + m.m05 * y);
    }
  }
  return sum;
}

export function containsInWorld(node: Node, area: DrawnArea, x: number, y: number): boolean {
  return toLocal(node, checkFinite('x', x), checkFinite('y', y), from) && area.contains(from.x, from.y);
}

// The engine finds a touch's node by its UITransform, and throws on a listening node that has none.

interface Shape extends Component {
  contains(x: number, y: number): boolean;
}

const POINTER_EVENTS =
  'touch-start touch-move touch-end touch-cancel mouse-down mouse-move mouse-up mouse-wheel mouse-enter mouse-leave'.split(
    ' ',
  );

const shapes = new WeakMap<Node, Shape>();

function isMasked(node: Node, world: Vec3): boolean {
  for (let at = node.parent; at; at = at.parent) {
    const mask = at.getComponent('cc.Mask') as Mask | null;
    if (mask?.enabled && !mask.isHit(new Vec2(world.x, world.y))) return true;
  }
  return false;
}

function hitTest(this: UITransform, screen: Vec2, windowId = 0): boolean {
  const { node } = this;
  const shape = shapes.get(node) as Shape;
  if (!isValid(shape)) return UITransform.prototype.hitTest.call(this, screen, windowId);
  const inverse = Mat4.invert(new Mat4(), node.worldMatrix);
  return !!node.scene.renderScene?.cameras.some((camera) => {
    const isOnScreen = !!camera.window?.swapchain && camera.systemWindowId === windowId;
    if (!shape.enabled || !camera.enabled || !isOnScreen || !(camera.visibility & node.layer)) return false;
    const { o, d } = camera.screenPointToRay(new geometry.Ray(), screen.x, screen.y);
    d.add(o).transformMat4(inverse);
    o.transformMat4(inverse);
    const at = o.lerp(d, o.z / (o.z - d.z));
    return (
      Number.isFinite(at.x + at.y) && shape.contains(at.x, at.y) && !isMasked(node, at.transformMat4(node.worldMatrix))
    );
  });
}

/** Makes the touches and the mouse of a node hit only its shape. A node that never listens gets no UITransform. */
export function takeTouchesOnShape(shape: Shape): void {
  const { node } = shape;
  const isWatched = shapes.has(node);
  const useShape = (): void => node.getComponents(UITransform).forEach((each) => replace(each, 'hitTest', hitTest));
  const prepare = (): void => {
    if (!node.getComponent(UITransform)) node.addComponent(UITransform).setContentSize(0, 0);
  };
  shapes.set(node, shape);
  if (POINTER_EVENTS.some((type) => node.hasEventListener(type))) prepare();
  useShape();
  if (isWatched) return;
  node.on('component-added', (added: Component) => added instanceof UITransform && useShape());
  (['on', 'once'] as const).forEach((name) => {
    replace(node, name, (...args: Parameters<Node['on']>) => {
      if (POINTER_EVENTS.includes(args[0])) prepare();
      return Node.prototype[name].apply(node, args);
    });
  });
}

/** Not enumerable, because the engine learns from one destroyed object which fields to clear in all of its class. */
function replace(owner: unknown, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
