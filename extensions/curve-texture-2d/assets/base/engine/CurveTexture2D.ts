import {
  _decorator,
  CCInteger,
  Component,
  JsonAsset,
  Material,
  Node,
  PhysicsSystem2D,
  Rect,
  SpriteFrame,
  Vec2,
} from 'cc';
import type { Collider2D } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { PointShape } from '../curve/point-shape';
import type { Point } from '../geometry/box';
import { BUDGET } from '../terrain/feature';
import type { JsonSource, Terrain } from '../terrain/terrain';
import { LEVELS } from '../terrain/terrain';
import { HANDLES_SCHEMA, TERRAIN_SCHEMA } from '../terrain/settings';
import { EDITING_KIT, giveDefaultTexture, requestRepaint } from './editor-support';
import { DRAW_SCHEMA } from './draw/draw-path';
import { removeInherited } from './generated';
import { ownerOfCollider } from './physics/collider-set';
import { CONTACT_EVENTS } from './physics/contact-relay';
import type { TerrainChangeListener, TerrainContactListener, TerrainProperties, TerrainSample } from './public-types';
import { acceptInstance, createObjects, savedAssets, savedSettings } from './saved-settings';
import { SavedShape } from './saved-shape';
import { CHANGED_EVENT, TerrainRuntime } from './terrain-runtime';
import {
  containsInWorld,
  heightInWorld,
  lengthInWorld,
  nearestInWorld,
  newSample,
  raycastInWorld,
  takeTouchesOnShape,
  toWorld,
} from './world-queries';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property } = _decorator;

const SCHEMA = { ...TERRAIN_SCHEMA, ...DRAW_SCHEMA, ...HANDLES_SCHEMA };

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into the class.
export interface CurveTexture2D extends TerrainProperties {}

/** Smooth, textured 2D terrain with matching physics. Units are pixels in the node's own space, unless marked world. */
@ccclass('CurveTexture2D')
@menu('CurveTexture2D/CurveTexture2D')
@executeInEditMode
@disallowMultiple
@executionOrder(-10)
@savedSettings(SCHEMA, { group: { type: PhysicsSystem2D?.PhysicsGroup ?? CCInteger } })
@savedAssets({
  spFrame: SpriteFrame,
  fillFrame: SpriteFrame,
  capFrame: SpriteFrame,
  gizmoTag: SpriteFrame,
  material: Material,
})
export class CurveTexture2D extends Component {
  /** Sent when the shape changes, at most once for each rebuild. It is also sent in the editor. */
  static readonly CHANGED = CHANGED_EVENT;

  @property({ type: [Vec2] }) private _points = [
    new Vec2(-480, -40),
    new Vec2(-160, 40),
    new Vec2(160, -30),
    new Vec2(480, 50),
  ];
  @property({ type: [SavedShape] }) private _shapes: SavedShape[] = [];
  @property private _syncOnOff = false;
  @property({ type: Node }) private _syncTarget: Node | null = null;
  @property private _carriedParts = '';

  private lazyRuntime: TerrainRuntime | null = null;

  constructor() {
    super();
    createObjects(this, SCHEMA);
  }

  /** The terrain that owns this collider, or null. */
  static fromCollider(collider: Collider2D): CurveTexture2D | null {
    return ownerOfCollider(collider) as CurveTexture2D | null;
  }

  /** @internal For this package's other components. It may change in any release. */
  get runtime(): TerrainRuntime {
    return this.lazyRuntime ?? (this.lazyRuntime = new TerrainRuntime(this, CurveTexture2D));
  }

  /** @internal The terrain without the engine. */
  get core(): Terrain {
    return this.runtime.terrain;
  }

  /** Assigning copies the points and resets their shapes. After changing the array in place, assign it again. */
  @property({ type: [Vec2] })
  get controlPoints(): Vec2[] {
    return this.core.points as Vec2[];
  }
  set controlPoints(points: readonly Readonly<Point>[]) {
    if (EDITOR_NOT_IN_PREVIEW) this.core.setPointsInEditor(points);
    else this.core.setPoints(points, null);
  }

  /** @deprecated The Store plugin's spelling of `physicsOnOff`. */
  get physcisOnOff(): boolean {
    return this.physicsOnOff;
  }
  set physcisOnOff(value: boolean) {
    this.physicsOnOff = value;
  }

  /** Uses the curve of `syncTarget`, in this node's space. This terrain keeps its own texture and physics settings. */
  @property
  get syncOnOff(): boolean {
    return this._syncOnOff;
  }
  set syncOnOff(value: boolean) {
    this.follow(!!value, this._syncTarget);
  }

  /** The node whose terrain to follow. It is refused if it has no terrain, or if following it would make a cycle. */
  @property({ type: Node })
  get syncTarget(): Node | null {
    return this._syncTarget;
  }
  set syncTarget(value: Node | null) {
    this.follow(this._syncOnOff, acceptInstance('syncTarget', value, Node));
  }

  /** The length of the curve. */
  get length(): number {
    return this.core.queries.length;
  }

  /** The length of the curve in world space. */
  get worldLength(): number {
    return lengthInWorld(this.node, this.core.queries);
  }

  /** The smallest rectangle round all that is drawn. It is new each time, and empty if nothing is drawn. */
  get bounds(): Rect {
    const { x, y, width, height } = this.runtime.area.rectangle;
    return new Rect(x, y, width, height);
  }

  /** A control point whose `x` and `y` can be assigned, as a tween does. It stays with that point as others pass it. */
  point(index: number): Point {
    return this.core.livePoints.get(index);
  }

  /** Replaces all points, and gives each the shape with the same index. */
  setPoints(points: readonly Readonly<Point>[], shapes: readonly Partial<PointShape>[] = []): void {
    this.core.setPoints(points, shapes);
  }

  /** Moves a point. Returns its index afterwards, because on a sorted curve it can pass its neighbours. */
  setPoint(index: number, x: number, y: number): number {
    return this.core.setPoint(index, x, y);
  }

  /** Adds a point before `index`. Returns its index, because on a sorted curve it goes where its x belongs. */
  insertPoint(index: number, x: number, y: number): number {
    return this.core.insertPoint(index, x, y);
  }

  /** Removes a point. */
  removePoint(index: number): void {
    this.core.removePoint(index);
  }

  /** A point's tangents, width, edge and colour. */
  getPointShape(index: number): Readonly<PointShape> {
    return this.core.getPointShape(index);
  }

  /** Changes the given fields of a point's shape. If the mode needs handles and there are none, they are created. */
  setPointShape(index: number, shape: Partial<PointShape>): void {
    this.core.setPointShape(index, shape);
  }

  /** Rebuilds now, instead of later in the frame. During a physics step the colliders still wait for its end. */
  flush(): void {
    this.runtime.rebuild(true);
  }

  /** The subdivided curve. A loop repeats its first point last. */
  getCurvePoints(): Vec2[] {
    return this.core.queries.getCurvePoints().map(({ x, y }) => new Vec2(x, y));
  }

  /** The place at `distance` along the curve, or null with no curve. It is clamped to the ends, and wraps on a loop. */
  sampleAt(distance: number, out = newSample()): TerrainSample | null {
    return this.core.queries.sampleAt(distance, out);
  }

  /** The place on the curve that is nearest to a point. Null without a curve. */
  nearest(x: number, y: number, out = newSample()): TerrainSample | null {
    return this.core.queries.nearest(x, y, out);
  }

  /** The y of the topmost surface at `x`, or null. */
  heightAt(x: number): number | null {
    return this.core.queries.heightAt(x);
  }

  /** The first place where the line from one point to another meets the curve, or null. It needs no physics. */
  raycast(from: Readonly<Point>, to: Readonly<Point>, out = newSample()): TerrainSample | null {
    return this.core.queries.raycast(from.x, from.y, to.x, to.y, out);
  }

  /** The index of the control point that starts the span at `distance`, or -1 without a curve. */
  spanAt(distance: number): number {
    return this.core.queries.spanAt(distance);
  }

  /** Whether a place is in the area that is drawn, transparent texels included. It needs no physics. */
  contains(x: number, y: number): boolean {
    return this.runtime.area.contains(x, y);
  }

  /** `contains` in world space. */
  containsWorld(x: number, y: number): boolean {
    return containsInWorld(this.node, this.runtime.area, x, y);
  }

  /** `sampleAt` with a result in world space. Distances along the curve are always local. */
  sampleAtWorld(distance: number, out = newSample()): TerrainSample | null {
    return toWorld(this.node, this.sampleAt(distance, out));
  }

  /** `nearest` in world space. */
  nearestWorld(x: number, y: number, out = newSample()): TerrainSample | null {
    return nearestInWorld(this.node, this.core.queries, x, y, out);
  }

  /** `heightAt` in world space. */
  heightAtWorld(x: number): number | null {
    return heightInWorld(this.node, this.core.queries, x);
  }

  /** `raycast` in world space. */
  raycastWorld(from: Readonly<Point>, to: Readonly<Point>, out = newSample()): TerrainSample | null {
    return raycastInWorld(this.node, this.core.queries, from, to, out);
  }

  /** Lets a collider's body fall through this terrain, if that is `oneWay`, until it has left it. */
  dropThrough(collider: Collider2D): void {
    this.runtime.dropThrough(collider);
  }

  /** Returns the text of a level file, with the terrain's own points, its settings and the data of its features. */
  exportLevel(): string {
    return LEVELS.require()(this.core).export();
  }

  /**
   * Loads a level from text, bytes, a `JsonAsset` or parsed JSON. The textures do not change. If the level is invalid,
   * it throws and changes nothing.
   */
  importLevel(level: JsonSource | JsonAsset): void {
    LEVELS.require()(this.core).import(level instanceof JsonAsset ? (level.json as JsonSource) : level);
  }

  /** Listens for `CurveTexture2D.CHANGED`, or for a `Contact2DType` on the terrain as a whole. */
  on(type: typeof CHANGED_EVENT, listener: TerrainChangeListener, target?: unknown): void;
  on(type: string, listener: TerrainContactListener, target?: unknown): void;
  on(type: string, listener: TerrainChangeListener | TerrainContactListener, target?: unknown): void {
    if (type === CHANGED_EVENT) this.runtime.listenForChanges();
    else if (CONTACT_EVENTS.includes(type)) this.runtime.listenForContacts();
    else throw new RangeError(`A terrain sends CurveTexture2D.CHANGED and the Contact2DType events, not "${type}".`);
    this.runtime.events.on(type, listener, target);
  }

  /** Removes a listener. */
  off(type: string, listener: TerrainChangeListener | TerrainContactListener, target?: unknown): void {
    this.runtime.events.off(type, listener, target);
  }

  /** @internal */
  allowSettings(settings: object): void {
    BUDGET.code?.(this.core).allowSettings(settings);
  }

  /** @internal */
  settingChanged(name: string): void {
    if (name === 'editWhenRun') this.runtime.updateHandles(this.enabledInHierarchy);
    if (name in TERRAIN_SCHEMA || name.endsWith('Frame')) this.core.settingChanged(name);
    else requestRepaint();
  }

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.core.loadPoints();
    this.core.link.retarget();
    this.core.invalidateLook();
  }

  /** @internal The editor calls it when the component is added or reset. */
  resetInEditor(): void {
    this.onRestore();
    giveDefaultTexture(this);
  }

  /** @internal For the scene script, which must not load this package's classes a second time. */
  get editingKit(): typeof EDITING_KIT {
    return EDITING_KIT;
  }

  protected onLoad(): void {
    removeInherited(this.node);
    if (!EDITOR_NOT_IN_PREVIEW) takeTouchesOnShape(this);
    this.core.loadPoints();
  }

  protected onEnable(): void {
    this.runtime.enable();
  }

  /** Builds the colliders early, so that other scripts find them in their own `start`. */
  protected start(): void {
    this.runtime.beforePhysics();
  }

  protected onDisable(): void {
    this.runtime.disable();
  }

  protected onDestroy(): void {
    this.runtime.destroy();
  }

  /** @internal The engine calls it even on a component that was never active, which gets no `onDestroy`. */
  _onPreDestroy(): void {
    super._onPreDestroy();
    this.lazyRuntime?.destroy();
  }

  private follow(isOn: boolean, target: Node | null): void {
    const { link, problems } = this.core;
    if (isOn === this._syncOnOff && target === this._syncTarget) return link.reconnect();
    // Undo passes through invalid states, so in the editor any value is stored, and errors are reported later.
    const checked = !EDITOR_NOT_IN_PREVIEW && (isOn || target !== this._syncTarget) && this.runtime.targetOn(target);
    const refusal = checked && link.whyNotFollow(checked, isOn);
    if (refusal) return problems.log(refusal);
    this._syncOnOff = isOn;
    this._syncTarget = target;
    link.retarget();
  }
}
