// Relative numbers seldom add up to just where a subpath began, so `z` draws a line too short to see. A stroke's mitres
// still turn onto that line and off it, and can be long. Its direction lies in the last bits of the sums, so they are made
// here as a browser makes them: in single precision, a decimal place at a time.
import type { Point } from '../../../assets/base/geometry/box';

const { fround } = Math;
const TENTH = fround(0.1);

function single(value: number): number {
  const text = String(Math.abs(value));
  if (text.includes('e')) return fround(value);
  const [whole, digits = ''] = text.split('.');
  let [fraction, place] = [0, 1];
  for (const digit of digits) {
    place = fround(place * TENTH);
    fraction = fround(fraction + fround(Number(digit) * place));
  }
  return Math.sign(value) * fround(Number(whole) + fraction);
}

/** The step that each `z` takes, by its index. */
export function closingGaps(segments: readonly (readonly [string, ...number[]])[]): Map<number, Point> {
  const gaps = new Map<number, Point>();
  let at = { x: 0, y: 0 };
  let start = at;
  segments.forEach(([command, ...numbers], i) => {
    const kind = command.toUpperCase();
    const to = (from: number, fromEnd: number): number =>
      fround((command === kind ? 0 : from) + single(numbers[numbers.length - fromEnd]));
    if (kind === 'Z') {
      gaps.set(i, { x: start.x - at.x, y: start.y - at.y });
      at = start;
    } else if (kind === 'H') at = { x: to(at.x, 1), y: at.y };
    else if (kind === 'V') at = { x: at.x, y: to(at.y, 1) };
    else at = { x: to(at.x, 2), y: to(at.y, 1) };
    if (kind === 'M') start = at;
  });
  return gaps;
}
