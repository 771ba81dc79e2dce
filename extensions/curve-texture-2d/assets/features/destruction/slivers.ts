import { ringsOf } from '../fills/rings';
import type { Ring } from '../../base/geometry/polygons';
import { boundsOf, perimeterOf } from './areas';
import { grow, intersect, regionsOf, unite } from './combine';
import type { CutCells } from './cuts';
import type { Shape } from './shape';

/** Pixels. Ground that a cut leaves thinner than this could stop a body without being seen. */
const MIN_WIDTH = 1;
/** Pixels. A shorter thin place is only the tip of a corner. */
const MIN_LENGTH = 4;
/** Pixels. Ground farther from the cut was thin before it. */
const CUT_REACH = 2 * MIN_WIDTH;

/** The area round the thin walls and spikes that a cut has left. */
export function findSlivers(shape: Shape, cut: CutCells): Ring[] {
  let slivers: Ring[] = [];
  cut.forEach(({ removed }, key) => {
    if (removed.length === 0 || shape.cell(key).length === 0) return;
    const solid = shape.outlineIn(boundsOf(removed).grow(2 * MIN_LENGTH, 2 * MIN_LENGTH));
    // Shrinking makes thin ground vanish, and growing brings back the rest.
    const thick = grow(grow(solid, -MIN_WIDTH / 2), 0.6 * MIN_WIDTH);
    const thin = ringsOf(regionsOf(solid, thick).filter((region) => perimeterOf(region) >= 2 * MIN_LENGTH));
    if (thin.length > 0)
      slivers = slivers.concat(intersect(grow(thin, 0.1 * MIN_WIDTH), grow(unite(removed), CUT_REACH)));
  });
  return unite(slivers);
}
