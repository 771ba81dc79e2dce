import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import type { Cut } from '../../extensions/curve-texture-2d/assets/features/destruction/cuts';
import {
  Destructible,
  DESTRUCTIBLE_SCHEMA,
} from '../../extensions/curve-texture-2d/assets/features/destruction/destructible';
import type { SavedCuts } from '../../extensions/curve-texture-2d/source/features/destruction/carry-cuts';
import { sheetOf } from './styles';
import type { Terrain } from './terrain';

const EARTH = { r: 70, g: 44, b: 28, a: 255 };

/** The features that only the panel has asked for, with the settings that they started with. */
const standingBy = new WeakMap<Destructible, string>();

/** With the cut-outs that a level has brought. */
export interface AllCuts extends SavedCuts {
  readonly cutouts: readonly Cut[];
}

/** It starts switched off, because ground that can be cut has deeper colliders. A style brings edges of its own. */
export function destructibleOf(terrain: Terrain): Destructible {
  const { core } = terrain;
  if (!core.findFeature(Destructible)) {
    const settings = completeSettings(DESTRUCTIBLE_SCHEMA, sheetOf(terrain) ? {} : { rimColor: EARTH });
    const feature = new Destructible(core, { ...settings, enabled: false });
    core.addFeature(feature);
    standingBy.set(feature, JSON.stringify(feature.settings));
  }
  return core.useFeature(Destructible);
}

/** Whether a game needs a `DestructibleTerrain` for it. */
export function usesCuts({ core }: Terrain): boolean {
  const feature = core.findFeature(Destructible);
  return (
    !!feature &&
    (feature.isActive || feature.cells.size > 0 || standingBy.get(feature) !== JSON.stringify(feature.settings))
  );
}

/** A copy that later cuts leave alone. */
export function cutsOf(terrain: Terrain): AllCuts {
  const { cells, isActive, carving } = destructibleOf(terrain);
  return { cells: new Map(cells), isActive, cutouts: carving.cutouts.loaded };
}

export function setCuts(terrain: Terrain, { cells, isActive, cutouts }: AllCuts): void {
  const feature = destructibleOf(terrain);
  feature.carving.cutouts.loaded = cutouts;
  feature.replace(cells);
  feature.load(isActive ? {} : null);
}

export function hasCuts(terrain: Terrain): boolean {
  const { cells, carving } = destructibleOf(terrain);
  return cells.size + carving.cutouts.loaded.length > 0;
}

/** For `history.change`. */
export function snapshotCuts(terrain: Terrain, cuts = cutsOf(terrain)): () => void {
  return () => setCuts(terrain, cuts);
}
