// Gives the shapes of what is opaque in a picture.
import { ringArea } from '../../../assets/base/geometry/polygons';
import type { Ring } from '../../../assets/base/geometry/polygons';
import { checkNumber } from '../../../assets/base/geometry/limits';
import { quoted } from '../job';
import type { Job } from '../job';
import { meanWidth } from '../shapes/areas';
import { cornersOf } from '../shapes/contour';
import type { Contour } from '../shapes/contour';
import type { Shape } from '../shapes/shape';
import { simplified } from '../shapes/simplify';
import { checkTerrainCount } from '../shapes/terrains';
import { readMask } from './mask';
import { traceMask } from './trace';

const DEFAULT_TOLERANCE = 1;
/** Texels. A speck or a hole with no more is noise. */
const MAX_SPECK = 4;

export async function readPng(bytes: Uint8Array, name: string, job: Job): Promise<Shape[]> {
  const { art, tolerance = DEFAULT_TOLERANCE } = job.options;
  checkNumber('The tolerance', tolerance, 0, 100);
  const mask = await readMask(bytes, job);
  const traced = await traceMask(mask, job);
  if (traced.length === 0) throw new Error('No texel of the picture is at least half opaque, so there is no ground.');
  if (traced.length === 1 && traced[0].length === 1 && Math.abs(ringArea(traced[0][0])) === mask.width * mask.height) {
    job.note(
      'The picture is opaque all over, so it is one rectangle. Erase the sky to get an outline.',
      '图片完全不透明，因此结果是一个矩形。请擦除天空以得到轮廓。',
    );
  }

  const isKept = (ring: Ring): boolean => {
    const isLarge = Math.abs(ringArea(ring)) > MAX_SPECK;
    if (!isLarge) job.skip('Specks and holes of up to 4 texels, at', `(${ring[0]}, ${ring[1]})`);
    return isLarge;
  };
  const areas = traced.filter(([outline]) => isKept(outline)).map((rings) => rings.filter(isKept));
  // The main ground comes first.
  const sizes = new Map(areas.map((rings) => [rings, Math.abs(ringArea(rings[0]))]));
  areas.sort((a, b) => sizes.get(b)! - sizes.get(a)!);
  checkTerrainCount(areas.reduce((sum, rings) => sum + rings.length, 0));

  // A fill is a grid that starts at the origin, so its first tile lies just where the picture did.
  const extra = art === undefined ? undefined : { art: { fillFrame: art }, destructible: {} };
  if (art !== undefined)
    job.note(
      `Give the level the picture as the art ${quoted(art)}, with its Trim Type set to None.`,
      `请在关卡的美术资源表中把这张图片指定给 ${quoted(art)}，并将其 Trim Type 设为 None。`,
    );
  const shapes: Shape[] = [];
  for (const [i, rings] of areas.entries()) {
    const contours: Contour[] = [];
    for (const ring of rings) {
      await job.reading(0.8 + (0.2 * i) / areas.length);
      contours.push(outlineOf(ring, tolerance));
      job.countPoints(contours[contours.length - 1].spans.length);
    }
    const place = `the area at (${rings[0][0]}, ${rings[0][1]})`;
    shapes.push({
      name: areas.length > 1 ? `${name} ${i + 1}` : name,
      place,
      contours,
      fill: { rule: 'holes' },
      extra,
    });
  }
  return shapes;
}

/** What is thinner than the tolerance would collapse, so it gets a finer one. */
function outlineOf(ring: Ring, tolerance: number): Contour {
  const contour = simplified(cornersOf(ring), Math.max(tolerance, 0.01));
  return tolerance > DEFAULT_TOLERANCE && meanWidth(contour) < tolerance / 2 ? outlineOf(ring, tolerance / 2) : contour;
}
