import { TerrainRenderMode } from '../band/band-spec';
import { Curve } from '../curve/curve';
import type { ShapeList } from '../curve/curve';
import { PLAIN_GROUND } from '../curve/inside';
import type { Ground } from '../curve/inside';
import { hasTangents, shapeForMode } from '../curve/point-shape';
import type { PointShape } from '../curve/point-shape';
import { SurfaceQueries } from '../curve/queries';
import { Surface } from '../curve/surface';
import type { Point } from '../geometry/box';
import { removeFrom } from '../geometry/buffers';
import { easeInto, MAX_REACH, MAX_WIDTH } from '../geometry/limits';
import { DrawnArea, TerrainMesh } from '../mesh/terrain-mesh';
import { bandDepth, colliderDepth, hasTrims, LiveLook, trims } from '../mesh/look';
import type { TerrainLook } from '../mesh/look';
import { packRgba } from '../mesh/mesh-data';
import type { View } from '../mesh/mesh-data';
import { PLAIN_TILE } from '../mesh/tile';
import type { TerrainArt, Tile } from '../mesh/tile';
import type { SolidOptions } from '../solid/terrain-solid';
import { BUDGET } from './feature';
import type { ColliderSettings, Feature, SolidPlan } from './feature';
import { fills } from './fills';
import { FeatureSlot, leftOutMessage } from './installed';
import { LivePoints, SavedPoints } from './saved-points';
import type { Problems } from './problems';
import type { PointFields, PointMaker } from './saved-points';
import { assignSettings, usableSettings } from './schema';
import { PHYSICS_SCHEMA, SHAPE_SCHEMA, TERRAIN_SCHEMA } from './settings';
import type { TerrainSettings } from './settings';
import { SyncLink } from './sync-link';
import type { SyncHost, SyncTarget } from './sync-link';

/** Pixels. The colliders of ground that can be cut stray no farther from what is drawn. */
const MAX_CUT_TOLERANCE = 1;

/** Called before any terrain's ground is shaped. A feature without a component sets its `GroundShaper` here. */
export const beforeShaping: ((terrain: Terrain) => void)[] = [];

/** JSON as text, as the bytes of a file, or parsed already. */
export type JsonSource = string | ArrayBuffer | ArrayBufferView | object;

/** Gives what reads and writes a terrain's level file. */
export const LEVELS = new FeatureSlot<(terrain: Terrain) => { export(): string; import(source: JsonSource): void }>(
  'levels',
);

export type FeatureType<Type> = new (terrain: Terrain) => Type;

/** Where a terrain's saved state lives: the component, or a plain object. */
export interface TerrainStore extends TerrainSettings, PointFields {
  /** The parts of an imported level that no installed feature reads, as JSON text or empty. */
  _carriedParts: string;
}

/** What differs between the component, the workbench and a server. */
export interface TerrainHost extends PointMaker {
  readonly store: TerrainStore;
  readonly problems: Problems;
  /** The terrain has something new to show. */
  changed(): void;
  /** The terrain to follow, or null while following is off. */
  findTarget?(): SyncTarget | null;
  /** The terrain is about to be read. A host that is not told when its features come and go looks for them now. */
  beforeRead?(): void;
  /** Adds a feature with a store of the host's own. */
  addFeature?(type: FeatureType<Feature>): void;
  isDestroyed?(): boolean;
}

/** Points, settings and features, and all that is computed from them. It needs no engine. Edits are rebuilt lazily. */
export class Terrain implements SyncHost {
  readonly problems: Problems;
  readonly link: SyncLink = new SyncLink(this);
  readonly features: Feature[] = [];
  readonly livePoints: LivePoints = new LivePoints(this);
  /** Every look of this terrain shares it. The host writes its transform and opacity. */
  readonly live = new LiveLook();
  /** Null until `updateMesh`, and after `dropMesh`. */
  mesh: TerrainMesh | null = null;

  private readonly ownCurve = new Curve();
  private readonly own = new Surface(this.ownCurve);
  private readonly saved: SavedPoints;
  private readonly surfaceQueries = new SurfaceQueries(this.own);
  private art: TerrainArt = { tile: null, fillTile: null, capTile: null, isFilled: false };
  private currentLook: TerrainLook | null = null;
  private currentSolid: SolidPlan | null = null;
  private meshedLook: TerrainLook | null = null;
  private currentArea: DrawnArea | null = null;
  private arePointsStale = true;
  private isGroundStale = true;

  constructor(readonly host: TerrainHost) {
    this.problems = host.problems;
    this.saved = new SavedPoints(host.store, this.ownCurve, host, host.problems);
    this.ownCurve.listeners.push(this.livePoints);
    this.own.listeners.push({ edited: () => host.changed() });
    this.own.onProblem = (message) => host.problems.report('outline', message);
  }

  /** A copy. A saved value that cannot be used is reported, and gives the default. */
  get settings(): TerrainSettings {
    return usableSettings<TerrainSettings>(TERRAIN_SCHEMA, this.host.store, this.problems);
  }

  /** The terrain's own points. Edits made to it are saved. */
  get curve(): Curve {
    if (this.arePointsStale) this.loadPoints();
    return this.ownCurve;
  }

  /** The saved points, in the curve's order. */
  get points(): Point[] {
    if (this.arePointsStale) this.loadPoints();
    return this.saved.points;
  }

  /** Its own curve, or the ground that a feature generates in its place, with every modifier applied. */
  get ownSurface(): Surface {
    if (this.arePointsStale) this.loadPoints();
    return this.own;
  }

  /** What the terrain shows: its own surface, or the one that it follows. */
  get surface(): Surface {
    return this.link.surface;
  }

  get isFollowing(): boolean {
    return this.surface !== this.own;
  }

  /** Whether a feature has put generated ground in place of the terrain's own points. */
  get isGenerated(): boolean {
    this.beforeRead();
    return this.own.curve !== this.ownCurve;
  }

  get queries(): SurfaceQueries {
    const queries = this.surfaceQueries;
    this.beforeRead();
    queries.surface = this.surface;
    if (this.isGroundStale) {
      this.isGroundStale = false;
      const { renderMode, baseLine } = this.look;
      const own = baseLine === null ? null : { ...PLAIN_GROUND, baseLine };
      queries.solidBelow = renderMode === TerrainRenderMode.VERTICAL_MODE;
      queries.ground = this.activeFeatures.reduce<Ground | null>((last, next) => next.ground?.() ?? last, own);
    }
    return queries;
  }

  /** The same object until something that it depends on changes. */
  get look(): Readonly<TerrainLook> {
    return this.currentLook ?? (this.currentLook = this.lookWith(this.art));
  }

  /** What the colliders are made from, whether they are on or not. The same object until that changes. */
  get solid(): SolidPlan {
    return this.currentSolid ?? (this.currentSolid = this.planSolid());
  }

  /** Where the terrain is drawn, whether or not a camera sees it. */
  get area(): DrawnArea {
    const { surface, look } = this;
    this.prepareShape();
    if (this.currentArea?.look !== look) {
      this.currentArea?.dispose();
      this.currentArea = new DrawnArea(surface, look);
    }
    return this.currentArea;
  }

  /** Takes checked values. */
  configure(settings: Partial<TerrainSettings>): void {
    BUDGET.code?.(this).allowSettings(settings);
    assignSettings<TerrainSettings>(this.host.store, settings).forEach((name) => this.settingChanged(name));
  }

  /** The store has a new value for a setting. */
  settingChanged(name: string): void {
    if (name in SHAPE_SCHEMA) this.loadPoints();
    else if (name in PHYSICS_SCHEMA) this.invalidateSolid();
    // These two are read as the terrain is drawn, so they can be tweened without making the look again.
    else if (name === 'color' || name === 'textureOffset') this.host.changed();
    else this.invalidateLook();
  }

  setArt(tile: Tile | null, fillTile: Tile | null, isFilled: boolean, capTile: Tile | null = null): void {
    const { art } = this;
    if (tile === art.tile && fillTile === art.fillTile && isFilled === art.isFilled && capTile === art.capTile) return;
    this.art = { tile, fillTile, isFilled, capTile };
    this.invalidateLook();
  }

  /** Replaces all points. Without `shapes`, points that were only moved in place keep theirs. */
  setPoints(points: ArrayLike<Point>, shapes: ShapeList | null): void {
    if (this.arePointsStale) this.loadPoints();
    BUDGET.code?.(this).allowPoints(points, shapes);
    this.saved.assign(points, shapes);
    this.loadPoints();
  }

  /** Undo writes the saved lists and then assigns their points in sorted order, which must leave the lists as they are. */
  setPointsInEditor(points: readonly Point[]): void {
    if (points !== this.points) this.loadPoints();
    const { count, xy } = this.ownCurve;
    const isSame = points.length === count && points.every((at, i) => at?.x === xy[2 * i] && at.y === xy[2 * i + 1]);
    if (isSame) this.loadPoints();
    else this.setPoints(points, null);
  }

  setPoint(index: number, x: number, y: number): number {
    BUDGET.code?.(this).allowPoint(index, 1, x, y);
    return this.canEdit() ? this.livePoints.moved(index, this.curve.setPoint(index, x, y)) : index;
  }

  insertPoint(index: number, x: number, y: number): number {
    BUDGET.code?.(this).allowPoint(index, 0, x, y);
    return this.canEdit() ? this.curve.insertPoint(index, x, y) : index;
  }

  removePoint(index: number): void {
    if (this.canEdit()) this.curve.removePoint(index);
  }

  getPointShape(index: number): Readonly<PointShape> {
    this.beforeRead();
    return this.ownSurface.curve.getPointShape(index);
  }

  /** A point that needs handles and has none gets them along the curve. */
  setPointShape(index: number, shape: Partial<PointShape>): void {
    if (!this.canEdit()) return;
    const { curve } = this;
    if (shape?.width !== undefined) shape = { ...shape, width: easeInto('width', shape.width, 0, MAX_WIDTH) };
    BUDGET.code?.(this).allowShape(index, shape);
    curve.setPointShape(index, shape);
    const isModeAlone = (shape.inX ?? shape.inY ?? shape.outX ?? shape.outY) === undefined;
    if (!isModeAlone || !shape.mode || !hasTangents(shape.mode)) return;
    const pointAt = (i: number): Point => ({ x: curve.xy[2 * i], y: curve.xy[2 * i + 1] });
    const points = { count: curve.count, isLoop: curve.isLoop, pointAt };
    curve.setPointShape(index, shapeForMode(points, index, curve.getPointShape(index), shape.mode));
  }

  /** Reads the saved points and the curve's settings again. */
  loadPoints(): void {
    this.arePointsStale = false;
    this.saved.load(usableSettings(SHAPE_SCHEMA, this.host.store, this.problems));
  }

  /** The look has changed, and with it the colliders, which take their depth from it. */
  invalidateLook(): void {
    this.currentLook = null;
    this.isGroundStale = true;
    this.invalidateSolid();
  }

  invalidateSolid(): void {
    this.currentSolid = null;
    this.host.changed();
  }

  /** The terrain's feature of this type, or null. */
  findFeature<Type extends Feature>(type: FeatureType<Type>): Type | null {
    this.beforeRead();
    return (this.features.find((feature) => feature instanceof type) as Type | undefined) ?? null;
  }

  /** The terrain's feature of this type, which is added if it has none. */
  useFeature<Type extends Feature>(type: FeatureType<Type>): Type {
    if (!this.findFeature(type)) {
      if (this.host.addFeature) this.host.addFeature(type);
      else this.addFeature(new type(this));
    }
    return this.findFeature(type) as Type;
  }

  addFeature(feature: Feature): void {
    if (!this.features.includes(feature)) this.features.push(feature);
    this.setActive(feature, feature.store.enabled);
  }

  removeFeature(feature: Feature): void {
    removeFrom(this.features, feature);
    this.setActive(feature, false);
  }

  /** Call it after a feature is switched on or off in its store. */
  updateFeatures(): void {
    this.features.forEach((feature) => this.setActive(feature, feature.store.enabled));
  }

  /** Lets the features make their last edits. A host calls it before it reads the colliders or the mesh. */
  beforeRebuild(): void {
    const { features } = this;
    this.link.connect();
    for (let i = 0; i < features.length; i++) if (features[i].isActive) features[i].beforeRebuild?.();
    this.prepareShape();
    const { surface, problems } = this;
    // A scene has no place for pins, so in the editor the art follows the plain distance.
    if (!this.host.isEditor) surface.pins.hold();
    const lacksFills = !fills.code && (this.art.isFilled || this.host.store.filled) && surface.chain.closed;
    problems.report('no-fills', lacksFills ? leftOutMessage('fills') : null);
    problems.report('no-trims', !trims.code && hasTrims(this.look) ? leftOutMessage('trims') : null);
  }

  /** Call it before making a mesh of `surface` outside a rebuild. A follower's ground is shaped as its source's. */
  prepareShape(): void {
    for (let i = 0; i < beforeShaping.length; i++) beforeShaping[i]((this.link.source as Terrain | null) ?? this);
  }

  /** Brings `mesh` up to date for what `view` shows. True if it changed. */
  updateMesh(view: View): boolean {
    const { look } = this;
    this.readTextureOffset();
    if (!this.mesh || look !== this.meshedLook) {
      this.dropMesh();
      this.meshedLook = look;
      this.mesh = this.createMesh();
    }
    if (!this.mesh.update(view)) return false;
    this.reportOverflow(this.mesh);
    return true;
  }

  /** A mesh of its own for the caller, who disposes of it. */
  createMesh(): TerrainMesh {
    const { look, surface } = this;
    const mesh = new TerrainMesh(surface, look);
    this.activeFeatures.forEach((feature) => {
      feature.createOverlays?.(surface, look).forEach((overlay) => mesh.overlays.push(overlay));
    });
    return mesh;
  }

  dropMesh(): void {
    this.mesh?.dispose();
    this.mesh = null;
    this.currentArea?.dispose();
    this.currentArea = null;
    this.problems.report('tile-too-small', null);
  }

  /** The look that the terrain would have with other pictures. */
  lookWith({ tile, fillTile, capTile = null }: Omit<TerrainArt, 'isFilled'>): TerrainLook {
    const { settings } = this;
    const isFlat = settings.flatBottom && settings.renderMode === TerrainRenderMode.VERTICAL_MODE;
    const look: TerrainLook = {
      ...settings,
      tile,
      fillTile: fillTile ?? (settings.filled ? PLAIN_TILE : null),
      capTile,
      offsetX: settings.offset.x,
      offsetY: settings.offset.y,
      baseLine: isFlat ? settings.baseLine : null,
      fillColor: packRgba(settings.fillColor),
      bottomColor: packRgba(settings.bottomColor),
      live: this.live,
      style: null,
      isFollower: this.isFollowing,
    };
    this.readTextureOffset();
    this.activeFeatures.forEach((feature) => feature.adjustLook?.(look));
    return look;
  }

  findTarget(): SyncTarget | null {
    return this.host.findTarget?.() ?? null;
  }

  beforeRead(): void {
    this.host.beforeRead?.();
  }

  private readTextureOffset(): void {
    const { live } = this;
    const saved = this.host.store.textureOffset ?? live;
    // `settings` has reported a saved value that cannot be used.
    const isUsable = Math.abs(saved.x) <= MAX_REACH && Math.abs(saved.y) <= MAX_REACH;
    const x = isUsable ? +saved.x : 0;
    const y = isUsable ? +saved.y : 0;
    if (x !== live.x || y !== live.y) live.moves++;
    live.x = x;
    live.y = y;
  }

  private get activeFeatures(): Feature[] {
    return this.features.filter((feature) => feature.isActive);
  }

  private setActive(feature: Feature, isActive: boolean): void {
    if (feature.isActive === isActive) return;
    feature.isActive = isActive;
    feature.refresh();
  }

  private canEdit(): boolean {
    const { isGenerated } = this;
    const message = 'Edits to its control points are ignored while its ground is generated.';
    this.problems.report('edited', isGenerated ? message : null);
    return !isGenerated;
  }

  private planSolid(): SolidPlan {
    const { settings, art, look } = this;
    const { friction, restitution, group, tag, sensor, oneWay, oneWayAngle, density, physicsThickness } = settings;
    const colliders: ColliderSettings = {
      friction,
      materialFrictions: [],
      restitution,
      group,
      tag,
      sensor,
      oneWay,
      oneWayAngle,
      drivableLoops: settings.drivableLoops,
      density,
      range: settings.colliderRange,
    };
    const shape: Partial<SolidOptions> = {
      renderMode: settings.renderMode,
      // Digging lays bare all that is drawn, so all of it must be solid.
      thickness: this.own.cutter ? Math.max(physicsThickness, bandDepth(look)) : colliderDepth(physicsThickness, look),
      filled: art.isFilled || settings.filled,
      caveMargin: null,
      baseLine: look.baseLine,
      capLength: trims.code && trims.code.capLength(look),
      offsetX: settings.offsetCollider.x,
      offsetY: settings.offsetCollider.y,
      tolerance: Math.min(settings.colliderTolerance, this.own.cutter ? MAX_CUT_TOLERANCE : Infinity),
      isFollower: look.isFollower,
      divider: null,
      overlaps: settings.drivableLoops,
    };
    this.activeFeatures.forEach((feature) => feature.adjustSolid?.(shape, colliders));
    return { shape, colliders };
  }

  private reportOverflow({ meshes }: TerrainMesh): void {
    for (let i = 0; i < meshes.count; i++) {
      if (!meshes.items[i].overflowed) continue;
      const remedy = 'Use a larger frame, or a whole power-of-two texture.';
      this.problems.report('tile-too-small', `The frame repeats too often to be tiled, and is stretched. ${remedy}`);
    }
  }
}
