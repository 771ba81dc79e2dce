import { MAX_COORDINATE } from '../../base/geometry/limits';
import type { LevelPart } from '../common/level-part';
import { registerFeature, SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import { completeSettings, real } from '../../base/terrain/schema';
import { readSettings } from '../common/settings-json';
import type { Terrain } from '../../base/terrain/terrain';
import type { HeightFunction } from './ground';
import { ENDLESS_SCHEMA, endlessHeights, EndlessStream } from './stream';
import type { EndlessOptions } from './stream';

/** Only the component has it, and level files leave it out. */
export const ORIGIN_SHIFT_SCHEMA = { shiftDistance: real(['Shift Distance', '平移距离'], 0, 0, MAX_COORDINATE, 1024) };

export interface EndlessStore extends FeatureStore, EndlessOptions {
  /** The x around which ground is generated. */
  followX: number;
  /** If it returns false, `followX` is not read in this frame. */
  hasMoved?(): boolean;
}

/** Puts streamed ground in place of a terrain's own points. */
export class Endless extends SavedFeature<EndlessOptions, EndlessStore> {
  /** A level holds the settings. A height function is code, and is not saved. */
  readonly part: LevelPart<EndlessOptions> = {
    write: () => (this.isActive ? this.settings : undefined),
    load: (settings) => this.load(settings),
  };
  private stream: EndlessStream | null = null;
  private userFunction: HeightFunction | null = null;
  private heights: HeightFunction | null = null;

  constructor(terrain: Terrain, store?: EndlessStore) {
    super(terrain, store ?? { ...completeSettings(ENDLESS_SCHEMA), enabled: false, followX: 0 }, ENDLESS_SCHEMA);
  }

  get heightFunction(): HeightFunction | null {
    return this.userFunction;
  }
  /** Throws, and changes nothing, if the function fails. */
  set heightFunction(value: HeightFunction | null) {
    this.stream?.configure(this.settings, value, this.store.followX);
    this.problems.report('no-ground', null);
    this.userFunction = value;
    this.heights = null;
  }

  groundAt(x: number): number {
    this.heights = this.heights ?? endlessHeights(this.settings, this.userFunction);
    return this.heights(x);
  }

  refresh(): void {
    this.heights = null;
    if (this.isActive) {
      const stream = (this.stream = this.stream ?? new EndlessStream(this.terrain.ownSurface));
      const generate = (): void => stream.configure(this.settings, this.userFunction, this.store.followX);
      this.problems.attempt('no-ground', generate, undefined);
    } else {
      this.stream?.dispose();
      this.stream = null;
    }
  }

  beforeRebuild(): void {
    const { store, problems } = this;
    this.warnIfFollowing();
    if (store.hasMoved?.() === false) return;
    try {
      this.stream?.moveTo(store.followX);
    } catch (error) {
      // Reported once, though the message names a new x on every frame.
      if (!problems.current.has('no-ground')) problems.report('no-ground', (error as Error).message);
    }
  }
}

registerFeature({ name: 'endless', read: (json) => readSettings(ENDLESS_SCHEMA, json.object()) }, Endless);
