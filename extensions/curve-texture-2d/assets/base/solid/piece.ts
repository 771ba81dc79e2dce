import type { Box } from '../geometry/box';
import type { Ring } from '../geometry/polygons';

/** One collider: strictly convex, counter-clockwise, at most 8 vertices, safe for Box2D. Pieces overlap. */
export interface Piece {
  /** x, y pairs in the terrain's space. */
  readonly points: Ring;
  /** The strongest painted material on it, or -1. */
  readonly material: number;
  /** Takes the place of the terrain's friction, but not of a material's. */
  readonly friction?: number;
}

export function frictionOf(piece: Piece, terrain: { friction: number; materialFrictions: readonly number[] }): number {
  return (piece.material < 0 ? null : terrain.materialFrictions[piece.material]) ?? piece.friction ?? terrain.friction;
}

/** What one update did. A piece that came out the same is in neither list, and stays the same object. */
export interface PieceChanges {
  added: Piece[];
  removed: Piece[];
}

/** The part of a matrix that acts in the plane, under the engine's names. */
export type Pose = Readonly<Record<'m00' | 'm01' | 'm04' | 'm05' | 'm12' | 'm13', number>>;

/** Grows a box by a piece's points, as a pose places them. */
export function addRing(box: Box, ring: Ring, m: Pose): Box {
  for (let i = 0; i < ring.length; i += 2) {
    box.addPoint(m.m00 * ring[i] + m.m04 * ring[i + 1] + m.m12, m.m01 * ring[i] + m.m05 * ring[i + 1] + m.m13);
  }
  return box;
}

/** Finds the rebuilt pieces that have not changed. Comparing them costs far less than making new fixtures. */
export class PieceDiff {
  private readonly released = new Map<number, Piece[]>();
  private readonly added: Piece[] = [];

  release(pieces: readonly Piece[]): void {
    pieces.forEach((piece) => {
      const key = hash(piece.points);
      const bucket = this.released.get(key);
      if (bucket) bucket.push(piece);
      else this.released.set(key, [piece]);
    });
  }

  /** The released piece with these points, or a new one. */
  claim(points: Ring, material: number): Piece {
    const bucket = this.released.get(hash(points));
    const index = bucket ? bucket.findIndex((old) => old.material === material && same(old.points, points)) : -1;
    if (bucket && index >= 0) return bucket.splice(index, 1)[0];
    const piece = { points, material };
    this.added.push(piece);
    return piece;
  }

  /** Those that are released and not claimed. */
  get unclaimed(): Piece[] {
    const pieces: Piece[] = [];
    this.released.forEach((bucket) => bucket.forEach((piece) => pieces.push(piece)));
    return pieces;
  }

  finish(): PieceChanges {
    const removed = this.unclaimed;
    this.released.clear();
    return { added: this.added.splice(0), removed };
  }
}

function hash(points: Ring): number {
  let sum = 0;
  for (let i = 0; i < points.length; i++) sum += points[i] * (i + 1);
  return (sum * 16) & 0x3fffffff;
}

function same(a: Ring, b: Ring): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}
