// Where a curve comes back across itself.
import type { Chain } from '../../base/curve/chain';
import { ALONG, STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { List } from '../../base/geometry/buffers';

/** Pixels. The depth of a loop-the-loop in hanging ground, at most. */
export const LOOP_DEPTH = 64;

/** Pixels along the curve. A shorter loop is a kink, which nothing could drive round. */
const MIN_LENGTH = 64;
/** Lets two strands cross exactly at a sample, as they do at a control point that both pass through. */
const END_SLACK = 1e-9;

/** The stretch of a curve from a crossing, round, and back to it. */
export interface Loop {
  /** The crossing. Unlike a distance, it stays the same while ground streams in and out. */
  readonly x: number;
  readonly y: number;
  /** The distance along the curve of the place half way round. */
  readonly top: number;
  readonly length: number;
}

const near = new List<Section>();
const known = new WeakMap<Surface, { version: number; loops: Loop[] }>();

/** The same list until the surface changes. */
export function loopsOf(surface: Surface): readonly Loop[] {
  const { chain, version } = surface;
  let last = known.get(surface);
  if (last?.version !== version) known.set(surface, (last = { version, loops: findLoops(chain) }));
  return last.loops;
}

/** The index of the first loop whose top is not before a distance, or their count. */
export function firstLoopAfter(loops: readonly Loop[], distance: number): number {
  let low = 0;
  for (let high = loops.length; low < high;) {
    const middle = (low + high) >> 1;
    if (loops[middle].top < distance) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** In order. A crossing with a strand from before the end of the last loop makes no new one, so loops never overlap. */
export function findLoops(chain: Chain): Loop[] {
  const { items, count } = chain.sections;
  const loops: Loop[] = [];
  let free = 0;
  // The first of the sections up to this one that all run the same way. Those cannot cross each other.
  let runStart = 0;
  for (let i = 0; i < count; i++) {
    const section = items[i];
    if (section.heading === 0) runStart = i + 1;
    else if (i > 0 && section.heading !== items[i - 1].heading) runStart = i;
    if (runStart === 0) continue;
    chain.find(section.bounds, near);
    while (near.count > 0 && near.items[near.count - 1].index >= runStart) near.count--;
    for (let at = 0, end = (section.count - 1) * STRIDE; at < end && near.count > 0; at += STRIDE) {
      const loop = loopEndingAt(chain, section, at, free);
      if (!loop) continue;
      free = loop.top + loop.length / 2;
      // A crossing cuts a closed curve in two, and the loop is the shorter part.
      const rest = chain.length - loop.length;
      if (!chain.closed || rest >= loop.length) loops.push(loop);
      else if (rest >= MIN_LENGTH) loops.push({ ...loop, top: (free + rest / 2) % chain.length, length: rest });
    }
  }
  return loops.sort((a, b) => a.top - b.top);
}

/** The shortest loop that starts after the distance `free`, in one of the `near` sections, and ends on this segment. */
function loopEndingAt(chain: Chain, { samples: own, index }: Section, at: number, free: number): Loop | null {
  const dx = own[at + STRIDE + X] - own[at + X];
  const dy = own[at + STRIDE + Y] - own[at + Y];
  for (let i = near.count - 1; i >= 0; i--) {
    const { samples, count, index: otherIndex } = near.items[i];
    for (let other = otherIndex === index ? at - STRIDE : (count - 2) * STRIDE; other >= 0; other -= STRIDE) {
      const ex = samples[other + STRIDE + X] - samples[other + X];
      const ey = samples[other + STRIDE + Y] - samples[other + Y];
      const px = samples[other + X] - own[at + X];
      const py = samples[other + Y] - own[at + Y];
      const turn = dx * ey - dy * ex;
      const share = (px * ey - py * ex) / turn;
      const otherShare = (px * dy - py * dx) / turn;
      if (!(Math.abs(share - 0.5) <= 0.5 + END_SLACK && Math.abs(otherShare - 0.5) <= 0.5 + END_SLACK)) continue;
      const from = chain.distanceTo(otherIndex) + alongAt(samples, other, otherShare);
      const length = chain.distanceTo(index) + alongAt(own, at, share) - from;
      if (from < free || length < MIN_LENGTH) continue;
      return { x: own[at + X] + dx * share, y: own[at + Y] + dy * share, top: from + length / 2, length };
    }
  }
  return null;
}

function alongAt(samples: Float64Array, at: number, share: number): number {
  return samples[at + ALONG] + (samples[at + STRIDE + ALONG] - samples[at + ALONG]) * share;
}
