// A file's nodes and components as the engine would load them, with each prefab instance filled in and overridden.
import { idOf, isObject, uuidOf, type Fields, type SavedFile } from './saved-file';

/** In one project. Prefabs that nest several instances of each other multiply. */
const MAX_COPIES = 2_000_000;
/** Early 3.x releases recorded overrides under a node's public names. */
const SAVED_NAMES: Fields = { position: '_lpos', scale: '_lscale', rotation: '_lrot' };

/** An entry of a file, or an instance's copy of a prefab's node or component. References in `fields` are resolved. */
export class Item {
  fields: Fields = {};
  /** For a copy: what it is a copy of, the cc.PrefabInstance that holds it, and its name in that one's overrides. */
  inner?: Item;
  instance?: Item;
  localID: string[] = [];

  /** A copy has no `id`, unless it is an instance's root. */
  constructor(
    readonly type: string,
    readonly id?: number,
  ) {}

  /** The entry that all copies come from. */
  get origin(): Item {
    return this.inner?.origin ?? this;
  }

  get name(): string {
    return String(this.fields._name ?? '');
  }

  /** A component's node. */
  get node(): Item {
    return this.fields.node as Item;
  }

  get children(): Item[] {
    return this.list('_children');
  }

  get components(): Item[] {
    return this.list('_components');
  }

  /** For an instance's root: its cc.PrefabInstance. */
  get rootOf(): Item | undefined {
    return this.item('_prefab')?.item('instance');
  }

  item(key: string): Item | undefined {
    const value = this.fields[key];
    return value instanceof Item ? value : undefined;
  }

  list(key: string): Item[] {
    const value = this.fields[key];
    return Array.isArray(value) ? value.filter((each) => each instanceof Item) : [];
  }
}

/** An entry that sets one field of `target`, or a part of it. */
export interface Override {
  id: number;
  target: Item;
  key: string;
}

export interface SceneTree {
  file: SavedFile;
  root?: Item;
  /** The file's entries that get loaded, and the copies. */
  items: Item[];
  overrides: Override[];
  /** What is referred to across an instance's border, or holds something that an instance adds. */
  linked: Item[];
}

function mapValue(value: unknown, replace: (value: Fields | Item) => unknown): unknown {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map((each) => mapValue(each, replace));
  return replace(value) ?? mapFields(value, replace);
}

function mapFields(fields: Fields, replace: (value: Fields | Item) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, mapValue(value, replace)]));
}

/** Each node and component from `root` down, with the file ids that lead to it. */
function localIDs(root: Item): Map<Item, string[]> {
  const ids = new Map([[root, [String(root.item('_prefab')?.fields.fileId)]]]);
  for (const [node, id] of ids) {
    const prefix = id.slice(0, -1);
    for (const each of node.components) ids.set(each, [...prefix, String(each.item('__prefab')?.fields.fileId)]);
    for (const child of node.children) {
      const nested = child.rootOf ? [String(child.rootOf.fields.fileId)] : [];
      if (!ids.has(child)) ids.set(child, [...prefix, ...nested, String(child.item('_prefab')?.fields.fileId)]);
    }
  }
  return ids;
}

function applyOverride(tree: SceneTree, entry: Item, target: Item | undefined, value: unknown): void {
  const { propertyPath } = entry.fields;
  if (!target || !Array.isArray(propertyPath)) return;
  const [first, ...rest] = propertyPath.map(String);
  const key = String(`_${first}` in target.fields ? `_${first}` : (SAVED_NAMES[first] ?? first));
  tree.overrides.push({ id: entry.id as number, target, key });
  const path = [key, ...rest];
  const last = path.pop() as string;
  const owner = path.reduce<unknown>(
    (at, step) => (isObject(at) && Object.keys(at).includes(step) ? at[step] : null),
    target.fields,
  );
  if (isObject(owner) && !(owner instanceof Item)) owner[last] = value;
}

export class SceneTrees {
  readonly all = new Map<SavedFile, SceneTree>();
  private readonly open = new Set<SavedFile>();
  private copies = 0;

  constructor(private readonly prefabOf: (uuid: string) => SavedFile | undefined) {}

  /** An instance of a prefab that is missing, unreadable or inside itself stays a bare root, with no `inner`. */
  treeOf(file: SavedFile): SceneTree {
    const known = this.all.get(file);
    if (known) return known;
    const own = file.entries.map(({ __type__ }, id) => new Item(String(__type__), id));
    const items = own.filter((_, id) => file.loaded.has(id));
    for (const item of items)
      item.fields = mapFields(file.entries[item.id as number], (value) => own[idOf(value) ?? -1]);
    const tree: SceneTree = { file, root: own[0].item('data'), items, overrides: [], linked: [] };

    this.open.add(file);
    const finders = new Map(items.filter(({ rootOf }) => rootOf).map((root) => [root, this.fillIn(tree, root)]));
    this.open.delete(file);
    for (const link of items.filter(({ type }) => type === 'cc.TargetOverrideInfo')) {
      const [source, target] = ['source', 'target'].map((end) => {
        const [item, info] = [link.item(end), link.item(`${end}Info`)];
        return item && info ? finders.get(item)?.(info) : item;
      });
      if (target) tree.linked.push(target);
      applyOverride(tree, link, source, target ?? null);
    }
    this.all.set(file, tree);
    return tree;
  }

  /** Returns a function that finds the copy that a cc.TargetInfo names. */
  private fillIn(tree: SceneTree, root: Item): (info?: Item) => Item | undefined {
    const instance = root.rootOf as Item;
    const prefab = this.prefabOf(uuidOf(root.item('_prefab')?.fields.asset) ?? '');
    const innerRoot = prefab && !this.open.has(prefab) && this.treeOf(prefab).root;
    if (!innerRoot) return () => undefined;

    const ids = localIDs(innerRoot);
    this.copies += ids.size;
    if (this.copies > MAX_COPIES) {
      throw new Error(`${tree.file.path}: the prefab instances add up to over ${MAX_COPIES} nodes and components.`);
    }
    const { _parent, _prefab } = root.fields;
    const copies = new Map([...ids.keys()].map((inner) => [inner, inner === innerRoot ? root : new Item(inner.type)]));
    const byID = new Map<string, Item>();
    for (const [inner, copy] of copies) {
      const fields = mapFields(inner.fields, (value) =>
        value instanceof Item ? (copies.get(value) ?? value) : undefined,
      );
      Object.assign(copy, { fields, inner, instance, localID: ids.get(inner) });
      byID.set(String(copy.localID), copy);
      if (copy !== root) tree.items.push(copy);
    }
    Object.assign(root.fields, { _parent, _prefab });

    const find = (info?: Item): Item | undefined => byID.get(String(info?.fields.localID));
    for (const [kind, key, list, backLink] of [
      ['mountedChildren', 'nodes', '_children', '_parent'],
      ['mountedComponents', 'components', '_components', 'node'],
    ]) {
      for (const mount of instance.list(kind)) {
        const node = find(mount.item('targetInfo'));
        if (!node || mount.list(key).length === 0) continue;
        tree.linked.push(node);
        node.fields[list] = node.list(list).concat(mount.list(key));
        for (const added of mount.list(key)) added.fields[backLink] = node;
      }
    }
    for (const removed of instance.list('removedComponents').map(find)) {
      const node = removed?.item('node');
      if (!removed || !node) continue;
      node.fields._components = node.components.filter((each) => each !== removed);
      removed.fields.node = null;
    }
    for (const entry of instance.list('propertyOverrides')) {
      applyOverride(tree, entry, find(entry.item('targetInfo')), entry.fields.value);
    }
    return find;
  }
}

/** The fields by which the tree itself holds its nodes and components. */
function isStructure(item: Item, key: string): boolean {
  const { type } = item;
  if (/^cc\.(PrefabInfo|PrefabInstance|Mounted\w+Info|TargetOverrideInfo)$/.test(type)) return true;
  if (key === '__editorExtras__') return true;
  if (type.startsWith('cc.')) return ['_parent', '_children', '_components', 'node'].includes(key);
  // A game's own classes may use those names for references of theirs.
  return key === 'node' && !!item.item('node')?.components.includes(item);
}

/** The origins of all that something else refers to, and that so cannot be removed. */
export function referredTo(trees: Iterable<SceneTree>): Set<Item> {
  const found = new Set<Item>();
  const note = (value: unknown): unknown => (value instanceof Item ? found.add(value.origin) : undefined);
  for (const { items, linked } of trees) {
    linked.forEach(note);
    for (const item of items.filter(({ id }) => id !== undefined)) {
      for (const key in item.fields) if (!isStructure(item, key)) mapValue(item.fields[key], note);
    }
  }
  return found;
}

/** As in "Canvas/Level/Ground". */
export function pathOf(node: Item | undefined): string {
  const line = new Set<Item>();
  for (let at = node; at && at.type !== 'cc.Scene' && !line.has(at); at = at.item('_parent')) line.add(at);
  return [...line]
    .map(({ name }) => name)
    .reverse()
    .join('/');
}
