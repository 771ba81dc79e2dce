// Estimates a terrain's work from its control points, in a small part of the time that the work would take.
import { TerrainRenderMode } from '../../base/band/band-spec';
import { Curve } from '../../base/curve/curve';
import type { CurveSettings, ShapeList } from '../../base/curve/curve';
import { SECTION_CELL } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { PLAIN_TILE } from '../../base/mesh/tile';
import type { TerrainSettings } from '../../base/terrain/settings';
import { BoxSums } from './box-sums';
import { Span } from './span';
import { BUDGETS } from './work';
import type { Demand, Work } from './work';

/** A band is trimmed against at most this many segments, as `band-shaper.ts` has it. */
const MAX_NEIGHBOURS = 4096;
/** Ordinary ground has this many segments in reach of each, so they are not counted. */
const FREE_NEIGHBOURS = 256;
/** Trimming against a segment of the same stretch seldom ends early, so it costs this much more. */
const DEEP_COST = 3;
/** A test for a crossing is this many times quicker than trimming. */
const QUICK_TESTS = 32;
/** A search that looks at more boxes than this is as slow for the real terrain. Each more is worth this many overlaps. */
const FREE_VISITS = 128;
const VISIT_COST = 8;
/** So few samples cannot overlap enough to matter. */
const FEW_SAMPLES = 4096;

const span = new Span();
const reach = new Box();

/** A terrain as it is, or as a change would leave it. */
export interface Draft {
  readonly settings: Readonly<TerrainSettings>;
  readonly curve: Curve;
  /** Modifiers first, in their order. */
  readonly demands: readonly Demand[];
}

export function draftOf(
  settings: Readonly<TerrainSettings>,
  curve: Curve,
  given: (Demand | null | undefined)[],
): Draft {
  const rank = (demand: Demand): number => demand.modifierRank ?? given.length + 2;
  const demands = given.filter((demand): demand is Demand => !!demand).sort((a, b) => rank(a) - rank(b));
  return { settings, curve: demands.find((demand) => demand.curve)?.curve ?? curve, demands };
}

export function curveOf(settings: Readonly<CurveSettings>, points: ArrayLike<Point>, shapes?: ShapeList | null): Curve {
  const curve = new Curve();
  curve.configure(settings);
  curve.setPoints(points, shapes ?? []);
  return curve;
}

/** Whether so many points are within the budgets wherever they lie, if no feature adds to them. It makes no garbage. */
export function isLight(settings: Readonly<TerrainSettings>, points: number): boolean {
  const samples = points * Math.max(1, settings.smoothness);
  return samples <= FEW_SAMPLES || (!canOverlap(settings) && (!settings.physicsOnOff || samples <= BUDGETS.pieces));
}

/** Adds all of a terrain's work. It throws as soon as that is too much. `kept` gets the spans. */
export function estimate(draft: Draft, work: Work, kept?: Span[]): void {
  const { settings, curve, demands } = draft;
  const before = work.amounts.samples;
  for (const demand of demands) demand.addFixed?.(work);
  const isFlat = !canOverlap(settings) && curve.isSorted && demands.length === 0;
  const spans = kept ?? (isFlat ? undefined : []);
  estimateSpans(draft, 0, curve.spanCount, work, spans);
  if (spans && work.amounts.samples - before > FEW_SAMPLES) addOverlaps(draft, spans, work);
}

/** Adds the work of some spans, apart from their overlaps. */
export function estimateSpans(
  { settings, curve, demands }: Draft,
  from: number,
  to: number,
  work: Work,
  kept?: Span[],
): void {
  for (let index = from; index < to; index++) {
    const next = (kept ? new Span() : span).read(curve, index, settings.smoothness, settings.colliderTolerance);
    for (let i = 0; i < demands.length; i++) demands[i].addSpan?.(next, work);
    work.add('samples', next.samples);
    if (settings.physicsOnOff) work.add('pieces', next.pieces);
    kept?.push(next);
  }
}

function canOverlap({ renderMode, sortInXDirection, closed }: Readonly<TerrainSettings>): boolean {
  return renderMode !== TerrainRenderMode.VERTICAL_MODE || !sortInXDirection || closed;
}

/** Counts the pairs of segments that are compared to trim a band, or to find where the curve crosses itself. */
function addOverlaps({ settings, curve, demands }: Draft, spans: Span[], work: Work): void {
  const drawn = demands.reduce((most, { bandDepth = 0 }) => Math.max(most, bandDepth), 0);
  const isBand = drawn > 0 || settings.renderMode !== TerrainRenderMode.VERTICAL_MODE;
  const mayFold = !curve.isSorted || spans.some(({ shiftX }) => shiftX > 0);
  if (!isBand && !mayFold) return;
  // Only the host knows the texture's height, and every host must come to the same result.
  const depth = Math.max(drawn, settings.thickness || PLAIN_TILE.height, settings.physicsThickness);
  const findsCrossings = curve.isLoop || (mayFold && settings.drivableLoops);
  const values: number[] = [];
  for (const { samples, length } of spans) values.push(1, samples, samples / Math.max(1, length));
  const sums = new BoxSums(
    spans.map(({ bounds }) => bounds),
    values,
    3,
  );

  const densityAt = (index: number): number => values[3 * index + 2] ?? 0;
  for (let i = 0; i < spans.length; i++) {
    const { bounds, samples, length, width, shiftX, shiftY } = spans[i];
    const across = depth * Math.max(1, width);
    const down = !isBand && settings.flatBottom ? Infinity : across;
    const [passes, inReach, density] = sums.near(reach.copy(bounds).grow(isBand ? across : 0, down));
    // A long span has only some of its samples in reach of any one segment.
    const window = 2 * (across + shiftX + (isBand ? shiftY : 0)) + length / samples;
    // The spans before and after it are the same strand.
    const strands = density - densityAt(i - 1) - densityAt(i + 1);
    const neighbours = Math.min(inReach, passes + window * strands, MAX_NEIGHBOURS);
    let amount = samples * Math.max(0, neighbours - FREE_NEIGHBOURS) + passes / 4;
    const beside = Math.min(neighbours, window * densityAt(i));
    if (isBand) amount += DEEP_COST * samples * Math.max(0, beside - FREE_NEIGHBOURS);
    amount += VISIT_COST * Math.max(0, sums.visits - FREE_VISITS);
    if (findsCrossings) {
      const tested = sums.near(reach.copy(bounds).grow(SECTION_CELL / 2, SECTION_CELL / 2))[1];
      amount += (samples * tested) / QUICK_TESTS + VISIT_COST * Math.max(0, sums.visits - FREE_VISITS);
    }
    work.add('overlaps', amount);
  }
}
