import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { Curve, type ShapeList } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { createSample, SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import { SurfaceCurve } from '../../extensions/curve-texture-2d/source/editing';
import { colliderDepth, type TerrainLook } from '../../extensions/curve-texture-2d/assets/base/mesh/look';
import type { MeshLayer, View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-layer';
import { TerrainMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh';
import {
  checkSetting,
  NUMBER_RULES,
  type NumberSetting,
} from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import { TerrainSolid, type SolidOptions } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import { groundOf, solidOf, type Dressing } from '../../extensions/curve-texture-2d/assets/features/styles/style';
import { tileOf } from '../app/art';
import type { Point } from '../app/camera';
import { say, type Words } from '../app/language';
import type { Physics } from '../physics/physics';
import { DEFAULT_PROPERTIES, type TerrainProperties } from './properties';
import { TerrainBody } from './terrain-body';
import { TerrainView } from './terrain-view';

export interface TerrainRecipe extends Partial<TerrainProperties> {
  name: Words | string;
  points?: Point[];
  shapes?: ShapeList;
}

/** The workbench's counterpart of the component: properties, wired to the core, PixiJS and Box2D. Its space is the world. */
export class Terrain {
  readonly name: Words | string;
  /** Its own points, which it does not use while it follows another terrain. */
  readonly curve = new Curve();
  readonly ownSurface = new Surface(this.curve);
  readonly editable = new SurfaceCurve(() => this.ownSurface);
  readonly view = new TerrainView();
  readonly body: TerrainBody;
  /** Drawn over the terrain, in order. Call `changed` after changing the list. */
  readonly overlays: MeshLayer[] = [];

  private current = DEFAULT_PROPERTIES;
  dressing: Dressing | null = null;
  private readonly sharedQueries = new SurfaceQueries(this.ownSurface);
  private mesher: TerrainMesh | undefined;

  constructor(
    { name, points = [], shapes, ...properties }: TerrainRecipe,
    physics: Physics,
    /** Asks for a frame. */
    readonly changed: () => void,
  ) {
    this.name = name;
    this.body = new TerrainBody(physics);
    this.set(properties);
    this.curve.setPoints(points, shapes);
    this.curve.listeners.push({ pointsChanged: changed, settingsChanged: changed });
    this.ownSurface.listeners.push({ edited: changed });
  }

  get properties(): Readonly<TerrainProperties> {
    return this.current;
  }

  /** The terrain whose points this one uses: itself, or the head of the chain that it follows. */
  get source(): Terrain {
    return this.current.syncTarget?.source ?? this;
  }

  get surface(): Surface {
    return this.source.ownSurface;
  }

  get queries(): SurfaceQueries {
    this.sharedQueries.surface = this.surface;
    this.sharedQueries.solidBelow = this.current.renderMode === TerrainRenderMode.VERTICAL_MODE;
    return this.sharedQueries;
  }

  /** Changes properties. A value that is refused throws, and changes nothing. */
  set(change: Partial<TerrainProperties>): void {
    const next = { ...this.current, ...change };
    for (let target = next.syncTarget; target; target = target.current.syncTarget) {
      if (target !== this) continue;
      throw new Error(say({ en: 'Terrains cannot follow each other in a circle.', zh: '地形不能循环同步。' }));
    }
    for (const name of Object.keys(NUMBER_RULES) as NumberSetting[]) {
      const [key, axis] = name.split('.') as [keyof TerrainProperties, (keyof Point)?];
      if (key in change) checkSetting(name, axis ? (change[key] as Point)[axis] : change[key]);
    }
    for (const picture of [next.spFrame, next.fillFrame]) tileOf(picture);
    this.curve.configure(next);
    this.current = next;
    this.restart();
  }

  /** Draws it in a style, and makes what that fills solid. */
  wear(dressing: Dressing | null): void {
    this.dressing = dressing;
    this.sharedQueries.ground = dressing && groundOf(dressing);
    this.restart();
  }

  /** For `history.change`: the points and the properties. */
  readonly snapshot = (): (() => void) => {
    const [properties, points, shapes] = [this.current, this.curve.getPoints(), this.curve.getShapes()];
    return () => {
      if (properties !== this.current) this.set(properties);
      this.curve.setPoints(points, shapes);
    };
  };

  /** Whether it is drawn at `point`, or its curve passes within `reach`. */
  covers(point: Point, reach: number): boolean {
    const nearest = this.queries.nearest(point.x, point.y, createSample())?.position;
    return (!!nearest && Math.hypot(nearest.x - point.x, nearest.y - point.y) <= reach) || this.view.covers(point);
  }

  flushColliders(): void {
    const { surface, body, current } = this;
    if (!current.physicsOnOff) return body.attach(undefined);
    if (body.solid?.surface !== surface) body.attach(new TerrainSolid(surface, this.solidOptions()));
    body.flush(current);
  }

  flushMeshes(view: View): void {
    if (this.mesher?.surface !== this.surface) {
      this.mesher?.dispose();
      this.mesher = new TerrainMesh(this.surface, this.look());
    }
    this.mesher.overlays.splice(0, Infinity, ...this.overlays);
    if (this.mesher.update(view)) this.view.show(this.mesher.meshes.toArray(), this.current);
  }

  /** Takes it out of the picture and the physics, until it is flushed again. */
  withdraw(): void {
    this.view.removeFromParent();
    this.view.show([], this.current);
    this.restart();
  }

  /** Has its meshes and colliders made again. */
  restart(): void {
    this.mesher?.dispose();
    this.mesher = undefined;
    this.body.attach(undefined);
    this.changed();
  }

  /** What it is drawn with, style included. */
  look(): Partial<TerrainLook> {
    const { renderMode, uvMode, spFrame, fillFrame, thickness, offset, updownFix, detailError } = this.current;
    const tiles = { tile: tileOf(spFrame), fillTile: tileOf(fillFrame) };
    return {
      renderMode,
      uvMode,
      ...tiles,
      thickness,
      offsetX: offset.x,
      offsetY: offset.y,
      updownFix,
      detailError,
      dressing: this.dressing,
    };
  }

  private solidOptions(): Partial<SolidOptions> {
    const { renderMode, thickness, physicsThickness, spFrame, fillFrame, offsetCollider, colliderTolerance } =
      this.current;
    return {
      renderMode,
      thickness: colliderDepth(physicsThickness, tileOf(spFrame), thickness),
      filled: fillFrame !== null,
      offsetX: offsetCollider.x,
      offsetY: offsetCollider.y,
      tolerance: colliderTolerance,
      ...(this.dressing && solidOf(this.dressing)),
    };
  }
}
