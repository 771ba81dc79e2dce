import { _decorator, SpriteFrame } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { savedSettings } from '../../../base/engine/saved-settings';
import { JsonReader } from '../../common/json-reader';
import type { Terrain } from '../../../base/terrain/terrain';
import { readImage, sameImage, saveImage } from '../height-image';
import type { HeightImage } from '../height-image';
import { HEIGHTMAP_SCHEMA } from '../height-modifier';
import { Heightmap } from '../heightmap';
import { readHeightImage } from './height-pixels';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

// `savedSettings` defines these.
export interface TerrainHeightmap {
  /** How many of the terrain's pixels one texel covers. */
  worldScale: number;
  /** The height difference between black and white, in pixels. A negative value inverts the heights. */
  strength: number;
  /** The brightness at which the surface does not move, from 0 to 1. */
  midLevel: number;
  /** The x of the image's left edge. */
  offsetX: number;
  /** The y of the image's bottom edge. */
  offsetY: number;
  /** Repeats the image. If off, the edge texels are used outside the image. */
  repeat: boolean;
  /** Moves the surface along its normal instead of upwards. Use it for loops and walls. */
  alongNormal: boolean;
}

/** Displaces the terrain on this node by an image. It affects the mesh, the colliders, followers and queries. */
@ccclass('TerrainHeightmap')
@menu('CurveTexture2D/TerrainHeightmap')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
@savedSettings(HEIGHTMAP_SCHEMA)
export class TerrainHeightmap extends FeatureComponent<Heightmap> {
  @property({ type: SpriteFrame }) private _image: SpriteFrame | null = null;
  /** The heights from an imported level file, as JSON. They are used until another image is assigned. */
  @property private _imported = '';

  /** @internal */
  readonly problems = problemsOf(this, 'TerrainHeightmap');

  private readonly tile = new FrameTile();
  private decoded: { text: string; image: HeightImage } | null = null;

  /** The height image. Brighter is higher. It is placed in the terrain's plane, and must not be compressed. */
  @property({ type: SpriteFrame })
  get image(): SpriteFrame | null {
    return this._image;
  }
  set image(value: SpriteFrame | null) {
    if (value && value !== this._image && this.attached?.isActive && !EDITOR_NOT_IN_PREVIEW) {
      this.attached.allowSettings({}, value.rect);
    }
    // Undo assigns each property its own value, which must not drop imported heights.
    if (value !== this._image) this._imported = '';
    this._image = value;
    this.settingChanged();
  }

  /** @internal */
  get heights(): HeightImage | null {
    return this.problems.attempt('unreadable', () => this.importedImage() ?? this.ownImage(), null);
  }
  set heights(image: HeightImage | null) {
    const own = this.problems.attempt('unreadable', () => this.ownImage(), null);
    this._imported = !image || sameImage(own, image) ? '' : JSON.stringify(saveImage(image));
  }

  /** @internal */
  hasNewImage(): boolean {
    return this.tile.update(this._image);
  }

  protected createFeature(terrain: Terrain): Heightmap {
    return new Heightmap(terrain, this);
  }

  private ownImage(): HeightImage | null {
    this.tile.update(this._image);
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
}

registerFeatureComponent(Heightmap, TerrainHeightmap);
