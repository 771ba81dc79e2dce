import { _decorator, EventTarget, isValid, Rect, SpriteFrame, Vec2 } from 'cc';
import type { Color, Node } from 'cc';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { whenUnlocked } from '../../../base/engine/physics/physics-lock';
import { createObjects, savedAssets, savedSettings } from '../../../base/engine/saved-settings';
import type { Point } from '../../../base/geometry/box';
import type { Ring } from '../../../base/geometry/polygons';
import type { Tile } from '../../../base/mesh/tile';
import type { Terrain } from '../../../base/terrain/terrain';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { JsonReader } from '../../common/json-reader';
import { isInside } from '../areas';
import { readCuts, writeCuts } from '../cuts-format';
import { Destructible, DESTRUCTIBLE_SCHEMA } from '../destructible';
import type { LooseParts, SplitPart } from '../destructible';
import { keyAt } from '../grid';
import { FallenParts } from './fallen-parts';
import { canFall, createFallingPart } from './falling';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

const SPLIT = 'terrain-split';

/** A part that a cut has separated from the main body, in the space of the ground that it came from. */
export interface TerrainPart {
  /** In square pixels, without its holes. */
  area: number;
  /** The smallest rectangle round it. */
  bounds: Rect;
  /** Its outer edge, counter-clockwise. */
  outline: Vec2[];
  /** The new node that it falls on, with `LooseParts.FALL`. Else null. */
  node: Node | null;
}

// `savedSettings` and `savedAssets` define these.
export interface DestructibleTerrain {
  /** What becomes of a part that a cut separates from the main body. */
  looseParts: LooseParts;
  /** Art along the inside of cut edges, with its top at the edge. It takes the place of a style's edges there. */
  rimFrame: SpriteFrame | null;
  /** The colour of cut edges, or the tint of `rimFrame`. White without a frame or a thickness draws no rim. */
  rimColor: Readonly<Color>;
  /** Pixels, up to 128. 0 is the height of `rimFrame`, or 6 without one. */
  rimThickness: number;
}

/**
 * Lets a game dig the terrain on this node and build on it. Units are pixels in the node's own space. Each cut returns
 * the area that it changed, in square pixels.
 */
@ccclass('DestructibleTerrain')
@menu('CurveTexture2D/DestructibleTerrain')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-11)
@savedSettings(DESTRUCTIBLE_SCHEMA)
@savedAssets({ rimFrame: SpriteFrame })
export class DestructibleTerrain extends FeatureComponent<Destructible> {
  /** Sent during a cut that separates parts from the main body, with a list of `TerrainPart`, largest first. */
  static readonly SPLIT = SPLIT;

  /** The cuts as JSON text. The constructor makes it an accessor, so that the text is written only when it is saved. */
  @property private _cuts = '';

  /** @internal */
  readonly problems = problemsOf(this, 'DestructibleTerrain');

  private readonly events = new EventTarget();
  private readonly frameTile = new FrameTile();
  private readonly nodes = new WeakMap<SplitPart, Node>();
  /** The parts that have fallen from the ground, or from each other. They all share it. */
  private readonly fallen = new FallenParts<DestructibleTerrain>();
  /** Saved cuts that the feature has not taken: it does not exist yet, or they cannot be read. */
  private unread = '';

  constructor() {
    super();
    createObjects(this, DESTRUCTIBLE_SCHEMA);
    const get = (): string => this.writeSaved();
    const set = (text: string): void => this.readSaved(text);
    Object.defineProperty(this, '_cuts', { get, set, enumerable: true, configurable: true });
  }

  /** The parts that have fallen from this ground, and from those in turn, and still exist. Each can be cut. */
  get fallenParts(): DestructibleTerrain[] {
    return isValid(this) ? this.fallen.of(this) : [];
  }

  /** @internal */
  get rimTile(): Tile | null {
    this.frameTile.update(this.rimFrame);
    return this.frameTile.tile;
  }

  /** Takes a disc away. */
  carveCircle(x: number, y: number, radius: number): number {
    return this.ready.carveCircle(x, y, radius);
  }

  /** Takes away all within `radius` of a line. */
  carveLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): number {
    return this.ready.carveLine(from, to, radius);
  }

  /** Takes away all that an outline winds around. It may run either way, and cross itself. */
  carvePolygon(points: readonly Readonly<Point>[]): number {
    return this.ready.carvePolygon(points);
  }

  /** Adds a disc of ground. */
  addCircle(x: number, y: number, radius: number): number {
    return this.ready.addCircle(x, y, radius);
  }

  /** Adds ground within `radius` of a line. */
  addLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): number {
    return this.ready.addLine(from, to, radius);
  }

  /** Adds ground wherever an outline winds around. */
  addPolygon(points: readonly Readonly<Point>[]): number {
    return this.ready.addPolygon(points);
  }

  /** Undoes every cut, and destroys the parts that have fallen. Cut-outs stay. */
  reset(): void {
    this.ready.reset();
  }

  /** The y of the first ground at or below a place, or null. Without `y`, that of the topmost ground at `x`. */
  groundBelow(x: number, y = Infinity): number | null {
    return this.ready.groundBelow(x, y);
  }

  /** Listens for `DestructibleTerrain.SPLIT`. */
  on(type: typeof SPLIT, listener: (parts: TerrainPart[]) => void, target?: unknown): void {
    if (type !== SPLIT) throw new RangeError(`A DestructibleTerrain sends DestructibleTerrain.SPLIT, not "${type}".`);
    this.events.on(type, listener, target);
  }

  /** Removes a listener. */
  off(type: typeof SPLIT, listener: (parts: TerrainPart[]) => void, target?: unknown): void {
    this.events.off(type, listener, target);
  }

  /** @internal */
  dropPart(part: SplitPart, rings: readonly Ring[]): void {
    const message = 'Loose parts need the Box2D physics module to fall, and vanish without it.';
    this.problems.report('no-box2d', canFall() ? null : message);
    if (!canFall()) return;
    const node = createFallingPart(this.getComponent(CurveTexture2D) as CurveTexture2D, rings);
    const { looseParts, rimFrame, rimColor, rimThickness, fallen } = this;
    const inherited = { looseParts, rimFrame, rimColor, rimThickness, fallen };
    fallen.add(Object.assign(node.addComponent(DestructibleTerrain), inherited), this, part.outline[0]);
    this.nodes.set(part, node);
    // A cut may come from a contact listener, where no body can be made.
    whenUnlocked(() => isValid(node, true) && (node.active = true));
  }

  /** @internal */
  didCut(parts: SplitPart[]): void {
    if (this.attached?.isCutAway) this.node.destroy();
    if (parts.length === 0) return;
    const described = parts.map((part): TerrainPart => {
      const { x, y, width, height } = part.bounds;
      const outline = part.outline.map((corner) => new Vec2(corner.x, corner.y));
      return { area: part.area, bounds: new Rect(x, y, width, height), outline, node: this.nodes.get(part) ?? null };
    });
    this.events.emit(SPLIT, described);
  }

  /** @internal */
  didReplace(): void {
    this.unread = '';
    this.problems.report('bad-cuts', null);
    const isHole = ({ x, y }: Point): boolean => isInside(this.attached?.cells.get(keyAt(x, y))?.removed ?? [], x, y);
    for (const part of this.fallen.of(this, (place) => !isHole(place))) part.node.destroy();
  }

  protected createFeature(terrain: Terrain): Destructible {
    const feature = new Destructible(terrain, this);
    const saved = this.writeSaved();
    if (saved) this.load(feature, saved);
    return feature;
  }

  /** The feature, of a terrain that knows its present frames. They give the ground its depth. */
  private get ready(): Destructible {
    if (!isValid(this)) throw new Error('The DestructibleTerrain has been destroyed.');
    const { feature } = this;
    void this.getComponent(CurveTexture2D)?.runtime.look;
    return feature;
  }

  private writeSaved(): string {
    const { attached } = this;
    const json =
      attached && writeCuts({ enabled: true, cells: attached.cells, cutouts: attached.carving.cutouts.loaded });
    return json ? JSON.stringify(json) : this.unread;
  }

  private readSaved(text: string): void {
    // The engine also writes null here when it destroys the component.
    if (typeof text !== 'string' || text === this.writeSaved()) return;
    this.unread = text;
    if (this.attached) this.load(this.attached, text);
  }

  private load(feature: Destructible, text: string): void {
    const read = (): boolean => {
      const { cells, cutouts } = readCuts(new JsonReader(JSON.parse(text || '{}'), 'The saved cuts'));
      feature.carving.cutouts.load(cutouts);
      feature.replace(cells);
      feature.carving.connect();
      return true;
    };
    if (!this.problems.attempt('bad-cuts', read, false)) this.unread = text;
  }
}

registerFeatureComponent(Destructible, DestructibleTerrain);
