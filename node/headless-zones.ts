import type { ZoneSettings } from '../extensions/curve-texture-2d/assets/features/zones/zone';

/** A `TerrainZone` without its pictures and props. Its fields can be changed. */
export type HeadlessZone = ZoneSettings;

/** The zones of a `HeadlessTerrain`: the members of the `TerrainZones` component. */
export interface HeadlessZones {
  /** Where they overlap, the later one wins. */
  readonly zones: readonly HeadlessZone[];
  /** Adds a zone over the others. Without `from` or `to`, that end is open. */
  addZone(settings: Partial<HeadlessZone>): HeadlessZone;
  /** The first zone with this name, or null. */
  getZone(name: string): HeadlessZone | null;
  /** False if the zone is not in the list. */
  removeZone(zone: HeadlessZone): boolean;
  /** Removes every zone. */
  clear(): void;
  /** The zone that an x is in, or null. */
  zoneAt(x: number): HeadlessZone | null;
}
