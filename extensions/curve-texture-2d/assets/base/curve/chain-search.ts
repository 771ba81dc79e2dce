import { projectOnSegment } from '../geometry/polygons';
import { MAX_X, MAX_Y, MIN_X, MIN_Y, NODE } from './chain';
import type { Chain } from './chain';
import { ALONG, Section, SPAN, STRIDE, X, Y } from './section';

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
    if (Math.min(left, right) < this.best) this.descend(chain, 2 * node + first);
    if (Math.max(left, right) < this.best) this.descend(chain, 2 * node + 1 - first);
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
    for (let at = 0, end = (section.count - 1) * STRIDE; at < end; at += STRIDE) {
      const ex = samples[at + STRIDE + X] - samples[at + X];
      const ey = samples[at + STRIDE + Y] - samples[at + Y];
      const px = this.x - samples[at + X];
      const py = this.y - samples[at + Y];
      let fraction: number;
      let score: number;
      if (this.goal === Goal.NEAREST) {
        fraction = projectOnSegment(px, py * this.aspect, ex, ey * this.aspect);
        const gapY = (py - ey * fraction) * this.aspect;
        score = (px - ex * fraction) * (px - ex * fraction) + gapY * gapY;
      } else if (this.goal === Goal.TOPMOST) {
        if (px * (this.x - samples[at + STRIDE + X]) > 0) continue;
        fraction = ex !== 0 ? px / ex : ey > 0 ? 1 : 0;
        score = -(samples[at + Y] + ey * fraction);
      } else {
        const turn = ex * this.dy - ey * this.dx;
        fraction = (px * this.dy - py * this.dx) / turn;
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
