// How a patch carries a change to a level's slips: [growth, from, index, slip, index, slip, …]. First `growth` zeros
// are put in at `from`, or as many slips are taken out there. Then each index gets its slip. Slips past the end are 0.
import { MAX_POINTS, MAX_REACH } from '../../base/geometry/limits';
import type { JsonReader } from '../common/json-reader';

function resized(old: readonly number[], growth: number, from: number): number[] {
  const zeros = new Array<number>(Math.max(0, growth)).fill(0);
  return old.slice(0, from).concat(zeros, old.slice(from - Math.min(0, growth)));
}

export function slipChanges(old: readonly number[], slips: readonly number[]): number[] {
  let from = 0;
  while (from < old.length && old[from] === slips[from]) from++;
  // If the two lists end alike, sections have come or gone before that end.
  const growth = from < old.length && old[old.length - 1] === slips[slips.length - 1] ? slips.length - old.length : 0;
  const shifted = resized(old, growth, from);
  const changes = [growth, from];
  for (let i = from; i < Math.max(shifted.length, slips.length); i++) {
    if ((shifted[i] ?? 0) !== (slips[i] ?? 0)) changes.push(i, slips[i] ?? 0);
  }
  return changes.length > 2 || growth !== 0 ? changes : [];
}

export function applySlipChanges(old: readonly number[], json: JsonReader): number[] {
  const changes = json.list(2 * MAX_POINTS + 4, (item, i) => {
    if (i > 2 && i % 2 === 1) return item.number(-MAX_REACH, MAX_REACH);
    return item.integer(i === 0 ? -MAX_POINTS : 0, MAX_POINTS);
  });
  const slips = resized(old, changes[0] ?? 0, changes[1] ?? 0);
  for (let i = 2; i + 1 < changes.length; i += 2) slips[changes[i]] = changes[i + 1];
  while (slips.length > 0 && !slips[slips.length - 1]) slips.pop();
  return Array.from(slips, (slip) => slip ?? 0);
}
