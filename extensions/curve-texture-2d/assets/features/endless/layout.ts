// Where handmade sections lie on the generated ground, and how that ground bends to meet them.
import { hash } from '../random/random';
import { PRECISION } from './breaks';
import { knotAt } from './ground';
import type { Knot } from './ground';
import { snap } from './handmade';
import type { Handmade } from './handmade';

export interface PlacedSection {
  shape: Handmade;
  x: number;
}

export interface DealtSection {
  shape: Handmade;
  weight: number;
}

/** `placed` is in order of x, and no two overlap. */
export interface SectionPlan {
  placed: readonly PlacedSection[];
  dealt: readonly DealtSection[];
}

export const NO_SECTIONS: SectionPlan = { placed: [], dealt: [] };

/** A section in its place. */
export interface Placement {
  shape: Handmade;
  start: number;
  end: number;
  /** The height of its first point. */
  y: number;
  /** What is added to the generated ground before it and after it, as runs that start and end at 0. */
  leadIn: Knot[];
  fadeOut: Knot[];
}

/** What the layout reads from the generated ground. */
export interface Underground {
  at(x: number): Knot | null;
  /** The height of the hills, also in a gap. */
  hillsAt(x: number): number;
  hasGap(from: number, to: number): boolean;
}

/** Pixels before a section in which the ground turns to its slope. */
const LEAD_IN = 256;
/** Pixels after a section in which the ground returns to its own height. It takes three times that height. */
const MIN_FADE = 512;
const MAX_FADE = 8192;
const FADE_PER_HEIGHT = 3;
/** Steeper ground, such as a wall, meets a section in a corner. Turning it would throw up a spike. */
const MAX_TURNED_SLOPE = 2;
/** Pixels. A lip is placed only so exactly, so an end of a section that is this near to one stands on it. */
const LIP_REACH = 2;
const MAX_REMEMBERED = 64;

export class Layout {
  readonly isEmpty: boolean;
  /** The largest overhang of any section. */
  readonly overhang: number;
  /** Slot n holds one dealt section, which starts at n * `slot` or a little later. */
  private readonly slot: number;
  private readonly placed: (Placement | undefined)[] = [];
  private readonly dealt = new Map<number, Placement | null>();

  constructor(
    private readonly plan: SectionPlan,
    private readonly ground: Underground,
    private readonly seed: number,
    spacing: number,
  ) {
    const shapes = plan.placed.map(({ shape }) => shape).concat(plan.dealt.map(({ shape }) => shape));
    this.isEmpty = shapes.length === 0;
    this.overhang = shapes.reduce((most, shape) => Math.max(most, shape.overhang), 0);
    const fit = (slot: number, { shape }: DealtSection): number =>
      Math.max(slot, LEAD_IN + shape.length + fadeFor(shape.rise));
    this.slot = Math.ceil(plan.dealt.reduce(fit, spacing));
  }

  /** The sections that lie in a range of x or bend the ground there, in order. */
  near(from: number, to: number): Placement[] {
    const { slot, plan } = this;
    const found = this.placedNear(from, to);
    if (plan.dealt.length === 0) return found;
    for (let n = Math.floor(from / slot); n * slot - LEAD_IN <= to; n++) {
      const placement = this.dealtIn(n);
      if (placement && reaches(placement, from, to)) found.push(placement);
    }
    return found.sort((a, b) => a.start - b.start);
  }

  private placedNear(from: number, to: number): Placement[] {
    const { placed } = this.plan;
    // A section ends the fade of the one before, so only the last that starts before the range can reach into it.
    let index = 0;
    for (let high = placed.length - 1; index < high;) {
      const middle = (index + high + 1) >> 1;
      if (placed[middle].x < from) index = middle;
      else high = middle - 1;
    }
    const found: Placement[] = [];
    for (; index < placed.length && placed[index].x - LEAD_IN <= to; index++) {
      if (!this.mayReach(index, from)) continue;
      const placement = this.placedAt(index);
      if (reaches(placement, from, to)) found.push(placement);
    }
    return found;
  }

  private mayReach(index: number, x: number): boolean {
    const section = this.plan.placed[index];
    return section.x + section.shape.length + MAX_FADE >= x;
  }

  /** A section stands on the fade of the one before, so that one is placed first. */
  private placedAt(index: number): Placement {
    const { placed, plan } = this;
    let i = index;
    while (!placed[i] && i > 0 && this.mayReach(i - 1, plan.placed[i].x - LEAD_IN)) i--;
    for (; i <= index; i++) placed[i] = placed[i] ?? this.place(plan.placed[i], placed[i - 1] ?? null);
    return placed[index] as Placement;
  }

  private dealtIn(slot: number): Placement | null {
    const { dealt } = this;
    if (!dealt.has(slot)) {
      if (dealt.size >= MAX_REMEMBERED) dealt.clear();
      dealt.set(slot, this.deal(slot));
    }
    return dealt.get(slot) ?? null;
  }

  /** The slot at the start stays empty, and so does one whose section would meet a gap or a placed section. */
  private deal(n: number): Placement | null {
    if (n === 0) return null;
    const { seed, slot, plan } = this;
    let rest = hash(seed, n, 1) * plan.dealt.reduce((sum, { weight }) => sum + weight, 0);
    const { shape } = plan.dealt.find(({ weight }) => (rest -= weight) < 0) ?? plan.dealt[0];
    const room = slot - shape.length - LEAD_IN;
    const shift = Math.floor((hash(seed, n, 2) * (room - fadeFor(shape.rise))) / 4);
    const x = n * slot + shift;
    if (this.ground.hasGap(x - LEAD_IN, x + shape.length + LEAD_IN)) return null;
    const placement = this.place({ shape, x }, null, room - shift);
    return this.placedNear(placement.leadIn[0].x, placement.fadeOut[1].x).length > 0 ? null : placement;
  }

  private place({ shape, x }: PlacedSection, previous: Placement | null, maxFade = MAX_FADE): Placement {
    const { ground } = this;
    const end = x + shape.length;
    const under = ground.at(x) ?? this.lipNear(x, -1);
    const bend = bendAt(previous?.fadeOut, x);
    const y = previous?.end === x ? previous.y + previous.shape.rise : (under?.y ?? ground.hillsAt(x)) + bend.y;
    const turnIn = turnTo(shape.startSlope, under?.slopeIn, bend.slopeIn);
    const after = ground.at(end) ?? this.lipNear(end, 1);
    const height = y + shape.rise - (after?.y ?? ground.hillsAt(end));
    const turnOut = turnTo(shape.endSlope, after?.slopeOut, 0);
    const fade = Math.min(maxFade, fadeFor(height));
    return {
      shape,
      start: x,
      end,
      y,
      leadIn: [knot(Math.max(x - LEAD_IN, previous?.end ?? -Infinity), 0, 0), knot(x, 0, turnIn)],
      fadeOut: [knot(end, height, turnOut), knot(snap(end + fade), 0, 0)],
    };
  }

  /** The lip within `LIP_REACH` to one side of a place in a gap, or null. */
  private lipNear(x: number, side: number): Knot | null {
    let lip: Knot | null = null;
    const start = side * Math.ceil((side * x) / PRECISION) * PRECISION;
    for (let at = start; !lip && Math.abs(at - x) <= LIP_REACH; at += side * PRECISION) lip = this.ground.at(at);
    return lip;
  }
}

function fadeFor(height: number): number {
  return Math.min(MAX_FADE, Math.max(MIN_FADE, FADE_PER_HEIGHT * Math.abs(height)));
}

/** The slope to add to the ground's own and to its `bend`, so that it meets a section's end. */
function turnTo(wanted: number | null, own: number | undefined, bend: number): number {
  return wanted !== null && own !== undefined && Math.abs(own) <= MAX_TURNED_SLOPE ? wanted - own - bend : 0;
}

/** A knot of the ground between two sections, bent to meet them. Either may be missing. */
export function bendKnot(at: Knot, previous: Placement | undefined, next: Placement | undefined): Knot {
  const fade = bendAt(previous?.fadeOut, at.x);
  const lead = bendAt(next?.leadIn, at.x);
  const turn = fade.slopeIn + lead.slopeIn;
  return { x: at.x, y: at.y + fade.y + lead.y, slopeIn: at.slopeIn + turn, slopeOut: at.slopeOut + turn };
}

/** Moves the knot at one end of a run to `x`, if that is where a section stands on it. */
export function closeUp(run: Knot[], index: number, x: number): void {
  if (Math.abs(x - run[index].x) <= LIP_REACH) run[index] = { ...run[index], x };
}

function bendAt(bend: Knot[] | undefined, x: number): Knot {
  return bend && x >= bend[0].x && x <= bend[1].x ? knotAt(bend, x) : knot(x, 0, 0);
}

function knot(x: number, y: number, slope: number): Knot {
  return { x, y, slopeIn: slope, slopeOut: slope };
}

function reaches({ leadIn, fadeOut }: Placement, from: number, to: number): boolean {
  return leadIn[0].x <= to && fadeOut[1].x >= from;
}
