// A cap is a few more ribs, parallel to the band's last one. So meshes and colliders get it as they get the band.
import type { BandSpec } from '../../base/band/band-spec';
import {
  BOTTOM_ALONG,
  BOTTOM_DEPTH,
  BOTTOM_X,
  BOTTOM_Y,
  RIB,
  RIB_ALONG,
  RIB_WIDTH,
  SEGMENT,
  TOP_DEPTH,
  TOP_X,
  TOP_Y,
  TURN,
} from '../../base/band/ribs';
import type { Ribs } from '../../base/band/ribs';
import { direction } from '../../base/curve/queries';
import { ALONG, STRIDE, WIDTH, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { Vector } from '../../base/geometry/box';
import { fitScale, TerrainCap } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';

const MIN_FACETS = 4;
const MAX_FACETS = 32;

const forward = new Vector();

export function capLength(look: Readonly<TerrainLook>): number | null {
  if (look.style) return null;
  if (look.capTile) return look.capTile.width * look.textureScale.x * fitScale(look);
  return look.caps === TerrainCap.ROUND ? 0 : null;
}

/** @param isSquare whether a cap is a rectangle, for a picture. Else it is half an ellipse. */
export function addCaps(section: Section, spec: BandSpec, length: number, ribs: Ribs, isSquare = false): void {
  if (spec.baseLine !== null) return;
  if (!section.previous) addCap(section, spec, length, ribs, isSquare, -1);
  if (!section.next) addCap(section, spec, length, ribs, isSquare, 1);
}

/** @param end -1 at the curve's start, and 1 at its end. The ribs stay in the order of travel. */
function addCap(section: Section, spec: BandSpec, length: number, ribs: Ribs, isSquare: boolean, end: number): void {
  const { samples, count } = section;
  const sample = end < 0 ? 0 : (count - 1) * STRIDE;
  const segment = end < 0 ? 0 : sample - STRIDE;
  const width = samples[sample + WIDTH];
  const radius = ((spec.above + spec.below) / 2) * width;
  if (radius === 0) return;
  direction(section, segment, forward);
  const turn = spec.vertical ? Math.sign(forward.x) || 1 : spec.side;
  const forwardX = spec.vertical ? turn : forward.x;
  const forwardY = spec.vertical ? 0 : forward.y;
  const reach = length * width || radius;
  // This many to a quarter turn stay within about a quarter of a pixel of the arc.
  const wanted = Math.ceil(1.1 * Math.sqrt(Math.max(radius, reach)));
  const facets = isSquare ? 1 : Math.min(MAX_FACETS, Math.max(MIN_FACETS, wanted));
  const oldEnd = ribs.extend(facets + 1);
  const { data } = ribs;
  if (end < 0) data.copyWithin((facets + 1) * RIB, 0, oldEnd);
  for (let i = 0, at = end < 0 ? 0 : oldEnd; i <= facets; i++, at += RIB) {
    const angle = ((end < 0 ? i - facets : i) * Math.PI) / 2 / facets;
    const beyond = reach * Math.sin(angle);
    const half = isSquare ? radius : radius * Math.cos(angle);
    const top = radius - spec.above * width - half;
    const bottom = top + 2 * half;
    const x = samples[sample + X] + forwardX * beyond;
    const y = samples[sample + Y] + forwardY * beyond;
    data[at + TOP_X] = x + turn * forwardY * top;
    data[at + TOP_Y] = y - turn * forwardX * top;
    data[at + BOTTOM_X] = x + turn * forwardY * bottom;
    data[at + BOTTOM_Y] = y - turn * forwardX * bottom;
    data[at + TOP_DEPTH] = top;
    data[at + BOTTOM_DEPTH] = bottom;
    data[at + RIB_ALONG] = data[at + BOTTOM_ALONG] = samples[sample + ALONG] + beyond;
    data[at + RIB_WIDTH] = width;
    data[at + TURN] = i === 0 ? 0 : turn;
    data[at + SEGMENT] = segment;
  }
}

/** Whether the rib at `at` lies past an end of the curve. */
export function isInCap(data: Float64Array, at: number, section: Section): boolean {
  return data[at + RIB_ALONG] < -1e-6 || data[at + RIB_ALONG] > section.length + 1e-6;
}
