type NumberArray = Float64Array | Float32Array | Uint32Array | Uint16Array;

/** `array` if it holds `length` numbers, else a copy at least twice its size. */
export function reserve<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (size: number) => T)(Math.max(length, array.length * 2));
  grown.set(array);
  return grown;
}

/** A list that keeps its storage when emptied. Setting an array's length to 0 frees it, which makes garbage. */
export class List<T> {
  readonly items: T[] = [];
  count = 0;

  push(item: T): void {
    this.items[this.count++] = item;
  }

  pop(): T | undefined {
    return this.count > 0 ? this.items[--this.count] : undefined;
  }

  clear(): void {
    this.count = 0;
  }

  toArray(): T[] {
    return this.items.slice(0, this.count);
  }
}

export function removeFrom<T>(array: T[], item: T): void {
  const index = array.indexOf(item);
  if (index >= 0) array.splice(index, 1);
}

/** In place, because scripts and the inspector hold on to arrays. It costs only what comes after `start`. */
export function resize<T>(list: T[], start: number, removed: number, inserted: number, create: () => T): void {
  const tail = list.splice(start + removed);
  list.length = start;
  for (let i = 0; i < inserted; i++) list.push(create());
  tail.forEach((item) => list.push(item));
}
