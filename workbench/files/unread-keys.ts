/**
 * The keys of parsed JSON that `read` never looks at, each with the path where it first stands. Watching the reader
 * finds a misspelt key at any depth, with no second list of the right ones to keep.
 */
export function unreadKeys(json: unknown, read: (json: unknown) => void): string[] {
  const seen = new Map<object, Set<string | symbol>>();
  const watched = (value: unknown): unknown => {
    if (typeof value !== 'object' || !value) return value;
    const keys = seen.get(value) ?? new Set();
    seen.set(value, keys);
    return new Proxy(value, { get: (target, key) => (keys.add(key), watched(Reflect.get(target, key))) });
  };
  read(watched(json));

  const found = new Map<string, string>();
  const search = (value: unknown, path: string): void => {
    const keys = seen.get(value as object);
    if (!keys) return;
    if (Array.isArray(value)) return value.forEach((item, i) => search(item, `${path}[${i}]`));
    for (const [key, member] of Object.entries(value as object)) {
      const inner = path ? `${path}.${key}` : key;
      if (keys.has(key)) search(member, inner);
      else if (!found.has(key)) found.set(key, inner);
    }
  };
  search(json, '');
  return [...found.values()];
}
