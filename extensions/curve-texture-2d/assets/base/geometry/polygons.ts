// Booleans, offsets and triangulation of outlines that may cross themselves.
import {
  ClipType,
  Clipper64,
  ClipperOffset,
  earcut,
  EndType,
  FillRule,
  JoinType,
  PolyTree64,
} from '../../vendor/libraries.mjs';
import { CLIP_GRID } from './tolerances';
import type { Point } from './box';

/** A closed outline as x, y pairs, without the first point repeated. */
export type Ring = number[];
/** One connected area: its counter-clockwise outline, then its clockwise holes. */
export type Region = Ring[];

interface PathTree {
  readonly count: number;
  readonly poly: Point[] | null;
  child(index: number): PathTree;
}

/** The area that `rings` wind around, less the area that `cutters` wind around. */
export function resolveRings(rings: Ring[], cutters: Ring[] = []): Region[] {
  const origin = originOf(rings);
  const clipper = new Clipper64();
  clipper.addSubject(toPaths(rings, origin));
  clipper.addClip(toPaths(cutters, origin));
  const tree = new PolyTree64();
  clipper.execute(ClipType.Difference, FillRule.NonZero, tree);
  return collectRegions(tree, origin, []);
}

/** `regions` grown by `distance`, or shrunk when it is negative. */
export function offsetRegions(regions: Region[], distance: number): Region[] {
  const rings = ringsOf(regions);
  const origin = originOf(rings);
  const offsetter = new ClipperOffset();
  offsetter.addPaths(toPaths(rings, origin), JoinType.Miter, EndType.Polygon);
  const tree = new PolyTree64();
  offsetter.execute(distance / CLIP_GRID, tree);
  return collectRegions(tree, origin, []);
}

export function ringsOf(regions: Region[]): Ring[] {
  const rings: Ring[] = [];
  for (const region of regions) for (const ring of region) rings.push(ring);
  return rings;
}

/** Counter-clockwise triangles, as indices of x, y pairs in `points`. */
export function triangulate(region: Region): { points: number[]; triangles: number[] } {
  const points: number[] = [];
  const holes: number[] = [];
  for (const ring of region) {
    if (points.length > 0) holes.push(points.length / 2);
    for (const value of ring) points.push(value);
  }
  return { points, triangles: earcut(points, holes) };
}

/** Positive when counter-clockwise. */
export function ringArea(ring: Ring): number {
  let sum = 0;
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    sum += (ring[j] - ring[i]) * (ring[j + 1] + ring[i + 1] - 2 * ring[1]);
  }
  return sum / 2;
}

/** Twice the area of the triangle a, b, c: positive when c is to the left of a → b. */
export function cross(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

/** `Math.hypot` is several times slower, and allocates. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Where on the segment from the origin to (dx, dy) the point (x, y) is nearest, from 0 to 1. */
export function projectOnSegment(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  return along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
}

// Small coordinates keep the clipper on its fast path. A whole-pixel origin keeps its grid in one place.
function originOf(rings: Ring[]): Point {
  const first = rings.find((ring) => ring.length > 0) ?? [0, 0];
  return { x: Math.round(first[0]), y: Math.round(first[1]) };
}

function toPaths(rings: Ring[], origin: Point): Point[][] {
  return rings.map((ring) => {
    const path: Point[] = [];
    for (let i = 0; i < ring.length; i += 2) {
      path.push({
        x: Math.round((ring[i] - origin.x) / CLIP_GRID),
        y: Math.round((ring[i + 1] - origin.y) / CLIP_GRID),
      });
    }
    return path;
  });
}

function toRing(node: PathTree, origin: Point): Ring {
  const ring: Ring = [];
  for (const point of node.poly ?? []) ring.push(origin.x + point.x * CLIP_GRID, origin.y + point.y * CLIP_GRID);
  return ring;
}

function collectRegions(parent: PathTree, origin: Point, regions: Region[]): Region[] {
  for (let i = 0; i < parent.count; i++) {
    const outline = parent.child(i);
    const region = [toRing(outline, origin)];
    regions.push(region);
    for (let j = 0; j < outline.count; j++) {
      region.push(toRing(outline.child(j), origin));
      collectRegions(outline.child(j), origin, regions);
    }
  }
  return regions;
}
