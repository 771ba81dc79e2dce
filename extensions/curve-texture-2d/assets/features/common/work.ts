// Values that are each within their limit can multiply. So the work that they ask for together has budgets too.
import type { Curve } from '../../base/curve/curve';
import type { Span } from './span';

/** For one terrain, and for all the terrains of a whole level together. `docs/limits.md` explains each. */
export const BUDGETS = {
  samples: 8000000,
  dabSteps: 100000000,
  overlaps: 50000000,
  pieces: 2000000,
  styledLength: 40000000,
  cutCorners: 5000000,
  tiles: 2000000,
  props: 200000,
  inkTriangles: 500000,
};

export type Measure = keyof typeof BUDGETS;

const REFUSALS: Record<Measure, (budget: number) => string> = {
  samples: (budget) =>
    `The curve would have over ${budget} samples. Lower smoothness, raise the heightmap's worldScale, or use a shorter curve or fewer fine dabs.`,
  dabSteps: (budget) =>
    `The edit layers would take over ${budget} steps, because too many dabs lie on the same ground. Clear a layer, or use fewer or smaller dabs.`,
  overlaps: (budget) =>
    `The curve would have over ${budget} overlaps, because too much of it lies within its own thickness. Lower thickness or smoothness, raise the heightmap's worldScale, or spread the points out.`,
  pieces: (budget) =>
    `The colliders would have over ${budget} pieces. Raise colliderTolerance, the heightmap's worldScale or the period of zones with a friction, or use a shorter curve.`,
  styledLength: (budget) => `The styled edges would be over ${budget} px long. Use a shorter curve, or no style.`,
  cutCorners: (budget) =>
    `The cuts would take over ${budget} corners to work out. Use fewer or smaller cuts and cut-outs, or overlap them less.`,
  tiles: (budget) => `The frames could repeat over ${budget} times in view. Raise textureScale, or use fewer terrains.`,
  props: (budget) => `There could be over ${budget} props in view. Raise spacing, or lower rowSize or margin.`,
  inkTriangles: (budget) =>
    `The ink would lie on over ${budget} triangles. Make less terrain paintable, lower smoothness, or use larger frames.`,
};

/** The error that a refusal throws. */
export type OverBudget = RangeError & { measure?: Measure };

const NOTHING = { ...BUDGETS };
for (const measure of Object.keys(NOTHING) as Measure[]) NOTHING[measure] = 0;

/** Estimated work. It throws as soon as a budget is passed, which also bounds the time that an estimate takes. */
export class Work {
  readonly amounts = { ...NOTHING };

  add(measure: Measure, amount: number): void {
    const budget = BUDGETS[measure];
    if ((this.amounts[measure] += amount) <= budget) return;
    throw Object.assign(new RangeError(REFUSALS[measure](budget)), { measure });
  }

  copy(): Work {
    const copy = new Work();
    Object.assign(copy.amounts, this.amounts);
    return copy;
  }
}

/** How a feature multiplies the work of its terrain. */
export interface Demand {
  /** Its place among the surface's modifiers, if it is one. Followers show the result. */
  readonly modifierRank?: number;
  /** Ground that takes the place of the terrain's own points. */
  readonly curve?: Curve;
  /** Pixels. The depth of a band that it draws along the curve, in any render mode. */
  readonly bandDepth?: number;
  /** Adds the work that does not depend on the curve. */
  addFixed?(work: Work): void;
  /** Changes a span as the feature would. The span's samples and pieces are added to `work` afterwards. */
  addSpan?(span: Span, work: Work): void;
}

/** The refusal that `work` throws, or null. */
export function faultOf(work: () => void): Error | null {
  try {
    work();
    return null;
  } catch (error) {
    if (!(error as OverBudget).measure) throw error;
    return error as Error;
  }
}
