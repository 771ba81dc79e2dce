import type { Piece, PieceChanges } from '../../base/solid/piece';
import type { PieceCut, SolidOptions } from '../../base/solid/terrain-solid';
import { MAX_STRETCHES } from './art-spans';
import { partBetween } from './piece-splitter';
import type { Stretch, ZoneMap } from './zone-map';

/** A terrain's `divider`. It stays the same while its zones change, so that the pieces need not be made again. */
export interface ZoneDivider {
  divide(whole: Piece[]): PieceCut;
  currentMap(): ZoneMap;
}

/**
 * A terrain's colliders, split where the friction changes. It works on finished pieces and leaves the surface alone,
 * so it applies to craters and added ground too, and a follower's zones do not touch the terrain that it follows.
 */
export class ZonedPieces implements PieceCut {
  private readonly parts = new Map<Piece, Piece[]>();
  private map: ZoneMap | null = null;
  private scale = 1;

  constructor(whole: Piece[]) {
    for (const piece of whole) this.parts.set(piece, [piece]);
  }

  get pieces(): Piece[] {
    const pieces: Piece[] = [];
    this.parts.forEach((parts) => parts.forEach((part) => pieces.push(part)));
    return pieces;
  }

  update(changes: PieceChanges | null, options: Readonly<SolidOptions>): PieceChanges | null {
    const map = (options.divider as ZoneDivider | null)?.currentMap() ?? null;
    const isAllStale = map !== this.map || options.scale !== this.scale;
    if (!changes && !isAllStale) return null;
    this.map = map;
    this.scale = options.scale;
    return this.rebuild(changes, isAllStale);
  }

  dispose(): void {
    // It listens to nothing.
  }

  private rebuild(changes: PieceChanges | null, isAllStale: boolean): PieceChanges {
    const { parts } = this;
    const added: Piece[] = [];
    const removed: Piece[] = [];
    for (const piece of changes?.removed ?? []) {
      for (const part of parts.get(piece) ?? []) removed.push(part);
      parts.delete(piece);
    }
    for (const piece of (isAllStale ? Array.from(parts.keys()) : []).concat(changes?.added ?? [])) {
      const old = parts.get(piece) ?? [];
      const fresh = this.split(piece);
      if (old.length === fresh.length && old.every((part, i) => isSame(part, fresh[i]))) continue;
      for (const part of old) removed.push(part);
      for (const part of fresh) added.push(part);
      parts.set(piece, fresh);
    }
    return { added, removed };
  }

  private split(piece: Piece): Piece[] {
    const runs = this.map ? runsUnder(this.map, piece.points) : [];
    const withPoints = (points: number[], friction: number | undefined): Piece =>
      points === piece.points && friction === undefined ? piece : { points, material: piece.material, friction };
    const parts: Piece[] = [];
    for (const { from, to, friction } of runs.length > 1 ? runs : []) {
      for (const points of partBetween(piece.points, from, to, 1 / this.scale))
        parts.push(withPoints(points, friction));
    }
    return parts.length > 0 ? parts : [withPoints(piece.points, runs[0]?.friction)];
  }
}

interface FrictionRun {
  from: number;
  to: number;
  friction: number | undefined;
}

/** The ranges of equal friction that a ring reaches into. The first and the last are open. */
function runsUnder(map: ZoneMap, ring: readonly number[]): FrictionRun[] {
  let [minX, maxX] = [Infinity, -Infinity];
  for (let at = 0; at < ring.length; at += 2) {
    minX = Math.min(minX, ring[at]);
    maxX = Math.max(maxX, ring[at]);
  }
  const runs: FrictionRun[] = [];
  let stretch: Stretch | null = map.stretchAt(minX);
  for (let count = 0; stretch && count < MAX_STRETCHES; count++) {
    const friction = map.zones[stretch.zone]?.friction ?? undefined;
    const last: FrictionRun | undefined = runs[runs.length - 1];
    if (!last || last.friction !== friction) {
      if (last) last.to = stretch.from;
      runs.push({ from: last ? stretch.from : -Infinity, to: Infinity, friction });
    }
    stretch = stretch.to < maxX ? map.after(stretch) : null;
  }
  return runs;
}

function isSame(a: Piece, b: Piece): boolean {
  return (
    a.friction === b.friction && a.points.length === b.points.length && a.points.every((x, i) => x === b.points[i])
  );
}
