import { ringsOf } from '../../base/geometry/polygons';
import type { Region, Ring } from '../../base/geometry/polygons';
import { simplifyRing } from '../fills/interior';
import { grow, subtract, unite } from './combine';
import { boxOf, keysOf } from './grid';
import type { LoosePart } from './loose-parts';
import type { Shape } from './shape';

/** Pixels. Art stands outside the solid, as grass does. A part takes what is this near, unless other ground is too. */
const ART_REACHES = [2, 5, 10, 16, 24, 36, 64];
/** A crumb has little art, and uses only this many. */
const CRUMB_REACHES = 4;
/** Pixels. Leaves no hairline of the part behind. */
const OVERLAP = 0.1;

/** The area to carve so that a part goes with all its art, and the other ground keeps its own. */
export function maskOf(shape: Shape, { patches, rings, isCrumb }: LoosePart): Ring[] {
  const own = new Set<Region>(patches.map(({ region }) => region));
  const near = new Set<number>();
  for (const { key } of patches) for (const other of keysOf(boxOf(key).grow(1, 1))) near.add(other);
  const others: Region[] = [];
  near.forEach((key) => shape.cell(key).forEach((region) => own.has(region) || others.push(region)));
  const rest = unite(ringsOf(others));
  const zones = ART_REACHES.slice(0, isCrumb ? CRUMB_REACHES : undefined).map((reach) => {
    const grown = (area: Ring[]): Ring[] =>
      grow(
        area.map((ring) => simplifyRing(ring, reach / 8)),
        reach,
      );
    return subtract(grown(rings), grown(rest));
  });
  return unite(grow(rings, OVERLAP), ringsOf(zones));
}
