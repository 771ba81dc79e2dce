import { _decorator, Component, isValid, SpriteFrame } from 'cc';
import { readImage, sameImage, saveImage } from '../height-image';
import type { HeightImage } from '../height-image';
import { Heightmap, HEIGHTMAP_FORMAT, HEIGHTMAP_RULES } from '../heightmap';
import type { HeightmapData, HeightmapOptions } from '../heightmap';
import { removeFrom } from '../../../base/geometry/buffers';
import { JsonReader } from '../../../base/terrain/json-reader';
import type { LevelPart } from '../../../base/terrain/level-part';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { readHeightImage } from './height-pixels';
import { registerLevelPart } from '../../../base/engine/level-parts';
import { Problems } from '../../../base/terrain/problems';
import { savedOptions, storeOptions, usableOptions } from '../../../base/engine/saved-options';
import type { TerrainCompanion, TerrainRuntime } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** Displaces the terrain on its node by an image. Mesh, colliders, followers and queries all see the result. */
@ccclass('TerrainHeightmap')
@menu('CurveTexture2D/TerrainHeightmap')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
@savedOptions(HEIGHTMAP_RULES)
export class TerrainHeightmap extends Component {
  @property({ type: SpriteFrame }) private _image: SpriteFrame | null = null;
  /** JSON of the heights that a level file brought. They stand in for the image until one is assigned. */
  @property private _imported = '';

  // `savedOptions` defines these.
  /** How many of the terrain's pixels one texel covers. */
  declare worldScale: number;
  /** Pixels between black and white. A negative one turns the image upside down. */
  declare strength: number;
  /** The brightness that moves nothing, from 0 to 1. */
  declare midLevel: number;
  /** The x of the image's left edge. */
  declare offsetX: number;
  /** The y of the image's bottom edge. */
  declare offsetY: number;
  /** Tiles the image. Otherwise its edges stretch on. */
  declare repeat: boolean;
  /** Pushes the surface outwards and not up, as loops and walls need. */
  declare alongNormal: boolean;

  /** @internal */
  readonly problems = new Problems(this, 'TerrainHeightmap');
  /** @internal */
  readonly levelPart: LevelPart<HeightmapData> = {
    write: () => this.reshape()?.write(),
    load: (data) => this.load(data),
    watch: (emit) => this.reshape()?.watch(emit) ?? (() => undefined),
  };

  private companion: TerrainCompanion | null = null;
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

  /** @internal Setters call it. So does the editor after undo, which may have written the fields without them. */
  onRestore(): void {
    this.reshape();
  }

  /** @internal */
  joinTerrain(): void {
    if (this.enabled && !this.companion) this.reshape();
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
      this.companion = this.companion ?? this.accompany(runtime, this.heightmap);
      this.tile.update(this._image);
      const image = problems.attempt('unreadable', () => this.importedImage() ?? this.ownImage(), null);
      this.heightmap.configure(image, usableOptions<HeightmapOptions>(HEIGHTMAP_RULES, this, problems));
    }
    return this.heightmap;
  }

  /** On a node that was never active, destroying this component calls nothing and clears its fields. */
  private accompany(runtime: TerrainRuntime, heightmap: Heightmap): TerrainCompanion {
    const whileOff = (): void => {
      if (isValid(this, true) && this.enabled) return;
      removeFrom(runtime.companions, companion);
      heightmap.configure(null);
      this.companion = null;
    };
    const companion: TerrainCompanion = {
      whileOff,
      beforeRebuild: () => (isValid(this, true) ? this.keepUp() : whileOff()),
    };
    runtime.companions.push(companion);
    return companion;
  }

  private keepUp(): void {
    const { runtime } = this;
    const following = 'It has no effect while the terrain follows another. Put it on that one.';
    this.problems.report('follower', runtime?.surface === runtime?.ownSurface ? null : following);
    if (this.tile.update(this._image) || !this.enabled) this.reshape();
  }

  private release(): void {
    if (this.runtime && this.companion) removeFrom(this.runtime.companions, this.companion);
    this.companion = null;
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
