import type { Feature } from '../../base/terrain/feature';
import type { PartFormat } from './level-part';
import type { Problems } from '../../base/terrain/problems';
import { assignSettings, usableSettings } from '../../base/terrain/schema';
import type { Schema } from '../../base/terrain/schema';
import type { FeatureType, Terrain } from '../../base/terrain/terrain';

/** A feature that level files can hold. */
export interface FeatureKind {
  readonly format: PartFormat;
  readonly type: FeatureType<Feature>;
}

/** By the name of their part. */
export const featureKinds = new Map<string, FeatureKind>();

/** Call it once, below the feature's class. A level that has the part then adds the feature where it is missing. */
export function registerFeature(format: PartFormat, type: FeatureType<Feature>): void {
  featureKinds.set(format.name, { format, type });
}

export interface FeatureStore {
  enabled: boolean;
  /** A component has its own, so that messages name it. */
  readonly problems?: Problems;
}

/** A feature whose settings are the rows of a schema, kept in a store. */
export abstract class SavedFeature<Values, Store extends FeatureStore & Values> implements Feature {
  isActive = false;
  readonly problems: Problems;
  private isLoading = false;

  constructor(
    readonly terrain: Terrain,
    readonly store: Store,
    private readonly schema: Schema<Values>,
  ) {
    this.problems = store.problems ?? terrain.problems;
  }

  get settings(): Values {
    return usableSettings<Values>(this.schema, this.store, this.problems);
  }

  abstract refresh(): void;

  /** Throws if the feature, switched on with these settings, would take its terrain over a budget. */
  allowSettings?(settings: Partial<Values>): void;

  /** Takes checked settings and switches the feature on. Null switches it off. */
  load(settings: Partial<Values> | null): void {
    if (settings) this.allowSettings?.(settings);
    this.isLoading = true;
    if (settings) assignSettings<Values>(this.store, settings);
    this.isLoading = false;
    const { isActive } = this;
    this.store.enabled = settings !== null;
    this.terrain.updateFeatures();
    if (isActive === this.isActive) this.refresh();
  }

  /** The store calls it after each change. */
  settingChanged(): void {
    if (!this.isLoading) this.refresh();
  }

  /** For a feature that reshapes the terrain's own curve, which a follower does not show. */
  protected warnIfFollowing(isUsed = true): void {
    const message = 'It has no effect while the terrain follows another. Put it on that one.';
    this.problems.report('follower', isUsed && this.terrain.isFollowing ? message : null);
  }
}
