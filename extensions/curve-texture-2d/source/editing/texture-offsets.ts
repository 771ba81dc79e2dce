// A texture that runs along the curve counts from the start. Its offset keeps it in place when the start moves.
import { TerrainRenderMode } from '../../assets/base/band/band-spec';
import { TerrainUVMode } from '../../assets/base/mesh/look';
import type { Terrain } from '../../assets/base/terrain/terrain';
import type { XY } from '../../assets/features/handles/types';
import { mendsCut } from './join';
import type { Seam } from './join';

/** Pixels. A texture that shifts by less has stayed. */
const UNNOTICED = 1;

export function repeatsAlong({ look: { style, tile, uvMode, renderMode } }: Terrain): boolean {
  const isAlong = uvMode ? uvMode === TerrainUVMode.LENGTH : renderMode !== TerrainRenderMode.VERTICAL_MODE;
  return isAlong && !!tile && !style;
}

/** How far along its art each end of the curve is. Outside Creator's editor, edits move these to keep the art still. */
export function artRange({ surface: { pins, chain } }: Terrain): { start: number; end: number } {
  pins.update();
  const sections = chain.sections.toArray();
  if (!pins.isOn || sections.length === 0) return { start: 0, end: chain.length };
  return { start: sections[0].artFrom, end: sections[sections.length - 1].artTo };
}

/** The offset that keeps a texture in place when its stretch comes to lie `moved` pixels further along the art. */
export function offsetAfter({ settings: { textureOffset } }: Terrain, moved: number): XY {
  return { x: Math.round((textureOffset.x + moved) * 10) / 10 + 0, y: textureOffset.y };
}

/** Whether a join leaves every texture where it is. `pairs` are ours with their like, the two terrains first. */
export function keepsTextures(pairs: readonly (readonly Terrain[])[], seam: Seam): boolean {
  const runsOn = ([own, other]: readonly Terrain[]): boolean => {
    const [first, second] = seam.ownEnd === 'end' ? [own, other] : [other, own];
    const expected = offsetAfter(first, artRange(second).start - artRange(first).end);
    return !repeatsAlong(own) || Math.abs(expected.x - second.settings.textureOffset.x) < UNNOTICED;
  };
  return mendsCut(pairs[0][0].curve, pairs[0][1].curve, seam) && pairs.every(runsOn);
}
