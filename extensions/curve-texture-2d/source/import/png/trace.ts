// Follows the borders between solid and clear texels. Texels that touch only at a corner count as joined.
import type { Ring } from '../../../assets/base/geometry/polygons';
import type { Job } from '../job';
import { checkLimit, MAX_OUTLINE_SIDES } from '../limits';
import type { Mask } from './mask';

/** East, south, west and north, as a picture is stored. */
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];
const [SOUTH, NORTH] = [1, 3];

/** For each connected area, its outline and then its holes, with y up. An island in a hole is an area of its own. */
export async function traceMask({ width, height, solid }: Mask, job: Job): Promise<Ring[][]> {
  const stride = width + 2;
  let sides = 0;
  for (let at = 1; at < solid.length; at++) sides += solid[at] ^ solid[at - 1];
  checkLimit(
    sides,
    MAX_OUTLINE_SIDES,
    "The picture's outlines pass",
    'texels',
    'Remove dithering and noise from its alpha.',
  );

  const areas: Ring[][] = [];
  /** The area of each border that has been followed, by the texel to its right. */
  const owners = new Map<number, Ring[]>();
  /** From the texel to the lower right of a corner, to the one that is ahead and to the right, for each way. */
  const aheadRight = [0, -1, -stride - 1, -stride];

  /** Keeps the solid on its right. */
  const follow = (startX: number, startY: number, startWay: number, area: Ring[]): void => {
    const ring: Ring = [];
    let [x, y, way] = [startX, startY, startWay];
    do {
      if (way % 2) owners.set((y + (way === SOUTH ? 1 : 0)) * stride + x + 1, area);
      x += STEP_X[way];
      y += STEP_Y[way];
      const at = (y + 1) * stride + x + 1;
      const left = (way + 3) % 4;
      const next = solid[at + aheadRight[left]] ? left : solid[at + aheadRight[way]] ? way : (way + 1) % 4;
      if (next !== way) ring.push(x, height - y);
      way = next;
    } while (x !== startX || y !== startY || way !== startWay);
    area.push(ring);
  };

  for (let y = 0; y < height; y++) {
    if (y % 64 === 0) await job.reading(0.6 + (0.2 * y) / height);
    // Along a row, a hole belongs to the area that was last entered.
    let area: Ring[] = [];
    for (let x = 0, at = (y + 1) * stride + 1; x <= width; x++, at++) {
      if (solid[at] === solid[at - 1]) continue;
      const owner = owners.get(at);
      if (owner) area = owner;
      else if (!solid[at]) follow(x, y, SOUTH, area);
      else {
        areas.push((area = []));
        follow(x, y + 1, NORTH, area);
      }
    }
  }
  return areas;
}
