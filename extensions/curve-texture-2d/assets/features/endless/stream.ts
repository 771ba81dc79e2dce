import { checkShapes, Curve } from '../../base/curve/curve';
import type { CurveListener } from '../../base/curve/curve';
import { PointMode } from '../../base/curve/point-shape';
import type { PointShape } from '../../base/curve/point-shape';
import { SECTION_CELL } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import type { Point } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import { checkNumber, MAX_REACH } from '../../base/geometry/limits';
import { completeSettings, real, SEED } from '../../base/terrain/schema';
import type { Schema } from '../../base/terrain/schema';
import { functionGround, heightOfGround, hillGround } from './ground';
import type { Ground, HeightFunction, HillOptions } from './ground';

/** The fields are those of the `EndlessTerrain` component. */
export interface EndlessOptions extends HillOptions {
  pointSpacing: number;
  radius: number;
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
};

interface Stretch {
  points: Point[];
  shapes: Readonly<PointShape>[];
}

/**
 * Makes a surface show the endless ground around a moving x. Ground is added and removed in blocks of whole sections.
 * Every point has its own handles, so the blocks that stay are never rebuilt. Block n is centred on x = n *
 * SECTION_CELL.
 */
export class EndlessStream implements CurveListener {
  private readonly curve = new Curve();
  /** The surface's previous curve, which `dispose` restores. */
  private readonly replaced: Curve;
  private ground: Ground = () => [];
  private radius = 0;
  /** Spans in a block. It is even, so that blocks end on knots. */
  private spans = 0;
  private first = 0;
  /** The curve holds the blocks from `first` up to, not including, `end`. */
  private end = 0;

  /** Call `configure` next. */
  constructor(readonly surface: Surface) {
    this.replaced = surface.curve;
    this.replaced.listeners.push(this);
    this.curve.isStreamed = true;
    this.settingsChanged();
    surface.setCurve(this.curve);
  }

  dispose(): void {
    removeFrom<CurveListener>(this.replaced.listeners, this);
    this.surface.setCurve(this.replaced);
    this.surface.textureStart = 0;
  }

  /** Makes new ground around `x`. If an option or the function is at fault, it throws and changes nothing. */
  configure(given: Partial<EndlessOptions>, heightFunction: HeightFunction | null, x: number): void {
    const options = completeSettings(ENDLESS_SCHEMA, given);
    const spans = spansOf(options);
    this.refill(groundOf(options, heightFunction), spans, options.radius, checkPlace(x));
  }

  /** Costs nothing until a block is due. It throws, and changes nothing, if the height function fails. */
  moveTo(x: number): void {
    const { ground, spans, radius } = this;
    const wantedFirst = Math.round((checkPlace(x) - radius) / SECTION_CELL);
    const wantedEnd = Math.round((x + radius) / SECTION_CELL) + 1;
    if (wantedFirst >= this.end || wantedEnd <= this.first) {
      this.refill(ground, spans, radius, x);
      return;
    }
    // Keep one extra block on each side, so that moving back and forth builds nothing.
    const first = Math.max(wantedFirst - 1, Math.min(wantedFirst, this.first));
    const end = Math.min(wantedEnd + 1, Math.max(wantedEnd, this.end));
    if (first !== this.first || end !== this.end) this.slide(first, end);
  }

  pointsChanged(): void {
    // The replaced points are not shown.
  }

  settingsChanged(): void {
    const { curveType, smoothness } = this.replaced.settings;
    this.curve.configure({ curveType, smoothness });
  }

  private slide(first: number, end: number): void {
    const { ground, spans, curve } = this;
    const before = stretchOf(ground, spans, knotOf(first, spans), knotOf(this.first, spans) - 1);
    const after = stretchOf(ground, spans, knotOf(this.end, spans) + 1, knotOf(end, spans));
    const cutAfter = Math.max(0, this.end - end) * spans;
    const cutBefore = Math.max(0, first - this.first) * spans;
    this.write(first, end, spans, Math.max(first, this.first), () => {
      curve.splicePoints(curve.count - cutAfter, cutAfter, after.points, after.shapes);
      curve.splicePoints(0, cutBefore, before.points, before.shapes);
    });
  }

  private refill(ground: Ground, spans: number, radius: number, x: number): void {
    const { curve } = this;
    const first = Math.round((x - radius) / SECTION_CELL);
    const end = Math.round((x + radius) / SECTION_CELL) + 1;
    const { points, shapes } = stretchOf(ground, spans, knotOf(first, spans), knotOf(end, spans));
    this.write(first, end, spans, Math.round(x / SECTION_CELL), () => {
      curve.splicePoints(0, curve.count, []);
      curve.splicePoints(0, 0, points, shapes);
    });
    this.ground = ground;
    this.radius = radius;
  }

  /**
   * Runs `edit`, and keeps the texture in place at the start of block `pinned`. If that block is new, its x is used as
   * the texture distance.
   */
  private write(first: number, end: number, spans: number, pinned: number, edit: () => void): void {
    const { surface } = this;
    const isKnown = pinned >= this.first && pinned < this.end;
    const distance = isKnown ? surface.textureStart + this.distanceTo(pinned) : (pinned - 0.5) * SECTION_CELL;
    edit();
    this.first = first;
    this.end = end;
    this.spans = spans;
    surface.textureStart = distance - this.distanceTo(pinned);
  }

  private distanceTo(block: number): number {
    const { chain } = this.surface;
    const span = (block - this.first) * this.spans;
    let index = 0;
    while (index < chain.sections.count && chain.sections.items[index].firstSpan < span) index++;
    return chain.distanceTo(index);
  }
}

/** The height of endless ground at any x, whether it is built there or not. */
export function endlessHeights(given: Partial<EndlessOptions>, heightFunction: HeightFunction | null): HeightFunction {
  const options = completeSettings(ENDLESS_SCHEMA, given);
  const ground = groundOf(options, heightFunction);
  return (x) => heightOfGround(ground, SECTION_CELL / spansOf(options), checkPlace(x));
}

function checkPlace(x: number): number {
  return checkNumber('x', x, -MAX_REACH, MAX_REACH);
}

/** A power of two, so that the x of every knot is exact. */
function spansOf({ pointSpacing }: EndlessOptions): number {
  let spans = 2;
  while (SECTION_CELL / spans > pointSpacing) spans *= 2;
  return spans;
}

function groundOf(options: EndlessOptions, heightFunction: HeightFunction | null): Ground {
  const step = SECTION_CELL / spansOf(options);
  return heightFunction ? functionGround(heightFunction, step) : hillGround(options, step);
}

/** The knot at which a block starts. */
function knotOf(block: number, spans: number): number {
  return (block - 0.5) * spans;
}

function stretchOf(ground: Ground, spans: number, first: number, last: number): Stretch {
  const step = SECTION_CELL / spans;
  const knots = first <= last ? ground(first, last) : [];
  const handles = knots.map(({ slope }) => ({ mode: PointMode.SMOOTH, outX: step / 3, outY: (slope * step) / 3 }));
  return {
    points: knots.map(({ y }, i) => ({ x: (first + i) * step, y })),
    shapes: checkShapes(handles, knots.length),
  };
}
