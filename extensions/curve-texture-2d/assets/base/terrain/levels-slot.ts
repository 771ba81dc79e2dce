import { FeatureSlot } from './installed';
import type { Terrain } from './terrain';

/** JSON as text, as the bytes of a file, or parsed already. */
export type JsonSource = string | ArrayBuffer | ArrayBufferView | object;

/** Gives what reads and writes a terrain's level file. */
export const LEVELS = new FeatureSlot<(terrain: Terrain) => { export(): string; import(source: JsonSource): void }>(
  'levels',
);
