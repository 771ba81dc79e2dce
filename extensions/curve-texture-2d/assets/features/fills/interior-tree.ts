import { MAX_X, MAX_Y, MIN_X, MIN_Y, NODE } from '../../base/curve/chain';
import type { Chain } from '../../base/curve/chain';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { SectionSource } from '../../base/curve/simplifier';
import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import type { Piece, PieceDiff } from '../../base/solid/piece';
import type { Interior } from '../../base/terrain/fills';
import { attempt } from './attempt';
import { EditedArea } from './edited-area';
import { boundsOfInside, partToFill, solidRings } from './inside';
import { RIM_DEPTH, thinInteriorIn, thinSection } from './interior';

/** Pixels. It holds any loop with its rock. */
const ROOT_SIZE = 2 ** 28;
/** With the origin a third of the way across, no square has a border near it, where small loops mostly lie. */
const ROOT_START = -Math.round(ROOT_SIZE / 3);
/** A square with more of the outline's samples is divided. Long edges add nothing, so they are seldom cut. */
const MAX_LEAF_SAMPLES = 128;
/** World pixels. A square this small is not divided. */
const MIN_LEAF_SIZE = 128;
/** World pixels. Nothing further from a square changes its pieces. */
const REACH = RIM_DEPTH + 4;

class Square {
  readonly box: Box;
  /** What of `box` was filled. */
  part = new Box();
  children: Square[] = [];
  pieces: Piece[] = [];

  constructor(x: number, y: number, size: number) {
    this.box = new Box().set(x, y, x + size, y + size);
  }

  /** Adds its pieces to `out`, and those of all below it. */
  collect(out: Piece[]): Piece[] {
    for (const piece of this.pieces) out.push(piece);
    for (const child of this.children) child.collect(out);
    return out;
  }
}

/**
 * The pieces inside a loop, in a quadtree. An edit rebuilds the leaves that it touches. Both the tree and the pieces
 * depend on the shape alone, and not on the edits that led to it.
 */
export class InteriorTree implements Interior, SectionSource {
  private readonly root = new Square(ROOT_START, ROOT_START, ROOT_SIZE);
  private readonly edited: EditedArea;
  private readonly bounds = new Box();
  private readonly thinned = new WeakMap<Section, { id: number; copy: Section }>();

  /** @param unit local pixels in a world pixel. */
  constructor(
    private readonly surface: Surface,
    private readonly caveMargin: number | null,
    private readonly unit: number,
  ) {
    this.edited = new EditedArea(surface);
  }

  get pieces(): Piece[] {
    return this.root.collect([]);
  }

  update(diff: PieceDiff, claim: (ring: Ring) => Piece): void {
    boundsOfInside(this.surface, this.caveMargin, this.bounds);
    const leaves: Square[] = [];
    this.findStale(this.root, diff, leaves);
    this.edited.clear();
    // All are released first, so that a piece which has moved to another leaf is still recognised.
    for (const leaf of leaves) leaf.pieces = this.ringsIn(leaf.part).map(claim);
  }

  dispose(): void {
    this.edited.dispose();
  }

  of(section: Section): Section {
    let known = this.thinned.get(section);
    if (known?.id !== section.id) {
      this.thinned.set(section, (known = { id: section.id, copy: thinSection(section, this.unit) }));
    }
    return known.copy;
  }

  /** Divides and joins squares to suit the new shape, and empties and lists the leaves that must be filled again. */
  private findStale(square: Square, diff: PieceDiff, leaves: Square[]): void {
    const { box } = square;
    const part = partToFill(box, this.bounds, this.caveMargin !== null);
    if (part.equals(square.part) && (part.isEmpty || !this.edited.touches(this.around(box)))) return;
    square.part = part;
    const half = (box.maxX - box.minX) / 2;
    const canDivide = !part.isEmpty && half >= MIN_LEAF_SIZE * Math.max(1, this.unit);
    if (canDivide && countSamples(this.surface.boundary, box, 1, 0) > MAX_LEAF_SAMPLES) {
      diff.release(square.pieces.splice(0));
      for (let i = square.children.length; i < 4; i++) {
        square.children.push(new Square(box.minX + (i & 1) * half, box.minY + (i >> 1) * half, half));
      }
      for (const child of square.children) this.findStale(child, diff, leaves);
      return;
    }
    diff.release(square.collect([]));
    square.pieces = [];
    square.children = [];
    if (!part.isEmpty) leaves.push(square);
  }

  private ringsIn(part: Box): Ring[] {
    const rings = solidRings(this.surface, this.caveMargin !== null, this.around(part), this);
    return attempt(this.surface, () => thinInteriorIn(rings, part, this.unit)) ?? [];
  }

  private around(box: Box): Box {
    return new Box().copy(box).grow(REACH * this.unit, REACH * this.unit);
  }
}

/** `count` plus the samples in `box` below a node of the chain's tree. It stops once there are too many for a leaf. */
function countSamples(chain: Chain, box: Box, node: number, count: number): number {
  const { tree, firstLeaf } = chain;
  const at = node * NODE;
  if (count > MAX_LEAF_SAMPLES || tree[at + MIN_X] > box.maxX || tree[at + MAX_X] < box.minX) return count;
  if (tree[at + MIN_Y] > box.maxY || tree[at + MAX_Y] < box.minY) return count;
  if (node < firstLeaf) return countSamples(chain, box, 2 * node + 1, countSamples(chain, box, 2 * node, count));
  const section = chain.sections.items[node - firstLeaf];
  let total = count;
  for (let i = 0, end = (section.count - 1) * STRIDE; i < end && total <= MAX_LEAF_SAMPLES; i += STRIDE) {
    const x = section.samples[i + X];
    const y = section.samples[i + Y];
    if (x >= box.minX && x < box.maxX && y >= box.minY && y < box.maxY) total++;
  }
  return total;
}
