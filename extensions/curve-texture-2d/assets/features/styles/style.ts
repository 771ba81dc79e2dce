import type { EdgeJoin } from '../../base/band/band-spec';
import type { Ground } from '../../base/curve/inside';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import type { Tile } from '../../base/mesh/tile';
import { choice, integer, real } from '../../base/terrain/schema';
import type { Schema } from '../../base/terrain/schema';

/** One layer of art along the outline. */
export interface EdgeArt {
  /** Degrees: 0 is a floor, 90 a wall that faces left, ±180 a ceiling. With `minSlope` the larger, it wraps around. */
  minSlope: number;
  maxSlope: number;
  /** Variants that join in any order. They are scaled to `thickness`, and keep their proportions. */
  tiles: Tile[];
  thickness: number;
  /** Pixels of the thickness that stand outside the outline. */
  offset: number;
  /** See `packColor`. */
  color: number;
  /** For corners that have no art. */
  join: EdgeJoin;
  startCap: Tile | null;
  endCap: Tile | null;
  /** Drawn as a top-left corner. */
  outerCorner: Tile | null;
  /** Drawn as the foot of a wall that faces left. */
  innerCorner: Tile | null;
}

export interface Style {
  fill: Tile | null;
  fillColor: number;
  /** In drawing order. */
  edges: EdgeArt[];
}

/** What a styled terrain fills. */
export enum TerrainFill {
  /** Inside a loop, and under an open curve down to the base line. */
  SOLID = 0,
  /** Outside a loop, up to the margin. An open curve is filled as with `SOLID`. */
  CAVE = 1,
  /** Nothing: only the edges are drawn. */
  NONE = 2,
}

/** How a style is applied to one terrain. */
export interface StyleSettings {
  fill: TerrainFill;
  margin: number;
  baseLine: number;
  seed: number;
}

export const STYLE_SCHEMA: Schema<StyleSettings> = {
  fill: choice<TerrainFill>(['Fill', '填充'], TerrainFill, [
    ['solid', ['Inside or below', '内部或下方']],
    ['cave', ['Outside (cave)', '外部（洞穴）']],
    ['none', ['Edges only', '仅边缘']],
  ]),
  margin: real(['Margin', '外扩距离'], 256, 1, MAX_COORDINATE, 1),
  baseLine: real(['Base Line', '基线'], -300, -MAX_COORDINATE, MAX_COORDINATE, 1),
  seed: integer(['Seed', '种子'], 0, -0x80000000, 0xffffffff),
};

export function groundOf({ fill, margin, baseLine }: Readonly<StyleSettings>): Ground {
  return {
    caveMargin: fill === TerrainFill.CAVE ? margin : null,
    baseLine: fill === TerrainFill.NONE ? null : baseLine,
  };
}
