import {
  _decorator,
  CCInteger,
  Color,
  Component,
  Enum,
  isValid,
  JsonAsset,
  Material,
  Node,
  PhysicsSystem2D,
  SpriteFrame,
  Vec2,
} from 'cc';
import type { Collider2D, IPhysics2DContact } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { TerrainRenderMode } from '../band/band-spec';
import type { TerrainChange } from '../curve/change-tracker';
import { CurveType } from '../curve/curve';
import type { PointShape } from '../curve/point-shape';
import type { CurveSample } from '../curve/queries';
import { hasTangents, setPointMode } from '../../features/handles/point-list';
import { SurfaceCurve } from '../../features/handles/surface-curve';
import type { Point } from '../geometry/box';
import { Level } from '../../features/levels/level';
import { TerrainUVMode } from '../mesh/look';
import { checkSetting, NUMBER_RULES } from '../terrain/settings';
import type { NumberSetting } from '../terrain/settings';
import { checkDrawPath, TerrainDrawPath } from './draw/draw-path';
import { ownerOfCollider } from './physics/collider-set';
import { isContactEvent } from './physics/contact-relay';
import { removeInherited } from './generated';
import { requestRepaint } from './repaint';
import { RuntimeHandles } from '../../features/handles/engine/runtime-handles';
import { SavedShape } from '../terrain/saved-points';
import type { PointFields } from '../terrain/saved-points';
import { giveDefaultTexture, TerrainEditing } from '../../features/handles/engine/terrain-editing';
import { ComponentLevelHost } from './terrain-level';
import type { LevelFields } from './terrain-level';
import { checkColor, checkInstance } from './terrain-properties';
import { CHANGED_EVENT, TerrainRuntime } from './terrain-runtime';
import { heightInWorld, lengthInWorld, nearestInWorld, raycastInWorld, toWorld } from './world-queries';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property } = _decorator;

/** A place on a terrain's curve. */
export type TerrainSample = CurveSample<Vec2>;
/** Gets a contact as a collider's listener does. `own` is the piece that was hit. */
export type TerrainContactListener = (own: Collider2D, other: Collider2D, contact: IPhysics2DContact | null) => void;
/** Gets `CurveTexture2D.CHANGED`. */
export type TerrainChangeListener = (change: TerrainChange) => void;

/** Code gets an error at once. The inspector's value is stored, and reported when it is used. */
function accept(name: NumberSetting, value: number): number {
  return EDITOR_NOT_IN_PREVIEW ? value : checkSetting(name, value);
}

function newSample(): TerrainSample {
  return { position: new Vec2(), tangent: new Vec2(), normal: new Vec2(), distance: 0 };
}

/** Smooth, textured 2D terrain with matching physics. Units are pixels in the node's own space, unless marked world. */
@ccclass('CurveTexture2D')
@menu('CurveTexture2D/CurveTexture2D')
@executeInEditMode
@disallowMultiple
@executionOrder(-10)
export class CurveTexture2D extends Component {
  /** The event for a change of shape, sent at most once for each rebuild, in the editor too. */
  static readonly CHANGED = CHANGED_EVENT;

  @property({ type: [Vec2] }) private _points = [
    new Vec2(-480, -40),
    new Vec2(-160, 40),
    new Vec2(160, -30),
    new Vec2(480, 50),
  ];
  @property({ type: [SavedShape] }) private _shapes: SavedShape[] = [];
  @property private _smoothness = NUMBER_RULES.smoothness.fallback;
  @property private _curveType = CurveType.CENTRIPETAL;
  @property private _closed = false;
  @property private _sortInXDirection = true;
  @property private _renderMode = TerrainRenderMode.VERTICAL_MODE;
  @property private _uvMode = TerrainUVMode.AUTOMATIC;
  @property({ type: SpriteFrame }) private _spFrame: SpriteFrame | null = null;
  @property({ type: SpriteFrame }) private _fillFrame: SpriteFrame | null = null;
  @property private _thickness = 0;
  @property private _offset = new Vec2();
  @property private _updownFix = false;
  @property private _color = new Color(255, 255, 255, 255);
  @property private _alphaThreshold = 0;
  @property({ type: Material }) private _material: Material | null = null;
  @property private _detailError = 0;
  @property private _drawPath = TerrainDrawPath.AUTOMATIC;
  @property private _physicsOnOff = false;
  @property private _physicsThickness = 0;
  @property private _offsetCollider = new Vec2();
  @property private _colliderTolerance = NUMBER_RULES.colliderTolerance.fallback;
  @property private _friction = NUMBER_RULES.friction.fallback;
  @property private _restitution = 0;
  @property private _group = NUMBER_RULES.group.fallback;
  @property private _tag = 0;
  @property private _sensor = false;
  @property private _syncOnOff = false;
  @property({ type: Node }) private _syncTarget: Node | null = null;
  @property private _gizmoVisibleOnOff = true;
  @property({ type: SpriteFrame }) private _gizmoTag: SpriteFrame | null = null;
  @property private _gizmoColor = new Color(64, 200, 255, 255);
  @property private _editWhenRun = false;
  @property private _carriedParts = '';

  private lazyRuntime: TerrainRuntime | null = null;
  private lazyLevel: Level | null = null;
  private handles: RuntimeHandles | null = null;

  /** The terrain that a collider is a piece of, or null. */
  static fromCollider(collider: Collider2D): CurveTexture2D | null {
    return ownerOfCollider(collider) as CurveTexture2D | null;
  }

  /** @internal For this package's other components. It may change in any release. */
  get runtime(): TerrainRuntime {
    this.lazyRuntime =
      this.lazyRuntime ??
      new TerrainRuntime(
        this,
        this as unknown as PointFields,
        (node) => node.getComponent(CurveTexture2D)?.runtime.link ?? null,
      );
    return this.lazyRuntime;
  }

  /** @internal */
  get level(): Level {
    return this.lazyLevel ?? (this.lazyLevel = new Level(new ComponentLevelHost(this, this as unknown as LevelFields)));
  }

  /** Assigning copies the points and resets their shapes. After changing the array in place, assign it again. */
  @property({ type: [Vec2] })
  get controlPoints(): Vec2[] {
    return this.runtime.savedPoints.points;
  }
  set controlPoints(points: readonly Readonly<Point>[]) {
    // Undo writes the saved lists first, then assigns the points in sorted order: the shapes must be sorted to match.
    if (EDITOR_NOT_IN_PREVIEW && points !== this.controlPoints) this.runtime.loadPoints();
    this.runtime.savedPoints.assign(points, null);
    this.runtime.loadPoints();
  }

  /** Pieces per span, up to 64. They are halved while a piece would be under 8 px. 0 reads as 1. */
  @property({ range: [0, 64, 1], slide: true })
  get smoothness(): number {
    return this._smoothness;
  }
  set smoothness(value: number) {
    this._smoothness = accept('smoothness', value);
    this.runtime.loadPoints();
  }

  /** The kind of curve through the points. */
  @property({ type: Enum(CurveType) })
  get curveType(): CurveType {
    return this._curveType;
  }
  set curveType(value: CurveType) {
    this._curveType = accept('curveType', value);
    this.runtime.loadPoints();
  }

  /** Joins the last point to the first. */
  @property
  get closed(): boolean {
    return this._closed;
  }
  set closed(value: boolean) {
    this._closed = !!value;
    this.runtime.loadPoints();
  }

  /** Keeps an open curve's points ordered by x. The curve then never runs backwards, unless it is `UNIFORM`. */
  @property
  get sortInXDirection(): boolean {
    return this._sortInXDirection;
  }
  set sortInXDirection(value: boolean) {
    this._sortInXDirection = !!value;
    this.runtime.loadPoints();
  }

  /** How mesh and collider hang from the curve. */
  @property({ type: Enum(TerrainRenderMode) })
  get renderMode(): TerrainRenderMode {
    return this._renderMode;
  }
  set renderMode(value: TerrainRenderMode) {
    this._renderMode = accept('renderMode', value);
    this.runtime.restyle();
  }

  /** How the texture is laid on. */
  @property({ type: Enum(TerrainUVMode) })
  get uvMode(): TerrainUVMode {
    return this._uvMode;
  }
  set uvMode(value: TerrainUVMode) {
    this._uvMode = accept('uvMode', value);
    this.runtime.restyle();
  }

  /** The texture. Without one the terrain is drawn in plain `color`. */
  @property({ type: SpriteFrame })
  get spFrame(): SpriteFrame | null {
    return this._spFrame;
  }
  set spFrame(value: SpriteFrame | null) {
    this._spFrame = checkInstance('spFrame', value, SpriteFrame);
    this.runtime.restyle();
  }

  /** The texture of a loop's inside. A loop that has one is solid inside. */
  @property({ type: SpriteFrame })
  get fillFrame(): SpriteFrame | null {
    return this._fillFrame;
  }
  set fillFrame(value: SpriteFrame | null) {
    this._fillFrame = checkInstance('fillFrame', value, SpriteFrame);
    this.runtime.restyle();
  }

  /** The depth of the mesh, in pixels. 0 is the texture's height. */
  @property({ min: 0 })
  get thickness(): number {
    return this._thickness;
  }
  set thickness(value: number) {
    this._thickness = accept('thickness', value);
    this.runtime.restyle();
  }

  /** Moves the mesh, and not the collider. */
  @property({ type: Vec2 })
  get offset(): Readonly<Vec2> {
    return this._offset;
  }
  set offset(value: Readonly<Point>) {
    this._offset = new Vec2(accept('offset.x', value?.x), accept('offset.y', value?.y));
    this.runtime.restyle();
  }

  /** Turns the texture upside down. */
  @property
  get updownFix(): boolean {
    return this._updownFix;
  }
  set updownFix(value: boolean) {
    this._updownFix = !!value;
    this.runtime.restyle();
  }

  /** Tints the terrain. */
  @property({ type: Color })
  get color(): Readonly<Color> {
    return this._color;
  }
  set color(value: Readonly<Color>) {
    this._color.set(checkColor('color', value));
    requestRepaint();
  }

  /** Discards texels with less alpha than this, from 0 to 1. 0 only blends. */
  @property({ range: [0, 1, 0.01], slide: true })
  get alphaThreshold(): number {
    return this._alphaThreshold;
  }
  set alphaThreshold(value: number) {
    this._alphaThreshold = accept('alphaThreshold', value);
    this.runtime.restyle();
  }

  /** Replaces the built-in sprite material. */
  @property({ type: Material })
  get material(): Material | null {
    return this._material;
  }
  set material(value: Material | null) {
    this._material = checkInstance('material', value, Material);
    requestRepaint();
  }

  /** Lets the mesh thin out as the camera zooms out, straying at most this many screen pixels. 0 keeps full detail. */
  @property({ min: 0 })
  get detailError(): number {
    return this._detailError;
  }
  set detailError(value: number) {
    this._detailError = accept('detailError', value);
    this.runtime.restyle();
  }

  /** Whether the terrain is drawn by `MeshRenderer`s or batched with Sprites. Level files leave it out. */
  @property({ type: Enum(TerrainDrawPath) })
  get drawPath(): TerrainDrawPath {
    return this._drawPath;
  }
  set drawPath(value: TerrainDrawPath) {
    this._drawPath = EDITOR_NOT_IN_PREVIEW ? value : checkDrawPath(value);
    requestRepaint();
  }

  /** Generates colliders. */
  @property
  get physicsOnOff(): boolean {
    return this._physicsOnOff;
  }
  set physicsOnOff(value: boolean) {
    this._physicsOnOff = !!value;
    this.runtime.reconfigurePhysics();
  }

  /** @deprecated The Store plugin's spelling of `physicsOnOff`. */
  get physcisOnOff(): boolean {
    return this.physicsOnOff;
  }
  set physcisOnOff(value: boolean) {
    this.physicsOnOff = value;
  }

  /** The depth of the collider, in pixels. 0 is the texture's height. */
  @property({ min: 0 })
  get physicsThickness(): number {
    return this._physicsThickness;
  }
  set physicsThickness(value: number) {
    this._physicsThickness = accept('physicsThickness', value);
    this.runtime.reconfigurePhysics();
  }

  /** Moves the collider, and not the mesh. */
  @property({ type: Vec2 })
  get offsetCollider(): Readonly<Vec2> {
    return this._offsetCollider;
  }
  set offsetCollider(value: Readonly<Point>) {
    this._offsetCollider = new Vec2(accept('offsetCollider.x', value?.x), accept('offsetCollider.y', value?.y));
    this.runtime.reconfigurePhysics();
  }

  /** How far the collider's surface may stray from the curve, in pixels. More gives fewer pieces. */
  @property({ min: 0 })
  get colliderTolerance(): number {
    return this._colliderTolerance;
  }
  set colliderTolerance(value: number) {
    this._colliderTolerance = accept('colliderTolerance', value);
    this.runtime.reconfigurePhysics();
  }

  /** The friction of every piece. */
  @property({ min: 0 })
  get friction(): number {
    return this._friction;
  }
  set friction(value: number) {
    this._friction = accept('friction', value);
    this.runtime.reconfigurePhysics();
  }

  /** The bounciness of every piece. */
  @property({ min: 0 })
  get restitution(): number {
    return this._restitution;
  }
  set restitution(value: number) {
    this._restitution = accept('restitution', value);
    this.runtime.reconfigurePhysics();
  }

  /** The collision group of every piece. */
  @property({ type: PhysicsSystem2D?.PhysicsGroup ?? CCInteger })
  get group(): number {
    return this._group;
  }
  set group(value: number) {
    this._group = accept('group', value);
    this.runtime.reconfigurePhysics();
  }

  /** The tag of every piece. */
  @property
  get tag(): number {
    return this._tag;
  }
  set tag(value: number) {
    this._tag = accept('tag', value);
    this.runtime.reconfigurePhysics();
  }

  /** Makes the pieces report contacts without blocking anything. */
  @property
  get sensor(): boolean {
    return this._sensor;
  }
  set sensor(value: boolean) {
    this._sensor = !!value;
    this.runtime.reconfigurePhysics();
  }

  /** Shows the curve of `syncTarget` in this node's space, with this terrain's own look and physics. */
  @property
  get syncOnOff(): boolean {
    return this._syncOnOff;
  }
  set syncOnOff(value: boolean) {
    this.follow(!!value, this._syncTarget);
  }

  /** The node whose terrain to follow. One without a terrain, or one that leads back here, is refused. */
  @property({ type: Node })
  get syncTarget(): Node | null {
    return this._syncTarget;
  }
  set syncTarget(value: Node | null) {
    this.follow(this._syncOnOff, checkInstance('syncTarget', value, Node));
  }

  /** Shows the handles. */
  @property
  get gizmoVisibleOnOff(): boolean {
    return this._gizmoVisibleOnOff;
  }
  set gizmoVisibleOnOff(value: boolean) {
    this._gizmoVisibleOnOff = !!value;
    requestRepaint();
  }

  /** The picture of a handle. Without one it is a disc. */
  @property({ type: SpriteFrame })
  get gizmoTag(): SpriteFrame | null {
    return this._gizmoTag;
  }
  set gizmoTag(value: SpriteFrame | null) {
    this._gizmoTag = checkInstance('gizmoTag', value, SpriteFrame);
    requestRepaint();
  }

  /** The colour of the handles. */
  @property({ type: Color })
  get gizmoColor(): Readonly<Color> {
    return this._gizmoColor;
  }
  set gizmoColor(value: Readonly<Color>) {
    this._gizmoColor.set(checkColor('gizmoColor', value));
    requestRepaint();
  }

  /** Lets the player drag the handles in the running game. */
  @property
  get editWhenRun(): boolean {
    return this._editWhenRun;
  }
  set editWhenRun(value: boolean) {
    this._editWhenRun = !!value;
    this.updateHandles(this.enabledInHierarchy);
  }

  /** The length of the curve. */
  get length(): number {
    return this.runtime.queries.length;
  }

  /** The length of the curve in world space. */
  get worldLength(): number {
    return lengthInWorld(this.node, this.runtime.queries);
  }

  /** Replaces all points, and gives each the shape with the same index. */
  setPoints(points: readonly Readonly<Point>[], shapes: readonly Partial<PointShape>[] = []): void {
    this.runtime.savedPoints.assign(points, shapes);
    this.runtime.loadPoints();
  }

  /** Moves a point. Returns its index afterwards, because on a sorted curve it can pass its neighbours. */
  setPoint(index: number, x: number, y: number): number {
    return this.runtime.curve.setPoint(index, x, y);
  }

  /** Adds a point before `index`. Returns its index, because on a sorted curve it goes where its x belongs. */
  insertPoint(index: number, x: number, y: number): number {
    return this.runtime.curve.insertPoint(index, x, y);
  }

  /** Removes a point. */
  removePoint(index: number): void {
    this.runtime.curve.removePoint(index);
  }

  /** A point's tangents, width and edge. */
  getPointShape(index: number): Readonly<PointShape> {
    return this.runtime.curve.getPointShape(index);
  }

  /** Changes the fields of a point's shape that are given. A point that needs handles and has none gets them along the curve. */
  setPointShape(index: number, shape: Partial<PointShape>): void {
    const { ownSurface } = this.runtime;
    ownSurface.curve.setPointShape(index, shape);
    const isModeAlone = (shape.inX ?? shape.inY ?? shape.outX ?? shape.outY) === undefined;
    if (isModeAlone && shape.mode && hasTangents(shape.mode)) {
      setPointMode(new SurfaceCurve(() => ownSurface), index, shape.mode);
    }
  }

  /** Rebuilds now, instead of later in the frame. During a physics step the colliders still wait for its end. */
  flush(): void {
    this.runtime.rebuild(true);
  }

  /** The subdivided curve. A loop repeats its first point last. */
  getCurvePoints(): Vec2[] {
    return this.runtime.queries.getCurvePoints().map(({ x, y }) => new Vec2(x, y));
  }

  /** The place `distance` along the curve: clamped to its ends, or wrapped round a loop. Null without a curve. */
  sampleAt(distance: number, out = newSample()): TerrainSample | null {
    return this.runtime.queries.sampleAt(distance, out);
  }

  /** The place on the curve that is nearest to a point. Null without a curve. */
  nearest(x: number, y: number, out = newSample()): TerrainSample | null {
    return this.runtime.queries.nearest(x, y, out);
  }

  /** The y of the topmost surface at `x`, or null. */
  heightAt(x: number): number | null {
    return this.runtime.queries.heightAt(x);
  }

  /** The first place where the line from one point to another meets the curve, or null. It needs no physics. */
  raycast(from: Readonly<Point>, to: Readonly<Point>, out = newSample()): TerrainSample | null {
    return this.runtime.queries.raycast(from.x, from.y, to.x, to.y, out);
  }

  /** The index of the control point that starts the span at `distance`, or -1 without a curve. */
  spanAt(distance: number): number {
    return this.runtime.queries.spanAt(distance);
  }

  /** `sampleAt` with a result in world space. Distances along the curve are always local. */
  sampleAtWorld(distance: number, out = newSample()): TerrainSample | null {
    return toWorld(this.node, this.sampleAt(distance, out));
  }

  /** `nearest` in world space. */
  nearestWorld(x: number, y: number, out = newSample()): TerrainSample | null {
    return nearestInWorld(this.node, this.runtime.queries, x, y, out);
  }

  /** `heightAt` in world space. */
  heightAtWorld(x: number): number | null {
    return heightInWorld(this.node, this.runtime.queries, x);
  }

  /** `raycast` in world space. */
  raycastWorld(from: Readonly<Point>, to: Readonly<Point>, out = newSample()): TerrainSample | null {
    return raycastInWorld(this.node, this.runtime.queries, from, to, out);
  }

  /** The terrain's own points, its settings and its companions' data, as the text of a level file. */
  exportLevel(): string {
    return this.level.export();
  }

  /** Loads a level from its text, a `JsonAsset` or parsed JSON. Textures stay. A fault throws, and changes nothing. */
  importLevel(level: string | JsonAsset | object): void {
    this.level.import(level instanceof JsonAsset ? level.json : level);
  }

  /** Listens for `CurveTexture2D.CHANGED`, or for a `Contact2DType` on the terrain as a whole. */
  on(type: typeof CHANGED_EVENT, listener: TerrainChangeListener, target?: unknown): void;
  on(type: string, listener: TerrainContactListener, target?: unknown): void;
  on(type: string, listener: TerrainChangeListener | TerrainContactListener, target?: unknown): void {
    if (type === CHANGED_EVENT) this.runtime.listenForChanges();
    else if (isContactEvent(type)) this.runtime.listenForContacts();
    else throw new RangeError(`A terrain sends CurveTexture2D.CHANGED and the Contact2DType events, not "${type}".`);
    this.runtime.events.on(type, listener, target);
  }

  /** Removes a listener. */
  off(type: string, listener: TerrainChangeListener | TerrainContactListener, target?: unknown): void {
    this.runtime.events.off(type, listener, target);
  }

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.runtime.loadPoints();
    this.runtime.link.retarget();
    this.runtime.restyle();
  }

  /** @internal The editor calls it when the component is added or reset. */
  resetInEditor(): void {
    this.onRestore();
    giveDefaultTexture(this);
  }

  /** @internal For the scene script, which must not load this package's classes a second time. */
  createEditing(): TerrainEditing {
    return new TerrainEditing(this);
  }

  protected onLoad(): void {
    removeInherited(this.node);
    this.runtime.loadPoints();
  }

  protected onEnable(): void {
    this.runtime.enable();
    this.updateHandles(true);
  }

  /** Early, so that other scripts find the colliders in their own `start`. */
  protected start(): void {
    this.runtime.beforePhysics();
  }

  protected onDisable(): void {
    this.updateHandles(false);
    this.runtime.disable();
  }

  protected onDestroy(): void {
    this.runtime.link.destroy();
  }

  private updateHandles(isEnabled: boolean): void {
    if (isEnabled && this._editWhenRun && !EDITOR_NOT_IN_PREVIEW) {
      this.handles = this.handles ?? new RuntimeHandles(this);
    } else {
      this.handles?.destroy();
      this.handles = null;
    }
  }

  private follow(isOn: boolean, target: Node | null): void {
    const { link, problems } = this.runtime;
    if (isOn === this._syncOnOff && target === this._syncTarget) return link.reconnect();
    // Undo passes through states that make no sense, so the editor stores anything and reports it later.
    const isChecked = !EDITOR_NOT_IN_PREVIEW && target && isValid(target) && (isOn || target !== this._syncTarget);
    const objection = isChecked ? link.objectionTo(target, isOn) : null;
    if (objection) {
      problems.log(objection);
      return;
    }
    this._syncOnOff = isOn;
    this._syncTarget = target;
    link.retarget();
  }
}
