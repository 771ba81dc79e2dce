import { EventTarget, isValid, Mat4, Vec2, warn } from 'cc';
import type { Collider2D, Color, Component, Material, Node, SpriteFrame } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { ChangeTracker } from '../curve/change-tracker';
import type { PointShape } from '../curve/point-shape';
import type { Point } from '../geometry/box';
import type { DrawnArea, TerrainMesh } from '../mesh/terrain-mesh';
import { TerrainUVMode } from '../mesh/look';
import type { TerrainLook } from '../mesh/look';
import { View } from '../mesh/mesh-data';
import type { Feature, SolidPlan } from '../terrain/feature';
import { FeatureSlot, leftOutMessage } from '../terrain/installed';
import { Problems } from '../terrain/problems';
import { usableSettings } from '../terrain/schema';
import type { SyncTarget } from '../terrain/sync-link';
import { Terrain } from '../terrain/terrain';
import type { FeatureType, TerrainHost, TerrainStore } from '../terrain/terrain';
import { canDrawMeshes, inheritedTint, measureView, MeshView } from './draw/mesh-view';
import { DRAW_SCHEMA, TerrainDrawPath } from './draw/draw-path';
import { FrameTile, readAlpha } from './draw/frame-tile';
import { joinFrameLoop, leaveFrameLoop } from './frame-loop';
import type { FrameClient } from './frame-loop';
import { ContactRelay } from './physics/contact-relay';
import { isPhysicsLocked } from './physics/physics-lock';
import { canCollide, ONE_WAY, TerrainPhysics } from './physics/terrain-physics';
import { requestRepaint } from './editor-support';
import { SavedShape } from './saved-shape';

/** What the runtime reads from a CurveTexture2D, besides the settings of its schema. */
export interface TerrainComponent extends Component {
  readonly runtime: TerrainRuntime;
  readonly spFrame: SpriteFrame | null;
  readonly fillFrame: SpriteFrame | null;
  readonly capFrame: SpriteFrame | null;
  readonly color: Readonly<Color>;
  readonly material: Material | null;
  readonly drawPath: TerrainDrawPath;
  readonly editWhenRun: boolean;
  readonly physicsOnOff: boolean;
  readonly syncOnOff: boolean;
  readonly syncTarget: Node | null;
}

/** A component that plugs a feature in to the terrain on its node. */
export interface FeatureHolder extends Component {
  readonly attached?: Feature | null;
  featureFor?(terrain: Terrain): Feature;
}

export const CHANGED_EVENT = 'terrain-changed';

/** The handles that `editWhenRun` shows. */
export const HANDLES = new FeatureSlot<{ show(terrain: TerrainComponent): { destroy(): void } }>('handles');

/** Applies the cut-outs of a node that is or was inactive, and the node itself if it is one. */
export const CUTOUTS = new FeatureSlot<(node: Node) => void>('destruction');

/** The component that holds each type of feature. */
export const featureComponents = new Map<FeatureType<Feature>, new () => Component>();

const ENABLE_MODULE = 'module in Project > Project Settings > Feature Cropping.';
/** For each missing-module problem, the uuid of the scene in which it was last logged. */
const reportedModules = new Map<string, string>();

/** Hosts a `Terrain` in the engine. It draws it and keeps its colliders, and rebuilds once a frame or on `flush`. */
export class TerrainRuntime implements FrameClient, TerrainHost {
  readonly isEditor = EDITOR_NOT_IN_PREVIEW;
  readonly store: TerrainStore;
  readonly problems: Problems;
  readonly terrain: Terrain;
  readonly events = new EventTarget();
  /** What the cameras saw at the last rebuild. */
  readonly view = new View();

  private readonly bandTile = new FrameTile();
  private readonly fillTile = new FrameTile();
  private readonly capTile = new FrameTile();
  private readonly pose = new Mat4();
  private meshView: MeshView | null = null;
  private physics: TerrainPhysics | null = null;
  private readonly relay = new ContactRelay(this.events);
  private tracker: ChangeTracker | null = null;
  private handles: { destroy(): void } | null = null;
  private tracksChanges = false;
  private isEnabled = false;
  private isRebuilding = false;
  private isSyncing = false;
  private shownLook: unknown = null;
  private shownPath = TerrainDrawPath.AUTOMATIC;
  private builtSolid: SolidPlan | null = null;

  constructor(
    readonly component: TerrainComponent,
    private readonly type: new () => TerrainComponent,
  ) {
    this.store = component as unknown as TerrainStore;
    this.problems = problemsOf(component, 'CurveTexture2D');
    this.terrain = new Terrain(this);
    this.terrain.live.alphaOf = readAlpha;
  }

  /** The terrain's look, with its frames as they are now. */
  get look(): Readonly<TerrainLook> {
    this.readFrames();
    return this.terrain.look;
  }

  /** The plan for its colliders, with the current frames. It is available even in the editor, where none are made. */
  get solid(): SolidPlan {
    this.readFrames();
    return this.terrain.solid;
  }

  /** What the terrain draws, with the current frames. */
  get area(): DrawnArea {
    this.readFrames();
    return this.terrain.area;
  }

  dropThrough(collider: Collider2D): void {
    ONE_WAY.require();
    this.relay.ledge?.dropThrough(collider);
  }

  newPoint(): Point {
    return new Vec2();
  }

  newShape(): PointShape {
    return new SavedShape();
  }

  changed(): void {
    requestRepaint();
  }

  isDestroyed(): boolean {
    return !isValid(this.component);
  }

  findTarget(): SyncTarget | null {
    return this.component.syncOnOff ? this.targetOn(this.component.syncTarget) : null;
  }

  targetOn(node: Node | null): SyncTarget | null {
    if (!node || !isValid(node)) return null;
    return { name: node.name, link: node.getComponent(this.type)?.runtime.terrain.link ?? null };
  }

  /** On an inactive node, components are added, switched and destroyed without any life-cycle call. */
  beforeRead(): void {
    if (!this.isEnabled) this.syncFeatures();
  }

  addFeature(type: FeatureType<Feature>): void {
    this.component.addComponent(featureComponents.get(type) as new () => Component);
  }

  /** Matches the terrain's features to its node's components. A node being destroyed keeps them, for its followers. */
  syncFeatures(): void {
    const { component, terrain } = this;
    if (this.isSyncing || !isValid(component)) return;
    const stays = !isBeingDestroyed(component.node);
    const holders: readonly FeatureHolder[] = component.node.components;
    this.isSyncing = true;
    try {
      for (let i = terrain.features.length - 1; stays && i >= 0; i--) {
        if (!isHeld(terrain.features[i], holders)) terrain.removeFeature(terrain.features[i]);
      }
      for (let i = 0; i < holders.length; i++) {
        const feature = isValid(holders[i], true) && holders[i].featureFor?.(terrain);
        if (feature) terrain.addFeature(feature);
      }
      // Its followers' holes depend on its depth, also while it is never rebuilt.
      this.readFrames();
      if (stays && !component.node.activeInHierarchy) CUTOUTS.code?.(component.node);
    } finally {
      this.isSyncing = false;
    }
  }

  listenForContacts(): void {
    this.relay.isHeard = true;
  }

  listenForChanges(): void {
    const { terrain } = this;
    this.tracksChanges = true;
    if (this.isEnabled && !this.tracker) this.tracker = new ChangeTracker(terrain.surface, terrain.mesh === null);
  }

  enable(): void {
    this.isEnabled = true;
    this.syncFeatures();
    CUTOUTS.code?.(this.component.node);
    this.terrain.invalidateLook();
    joinFrameLoop(this);
    this.updateHandles(true);
  }

  /** Frees every node, buffer and fixture. */
  disable(): void {
    this.updateHandles(false);
    this.isEnabled = false;
    leaveFrameLoop(this);
    this.tracker?.dispose();
    this.tracker = null;
    this.terrain.invalidateLook();
    this.terrain.dropMesh();
    this.meshView?.clear();
    // During a rebuild, the caller is a contact listener, and Box2D may be in the middle of removing a fixture.
    if (!this.isRebuilding) this.dropPhysics();
  }

  /** A second call does no harm. */
  destroy(): void {
    const { terrain } = this;
    // Followers keep its cuts, which need this plan when the settings can no longer be read.
    if (terrain.ownSurface.cutter) void terrain.solid;
    terrain.link.destroy();
    // `contains` makes a mesh even while the terrain is disabled.
    terrain.dropMesh();
  }

  updateHandles(isEnabled: boolean): void {
    const { component } = this;
    const isWanted = isEnabled && component.editWhenRun && !EDITOR_NOT_IN_PREVIEW;
    this.problems.report('no-handles', component.editWhenRun && !HANDLES.code ? leftOutMessage('handles') : null);
    if (isWanted) this.handles = this.handles ?? HANDLES.code?.show(component) ?? null;
    else {
      this.handles?.destroy();
      this.handles = null;
    }
  }

  beforePhysics(): void {
    this.physics?.followNode();
    this.rebuild(false);
  }

  beforeDraw(): void {
    this.rebuild(true);
  }

  /** Callbacks run in here and may edit, flush or disable the terrain. What they change waits for the next call. */
  rebuild(withMeshes: boolean): void {
    if (!this.isEnabled || this.isRebuilding) return;
    const { relay } = this;
    this.isRebuilding = true;
    relay.hold();
    try {
      this.readFrames();
      // Undo can bring back a terrain that this one followed.
      if (this.isEditor) this.terrain.link.reconnect();
      this.terrain.beforeRebuild();
      // The followed terrain may come later in the frame, and its ground must not be a step ahead of this one's.
      const source = (this.terrain.link.source as Terrain | null)?.host as TerrainRuntime | undefined;
      if (source?.isEnabled && !source.isRebuilding) source.terrain.beforeRebuild();
      if (this.isEnabled && this.tracksChanges) this.announceChange();
      if (this.isEnabled) this.updatePhysics();
      if (this.isEnabled && withMeshes) this.updateMeshes();
    } finally {
      this.isRebuilding = false;
      if (!this.isEnabled) this.dropPhysics();
      relay.release();
    }
  }

  private readFrames(): void {
    const { component, bandTile, fillTile, capTile } = this;
    bandTile.update(component.spFrame);
    fillTile.update(component.fillFrame);
    capTile.update(component.capFrame);
    this.terrain.setArt(bandTile.tile, fillTile.tile, !!component.fillFrame, capTile.tile);
  }

  private readTransform(): void {
    const { live } = this.terrain;
    const matrix = this.component.node.worldMatrix;
    if (Mat4.strictEquals(matrix, this.pose)) return;
    live.world = this.pose.set(matrix);
    live.moves++;
  }

  private announceChange(): void {
    const { surface } = this.terrain;
    this.tracker = this.tracker ?? new ChangeTracker(surface, true);
    this.tracker.watch(surface);
    const change = this.tracker.take();
    if (change) this.events.emit(CHANGED_EVENT, change);
  }

  private updatePhysics(): void {
    const { component } = this;
    const { solid, surface } = this.terrain;
    const isStale = solid !== this.builtSolid;
    if (!isStale && !this.physics) return;
    if (!canCollide() || EDITOR_NOT_IN_PREVIEW) {
      this.builtSolid = solid;
      if (component.physicsOnOff && !canCollide()) this.reportModule('no-physics', 'colliders', '2D physics');
      else this.problems.report('no-physics', null);
      return;
    }
    if (isPhysicsLocked()) return;
    if (isStale) {
      this.builtSolid = solid;
      if (!component.physicsOnOff || this.physics?.surface !== surface) this.dropPhysics();
      if (!component.physicsOnOff || !this.isEnabled) return;
      this.physics = this.physics ?? new TerrainPhysics(component, this.terrain, this.relay, surface, solid.colliders);
      this.physics.configure(solid.shape, solid.colliders);
    }
    this.physics?.update();
  }

  private dropPhysics(): void {
    const { physics, relay } = this;
    this.physics = null;
    relay.hold();
    physics?.destroy();
    relay.release();
  }

  private updateMeshes(): void {
    const { component, view, terrain } = this;
    const isStale = terrain.look !== this.shownLook;
    this.shownLook = terrain.look;
    const meshView = this.meshView ?? (this.meshView = new MeshView(component.node));
    if (isStale) meshView.alphaThreshold = terrain.settings.alphaThreshold;
    if (component.drawPath !== this.shownPath) meshView.path = this.readDrawPath();
    if (!measureView(component.node, view)) view.box.clear();
    if (terrain.look.uvMode === TerrainUVMode.WORLD) this.readTransform();
    meshView.tint = inheritedTint(component.node, component.color);
    terrain.live.isFaded = meshView.tint >>> 24 < 255;
    terrain.updateMesh(view);
    meshView.material = component.material;
    meshView.show((terrain.mesh as TerrainMesh).meshes);
  }

  private readDrawPath(): TerrainDrawPath {
    this.shownPath = this.component.drawPath;
    const path = usableSettings(DRAW_SCHEMA, { drawPath: this.shownPath }, this.problems).drawPath;
    if (path !== TerrainDrawPath.MESH || canDrawMeshes()) this.problems.report('no-3d', null);
    else this.reportModule('no-3d', 'drawPath MESH in place of batched drawing', 'Basic 3D Features');
    return path;
  }

  /** Reports a missing engine module once for each scene, however many terrains it has. */
  private reportModule(code: string, what: string, name: string): void {
    const message = `To get ${what}, enable the "${name}" ${ENABLE_MODULE}`;
    const uuid = this.component.node.scene?.uuid ?? '';
    if (reportedModules.get(code) !== uuid) this.problems.log(message);
    reportedModules.set(code, uuid);
    this.problems.current.set(code, message);
  }
}

/** Destroying a node marks only that node, and not its children. */
export function isBeingDestroyed(node: Node): boolean {
  for (let at: Node | null = node; at; at = at.parent) if (!isValid(at, true)) return true;
  return false;
}

function isHeld(feature: Feature, holders: readonly FeatureHolder[]): boolean {
  for (let i = 0; i < holders.length; i++) if (holders[i].attached === feature) return isValid(holders[i], true);
  return false;
}

/** Problems that are logged with the component's kind and its node's name. */
export function problemsOf(owner: Component, kind: string): Problems {
  return new Problems((message) => warn(`${kind} on "${owner.node?.name}": ${message}`));
}
