// The file of a whole level, as JSON. Every optional member may also be null.
import type { Point } from '../../base/geometry/box';
import { WHOLE_LEVEL_VERSION } from '../levels/level-text';

export { WHOLE_LEVEL_VERSION };
/** Children and cut-outs included. */
export const MAX_TERRAINS = 10000;
/** Of all terrains together. Each may have up to `MAX_POINTS`. */
export const MAX_LEVEL_POINTS = 1000000;
/** Of one terrain. */
export const MAX_CUTOUTS = 1000;
/** The levels of `children` below a terrain of the level, and the steps from a follower to a curve of its own. */
export const MAX_NESTING = 16;
/** Characters in the name of a terrain or of art. */
export const MAX_NAME_LENGTH = 256;
/** `TerrainProps` of one terrain, and names in each. */
export const MAX_PROP_KINDS = 256;
/** Either way round. */
export const MAX_SCALE = 10000;

export interface WholeLevelJson {
  format: 'curve-texture-2d';
  version: typeof WHOLE_LEVEL_VERSION;
  /** In drawing order, back to front. */
  terrains: TerrainJson[];
  /** Data of a game or a tool. Every host keeps it, and writes it out again. */
  parts?: Record<string, unknown>;
}

export interface TerrainJson {
  /** The name of its node. It need not be unique. */
  name?: string;
  /** What `follows` calls it. Without one, that is its name. */
  id?: string;
  /** In the space of its parent or the level, with y up. Points are scaled, then turned, then moved. */
  position?: Point;
  /** Degrees, counter-clockwise. */
  angle?: number;
  /** A negative one mirrors. */
  scale?: Point;
  /** Its node is inactive: it is not drawn and not solid, nor are its children. A hidden cut-out does not cut. */
  hidden?: boolean;
  /** Its component is off: it is not drawn and not solid, but its children are. */
  disabled?: boolean;
  /** The `id` of a terrain anywhere in the file, whose curve it shows in its own space. */
  follows?: string;
  /** Makes this child a cut-out of its parent. It must be `closed`, and later ones win over earlier ones. */
  cutout?: 'carve' | 'add';
  art?: ArtJson;
  /** As in the file of one terrain, like `points`, `parts` and `textureSlips`. */
  settings?: Record<string, unknown>;
  /** Only a follower may leave them out. */
  points?: PointJson[];
  parts?: Record<string, unknown>;
  textureSlips?: number[];
  /** Gives it a `DestructibleTerrain`, with these settings. Cut-outs need none. */
  destructible?: Record<string, unknown>;
  props?: PropsJson[];
  /** Terrains in its space, in order, drawn over it. */
  children?: TerrainJson[];
}

export interface PointJson extends Point {
  mode?: 'auto' | 'corner' | 'smooth' | 'broken';
  /** Bézier handles, from the point. */
  inX?: number;
  inY?: number;
  outX?: number;
  outY?: number;
  width?: number;
  edge?: number;
  color?: string;
}

/** Names from the table of a `TerrainLevel`. */
export interface ArtJson {
  /** For `spFrame`. */
  frame?: string;
  /** It fills a loop, even where the name is not known. */
  fillFrame?: string;
  capFrame?: string;
  /** It needs `destructible`. */
  rimFrame?: string;
  /** It needs the part `style`. */
  style?: string;
  /** The material that the terrain is drawn with. */
  material?: string;
  /** A frame for each of the `materials` of the part `layers`. */
  layerMaterials?: (string | null)[];
  /** For each zone of the part `zones`. */
  zones?: (ZoneArtJson | null)[];
}

export interface ZoneArtJson {
  frame?: string;
  fillFrame?: string;
  style?: string;
  /** Indices in the terrain's `props`, of those that appear only in the zones that list them. */
  props?: number[];
}

/** One `TerrainProps`. */
export interface PropsJson {
  /** With a name it is on a child node of that name, and without one on the terrain's own node. */
  name?: string;
  /** How many of the terrain's `children` come before that node. Without it, all do. */
  after?: number;
  hidden?: boolean;
  /** The names of its prefabs and frames. */
  art?: string[];
  settings?: Record<string, unknown>;
}
