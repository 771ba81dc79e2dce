import type { Curve, ShapeList } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { createSample, type SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import type { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import type { Tile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';
import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import { budgetOf } from '../../extensions/curve-texture-2d/assets/features/common/budget';
import { TERRAIN_SCHEMA, type TerrainSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import type { SyncTarget } from '../../extensions/curve-texture-2d/assets/base/terrain/sync-link';
import type { Terrain as CoreTerrain } from '../../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { Styled } from '../../extensions/curve-texture-2d/assets/features/styles/styled';
import { PlainArt } from '../../extensions/curve-texture-2d/assets/features/whole-levels/plain-art';
import {
  between,
  IDENTITY,
  mapPoint,
  SurfaceCurve,
  type Affine,
} from '../../extensions/curve-texture-2d/source/editing';
import { PlainCutout } from '../../node/plain-cutout';
import { createPlainTerrain } from '../../node/plain-host';
import type { Point } from '../app/camera';
import { say, type Words } from '../app/language';
import type { Physics } from '../physics/physics';
import { isHidden, UNPLACED, worldMapOf, type Place } from './place';
import { HANDLE_FIELDS, type HostProperties, type TerrainProperties } from './properties';
import { TerrainBody } from './terrain-body';
import type { TerrainView } from './terrain-view';

export type Properties = TerrainProperties<Terrain>;

export interface TerrainRecipe extends Partial<Properties> {
  name: Words | string;
  points?: Point[];
  shapes?: ShapeList;
}

/** What a terrain gets from the page. With these passed in, it also runs in tests that have no page. */
export interface Surroundings {
  physics: Physics;
  view: TerrainView;
  /** One repeat of the user's picture `ownName`, or else of the shipped one `name`. Null if there is neither. */
  tileOf(name: string, ownName?: string): Tile | null;
  /** Asks for a frame. */
  changed(): void;
}

/** Hosts a terrain in PixiJS and Box2D. Its space is the world, unless a level file has placed it. */
export class Terrain {
  name: Words | string;
  readonly core: CoreTerrain;
  readonly editable: SurfaceCurve;
  readonly view: TerrainView;
  readonly body: TerrainBody;
  /** The terrains that a cut or a join has given some of its ground to. */
  readonly groundGivenTo: Terrain[] = [];
  private readonly tileOf: Surroundings['tileOf'];
  private readonly seen = new View();
  private placed: Place<Terrain> = UNPLACED;
  private maps: { toWorld: Affine; toOwn: Affine | null } = { toWorld: IDENTITY, toOwn: IDENTITY };
  private cutter: { cutout: PlainCutout; ground: CoreTerrain } | undefined;
  private own: HostProperties<Terrain> = {
    ...completeSettings(HANDLE_FIELDS),
    spFrame: null,
    fillFrame: null,
    capFrame: null,
    syncTarget: null,
  };

  constructor(
    { name, points = [], shapes = [], ...properties }: TerrainRecipe,
    { physics, view, tileOf, changed }: Surroundings,
  ) {
    this.name = name;
    this.view = view;
    this.tileOf = tileOf;
    this.body = new TerrainBody(physics);
    this.core = createPlainTerrain({ changed, findTarget: () => this.own.syncTarget?.asTarget() ?? null });
    this.editable = new SurfaceCurve(() => this.core.ownSurface);
    this.core.addFeature(new PlainArt(this.core, { enabled: true, lacks: (key) => this.lacks(key) }));
    this.set(properties);
    this.core.setPoints(points, shapes);
    this.curve.listeners.push({ pointsChanged: changed, settingsChanged: changed });
  }

  get properties(): Readonly<Properties> {
    return { ...this.core.settings, ...this.own };
  }

  /** The terrain whose points this one uses: itself, or the head of the chain that it follows. */
  get source(): Terrain {
    return this.own.syncTarget?.source ?? this;
  }

  get place(): Place<Terrain> {
    return this.placed;
  }

  /** Place a parent before its children. */
  set place(place: Place<Terrain>) {
    this.placed = place;
    const toWorld = worldMapOf(this);
    const [m00, m01, m04, m05, m12, m13] = toWorld;
    this.maps = { toWorld, toOwn: between(IDENTITY, toWorld) };
    this.core.live.world = { m00, m01, m04, m05, m12, m13 };
    this.core.live.moves++;
    this.core.invalidateSolid();
  }

  get toWorld(): Affine {
    return this.maps.toWorld;
  }

  /** A place of the world, in its own space. */
  toOwn(point: Point): Point {
    return mapPoint(this.maps.toOwn ?? IDENTITY, point);
  }

  get isShown(): boolean {
    return !!this.maps.toOwn && !this.placed.disabled && !isHidden(this);
  }

  /** Whether a body can stand on it. */
  get isSolid(): boolean {
    const { physicsOnOff, sensor } = this.core.settings;
    return physicsOnOff && !sensor && this.isShown && !this.placed.cutout;
  }

  get curve(): Curve {
    return this.core.curve;
  }

  get surface(): Surface {
    return this.core.surface;
  }

  get queries(): SurfaceQueries {
    return this.core.queries;
  }

  /** Changes properties. A value that is refused throws, and changes nothing. */
  set(change: Partial<Properties>): void {
    const { core, own } = this;
    const next = { ...this.properties, ...change };
    const { spFrame, fillFrame, capFrame, syncTarget } = next;
    if (syncTarget && core.link.whyNotFollow(syncTarget.asTarget(), true)) {
      throw new Error(say({ en: 'Terrains cannot follow each other in a circle.', zh: '地形不能循环同步。' }));
    }
    const settings = completeSettings<TerrainSettings>(TERRAIN_SCHEMA, next);
    const handles = completeSettings(HANDLE_FIELDS, next);
    core.configure(settings);
    this.own = { ...handles, spFrame, fillFrame, capFrame, syncTarget };
    if (spFrame !== own.spFrame || fillFrame !== own.fillFrame || capFrame !== own.capFrame) this.findPictures();
    if (syncTarget !== own.syncTarget) core.link.retarget();
    core.host.changed();
  }

  findTile(name: string | null | undefined, ownName?: string): Tile | null {
    return name ? this.tileOf(name, ownName) : null;
  }

  /** Looks up its textures by their names. */
  findPictures(): void {
    const { spFrame, fillFrame, capFrame } = this.own;
    this.core.setArt(this.findTile(spFrame), this.findTile(fillFrame), fillFrame !== null, this.findTile(capFrame));
    this.core.invalidateLook();
  }

  /** For `history.change`: the points and the properties. */
  readonly snapshot = (): (() => void) => {
    const [properties, points, shapes] = [this.properties, this.curve.getPoints(), this.curve.getShapes()];
    const { place } = this;
    return () => {
      if (place !== this.place) this.place = place;
      budgetOf(this.core).approved(() => {
        this.set(properties);
        this.core.setPoints(points, shapes);
      });
    };
  };

  /** Whether it is drawn at `point`, or its curve passes within `reach`. */
  covers(point: Point, reach: number): boolean {
    const own = this.toOwn(point);
    const found = this.queries.nearest(own.x, own.y, createSample())?.position;
    const nearest = found && mapPoint(this.toWorld, found);
    const isNear = !!nearest && Math.hypot(nearest.x - point.x, nearest.y - point.y) <= reach;
    return this.isShown && (isNear || this.view.covers(own));
  }

  flushColliders(): void {
    const { core, body } = this;
    core.beforeRebuild();
    if (core.settings.physicsOnOff && this.isShown) body.update(core, this.toWorld);
    else body.clear();
  }

  flushMeshes(view: View): void {
    const { core } = this;
    core.beforeRebuild();
    core.live.isFaded = core.settings.color.a < 255;
    core.updateMesh(this.ownView(view));
    this.view.placeAt(this.toWorld);
    this.view.show(this.isShown ? core.mesh!.meshes.toArray() : [], core.settings);
  }

  /** Makes a cut-out cut its parent. Higher orders are laid over lower ones. Null stops it. */
  cutParent(order: number | null): void {
    const { cutter, placed } = this;
    const ground = placed.cutout && order !== null ? placed.parent?.core : undefined;
    if (cutter && cutter.ground === ground && cutter.cutout.order === order) return;
    cutter?.cutout.switch(false);
    this.cutter = ground && {
      ground,
      cutout: new PlainCutout(this.core, ground, placed, placed.cutout === 'add', order!),
    };
    this.cutter?.cutout.switch(!placed.hidden);
  }

  /** Frees its meshes and colliders. The next flush builds them again. */
  removeFromStage(): void {
    this.cutParent(null);
    this.view.removeFromParent();
    this.view.show([], this.core.settings);
    this.core.dropMesh();
    this.body.clear();
    this.core.host.changed();
  }

  private ownView({ box, zoom }: View): View {
    const { seen, toWorld } = this;
    seen.box.clear();
    for (const x of [box.minX, box.maxX]) {
      for (const y of [box.minY, box.maxY]) {
        const corner = this.toOwn({ x, y });
        seen.box.addPoint(corner.x, corner.y);
      }
    }
    seen.zoom = zoom * Math.max(Math.hypot(toWorld[0], toWorld[1]), Math.hypot(toWorld[2], toWorld[3]));
    return seen;
  }

  private lacks(key: 'frame' | 'fillFrame' | 'style'): boolean {
    if (key === 'style') return !this.core.findFeature(Styled)?.store.art;
    const name = this.own[key === 'frame' ? 'spFrame' : key];
    return name !== null && !this.tileOf(name);
  }

  private asTarget(): SyncTarget {
    return { name: say(this.name), link: this.core.link };
  }
}
