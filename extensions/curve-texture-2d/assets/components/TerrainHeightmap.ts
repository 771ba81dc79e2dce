import { _decorator, Component, isValid, SpriteFrame } from 'cc';
import { readImage, sameImage, saveImage } from '../core/generate/height-image';
import type { HeightImage } from '../core/generate/height-image';
import { Heightmap, HEIGHTMAP_FORMAT, HEIGHTMAP_RULES } from '../core/generate/heightmap';
import type { HeightmapData, HeightmapOptions } from '../core/generate/heightmap';
import { removeFrom } from '../core/geometry/buffers';
import { JsonReader } from '../core/level/json-reader';
import type { LevelPart } from '../core/level/level-part';
import { FrameTile } from '../engine/frame-tile';
import { readHeightImage } from '../engine/height-pixels';
import { registerLevelPart } from '../engine/level-parts';
import { Problems } from '../engine/problems';
import { acceptOption, storeOptions, usableOptions } from '../engine/saved-options';
import type { TerrainCompanion, TerrainRuntime } from '../engine/terrain-runtime';
import { CurveTexture2D } from './CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** Displaces the terrain on its node by an image. Mesh, colliders, followers and queries all see the result. */
@ccclass('TerrainHeightmap')
@menu('CurveTexture2D/TerrainHeightmap')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
export class TerrainHeightmap extends Component {
  @property({ type: SpriteFrame }) private _image: SpriteFrame | null = null;
  /** JSON of the heights that a level file brought. They stand in for the image until one is assigned. */
  @property private _imported = '';
  @property private _worldScale = HEIGHTMAP_RULES.worldScale.fallback;
  @property private _strength = HEIGHTMAP_RULES.strength.fallback;
  @property private _midLevel = HEIGHTMAP_RULES.midLevel.fallback;
  @property private _offsetX = HEIGHTMAP_RULES.offsetX.fallback;
  @property private _offsetY = HEIGHTMAP_RULES.offsetY.fallback;
  @property private _repeat = HEIGHTMAP_RULES.repeat;
  @property private _alongNormal = HEIGHTMAP_RULES.alongNormal;

  /** @internal */
  readonly problems = new Problems(this, 'TerrainHeightmap');
  /** @internal */
  readonly levelPart: LevelPart<HeightmapData> = {
    write: () => this.reshape()?.write(),
    load: (data) => this.load(data),
    watch: (emit) => this.reshape()?.watch(emit) ?? (() => undefined),
  };

  private readonly companion: TerrainCompanion = { beforeRebuild: () => this.keepUp() };
  private readonly tile = new FrameTile();
  private runtime: TerrainRuntime | null = null;
  private heightmap: Heightmap | null = null;
  private decoded: { text: string; image: HeightImage } | null = null;

  /** Brighter is higher. It lies in the terrain's plane, and must not be compressed. */
  @property({ type: SpriteFrame })
  get image(): SpriteFrame | null {
    return this._image;
  }
  set image(value: SpriteFrame | null) {
    this._image = value;
    this._imported = '';
    this.reshape();
  }

  /** How many of the terrain's pixels one texel covers. */
  @property({ min: 0.01 })
  get worldScale(): number {
    return this._worldScale;
  }
  set worldScale(value: number) {
    this._worldScale = acceptOption('worldScale', HEIGHTMAP_RULES.worldScale, value);
    this.reshape();
  }

  /** Pixels between black and white. A negative one turns the image upside down. */
  @property
  get strength(): number {
    return this._strength;
  }
  set strength(value: number) {
    this._strength = acceptOption('strength', HEIGHTMAP_RULES.strength, value);
    this.reshape();
  }

  /** The brightness that moves nothing, from 0 to 1. */
  @property({ range: [0, 1, 0.01], slide: true })
  get midLevel(): number {
    return this._midLevel;
  }
  set midLevel(value: number) {
    this._midLevel = acceptOption('midLevel', HEIGHTMAP_RULES.midLevel, value);
    this.reshape();
  }

  /** The x of the image's left edge. */
  @property
  get offsetX(): number {
    return this._offsetX;
  }
  set offsetX(value: number) {
    this._offsetX = acceptOption('offsetX', HEIGHTMAP_RULES.offsetX, value);
    this.reshape();
  }

  /** The y of the image's bottom edge. */
  @property
  get offsetY(): number {
    return this._offsetY;
  }
  set offsetY(value: number) {
    this._offsetY = acceptOption('offsetY', HEIGHTMAP_RULES.offsetY, value);
    this.reshape();
  }

  /** Tiles the image. Otherwise its edges stretch on. */
  @property
  get repeat(): boolean {
    return this._repeat;
  }
  set repeat(value: boolean) {
    this._repeat = !!value;
    this.reshape();
  }

  /** Pushes the surface outwards and not up, as loops and walls need. */
  @property
  get alongNormal(): boolean {
    return this._alongNormal;
  }
  set alongNormal(value: boolean) {
    this._alongNormal = !!value;
    this.reshape();
  }

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.reshape();
  }

  protected onEnable(): void {
    this.reshape();
  }

  /** When the whole node goes, its followers keep the shape. */
  protected onDisable(): void {
    if (this.node.activeInHierarchy) this.release();
  }

  protected onDestroy(): void {
    if (isValid(this.node, true) && isValid(this.runtime?.component)) this.release();
  }

  /** Brings the surface in step with the fields. It costs little when they are. */
  private reshape(): Heightmap | null {
    const { problems } = this;
    const runtime = (this.runtime = this.getComponent(CurveTexture2D)?.runtime ?? null);
    if (!runtime) return null;
    if (this.heightmap?.surface !== runtime.ownSurface) this.heightmap = new Heightmap(runtime.ownSurface);
    if (!this.enabled) this.release();
    else {
      if (!runtime.companions.includes(this.companion)) runtime.companions.push(this.companion);
      this.tile.update(this._image);
      const image = problems.attempt('unreadable', () => this.importedImage() ?? this.ownImage(), null);
      this.heightmap.configure(image, usableOptions<HeightmapOptions>(HEIGHTMAP_RULES, this, problems));
    }
    return this.heightmap;
  }

  private keepUp(): void {
    const { runtime } = this;
    const following = 'It has no effect while the terrain follows another. Put it on that one.';
    this.problems.report('follower', runtime?.surface === runtime?.ownSurface ? null : following);
    if (this.tile.update(this._image) || !this.enabled) this.reshape();
  }

  private release(): void {
    if (this.runtime) removeFrom(this.runtime.companions, this.companion);
    this.heightmap?.configure(null);
  }

  private ownImage(): HeightImage | null {
    return this._image && readHeightImage(this.tile.tile);
  }

  private importedImage(): HeightImage | null {
    const text = this._imported;
    if (!text) this.decoded = null;
    else if (this.decoded?.text !== text) {
      this.decoded = { text, image: readImage(new JsonReader(JSON.parse(text), 'The imported heightmap')) };
    }
    return this.decoded && this.decoded.image;
  }

  private load(data: HeightmapData | null): void {
    if (data?.image) {
      this.tile.update(this._image);
      const own = this.problems.attempt('unreadable', () => this.ownImage(), null);
      this._imported = sameImage(own, data.image) ? '' : JSON.stringify(saveImage(data.image));
      storeOptions(this, data.options);
    }
    this.enabled = data !== null;
    this.reshape();
  }
}

registerLevelPart(HEIGHTMAP_FORMAT, TerrainHeightmap);
