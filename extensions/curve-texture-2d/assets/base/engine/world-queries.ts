import { Vec2 } from 'cc';
import type { Node } from 'cc';
import { createSample } from '../curve/queries';
import type { CurveSample, SurfaceQueries } from '../curve/queries';
import { STRIDE, X, Y } from '../curve/section';
import type { Section } from '../curve/section';
import { Box } from '../geometry/box';
import type { Point } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';
import { checkFinite } from '../geometry/limits';
import type { DrawnArea } from '../mesh/drawn-area';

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
