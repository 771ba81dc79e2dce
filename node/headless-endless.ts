import type { JsonSource, Terrain } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { checkSetting } from '../extensions/curve-texture-2d/assets/base/terrain/schema';
import { ENDLESS_SCHEMA, type EndlessOptions } from '../extensions/curve-texture-2d/assets/features/endless/course';
import { Endless } from '../extensions/curve-texture-2d/assets/features/endless/endless';
import type { HeightFunction } from '../extensions/curve-texture-2d/assets/features/endless/ground';
import type { EndlessStretch } from '../extensions/curve-texture-2d/assets/features/endless/stretches';

/** The number properties of `EndlessTerrain` that a level holds. */
type EndlessSettings = EndlessOptions;

/** An `EndlessSection`, whose `level` is a file's text, bytes or parsed JSON. Its fields can be changed. */
export interface HeadlessSection {
  level: JsonSource | null;
  weight?: number;
  isPlaced?: boolean;
  x?: number;
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The class defines a property for each.
export interface HeadlessEndless extends EndlessSettings {}

/**
 * The generated ground of a `HeadlessTerrain`: the members of `EndlessTerrain` that need no node. It is off until a
 * level brings it, or it is given a setting, a height function or a placed section.
 */
export class HeadlessEndless {
  static {
    for (const name of Object.keys(ENDLESS_SCHEMA) as (keyof EndlessSettings)[]) {
      Object.defineProperty(this.prototype, name, {
        get(this: HeadlessEndless): number {
          return this.feature.store[name];
        },
        set(this: HeadlessEndless, value: number): void {
          this.feature.load({ [name]: checkSetting(name, ENDLESS_SCHEMA[name], value) });
        },
      });
    }
  }

  /** Called during `streamAround`, for each stretch of ground that has come or gone. */
  onStreamedIn: ((stretch: EndlessStretch) => void) | null = null;
  onStreamedOut: ((stretch: EndlessStretch) => void) | null = null;
  private readonly feature: Endless;

  /** @internal */
  constructor(terrain: Terrain) {
    this.feature = terrain.useFeature(Endless);
    this.feature.store.didStream = (stretch, isIn) => (isIn ? this.onStreamedIn : this.onStreamedOut)?.(stretch);
  }

  /** Importing a level that is not endless turns it off. */
  get enabled(): boolean {
    return this.feature.isActive;
  }
  set enabled(value: boolean) {
    if (value !== this.enabled) this.feature.load(value ? {} : null);
  }

  /** A level does not hold it, so give the server the game's own function. */
  get heightFunction(): HeightFunction | null {
    return this.feature.heightFunction;
  }
  set heightFunction(value: HeightFunction | null) {
    this.feature.heightFunction = value;
    if (value) this.enabled = true;
  }

  /** The handmade pieces. Changes to the list show at the next `streamAround`. */
  get sections(): HeadlessSection[] {
    return this.feature.sections;
  }
  set sections(value: HeadlessSection[]) {
    this.feature.store.sections = value;
  }

  /** The stretches that have streamed in and not yet out, from left to right. */
  get stretches(): EndlessStretch[] {
    return this.feature.events.stretches;
  }

  /** The y of the topmost ground at any x, even if it is not built yet. Null in a gap. */
  groundAt(x: number): number | null {
    return this.feature.groundAt(x);
  }

  /** The range of the handmade section at an x, placed or dealt, or null. */
  sectionAt(x: number): EndlessStretch | null {
    return this.feature.sectionAt(x);
  }

  /** Places a level of one open terrain with its first point on the ground at `x`. */
  addSection(x: number, level: JsonSource): HeadlessSection {
    const section = this.feature.addSection(x, level);
    this.enabled = true;
    return section;
  }
}
