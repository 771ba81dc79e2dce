import { MAX_COORDINATE, MAX_REACH } from '../../base/geometry/limits';
import { choice, integer, real } from '../../base/terrain/schema';
import { SEED } from '../random/random';
import type { Schema } from '../../base/terrain/schema';
import { PROP_SETTINGS } from '../common/level-extras';

/** How the `spacing` of props is measured. */
export enum PropSpacing {
  /** Along the curve, so that slopes and walls get as many props as level ground. */
  ALONG_CURVE = 0,
  /** Along x, from `startX` on, whatever the ground's shape. */
  ALONG_X = 1,
}

/** What a filter is told of a prop. Places are in the terrain's space, so an origin shift does not change them. */
export interface PropInfo {
  /** As `idOf` gives it. */
  id: number;
  /** The ground under the prop. */
  x: number;
  y: number;
  /** Degrees: 0 is a floor, 90 a wall and 180 a ceiling. */
  slope: number;
  /** Its place in its row, from 0. */
  index: number;
  /** The x of its row's middle. Decide by this to keep or drop whole rows. */
  rowX: number;
}

/** Returns whether a prop is there. It must always give the same answer for the same prop. */
export type PropFilter = (prop: PropInfo) => boolean;

/** The fields are those of the `TerrainProps` component. */
export interface ScatterOptions {
  seed: number;
  spacingMode: PropSpacing;
  startX: number;
  spacing: number;
  jitter: number;
  minScale: number;
  maxScale: number;
  minSlope: number;
  maxSlope: number;
  alignment: number;
  lift: number;
  rowSize: number;
  rowSpacing: number;
  arcHeight: number;
}

export const SCATTER_SCHEMA: Schema<ScatterOptions> = {
  seed: SEED,
  spacingMode: choice(['Spacing Mode', '间距方式'], PropSpacing, [
    ['curve', ['Along Curve', '沿曲线']],
    ['x', ['Along X', '沿 X 轴']],
  ]),
  startX: real(['Start X', '起点 X'], 0, -MAX_REACH, MAX_REACH, 1),
  spacing: real(['Spacing', '间距'], 200, 1, MAX_COORDINATE, 1),
  jitter: real(['Jitter', '随机偏移'], 0.5, 0, 1),
  minScale: real(['Min Scale', '最小缩放'], 1, 0, 1000),
  maxScale: real(['Max Scale', '最大缩放'], 1, 0, 1000),
  minSlope: real(['Min Slope', '最小坡度'], 0, 0, 180, 1),
  maxSlope: real(['Max Slope', '最大坡度'], 180, 0, 180, 1),
  alignment: real(['Alignment', '贴合表面'], 1, 0, 1),
  lift: real(['Lift', '抬高'], 0, -100000, 100000, 1),
  rowSize: integer(['Row Size', '每排数量'], 1, 1, 100),
  rowSpacing: real(['Row Spacing', '排内间距'], 64, 1, 1000, 1),
  arcHeight: real(['Arc Height', '弧高'], 0, -100000, 100000, 1),
};

/** The component also decides how far beyond the view props exist. */
export const PROPS_SCHEMA = { ...SCATTER_SCHEMA, margin: real(['Margin', '视野余量'], 256, 0, MAX_COORDINATE, 1) };

PROP_SETTINGS.code = PROPS_SCHEMA;
