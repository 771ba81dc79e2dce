// What a reader of drawings gives.
import type { Rgba } from '../../../assets/base/terrain/schema';
import type { TerrainJson } from '../../../assets/features/whole-levels/level-json';
import type { Affine } from '../../editing/affine';
import type { FillRule } from './areas';
import type { ArtNames } from './art-names';
import type { Contour } from './contour';
import type { Stencil } from './stencil';

export interface Shape {
  name: string;
  /** How a message refers to it. */
  place: string;
  /** In the level's space. */
  contours: Contour[];
  fill?: Fill;
  stroke?: Stroke;
  /** It shows only where all of these let it through. */
  stencils?: Stencil[];
  art?: ArtNames;
  /** Laid over each of its terrains. */
  extra?: Pick<TerrainJson, 'settings' | 'art' | 'destructible'>;
}

export interface Fill {
  color?: Rgba;
  rule: FillRule;
}

export interface Stroke {
  color?: Rgba;
  width: number;
  /** From the space in which the pen is round and `width` wide, to the level's. */
  pen: Affine;
  cap: 'butt' | 'round' | 'square';
  /** Null leaves the corners to the band. */
  join: 'miter' | 'round' | 'bevel' | null;
  miterLimit: number;
}
