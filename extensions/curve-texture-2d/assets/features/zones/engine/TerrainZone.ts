import { _decorator, Color, Component, isValid, js, Prefab, SpriteFrame } from 'cc';
import type { Node } from 'cc';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { describe } from '../../../base/geometry/limits';
import type { Tile } from '../../../base/mesh/tile';
import type { StyleArt } from '../../common/restyle';
import type { Zone, ZoneSettings } from '../zone';
import { isSame } from '../zone-watcher';

const { ccclass, property } = _decorator;

/** What `addZone` takes: any of the fields of a `TerrainZone`. Without `from` or `to`, that end is open. */
export interface ZoneOptions extends Partial<ZoneSettings> {
  frame?: SpriteFrame | null;
  fillFrame?: SpriteFrame | null;
  /** A `TerrainStyle`, or a prefab with one on its root. */
  style?: Component | Prefab | null;
  stylePrefab?: Prefab | null;
  /** `TerrainProps` components. */
  props?: readonly Component[];
}

/** A range of x with art, friction and props of its own. A change of any field shows in the next frame. */
@ccclass('CurveTexture2DZone')
export class TerrainZone implements Zone {
  /** For the game's own use, and to find the zone's art when a level is loaded. */
  @property name = '';
  /** The x at which it starts, in the terrain's space. `-Infinity` leaves that end open. */
  @property from = 0;
  /** The x at which it ends, which is no longer in it. `Infinity` leaves that end open. */
  @property to = 500;
  /** It comes again every so many pixels, in both directions. 0 does not repeat. */
  @property({ min: 0 }) period = 0;
  /** The width over which art and props change, centred on each end. */
  @property({ min: 0 }) blend = 0;
  /** Takes the place of the terrain's picture, over the whole depth of the ground. */
  @property({ type: SpriteFrame }) frame: SpriteFrame | null = null;
  /** For the inside of a loop, or a style's fill. Without one, `frame` is used there too. */
  @property({ type: SpriteFrame }) fillFrame: SpriteFrame | null = null;
  /** Multiplies the colours of its art. */
  @property tint = new Color(255, 255, 255, 255);
  /** A prefab with a `TerrainStyle` on its root. It is drawn in place of `frame`. */
  @property({ type: Prefab }) stylePrefab: Prefab | null = null;
  /** A `TerrainStyle` on any node of the scene. If set, `stylePrefab` is ignored. */
  @property({ type: Component }) style: Component | null = null;
  /** The inspector has no field for a number that may be null, so these two stand for `friction`. */
  @property private hasFriction = false;
  @property({ min: 0 }) private ownFriction = 0.2;
  /** `TerrainProps` components that appear only in the zones that list them. */
  @property({ type: [Component] }) props: Component[] = [];

  /** Null keeps the terrain's. */
  get friction(): number | null {
    return this.hasFriction ? this.ownFriction : null;
  }
  set friction(value: number | null) {
    this.hasFriction = (value ?? null) !== null;
    this.ownFriction = value ?? this.ownFriction;
  }

  /** @internal */
  frictionIs(value: number | null): boolean {
    return this.hasFriction ? isSame(this.ownFriction, value) : value === null;
  }

  /** @internal */
  get tile(): Tile | null {
    return tileOf(this.frame);
  }

  /** @internal */
  get fillTile(): Tile | null {
    return tileOf(this.fillFrame);
  }

  /** @internal */
  get styleArt(): StyleArt | null {
    return (styleIn(this.style) ?? styleIn(this.stylePrefab))?.art ?? null;
  }
}

const tiles = new WeakMap<SpriteFrame, FrameTile>();

/** The same object until the frame changes. */
function tileOf(frame: SpriteFrame | null): Tile | null {
  if (!(frame instanceof SpriteFrame)) return null;
  let reader = tiles.get(frame);
  if (!reader) tiles.set(frame, (reader = new FrameTile()));
  reader.update(frame);
  return reader.tile;
}

/**
 * Styles are found by name, so that a game without them need not carry them. The inspector therefore takes any
 * component, and may pick another one of the node that is dropped on it.
 */
export function styleIn(source: Component | Prefab | null): { art: StyleArt } | null {
  if (!source || !isValid(source)) return null;
  const node: Node | null = source instanceof Prefab ? source.data : source.node;
  return (node?.getComponent('TerrainStyle') as unknown as { art: StyleArt } | null) ?? null;
}

/** A zone with checked settings and the art of `options`. Throws if some of that is of the wrong type. */
export function createZone(settings: ZoneSettings, options: ZoneOptions = {}): TerrainZone {
  const { r, g, b, a } = settings.tint;
  const zone = Object.assign(new TerrainZone(), settings, { tint: new Color(r, g, b, a) });
  const { style, stylePrefab } = options;
  zone.frame = checkType('frame', options.frame, SpriteFrame);
  zone.fillFrame = checkType('fillFrame', options.fillFrame, SpriteFrame);
  zone.stylePrefab = checkType('stylePrefab', style instanceof Prefab ? style : stylePrefab, Prefab);
  zone.style = style instanceof Prefab ? null : checkType('style', style, Component);
  const props = options.props ?? [];
  if (!Array.isArray(props)) throw new TypeError('props must be a list of TerrainProps components.');
  zone.props = props.filter(Boolean).map((item, i) => checkType(`props[${i}]`, item, Component) as Component);
  return zone;
}

function checkType<Type>(name: string, value: unknown, type: abstract new () => Type): Type | null {
  if (value === undefined || value === null || value instanceof type) return (value as Type) ?? null;
  const given = (typeof value === 'object' && js.getClassName(value)) || describe(value);
  throw new TypeError(`${name} must be a ${js.getClassName(type)}, but is ${given}.`);
}
