import { ChainSearch } from '../../base/curve/chain';
import { MATERIAL, NO_MATERIAL, X, Y } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { TIP_LENGTH } from '../../base/geometry/tolerances';
import { tidyPiece } from '../../base/solid/convex';
import { PieceDiff } from '../../base/solid/piece';
import type { Piece, PieceChanges } from '../../base/solid/piece';
import type { PieceCut, SolidOptions } from '../../base/solid/terrain-solid';
import { boundsOf } from './areas';
import { BoxIndex } from './box-index';
import { PIECE_REACH, piecesOfCell } from './cell-pieces';
import { boxOf, keysIn, keysOf } from './grid';
import { remainsOf } from './piece-remains';
import { Shape } from './shape';
import { UncutGround } from './uncut-ground';

/** What the colliders need of a terrain's cuts. */
export interface CutGround {
  /** Brings the shape up to date, and gives it. */
  readonly shape: Shape;
  /** The cells of ground that has no curve, and so no uncut pieces. */
  readonly bodyCells: ReadonlyMap<number, unknown> | null;
}

/** On a node that is scaled down further, rims and tips get no longer, so that they stay within the next cell. */
const MAX_SIZE = 4;
/** World pixels. An uncut piece's tip ends this far before the nearest cut. */
const CLEARANCE = 2;
/** Pixels. A face this near the curve has the curve's painted material. */
const MATERIAL_REACH = 2;

const search = new ChainSearch();

/** A terrain's colliders with its cuts. Near a cut they are made by cell, and elsewhere they are the uncut ones. */
export class CutPieces implements PieceCut {
  private readonly byCell = new Map<number, Piece[]>();
  /** What is left of each uncut piece. */
  private readonly remains = new Map<Piece, Piece[]>();
  private readonly index = new BoxIndex<Piece>();
  private readonly diff = new PieceDiff();
  /** Cells whose pieces must be made again, and cells that may have come near a cut or be clear of all. */
  private readonly staleCells = new Set<number>();
  private readonly unsureCells = new Set<number>();
  private options: Readonly<SolidOptions> | null = null;
  private shape: Shape | null = null;
  private size = 1;

  private readonly shapeChanged = (box: Box): void => {
    const reach = PIECE_REACH * this.size;
    for (const key of keysIn(this.byCell, new Box().copy(box).grow(reach, reach))) this.staleCells.add(key);
  };
  private readonly cutChanged = (_key: number, where: Box): void => {
    for (const key of keysOf(this.withTips(where))) this.unsureCells.add(key);
  };

  constructor(
    private readonly ground: CutGround,
    private readonly surface: Surface,
  ) {}

  get pieces(): Piece[] {
    const pieces: Piece[] = [];
    const collect = (list: Piece[]): void => list.forEach((piece) => pieces.push(piece));
    this.remains.forEach(collect);
    this.byCell.forEach(collect);
    return pieces;
  }

  update(changes: PieceChanges | null, options: Readonly<SolidOptions>): PieceChanges | null {
    const { shape } = this.ground;
    const isNew = options !== this.options && JSON.stringify(options) !== JSON.stringify(this.options);
    this.options = options;
    if (isNew) this.restart(shape, options);
    this.shape?.update();
    const isStale = isNew || changes !== null || this.staleCells.size + this.unsureCells.size > 0;
    return isStale ? this.rebuild(this.shape as Shape, changes, isNew) : null;
  }

  dispose(): void {
    const { shape } = this;
    if (!shape) return;
    removeFrom(shape.listeners, this.shapeChanged);
    removeFrom(shape.cuts.listeners, this.cutChanged);
    if (!shape.hasAdded) shape.dispose();
    this.shape = null;
  }

  private restart(own: Shape, options: Readonly<SolidOptions>): void {
    const { cuts, onProblem } = own;
    this.dispose();
    const follower = options.isFollower && new UncutGround(this.surface, { ...options, scale: 1 });
    this.shape = follower ? new Shape(follower, cuts, false, onProblem) : own;
    this.size = Math.min(MAX_SIZE, 1 / options.scale);
    this.shape.listeners.push(this.shapeChanged);
    cuts.listeners.push(this.cutChanged);
    this.byCell.forEach((_, key) => this.unsureCells.add(key) && this.staleCells.add(key));
    cuts.cells.forEach((_, key) => this.cutChanged(key, boxOf(key)));
    this.ground.bodyCells?.forEach((_, key) => this.cutChanged(key, boxOf(key)));
  }

  private rebuild(shape: Shape, changes: PieceChanges | null, isAllStale: boolean): PieceChanges {
    const { byCell, remains, index, diff, staleCells } = this;
    const unit = 1 / (this.options as SolidOptions).scale;
    for (const piece of changes?.removed ?? []) {
      diff.release(remains.get(piece) ?? []);
      remains.delete(piece);
      index.remove(piece, boundsOf([piece.points]));
    }
    const stalePieces = new Set<Piece>(isAllStale ? Array.from(remains.keys()) : []);
    for (const piece of changes?.added ?? []) {
      index.add(piece, boundsOf([piece.points]));
      stalePieces.add(piece);
    }
    this.unsureCells.forEach((key) => {
      if (this.isNearCut(shape, key) === byCell.has(key)) return;
      diff.release(byCell.get(key) ?? []);
      if (!byCell.delete(key)) byCell.set(key, []);
      staleCells.add(key);
      index.find(boxOf(key), (piece) => stalePieces.add(piece));
    });
    this.unsureCells.clear();

    // All that may come out the same is released before any is claimed.
    stalePieces.forEach((piece) => diff.release(remains.get(piece) ?? []));
    staleCells.forEach((key) => diff.release(byCell.get(key) ?? []));
    stalePieces.forEach((piece) => {
      const keys = keysIn(byCell, boundsOf([piece.points]));
      const rings =
        keys.length > 0
          ? remainsOf(piece.points.slice(), keys, this.size).filter((ring) => tidyPiece(ring, unit))
          : [piece.points];
      remains.set(
        piece,
        rings.map((ring) => diff.claim(ring, piece.material)),
      );
    });
    staleCells.forEach((key) => {
      if (!byCell.has(key)) return;
      const pieces = piecesOfCell(shape, key, unit, this.size);
      byCell.set(
        key,
        pieces.map(({ ring, face }) => diff.claim(ring, this.materialOf(face))),
      );
    });
    staleCells.clear();
    return diff.finish();
  }

  private withTips(box: Box): Box {
    const reach = (TIP_LENGTH + CLEARANCE) * this.size;
    return new Box().copy(box).grow(reach, reach);
  }

  private isNearCut({ cuts }: Shape, key: number): boolean {
    const { bodyCells } = this.ground;
    const box = this.withTips(boxOf(key));
    if (bodyCells && keysIn(bodyCells, box).length > 0) return true;
    return keysOf(box).some((other) => {
      const cell = cuts.cells.get(other);
      return !!cell && cell.removed.concat(cell.added).some((ring) => boundsOf([ring]).touches(box));
    });
  }

  private materialOf([x0, y0, x1, y1]: readonly number[]): number {
    const { offsetX, offsetY } = this.options as SolidOptions;
    const [x, y] = [(x0 + x1) / 2 - offsetX, (y0 + y1) / 2 - offsetY];
    if (x0 === undefined || !search.nearest(this.surface.chain, x, y)) return NO_MATERIAL;
    const isOnCurve = lengthOf(search.interpolate(X) - x, search.interpolate(Y) - y) <= MATERIAL_REACH;
    return isOnCurve ? search.read(MATERIAL) : NO_MATERIAL;
  }
}
