import { checkCoordinate, checkInteger, checkNumber, MAX_WIDTH } from '../geometry/limits';
import { checkColor, sameSetting } from '../terrain/schema';
import type { Rgba } from '../terrain/schema';
import type { Point } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';

/** How the curve passes through a control point. */
export enum PointMode {
  /** Smoothly, as `curveType` says. */
  AUTO = 0,
  /** With a sharp corner. */
  CORNER = 1,
  /** Along a pair of mirrored Bézier handles. */
  SMOOTH = 2,
  /** Along two independent Bézier handles. */
  BROKEN = 3,
}

/** The values of `PointShape.edge` that are not the index of an edge rule. */
export enum SpanEdge {
  /** The edge rules choose by slope. */
  AUTOMATIC = -1,
  /** A style draws no edge. Without a style it has no effect. */
  HIDDEN = -2,
}

/** The `edge` of a span that has no ground. Only a streamed curve has such spans. */
export const GAP = -3;

/** The data of a control point, other than its position. */
export interface PointShape {
  mode: PointMode;
  /** The Bézier handle towards the previous point, as an offset from this one. */
  inX: number;
  inY: number;
  /** The Bézier handle towards the next point. */
  outX: number;
  outY: number;
  /** Multiplies the thickness of mesh and collider. From 0 to 100. */
  width: number;
  /** The edge of the span that starts here: a `SpanEdge`, or the index of an edge rule. */
  edge: number;
  /** Tints the band, and blends into the next point's colour. Any `Color` will do. */
  color: Readonly<Rgba>;
}

export const PLAIN_SHAPE: Readonly<PointShape> = Object.freeze({
  mode: PointMode.AUTO,
  inX: 0,
  inY: 0,
  outX: 0,
  outY: 0,
  width: 1,
  edge: SpanEdge.AUTOMATIC,
  color: Object.freeze({ r: 255, g: 255, b: 255, a: 255 }),
});

const MAX_EDGE_INDEX = 255;

export function sameShape(a: Readonly<PointShape>, b: Readonly<PointShape>): boolean {
  if (a === b) return true;
  const sameHandles = a.inX === b.inX && a.inY === b.inY && a.outX === b.outX && a.outY === b.outY;
  return sameHandles && a.mode === b.mode && a.width === b.width && a.edge === b.edge && sameSetting(a.color, b.color);
}

/** `base` with `change` applied, checked. A smooth point mirrors the handle that `change` moves. */
export function mergeShape(
  name: string,
  base: Readonly<PointShape>,
  change: Partial<PointShape>,
): Readonly<PointShape> {
  const color = checkColor(`${name}.color`, change.color ?? base.color);
  const shape: PointShape = {
    mode: checkInteger(`${name}.mode`, change.mode ?? base.mode, PointMode.AUTO, PointMode.BROKEN),
    inX: checkCoordinate(`${name}.inX`, change.inX ?? base.inX),
    inY: checkCoordinate(`${name}.inY`, change.inY ?? base.inY),
    outX: checkCoordinate(`${name}.outX`, change.outX ?? base.outX),
    outY: checkCoordinate(`${name}.outY`, change.outY ?? base.outY),
    width: checkNumber(`${name}.width`, change.width ?? base.width, 0, MAX_WIDTH),
    edge: checkInteger(`${name}.edge`, change.edge ?? base.edge, SpanEdge.HIDDEN, MAX_EDGE_INDEX),
    color: sameSetting(color, PLAIN_SHAPE.color) ? PLAIN_SHAPE.color : Object.freeze(color),
  };
  if (shape.mode === PointMode.SMOOTH) {
    const outMoved = shape.outX !== base.outX || shape.outY !== base.outY;
    const inMoved = shape.inX !== base.inX || shape.inY !== base.inY;
    if (inMoved && !outMoved) {
      shape.outX = 0 - shape.inX;
      shape.outY = 0 - shape.inY;
    } else {
      shape.inX = 0 - shape.outX;
      shape.inY = 0 - shape.outY;
    }
  }
  return sameShape(shape, PLAIN_SHAPE) ? PLAIN_SHAPE : Object.freeze(shape);
}

/** Pixels. The length of the handles of a point that has no neighbour to measure by. */
const DEFAULT_HANDLE_LENGTH = 32;

interface Points {
  readonly count: number;
  readonly isLoop: boolean;
  pointAt(index: number): Point;
}

export function hasTangents(mode: PointMode): boolean {
  return mode === PointMode.SMOOTH || mode === PointMode.BROKEN;
}

/** The shape of a point after its mode changes. If the mode needs handles and it has none, they follow the curve. */
export function shapeForMode(
  points: Points,
  index: number,
  shape: Readonly<PointShape>,
  mode: PointMode,
): Partial<PointShape> {
  const { inX, inY, outX, outY } = shape;
  const mirrored = (x: number, y: number): Partial<PointShape> => ({ mode, inX: 0 - x, inY: 0 - y, outX: x, outY: y });
  if (!hasTangents(mode)) return mirrored(0, 0);
  if (inX !== 0 || inY !== 0 || outX !== 0 || outY !== 0) {
    return mode === PointMode.SMOOTH ? mirrored((outX - inX) / 2, (outY - inY) / 2) : { mode };
  }
  const { count, isLoop } = points;
  const at = points.pointAt(index);
  const before = points.pointAt(isLoop ? (index + count - 1) % count : Math.max(0, index - 1));
  const after = points.pointAt(isLoop ? (index + 1) % count : Math.min(count - 1, index + 1));
  const toBefore = lengthOf(at.x - before.x, at.y - before.y);
  const toAfter = lengthOf(at.x - after.x, at.y - after.y);
  const reach = Math.min(toBefore || toAfter, toAfter || toBefore) / 3 || DEFAULT_HANDLE_LENGTH;
  const across = lengthOf(after.x - before.x, after.y - before.y);
  if (across === 0) return mirrored(reach, 0);
  return mirrored(((after.x - before.x) / across) * reach, ((after.y - before.y) / across) * reach);
}
