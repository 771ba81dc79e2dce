// What a whole level holds of a terrain besides its parts. These features fill the slots, so a level needs neither.
import type { Ring } from '../../base/geometry/polygons';
import type { Feature } from '../../base/terrain/feature';
import { FeatureSlot } from '../../base/terrain/installed';
import type { Setting } from '../../base/terrain/schema';
import type { FeatureType } from '../../base/terrain/terrain';
import type { Work } from './work';

export type AnySchema = Readonly<Record<string, Setting>>;

/** A `SavedFeature`, as far as a level knows it. */
export interface SettingsFeature extends Feature {
  readonly settings: object;
  load(settings: object | null): void;
}

export const DESTRUCTION = new FeatureSlot<{
  schema: AnySchema;
  type: FeatureType<SettingsFeature>;
  /** Adds the work of laying areas over each other, as cut-outs are. */
  weighAreas(areas: readonly (readonly Ring[])[], work: Work): void;
}>('destruction');
export const PROP_SETTINGS = new FeatureSlot<AnySchema>('props');
