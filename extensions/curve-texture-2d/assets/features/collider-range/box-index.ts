import type { Box } from '../../base/geometry/box';

/** Pixels. */
const STRIP = 1024;
/** A box over more strips than this is listed once, and tested by every search. */
const MAX_STRIPS = 8;

/** Finds things by their boxes. They are sorted into upright strips, as long levels run sideways. */
export class BoxIndex<T> {
  private readonly boxes = new Map<T, Box>();
  private readonly strips = new Map<number, Set<T>>();

  add(item: T, box: Box): void {
    this.boxes.set(item, box);
    for (const key of stripsOf(box, MAX_STRIPS) ?? [Infinity]) {
      this.strips.set(key, (this.strips.get(key) ?? new Set<T>()).add(item));
    }
  }

  remove(item: T): void {
    const box = this.boxes.get(item);
    if (!box) return;
    this.boxes.delete(item);
    for (const key of stripsOf(box, MAX_STRIPS) ?? [Infinity]) {
      const strip = this.strips.get(key);
      if (strip?.delete(item) && strip.size === 0) this.strips.delete(key);
    }
  }

  /** May visit an item more than once. */
  find(area: Box, visit: (item: T, box: Box) => void): void {
    this.search(area, (item, box) => (visit(item, box), false));
  }

  touches(area: Box): boolean {
    return this.search(area, () => true);
  }

  private search(area: Box, isLast: (item: T, box: Box) => boolean): boolean {
    const keys = stripsOf(area, this.strips.size)?.concat(Infinity) ?? Array.from(this.strips.keys());
    for (const key of keys) {
      const items = this.strips.get(key)?.values();
      for (let next = items?.next(); next && !next.done; next = items?.next()) {
        const box = this.boxes.get(next.value) as Box;
        if (box.touches(area) && isLast(next.value, box)) return true;
      }
    }
    return false;
  }
}

/** Null if there are more than `most`. */
function stripsOf({ minX, maxX }: Box, most: number): number[] | null {
  const first = Math.floor(minX / STRIP);
  const count = Math.floor(maxX / STRIP) - first + 1;
  if (!(count <= most)) return null;
  const keys: number[] = [];
  for (let i = 0; i < count; i++) keys.push(first + i);
  return keys;
}
