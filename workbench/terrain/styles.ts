import { styleFromSheet } from '../../extensions/curve-texture-2d/assets/features/styles/sheet';
import type { StyleSettings } from '../../extensions/curve-texture-2d/assets/features/styles/style';
import { texture } from '../app/art';
import type { Terrain } from './terrain';

export interface Outfit extends StyleSettings {
  /** The name of a shipped style. */
  sheet: string;
}

const outfits = new WeakMap<Terrain, Outfit | null>();

export function outfitOf(terrain: Terrain): Outfit | null {
  return outfits.get(terrain) ?? null;
}

export function dress(terrain: Terrain, outfit: Outfit | null): void {
  outfits.set(terrain, outfit);
  if (!outfit) return terrain.wear(null);
  const name = `style-${outfit.sheet}`;
  const style = styleFromSheet(name, texture(name).width, texture(name).height);
  terrain.wear({ ...outfit, style });
}
