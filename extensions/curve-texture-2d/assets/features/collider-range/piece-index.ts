import { Box } from '../../base/geometry/box';
import type { Piece } from '../../base/solid/piece';

/** Pixels. */
const STRIP = 1024;
/** A piece over more strips than this is listed once, and tested by every search. */
const MAX_STRIPS = 8;

/** Finds pieces by their boxes. They are sorted into upright strips, as long levels run sideways. */
export class PieceIndex {
  private readonly boxes = new Map<Piece, Box>();
  private readonly strips = new Map<number, Set<Piece>>();

  add(piece: Piece): Box {
    const box = new Box();
    for (let i = 0; i < piece.points.length; i += 2) box.addPoint(piece.points[i], piece.points[i + 1]);
    this.boxes.set(piece, box);
    for (const key of stripsOf(box)) this.strips.set(key, (this.strips.get(key) ?? new Set<Piece>()).add(piece));
    return box;
  }

  remove(piece: Piece): void {
    const box = this.boxes.get(piece);
    this.boxes.delete(piece);
    for (const key of box ? stripsOf(box) : []) {
      const strip = this.strips.get(key) as Set<Piece>;
      strip.delete(piece);
      if (strip.size === 0) this.strips.delete(key);
    }
  }

  /** May visit a piece more than once. */
  find(area: Box, visit: (piece: Piece, box: Box) => void): void {
    const test = (piece: Piece): void => {
      const box = this.boxes.get(piece) as Box;
      if (box.touches(area)) visit(piece, box);
    };
    const last = Math.floor(area.maxX / STRIP);
    const first = Math.floor(area.minX / STRIP);
    if (last - first > this.strips.size) return this.strips.forEach((strip) => strip.forEach(test));
    for (let key = first; key <= last; key++) this.strips.get(key)?.forEach(test);
    this.strips.get(Infinity)?.forEach(test);
  }
}

function stripsOf({ minX, maxX }: Box): number[] {
  const keys: number[] = [];
  if (maxX - minX > MAX_STRIPS * STRIP) return [Infinity];
  for (let key = Math.floor(minX / STRIP); key * STRIP <= maxX; key++) keys.push(key);
  return keys;
}
