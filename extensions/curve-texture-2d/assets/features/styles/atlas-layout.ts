/** A rectangle of a style atlas, in pixels from the image's top-left corner. */
export interface AtlasFrame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** How far below the frame's top the terrain's outline runs. In a corner, also how far from its left edge. */
  readonly outline: number;
}

function strip(row: number, outline: number): AtlasFrame {
  return { x: 272, y: 4 + 72 * row, width: 128, height: 64, outline };
}

/**
 * The layout that the shipped style atlases share. A strip has air at its top and solid at its bottom, and the variants
 * of one kind join in any order.
 */
export const STYLE_ATLAS = {
  size: 512,
  /** Each frame is surrounded by this many pixels that continue it, so that filtering never reads a neighbour. */
  gutter: 4,
  /** Tiles both ways. */
  fill: { x: 4, y: 4, width: 256, height: 256, outline: 0 } as AtlasFrame,
  top: [strip(0, 16), strip(1, 16), strip(2, 16)],
  wall: [strip(3, 16), strip(4, 16)],
  /** Drawn upside down under ceilings, so what hangs points to the frame's top. */
  bottom: [strip(5, 32), strip(6, 32)],
  /** The left end of the top strip, which joins its right edge. Mirror it for the right end. */
  topCap: { x: 148, y: 276, width: 32, height: 64, outline: 16 } as AtlasFrame,
  /** Air above and to the left. Wall strips join its right and bottom edges. */
  outerCorner: { x: 4, y: 276, width: 64, height: 64, outline: 16 } as AtlasFrame,
  /** Air only in the top-left square. Wall strips join its left and top edges. */
  innerCorner: { x: 76, y: 276, width: 64, height: 64, outline: 16 } as AtlasFrame,
};
