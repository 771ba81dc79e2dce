// Every tolerance of the geometry. Lengths are pixels in the terrain's own space unless marked world.

/** A span is cut into fewer pieces while they would be shorter than this. */
export const MIN_PIECE_LENGTH = 8;
/** Samples closer than this merge. */
export const MERGE_DISTANCE = 2;
/** Polygon clipping rounds to this grid. */
export const CLIP_GRID = 0.01;
/** Cosine of the sharpest turn that counts as a bend and not as a corner: 45°. */
export const CORNER_COSINE = Math.SQRT1_2;
/** The longest mitre, in band depths. It lets a right angle stay square. */
export const MITRE_LIMIT = 1.42;
/** Radians of turn in one facet of a round join. */
export const ROUND_STEP = Math.PI / 12;
/** Mesh edges shorter than this count as a point. */
export const MIN_MESH_EDGE = 0.01;
/** How far a texture may stray from its place where the band's width changes, and where it bends. */
export const WIDTH_TEXTURE_ERROR = 0.5;
export const BEND_TEXTURE_ERROR = 3;

/** World pixels. Box2D merges vertices within 0.128 px, and replaces a polygon that collapses with a 64 px box. */
export const MIN_COLLIDER_EDGE = 0.25;
/** World pixels. Box2D's hull builder can loop for ever on vertices nearer than this to their neighbours' chord. */
export const MIN_COLLIDER_BULGE = 0.02;
/** World pixels. The length and depth of the tip that a piece extends under its neighbour, so boxes do not catch. */
export const TIP_LENGTH = 16;
export const TIP_DROP = 0.5;
/** World pixels in one of Box2D's metres. */
export const PIXELS_PER_METRE = 32;
