import { EdgeJoin } from '../../base/band/band-spec';
import { WHITE } from '../../base/mesh/mesh-data';
import { createTile } from '../../base/mesh/tile';
import type { Tile } from '../../base/mesh/tile';
import { STYLE_ATLAS } from './atlas-layout';
import type { AtlasFrame } from './atlas-layout';
import type { EdgeArt, Style } from './style';
import { mirrorTile } from './tiles';

/** Degrees. The steepest ground that still gets the top strip, and the same for ceilings. */
const FLOOR_SLOPE = 50;

/** The style in a texture that follows `STYLE_ATLAS`. A larger texture is sharper, and draws the same size. */
export function styleFromSheet(texture: unknown, textureWidth: number, textureHeight: number): Style {
  const scaleX = textureWidth / STYLE_ATLAS.size;
  const scaleY = textureHeight / STYLE_ATLAS.size;
  const cut = ({ x, y, width, height }: AtlasFrame): Tile => {
    const place = { x: x * scaleX, y: y * scaleY, width: width * scaleX, height: height * scaleY };
    return { ...createTile({ texture, textureWidth, textureHeight, ...place }), width, height };
  };
  const edge = (frames: AtlasFrame[], minSlope: number, maxSlope: number): EdgeArt => ({
    minSlope,
    maxSlope,
    tiles: frames.map(cut),
    thickness: frames[0].height,
    offset: frames[0].outline,
    color: WHITE,
    join: EdgeJoin.MITRE,
    startCap: null,
    endCap: null,
    outerCorner: null,
    innerCorner: null,
  });
  const { fill, top, wall, bottom, topCap, outerCorner, innerCorner } = STYLE_ATLAS;
  return {
    fill: cut(fill),
    fillColor: WHITE,
    edges: [
      edge(bottom, 180 - FLOOR_SLOPE, FLOOR_SLOPE - 180),
      { ...edge(wall, -180, 180), outerCorner: cut(outerCorner), innerCorner: cut(innerCorner) },
      { ...edge(top, -FLOOR_SLOPE, FLOOR_SLOPE), startCap: cut(topCap), endCap: mirrorTile(cut(topCap)) },
    ],
  };
}
