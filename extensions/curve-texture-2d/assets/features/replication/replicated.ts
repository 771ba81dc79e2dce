import { Terrain } from '../../base/terrain/terrain';
import { levelOf } from '../levels/level';
import type { Level } from '../levels/level';

/** A `CurveTexture2D` or a `HeadlessTerrain`. */
export interface ReplicatedTerrain {
  exportLevel(): string;
  importLevel(level: string): void;
}

/** @internal */
export function replicatedLevel(terrain: ReplicatedTerrain): Level {
  const core = (terrain as { core?: unknown } | null)?.core;
  if (!(core instanceof Terrain)) throw new TypeError('Patches need a CurveTexture2D or a HeadlessTerrain.');
  const level = levelOf(core);
  level.checkAlive();
  return level;
}

/** @internal FNV-1a of the whole level. It tells whether two copies start alike, and is no proof against forgery. */
export function fingerprint(level: Level): number {
  const text = JSON.stringify(level.write());
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
