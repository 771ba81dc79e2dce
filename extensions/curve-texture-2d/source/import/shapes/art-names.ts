// Art that a drawing asks for by name, from the table of a `TerrainLevel`.
import { JsonReader } from '../../../assets/features/common/json-reader';
import { MAX_NAME_LENGTH } from '../../../assets/features/whole-levels/level-json';
import type { TerrainJson } from '../../../assets/features/whole-levels/level-json';

// Not `material`, which in a map is more often the game's own word for wood or ice.
const KEYS = ['frame', 'fillFrame', 'capFrame', 'rimFrame', 'style'] as const;

/** An empty name takes back one that was inherited. */
export type ArtNames = { [key in (typeof KEYS)[number]]?: string };

export const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Null if the property is not about art. Throws if its value is no name. */
export function artNameIn(property: string, value: unknown): ArtNames | null {
  const given = plainName(property);
  const key = given === 'spframe' ? 'frame' : KEYS.find((each) => plainName(each) === given);
  if (!key) return null;
  const json = new JsonReader({ [key]: typeof value === 'number' ? String(value) : value });
  return { [key]: json.get(key).text(MAX_NAME_LENGTH).trim() };
}

/** The drawn colour only stood in for the art, and would tint it, so it goes. */
export function withArt(terrain: TerrainJson, names: ArtNames): TerrainJson {
  const art: ArtNames = Object.fromEntries(Object.entries(names).filter(([, name]) => name));
  if (Object.keys(art).length === 0) return terrain;
  const settings = { ...terrain.settings };
  if (art.fillFrame || art.style) delete settings.fillColor;
  if (art.frame || art.style) delete settings.color;
  const holders = { ...(art.rimFrame && { destructible: {} }), ...(art.style && { parts: { style: {} } }) };
  return { art, ...terrain, settings, ...holders };
}
