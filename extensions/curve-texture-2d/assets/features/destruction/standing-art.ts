// Art that stands outside the solid, such as grass, belongs to the nearest place on the uncut outline: its foot.
import { shapeBand } from '../../base/band/band-shaper';
import { createBandSpec, EdgeJoin, TerrainRenderMode } from '../../base/band/band-spec';
import { Ribs } from '../../base/band/ribs';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Box } from '../../base/geometry/box';
import { cross, lengthOf } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { clipRings } from '../fills/clip';
import { forEachEdge, isInside } from './areas';
import { outlineOfCell } from './cell-outline';
import { boxOf } from './grid';
import type { Shape } from './shape';
import { stripsOf } from './uncut-ground';

/** Pixels. Art that stands farther out has no foot. */
export const ART_HEIGHT = 64;
/** Pixels. The outline up to this far from a cell decides whose art is in it. */
export const ART_REACH = 2 * ART_HEIGHT;
/** Pixels. How far under the outline a foot is looked for, and the shortest piece that an edge is cut into. */
const PROBE = 0.2;

const ribs = new Ribs();

/** Rings round the air in a cell whose foot is in an area. `areaIn` gives that area's rings in a box. */
export function artStandingOn(shape: Shape, key: number, areaIn: (box: Box) => Ring[]): Ring[] {
  const box = boxOf(key).grow(ART_REACH, ART_REACH);
  // The edges that the box itself makes must have no feet.
  const area = areaIn(boxOf(key).grow(ART_HEIGHT, ART_HEIGHT));
  const rings = area.length > 0 ? shape.uncutOutlineIn(box).map((ring) => cutWhereCrossed(ring, area)) : [];
  const isFoot = ({ samples }: Section, at: number): boolean => {
    const [dx, dy] = [samples[at + STRIDE + X] - samples[at + X], samples[at + STRIDE + Y] - samples[at + Y]];
    const inwards = PROBE / lengthOf(dx, dy);
    return isInside(area, samples[at + X] + dx / 2 - dy * inwards, samples[at + Y] + dy / 2 + dx * inwards);
  };
  const { chain } = outlineOfCell(rings, key);
  const spec = { ...createBandSpec(TerrainRenderMode.TANGENT_MODE, 0), above: ART_HEIGHT, covers: isFoot };
  spec.joinAbove = EdgeJoin.ROUND;
  let strips: Ring[] = [];
  for (const section of chain.sections.toArray()) {
    let hasFoot = false;
    for (let at = 0; !hasFoot && at < (section.count - 1) * STRIDE; at += STRIDE) hasFoot = isFoot(section, at);
    if (!hasFoot) continue;
    shapeBand(chain, section, spec, ribs);
    strips = strips.concat(stripsOf(ribs));
  }
  return clipRings(strips, boxOf(key));
}

function cutWhereCrossed(ring: Ring, area: readonly Ring[]): Ring {
  const cut: Ring = [];
  forEachEdge([ring], (x0, y0, x1, y1) => {
    const least = PROBE / lengthOf(x1 - x0, y1 - y0);
    const shares = [0, 1];
    forEachEdge(area, (ax, ay, bx, by) => {
      if (cross(x0, y0, x1, y1, ax, ay) * cross(x0, y0, x1, y1, bx, by) > 0) return;
      const from = cross(ax, ay, bx, by, x0, y0);
      const share = from / (from - cross(ax, ay, bx, by, x1, y1));
      if (share > 0 && share < 1 && shares.every((other) => Math.abs(other - share) > least)) shares.push(share);
    });
    for (const share of shares.sort((a, b) => a - b).slice(0, -1)) {
      cut.push(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share);
    }
  });
  return cut;
}
