import { EventTarget, isValid } from 'cc';
import type { Component, Node } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { TerrainRenderMode } from '../band/band-spec';
import { ChangeTracker } from '../curve/change-tracker';
import { Curve } from '../curve/curve';
import type { Ground } from '../curve/inside';
import { SurfaceQueries } from '../curve/queries';
import { Surface } from '../curve/surface';
import type { TerrainLook } from '../mesh/look';
import { View } from '../mesh/mesh-layer';
import { TerrainMesh } from '../mesh/terrain-mesh';
import type { SolidOptions } from '../solid/terrain-solid';
import { measureView } from './draw/camera-view';
import { ContactRelay } from './physics/contact-relay';
import { joinFrameLoop, leaveFrameLoop } from './frame-loop';
import type { FrameClient } from './frame-loop';
import { FrameTile } from './draw/frame-tile';
import { canDrawMeshes, inheritedTint, MeshView } from './draw/mesh-view';
import { fills } from '../terrain/fills';
import { leftOutMessage } from '../terrain/installed';
import { Problems } from '../terrain/problems';
import { requestRepaint } from './repaint';
import { SavedPoints } from '../terrain/saved-points';
import type { PointFields } from '../terrain/saved-points';
import { SyncLink } from '../terrain/sync-link';
import type { SyncHost } from '../terrain/sync-link';
import { canCollide, isPhysicsLocked, TerrainPhysics } from './physics/terrain-physics';
import { PropertyReader } from './terrain-properties';
import type { TerrainProperties } from './terrain-properties';

/** How a companion component takes part in its terrain. Call `restyle` when what it configures changes. */
export interface TerrainCompanion {
  /** Before each rebuild and so twice a frame: the last moment for edits. */
  beforeRebuild?(): void;
  /** In place of `beforeRebuild` while the terrain is off, and so is read only by queries and followers. */
  whileOff?(): void;
  /** Changes the look before a mesh is made from it. */
  adjustLook?(look: TerrainLook): void;
  adjustSolid?(options: Partial<SolidOptions>): void;
  /** Where the solid is, for the normals of queries. Null leaves that to the render mode. */
  ground?(): Ground | null;
  /** The terrain has a new mesh, or none. This is where overlays are added, and the old ones disposed of. */
  meshReplaced?(mesh: TerrainMesh | null): void;
  /** After the meshes are up to date for what the cameras see. */
  afterMeshing?(view: View): void;
}

/** A component that reshapes its node's terrain. A node that was never active gets no life-cycle calls. */
interface Shaper extends Component {
  /** Becomes a companion, if it is none yet. */
  joinTerrain?(): void;
}

export const CHANGED_EVENT = 'terrain-changed';

const ENABLE_MODULE = 'module in Project > Project Settings > Feature Cropping.';
/** By problem, the uuid of the scene that it was last logged in. */
const reportedModules = new Map<string, string>();

/** Everything behind one CurveTexture2D. Edits only mark it stale; it rebuilds once a frame, or on `flush`. */
export class TerrainRuntime implements FrameClient, SyncHost {
  readonly problems: Problems;
  readonly events = new EventTarget();
  readonly companions: TerrainCompanion[] = [];
  readonly link: SyncLink = new SyncLink(this);
  /** What the cameras saw at the last rebuild. */
  readonly view = new View();
  /** Friction by painted material. Call `restyle` after replacing it. */
  materialFrictions: readonly number[] = [];
  /** Null while disabled. */
  mesh: TerrainMesh | null = null;

  private readonly reader: PropertyReader;
  private readonly own = new Surface(new Curve());
  private readonly saved: SavedPoints;
  private readonly surfaceQueries = new SurfaceQueries(this.own);
  private readonly bandTile = new FrameTile();
  private readonly fillTile = new FrameTile();
  private meshView: MeshView | null = null;
  private physics: TerrainPhysics | null = null;
  private relay: ContactRelay | null = null;
  private tracker: ChangeTracker | null = null;
  private tracksChanges = false;
  private isEnabled = false;
  private isRebuilding = false;
  private pointsStale = true;
  private currentLook: TerrainLook | null = null;
  private groundStale = true;
  private meshStale = true;
  private physicsStale = true;

  constructor(
    readonly component: TerrainProperties,
    fields: PointFields,
    readonly linkOn: (node: Node) => SyncLink | null,
  ) {
    this.problems = new Problems(component, 'CurveTexture2D');
    this.reader = new PropertyReader(component, this.problems);
    this.saved = new SavedPoints(fields, this.own.curve, this.problems);
    this.own.listeners.push({ edited: requestRepaint });
    this.own.onProblem = (message) => this.problems.report('outline', message);
  }

  /** The terrain's own points. Edits made to it are saved with the component. */
  get curve(): Curve {
    return this.ownSurface.curve;
  }

  get ownSurface(): Surface {
    if (this.pointsStale) this.loadPoints();
    return this.own;
  }

  /** What the terrain shows: its own surface, or the one that it follows. */
  get surface(): Surface {
    return this.link.surface;
  }

  get savedPoints(): SavedPoints {
    if (this.pointsStale) this.loadPoints();
    return this.saved;
  }

  get queries(): SurfaceQueries {
    this.surfaceQueries.surface = this.surface;
    this.surfaceQueries.solidBelow = this.component.renderMode === TerrainRenderMode.VERTICAL_MODE;
    if (this.groundStale) this.readGround();
    return this.surfaceQueries;
  }

  /** The same object until the next `restyle`. */
  get look(): Readonly<TerrainLook> {
    this.readFrames();
    return this.currentLook ?? this.readLook();
  }

  /** What a `TerrainSolid` needs to give this terrain's pieces, also where none are made, as in the editor. */
  get solidOptions(): Partial<SolidOptions> {
    this.readFrames();
    const options = this.reader.solid(this.bandTile.tile);
    for (const companion of this.companions) companion.adjustSolid?.(options);
    return options;
  }

  /** Reads the saved points and the curve settings again. */
  loadPoints(): void {
    this.pointsStale = false;
    this.saved.load(this.reader.curve());
  }

  /** A property of the look or the physics has changed. */
  restyle(): void {
    this.currentLook = null;
    this.groundStale = this.meshStale = true;
    this.reconfigurePhysics();
  }

  reconfigurePhysics(): void {
    this.physicsStale = true;
    requestRepaint();
  }

  listenForContacts(): void {
    this.relay = this.relay ?? new ContactRelay(this.events);
  }

  listenForChanges(): void {
    this.tracksChanges = true;
    if (this.isEnabled && !this.tracker) this.tracker = new ChangeTracker(this.surface, this.mesh === null);
  }

  wantedTarget(): Node | null {
    return this.component.syncOnOff ? this.component.syncTarget : null;
  }

  surfaceSwapped(): void {
    this.restyle();
  }

  keepShaped(): void {
    const { component, companions } = this;
    if (this.isEnabled || !isValid(component) || !isValid(component.node, true)) return;
    const shapers: readonly Shaper[] = component.node.components;
    for (let i = 0; i < shapers.length; i++) if (isValid(shapers[i], true)) shapers[i].joinTerrain?.();
    for (let i = companions.length - 1; i >= 0; i--) companions[i].whileOff?.();
  }

  enable(): void {
    this.isEnabled = true;
    this.restyle();
    joinFrameLoop(this);
  }

  /** Frees every node, buffer and fixture. */
  disable(): void {
    this.isEnabled = false;
    leaveFrameLoop(this);
    this.tracker?.dispose();
    this.tracker = null;
    this.restyle();
    this.replaceMesh(null);
    this.meshView?.clear();
    // In a rebuild this is a contact listener's doing, and Box2D may be halfway through removing a fixture.
    if (!this.isRebuilding) this.dropPhysics();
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
    relay?.hold();
    try {
      this.link.connect();
      for (let i = 0; i < this.companions.length; i++) this.companions[i].beforeRebuild?.();
      this.readFrames();
      const lacksFills = !fills.code && !!this.component.fillFrame && this.surface.chain.closed;
      this.problems.report('no-fills', lacksFills ? leftOutMessage('fills') : null);
      if (this.isEnabled && this.tracksChanges) this.announceChange();
      if (this.isEnabled) this.updatePhysics();
      if (this.isEnabled && withMeshes) this.updateMeshes();
    } finally {
      this.isRebuilding = false;
      if (!this.isEnabled) this.dropPhysics();
      relay?.release();
    }
  }

  private readLook(): TerrainLook {
    const look = this.reader.look(this.bandTile.tile, this.fillTile.tile);
    for (const companion of this.companions) companion.adjustLook?.(look);
    return (this.currentLook = look);
  }

  private readGround(): void {
    this.groundStale = false;
    this.surfaceQueries.ground = this.companions.reduce<Ground | null>((last, next) => next.ground?.() ?? last, null);
  }

  private readFrames(): void {
    if (this.bandTile.update(this.component.spFrame)) this.restyle();
    if (this.fillTile.update(this.component.fillFrame)) this.restyle();
  }

  private announceChange(): void {
    this.tracker = this.tracker ?? new ChangeTracker(this.surface, true);
    this.tracker.watch(this.surface);
    const change = this.tracker.take();
    if (change) this.events.emit(CHANGED_EVENT, change);
  }

  private updatePhysics(): void {
    if (!this.physicsStale && !this.physics) return;
    if (!canCollide() || EDITOR_NOT_IN_PREVIEW) {
      this.physicsStale = false;
      if (this.component.physicsOnOff && !canCollide()) this.reportModule('no-physics', 'colliders', '2D physics');
      else this.problems.report('no-physics', null);
      return;
    }
    if (isPhysicsLocked()) return;
    if (this.physicsStale) {
      this.physicsStale = false;
      if (!this.component.physicsOnOff || this.physics?.surface !== this.surface) this.dropPhysics();
      if (!this.component.physicsOnOff || !this.isEnabled) return;
      const settings = this.reader.colliders(this.materialFrictions);
      this.physics = this.physics ?? new TerrainPhysics(this.component, this.surface, settings);
      this.physics.configure(this.solidOptions, settings);
    }
    this.physics?.update(this.relay);
  }

  private dropPhysics(): void {
    const { physics, relay } = this;
    this.physics = null;
    relay?.hold();
    physics?.destroy();
    relay?.release();
  }

  private updateMeshes(): void {
    const { component, view, companions } = this;
    if (!canDrawMeshes()) {
      if (this.meshStale) this.reportModule('no-3d', 'a picture', 'Basic 3D Features');
      this.meshStale = false;
      return;
    }
    const meshView = this.meshView ?? (this.meshView = new MeshView(component.node));
    if (this.meshStale || !this.mesh) {
      this.meshStale = false;
      this.replaceMesh(new TerrainMesh(this.surface, this.look));
      meshView.alphaThreshold = this.reader.number('alphaThreshold');
    }
    const mesh = this.mesh as TerrainMesh;
    if (!measureView(component.node, view)) view.box.clear();
    if (mesh.update(view)) this.reportOverflow(mesh);
    meshView.tint = inheritedTint(component.node, component.color);
    meshView.material = component.material;
    meshView.show(mesh.meshes);
    for (let i = 0; i < companions.length; i++) companions[i].afterMeshing?.(view);
  }

  private replaceMesh(mesh: TerrainMesh | null): void {
    this.mesh?.dispose();
    this.mesh = mesh;
    this.problems.report('tile-too-small', null);
    for (const companion of this.companions) companion.meshReplaced?.(mesh);
  }

  private reportOverflow({ meshes }: TerrainMesh): void {
    for (let i = 0; i < meshes.count; i++) {
      if (!meshes.items[i].overflowed) continue;
      const remedy = 'Use a larger frame, or a whole power-of-two texture.';
      this.problems.report('tile-too-small', `The frame repeats too often to be tiled, and is stretched. ${remedy}`);
    }
  }

  /** Once for a scene, however many terrains it has. */
  private reportModule(code: string, what: string, name: string): void {
    const message = `To get ${what}, enable the "${name}" ${ENABLE_MODULE}`;
    const uuid = this.component.node.scene?.uuid ?? '';
    if (reportedModules.get(code) !== uuid) this.problems.log(message);
    reportedModules.set(code, uuid);
    this.problems.current.set(code, message);
  }
}
