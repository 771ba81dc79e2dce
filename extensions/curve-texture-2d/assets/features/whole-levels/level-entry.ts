// One terrain of a whole level, as the reader gives it to a host and as a host gives it to the writer.
import type { Point } from '../../base/geometry/box';
import type { Terrain } from '../../base/terrain/terrain';
import { DESTRUCTION } from '../common/level-extras';
import { levelOf } from '../levels/level';
import type { TerrainData } from '../levels/level';
import type { ArtJson } from './level-json';

export const DEFAULT_NAME = 'Terrain';
export const CUTOUT_MODES = ['carve', 'add'] as const;

export type Values = Record<string, unknown>;

/** One `TerrainProps`. The members are those of `PropsJson`. */
export interface PropsEntry {
  name: string | null;
  after: number | null;
  hidden: boolean;
  art: string[];
  /** As the component has them. */
  settings: Values;
}

/** What a `Terrain` does not know of itself. The members are those of `TerrainJson`. */
export interface Entry {
  readonly name: string;
  readonly position: Readonly<Point>;
  readonly angle: number;
  readonly scale: Readonly<Point>;
  readonly hidden: boolean;
  readonly disabled: boolean;
  readonly cutout: (typeof CUTOUT_MODES)[number] | null;
  readonly art: Readonly<ArtJson>;
  readonly props: readonly PropsEntry[];
}

/** A checked terrain of a file. */
export interface ReadEntry extends Entry {
  readonly data: TerrainData;
  readonly destructible: { readonly enabled: boolean; readonly settings: Values } | null;
  readonly children: readonly ReadEntry[];
  follows: ReadEntry | null;
}

/** A terrain to write. Whom it follows is asked of the terrain. */
export interface LiveEntry extends Entry {
  readonly terrain: Terrain;
  /** Leaves out `destructible`, for a host that keeps that feature ready on every terrain. */
  readonly isIndestructible?: boolean;
  readonly children: readonly LiveEntry[];
}

/** Each entry and then its children, which is the drawing order. */
export function flatten<Item extends { readonly children: readonly Item[] }>(
  items: readonly Item[],
  all: Item[] = [],
): Item[] {
  for (const item of items) {
    all.push(item);
    flatten(item.children, all);
  }
  return all;
}

/** Gives a new terrain its points, settings and features. The host does the rest of the entry. */
export function fillTerrain(terrain: Terrain, { data, destructible }: ReadEntry): void {
  if (destructible) {
    const feature = terrain.useFeature(DESTRUCTION.require().type);
    feature.load(destructible.settings);
    if (!destructible.enabled) feature.load(null);
  }
  levelOf(terrain).replace(data);
}
