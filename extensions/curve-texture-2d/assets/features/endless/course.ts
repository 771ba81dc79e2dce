import { SECTION_CELL } from '../../base/curve/section';
import { checkNumber, MAX_REACH } from '../../base/geometry/limits';
import { completeSettings, optional, real } from '../../base/terrain/schema';
import { SEED } from '../random/random';
import type { Schema } from '../../base/terrain/schema';
import { functionGround } from './function-ground';
import { clipRun, groundReader, knotAt } from './ground';
import type { Ground, HeightFunction, Knot } from './ground';
import { hillGround } from './hills';
import type { HillOptions } from './hills';
import { bendKnot, closeUp, Layout, NO_SECTIONS } from './layout';
import type { Placement, SectionPlan } from './layout';
import { pathOf, splitPath } from './paths';
import type { Path } from './paths';

/** The fields are those of the `EndlessTerrain` component. */
export interface EndlessOptions extends HillOptions {
  pointSpacing: number;
  radius: number;
  sectionSpacing: number;
}

export const ENDLESS_SCHEMA: Schema<EndlessOptions> = {
  seed: SEED,
  hillHeight: real(['Hill Height', '山丘高度'], 500, 0, 100000, 10),
  hillLength: real(['Hill Length', '山丘长度'], 1400, 100, 1000000, 10),
  roughness: real(['Roughness', '粗糙度'], 0.4, 0, 1),
  maxSlope: real(['Max Slope', '最大坡度'], 35, 0, 85, 0.5),
  startDifficulty: real(['Start Difficulty', '起始难度'], 0.3, 0, 1),
  rampLength: real(['Ramp Length', '难度增长距离'], 20000, 0, MAX_REACH, 100),
  pointSpacing: real(['Point Spacing', '点间距'], 64, 8, 256, 8),
  radius: real(['Radius', '生成半径'], 2048, 0, 100000, 64),
  sectionSpacing: optional(real(['Section Spacing', '路段间距'], 5000, 0, MAX_REACH, 100)),
};

/** The block that holds an x. Block n is centred on x = n * SECTION_CELL, so it is made of whole sections. */
export function blockAt(x: number): number {
  return Math.round(x / SECTION_CELL);
}

export function blockStart(block: number): number {
  return (block - 0.5) * SECTION_CELL;
}

export function checkPlace(x: number): number {
  return checkNumber('x', x, -MAX_REACH, MAX_REACH);
}

/** All of the endless ground: hills or a height function, with handmade sections on it. */
export class Course {
  readonly options: EndlessOptions;
  /** Pixels between knots. It is a power of two, so that the x of every knot is exact. */
  readonly step: number;
  readonly layout: Layout;
  private readonly ground: Ground;
  private readonly knotAt: (x: number) => Knot | null;
  private readonly hillKnotAt: (x: number) => Knot | null;
  private readonly parts = new WeakMap<Placement, Path[]>();

  /** Throws if an option is at fault. */
  constructor(given: Partial<EndlessOptions>, heightFunction: HeightFunction | null, plan: SectionPlan = NO_SECTIONS) {
    const options = (this.options = completeSettings(ENDLESS_SCHEMA, given));
    let step = SECTION_CELL / 2;
    while (step > options.pointSpacing) step /= 2;
    this.step = step;
    const hills = hillGround(options, step);
    this.hillKnotAt = groundReader(hills, step);
    const hillsAt = (x: number): number => this.hillsAt(x);
    this.ground = heightFunction ? functionGround((x) => heightFunction(x, hillsAt(x)), step) : hills;
    // A function is asked only near the place, as it may fail farther on.
    this.knotAt = heightFunction ? groundReader(this.ground, step, 1) : this.hillKnotAt;
    const hasGap = (from: number, to: number): boolean => !!heightFunction && this.hasGap(from, to);
    this.layout = new Layout(plan, { at: this.knotAt, hillsAt, hasGap }, options.seed, options.sectionSpacing);
  }

  /** The height of the hills alone. */
  hillsAt(x: number): number {
    return (this.hillKnotAt(x) as Knot).y;
  }

  /** The y of the topmost ground, or null in a gap. */
  heightAt(x: number): number | null {
    const { layout, step } = this;
    if (layout.isEmpty) return this.knotAt(x)?.y ?? null;
    let top = -Infinity;
    for (const { shape, start, y } of layout.near(x - layout.overhang, x + layout.overhang)) {
      top = Math.max(top, y + (shape.heightAt(x - start) ?? -Infinity));
    }
    const index = Math.floor(x / step);
    const addRun = (run: Knot[]): void => {
      if (x >= run[0].x && x <= run[run.length - 1].x) top = Math.max(top, knotAt(run, x).y);
    };
    this.walk(index * step === x ? index - 1 : index, index + 1, addRun, () => undefined);
    return top === -Infinity ? null : top;
  }

  /** The paths of a block, in order. Neighbouring blocks both have the point on their border. */
  block(block: number): Path[] {
    const paths: Path[] = [];
    this.walk(
      blockStart(block) / this.step,
      blockStart(block + 1) / this.step,
      (run) => paths.push(pathOf(run)),
      (section) => paths.push(this.partsOf(section)[block - blockAt(section.start)]),
    );
    return paths;
  }

  /** Visits the generated runs and the sections between two steps, from left to right. */
  private walk(first: number, last: number, onRun: (run: Knot[]) => void, onSection: (at: Placement) => void): void {
    const [from, to] = [first * this.step, last * this.step];
    const sections = this.layout.near(from, to);
    let whole: Knot[][] | undefined;
    for (let i = 0; i <= sections.length; i++) {
      const [previous, next] = [sections[i - 1], sections[i]] as (Placement | undefined)[];
      const left = Math.max(from, previous?.end ?? from);
      const right = Math.min(to, next?.start ?? to);
      const runs = (left < right ? (whole = whole ?? this.ground(first, last)) : [])
        .map((run) => clipRun(run, left, right))
        .filter((run) => run.length > 0);
      runs.forEach((run, index) => {
        if (index === 0 && left === previous?.end) closeUp(run, 0, left);
        if (index === runs.length - 1 && right === next?.start) closeUp(run, run.length - 1, right);
        onRun(sections.length > 0 ? run.map((knot) => bendKnot(knot, previous, next)) : run);
      });
      if (next && next.start < to && next.end > from) onSection(next);
    }
  }

  /** A section's path, with one part for each block that it lies in. */
  private partsOf(section: Placement): Path[] {
    const { shape, start, y } = section;
    const parts =
      this.parts.get(section) ?? splitPath(shape.pathFrom(start, y), blockStart(blockAt(start) + 1), SECTION_CELL);
    this.parts.set(section, parts);
    return parts;
  }

  /** A place where the function fails counts as one. The failure is reported when the ground gets there. */
  private hasGap(from: number, to: number): boolean {
    try {
      const runs = this.ground(Math.floor(from / this.step), Math.ceil(to / this.step));
      return !runs.some((run) => run[0].x <= from && run[run.length - 1].x >= to);
    } catch {
      return true;
    }
  }
}
