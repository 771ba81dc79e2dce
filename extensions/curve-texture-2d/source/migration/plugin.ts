// What the Store plugin saves. It is known from the compiled scenes of two versions only, so nothing else is guessed at.
import type { Point } from '../../assets/base/geometry/box';
import { t, type Text } from '../text';
import { isObject, uuidOf, type Fields } from './saved-file';
import { Item, pathOf } from './scene-tree';

export const PLUGIN_TERRAIN = '5895dAXMtRB5Y5LDDX4xP8/';
export const PLUGIN_FILL = '26a013AEWlEE5Y4Bv83IwDD';
/** The uuids that those class ids are short for. */
export const PLUGIN_SCRIPTS = ['5895d017-32d4-41e5-8e4b-0c35f8c4ff3f', '26a01dc0-1169-4413-9638-06ff372300c3'];
export const PLUGIN_EFFECT = '6678422c-a9af-4d38-ab8b-535c51697f2e';
/** By this field a subclass, or a copy of the script under another uuid, gives itself away. */
export const TELLTALE = '_physcisOnOff';

export const HANDLE_PREFIX = 'gizmo_';
export const HANDLE_PARTS = ['cc.Sprite', 'cc.UIOpacity'];
export const COLLIDER_NODE = 'physicContainerNode';
export const CAP_NODES = ['_headNode_', '_tailNode_'];
export const RENDERERS = ['cc.MeshRenderer', 'cc.UIMeshRenderer'];
export const DEFAULT_POINTS: Point[] = [
  { x: -500, y: -130 },
  { x: -160, y: 30 },
  { x: 160, y: -130 },
  { x: 500, y: 30 },
];

/** What every component saves. */
export const COMMON_FIELDS = [
  '__type__',
  '_name',
  '_objFlags',
  '__editorExtras__',
  'node',
  '_enabled',
  '__prefab',
  '_id',
];

/** Why something is left as it is. */
export class Refusal extends Error {
  constructor(reason: Text) {
    super(t(reason));
  }
}

const ORIGIN: Point = { x: 0, y: 0 };
const NO_ASSET = null as Fields | null;
const NO_ITEM = null as Item | null;

/** Each field with its default. */
const TERRAIN = {
  _renderMode: 0,
  _renderUVMode: 0,
  _spFrame: NO_ASSET,
  _spEffectAsset: NO_ASSET,
  _thickness: 0,
  _offset: ORIGIN,
  _updownFix: false,
  _smoothness: 16,
  _headTailCloseOnoff: false,
  _headTailFixedOnOff: false,
  _headTailFrame: NO_ASSET,
  _innerMeshSprite: NO_ITEM,
  _syncOnOff: false,
  _syncTarget: NO_ITEM,
  _physcisOnOff: false,
  _physicsThickness: 0,
  _offsetCollider: ORIGIN,
  _visibleOnOff: true,
  _sortInXDirection: false,
  _editWhenRun: false,
  _gizmotag: NO_ASSET,
  _gizmoColor: {},
  _controlPoints: [] as Point[],
  _alphaThreshold: 0,
};
const FILL = { _spriteFrame: NO_ASSET, _effectAsset: NO_ASSET, _updownFix: false };

export type PluginTerrain = typeof TERRAIN & { isOlder: boolean };

export const isPoint = (value: unknown): value is Point =>
  isObject(value) && Number.isFinite(value.x) && Number.isFinite(value.y);

function isLike(key: string, value: unknown, model: unknown): boolean {
  if (key === '_syncTarget' || key === '_innerMeshSprite') return value === null || value instanceof Item;
  if (key === '_renderMode') return value === 0 || value === 1 || value === 2;
  if (key === '_renderUVMode') return value === 0 || value === 1;
  if (model === null) return value === null || uuidOf(value) !== undefined;
  if (Array.isArray(model)) return Array.isArray(value) && value.every(isPoint);
  return model === ORIGIN ? isPoint(value) : typeof value === typeof model;
}

/** Of one of the plugin's components. Anything else has none. */
export function unknownFieldsOf({ type, fields }: Item): string[] {
  if (type !== PLUGIN_TERRAIN && type !== PLUGIN_FILL) return [];
  const known = [...COMMON_FIELDS, ...Object.keys(type === PLUGIN_FILL ? FILL : TERRAIN)];
  return Object.keys(fields).filter((key) => !known.includes(key));
}

function read<Values extends Fields>(component: Item, defaults: Values): Values {
  const { fields } = component;
  const unknown = unknownFieldsOf(component);
  if (unknown.length > 0) {
    const names = unknown.join(', ');
    const owner: Text = component.type === PLUGIN_FILL ? ['Its fill', '它的填充'] : ['It', '它'];
    throw new Refusal([
      `${owner[0]} has the field${unknown.length > 1 ? 's' : ''} ${names}, which no known version of the plugin saves.`,
      `${owner[1]}含有字段 ${names}，已知的插件版本都不会保存。`,
    ]);
  }
  for (const key of Object.keys(fields).filter((each) => !COMMON_FIELDS.includes(each))) {
    if (!isLike(key, fields[key], defaults[key])) {
      throw new Refusal([
        `Its ${key} is not a value that the plugin is known to save.`,
        `它的 ${key} 不是插件已知会保存的值。`,
      ]);
    }
  }
  return { ...defaults, ...fields };
}

export const isPluginTerrain = ({ type, fields }: Item): boolean => type === PLUGIN_TERRAIN || TELLTALE in fields;

export const unknownClassText = (name: string): Text => [
  `Its class, ${name}, is a subclass of the plugin's or an unknown version of it. Rebuild this terrain by hand with a CurveTexture2D, and keep the plugin until then.`,
  `它的类 ${name} 是插件类的子类，或是未知版本。请用 CurveTexture2D 手动重建该地形，在此之前请保留插件。`,
];

export function tiedText({ node }: Item): Text {
  const name = pathOf(node);
  return [`It is tied to ${name}, which is left.`, `它与未迁移的 ${name} 相关联。`];
}

export function readTerrain(component: Item): PluginTerrain {
  if (component.type !== PLUGIN_TERRAIN) throw new Refusal(unknownClassText(component.type));
  const { fields } = component;
  const isOlder =
    ('_controlPoints' in fields || '_alphaThreshold' in fields) &&
    !('_renderUVMode' in fields || '_spEffectAsset' in fields);
  return { ...read(component, TERRAIN), isOlder };
}

export const readFill = (component: Item): typeof FILL => read(component, FILL);

/** The plugin's terrain that this one is set to follow. */
export function targetOf(component: Item): Item | undefined {
  return component.fields._syncOnOff ? component.item('_syncTarget')?.components.find(isPluginTerrain) : undefined;
}

/** A handle counts even while it is inactive. */
export const handlesOf = (node: Item): Item[] => node.children.filter(({ name }) => name.startsWith(HANDLE_PREFIX));
