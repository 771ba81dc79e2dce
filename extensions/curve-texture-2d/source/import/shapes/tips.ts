// A terrain drops each sample that is too near the last one that it kept. At a tight turn, that can be the tip.
import type { Point } from '../../../assets/base/geometry/box';
import { MERGE_DISTANCE } from '../../../assets/base/geometry/tolerances';
import { distance, distanceToLine, endOf, flatten, moved, headingOf, partOf, pointAt } from './contour';
import type { Span } from './contour';

/** Pixels that merging may cut off. */
const MAX_LOSS = 1.1;
/** Pixels. A tip that a line this long leads up to is kept, also once the points are rounded. */
export const RUN_UP = MERGE_DISTANCE + 0.05;
/** The places that are looked at on each chord of a curve. */
const STEPS = 4;

interface Place {
  /** The span's index, plus t. */
  along: number;
  point: Point;
  isSample: boolean;
}

/**
 * With a short line in place of what leads up to each tip that would be lost. The same list if there is none.
 * @param chordsOf how many chords a terrain makes of a curve.
 */
export function withTipsKept(spans: Span[], chordsOf: (curve: Span) => number): Span[] {
  const last = spans.length - 1;
  const pointOf = (along: number): Point => {
    const i = Math.min(last, Math.floor(along));
    return pointAt(spans[i], along - i);
  };
  const places = spans.flatMap((span, i) => {
    const count = span.length === 2 ? 1 : STEPS * chordsOf(span);
    return Array.from({ length: count }, (_, k) => ({
      along: i + k / count,
      point: pointAt(span, k / count),
      isSample: k % STEPS === 0,
    }));
  });
  places.push({ along: spans.length, point: endOf(spans[last]), isSample: true });

  const result: Span[] = [];
  let done = 0;
  const copyTo = (end: number): void => {
    for (let from = places[done].along, i = Math.floor(from); i < end; from = ++i) {
      result.push(from === i && end >= i + 1 ? spans[i] : partOf(spans[i], from - i, Math.min(1, end - i)));
    }
  };
  for (const index of lostTips(places)) {
    const tip = places[index].point;
    let before = index;
    while (before >= done && distance(places[before].point, tip) < RUN_UP) before--;
    if (before < done) continue;
    let [far, near] = [places[before].along, places[before + 1].along];
    for (let i = 0; i < 20; i++) {
      const middle = (far + near) / 2;
      if (distance(pointOf(middle), tip) < RUN_UP) near = middle;
      else far = middle;
    }
    copyTo(far);
    result.push([pointOf(far), tip]);
    done = index;
  }
  if (done === 0) return spans;
  copyTo(spans.length);
  return result;
}

/**
 * Whether the corner from a line onto a curve would be lost. The point there has handles, and without one on the line's side,
 * the line's samples crowd towards it.
 */
export function needsHandle(line: Span, curve: Span, chords: number): boolean {
  const [length, corner, way] = [distance(line[0], line[1]), line[1], headingOf(line)];
  const beyond = [...flatten([curve]), endOf(curve)].find((point) => distance(point, corner) >= MERGE_DISTANCE);
  for (let k = 1; k < chords; k++) {
    const u = k / chords;
    // The line's start may have no handle either.
    for (const back of [length * u * u * (2 - u), length * u * u * (3 - 2 * u)]) {
      if (back < RUN_UP && distanceToLine(corner, moved(corner, way, -back), beyond ?? corner) > MAX_LOSS) return true;
    }
  }
  return false;
}

/** Merges the samples as a terrain does, and gives the index of the farthest place wherever too much is cut off. */
function lostTips(places: Place[]): number[] {
  const last = places.length - 1;
  const kept = [0];
  const isNearLast = ({ point }: Place): boolean =>
    distance(point, places[kept[kept.length - 1]].point) < MERGE_DISTANCE + 0.02;
  for (let i = 1; i < last; i++) if (places[i].isSample && !isNearLast(places[i])) kept.push(i);
  while (kept.length > 1 && isNearLast(places[last])) kept.pop();
  kept.push(last);
  return kept.slice(1).flatMap((to, k) => {
    let [tip, worst] = [-1, MAX_LOSS];
    for (let i = kept[k] + 1; i < to; i++) {
      const loss = distanceToLine(places[i].point, places[kept[k]].point, places[to].point);
      if (loss > worst) [tip, worst] = [i, loss];
    }
    return tip < 0 ? [] : [tip];
  });
}
