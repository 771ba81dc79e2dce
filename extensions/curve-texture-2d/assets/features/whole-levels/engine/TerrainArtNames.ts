import { _decorator } from 'cc';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import type { Terrain } from '../../../base/terrain/terrain';
import { FeatureComponent } from '../../common/engine/feature-component';
import type { ArtJson } from '../level-json';
import { PlainArt } from '../plain-art';
import type { ArtOwners } from './art-slots';

const { ccclass, disallowMultiple, executeInEditMode, menu, property, requireComponent } = _decorator;

export interface KeptName {
  name: string;
  /** The table lacked it when it was last looked up. */
  isMissing: boolean;
}

export interface KeptArt {
  /** By the key of a slot. */
  slots: Record<string, KeptName[] | undefined>;
  /** As they were when the level was loaded. */
  owners?: ArtOwners;
  /** The art of parts whose feature is left out of the project. */
  carried: ArtJson;
}

/**
 * A level adds it to a terrain whose art does not tell all the names in the file: the table lacks one, or has two for
 * the same art. On the terrain's node, they stay with it through saves, copies and undo. Remove it to drop them.
 */
@ccclass('TerrainArtNames')
@menu('hidden:CurveTexture2D/TerrainArtNames')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
export class TerrainArtNames extends FeatureComponent<PlainArt> {
  @property private _names = '';

  get kept(): KeptArt {
    return this._names ? (JSON.parse(this._names) as KeptArt) : { slots: {}, carried: {} };
  }
  set kept(value: KeptArt) {
    this._names = JSON.stringify(value);
    this.feature.refresh();
  }

  lacks(key: string): boolean {
    return !!this.kept.slots[key]?.[0]?.isMissing;
  }

  protected createFeature(terrain: Terrain): PlainArt {
    return new PlainArt(terrain, this);
  }
}
