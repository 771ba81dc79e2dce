import { checkNumber } from '../extensions/curve-texture-2d/assets/base/geometry/limits';
import { WHITE } from '../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import { createTile, type Tile } from '../extensions/curve-texture-2d/assets/base/mesh/tile';
import { STYLE_ATLAS } from '../extensions/curve-texture-2d/assets/features/styles/atlas-layout';
import {
  DEFAULT_EDGE_RULE,
  edgeArtOf,
  type EdgeRuleFields,
} from '../extensions/curve-texture-2d/assets/features/styles/edge-rule';
import { styleFromSheet } from '../extensions/curve-texture-2d/assets/features/styles/sheet';
import type { Style } from '../extensions/curve-texture-2d/assets/features/styles/style';

const MAX_FRAME_SIZE = 16384;

/** Stands for a SpriteFrame of this size, in pixels. */
export interface FrameSize {
  width: number;
  height: number;
}

/** A `TerrainStyle` without its pictures. */
export interface HeadlessStyle {
  /** Whether it has a `sheet`. */
  sheet?: boolean;
  /** Its `edges`, with the fields and defaults of `EdgeRule`. */
  edges?: Partial<EdgeRuleFields<FrameSize>>[];
}

/** A blank picture. `name` names it in an error. */
function blankTile(name: string, { width, height }: FrameSize): Tile {
  const textureHeight = checkNumber(`${name} height`, height, 1, MAX_FRAME_SIZE);
  const textureWidth = checkNumber(`${name} width`, width, 1, MAX_FRAME_SIZE);
  return createTile({ texture: null, textureWidth, textureHeight });
}

/** @internal Blank art that covers the same area as the style does. */
export function blankArt({ sheet, edges = [] }: HeadlessStyle): Style {
  const base = sheet ? styleFromSheet(null, STYLE_ATLAS.size, STYLE_ATLAS.size) : null;
  const own = edges.map((rule, i) => {
    const tileOf = (size: FrameSize | null) => (size ? blankTile(`In edges[${i}], a frame's`, size) : null);
    return edgeArtOf(`edges[${i}]`, { ...DEFAULT_EDGE_RULE, ...rule }, WHITE, tileOf);
  });
  return { fill: base?.fill ?? null, fillColor: WHITE, edges: [...(base?.edges ?? []), ...own] };
}
