// Nodes and components as plain descriptions, and the editor's .scene and .prefab formats for them.
import { compressUuid, derivedUuid } from '../asset-ids';

export type Fields = Record<string, unknown>;

export const Layer = { DEFAULT: 1 << 30, UI_2D: 1 << 25, UI_3D: 1 << 23 };

const round = (value: number): number => Math.round(value * 1e6) / 1e6;
export const vec2 = (x: number, y: number): Fields => ({ __type__: 'cc.Vec2', x: round(x), y: round(y) });
export const vec3 = (x: number, y: number, z: number): Fields => ({ ...vec2(x, y), __type__: 'cc.Vec3', z });
export const size = (width: number, height: number): Fields => ({ __type__: 'cc.Size', width, height });

export function color(rgb: number, a = 255): Fields {
  return { __type__: 'cc.Color', r: rgb >> 16, g: (rgb >> 8) & 255, b: rgb & 255, a };
}

/** An object with an entry of its own in the file. As a field's value it is saved as a reference. */
export class Entry {
  constructor(
    readonly type: string,
    /** By serialized name. Those left out keep their defaults. */
    readonly fields: Fields = {},
  ) {}
}

export interface NodeOptions {
  x?: number;
  y?: number;
  z?: number;
  /** Degrees, anticlockwise. */
  angle?: number;
  scale?: number | [x: number, y: number];
  active?: boolean;
  /** The parent's, unless given. */
  layer?: number;
}

/** A component, a child, or a list of them. */
export type Part = Entry | SceneNode | readonly Part[];

export class SceneNode {
  readonly components: Entry[] = [];
  readonly children: SceneNode[] = [];

  constructor(
    readonly name: string,
    readonly options: NodeOptions,
  ) {}

  add(...parts: Part[]): this {
    for (const part of parts) {
      if (part instanceof Entry) this.components.push(part);
      else if (part instanceof SceneNode) this.children.push(part);
      else this.add(...part);
    }
    return this;
  }
}

export function node(name: string, options: NodeOptions = {}, ...parts: Part[]): SceneNode {
  return new SceneNode(name, options).add(...parts);
}

function placement({ x = 0, y = 0, z = 0, angle = 0, scale = 1 }: NodeOptions, layer: number): Fields {
  const [scaleX, scaleY] = typeof scale === 'number' ? [scale, scale] : scale;
  const half = (angle * Math.PI) / 360;
  return {
    _lpos: vec3(x, y, z),
    _lrot: { __type__: 'cc.Quat', x: 0, y: 0, z: round(Math.sin(half)), w: round(Math.cos(half)) },
    _lscale: vec3(scaleX, scaleY, 1),
    _mobility: 0,
    _layer: layer,
    _euler: vec3(0, 0, round(angle)),
  };
}

/**
 * Gives the nodes and components under `root` their fields. Ids follow from a node's path, so that edits stay local.
 */
function describeTree(root: SceneNode, asset: Entry, uuid: string): Map<object, Entry> {
  const described = new Map<object, Entry>();
  const isPrefab = asset.type === 'cc.Prefab';
  const idOf = (path: string): string => compressUuid(derivedUuid(uuid + path)).slice(1);
  const place = (owner: object, name: string, entry: Entry): void => {
    if (described.has(owner)) throw new Error(`${name} is used twice. Make a new one for each place.`);
    described.set(owner, entry);
  };

  function visit(current: SceneNode, parent: SceneNode | null, path: string, inheritedLayer: number): void {
    const layer = current.options.layer ?? inheritedLayer;
    const info = { root, asset, fileId: idOf(path), instance: null, targetOverrides: null };
    const fields = {
      _name: current.name,
      _objFlags: 0,
      _parent: parent,
      _children: current.children,
      _active: current.options.active ?? true,
      _components: current.components,
      _prefab: isPrefab ? new Entry('cc.PrefabInfo', info) : null,
      ...placement(current.options, layer),
      _id: isPrefab ? '' : idOf(path),
    };
    place(current, `The node ${path}`, new Entry('cc.Node', fields));
    current.components.forEach((component, i) => {
      const id = idOf(`${path}#${i}`);
      const __prefab = isPrefab ? new Entry('cc.CompPrefabInfo', { fileId: id }) : null;
      const common = { _name: '', _objFlags: 0, node: current, _enabled: true, __prefab };
      const entry = new Entry(component.type, { ...common, ...component.fields, _id: isPrefab ? '' : id });
      place(component, `Component ${i} of ${path}`, entry);
    });
    current.children.forEach((child, i) => {
      const twins = current.children.slice(0, i).filter(({ name }) => name === child.name).length;
      visit(child, current, `${path}/${child.name}${twins > 0 ? `[${twins}]` : ''}`, layer);
    });
  }
  visit(root, null, root.name, Layer.UI_2D);
  return described;
}

/** The flat array, with entries in the order in which they are first referred to. */
function flatten(asset: Entry, described: Map<object, Entry>): string {
  const entries: Fields[] = [];
  const indices = new Map<object, number>();

  function write(value: unknown, key: string): unknown {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`The field ${key} is ${value}.`);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => write(item, key));
    if (!(value instanceof Entry || value instanceof SceneNode)) return writeFields(value as Fields);
    if (!indices.has(value)) {
      const entry = described.get(value) ?? value;
      if (entry instanceof SceneNode) throw new Error(`${key} refers to "${entry.name}", which is not in the file.`);
      const written = { __type__: entry.type };
      indices.set(value, entries.push(written) - 1);
      Object.assign(written, writeFields(entry.fields));
    }
    return { __id__: indices.get(value) };
  }
  function writeFields(fields: Fields): Fields {
    return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, write(value, key)]));
  }
  write(asset, 'asset');
  return `${JSON.stringify(entries, null, 2)}\n`;
}

export function sceneText(name: string, uuid: string, roots: SceneNode[]): string {
  const scene = node(name, {}, roots);
  const asset = new Entry('cc.SceneAsset', { _name: name, _objFlags: 0, _native: '', scene });
  const described = describeTree(scene, asset, uuid);
  const { _id, ...fields } = (described.get(scene) as Entry).fields;
  const _globals = new Entry('cc.SceneGlobals', {
    ambient: new Entry('cc.AmbientInfo'),
    shadows: new Entry('cc.ShadowsInfo'),
    _skybox: new Entry('cc.SkyboxInfo'),
    fog: new Entry('cc.FogInfo'),
    octree: new Entry('cc.OctreeInfo'),
    skin: new Entry('cc.SkinInfo', { _enabled: false }),
  });
  const own = { _layer: Layer.DEFAULT, autoReleaseAssets: false, _globals, _id: uuid };
  described.set(scene, new Entry('cc.Scene', { ...fields, ...own }));
  return flatten(asset, described);
}

export function prefabText(uuid: string, root: SceneNode): string {
  const fields = { _name: root.name, _objFlags: 0, _native: '', data: root, optimizationPolicy: 0, persistent: false };
  const asset = new Entry('cc.Prefab', fields);
  return flatten(asset, describeTree(root, asset, uuid));
}
