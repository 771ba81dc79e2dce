import { SHAPE_SCHEMA } from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import { Heightmap } from '../../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import type { Stage } from '../app/stage';
import { editLayersOf } from './edit-layers';
import type { Terrain } from './terrain';

/** A terrain, then those that follow it, directly or not. */
export function withFollowers(stage: Stage, terrain: Terrain): Terrain[] {
  return [terrain, ...stage.terrains.filter((other) => other !== terrain && other.source === terrain)];
}

/** A terrain, then all that goes where it goes: its followers and its children, and theirs. */
export function withDependants(stage: Stage, terrain: Terrain): Terrain[] {
  const found = new Set([terrain]);
  for (const each of found) {
    for (const other of stage.terrains) if (other.source === each || other.place.parent === each) found.add(other);
  }
  return [...found];
}

/** For `history.change`: the points, the properties, and what displaces the curve. */
export function snapshotShape(terrain: Terrain): () => void {
  const map = terrain.core.useFeature(Heightmap);
  const [heights, settings] = [map.store.heights, map.isActive ? { ...map.settings } : null];
  const restorers = [terrain.snapshot(), editLayersOf(terrain).snapshot()];
  return () => {
    for (const restore of restorers) restore();
    map.store.heights = heights;
    map.load(settings);
  };
}

/** Makes `terrain` follow `target`, or nothing. With no curve of its own to go back to, it keeps the one that it shows. */
export function follow(terrain: Terrain, target: Terrain | null): void {
  const { source } = terrain;
  terrain.set({ syncTarget: target });
  if (target || terrain.curve.count >= 2) return;
  const { curve } = source.surface;
  terrain.set(completeSettings(SHAPE_SCHEMA, source.properties));
  terrain.core.setPoints(curve.getPoints(), curve.getShapes());
  editLayersOf(terrain).part.load(editLayersOf(source).part.write() ?? null);
  const [from, to] = [source, terrain].map(({ core }) => core.useFeature(Heightmap));
  to.store.heights = from.store.heights;
  to.load(from.isActive ? from.settings : null);
}

/** One undo step. Followers go with the curve that they show, or else follow what `terrain` did. Returns those that went. */
export function removeTerrain(stage: Stage, terrain: Terrain): Terrain[] {
  const gone = withDependants(stage, terrain);
  const heirs = stage.terrains.filter((other) => gone.includes(other.properties.syncTarget!) && !gone.includes(other));
  const survivor = (target: Terrain | null): Terrain | null =>
    target && gone.includes(target) ? survivor(target.properties.syncTarget) : target;
  const snapshot = () => {
    const restorers = [...heirs.map((heir) => heir.snapshot()), stage.snapshot()];
    return () => restorers.forEach((restore) => restore());
  };
  stage.history.change(snapshot, () => {
    for (const heir of heirs) heir.set({ syncTarget: survivor(heir.properties.syncTarget) });
    stage.setTerrains(stage.terrains.filter((other) => !gone.includes(other)));
  });
  return gone.slice(1);
}
