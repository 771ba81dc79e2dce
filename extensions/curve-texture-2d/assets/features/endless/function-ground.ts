import { checkNumber, isInRange, MAX_REACH } from '../../base/geometry/limits';
import { survey } from './breaks';
import type { Break, Probe, Survey } from './breaks';
import type { Ground, Knot } from './ground';

/** With corners or jumps in this many steps in a row, a function is noise or a table, and those steps are smoothed. */
const NOISY_STEPS = 5;
/** A jump that is this many times as high as those around it is a cliff in that noise, and stays. */
const CLIFF_RATIO = 8;

interface Place {
  x: number;
  y: number;
  isSharp: boolean;
}

/** Ground that passes through the user's function at every step, and at each of its corners and lips. */
export function functionGround(heightAt: (x: number) => number | null, step: number): Ground {
  const check = (x: number, y: unknown): number => checkNumber(`heightFunction(${x})`, y, -MAX_REACH, MAX_REACH);
  // A function may be a table that has values only at the steps, so it is free to fail between them.
  const probe: Probe = (x) => {
    try {
      const y = heightAt(x);
      return y === null || isInRange(y, -MAX_REACH, MAX_REACH) ? y : NaN;
    } catch {
      return NaN;
    }
  };

  return (first, last) => {
    const breaksAfter = breakFinder(probe, step);
    const runs: Place[][] = [[]];
    const add = (x: number, y: unknown, isSharp: boolean): void => {
      const run = runs[runs.length - 1];
      const previous: Place | undefined = run[run.length - 1];
      if (previous?.x === x) previous.isSharp = previous.isSharp || isSharp;
      else run.push({ x, y: check(x, y), isSharp });
    };
    for (let index = first - 1; index <= last + 1; index++) {
      const y = heightAt(index * step);
      if (y !== null) add(index * step, y, false);
      for (const { left, right } of index <= last ? breaksAfter(index) : []) {
        if (left !== null) add(left, heightAt(left), true);
        if (right !== null) add(right, heightAt(right), true);
        else runs.push([]);
      }
    }
    return runs
      .map((run) => withSlopes(run, probe).filter(({ x }) => x >= first * step && x <= last * step))
      .filter((run) => run.length > 0);
  };
}

/** Gives the breaks between a step and the next that are kept. */
function breakFinder(probe: Probe, step: number): (index: number) => Break[] {
  const known = new Map<number, Survey>();
  const at = (index: number): Survey => {
    if (!known.has(index)) known.set(index, survey(probe, index * step, step));
    return known.get(index) as Survey;
  };
  const isLip = ({ left, right }: Break): boolean => left === null || right === null;
  const hasCorner = (index: number): boolean => !at(index).breaks.every(isLip);
  const isRough = (index: number): boolean => hasCorner(index) || at(index).isStepped;
  return (index) => {
    const { breaks, steepest } = at(index);
    if (!hasCorner(index)) return breaks;
    let inRow = 1;
    for (const side of [-1, 1]) for (let i = index + side; inRow < NOISY_STEPS && isRough(i); i += side) inRow++;
    if (inRow < NOISY_STEPS) return breaks;
    // The other wall of a narrow pit may be among the neighbours, so the steepest of them is passed over.
    const around = [-2, -1, 1, 2].map((offset) => at(index + offset).steepest).sort((a, b) => b - a)[1];
    return steepest > CLIFF_RATIO * around ? breaks : breaks.filter(isLip);
  };
}

function withSlopes(run: Place[], probe: Probe): Knot[] {
  const smooth = run.map((place, i) =>
    place.isSharp || i === 0 || i === run.length - 1 ? null : smoothSlope(run[i - 1], place, run[i + 1], probe),
  );
  /** At a corner, the slope of the parabola that meets the neighbour's. */
  const towards = (i: number, other: number): number => {
    if (!run[other]) return 0;
    const chord = slopeBetween(run[i], run[other]);
    return 2 * chord - (smooth[other] ?? chord);
  };
  return run.map(({ x, y }, i) => ({
    x,
    y,
    slopeIn: smooth[i] ?? towards(i, i - 1),
    slopeOut: smooth[i] ?? towards(i, i + 1),
  }));
}

/** The slope of the parabola through three places. Beside a sudden drop it is limited, as the cubic would overshoot. */
function smoothSlope(left: Place, at: Place, right: Place, probe: Probe): number {
  const [before, after] = [slopeBetween(left, at), slopeBetween(at, right)];
  const slope = (before * (right.x - at.x) + after * (at.x - left.x)) / (right.x - left.x);
  const limit = 3 * Math.min(Math.abs(before), Math.abs(after)) + 0.5;
  if (Math.abs(slope) <= limit) return slope;
  // The gentler side counts, since a table may jump right at the place.
  const riseTo = (x: number): number => Math.abs((probe(x) ?? NaN) - at.y);
  const actual = Math.min(riseTo(at.x - 1), riseTo(at.x + 1)) || 0;
  return Math.sign(slope) * Math.min(Math.abs(slope), Math.max(limit, 1.5 * actual));
}

function slopeBetween(a: Place, b: Place): number {
  return (b.y - a.y) / (b.x - a.x);
}
