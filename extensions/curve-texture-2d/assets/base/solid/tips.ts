// A box that slides over a seam catches on the next piece's corner. So each piece reaches under its neighbour
// with a shallow tip, and no corner is left at the surface.
import { Vector } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';
import type { Ring } from '../geometry/polygons';
import { TIP_DROP, TIP_LENGTH } from '../geometry/tolerances';
import { containsPoint } from './convex';
import type { Slab } from './slabs';

/** How many slabs to each side are searched for the one that continues a face. */
export const TIP_SEARCH = 16;
/** Pixels. Face ends this close are one corner. */
const SAME_CORNER = 0.05;
/** Sine of the turn from which a hollow is a wall, which a box is meant to hit. */
const WALL_SINE = 0.5;
/** Fractions of the full tip length to try. The first three must end inside the neighbour, which is quick to check. */
const ATTEMPTS = [1, 0.8, 0.6, 1, 0.5, 0.25, 0.125];
const HOST_ONLY_ATTEMPTS = 3;
/** Stops rounding errors from putting a straight tip outside its own face. */
const LEAST_DROP = 1e-6;

const tip = new Vector();

/**
 * The outline of `slabs[index]` with its tips, which also sets its `reach`. `unit` is local pixels in a world pixel.
 */
export function withTips(slabs: Slab[], index: number, unit: number, tipLength = TIP_LENGTH): Ring {
  const { faces } = slabs[index];
  const ring = slabs[index].ring.slice();
  slabs[index].reach = 0;
  for (let i = 0; i < faces.length; i += 4) {
    addTip(slabs, index, ring, i + 2, i, unit, tipLength);
    addTip(slabs, index, ring, i, i + 2, unit, tipLength);
  }
  return ring;
}

/** Extends the face that runs from `tail` to `corner` (offsets in the slab's faces) past that corner. */
function addTip(
  slabs: Slab[],
  index: number,
  ring: Ring,
  corner: number,
  tail: number,
  unit: number,
  most: number,
): void {
  const slab = slabs[index];
  const { faces } = slab;
  const x = faces[corner];
  const y = faces[corner + 1];
  const ownLength = lengthOf(x - faces[tail], y - faces[tail + 1]);
  if (ownLength < SAME_CORNER) return;
  const ownX = (x - faces[tail]) / ownLength;
  const ownY = (y - faces[tail + 1]) / ownLength;
  // Going against the face, the solid is on the right.
  const side = corner > tail ? 1 : -1;

  for (let i = 1; i <= 2 * TIP_SEARCH; i++) {
    const other = index + (i % 2 ? (i + 1) / 2 : -i / 2);
    if (i > 2 * slab.reach) slab.reach = (i + 1) >> 1;
    if (other < 0 || other >= slabs.length) continue;
    const next = slabs[other].faces;
    for (let near = side > 0 ? 0 : 2; near < next.length; near += 4) {
      if (Math.abs(next[near] - x) > SAME_CORNER || Math.abs(next[near + 1] - y) > SAME_CORNER) continue;
      const dx = next[near + 2 * side] - x;
      const dy = next[near + 2 * side + 1] - y;
      const nextLength = Math.sqrt(dx * dx + dy * dy);
      if (nextLength < 2 * SAME_CORNER) continue;
      const nextX = dx / nextLength;
      const nextY = dy / nextLength;
      const crest = side * (ownX * nextY - ownY * nextX);
      if (crest <= 0 && (crest < -WALL_SINE || ownX * nextX + ownY * nextY < 0)) return;
      // Over a crest the tip follows the neighbour's face. In a hollow it goes straight on, under that face.
      const alongX = crest > 0 ? nextX : ownX;
      const alongY = crest > 0 ? nextY : ownY;
      for (let attempt = 0; attempt < ATTEMPTS.length; attempt++) {
        const length = ATTEMPTS[attempt] * Math.min(most * unit, nextLength);
        const drop = side * Math.max(LEAST_DROP, TIP_DROP * unit + Math.min(0, crest) * length);
        tip.x = x + alongX * length - alongY * drop;
        tip.y = y + alongY * length + alongX * drop;
        const isInHost = containsPoint(slabs[other].ring, tip.x, tip.y, 0);
        if ((isInHost || attempt >= HOST_ONLY_ATTEMPTS) && extend(ring, slab, slabs, other, isInHost)) return;
      }
      return;
    }
  }
}

/** Grows a convex ring to take in the tip, unless that would reach out of the slabs around `host`. */
function extend(ring: Ring, owner: Slab, slabs: Slab[], host: number, isInHost: boolean): boolean {
  const size = ring.length;
  // The edges that face the tip form one run, which two new edges replace.
  let first = -1;
  let last = -1;
  let faced = facesTip(ring, size - 2);
  for (let at = 0; at < size; at += 2) {
    const facing = facesTip(ring, at);
    if (facing && !faced) {
      if (first >= 0) return false;
      first = at;
    } else if (faced && !facing) last = at;
    faced = facing;
  }
  if (first < 0) return !faced;
  if (!isInHost || !holdsVertex(slabs[host], ring, first) || !holdsVertex(slabs[host], ring, last)) {
    owner.reach = 2 * TIP_SEARCH;
    if (!staysInside(ring, first, slabs, host) || !staysInside(ring, last, slabs, host)) return false;
  }
  if (first < last) ring.splice(first + 2, last - first - 2, tip.x, tip.y);
  else {
    ring.length = first + 2;
    ring.push(tip.x, tip.y);
    if (last > 0) ring.splice(0, last);
  }
  return true;
}

/** Whether the tip is outside the edge that starts at `at`. An edge with no length goes with the next. */
function facesTip(ring: Ring, at: number): boolean {
  const x = ring[at];
  const y = ring[at + 1];
  for (let step = 2, size = ring.length, to = at; step < size; step += 2) {
    to = to + 2 === size ? 0 : to + 2;
    const dx = ring[to] - x;
    const dy = ring[to + 1] - y;
    if (dx * dx + dy * dy > 1e-8) return dx * (tip.y - y) < dy * (tip.x - x);
  }
  return false;
}

function holdsVertex(slab: Slab, ring: Ring, at: number): boolean {
  return containsPoint(slab.ring, ring[at], ring[at + 1], SAME_CORNER);
}

/** Whether the line from the tip to the ring's vertex `from` keeps to the solid. */
function staysInside(ring: Ring, from: number, slabs: Slab[], host: number): boolean {
  const { x, y } = tip;
  const dx = ring[from] - x;
  const dy = ring[from + 1] - y;
  const start = Math.max(0, host - TIP_SEARCH);
  const end = Math.min(slabs.length, host + TIP_SEARCH + 1);
  const steps = Math.min(64, Math.ceil(lengthOf(dx, dy) / 2));
  for (let step = 0, at = host; step < steps; step++) {
    const px = x + (dx * step) / steps;
    const py = y + (dy * step) / steps;
    const slack = step === 0 ? 0 : SAME_CORNER;
    if (containsPoint(slabs[at].ring, px, py, slack) || containsPoint(ring, px, py, slack)) continue;
    for (at = start; at < end && !containsPoint(slabs[at].ring, px, py, slack);) at++;
    if (at === end) return false;
  }
  return true;
}
