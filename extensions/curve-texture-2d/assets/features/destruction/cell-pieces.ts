// The colliders of one cell, made as those of a filled loop are: a rim with tips, and an inside that stays under it.
import { shapeBand } from '../../base/band/band-shaper';
import { createBandSpec, TerrainRenderMode } from '../../base/band/band-spec';
import { Ribs } from '../../base/band/ribs';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { tidyPiece } from '../../base/solid/convex';
import { toSlabs } from '../../base/solid/slabs';
import type { Slab } from '../../base/solid/slabs';
import { TIP_SEARCH, withTips } from '../../base/solid/tips';
import { interiorIn, RIM_DEPTH } from '../fills/interior';
import { outlineOfCell } from './cell-outline';
import { boxOf } from './grid';
import type { Shape } from './shape';

/** World pixels. A cell's pieces depend on the solid up to this far outside it. */
export const PIECE_REACH = 4 * RIM_DEPTH;

/** World pixels. A fast box rocks at a seam by the slope of its tip, and a tunnel's straight floor has room for a long one. */
const LONG_TIP = PIECE_REACH - RIM_DEPTH / 2;

const ribs = new Ribs();

export interface CellPiece {
  readonly ring: Ring;
  /** x0, y0, x1, y1 of the part of the outline that it carries, or nothing. */
  readonly face: readonly number[];
}

/**
 * @param unit local pixels in a world pixel.
 * @param size the same, but limited. It scales the rim and the tips.
 */
export function piecesOfCell(shape: Shape, key: number, unit: number, size: number): CellPiece[] {
  const box = boxOf(key);
  const rings = shape.outlineIn(boxOf(key).grow(PIECE_REACH * size, PIECE_REACH * size));
  if (rings.length === 0) return [];
  const { chain, own } = outlineOfCell(rings, key);
  const spec = { ...createBandSpec(TerrainRenderMode.TANGENT_MODE, RIM_DEPTH * size), shearsCorners: true };
  const known = new Map<Section, Slab[]>();
  const slabsOf = (section: Section): Slab[] => {
    if (!known.has(section)) {
      shapeBand(chain, section, spec, ribs);
      known.set(section, toSlabs(ribs, section, spec));
    }
    return known.get(section) as Slab[];
  };
  const pieces: CellPiece[] = shape.attempt(() => interiorIn(rings, box, size)).map((ring) => ({ ring, face: [] }));
  for (const section of own) {
    const before = slabsOf(section.previous as Section).slice(-TIP_SEARCH);
    const slabs = before.concat(slabsOf(section), slabsOf(section.next as Section).slice(0, TIP_SEARCH));
    slabsOf(section).forEach(({ faces }, i) =>
      pieces.push({ ring: withTips(slabs, before.length + i, size, LONG_TIP), face: faces }),
    );
  }
  // Two edges of the next cell may meet in this one. If that cell keeps its uncut pieces, it drops the wedge between them.
  for (const section of chain.sections.toArray()) {
    if (own.includes(section) || !hasCornerIn(section, box)) continue;
    const wedges = slabsOf(section).filter((slab) => isWedge(slab) && liesIn(slab.ring, box));
    for (const { ring } of wedges) pieces.push({ ring: ring.slice(), face: [] });
  }
  return pieces.filter(({ ring }) => tidyPiece(ring, unit));
}

/** It fills a corner, and meets the outline at only one point. */
function isWedge({ faces: [x0, y0, x1, y1] }: Slab): boolean {
  return x0 === x1 && y0 === y1;
}

function hasCornerIn({ samples, count }: Section, box: Box): boolean {
  for (let at = 0; at < count * STRIDE; at += STRIDE) if (liesIn([samples[at + X], samples[at + Y]], box)) return true;
  return false;
}

function liesIn(ring: Ring, { minX, minY, maxX, maxY }: Box): boolean {
  return ring.every((place, i) => (i % 2 ? place > minY && place < maxY : place > minX && place < maxX));
}
