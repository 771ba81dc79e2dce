import { styleFromSheet } from '../../extensions/curve-texture-2d/assets/features/styles/sheet';
import type { Style } from '../../extensions/curve-texture-2d/assets/features/styles/style';
import { Styled } from '../../extensions/curve-texture-2d/assets/features/styles/styled';
import type { Terrain } from './terrain';

const sheets = new WeakMap<Terrain, string>();

/** A terrain's style, switched on or not. It starts with the meadow's art, since a level brings none. */
export function styleOf(terrain: Terrain): Styled {
  if (!sheets.has(terrain)) setSheet(terrain, 'meadow');
  return terrain.core.useFeature(Styled);
}

/** The name of the style that a terrain is drawn in, or null. It is empty where a level names none. */
export function sheetOf(terrain: Terrain): string | null {
  return styleOf(terrain).isActive ? sheets.get(terrain)! : null;
}

/** What the picture of a shipped style is called. */
export const shippedSheet = (sheet: string): string => `style-${sheet}`;

/** The style in the user's picture with this name, or else in the shipped sheet. Null if there is neither. */
export function sheetArt(terrain: Terrain, sheet: string): Style | null {
  const tile = terrain.findTile(shippedSheet(sheet), sheet) ?? terrain.findTile(sheet);
  return tile && styleFromSheet(tile.texture, tile.width, tile.height);
}

export function setSheet(terrain: Terrain, sheet: string): void {
  const style = terrain.core.useFeature(Styled);
  sheets.set(terrain, sheet);
  style.store.art = sheetArt(terrain, sheet);
  style.refresh();
}
