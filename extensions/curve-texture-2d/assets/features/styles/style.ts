import type { EdgeJoin } from '../../base/band/band-spec';
import type { Ground } from '../../base/curve/inside';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import type { PartFormat } from '../../base/terrain/level-part';
import type { Tile } from '../../base/mesh/tile';
import type { SolidOptions } from '../../base/solid/terrain-solid';

/** One layer of art along the outline. */
export interface EdgeArt {
  /** Degrees: 0 is a floor, 90 a wall that faces left, ±180 a ceiling. With `minSlope` the larger, it wraps round. */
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

/** How one terrain wears a style. */
export interface StyleSettings {
  fill: TerrainFill;
  margin: number;
  baseLine: number;
  seed: number;
}

export interface Dressing extends StyleSettings {
  style: Style;
}

export const DEFAULT_STYLE_SETTINGS: Readonly<StyleSettings> = {
  fill: TerrainFill.SOLID,
  margin: 256,
  baseLine: -300,
  seed: 0,
};

/** The least and the most of each setting. */
export const STYLE_LIMITS = {
  fill: [TerrainFill.SOLID, TerrainFill.NONE],
  margin: [1, MAX_COORDINATE],
  baseLine: [-MAX_COORDINATE, MAX_COORDINATE],
  seed: [-0x80000000, 0xffffffff],
};

export function groundOf({ fill, margin, baseLine }: Readonly<StyleSettings>): Ground {
  return {
    caveMargin: fill === TerrainFill.CAVE ? margin : null,
    baseLine: fill === TerrainFill.NONE ? null : baseLine,
  };
}

/** What the fill changes in the collider. With no fill, that stays the terrain's own band. */
export function solidOf(settings: Readonly<StyleSettings>): Partial<SolidOptions> {
  return settings.fill === TerrainFill.NONE ? {} : { ...groundOf(settings), filled: true };
}

const FILL_NAMES = ['solid', 'cave', 'none'];

export const STYLE_PART: PartFormat<StyleSettings> = {
  name: 'style',
  read: (json) => ({
    fill: json.object().get('fill').choice(FILL_NAMES, DEFAULT_STYLE_SETTINGS.fill),
    margin: json.get('margin').number(STYLE_LIMITS.margin[0], STYLE_LIMITS.margin[1], DEFAULT_STYLE_SETTINGS.margin),
    baseLine: json.get('baseLine').coordinate(DEFAULT_STYLE_SETTINGS.baseLine),
    seed: json.get('seed').integer(STYLE_LIMITS.seed[0], STYLE_LIMITS.seed[1], DEFAULT_STYLE_SETTINGS.seed),
  }),
};

export function writeStylePart({ fill, margin, baseLine, seed }: Readonly<StyleSettings>): unknown {
  return { fill: FILL_NAMES[fill], margin, baseLine, seed };
}
