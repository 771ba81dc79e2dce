// A break is a place where an edge's art starts, stops or turns a corner, or where tiling starts again. Distances here
// run with the solid on the right, so that neither a loop's winding nor its first point changes the result.
import type { Chain } from '../../base/curve/chain';
import { SpanEdge } from '../../base/curve/point-shape';
import { direction } from '../../base/curve/queries';
import { ALONG, EDGE, STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Point } from '../../base/geometry/box';
import { CORNER_COSINE } from '../../base/geometry/tolerances';
import type { EdgeArt } from './style';

export interface Break {
  distance: number;
  x: number;
  y: number;
  /** Whether there is art before it, and after it. */
  before: boolean;
  after: boolean;
  /** Radians that a corner turns: positive around the solid, negative into a hollow. 0 is no corner. */
  turn: number;
  /** True if it is only a place where tiling may start again. */
  isOptional: boolean;
}

/**
 * Pixels. Tiling starts again where a long edge crosses a grid of this size. Otherwise an edit would shift every tile
 * up to the next corner. A whole number of tiles fits between two breaks, so the breaks are invisible.
 */
const FIT_GRID = 1024;
/** Degrees. An exact 45° or 90° must not fall out of its range by rounding. */
const SLOPE_SLACK = 1e-6;

const incoming: Point = { x: 0.5, y: 0.5 };
const outgoing: Point = { x: 0.5, y: 0.5 };

export type Covers = (section: Section, at: number) => boolean;

/** Which segments carry edge `index` of a style. `side` is 1 if the solid is to the right of travel. */
export function coverageOf({ minSlope, maxSlope }: EdgeArt, index: number, side: number): Covers {
  const range = maxSlope - minSlope + (maxSlope < minSlope ? 360 : 0);
  return ({ samples }, at) => {
    if (samples[at + EDGE] !== SpanEdge.AUTOMATIC) return samples[at + EDGE] === index;
    if (range >= 360) return true;
    const dx = samples[at + STRIDE + X] - samples[at + X];
    const slope = (Math.atan2(side * (samples[at + STRIDE + Y] - samples[at + Y]), side * dx) * 180) / Math.PI;
    return (slope - minSlope + SLOPE_SLACK + 720) % 360 <= range + 2 * SLOPE_SLACK;
  };
}

/** The breaks in consecutive sections, in order, with distances from the start of the one at `origin`. */
export function findBreaks(items: readonly Section[], origin: number, side: number, covers: Covers): Break[] {
  const breaks: Break[] = [];
  // Summed here and not taken from the chain, whose totals round differently after an edit far away.
  let start = 0;
  for (let i = origin - 1; i >= 0; i--) start -= items[i].length;
  for (let i = 0; i < items.length; start += items[i++].length) {
    const section = items[i];
    const { samples, previous, next } = section;
    const last = (section.count - 1) * STRIDE;
    let wasCovered = previous !== null && covers(previous, (previous.count - 2) * STRIDE);
    for (let at = 0; at < last || (at === last && !next); at += STRIDE) {
      const isCovered = at < last && covers(section, at);
      const turn = wasCovered && isCovered ? -side * cornerAt(section, at) : 0;
      if (isCovered !== wasCovered || turn !== 0) {
        breaks.push({
          distance: side * (start + samples[at + ALONG]),
          x: samples[at + X],
          y: samples[at + Y],
          before: side > 0 ? wasCovered : isCovered,
          after: side > 0 ? isCovered : wasCovered,
          turn,
          isOptional: false,
        });
      }
      if (isCovered) addCrossings(breaks, samples, at, start, side);
      wasCovered = isCovered;
    }
  }
  return breaks.sort((a, b) => a.distance - b.distance);
}

/** A loop with no break needs one to start from, which must not depend on its first point: its leftmost sample. */
export function leftmostBreak(chain: Chain, from: number, to: number, side: number): Break {
  const found = { distance: 0, x: Infinity, y: 0, before: true, after: true, turn: 0, isOptional: false };
  for (let i = from, start = 0; i < to; start += chain.sections.items[i++].length) {
    const { samples, count } = chain.sections.items[i];
    for (let at = 0; at < (count - 1) * STRIDE; at += STRIDE) {
      if (samples[at + X] > found.x || (samples[at + X] === found.x && samples[at + Y] > found.y)) continue;
      Object.assign(found, { distance: side * (start + samples[at + ALONG]), x: samples[at + X], y: samples[at + Y] });
    }
  }
  return found;
}

/** The turn to the left at a sample, or 0 if it is only a bend. */
export function cornerAt(section: Section, at: number): number {
  direction(section, at - STRIDE, incoming);
  direction(section, at, outgoing);
  const cosine = incoming.x * outgoing.x + incoming.y * outgoing.y;
  return cosine > CORNER_COSINE ? 0 : Math.atan2(incoming.x * outgoing.y - incoming.y * outgoing.x, cosine);
}

function addCrossings(breaks: Break[], samples: Float64Array, at: number, start: number, side: number): void {
  const change = (field: number): number => samples[at + STRIDE + field] - samples[at + field];
  for (let axis = X; axis <= Y; axis++) {
    // Gentle ground that wavers about a horizontal line would cross it all the time.
    if (axis === Y && Math.abs(change(Y)) <= 2 * Math.abs(change(X))) continue;
    const a = Math.round(samples[at + axis] / FIT_GRID);
    const b = Math.round(samples[at + STRIDE + axis] / FIT_GRID);
    for (let cell = Math.min(a, b); cell < Math.max(a, b); cell++) {
      const t = ((cell + 0.5) * FIT_GRID - samples[at + axis]) / change(axis);
      breaks.push({
        distance: side * (start + samples[at + ALONG] + change(ALONG) * t),
        x: samples[at + X] + change(X) * t,
        y: samples[at + Y] + change(Y) * t,
        before: true,
        after: true,
        turn: 0,
        isOptional: true,
      });
    }
  }
}
