// Ties the ground to its bare curve: the curve before a heightmap and edit layers have reshaped it.
import type { Curve } from '../../base/curve/curve';
import { ALONG, Section, SPAN, STRIDE, WIDTH } from '../../base/curve/section';
import { sampleSection } from '../../base/curve/spline';
import type { Surface } from '../../base/curve/surface';

export interface SectionTrace {
  /** The section's `id`. */
  id: number;
  /** For each sample, its distance from the section's start, and the same on the bare curve. */
  along: number[];
  bareAlong: number[];
  /** The bare distance at which each span starts, and then the whole length. */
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

/** Adds the distance at which each span of a section starts, counted from `start`. */
export function addSpanStarts({ samples, count, spanCount }: Section, start: number, out: number[]): void {
  for (let span = 0, i = 0; span < spanCount; span++) {
    while (i < count - 1 && samples[i * STRIDE + SPAN] < span) i++;
    out.push(start + samples[i * STRIDE + ALONG]);
  }
}

/** It is worked out once for each version of a section. */
export function traceOf({ curve, modifiers }: Surface, section: Section): SectionTrace {
  const old = traces.get(section);
  if (old?.id === section.id) return old;
  const trace: SectionTrace = { id: section.id, along: [], bareAlong: [], spanStarts: [] };
  const { length } = sampleBare(curve, section.firstSpan, section.spanCount);
  addSpanStarts(bare, 0, trace.spanStarts);
  trace.spanStarts.push(length);
  // Modifiers blend the width into the samples that they add, so a distance put in its place comes out with each.
  for (let at = 0; at < bare.count * STRIDE; at += STRIDE) bare.samples[at + WIDTH] = bare.samples[at + ALONG];
  for (const modifier of modifiers) {
    modifier.apply(bare, curve);
    bare.finish();
  }
  // A snapshot of a surface has the shape without the modifiers that made it.
  const isTraced = bare.count === section.count;
  for (let at = 0; at < section.count * STRIDE; at += STRIDE) {
    const along = section.samples[at + ALONG];
    trace.along.push(along);
    trace.bareAlong.push(isTraced ? bare.samples[at + WIDTH] : (along * length) / section.length);
  }
  traces.set(section, trace);
  return trace;
}
