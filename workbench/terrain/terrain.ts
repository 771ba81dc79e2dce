import type { Curve, ShapeList } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { createSample, type SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import type { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import type { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import type { Tile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';
import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import { TERRAIN_SCHEMA, type TerrainSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import type { SyncTarget } from '../../extensions/curve-texture-2d/assets/base/terrain/sync-link';
import type { Terrain as CoreTerrain } from '../../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { SurfaceCurve } from '../../extensions/curve-texture-2d/source/editing';
import { createPlainTerrain } from '../../node/plain-host';
import type { Point } from '../app/camera';
import { say, type Words } from '../app/language';
import type { Physics } from '../physics/physics';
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
  /** One repeat of the picture with this name. */
  tileOf(name: string): Tile;
  /** Asks for a frame. */
  changed(): void;
}

/** Hosts a terrain in PixiJS and Box2D. Its space is the world. */
export class Terrain {
  readonly name: Words | string;
  readonly core: CoreTerrain;
  readonly editable: SurfaceCurve;
  readonly view: TerrainView;
  readonly tileOf: Surroundings['tileOf'];
  readonly body: TerrainBody;
  /** The terrains that a cut or a join has given some of its ground to. */
  readonly groundGivenTo: Terrain[] = [];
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
    const [tile, fillTile, capTile] = [spFrame, fillFrame, capFrame].map((picture) =>
      picture === null ? null : this.tileOf(picture),
    );
    this.own = { ...completeSettings(HANDLE_FIELDS, next), spFrame, fillFrame, capFrame, syncTarget };
    core.configure(settings);
    if (spFrame !== own.spFrame || fillFrame !== own.fillFrame || capFrame !== own.capFrame) {
      core.setArt(tile, fillTile, fillFrame !== null, capTile);
    }
    if (syncTarget !== own.syncTarget) core.link.retarget();
    core.host.changed();
  }

  /** For `history.change`: the points and the properties. */
  readonly snapshot = (): (() => void) => {
    const [properties, points, shapes] = [this.properties, this.curve.getPoints(), this.curve.getShapes()];
    return () => {
      this.set(properties);
      this.core.setPoints(points, shapes);
    };
  };

  /** Whether it is drawn at `point`, or its curve passes within `reach`. */
  covers(point: Point, reach: number): boolean {
    const nearest = this.queries.nearest(point.x, point.y, createSample())?.position;
    return (!!nearest && Math.hypot(nearest.x - point.x, nearest.y - point.y) <= reach) || this.view.covers(point);
  }

  flushColliders(): void {
    const { core, body } = this;
    core.beforeRebuild();
    if (core.settings.physicsOnOff) body.update(core);
    else body.clear();
  }

  flushMeshes(view: View): void {
    const { core } = this;
    core.beforeRebuild();
    core.live.isFaded = core.settings.color.a < 255;
    core.updateMesh(view);
    this.view.show(core.mesh!.meshes.toArray(), core.settings);
  }

  /** Frees its meshes and colliders. The next flush builds them again. */
  removeFromStage(): void {
    this.view.removeFromParent();
    this.view.show([], this.core.settings);
    this.core.dropMesh();
    this.body.clear();
    this.core.host.changed();
  }

  private asTarget(): SyncTarget {
    return { name: say(this.name), link: this.core.link };
  }
}
