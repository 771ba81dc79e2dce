// Between a stage's terrains and the file that a `TerrainLevel` loads.
import {
  fillTerrain,
  flatten,
  type LiveEntry,
  type ReadEntry,
} from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';
import { writeWholeLevel } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-writer';
import { say } from '../app/language';
import type { Stage } from '../app/stage';
import { usesCuts } from './cuts';
import { noticeMaterials } from './edit-layers';
import { childrenIn } from './place';
import type { Terrain } from './terrain';
import { artOf, setArt } from './terrain-art';

/**
 * Makes a terrain of each entry, in drawing order. They show once they are passed to `setTerrains`.
 * @param reused by the same order, terrains to fill in place of new ones.
 */
export function buildTerrains(
  stage: Stage,
  entries: readonly ReadEntry[],
  reused: readonly (Terrain | undefined)[] = [],
): Terrain[] {
  const built = new Map(
    flatten(entries).map((entry, i) => [entry, reused[i] ?? stage.createTerrain({ name: entry.name })]),
  );
  const fill = (entry: ReadEntry, parent: Terrain | null): void => {
    const { name, position, angle, scale, hidden, disabled, cutout, props } = entry;
    const terrain = built.get(entry)!;
    // A scene's terrain keeps its name in both languages.
    if (typeof terrain.name === 'string' || !Object.values(terrain.name).includes(name)) terrain.name = name;
    terrain.place = { position, angle, scale, hidden, disabled, cutout, props, parent };
    terrain.set({ syncTarget: null });
    fillTerrain(terrain.core, entry);
    setArt(terrain, entry.art);
    for (const child of entry.children) fill(child, terrain);
  };
  for (const entry of entries) fill(entry, null);
  for (const [{ follows }, terrain] of built) if (follows) terrain.set({ syncTarget: built.get(follows) });
  // A follower has the materials that the file gives it, as in a game.
  built.forEach(noticeMaterials);
  return [...built.values()];
}

export function levelTextOf({ terrains, carried }: Stage): string {
  const children = childrenIn(terrains);
  const entriesUnder = (parent: Terrain | null): LiveEntry[] =>
    (children.get(parent) ?? []).map((terrain) => ({
      ...terrain.place,
      name: say(terrain.name),
      terrain: terrain.core,
      art: artOf(terrain),
      isIndestructible: !usesCuts(terrain),
      children: entriesUnder(terrain),
    }));
  return writeWholeLevel(entriesUnder(null), carried);
}
