import { TerrainRenderMode } from '../extensions/curve-texture-2d/assets/base/band/band-spec';
import { Curve } from '../extensions/curve-texture-2d/assets/base/curve/curve';
import type { PointShape } from '../extensions/curve-texture-2d/assets/base/curve/point-shape';
import {
  createSample,
  SurfaceQueries,
  type CurveSample,
} from '../extensions/curve-texture-2d/assets/base/curve/queries';
import { Surface } from '../extensions/curve-texture-2d/assets/base/curve/surface';
import { ENDLESS_FORMAT } from '../extensions/curve-texture-2d/assets/features/endless/endless';
import { Heightmap, HEIGHTMAP_FORMAT } from '../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import type { Point } from '../extensions/curve-texture-2d/assets/base/geometry/box';
import { LayerStack } from '../extensions/curve-texture-2d/assets/features/layers/layer-stack';
import { LAYERS_FORMAT, LayersPart } from '../extensions/curve-texture-2d/assets/features/layers/layers-part';
import { JsonReader } from '../extensions/curve-texture-2d/assets/base/terrain/json-reader';
import { Level } from '../extensions/curve-texture-2d/assets/features/levels/level';
import { decodeLevel } from '../extensions/curve-texture-2d/assets/features/levels/level-bytes';
import type { LevelPart, PartFormat, PartSlot } from '../extensions/curve-texture-2d/assets/base/terrain/level-part';
import {
  DEFAULT_SETTINGS,
  readSettings,
  SETTING_NAMES,
  type LevelSettings,
} from '../extensions/curve-texture-2d/assets/features/levels/level-settings';
import { HeadlessEndless } from './headless-endless';
import type { HeadlessLayers } from './headless-layers';

function slotOf<Data>(format: PartFormat<Data>, part: LevelPart<Data>): PartSlot {
  return { format, find: () => part, create: () => part };
}

/** A terrain without an engine: the points, settings and queries of `CurveTexture2D`, in the node's own space. */
export class HeadlessTerrain {
  /** @internal */
  readonly surface = new Surface(new Curve());
  private readonly stack = new LayerStack(this.surface);
  /** The edit layers, as on a `TerrainLayers` component. */
  readonly layers: HeadlessLayers = this.stack;
  private readonly endless = new HeadlessEndless(this.surface);
  /** @internal */
  readonly slots = [
    slotOf(LAYERS_FORMAT, new LayersPart(this.stack)),
    slotOf(HEIGHTMAP_FORMAT, new Heightmap(this.surface)),
    slotOf(ENDLESS_FORMAT, this.endless),
  ];
  /** @internal */
  readonly level = new Level({
    curve: this.surface.curve,
    slots: this.slots,
    carried: '',
    getSavedCurve: () => this.curve,
    getSettings: () => this.current,
    load: (settings, points) => {
      this.use(settings);
      if (points) this.curve.setPoints(points.points, points.shapes);
    },
  });

  private readonly queries = new SurfaceQueries(this.surface);
  private current = DEFAULT_SETTINGS;

  /** Starts with no points, and with the component's defaults for the settings that are not given. */
  constructor(settings: Partial<LevelSettings> = {}) {
    this.stack.solidSide = () => this.queries;
    this.configure(settings);
  }

  /** The present settings. Change them with `configure`. */
  get settings(): Readonly<LevelSettings> {
    return this.current;
  }

  /** A copy of the points. Assigning replaces them all, and resets their shapes. */
  get controlPoints(): Point[] {
    return this.curve.getPoints();
  }
  set controlPoints(points: readonly Readonly<Point>[]) {
    this.setPoints(points);
  }

  /** The length of the curve. */
  get length(): number {
    return this.queries.length;
  }

  /** Changes the settings that are given. Points are sorted as they come, so set `closed` or `sortInXDirection` first. */
  configure(settings: Partial<LevelSettings>): void {
    const json = new JsonReader(settings, 'settings');
    const unknown = json.keys().find((name) => !(SETTING_NAMES as string[]).includes(name));
    if (unknown !== undefined) throw new RangeError(`A terrain has no setting "${unknown}".`);
    this.use(readSettings(json, this.current));
  }

  /** Replaces all points, and gives each the shape with the same index. */
  setPoints(points: readonly Readonly<Point>[], shapes: readonly Partial<PointShape>[] = []): void {
    this.curve.setPoints(points, shapes);
  }

  /** Moves a point. Returns its index afterwards, because on a sorted curve it can pass its neighbours. */
  setPoint(index: number, x: number, y: number): number {
    return this.curve.setPoint(index, x, y);
  }

  /** Adds a point before `index`. Returns its index, because on a sorted curve it goes where its x belongs. */
  insertPoint(index: number, x: number, y: number): number {
    return this.curve.insertPoint(index, x, y);
  }

  /** Removes a point. */
  removePoint(index: number): void {
    this.curve.removePoint(index);
  }

  /** A point's tangents, width and edge. */
  getPointShape(index: number): Readonly<PointShape> {
    return this.curve.getPointShape(index);
  }

  /** Changes the fields of a point's shape that are given. */
  setPointShape(index: number, shape: Partial<PointShape>): void {
    this.curve.setPointShape(index, shape);
  }

  /** The subdivided curve. A loop repeats its first point last. */
  getCurvePoints(): Point[] {
    return this.queries.getCurvePoints();
  }

  /** The place `distance` along the curve: clamped to its ends, or wrapped round a loop. Null without a curve. */
  sampleAt(distance: number, out: CurveSample = createSample()): CurveSample | null {
    return this.queries.sampleAt(distance, out);
  }

  /** The place on the curve that is nearest to a point. Null without a curve. */
  nearest(x: number, y: number, out: CurveSample = createSample()): CurveSample | null {
    return this.queries.nearest(x, y, out);
  }

  /** The y of the topmost surface at `x`, or null. */
  heightAt(x: number): number | null {
    return this.queries.heightAt(x);
  }

  /** The first place where the line from one point to another meets the curve, or null. */
  raycast(from: Readonly<Point>, to: Readonly<Point>, out: CurveSample = createSample()): CurveSample | null {
    return this.queries.raycast(from.x, from.y, to.x, to.y, out);
  }

  /** The index of the control point that starts the span at `distance`, or -1 without a curve. */
  spanAt(distance: number): number {
    return this.queries.spanAt(distance);
  }

  /** Builds a level's endless ground within its `radius` of `x`, where queries then find it. It starts round 0. */
  streamAround(x: number): void {
    this.endless.moveTo(x);
  }

  /** The terrain as the text of a level file. */
  exportLevel(): string {
    return this.level.export();
  }

  /** Loads a level from its text, its file's bytes or its parsed JSON. A fault throws, and changes nothing. */
  importLevel(level: string | Uint8Array | object): void {
    this.level.import(level instanceof Uint8Array ? decodeLevel(level) : level);
  }

  private get curve(): Curve {
    return this.endless.ownCurve;
  }

  private use(settings: LevelSettings): void {
    this.current = Object.freeze(settings);
    this.queries.solidBelow = settings.renderMode === TerrainRenderMode.VERTICAL_MODE;
    this.endless.configure(settings);
  }
}
