import { describe, isInRange, MAX_COORDINATE } from '../../base/geometry/limits';

/**
 * A value of untrusted JSON, and the place where it stands. Each method gives the value as one type, or throws an
 * error that names its path. A `fallback` stands in for a value that is missing or null.
 */
export class JsonReader {
  /** @param key the name of the root, or the value's key or index in `parent`. */
  constructor(
    readonly value: unknown,
    private readonly key: string | number = '',
    private readonly parent: JsonReader | null = null,
  ) {}

  get isMissing(): boolean {
    return this.value === undefined || this.value === null;
  }

  /** As in `parts.layers[2].name`. */
  get path(): string {
    const before = this.parent?.path ?? '';
    if (typeof this.key === 'number') return `${before}[${this.key}]`;
    return before ? `${before}.${this.key}` : this.key;
  }

  /** Throws "<path> must be <expected>, but is <value>." */
  refuse(expected: string): never {
    throw new RangeError(`${this.path} must be ${expected}, but is ${describeJson(this.value)}.`);
  }

  /** A member of an object. Every member of a missing object is missing. */
  get(key: string): JsonReader {
    const { value } = this;
    const has = !this.isMissing && Object.prototype.hasOwnProperty.call(this.object().value, key);
    return new JsonReader(has ? (value as Record<string, unknown>)[key] : undefined, key, this);
  }

  keys(): string[] {
    return this.isMissing ? [] : Object.keys(this.object().value as Record<string, unknown>);
  }

  /** Itself, provided that it is an object. */
  object(): this {
    return typeof this.value === 'object' && this.value && !Array.isArray(this.value) ? this : this.refuse('an object');
  }

  /** Reads each item of a list. A missing list is empty. */
  list<T>(maxLength: number, read: (item: JsonReader, index: number) => T): T[] {
    const items = this.value ?? [];
    if (!Array.isArray(items)) return this.refuse('a list');
    if (items.length > maxLength) this.refuse(`a list of up to ${maxLength} items`);
    return Array.from(items, (item, i) => read(new JsonReader(item, i, this), i));
  }

  number(min: number, max: number, fallback?: number): number {
    const value = this.value ?? fallback;
    return isInRange(value, min, max) ? value : this.refuse(`a number from ${min} to ${max}`);
  }

  integer(min: number, max: number, fallback?: number): number {
    const value = this.value ?? fallback;
    const isValid = isInRange(value, min, max) && Number.isInteger(value);
    return isValid ? (value as number) : this.refuse(`a whole number from ${min} to ${max}`);
  }

  coordinate(fallback?: number): number {
    return this.number(-MAX_COORDINATE, MAX_COORDINATE, fallback);
  }

  boolean(fallback?: boolean): boolean {
    const value = this.value ?? fallback;
    return typeof value === 'boolean' ? value : this.refuse('true or false');
  }

  text(maxLength: number, fallback?: string): string {
    const value = this.value ?? fallback;
    const isValid = typeof value === 'string' && value.length <= maxLength;
    return isValid ? (value as string) : this.refuse(`text of up to ${maxLength} characters`);
  }

  /** The index of the value in `names`, in any case. This is how files spell an enum that counts from 0. */
  choice(names: readonly string[], fallback?: number): number {
    const word = typeof this.value === 'string' && this.value.trim().toLowerCase();
    const index = this.isMissing ? (fallback ?? -1) : names.findIndex((name) => name.toLowerCase() === word);
    return index >= 0 ? index : this.refuse(`one of "${names.join('", "')}"`);
  }

  /** `#rrggbb` or `#rrggbbaa`, always given back as the latter, in lower case. */
  color(fallback?: string): string {
    const value = this.value ?? fallback;
    const isValid = typeof value === 'string' && /^#[\da-f]{6}([\da-f]{2})?$/i.test(value);
    return isValid ? `${value}ff`.slice(0, 9).toLowerCase() : this.refuse('a colour such as "#80c040ff"');
  }
}

/** Describes a value without calling an object's `toString`, which the JSON may have replaced with data. */
function describeJson(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value ? 'an object' : describe(value);
}
