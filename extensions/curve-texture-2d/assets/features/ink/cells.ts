// A cell is one texel's ink, in 16 bits. The low byte is the top coat: 2 bits of team over 6 bits of height.
// The high byte is the coat beneath, kept only where it shows through the top one's soft edge.

export const TEAM_COUNT = 4;
export const MAX_HEIGHT = 63;
/** How fast ink rises from its edge, for each texel. Ink this high is opaque. */
export const RISE = 8;
/** The height on a splat's outline. From here on the ink counts. */
export const OUTLINE = RISE / 2;

/** The team that a cell counts for, or `TEAM_COUNT` for none. */
export function ownerOf(cell: number): number {
  if ((cell & 63) >= OUTLINE) return (cell >> 6) & 3;
  return ((cell >> 8) & 63) >= OUTLINE ? cell >> 14 : TEAM_COUNT;
}

/** The cell after another coat of ink. Coats of one team give the same result in any order, which `Flow` relies on. */
export function coat(cell: number, team: number, height: number): number {
  const top = cell & 255;
  let under = cell >> 8;
  let merged = height;
  if (top >> 6 === team) merged = Math.max(height, top & 63);
  else if (under >> 6 === team) {
    merged = Math.max(height, under & 63);
    under = top;
  } else if ((top & 63) >= (under & 63)) under = top;
  return (merged < RISE ? under << 8 : 0) | (team << 6) | merged;
}
