export const MAX_POINTS = 100000;
/** Pixels. Also bounds thicknesses and offsets. */
export const MAX_COORDINATE = 10000000;
/** How far generated ground reaches, in pixels: five weeks at 3,000 px/s. The noise overflows soon after that. */
export const MAX_REACH = 1e10;
export const MAX_SMOOTHNESS = 64;
/** The largest per-point multiplier of the thickness. */
export const MAX_WIDTH = 100;

export function isInRange(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && value >= min && value <= max;
}

export function isCoordinate(value: unknown): value is number {
  return isInRange(value, -MAX_COORDINATE, MAX_COORDINATE);
}

/** Formats a value for an error message. Strings get quotes, so that "3" and 3 look different. */
export function describe(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (isInRange(value, min, max)) return value;
  throw new RangeError(`${name} must be a finite number from ${min} to ${max}, but is ${describe(value)}.`);
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (isInRange(value, min, max) && Number.isInteger(value)) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, but is ${describe(value)}.`);
}

export function checkCoordinate(name: string, value: unknown): number {
  return checkNumber(name, value, -MAX_COORDINATE, MAX_COORDINATE);
}

export function checkFinite(name: string, value: unknown): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new RangeError(`${name} must be a finite number, but is ${describe(value)}.`);
}

// An easing such as backOut takes a value past its target. An error from a tween's step would end the whole frame.

declare const console: { warn(message: string): void };

/** The host says when a frame's updates are running. */
export const easing = { isRunning: false };

const warned = new Set<string>();

/** During a frame's updates, limits a finite number to its range, and warns once. Else it returns `value` as it is. */
export function easeInto(name: string, value: number, min: number, max: number, lowest = min): number {
  if (!easing.isRunning || !Number.isFinite(value) || (value >= min && value <= max)) return value;
  if (!warned.has(name))
    console.warn(`CurveTexture2D: ${name} was set to ${value}, and is kept from ${min} to ${max}.`);
  warned.add(name);
  return value < min ? lowest : max;
}
