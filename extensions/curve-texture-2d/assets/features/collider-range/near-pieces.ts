import { groundShapers } from '../../base/band/band-shaper';
import { chainFor, reachX, reachY } from '../../base/band/band-spec';
import type { Section } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { TIP_LENGTH } from '../../base/geometry/tolerances';
import type { Piece, PieceChanges } from '../../base/solid/piece';
import type { SolidOptions, TerrainSolid } from '../../base/solid/terrain-solid';
import { BoxIndex } from './box-index';

/** The part of a terrain that one body needs, in the terrain's space. */
export interface Patch {
  /** The pieces that touch it get colliders. */
  readonly near: Box;
  /** The pieces that touch it are worked out. It holds `near`. */
  readonly known: Box;
}

const reach = new Box();
const found = new List<Section>();

/** The pieces of a solid that lie in some patch. The solid works out no others, where it can do without them. */
export class NearPieces {
  /** What the last `update` changed in the ground itself. */
  edit: PieceChanges | null = null;
  private readonly patches = new Map<object, Patch>();
  /** Those that have come or gone since the last `update`. */
  private readonly changed: Patch[] = [];
  private readonly nears = new BoxIndex<Patch>();
  private readonly knowns = new BoxIndex<Patch>();
  private readonly index = new BoxIndex<Piece>();
  private readonly chosen: Set<Piece>;
  /** Pixels by which a piece can lie outside its band. */
  private overhang = 0;

  /** Every piece that the solid has by now counts as chosen, until the first `update`. */
  constructor(private readonly solid: TerrainSolid) {
    this.chosen = new Set(solid.pieces);
    const box = new Box();
    this.chosen.forEach((piece) => box.addBox(this.list(piece)));
    if (!box.isEmpty) this.changed.push({ near: box, known: box });
  }

  get pieces(): Piece[] {
    return Array.from(this.chosen);
  }

  get isStale(): boolean {
    return this.changed.length > 0;
  }

  patchOf(key: object): Patch | undefined {
    return this.patches.get(key);
  }

  setPatch(key: object, patch: Patch): void {
    this.removePatch(key);
    this.patches.set(key, patch);
    this.nears.add(patch, patch.near);
    this.knowns.add(patch, patch.known);
    this.changed.push(patch);
  }

  removePatch(key: object): void {
    const old = this.patches.get(key);
    if (!old) return;
    this.patches.delete(key);
    this.nears.remove(old);
    this.knowns.remove(old);
    this.changed.push(old);
  }

  /** Removes the patches of all other keys. */
  keepPatches(keys: List<object>): void {
    if (this.patches.size === keys.count) return;
    const kept = new Set(keys.toArray());
    for (const key of Array.from(this.patches.keys())) if (!kept.has(key)) this.removePatch(key);
  }

  wants(section: Section): boolean {
    return this.knowns.touches(this.grow(reach.copy(section.bounds), section.maxWidth));
  }

  /** Updates the solid, and gives the changes to `pieces`. */
  update(): PieceChanges | null {
    const { solid, changed } = this;
    // Cuts are made in the outline of all the pieces.
    const filter = solid.surface.cutter ? undefined : this;
    if (solid.filter !== filter) solid.boundaryChanged();
    solid.filter = filter;
    if (solid.isStale) this.overhang = overhangOf(solid.options);
    this.edit = solid.update();
    return this.edit || changed.length > 0 ? this.chooseAgain() : null;
  }

  /** Apart from `update`, where its closures would make garbage in every frame. */
  private chooseAgain(): PieceChanges {
    const { solid, changed, nears } = this;
    const added = new Set<Piece>();
    const removed = new Set<Piece>();
    const choose = (piece: Piece, isChosen: boolean): void => {
      if (isChosen === this.chosen.has(piece)) return;
      if (isChosen) this.chosen.add(piece);
      else this.chosen.delete(piece);
      if (!(isChosen ? removed : added).delete(piece)) (isChosen ? added : removed).add(piece);
    };
    const take = (changes: PieceChanges | null): void => {
      for (const piece of changes?.removed ?? []) {
        this.index.remove(piece);
        choose(piece, false);
      }
      for (const piece of changes?.added ?? []) choose(piece, nears.touches(this.list(piece)));
    };
    take(this.edit);
    if (solid.filter) for (const { known } of changed) this.revisit(known);
    take(solid.update());
    const reached = new Map<Piece, Box>();
    for (const { near } of changed.splice(0)) this.index.find(near, (piece, box) => reached.set(piece, box));
    reached.forEach((box, piece) => choose(piece, nears.touches(box)));
    return { added: Array.from(added), removed: Array.from(removed) };
  }

  /** Adds a piece to the index, and gives its box. */
  private list(piece: Piece): Box {
    const box = new Box();
    for (let i = 0; i < piece.points.length; i += 2) box.addPoint(piece.points[i], piece.points[i + 1]);
    this.index.add(piece, box);
    return box;
  }

  /** Has the solid build or drop the sections in reach of a box, where that is due. */
  private revisit(box: Box): void {
    const { solid } = this;
    const chain = chainFor(solid.surface, solid.spec);
    chain.find(this.grow(reach.copy(box), chain.maxWidth), found);
    for (const section of found.toArray()) {
      if (this.wants(section) !== solid.bySection.has(section)) solid.sectionChanged(section);
    }
  }

  private grow(box: Box, maxWidth: number): Box {
    const { spec, surface } = this.solid;
    const width = Math.max(1, maxWidth);
    // The band of a loop-the-loop lies beside the curve, even on ground that hangs.
    const extra = this.overhang + (groundShapers.get(surface.chain)?.reach ?? 0);
    return box.grow(reachX(spec) * width + extra, reachY(spec) * width + extra);
  }
}

function overhangOf({ offsetX, offsetY, capLength, thickness, scale }: Readonly<SolidOptions>): number {
  // A round cap has a length of 0, and reaches as far as the band is deep.
  const cap = capLength === null ? 0 : capLength + thickness;
  return Math.max(Math.abs(offsetX), Math.abs(offsetY)) + cap + TIP_LENGTH / scale;
}
