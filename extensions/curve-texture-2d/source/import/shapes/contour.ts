// Runs of straight and cubic spans, which every format's shapes are made of.
import type { Point } from '../../../assets/base/geometry/box';
import { lengthOf, projectOnSegment } from '../../../assets/base/geometry/polygons';
import type { Ring } from '../../../assets/base/geometry/polygons';
import { mapPoint } from '../../editing/affine';
import type { Affine } from '../../editing/affine';

/** The two ends of a line, or the four points of a cubic Bézier curve. */
export type Span = readonly Point[];

/** Each span starts where the last one ends. If it is closed, the last ends where the first starts. */
export interface Contour {
  spans: Span[];
  isClosed: boolean;
}

/** Pixels by which a polygon that stands in for curves may stray. */
export const FLATNESS = 0.2;
const MAX_FLAT_PIECES = 256;
/** Pixels. Tools round the numbers of a path, so that it ends a little off its start. */
export const SAME_PLACE = 0.02;

export const endOf = (span: Span): Point => span[span.length - 1];
export const distance = (a: Point, b: Point): number => lengthOf(b.x - a.x, b.y - a.y);
export const mix = (a: Point, b: Point, t: number): Point => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
export const moved = (from: Point, way: Point, by: number): Point => ({
  x: from.x + way.x * by,
  y: from.y + way.y * by,
});
export const backwards = (span: Span): Span => [...span].reverse();

export function distanceToLine(point: Point, from: Point, to: Point): number {
  return distance(point, mix(from, to, shareAlong(point, from, to)));
}

export function shareAlong(point: Point, from: Point, to: Point): number {
  return projectOnSegment(point.x - from.x, point.y - from.y, to.x - from.x, to.y - from.y);
}

export function polyline(points: readonly Point[], isClosed: boolean): Contour {
  const spans = points.slice(1).map((point, i) => [points[i], point]);
  return { spans: isClosed ? closing(spans) : spans, isClosed };
}

/** With a line back to the start, unless they end there. */
export function closing(spans: Span[]): Span[] {
  if (spans.length === 0) return spans;
  const [start, end] = [spans[0][0], endOf(spans[spans.length - 1])];
  return distance(start, end) > 0 ? [...spans, [end, start]] : spans;
}

export function standsStill(span: Span): boolean {
  return span.every((point) => distance(point, span[0]) <= SAME_PLACE);
}

/** Without the spans that stand still. */
export function tidied({ spans, isClosed }: Contour): Contour {
  return { spans: spans.filter((span) => !standsStill(span)), isClosed };
}

export function mapContour(map: Affine, { spans, isClosed }: Contour): Contour {
  return { spans: spans.map((span) => span.map((point) => mapPoint(map, point))), isClosed };
}

/** The parts before and after `t`. */
export function split(span: Span, t: number): [Span, Span] {
  const [before, after]: Point[][] = [[], []];
  for (let row = span; row.length > 0; row = row.slice(1).map((point, i) => mix(row[i], point, t))) {
    before.push(row[0]);
    after.unshift(endOf(row));
  }
  return [before, after];
}

/** It runs backwards if `to` is less than `from`. */
export function partOf(span: Span, from: number, to: number): Span {
  if (to < from) return backwards(partOf(span, to, from));
  return split(split(span, to)[0], to > 0 ? from / to : 0)[1];
}

export function pointAt(span: Span, t: number): Point {
  const [a, b, c, d] = span;
  if (!c) return mix(a, b, t);
  const s = 1 - t;
  const [p, q, r, u] = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
  return { x: p * a.x + q * b.x + r * c.x + u * d.x, y: p * a.y + q * b.y + r * c.y + u * d.y };
}

/** The unit vector along which a span leaves its start. */
export function headingOf(span: Span): Point {
  const toward = span.find((point) => distance(point, span[0]) > 1e-6);
  if (!toward) return { x: 1, y: 0 };
  const length = distance(span[0], toward);
  return { x: (toward.x - span[0].x) / length, y: (toward.y - span[0].y) / length };
}

/** How many equal steps of t follow a span to within `flatness`, by Wang's formula. */
export function piecesOf([a, b, c, d]: Span, flatness = FLATNESS): number {
  if (!c) return 1;
  const bend = 2 * Math.max(distance(b, mix(a, c, 0.5)), distance(c, mix(b, d, 0.5)));
  return Math.min(MAX_FLAT_PIECES, Math.max(1, Math.ceil(Math.sqrt((0.75 * bend) / flatness))));
}

/** Points along the spans, without the end of the last. */
export function flatten(spans: readonly Span[], flatness = FLATNESS): Point[] {
  return spans.flatMap((span) => {
    const pieces = piecesOf(span, flatness);
    return Array.from({ length: pieces }, (_, i) => pointAt(span, i / pieces));
  });
}

export const ringOf = (points: readonly Point[]): Ring => points.flatMap(({ x, y }) => [x, y]);

export function cornersOf(ring: Ring): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, i) => ({ x: ring[2 * i], y: ring[2 * i + 1] }));
}

/** An arc of the ellipse that `map` makes of the unit circle. `scale` is pixels to a unit of the result. */
export function arc(map: Affine, from: number, sweep: number, scale = 1): Span[] {
  // One span for a quarter turn strays 0.027 % of the radius, and that falls with the sixth power of the angle.
  const radius = scale * Math.max(lengthOf(map[0], map[1]), lengthOf(map[2], map[3]));
  const perQuarter = Math.min(8, Math.max(1, ((0.00027 * radius) / 0.3) ** (1 / 6)));
  const count = Math.max(1, Math.ceil((perQuarter * Math.abs(sweep)) / (Math.PI / 2) - 0.01));
  const step = sweep / count;
  const reach = (4 / 3) * Math.tan(step / 4);
  const at = (angle: number, along: number): Point => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return mapPoint(map, { x: cos - along * sin, y: sin + along * cos });
  };
  return Array.from({ length: count }, (_, i) => {
    const [start, end] = [from + i * step, from + (i + 1) * step];
    return [at(start, 0), at(start, reach), at(end, -reach), at(end, 0)];
  });
}

export function ellipse({ x, y }: Point, rx: number, ry: number, scale = 1): Contour {
  return { spans: arc([rx, 0, 0, ry, x, y], 0, 2 * Math.PI, scale), isClosed: true };
}

export function rectangle({ x, y }: Point, width: number, height: number, rx = 0, ry = 0, scale = 1): Contour {
  const isRound = rx > 0 && ry > 0;
  const [left, top] = isRound ? [x + rx, y + ry] : [x, y];
  const [right, bottom] = [2 * x + width - left, 2 * y + height - top];
  const corners = cornersOf([left, top, right, top, right, bottom, left, bottom]);
  if (!isRound) return polyline(corners, true);
  const arcs = corners.map((at, i) => arc([rx, 0, 0, ry, at.x, at.y], ((i + 2) * Math.PI) / 2, Math.PI / 2, scale));
  const spans = arcs.flatMap((own, i) => [...own, [endOf(own[own.length - 1]), arcs[(i + 1) % 4][0][0]]]);
  return { spans, isClosed: true };
}
