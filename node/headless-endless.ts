import type { JsonSource } from '../extensions/curve-texture-2d/assets/base/terrain/levels-slot';
import type { Terrain } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { ENDLESS_SCHEMA, type EndlessOptions } from '../extensions/curve-texture-2d/assets/features/endless/course';
import { Endless } from '../extensions/curve-texture-2d/assets/features/endless/endless';
import type { HeightFunction } from '../extensions/curve-texture-2d/assets/features/endless/ground';
import type { EndlessStretch } from '../extensions/curve-texture-2d/assets/features/endless/stretches';
import { readChanges } from './setting-changes';

/** The number properties of `EndlessTerrain` that a level holds. */
export type EndlessSettings = EndlessOptions;

/** An `EndlessSection` without its asset. Its fields can be changed. */
export interface HeadlessSection {
  weight: number;
  isPlaced: boolean;
  x: number;
}

/** The generated ground of a `HeadlessTerrain`: the members of `EndlessTerrain` that need no node. */
export class HeadlessEndless {
  /** Called during `streamAround`, for each stretch of ground that has come or gone. */
  onStreamedIn: ((stretch: EndlessStretch) => void) | null = null;
  onStreamedOut: ((stretch: EndlessStretch) => void) | null = null;
  private readonly feature: Endless;

  /** @internal */
  constructor(terrain: Terrain) {
    this.feature = terrain.useFeature(Endless);
    this.feature.store.didStream = (stretch, isIn) => (isIn ? this.onStreamedIn : this.onStreamedOut)?.(stretch);
    this.enabled = true;
  }

  /** Importing a level that is not endless turns it off. */
  get enabled(): boolean {
    return this.feature.isActive;
  }
  set enabled(value: boolean) {
    if (value !== this.enabled) this.feature.load(value ? {} : null);
  }

  /** The present settings. Change them with `configure`. */
  get settings(): Readonly<EndlessSettings> {
    return Object.freeze(this.feature.settings);
  }

  /** A level does not hold it, so give the server the game's own function. */
  get heightFunction(): HeightFunction | null {
    return this.feature.heightFunction;
  }
  set heightFunction(value: HeightFunction | null) {
    this.feature.heightFunction = value;
  }

  /** The handmade pieces. To remove one, take it out of this list. */
  get sections(): HeadlessSection[] {
    return this.feature.sections;
  }

  /** The stretches that have streamed in and not yet out, from left to right. */
  get stretches(): EndlessStretch[] {
    return this.feature.events.stretches;
  }

  /** Changes the settings that are given, and turns the ground on. */
  configure(settings: Partial<EndlessSettings>): void {
    this.feature.load(readChanges('Endless ground', ENDLESS_SCHEMA, settings, this.settings));
  }

  /** The y of the topmost ground at any x, even if it is not built yet. Null in a gap. */
  groundAt(x: number): number | null {
    return this.feature.groundAt(x);
  }

  /** Places a level of one open terrain with its first point on the ground at `x`. */
  addSection(x: number, level: JsonSource): HeadlessSection {
    return this.feature.addSection(x, level);
  }
}
