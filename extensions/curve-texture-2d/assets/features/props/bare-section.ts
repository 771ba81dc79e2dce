// Ties the ground to its bare curve: the curve before a heightmap and edit layers have reshaped it.
import type { Curve } from '../../base/curve/curve';
import { ALONG, Section, SPAN, STRIDE, WIDTH } from '../../base/curve/section';
import { sampleSection } from '../../base/curve/spline';
import type { Surface, SurfaceModifier } from '../../base/curve/surface';
import { lastPointOf } from '../common/curve-direction';

export interface SectionTrace {
  /** The section's `id`. */
  id: number;
  /** For each sample, its distance from the section's start, and the same on the bare curve. */
  along: number[];
  bareAlong: number[];
  /** The bare distance at which each span starts, and then the whole length. A gap is left out. */
  spanStarts: number[];
}

const bare = new Section();
const traces = new WeakMap<Section, SectionTrace>();

/** The result is valid until the next call. */
export function sampleBare(curve: Curve, firstSpan: number, spanCount: number): Section {
  bare.firstSpan = firstSpan;
  bare.spanCount = spanCount;
  sampleSection(curve, bare);
  bare.finish();
  return bare;
}

/**
 * Writes the distance at which each span of a section starts, and then its end, counted from `start`.
 * @param offset the index in `out` of its first span.
 */
export function writeSpanStarts(section: Section, start: number, out: number[], offset = 0): void {
  const { samples, count, spanCount } = section;
  for (let span = 0, i = 0; span < spanCount; span++) {
    while (i < count - 1 && samples[i * STRIDE + SPAN] < span) i++;
    out[offset + span] = start + samples[i * STRIDE + ALONG];
  }
  out[offset + spanCount] = start + section.length;
  out.length = offset + spanCount + 1;
}

/** It is worked out once for each version of a section, and holds until the section changes. */
export function traceOf({ curve, modifiers, isBare }: Surface, section: Section): SectionTrace {
  let trace = traces.get(section);
  if (trace?.id === section.id) return trace;
  if (!trace) traces.set(section, (trace = { id: 0, along: [], bareAlong: [], spanStarts: [] }));
  trace.id = section.id;
  readColumn(section, ALONG, trace.along);
  const source = modifiers.length > 0 && !isBare ? sampleBare(curve, section.firstSpan, section.spanCount) : section;
  writeSpanStarts(source, 0, trace.spanStarts);
  if (curve.isStreamed) trace.spanStarts.length = lastPointOf(curve, section) - section.firstSpan + 1;
  if (source === bare) reshapeBare(curve, modifiers);
  readColumn(source, source === bare ? WIDTH : ALONG, trace.bareAlong);
  return trace;
}

/** Modifiers blend the width into the samples that they add, so a distance put in its place comes out with each. */
function reshapeBare(curve: Curve, modifiers: SurfaceModifier[]): void {
  for (let at = 0; at < bare.count * STRIDE; at += STRIDE) bare.samples[at + WIDTH] = bare.samples[at + ALONG];
  for (const modifier of modifiers) {
    modifier.apply(bare, curve);
    bare.finish();
  }
}

function readColumn({ samples, count }: Section, field: number, out: number[]): void {
  for (let i = 0; i < count; i++) out[i] = samples[i * STRIDE + field];
  out.length = count;
}
