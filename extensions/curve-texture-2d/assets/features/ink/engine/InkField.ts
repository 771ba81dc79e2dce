import { _decorator, Color, Component, JsonAsset, SpriteFrame } from 'cc';
import type { Vec2 } from 'cc';
import { createObjects, savedSettings } from '../../../base/engine/saved-settings';
import type { JsonSource } from '../../../base/terrain/terrain';
import type { Point } from '../../../base/geometry/box';
import { DEFAULT_TEAM_COLORS } from '../ink-baker';
import { INK_FIELD_SCHEMA } from '../settings';
import type { InkShot, InkShotOptions } from '../shots';
import { InkRuntime } from './ink-runtime';

const { ccclass, disallowMultiple, executeInEditMode, menu, property } = _decorator;

// `savedSettings` defines these.
export interface InkField {
  /** The gravity for shots and flowing ink, in pixels per second squared. It is separate from the physics gravity. */
  get gravity(): Readonly<Vec2>;
  set gravity(value: Readonly<Point>);
  /** The width and height of the ink texture, in texels, from 256 to 4096. */
  atlasSize: number;
  /** Texels per world pixel, from 0.01 to 4. If the atlas is full, a lower value is used and a warning is logged. */
  density: number;
  /** The random seed for brushes and drips. A whole number. */
  seed: number;
  /** A hit that is more than this many degrees from the surface's normal uses a long brush. */
  grazingAngle: number;
  /** How many times longer a long brush gets when the hit is along the surface, from 1 to 8. */
  maxStretch: number;
  /** Ink flows down slopes that are steeper than this, in degrees. */
  flowAngle: number;
  /** How far ink can flow down a wall, in steps of one world pixel. Up to 1000. 0 turns flow off. */
  flowSteps: number;
  /** The time that ripples take to fade, in seconds. */
  wakeTime: number;
}

/** Paints and scores every `InkSurface` on this node and below it. Teams are 0 to 3, and units are world pixels. */
@ccclass('InkField')
@menu('CurveTexture2D/InkField')
@executeInEditMode
@disallowMultiple
@savedSettings(INK_FIELD_SCHEMA)
export class InkField extends Component {
  @property({ type: [Color] }) private _teamColors = DEFAULT_TEAM_COLORS.map(([r, g, b]) => new Color(r, g, b, 255));
  @property({ type: [SpriteFrame] }) private _roundBrushes: SpriteFrame[] = [];
  @property({ type: [SpriteFrame] }) private _longBrushes: SpriteFrame[] = [];

  private lazyRuntime: InkRuntime | null = null;

  constructor() {
    super();
    createObjects(this, INK_FIELD_SCHEMA);
  }

  /** @internal For this package's other components. It may change in any release. */
  get runtime(): InkRuntime {
    return this.lazyRuntime ?? (this.lazyRuntime = new InkRuntime(this));
  }

  /** Each team's colour; a team without one has its default. Assigning copies them, and recolours the ink. */
  @property({ type: [Color] })
  get teamColors(): readonly Readonly<Color>[] {
    return this._teamColors;
  }
  set teamColors(value: readonly Readonly<Color>[]) {
    this._teamColors = this.runtime.acceptColors(value);
  }

  /** Pictures whose opaque part is the shape of a head-on splat. With none, the built-in ones are used. */
  @property({ type: [SpriteFrame] })
  get roundBrushes(): readonly SpriteFrame[] {
    return this._roundBrushes;
  }
  set roundBrushes(value: readonly SpriteFrame[]) {
    this._roundBrushes = this.runtime.acceptBrushes(value);
  }

  /** Pictures for hits at a shallow angle. Draw them with the ink flying to the right. */
  @property({ type: [SpriteFrame] })
  get longBrushes(): readonly SpriteFrame[] {
    return this._longBrushes;
  }
  set longBrushes(value: readonly SpriteFrame[]) {
    this._longBrushes = this.runtime.acceptBrushes(value);
  }

  /** `density`, or less if the surfaces did not fit the atlas. */
  get effectiveDensity(): number {
    return this.runtime.world.density;
  }

  /** The shots and droplets in flight, for drawing them. */
  get shots(): readonly InkShot[] {
    return this.runtime.configured.shots;
  }

  /** Paints every surface around `position`, with a brush that is turned along `velocity`. */
  splat(team: number, position: Readonly<Point>, velocity: Readonly<Point>, radius: number): void {
    this.runtime.world.splat(team, position, velocity, radius);
  }

  /**
   * Fires a shot. It flies straight for its range, then falls. It leaves droplets, and paints where it hits a curve.
   */
  shoot(team: number, position: Readonly<Point>, velocity: Readonly<Point>, options?: Partial<InkShotOptions>): void {
    this.runtime.world.shoot(team, position, velocity, options);
  }

  /**
   * The team that owns the ink at `position`, or null. Outside the terrain, it checks the nearest place on the curve
   * within `reach` (8 by default).
   */
  ownerAt(position: Readonly<Point>, reach?: number): number | null {
    return this.runtime.world.ownerAt(position, reach);
  }

  /** A team's share of the paintable area, from 0 to 1. Constant time. */
  coverage(team: number): number {
    return this.runtime.configured.coverage(team);
  }

  /** Ripples a team's own ink around `position`. An `InkBody` calls it as it moves. */
  wake(team: number, position: Readonly<Point>, radius: number): void {
    this.runtime.world.wake(team, position, radius);
  }

  /** Finishes all flowing ink now. Call it before you read a final score. */
  settle(): void {
    this.runtime.world.settle();
  }

  /** Removes all ink and shots, and starts the seed's sequence again. */
  clear(): void {
    this.runtime.world.clear();
  }

  /** Calls `settle`, then returns the ink of the enabled surfaces as text. */
  save(): string {
    return this.runtime.save();
  }

  /**
   * Replaces the ink with a result of `save`, given as text, bytes, a `JsonAsset` or parsed JSON. If the data is
   * invalid, it throws and changes nothing.
   */
  restore(saved: JsonSource | JsonAsset): void {
    this.runtime.restore(saved instanceof JsonAsset ? (saved.json as JsonSource) : saved);
  }

  /** @internal */
  settingChanged(): void {
    this.runtime.reconfigure();
  }

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.runtime.reconfigure();
  }

  protected onLoad(): void {
    this.runtime.load();
  }

  protected onEnable(): void {
    this.runtime.enable();
  }

  protected update(seconds: number): void {
    this.runtime.advance(seconds);
  }

  protected onDisable(): void {
    this.runtime.disable();
  }

  protected onDestroy(): void {
    this.runtime.destroy();
  }
}
