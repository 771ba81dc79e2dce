import { Box } from '../geometry/box';
import { List } from '../geometry/buffers';
import { projectOnSegment } from '../geometry/polygons';
import type { Chain } from './chain';
import { STRIDE, X, Y } from './section';
import type { Section } from './section';

const reach = new Box();
const near = new List<Section>();

/**
 * Finds the segments that have another segment within `gap`, running the opposite way. Simplifying could make the two
 * cross, and turn a thin spike inside out. Returns the offsets of their end samples, in order.
 */
export function findPinches(chain: Chain, section: Section, gap: number): number[] {
  const pins: number[] = [];
  chain.find(reach.copy(section.bounds).grow(gap, gap), near);
  let runsOneWay = section.heading !== 0 && near.items[near.count - 1].index - near.items[0].index < near.count;
  for (let i = 0; i < near.count; i++) runsOneWay = runsOneWay && near.items[i].heading === section.heading;
  if (runsOneWay) return pins;
  for (let at = 0, end = (section.count - 1) * STRIDE; at < end; at += STRIDE) {
    let isPinched = false;
    for (let i = 0; i < near.count && !isPinched; i++)
      isPinched = hasOppositeNearby(section.samples, at, near.items[i], gap);
    if (isPinched) pins.push(at, at + STRIDE);
  }
  return pins;
}

function hasOppositeNearby(own: Float64Array, at: number, { samples, count }: Section, gap: number): boolean {
  const dx = own[at + STRIDE + X] - own[at + X];
  const dy = own[at + STRIDE + Y] - own[at + Y];
  for (let other = 0, end = (count - 1) * STRIDE; other < end; other += STRIDE) {
    const ex = samples[other + STRIDE + X] - samples[other + X];
    const ey = samples[other + STRIDE + Y] - samples[other + Y];
    if (dx * ex + dy * ey >= 0) continue;
    for (let step = 0; step <= STRIDE; step += STRIDE) {
      if (isNear(own, at + step, samples, other, gap) || isNear(samples, other + step, own, at, gap)) return true;
    }
  }
  return false;
}

function isNear(points: Float64Array, point: number, segments: Float64Array, segment: number, gap: number): boolean {
  const x = points[point + X] - segments[segment + X];
  const y = points[point + Y] - segments[segment + Y];
  const dx = segments[segment + STRIDE + X] - segments[segment + X];
  const dy = segments[segment + STRIDE + Y] - segments[segment + Y];
  const t = projectOnSegment(x, y, dx, dy);
  return (x - dx * t) * (x - dx * t) + (y - dy * t) * (y - dy * t) <= gap * gap;
}
