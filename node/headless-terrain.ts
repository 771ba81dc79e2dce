import type { PointShape } from '../extensions/curve-texture-2d/assets/base/curve/point-shape';
import { createSample, type CurveSample } from '../extensions/curve-texture-2d/assets/base/curve/queries';
import type { Point } from '../extensions/curve-texture-2d/assets/base/geometry/box';
import { checkNumber, MAX_REACH } from '../extensions/curve-texture-2d/assets/base/geometry/limits';
import { JsonReader } from '../extensions/curve-texture-2d/assets/features/common/json-reader';
import type { JsonSource, Terrain } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { TERRAIN_SCHEMA, type TerrainSettings } from '../extensions/curve-texture-2d/assets/base/terrain/settings';
import { hexOf, readColor, readSettings } from '../extensions/curve-texture-2d/assets/features/common/settings-json';
import { Endless } from '../extensions/curve-texture-2d/assets/features/endless/endless';
import { Layers } from '../extensions/curve-texture-2d/assets/features/layers/layers';
import { levelOf } from '../extensions/curve-texture-2d/assets/features/levels/level';
import { Styled } from '../extensions/curve-texture-2d/assets/features/styles/styled';
import { Zones } from '../extensions/curve-texture-2d/assets/features/zones/zones';
import { HeadlessDestructible } from './headless-destructible';
import { HeadlessEndless } from './headless-endless';
import type { HeadlessLayers } from './headless-layers';
import { blankArt, type HeadlessStyle } from './headless-style';
import type { HeadlessZones } from './headless-zones';
import { createPlainTerrain } from './plain-host';

/** The properties of `CurveTexture2D` that a level holds, with the same meanings and limits. */
export interface LevelSettings extends Omit<TerrainSettings, 'color' | 'fillColor' | 'bottomColor'> {
  /** As `#rrggbbaa`, like the other colours. */
  color: string;
  fillColor: string;
  bottomColor: string;
}

/** A `PointShape` whose colour is `#rrggbbaa`. */
export interface HeadlessPointShape extends Omit<PointShape, 'color'> {
  color: string;
}

/** Shapes that come from a preset or a component have their colour as an object. */
type GivenShape = Partial<HeadlessPointShape> | Partial<PointShape>;

function readShape(shape: GivenShape, name: string): Partial<PointShape> {
  if (typeof shape?.color !== 'string') return shape as Partial<PointShape>;
  return { ...shape, color: readColor(new JsonReader(shape.color, `${name}.color`)) };
}

/** A terrain without an engine: the points, settings and queries of `CurveTexture2D`, in the node's own space. */
export class HeadlessTerrain {
  /** @internal */
  protected followed: HeadlessTerrain | null = null;
  /** @internal */
  readonly core: Terrain = createPlainTerrain({
    findTarget: () => this.followed && { name: 'terrain', link: this.followed.core.link },
  });
  /** @internal */
  readonly level = levelOf(this.core);
  /** The edit layers, as on a `TerrainLayers` component. */
  readonly layers: HeadlessLayers = this.core.useFeature(Layers).stack;
  /** The zones, as on a `TerrainZones` component. */
  readonly zones: HeadlessZones = this.core.useFeature(Zones);
  private ground: HeadlessDestructible | undefined;
  private course: HeadlessEndless | undefined;

  /** Starts with no points, and with the component's defaults for the settings that are not given. */
  constructor(settings: Partial<LevelSettings> = {}) {
    this.configure(settings);
  }

  /** The present settings. Change them with `configure`. */
  get settings(): Readonly<LevelSettings> {
    const { settings } = this.core;
    const [color, fillColor, bottomColor] = [settings.color, settings.fillColor, settings.bottomColor].map(hexOf);
    return Object.freeze({ ...settings, color, fillColor, bottomColor });
  }

  /** Digs and builds, as a `DestructibleTerrain` does. Reading it is like adding that component. */
  get destructible(): HeadlessDestructible {
    return (this.ground ??= new HeadlessDestructible(this.core));
  }

  /** Generates ground, as an `EndlessTerrain` does. */
  get endless(): HeadlessEndless {
    return (this.course ??= new HeadlessEndless(this.core));
  }

  /** A copy of the points. Assigning replaces them all, and resets their shapes. */
  get controlPoints(): Point[] {
    return this.core.curve.getPoints();
  }
  set controlPoints(points: readonly Readonly<Point>[]) {
    this.setPoints(points);
  }

  /** The length of the curve. */
  get length(): number {
    return this.core.queries.length;
  }

  /** The smallest rectangle round all that is drawn. It is empty if nothing is. */
  get bounds(): { x: number; y: number; width: number; height: number } {
    return this.core.area.rectangle;
  }

  /** Changes the settings that are given. */
  configure(settings: Partial<LevelSettings>): void {
    const json = new JsonReader(settings, 'settings');
    const unknown = json.keys().find((name) => !Object.keys(TERRAIN_SCHEMA).includes(name));
    if (unknown !== undefined) throw new RangeError(`A terrain has no setting "${unknown}".`);
    this.core.configure(readSettings(TERRAIN_SCHEMA, json, this.core.settings));
  }

  /** Replaces all points, and gives each the shape with the same index. */
  setPoints(points: readonly Readonly<Point>[], shapes: readonly GivenShape[] = []): void {
    this.core.setPoints(
      points,
      Array.from(shapes ?? [], (shape, i) => readShape(shape, `shapes[${i}]`)),
    );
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
  getPointShape(index: number): Readonly<HeadlessPointShape> {
    const shape = this.core.getPointShape(index);
    return Object.freeze({ ...shape, color: hexOf(shape.color) });
  }

  /** Changes the fields of a point's shape that are given. A point that needs handles and has none gets them along the curve. */
  setPointShape(index: number, shape: GivenShape): void {
    this.core.setPointShape(index, readShape(shape, 'shape'));
  }

  /** The subdivided curve. A loop repeats its first point last. */
  getCurvePoints(): Point[] {
    return this.core.queries.getCurvePoints();
  }

  /** The place `distance` along the curve: clamped to its ends, or wrapped round a loop. Null without a curve. */
  sampleAt(distance: number, out: CurveSample = createSample()): CurveSample | null {
    return this.core.queries.sampleAt(distance, out);
  }

  /** The place on the curve that is nearest to a point. Null without a curve. */
  nearest(x: number, y: number, out: CurveSample = createSample()): CurveSample | null {
    return this.core.queries.nearest(x, y, out);
  }

  /** The y of the topmost surface at `x`, or null. */
  heightAt(x: number): number | null {
    return this.core.queries.heightAt(x);
  }

  /** The first place where the line from one point to another meets the curve, or null. */
  raycast(from: Readonly<Point>, to: Readonly<Point>, out: CurveSample = createSample()): CurveSample | null {
    return this.core.queries.raycast(from.x, from.y, to.x, to.y, out);
  }

  /** Whether a place is in the area that is drawn. With no texture here, a `thickness` of 0 counts as 128. */
  contains(x: number, y: number): boolean {
    return this.core.area.contains(x, y);
  }

  /** The index of the control point that starts the span at `distance`, or -1 without a curve. */
  spanAt(distance: number): number {
    return this.core.queries.spanAt(distance);
  }

  /** Builds endless ground within its `radius` of `x`, where queries then find it. It starts round 0. */
  streamAround(x: number): void {
    this.core.useFeature(Endless).store.followX = checkNumber('x', x, -MAX_REACH, MAX_REACH);
    this.core.beforeRebuild();
  }

  /** Says what art the game draws a styled level with: null for none. Until then, a shipped style is assumed. */
  setStyle(style: HeadlessStyle | null): void {
    const styled = this.core.useFeature(Styled);
    styled.store.art = style && blankArt(style);
    styled.refresh();
  }

  /** @internal */
  follow(target: HeadlessTerrain | null): void {
    this.followed = target;
    this.core.link.retarget();
  }

  /** The terrain as the text of a level file. */
  exportLevel(): string {
    return this.level.export();
  }

  /** Loads a level from its text, its file's bytes or its parsed JSON. A fault throws, and changes nothing. */
  importLevel(level: JsonSource): void {
    this.level.import(level);
  }
}
