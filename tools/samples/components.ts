// Descriptions of the engine's components and of ours, and references to assets.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packRgba } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import type { PointShape } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape';
import { PLAIN_SHAPE } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape';
import { classIdOf, spriteFrameUuidOf, textureUuidOf, uuidOf } from '../asset-ids';
import { MOUNT, projectPath, SAMPLES, walk } from '../paths';
import { color, Entry, size, vec2, type Fields, type SceneNode } from './scene-file';

export type XY = readonly [x: number, y: number];

function firstExisting(...files: string[]): string {
  const file = files.find(existsSync);
  if (!file) throw new Error(`There is no ${files.map(projectPath).join(' or ')}.`);
  return file;
}

/** The file of a picture in the mount's art/ or in assets/art, by its name without `.png`. */
function artFile(name: string): string {
  return firstExisting(join(MOUNT, 'art', `${name}.png`), join(SAMPLES, 'art', `${name}.png`));
}

const reference = (__uuid__: string, __expectedType__: string): Fields => ({ __uuid__, __expectedType__ });
export const frame = (art: string): Fields => reference(spriteFrameUuidOf(artFile(art)), 'cc.SpriteFrame');
export const texture = (art: string): Fields => reference(textureUuidOf(artFile(art)), 'cc.Texture2D');
/** One of a sample's `prefabs`. */
export const prefab = (name: string): Fields => reference(uuidOf(`assets/prefabs/${name}.prefab`), 'cc.Prefab');
/** Any other file, by its path from the root: `asset('assets/levels/one.json', 'cc.JsonAsset')`. */
export const asset = (path: string, type: string): Fields => reference(uuidOf(path), type);
/** One of the shipped styles. */
export const stylePrefab = (name: string): Fields =>
  asset(join(MOUNT, `features/styles/art/${name}.prefab`), 'cc.Prefab');

/** A component of the mount by its name, or one in assets/scripts by its path there without `.ts`. */
export function script(name: string, fields: Fields = {}): Entry {
  const mounted = walk(MOUNT).filter((path) => basename(path) === `${name}.ts`);
  const file = firstExisting(...mounted, join(SAMPLES, 'scripts', `${name}.ts`));
  return new Entry(classIdOf(file), fields);
}

/** The serialized names of properties that are stored in a field with a leading underscore. */
export function backed(properties: Fields): Fields {
  return Object.fromEntries(Object.entries(properties).map(([name, value]) => [`_${name}`, value]));
}

export interface TerrainOptions extends Fields {
  points?: readonly XY[];
  /** By point index. */
  shapes?: Record<number, Partial<PointShape>>;
  /** The name of a picture. */
  spFrame?: string;
  fillFrame?: string;
  /** Also turns `syncOnOff` on. */
  syncTarget?: SceneNode;
}

/** A CurveTexture2D. Other properties go by their public names, with `vec2` and `color` for such values. */
export function terrain({ points, shapes, spFrame, fillFrame, ...rest }: TerrainOptions): Entry {
  const savedShape = (_: XY, i: number): Entry => {
    const { color: tint, ...fields } = { ...PLAIN_SHAPE, ...shapes?.[i] };
    return new Entry('CurveTexture2DPointShape', { ...fields, rgba: packRgba(tint) });
  };
  return script(
    'CurveTexture2D',
    backed({
      points: points?.map(([x, y]) => vec2(x, y)),
      shapes: shapes && points?.map(savedShape),
      spFrame: spFrame && frame(spFrame),
      fillFrame: fillFrame && frame(fillFrame),
      syncOnOff: rest.syncTarget && true,
      ...rest,
    }),
  );
}

export function transform(width: number, height: number, [x, y]: XY = [0.5, 0.5]): Entry {
  return new Entry('cc.UITransform', { _contentSize: size(width, height), _anchorPoint: vec2(x, y) });
}

export interface SpriteOptions {
  anchor?: XY;
  tint?: number;
  alpha?: number;
  tiled?: boolean;
}

/** A Sprite and its UITransform. */
export function sprite(art: string, width: number, height: number, options: SpriteOptions = {}): Entry[] {
  const { anchor, tint = 0xffffff, alpha = 255, tiled = false } = options;
  const fields = { color: color(tint, alpha), spriteFrame: frame(art), type: tiled ? 2 : 0, sizeMode: 0 };
  return [transform(width, height, anchor), new Entry('cc.Sprite', backed(fields))];
}

export interface LabelOptions {
  fontSize?: number;
  anchor?: XY;
  tint?: number;
}

/** A UITransform and an outlined Label, in that order. */
export function label(text: string, options: LabelOptions = {}): [Entry, Entry] {
  const { fontSize = 22, anchor = [0.5, 0.5], tint = 0xffffff } = options;
  const lineHeight = Math.round(fontSize * 1.3);
  const outline = { enableOutline: true, outlineColor: color(0x2b2a3d), outlineWidth: fontSize > 26 ? 3 : 2 };
  const fields = { color: color(tint), string: text, horizontalAlign: Math.round(anchor[0] * 2), isBold: true };
  return [
    transform(Math.round(text.length * fontSize * 0.55), lineHeight, anchor),
    new Entry('cc.Label', backed({ ...fields, fontSize, actualFontSize: fontSize, lineHeight, ...outline })),
  ];
}

const EDGE_FLAGS = { top: 1, bottom: 4, left: 8, horizontalCenter: 16, right: 32 };
export type Edges = Partial<Record<keyof typeof EDGE_FLAGS, number>>;

/** Keeps a node at these distances from its parent's edges. */
export function widget(edges: Edges): Entry {
  const alignFlags = (Object.keys(edges) as (keyof Edges)[]).reduce((flags, edge) => flags | EDGE_FLAGS[edge], 0);
  return new Entry('cc.Widget', backed({ alignFlags, ...edges, alignMode: 1 }));
}

const BODY_TYPES = { static: 0, kinematic: 1, dynamic: 2, animated: 3 };

/** Add it before the node's colliders. Properties go by their public names, here and below. */
export function rigidBody(type: keyof typeof BODY_TYPES, properties: Fields = {}): Entry {
  const { enabledContactListener, bullet, awakeOnLoad, ...rest } = properties;
  const plain = { enabledContactListener, bullet, awakeOnLoad };
  return new Entry('cc.RigidBody2D', { ...plain, ...backed({ type: BODY_TYPES[type], ...rest }) });
}

function collider(type: string, { tag, ...rest }: Fields): Entry {
  return new Entry(type, { tag, ...backed(rest) });
}

export function circleCollider(radius: number, properties: Fields = {}): Entry {
  return collider('cc.CircleCollider2D', { ...properties, radius });
}

export function boxCollider(width: number, height: number, properties: Fields = {}): Entry {
  return collider('cc.BoxCollider2D', { ...properties, size: size(width, height) });
}

export function polygonCollider(points: readonly XY[], properties: Fields = {}): Entry {
  return collider('cc.PolygonCollider2D', { ...properties, points: points.map(([x, y]) => vec2(x, y)) });
}

/** Joins the node's body at `anchor` to `connectedBody` at `connectedAnchor`. */
export function joint(
  kind: 'Wheel' | 'Hinge' | 'Distance',
  connectedBody: Entry,
  anchor: XY,
  connectedAnchor: XY,
  properties: Fields = {},
): Entry {
  const ends = { anchor: vec2(...anchor), connectedAnchor: vec2(...connectedAnchor), connectedBody };
  return new Entry(`cc.${kind}Joint2D`, { ...ends, ...backed(properties) });
}
