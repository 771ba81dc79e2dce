import { createSample } from '../../assets/base/curve/queries';
import { ALONG, Section, STRIDE, WIDTH, X, Y } from '../../assets/base/curve/section';
import { sampleSection } from '../../assets/base/curve/spline';
import type { Terrain } from '../../assets/base/terrain/terrain';
import type { XY } from '../../assets/features/handles/types';
import { mix, nearestOnLine } from './polyline';

const fieldOf = ({ samples, count }: Section, field: number): number[] =>
  Array.from({ length: count }, (_, i) => samples[i * STRIDE + field]);

function lineOf(section: Section): XY[] {
  const ys = fieldOf(section, Y);
  return fieldOf(section, X).map((x, i) => ({ x, y: ys[i] }));
}

/** The place on the control curve that the heightmap and the layers have moved to `ground`. */
export function unsculptedPlace({ surface, queries }: Terrain, ground: XY): XY {
  const span = queries.spanAt(queries.nearest(ground.x, ground.y, createSample())?.distance ?? 0);
  const original = surface.chain.sections.toArray().find((each) => span < each.firstSpan + each.spanCount);
  if (!original) return ground;
  const section = Object.assign(new Section(), { firstSpan: original.firstSpan, spanCount: original.spanCount });
  sampleSection(surface.curve, section);
  section.finish();
  const [bare, distances] = [lineOf(section), fieldOf(section, ALONG)];

  // Modifiers carry a sample's width along as they move it, so here it holds the distance along the bare curve.
  distances.forEach((distance, i) => (section.samples[i * STRIDE + WIDTH] = distance));
  for (const modifier of surface.modifiers) {
    modifier.apply(section, surface.curve);
    section.finish();
  }
  const { index, share } = nearestOnLine(lineOf(section), ground);
  const [from, to] = fieldOf(section, WIDTH).slice(index);
  const distance = Math.min(from + (to - from) * share, distances[distances.length - 1]);
  const next = distances.findIndex((each, i) => i > 0 && each >= distance);
  return mix(bare[next - 1], bare[next], (distance - distances[next - 1]) / (distances[next] - distances[next - 1]));
}
