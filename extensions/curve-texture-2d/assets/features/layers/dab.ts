// One touch of a brush. Dabs lie on the curve as it is without layers, so a layer below cannot move them.
import { Box } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { describe, isCoordinate, isInRange, MAX_REACH } from '../../base/geometry/limits';

export const MAX_LAYERS = 64;
export const MAX_MATERIALS = 16;
/** For one layer. */
export const MAX_DABS = 1000000;
export const MAX_NAME_LENGTH = 200;
/** Pixels. */
export const MIN_RADIUS = 1;
export const MAX_RADIUS = 100000;

/** The letters are those of the saved text. */
export enum DabKind {
  /** Moves the ground by `amount`. */
  SCULPT = 's',
  /** The same, times noise with bumps `a` pixels apart and the seed `b`. */
  NOISE = 'n',
  /** Pulls the ground towards the line at height `a` with slope `b`. */
  FLATTEN = 'f',
  /**
   * Pulls the ground towards its best-fit line. The bare curve had slope `b` there, and was within `a` of that line.
   */
  SMOOTH = 'm',
  /** Takes back its layer's earlier dabs: `a` is a sum of `ERASE_SHAPE` and `ERASE_PAINT`. */
  ERASE = 'e',
  /** Paints material `a`, or the base texture for -1. */
  PAINT = 'p',
  /** These two enclose the dabs of a layer that was merged into this one. `amount` is that layer's strength. */
  OPEN = '(',
  CLOSE = ')',
  /** Saved text that cannot be read. */
  UNREADABLE = '?',
}

export const ERASE_SHAPE = 1;
export const ERASE_PAINT = 2;

/** A layer, or one that was merged into it. Strength and erasing work on a group as a whole. */
export interface DabGroup {
  readonly parent: DabGroup | null;
  readonly depth: number;
  strength: number;
}

export class Dab {
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  /** Pixels for sculpt and noise, else a strength from 0 to 1. */
  amount = 0.5;
  /** The share of the radius over which the dab fades. */
  falloff = 0.5;
  a = 0.5;
  b = 0.5;
  /** The unit direction in which it raises the ground. */
  upX = 0.5;
  upY = 0.5;
  /** Where its noise pattern starts. */
  originX = 0.5;
  originY = 0.5;
  /** Its reach is measured in x alone, so it stays on ground that is moved up or down under it. */
  upright = false;
  readonly bounds = new Box();
  /** Samples under it are at most this many pixels apart. */
  spacing = 0.5;
  /** For a smoothing dab: the line that best fits what earlier dabs have done under it. */
  trendHeight = 0;
  trendSlope = 0;
  /** Its place in its layer. */
  index = 0;
  /** The group that it is in. For `OPEN` and `CLOSE`, the one that the next dab is in. */
  group: DabGroup | null = null;

  constructor(readonly kind: DabKind) {}
}

/** 1 for `t` up to 0, and 0 from 1 on, with no kink. */
export function fade(t: number): number {
  return t <= 0 ? 1 : t >= 1 ? 0 : 1 - t * t * (3 - 2 * t);
}

/** `numbers` are x, y, radius, amount, falloff, a, b, the direction (0, 0 for an upright dab) and the origin. */
export function formatDab(kind: DabKind, numbers: number[]): string {
  const rounded = numbers.map((value, i) => {
    const scale = i < 3 ? 100 : 10000;
    return Math.round(value * scale) / scale;
  });
  while (rounded[rounded.length - 1] === 0) rounded.pop();
  return kind + rounded.join(' ');
}

/** New dabs are also made from their text, so that a terrain is exactly the same after saving and loading. */
export function parseDab(text: string): Dab {
  const kind = text[0] as DabKind;
  const numbers = text.slice(1).split(' ').map(Number);
  const [x = 0, y = 0, radius = 0, amount = 0, falloff = 0, a = 0, b = 0, upX = 0, upY = 0] = numbers;
  const dab = new Dab(kind);
  if (text === DabKind.CLOSE) return dab;
  if (kind === DabKind.OPEN && isInRange(x, 0, 1)) return Object.assign(dab, { amount: x });
  const fits = numbers.every((value, i) => (i === 0 ? isInRange(value, -MAX_REACH, MAX_REACH) : isCoordinate(value)));
  const isValid = fits && isInRange(radius, MIN_RADIUS, MAX_RADIUS) && isInRange(falloff, 0, 1);
  if (!isValid || !isValidForKind(kind, amount, a, b)) return new Dab(DabKind.UNREADABLE);

  const size = lengthOf(upX, upY);
  dab.x = x;
  dab.y = y;
  dab.radius = radius;
  dab.amount = amount;
  dab.falloff = falloff;
  dab.a = a;
  dab.b = b;
  dab.originX = numbers[9] ?? 0;
  dab.originY = numbers[10] ?? 0;
  dab.upright = size === 0;
  dab.upX = size === 0 ? 0 : upX / size;
  dab.upY = size === 0 ? 1 : upY / size;
  dab.bounds.set(x, y, x, y).grow(radius, dab.upright ? Infinity : radius);
  const forEdge = Math.max((radius * falloff) / 10, radius / 256);
  const forBumps = kind === DabKind.NOISE ? Math.max(a / 4, radius / 4096) : Infinity;
  dab.spacing = Math.max(Math.min(forEdge, forBumps), Math.min(4, radius / 3), 1);
  return dab;
}

function isValidForKind(kind: DabKind, amount: number, a: number, b: number): boolean {
  if (kind === DabKind.SCULPT) return true;
  if (kind === DabKind.NOISE) return a >= MIN_RADIUS && Number.isInteger(b);
  if (!isInRange(amount, 0, 1)) return false;
  if (kind === DabKind.PAINT) return Number.isInteger(a) && isInRange(a, -1, MAX_MATERIALS - 1);
  if (kind === DabKind.ERASE) return a === ERASE_SHAPE || a === ERASE_PAINT || a === ERASE_SHAPE + ERASE_PAINT;
  return kind === DabKind.FLATTEN || kind === DabKind.SMOOTH;
}

/** Each dab's text ends with a semicolon. */
export function splitDabs(text: string): string[] {
  return text.split(';').filter((token) => token !== '');
}

/** What is wrong with a layer's saved dabs, or null. */
export function faultInDabs(text: string): string | null {
  const tokens = splitDabs(text);
  if (tokens.length > MAX_DABS) return `there are more than ${MAX_DABS} dabs`;
  const index = tokens.findIndex((token) => parseDab(token).kind === DabKind.UNREADABLE);
  return index < 0 ? null : `dab ${index}, ${describe(tokens[index])}, cannot be read`;
}
