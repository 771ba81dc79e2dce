// Estimates the work of dabs. Hidden layers count too, so that showing one is never refused.
import { SECTION_CELL } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import { BoxSums } from '../common/box-sums';
import type { Budget } from '../common/budget';
import type { Span } from '../common/span';
import { BUDGETS } from '../common/work';
import type { Demand, Work } from '../common/work';
import { DabKind, parseDab, splitDabs } from './dab';
import type { Dab } from './dab';
import type { LayerStack } from './layer-stack';

/** A smoothing dab measures the dabs under it at this many places. Half of them come before it. */
const SMOOTHING_STEPS = 17 / 2;
/** To find that a dab lies on a sample, and to apply it. */
const APPLYING_STEPS = 2;
/** Segments are halved until they are fine enough, so on average they are this much finer than they need be. */
const HALVING = 1.5;
/** Passing over a dab that is out of reach is this many times quicker than applying it. */
const QUICK_TESTS = 8;

const box = new Box();

class DabDemand implements Demand {
  readonly modifierRank = 1;
  /** The most steps that any one sample was found to take. */
  deepest = 0;
  private known: { sums: BoxSums; smoothers: Dab[]; brackets: number } | null = null;

  constructor(private readonly lists: () => (readonly Dab[])[]) {}

  /** Call it when the dabs have changed. */
  forget(): void {
    this.known = null;
  }

  addFixed(work: Work): void {
    const { sums, smoothers, brackets } = this.index;
    for (const { bounds } of smoothers) {
      work.add('dabSteps', SMOOTHING_STEPS * (sums.near(bounds)[0] + brackets) + sums.visits);
    }
  }

  addSpan(span: Span, work: Work): void {
    const { sums } = this.index;
    // Each segment passes over all the dabs of its section.
    const inSection = sums.near(box.copy(span.bounds).grow(SECTION_CELL / 2, SECTION_CELL / 2))[0];
    work.add('dabSteps', (span.samples * inSection) / QUICK_TESTS + sums.visits);
    if (inSection === 0) return;
    const found = { samples: 0, shiftX: 0, shiftY: 0 };
    this.refine(span, span, span.samples, found, work);
    span.samples += found.samples;
    span.pieces += found.samples;
    span.shift(found.shiftX, found.shiftY);
  }

  /** The samples that its dabs would give a span that had none. */
  samplesOn(span: Span, work: Work): number {
    const found = { samples: 0, shiftX: 0, shiftY: 0 };
    this.refine(span, span, 0, found, work);
    return found.samples;
  }

  /** Halves a part of a span until it is no longer than the dabs on it are wide. */
  private refine(
    span: Span,
    part: Span,
    samples: number,
    found: Record<'samples' | 'shiftX' | 'shiftY', number>,
    work: Work,
  ): void {
    const { sums, brackets } = this.index;
    box.copy(part.bounds);
    if (part !== span) box.grow(span.shiftX, span.shiftY);
    const [count, shiftX, shiftY, perX, perLength, perRadius] = sums.near(box);
    work.add('dabSteps', QUICK_TESTS * sums.visits);
    if (count === 0) return;
    if ((perLength > 0 ? part.length : part.travelX) * perRadius > 2) {
      // A segment is halved on its way down to a small dab, too.
      if (samples <= 1) found.samples++;
      for (const half of part.split()) this.refine(span, half, samples / 2, found, work);
      return;
    }
    const travelX = span.shiftX > 0 ? part.length * span.stretch : part.travelX;
    const added = Math.max(0, HALVING * Math.max(perX * travelX, perLength * part.length * span.stretch) - samples);
    found.samples += added;
    found.shiftX = Math.max(found.shiftX, shiftX);
    found.shiftY = Math.max(found.shiftY, shiftY);
    this.deepest = Math.max(this.deepest, count + brackets);
    work.add('dabSteps', (samples + added) * (APPLYING_STEPS * count + brackets));
    // The span's samples are added when it is done, which may be long after they are too many.
    if (found.samples > BUDGETS.samples) work.add('samples', found.samples);
  }

  private get index(): { sums: BoxSums; smoothers: Dab[]; brackets: number } {
    if (this.known) return this.known;
    const all = this.lists().reduce<Dab[]>((before, list) => before.concat(list), []);
    const dabs = all.filter(({ bounds }) => !bounds.isEmpty).sort((a, b) => a.x - b.x);
    const values: number[] = [];
    for (const { kind, amount, upX, upY, upright, spacing, radius } of dabs) {
      const moves = kind === DabKind.SCULPT || kind === DabKind.NOISE ? Math.abs(amount) : 0;
      values.push(1, moves * Math.abs(upX), moves * Math.abs(upY));
      values.push(upright ? 1 / spacing : 0, upright ? 0 : 1 / spacing, 1 / radius);
    }
    return (this.known = {
      sums: new BoxSums(
        dabs.map(({ bounds }) => bounds),
        values,
        6,
        3,
      ),
      smoothers: dabs.filter(({ kind }) => kind === DabKind.SMOOTH),
      // Any sample may have to enter and leave each merged layer.
      brackets: all.length - dabs.length,
    });
  }
}

/** For the saved dabs of each layer. */
export function demandOfTexts(texts: readonly string[]): Demand | null {
  return texts.some(Boolean) ? new DabDemand(() => texts.map((text) => splitDabs(text).map(parseDab))) : null;
}

/** Keeps a terrain's budget told of a stack's dabs. */
export class DabBudget {
  private coming: readonly Dab[] = [];
  private readonly demand = new DabDemand(() => [this.coming].concat(this.stack.layers.map(({ list }) => list.dabs)));
  private isSet = false;
  /** What new dabs can have added since the demand was last estimated. */
  private readonly since = { dabs: 0, samples: 0 };

  constructor(
    private readonly budget: Budget,
    private readonly stack: LayerStack,
  ) {}

  /** Call it after any change but one of a layer's settings, or a dab that was allowed. */
  update(): void {
    const { active, layers } = this.stack;
    this.set(active && layers.some(({ dabCount }) => dabCount > 0));
  }

  /** One dab costs only the spans under it, until the terrain may be near a budget. */
  allow(dabs: readonly Dab[]): void {
    const { budget, demand, since } = this;
    if (!this.stack.active) return;
    if (!this.isSet || dabs.length !== 1) this.set(true);
    this.coming = dabs;
    demand.forget();
    try {
      const isCounted = budget.allowMore(dabs[0]?.bounds ?? box, (spans, work) => this.addOne(dabs[0], spans, work));
      if (isCounted) since.dabs = since.samples = 0;
    } finally {
      this.coming = [];
      demand.forget();
    }
  }

  private addOne(dab: Dab, spans: readonly Span[], work: Work): void {
    const { since } = this;
    const alone = new DabDemand(() => [[dab]]);
    const depth = this.demand.deepest + ++since.dabs;
    let [under, added] = [since.samples, 0];
    for (const span of spans) {
      under += span.samples;
      added += alone.samplesOn(span, work);
    }
    since.samples += added;
    work.add('samples', added);
    if (this.budget.isSolid) work.add('pieces', added);
    work.add('dabSteps', 2 * APPLYING_STEPS * under + (APPLYING_STEPS * added + 2 * SMOOTHING_STEPS) * depth);
  }

  private set(isOn: boolean): void {
    this.isSet = isOn;
    this.demand.forget();
    this.budget.setDemand('layers', isOn ? this.demand : null);
  }
}
