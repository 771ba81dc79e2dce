// The area that a clip path or a mask lets through, and what it leaves of a shape. Curves stay curves.
import { Box } from '../../../assets/base/geometry/box';
import { reversed, ringsOf } from '../../../assets/features/fills/rings';
import { ringArea } from '../../../assets/base/geometry/polygons';
import type { Region, Ring } from '../../../assets/base/geometry/polygons';
import { areaOf, boundsOf } from '../../../assets/features/destruction/areas';
import { resolveRings, subtractRings } from '../../../assets/features/fills/booleans';
import { clipRings, ringOfBox } from '../../../assets/features/fills/clip';
import type { Job } from '../job';
import { combined } from './areas';
import type { Area } from './areas';
import { closing, flatten, ringOf } from './contour';
import type { Contour } from './contour';

/** Square pixels. A shape that would lose no more is left whole. */
const CRUMB = 0.25;
/** Looking at a straight piece is so many times quicker than clipping by it. */
const LOOKS_PER_CUT = 10;

/** One shape of a clip path or a mask. */
export interface Layer {
  areas: Area[];
  /** It hides what those before it let through. */
  isBlack: boolean;
}

export const ringsAlong = (contours: Contour[]): Ring[] => contours.map(({ spans }) => ringOf(flatten(closing(spans))));

const sizeOf = (rings: Ring[]): number => rings.reduce((sum, ring) => sum + ring.length / 2, 0);

export class Stencil {
  private readonly rings: Ring[];
  private readonly size: number;
  private readonly curves: { contour: Contour; bounds: Box }[];

  /** @param contours outlines that run counter-clockwise, and holes that run the other way. */
  constructor(readonly contours: Contour[]) {
    this.rings = ringsAlong(contours);
    this.size = sizeOf(this.rings);
    this.curves = contours
      .flatMap(({ spans }) => spans.filter((span) => span.length > 2))
      .map((span) => ({ contour: { spans: closing([span]), isClosed: true }, bounds: boundsOf([ringOf(span)]) }));
  }

  static of(layers: Layer[], job: Job): Stencil {
    const areas = combined(
      layers.map((layer) => layer.areas.flat()),
      (sets) => {
        let open: Region[] = [];
        let run: Ring[] = [];
        sets.forEach((rings, i) => {
          const { isBlack } = layers[i];
          for (const ring of ringsOf(resolveRings(rings))) run.push(ring);
          if (layers[i + 1]?.isBlack === isBlack) return;
          job.countClipping(sizeOf(ringsOf(open)) + sizeOf(run));
          open = isBlack ? subtractRings(open, run) : resolveRings([...ringsOf(open), ...run]);
          run = [];
        });
        return open;
      },
    );
    return new Stencil(areas.flat());
  }

  /** Counts the work of looking at it for so many contours, so that too much is refused before any is done. */
  countUses(count: number, job: Job): void {
    job.countClipping((count * this.size) / LOOKS_PER_CUT);
  }

  /** Whether it lets all of the box through. */
  holds(box: Box): boolean {
    return areaOf(clipRings(this.rings, box)) >= ringArea(ringOfBox(box)) - CRUMB;
  }

  /** The same list if nothing is cut off. */
  cut(areas: Area[], job: Job): Area[] {
    const box = boundsOf(ringsAlong(areas.flat())).grow(1, 1);
    if (areas.length === 0 || this.holds(box)) return areas;
    const open = clipRings(this.rings, box);
    job.countClipping(sizeOf(open));
    // These are only there to give the cut edges their curves.
    const near = this.curves.filter(({ bounds }) => bounds.touches(box)).map(({ contour }) => contour);
    let isWhole = false;
    const left = combined([areas.flat(), near], ([own]) => {
      const whole = resolveRings(own);
      const regions = subtractRings(whole, [ringOfBox(new Box().copy(box).grow(1, 1)), ...open.map(reversed)]);
      isWhole = areaOf(ringsOf(whole)) - areaOf(ringsOf(regions)) <= CRUMB;
      return isWhole ? [] : regions;
    });
    return isWhole ? areas : left;
  }
}

export function cutByAll(areas: Area[], stencils: Stencil[] = [], job: Job): Area[] {
  return stencils.reduce((left, stencil) => stencil.cut(left, job), areas);
}
