// Integer arithmetic only, so that a seed gives the same numbers on every host.
import { integer } from '../../base/terrain/schema';

export const SEED = integer(['Seed', '种子'], 1, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const TWO_TO_32 = 4294967296;

/** Spreads every bit of a 32-bit integer over all the others. Different inputs give different outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Mixes all 53 bits of a whole number into the state, so that keys do not repeat after 2^32. */
function mixIn(state: number, key: number): number {
  return scramble((scramble(state ^ key) + Math.floor(key / TWO_TO_32) + 0x9e3779b9) | 0);
}

/** A number from 0 up to 1 that depends on the arguments alone. They are whole numbers of either sign. */
export function hash(seed: number, a: number, b = 0, c = 0): number {
  return (mixIn(mixIn(mixIn(mixIn(0x51ed270b, seed), a), b), c) >>> 0) / TWO_TO_32;
}

/** A stand-in for `Math.random` that gives the same sequence for the same whole-number seed. */
export function createRandom(seed: number): () => number {
  let index = 0;
  return () => hash(seed, index++, -1);
}
