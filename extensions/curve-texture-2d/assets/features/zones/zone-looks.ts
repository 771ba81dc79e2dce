// The looks that a zone is drawn with. They cover the same ground as the terrain's own look does.
import { TerrainRenderMode } from '../../base/band/band-spec';
import { bandDepth, TerrainUVMode } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { multiplyColors, packRgba, WHITE } from '../../base/mesh/mesh-data';
import { PLAIN_TILE } from '../../base/mesh/tile';
import type { Tile } from '../../base/mesh/tile';
import { restyle } from '../common/restyle';
import type { StyleArt } from '../common/restyle';
import type { Zone } from './zone';

export interface TintedLook {
  readonly look: TerrainLook;
  /** See `packColor`. */
  readonly tint: number;
}

export function hasArt({ tile, fillTile, styleArt, tint }: Readonly<Zone>): boolean {
  return !!(tile || fillTile || styleArt) || packRgba(tint) !== WHITE;
}

/** In drawing order. Without a zone, the terrain's own. */
export function looksOf(terrain: TerrainLook, isLoop: boolean, zone?: Readonly<Zone>): TintedLook[] {
  const own = { ...terrain, zones: null };
  if (!zone) return [{ look: own, tint: WHITE }];
  const { tile = null, styleArt } = zone;
  const fill = zone.fillTile ?? (styleArt ? null : tile);
  const tint = packRgba(zone.tint);
  const styled = (art: StyleArt): TintedLook => {
    const style = restyle.require()(fill ? { ...art, fill, fillColor: WHITE } : art, own.style);
    return { look: { ...own, style, fillColor: WHITE }, tint };
  };
  if (styleArt && own.style) return [styled(styleArt)];
  if (styleArt) {
    // The style's fill takes the place of the terrain's pictures. As for a follower, cuts are left to the next look.
    const ground = fill ?? styleArt.fill ?? PLAIN_TILE;
    const uvMode = own.uvMode === TerrainUVMode.WORLD ? own.uvMode : TerrainUVMode.GRID;
    const look = withTiles({ ...own, uvMode, fitThickness: false, isFollower: true }, isLoop, ground, ground);
    return [{ look, tint: fill ? tint : multiplyColors(tint, styleArt.fillColor) }, styled(styleArt)];
  }
  if (!fill) return [{ look: own, tint }];
  const fillsGround = own.style && own.style.ground.baseLine !== null;
  if (own.style && (fillsGround || !tile))
    return [styled(tile ? { fill, fillColor: WHITE, edges: [] } : own.style.cutArt)];
  return [{ look: withTiles({ ...own, style: null }, isLoop, tile, fill), tint }];
}

function withTiles(own: TerrainLook, isLoop: boolean, tile: Tile | null, fill: Tile): TerrainLook {
  const look = own.fillTile ? { ...own, fillTile: fill, fillColor: WHITE } : own;
  // A filled loop without a band gets none.
  if (!tile || (isLoop && own.fillTile && !own.tile)) return look;
  if (own.thickness > 0) return { ...look, tile };
  const { uvMode, renderMode, textureScale } = own;
  const thickness = bandDepth(own);
  const runsAlong = uvMode ? uvMode === TerrainUVMode.LENGTH : renderMode !== TerrainRenderMode.VERTICAL_MODE;
  // The band is as deep as the terrain's picture. One that runs along it is scaled to show whole.
  const scale = runsAlong ? thickness / (tile.height * textureScale.y) : 1;
  return {
    ...look,
    thickness,
    fitThickness: false,
    tile: { ...tile, width: tile.width * scale, height: tile.height * scale },
  };
}
