import { budgetOf } from '../common/budget';
import type { LevelPart, PartFormat } from '../common/level-part';
import { registerFeature, SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import { completeSettings } from '../../base/terrain/schema';
import { readSettings } from '../common/settings-json';
import type { Terrain } from '../../base/terrain/terrain';
import { readImage, saveImage } from './height-image';
import type { HeightImage, ImageSize } from './height-image';
import { heightDemand, HEIGHTMAP_SCHEMA, HeightModifier } from './height-modifier';
import type { HeightmapOptions } from './height-modifier';

export interface HeightmapStore extends FeatureStore, HeightmapOptions {
  heights: HeightImage | null;
  /** Whether `heights` would give another image now. A frame can get or lose its texture at any time. */
  hasNewImage?(): boolean;
}

interface HeightmapData {
  settings: HeightmapOptions;
  image: HeightImage;
}

/** The heights travel with the level, so that a server and the workbench have the same ground as the game. */
const FORMAT: PartFormat<HeightmapData> = {
  name: 'heightmap',
  read: (json) => ({ settings: readSettings(HEIGHTMAP_SCHEMA, json.object()), image: readImage(json.get('image')) }),
  demandOf: ({ image, settings }) => heightDemand(image, settings),
};

/** Displaces a terrain by an image. */
export class Heightmap extends SavedFeature<HeightmapOptions, HeightmapStore> {
  readonly part: LevelPart<HeightmapData> = {
    write: () => {
      this.refresh();
      const { image, options } = this.modifier;
      return image ? { ...options, image: saveImage(image) } : undefined;
    },
    load: (data) => {
      if (data) this.store.heights = data.image;
      this.load(data && data.settings);
    },
    watch: (emit) => this.modifier.watch(emit),
  };
  private readonly modifier = new HeightModifier(this.terrain.ownSurface);

  constructor(terrain: Terrain, store?: HeightmapStore) {
    super(terrain, store ?? { ...completeSettings(HEIGHTMAP_SCHEMA), enabled: false, heights: null }, HEIGHTMAP_SCHEMA);
  }

  refresh(): void {
    if (this.isActive) this.modifier.configure(this.store.heights, this.settings);
    else this.modifier.configure(null);
    const { image, options } = this.modifier;
    budgetOf(this.terrain).setDemand(FORMAT.name, image && heightDemand(image, options));
  }

  allowSettings(settings: Partial<HeightmapOptions>, image: ImageSize | null = this.store.heights): void {
    const demand = image && heightDemand(image, { ...this.settings, ...settings });
    if (demand) budgetOf(this.terrain).allow({ demands: { [FORMAT.name]: demand } });
  }

  beforeRebuild(): void {
    this.warnIfFollowing();
    if (this.store.hasNewImage?.()) this.refresh();
  }
}

registerFeature(FORMAT, Heightmap);
