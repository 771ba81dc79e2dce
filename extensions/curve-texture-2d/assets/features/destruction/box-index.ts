import type { Box } from '../../base/geometry/box';
import { keyOf } from './grid';

/** Pixels. The size of the smallest buckets. */
const FINEST = 512;

/** A grid whose buckets are at least as wide and as high as the boxes in it. A box is in the bucket of its corner. */
interface Level<T> {
  readonly width: number;
  readonly height: number;
  readonly buckets: Map<number, Map<T, Box>>;
}

/** Finds things by their boxes, in a time that depends on neither their number nor their sizes. */
export class BoxIndex<T> {
  private readonly levels: Level<T>[] = [];

  add(item: T, box: Box): void {
    const [{ buckets }, key] = this.placeOf(box);
    buckets.set(key, (buckets.get(key) ?? new Map<T, Box>()).set(item, box));
  }

  remove(item: T, box: Box): void {
    const [{ buckets }, key] = this.placeOf(box);
    buckets.get(key)?.delete(item);
    if (buckets.get(key)?.size === 0) buckets.delete(key);
  }

  /** Visits those that touch a small box. */
  find(box: Box, visit: (item: T) => void): void {
    for (const { width, height, buckets } of this.levels) {
      for (let column = Math.floor(box.minX / width) - 1; column * width <= box.maxX; column++) {
        for (let row = Math.floor(box.minY / height) - 1; row * height <= box.maxY; row++) {
          buckets.get(keyOf(column, row))?.forEach((bounds, item) => bounds.touches(box) && visit(item));
        }
      }
    }
  }

  private placeOf({ minX, minY, maxX, maxY }: Box): [Level<T>, number] {
    let [width, height] = [FINEST, FINEST];
    while (width < maxX - minX) width *= 4;
    while (height < maxY - minY) height *= 4;
    let level = this.levels.find((other) => other.width === width && other.height === height);
    if (!level) this.levels.push((level = { width, height, buckets: new Map() }));
    return [level, keyOf(Math.floor(minX / width), Math.floor(minY / height))];
  }
}
