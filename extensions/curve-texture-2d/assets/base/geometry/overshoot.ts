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
