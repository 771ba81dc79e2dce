import { FeatureSlot } from './installed';
import type { JsonSource } from './json-source';
import type { Terrain } from './terrain';

/** Gives what reads and writes a terrain's level file. */
export const LEVELS = new FeatureSlot<(terrain: Terrain) => { export(): string; import(source: JsonSource): void }>(
  'levels',
);
