import type { Box } from '../geometry/box';
import { List, reserve } from '../geometry/buffers';
import { projectOnSegment } from '../geometry/polygons';
import type { Ring } from '../geometry/polygons';
import { ALONG, Section, SPAN, STRIDE, X, Y } from './section';

// The fields of one node in `Chain.tree`. Node 1 is the root, and node n has the children 2n and 2n + 1.
export const MIN_X = 0;
export const MIN_Y = 1;
export const MAX_X = 2;
export const MAX_Y = 3;
const LENGTH = 4;
const AREA = 5;
const MAX_WIDTH = 6;
export const NODE = 7;

/** Sections in order, under a binary tree of their bounds and lengths that makes every look-up logarithmic. */
export class Chain {
  readonly sections = new List<Section>();
  closed = false;
  /** Where the solid is: 1 to the right of the direction of travel, -1 to the left. */
  side = 1;
  /** The index of each ring's first section. Only a loop that crossed itself has several rings. */
  ringStarts = [0];
  tree = new Float64Array(2 * NODE);
  /** The node of section 0. */
  firstLeaf = 1;

  get length(): number {
    return this.tree[NODE + LENGTH];
  }

  get area(): number {
    return this.tree[NODE + AREA];
  }

  /** The largest width, used to find the sections in reach. At least 1, because a fill's depth ignores the width. */
  get maxWidth(): number {
    return Math.max(1, this.tree[NODE + MAX_WIDTH]);
  }

  getBounds(out: Box): Box {
    const { tree } = this;
    if (this.sections.count === 0) return out.clear();
    return out.set(tree[NODE + MIN_X], tree[NODE + MIN_Y], tree[NODE + MAX_X], tree[NODE + MAX_Y]);
  }

  /** Numbers and links the sections in a range, or all, and updates the tree over them. The range may pass the end. */
  reindex(from = 0, to = Infinity): void {
    let size = 1;
    while (size < this.sections.count) size *= 2;
    const isResized = size !== this.firstLeaf;
    let first = isResized ? 0 : from;
    let last = (isResized ? size : Math.min(size, to)) - 1;
    this.firstLeaf = size;
    this.tree = reserve(this.tree, 2 * size * NODE);
    for (let i = first; i <= last; i++) this.writeLeaf(i);
    for (first += size, last += size; (first >>= 1);) {
      last >>= 1;
      for (let node = first; node <= last; node++) this.combine(node);
    }
  }

  /** The distance at which a section starts. `sections.count` gives the whole length. */
  distanceTo(index: number): number {
    if (index >= this.sections.count) return this.length;
    let distance = 0;
    for (let node = this.firstLeaf + index; node > 1; node >>= 1) {
      if (node & 1) distance += this.tree[(node - 1) * NODE + LENGTH];
    }
    return distance;
  }

  sectionAt(distance: number): Section {
    let node = 1;
    for (let rest = distance; node < this.firstLeaf;) {
      node *= 2;
      if (rest >= this.tree[node * NODE + LENGTH]) rest -= this.tree[node++ * NODE + LENGTH];
    }
    return this.sections.items[Math.min(node - this.firstLeaf, this.sections.count - 1)];
  }

  /** The index of the first section of the ring that holds section `index`. */
  ringStart(index: number): number {
    return this.ringStarts[this.ringOf(index)];
  }

  /** The index after the last section of that ring. */
  ringEnd(index: number): number {
    const next = this.ringOf(index) + 1;
    return next < this.ringStarts.length ? this.ringStarts[next] : this.sections.count;
  }

  /** Fills `out` with the sections whose bounds touch `box`, in order. */
  find(box: Box, out: List<Section>): void {
    const { tree, firstLeaf } = this;
    const { items, count } = this.sections;
    const { minX, minY, maxX, maxY } = box;
    out.clear();
    for (let node = count > 0 ? 1 : 0; node > 0;) {
      const at = node * NODE;
      const missesX = tree[at + MIN_X] > maxX || tree[at + MAX_X] < minX;
      if (!(missesX || tree[at + MIN_Y] > maxY || tree[at + MAX_Y] < minY)) {
        if (node < firstLeaf) {
          node *= 2;
          continue;
        }
        if (node - firstLeaf < count) out.push(items[node - firstLeaf]);
      }
      // Climb out of the branches that are done, and go on with the next one to the right.
      while (node & 1) node >>= 1;
      if (node > 0) node++;
    }
  }

  /** The samples as x, y pairs, one list for each ring. A loop does not repeat its first point. */
  toRings(): Ring[] {
    const rings: Ring[] = [];
    for (let start = 0; start < this.sections.count; start = this.ringEnd(start)) {
      const ring: Ring = [];
      for (let i = start, end = this.ringEnd(start); i < end; i++) {
        const { samples, count, next } = this.sections.items[i];
        const stop = (next ? count - 1 : count) * STRIDE;
        for (let at = 0; at < stop; at += STRIDE) ring.push(samples[at + X], samples[at + Y]);
      }
      rings.push(ring);
    }
    return rings;
  }

  private ringOf(index: number): number {
    let low = 0;
    for (let high = this.ringStarts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.ringStarts[middle] <= index) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private writeLeaf(index: number): void {
    const { tree } = this;
    const at = (this.firstLeaf + index) * NODE;
    if (index >= this.sections.count) {
      tree[at + MIN_X] = tree[at + MIN_Y] = Infinity;
      tree[at + MAX_X] = tree[at + MAX_Y] = -Infinity;
      tree[at + LENGTH] = tree[at + AREA] = tree[at + MAX_WIDTH] = 0;
      return;
    }
    const section = this.sections.items[index];
    this.link(section, index);
    tree[at + MIN_X] = section.bounds.minX;
    tree[at + MIN_Y] = section.bounds.minY;
    tree[at + MAX_X] = section.bounds.maxX;
    tree[at + MAX_Y] = section.bounds.maxY;
    tree[at + LENGTH] = section.length;
    tree[at + AREA] = section.area;
    tree[at + MAX_WIDTH] = section.maxWidth;
  }

  private link(section: Section, index: number): void {
    const { items } = this.sections;
    const start = this.ringStart(index);
    const end = this.ringEnd(index);
    const previous = index > start ? items[index - 1] : this.closed ? items[end - 1] : null;
    const next = index < end - 1 ? items[index + 1] : this.closed ? items[start] : null;
    section.index = index;
    section.previous = previous?.isBeforeGap ? null : previous;
    section.next = section.isBeforeGap ? null : next;
    if (previous) previous.next = section.previous && section;
    if (next) next.previous = section.next && section;
  }

  private combine(node: number): void {
    const { tree } = this;
    const at = node * NODE;
    const left = 2 * at;
    const right = left + NODE;
    tree[at + MIN_X] = Math.min(tree[left + MIN_X], tree[right + MIN_X]);
    tree[at + MIN_Y] = Math.min(tree[left + MIN_Y], tree[right + MIN_Y]);
    tree[at + MAX_X] = Math.max(tree[left + MAX_X], tree[right + MAX_X]);
    tree[at + MAX_Y] = Math.max(tree[left + MAX_Y], tree[right + MAX_Y]);
    tree[at + LENGTH] = tree[left + LENGTH] + tree[right + LENGTH];
    tree[at + AREA] = tree[left + AREA] + tree[right + AREA];
    tree[at + MAX_WIDTH] = Math.max(tree[left + MAX_WIDTH], tree[right + MAX_WIDTH]);
  }
}

enum Goal {
  NEAREST,
  TOPMOST,
  FIRST_HIT,
}

/** Lets a ray that runs exactly through a sample hit one of the two segments there. */
const END_SLACK = 1e-9;

/**
 * Finds a place on a chain, and keeps it until the next search. A search visits the most promising branch of the tree
 * first, so it takes logarithmic time. It allocates nothing.
 */
export class ChainSearch {
  section = new Section();
  /** The offset in `section.samples` of the segment's first sample. */
  at = 0;
  /** How far along that segment, from 0 to 1. */
  fraction = 0.5;

  /** How much longer a step in y is than one in x, for `nearest` under an uneven scale. */
  aspect = 1;

  private goal = Goal.NEAREST;
  private best = Infinity;
  private x = 0.5;
  private y = 0.5;
  private dx = 0.5;
  private dy = 0.5;

  read(field: number): number {
    return this.section.samples[this.at + field];
  }

  interpolate(field: number): number {
    const from = this.read(field);
    return from + (this.read(STRIDE + field) - from) * this.fraction;
  }

  /** Writes r, g, b and a: the colours of the span's two control points, blended by distance. */
  readColor(out: Float64Array, at: number): void {
    const { samples, count, colors } = this.section;
    if (!colors) return void out.fill(255, at, at + 4);
    const span = this.read(SPAN);
    let from = this.at;
    let to = from + STRIDE;
    while (from > 0 && samples[from - STRIDE + SPAN] === span) from -= STRIDE;
    while (to < (count - 1) * STRIDE && samples[to + SPAN] === span) to += STRIDE;
    const share =
      (this.interpolate(ALONG) - samples[from + ALONG]) / (samples[to + ALONG] - samples[from + ALONG]) || 0;
    for (let channel = 0; channel < 4; channel++) {
      const first = (colors[span] >>> (8 * channel)) & 255;
      out[at + channel] = first + (((colors[span + 1] >>> (8 * channel)) & 255) - first) * share;
    }
  }

  /** `distance` must be from 0 to the chain's length. */
  atDistance(chain: Chain, distance: number): boolean {
    if (chain.sections.count === 0) return false;
    const { samples, count, index } = (this.section = chain.sectionAt(distance));
    const along = distance - chain.distanceTo(index);
    let low = 0;
    for (let high = count - 2; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (samples[middle * STRIDE + ALONG] <= along) low = middle;
      else high = middle - 1;
    }
    this.at = low * STRIDE;
    const start = this.read(ALONG);
    this.fraction = Math.min(1, Math.max(0, (along - start) / (this.read(STRIDE + ALONG) - start || 1)));
    return true;
  }

  nearest(chain: Chain, x: number, y: number): boolean {
    this.x = x;
    this.y = y;
    return this.run(chain, Goal.NEAREST);
  }

  topmost(chain: Chain, x: number): boolean {
    this.x = x;
    return this.run(chain, Goal.TOPMOST);
  }

  /** The first crossing on the way from (x0, y0) to (x1, y1). */
  firstHit(chain: Chain, x0: number, y0: number, x1: number, y1: number): boolean {
    this.x = x0;
    this.y = y0;
    this.dx = x1 - x0;
    this.dy = y1 - y0;
    return this.run(chain, Goal.FIRST_HIT);
  }

  private run(chain: Chain, goal: Goal): boolean {
    this.goal = goal;
    this.best = Infinity;
    if (chain.sections.count > 0) this.descend(chain, 1);
    return this.best < Infinity;
  }

  private descend(chain: Chain, node: number): void {
    if (node >= chain.firstLeaf) {
      this.scan(chain.sections.items[node - chain.firstLeaf]);
      return;
    }
    const left = this.bound(chain.tree, 2 * node * NODE);
    const right = this.bound(chain.tree, (2 * node + 1) * NODE);
    const first = right < left ? 1 : 0;
    if ((first ? right : left) < this.best) this.descend(chain, 2 * node + first);
    if ((first ? left : right) < this.best) this.descend(chain, 2 * node + 1 - first);
  }

  /** No segment under the node can score lower than this. */
  private bound(tree: Float64Array, at: number): number {
    const left = tree[at + MIN_X] - this.x;
    const right = tree[at + MAX_X] - this.x;
    if (left > right) return Infinity;
    if (this.goal === Goal.TOPMOST) return left > 0 || right < 0 ? Infinity : -tree[at + MAX_Y];
    const below = tree[at + MIN_Y] - this.y;
    const above = tree[at + MAX_Y] - this.y;
    if (this.goal === Goal.NEAREST) {
      const gapX = Math.max(left, -right, 0);
      const gapY = Math.max(below, -above, 0) * this.aspect;
      return gapX * gapX + gapY * gapY;
    }
    const { dx, dy } = this;
    if ((dx === 0 && (left > 0 || right < 0)) || (dy === 0 && (below > 0 || above < 0))) return Infinity;
    const enterX = dx === 0 ? 0 : (dx > 0 ? left : right) / dx;
    const enterY = dy === 0 ? 0 : (dy > 0 ? below : above) / dy;
    const leaveX = dx === 0 ? 1 : (dx > 0 ? right : left) / dx;
    const leaveY = dy === 0 ? 1 : (dy > 0 ? above : below) / dy;
    const enter = Math.max(0, enterX, enterY);
    return enter <= Math.min(1, leaveX, leaveY) + END_SLACK ? enter : Infinity;
  }

  private scan(section: Section): void {
    const { samples } = section;
    const { goal, x, y, dx, dy, aspect } = this;
    const isNearest = goal === Goal.NEAREST;
    const isTopmost = goal === Goal.TOPMOST;
    // A segment that lies wholly outside this range of x cannot win. That is most of them, and is quick to see.
    const room = isNearest ? Math.sqrt(this.best) + 1 : isTopmost ? 0 : 1;
    const left = x - room + (goal === Goal.FIRST_HIT && dx < 0 ? dx : 0);
    const right = x + room + (goal === Goal.FIRST_HIT && dx > 0 ? dx : 0);
    let toX = samples[X];
    for (let at = 0, end = (section.count - 1) * STRIDE; at < end; at += STRIDE) {
      const fromX = toX;
      toX = samples[at + STRIDE + X];
      if (fromX < left ? toX < left : fromX > right && toX > right) continue;
      const fromY = samples[at + Y];
      const ex = toX - fromX;
      const ey = samples[at + STRIDE + Y] - fromY;
      const px = x - fromX;
      const py = y - fromY;
      let fraction: number;
      let score: number;
      if (isNearest) {
        fraction = projectOnSegment(px, py * aspect, ex, ey * aspect);
        const gapY = (py - ey * fraction) * aspect;
        score = (px - ex * fraction) * (px - ex * fraction) + gapY * gapY;
      } else if (isTopmost) {
        fraction = ex !== 0 ? px / ex : ey > 0 ? 1 : 0;
        score = -(fromY + ey * fraction);
      } else {
        const turn = ex * dy - ey * dx;
        fraction = (px * dy - py * dx) / turn;
        score = (px * ey - py * ex) / turn;
        if (!(Math.abs(fraction - 0.5) <= 0.5 + END_SLACK && Math.abs(score - 0.5) <= 0.5 + END_SLACK)) continue;
      }
      if (score >= this.best) continue;
      this.best = score;
      this.section = section;
      this.at = at;
      this.fraction = Math.min(1, Math.max(0, fraction));
    }
  }
}
