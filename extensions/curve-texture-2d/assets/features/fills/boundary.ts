// The border of a loop's inside, for loops that cross themselves.
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { cross, lengthOf, projectOnSegment } from '../../base/geometry/polygons';
import { ringsOf } from './rings';
import type { Region } from '../../base/geometry/polygons';
import { CLIP_GRID } from '../../base/geometry/tolerances';
import { Chain, ChainSearch } from '../../base/curve/chain';
import { EDGE, leavesCell, MATERIAL, Section, SECTION_CELL, STRIDE, WIDTH, X, Y } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { attempt } from './attempt';
import { resolveRings } from './booleans';
import { offsetRegions } from './offset';

/** Pixels. Segments this close meet, so that rounding does not decide whether a loop touches itself. */
const TOUCH = 1e-4;
/** Pixels. The clipper's rounding can close a thinner neck of solid, or turn it inside out. */
const MIN_NECK = 2 * CLIP_GRID;

const box = new Box();
const near = new List<Section>();
const search = new ChainSearch();

/** For each loop, the newest section's id when it last did not cross itself. Ids only grow. */
const simpleUpTo = new WeakMap<Chain, number>();
const tooTangled = new WeakSet<Chain>();

/** The border of a loop that crosses itself. Null if it does not, or if it cannot be untangled. */
export function findBoundary(surface: Surface, loop: Chain): Chain | null {
  tooTangled.delete(loop);
  if (!crossesItself(loop)) return null;
  tooTangled.add(loop);
  const boundary = attempt(surface, () => untangle(loop));
  if (boundary) tooTangled.delete(loop);
  return boundary;
}

/** False for an open curve, and for a loop that could not be untangled. */
export function hasInside({ chain }: Surface): boolean {
  return chain.closed && chain.sections.count > 0 && !tooTangled.has(chain);
}

/** Whether any two segments of a loop meet, other than neighbours at their shared end. Only new sections are tested. */
function crossesItself(chain: Chain): boolean {
  if (isFlat(chain)) return true;
  const known = simpleUpTo.get(chain) ?? 0;
  let newest = known;
  for (let i = 0; i < chain.sections.count; i++) {
    const section = chain.sections.items[i];
    if (section.id <= known) continue;
    newest = Math.max(newest, section.id);
    chain.find(box.copy(section.bounds).grow(TOUCH, TOUCH), near);
    for (let j = 0; j < near.count; j++) {
      const other = near.items[j];
      if ((other.index >= i || other.id <= known) && sectionsMeet(section, other)) return true;
    }
  }
  simpleUpTo.set(chain, newest);
  return false;
}

/** A loop of two or three segments has only neighbours. It lies on itself if it has no area. */
function isFlat({ sections, area, length }: Chain): boolean {
  return sections.count > 0 && Math.abs(area) <= TOUCH * length;
}

/**
 * The rings around the whole area that the loop encloses. They do not cross, and have the solid on their left.
 * A band stops at the far side of the solid, but would pass through a neck of no width. So such a shape is grown a little.
 */
function untangle(source: Chain): Chain {
  const regions = resolveRings(source.toRings());
  const chain = chainOf(regions, source);
  return hasClosedNeck(chain) ? chainOf(offsetRegions(regions, MIN_NECK), source) : chain;
}

/** Whether a hollow corner lies on a segment other than its own two. */
function hasClosedNeck(chain: Chain): boolean {
  return chain.toRings().some((ring) => {
    for (let c = 0, b = ring.length - 2, a = b - 2; c < ring.length; a = b, b = c, c += 2) {
      const turn = cross(ring[a], ring[a + 1], ring[b], ring[b + 1], ring[c], ring[c + 1]);
      if (turn <= 0 && countSegmentsAt(chain, ring[b], ring[b + 1]) > 2) return true;
    }
    return false;
  });
}

function countSegmentsAt(chain: Chain, x: number, y: number): number {
  let found = 0;
  chain.find(box.set(x, y, x, y).grow(MIN_NECK, MIN_NECK), near);
  for (let i = 0; i < near.count; i++) {
    const { samples, count } = near.items[i];
    for (let at = 0, end = (count - 1) * STRIDE; at < end; at += STRIDE) {
      const px = x - samples[at + X];
      const dx = samples[at + STRIDE + X] - samples[at + X];
      if (px < Math.min(0, dx) - MIN_NECK || px > Math.max(0, dx) + MIN_NECK) continue;
      const py = y - samples[at + Y];
      const dy = samples[at + STRIDE + Y] - samples[at + Y];
      const share = projectOnSegment(px, py, dx, dy);
      if (lengthOf(px - dx * share, py - dy * share) < MIN_NECK) found++;
    }
  }
  return found;
}

function chainOf(regions: Region[], source: Chain): Chain {
  const chain = new Chain();
  chain.closed = true;
  chain.side = -1;
  chain.ringStarts = [];
  // These sections have no control points. An empty list makes a painter look the colours up on the source.
  const colors = source.sections.toArray().some((section) => section.colors) ? [] : null;
  for (const ring of ringsOf(regions)) {
    chain.ringStarts.push(chain.sections.count);
    let section = new Section();
    for (let i = 0; i <= ring.length; i += 2) {
      const at = i % ring.length;
      addSample(section, source, ring, at);
      const isLast = i === ring.length;
      if (!isLast && (i === 0 || !leavesCell(ring[i - 2], ring[i - 1], ring[i], ring[i + 1], SECTION_CELL))) continue;
      section.colors = colors;
      section.finish();
      section.endsChunk = section.endsChunk || isLast;
      chain.sections.push(section);
      section = new Section();
      addSample(section, source, ring, at);
    }
  }
  if (chain.ringStarts.length === 0) chain.ringStarts.push(0);
  chain.reindex();
  return chain;
}

/** The clipper keeps only positions, so the rest of a sample is looked up on the source. */
function addSample(section: Section, source: Chain, ring: number[], at: number): void {
  const next = (at + 2) % ring.length;
  search.nearest(source, ring[at], ring[at + 1]);
  const width = search.interpolate(WIDTH);
  search.nearest(source, (ring[at] + ring[next]) / 2, (ring[at + 1] + ring[next + 1]) / 2);
  section.add(ring[at], ring[at + 1], width, 0, search.read(EDGE), search.read(MATERIAL));
}

function sectionsMeet(a: Section, b: Section): boolean {
  const lastA = (a.count - 2) * STRIDE;
  const lastB = (b.count - 2) * STRIDE;
  const { bounds, samples: other } = b;
  for (let i = 0; i <= lastA; i += STRIDE) {
    const x0 = a.samples[i + X];
    const y0 = a.samples[i + Y];
    const x1 = a.samples[i + STRIDE + X];
    const y1 = a.samples[i + STRIDE + Y];
    const minX = Math.min(x0, x1) - TOUCH;
    const maxX = Math.max(x0, x1) + TOUCH;
    const minY = Math.min(y0, y1) - TOUCH;
    const maxY = Math.max(y0, y1) + TOUCH;
    if (minX > bounds.maxX || maxX < bounds.minX || minY > bounds.maxY || maxY < bounds.minY) continue;
    for (let j = a === b ? i + 2 * STRIDE : 0; j <= lastB; j += STRIDE) {
      const x2 = other[j + X];
      const x3 = other[j + STRIDE + X];
      if ((x2 < minX && x3 < minX) || (x2 > maxX && x3 > maxX)) continue;
      const y2 = other[j + Y];
      const y3 = other[j + STRIDE + Y];
      if ((y2 < minY && y3 < minY) || (y2 > maxY && y3 > maxY)) continue;
      if ((a.next === b && i === lastA && j === 0) || (b.next === a && j === lastB && i === 0)) continue;
      const own = TOUCH * (maxX - minX + maxY - minY);
      const their = TOUCH * (Math.abs(x3 - x2) + Math.abs(y3 - y2));
      if (isOneSide(cross(x0, y0, x1, y1, x2, y2), cross(x0, y0, x1, y1, x3, y3), own)) continue;
      if (!isOneSide(cross(x2, y2, x3, y3, x0, y0), cross(x2, y2, x3, y3, x1, y1), their)) return true;
    }
  }
  return false;
}

function isOneSide(first: number, second: number, margin: number): boolean {
  return Math.min(first, second) > margin || Math.max(first, second) < -margin;
}
