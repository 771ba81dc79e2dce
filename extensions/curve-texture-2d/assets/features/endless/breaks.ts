// Finds where a height function stops, starts, jumps or turns sharply.

/** Null is a gap, and NaN a place where the function failed. */
export type Probe = (x: number) => number | null;

/** The ground is smooth up to `left` and from `right` on. They are equal at a corner. Null is the side of a gap. */
export interface Break {
  left: number | null;
  right: number | null;
}

/** What the probes of one range of x have found. */
export interface Survey {
  /** In order. */
  breaks: Break[];
  /** The largest change of height between two probes. */
  steepest: number;
  /** The ground changes its height, but is level nearly everywhere, as a table's is. */
  isStepped: boolean;
}

/** Pixels between probes. A gap or a bump that fits between two is missed. */
const PROBE_STEP = 4;
/** Pixels. A break is placed this exactly. */
export const PRECISION = 0.25;
/** Radians. A smaller turn is smoothed. */
const MIN_TURN = (15 * Math.PI) / 180;
/** Pixels. At a corner, a smaller step is left out. */
const MIN_WALL = 2;

/** Probes from `from` to `from + width`. Without a turn, a jump under a quarter of `width` is no break. */
export function survey(probe: Probe, from: number, width: number): Survey {
  const count = width / PROBE_STEP;
  const margin = 3;
  const heights: (number | null)[] = [];
  for (let i = -margin; i <= count + margin; i++) heights.push(probe(from + i * PROBE_STEP));
  const rises = heights.slice(1).map((y, i) => (y ?? NaN) - (heights[i] ?? NaN));
  const angles = rises.map((rise) => Math.atan(rise / PROBE_STEP));

  /** The turn between the straight stretches on both sides of interval `i`. A tight curve has none. */
  const turnAt = (i: number): number => {
    const turn = Math.abs(angles[i + 1] - angles[i - 1]);
    const bend = Math.max(Math.abs(angles[i - 1] - angles[i - 2]), Math.abs(angles[i + 2] - angles[i + 1]));
    return turn >= MIN_TURN && bend < turn / 4 ? turn : 0;
  };

  const breaks: Break[] = [];
  for (let i = margin; i < margin + count; i++) {
    const x = from + (i - margin) * PROBE_STEP;
    const [left, right] = [heights[i], heights[i + 1]];
    if (left === null || right === null) {
      if (left === right) continue;
      const last = lastWhere(x, (at) => (probe(at) === null) === (left === null));
      breaks.push(left === null ? { left, right: last + PRECISION } : { left: last, right: null });
      continue;
    }
    // Beside a gap, one side's rise has to stand for both.
    const before = Number.isNaN(rises[i - 1]) ? rises[i + 1] : rises[i - 1];
    const after = Number.isNaN(rises[i + 1]) ? before : rises[i + 1];
    const jump = Math.max(rises[i] - Math.max(before, after), Math.min(before, after) - rises[i]);
    if (!(jump >= width / 4 || turnAt(i) > 0)) continue;
    const found = placeBreak(probe, x, left, right, before / PROBE_STEP, after / PROBE_STEP);
    if (found) breaks.push(found);
  }
  const changes = rises.slice(margin, margin + count).filter((rise) => Math.abs(rise) > 0);
  const steepest = changes.reduce((most, rise) => Math.max(most, Math.abs(rise)), 0);
  return { breaks, steepest, isStepped: changes.length > 0 && changes.length <= count / 2 };
}

/** Where the ground changes from the line on the interval's left to the line on its right. */
function placeBreak(probe: Probe, x: number, left: number, right: number, before: number, after: number): Break | null {
  const leftLine = (at: number): number => left + before * (at - x);
  const rightLine = (at: number): number => right + after * (at - x - PROBE_STEP);
  const heightAt = (at: number): number => probe(at) ?? NaN;
  const last = lastWhere(x, (at) => {
    const y = heightAt(at);
    return Math.abs(y - leftLine(at)) < Math.abs(y - rightLine(at));
  });
  const first = last + PRECISION;
  if (Number.isNaN(heightAt(last) + heightAt(first))) return null;
  const [atLast, atFirst] = [last, first].map((at) => Math.abs(leftLine(at) - rightLine(at)));
  if (Math.abs(heightAt(first) - heightAt(last)) > MIN_WALL) return { left: last, right: first };
  const corner = atLast < atFirst ? last : first;
  return { left: corner, right: corner };
}

/** The last x of an interval for which `holds` is true, given that it is so at the start and not at the end. */
function lastWhere(start: number, holds: (x: number) => boolean): number {
  let x = start;
  for (let half = PROBE_STEP / 2; half >= PRECISION; half /= 2) if (holds(x + half)) x += half;
  return x;
}
