// A .scene or .prefab file: a flat JSON array whose entries refer to each other by index.
export type Fields = Record<string, unknown>;
export type Entry = Fields & { __type__: string };

/** Takes the place of a removed entry, so that no other entry's index changes. Creator drops it when it next saves. */
const VACANT: Entry = { __type__: 'cc.Object' };

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
export const idOf = (value: unknown): number | undefined =>
  isObject(value) && typeof value.__id__ === 'number' ? value.__id__ : undefined;
export const uuidOf = (value: unknown): string | undefined =>
  isObject(value) && typeof value.__uuid__ === 'string' ? value.__uuid__ : undefined;
export const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Valid JSON for an array or an object, cut into pieces that join to the same text: `lead + body + trail`. */
function split(text: string): { head: string; items: { lead: string; body: string; trail: string }[]; tail: string } {
  const cuts: number[] = [];
  let depth = 0;
  let isInString = false;
  for (const { 0: token, index } of text.matchAll(/\\.|["[\]{},]/g)) {
    if (token === '"') isInString = !isInString;
    if (isInString) continue;
    if (token === '[' || token === '{') depth++;
    if (depth === 1 && token !== '"') cuts.push(index);
    if (token === ']' || token === '}') depth--;
  }
  const items = cuts.slice(1).map((end, i) => {
    const whole = text.slice(cuts[i] + 1, end);
    const body = whole.trim();
    const start = whole.length - whole.trimStart().length;
    return { lead: whole.slice(0, start), body, trail: whole.slice(start + body.length) };
  });
  return { head: text.slice(0, cuts[0] + 1), items, tail: text.slice(cuts[cuts.length - 1]) };
}

/** The indices of the entries that the engine would load. */
function reachable(entries: Entry[]): Set<number> {
  const found = new Set([0]);
  const visit = (value: unknown): void => {
    const id = idOf(value);
    if (id !== undefined) found.add(id);
    else if (isObject(value)) Object.values(value).forEach(visit);
  };
  for (const id of found) visit(entries[id]);
  return found;
}

export class SavedFile {
  /** As read. Never changed. */
  readonly entries: Entry[];
  readonly loaded: Set<number>;
  private readonly edited: Entry[];
  private readonly removed = new Set<number>();

  /** Throws if `text` is not a scene or a prefab. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    const entries: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    if (
      !Array.isArray(entries) ||
      !entries.every(isObject) ||
      !/^cc\.(SceneAsset|Prefab)$/.test(entries[0]?.__type__ as string)
    ) {
      throw new Error('it is not a list of entries that starts with a cc.SceneAsset or a cc.Prefab');
    }
    this.entries = entries as Entry[];
    this.edited = this.entries.slice();
    this.loaded = reachable(this.entries);
    const lost = [...this.loaded].find((id) => !entries[id]);
    if (lost !== undefined) throw new Error(`it refers to entry ${lost}, which it does not have`);
  }

  get(id: number): Entry {
    return this.edited[id];
  }

  replace(id: number, entry: Entry): void {
    this.edited[id] = entry;
  }

  assign(id: number, fields: Fields): void {
    this.edited[id] = { ...this.edited[id], ...fields };
  }

  /** Returns a reference to the new entry. */
  add(entry: Entry): { __id__: number } {
    return { __id__: this.edited.push(entry) - 1 };
  }

  /** Takes an entry out of every list. What only it referred to goes with it. */
  remove(id: number): void {
    this.removed.add(id);
  }

  /** The edited file. Each entry and each field that keeps its value keeps its text, and new text is laid out alike. */
  toText(): string {
    if (this.removed.size === 0 && this.edited.every((entry, id) => entry === this.entries[id])) return this.text;
    const entries = this.finalEntries();
    const { head, items, tail } = split(this.text);
    const { lead } = items[items.length - 1];
    const lineEnd = /\r?\n/.exec(lead)?.[0] ?? '';
    const indent = lineEnd && (/\n([ \t]+)/.exec(this.text)?.[1] ?? '');
    const print = (value: unknown, before: string): string =>
      JSON.stringify(value, null, indent).replace(/\n/g, lineEnd + before.slice(before.lastIndexOf('\n') + 1));

    const bodies = entries.map((entry, id) => {
      const old = this.entries[id];
      const item = items[id] ?? { lead };
      if (entry === old) return item.lead + item.body;
      if (entry.__type__ !== old?.__type__) return item.lead + print(entry, item.lead);
      const fields = split(item.body);
      const texts = fields.items.map(({ lead: before, body, trail }) => {
        const [start, name] = /^("(?:[^"\\]|\\.)*")\s*:\s*/.exec(body) as string[];
        const key = JSON.parse(name) as string;
        return before + (isSameJson(entry[key], old[key]) ? body : start + print(entry[key], before)) + trail;
      });
      const [{ lead: before }] = fields.items;
      const added = Object.keys(entry).filter((key) => !(key in old));
      texts.splice(1, 0, ...added.map((key) => `${before}${JSON.stringify(key)}: ${print(entry[key], before)}`));
      return item.lead + fields.head + texts.join(',') + fields.tail;
    });
    const trails = items.map(({ trail }) => trail);
    const lastTrail = trails.pop();
    return head + bodies.map((body, id) => body + (trails[id] ?? '')).join(',') + lastTrail + tail;
  }

  private finalEntries(): Entry[] {
    const isRemoved = (value: unknown): boolean => this.removed.has(idOf(value) ?? -1);
    const entries = this.edited.map((entry) =>
      Object.entries(entry).reduce(
        (kept, [key, list]) =>
          Array.isArray(list) && list.some(isRemoved)
            ? { ...kept, [key]: list.filter((item) => !isRemoved(item)) }
            : kept,
        entry,
      ),
    );
    const loaded = reachable(entries);
    return entries.map((entry, id) => (this.loaded.has(id) && !loaded.has(id) ? VACANT : entry));
  }
}
