// Where props stand. It depends only on the surface, never on earlier edits, streaming or scrolling. Counting from the
// curve's start would let any edit move every later prop. So the curve is cut into runs where it leaves a grid cell.
// The count at each cut comes from the cut's position, and each run is filled evenly.
import type { Chain } from '../../base/curve/chain';
import { createSample, direction } from '../../base/curve/queries';
import type { SurfaceQueries } from '../../base/curve/queries';
import { leavesCell, SECTION_CELL, STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Box, Point } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import { hash } from '../../base/geometry/random';
import { real, SEED } from '../../base/terrain/schema';
import type { Schema } from '../../base/terrain/schema';

/** The fields are those of the `TerrainProps` component. */
export interface ScatterOptions {
  seed: number;
  spacing: number;
  jitter: number;
  minScale: number;
  maxScale: number;
  minSlope: number;
  maxSlope: number;
  alignment: number;
  lift: number;
}

export const SCATTER_SCHEMA: Schema<ScatterOptions> = {
  seed: SEED,
  spacing: real(['Spacing', '间距'], 200, 1, MAX_COORDINATE, 1),
  jitter: real(['Jitter', '随机偏移'], 0.5, 0, 1),
  minScale: real(['Min Scale', '最小缩放'], 1, 0, 1000),
  maxScale: real(['Max Scale', '最大缩放'], 1, 0, 1000),
  minSlope: real(['Min Slope', '最小坡度'], 0, 0, 180, 1),
  maxSlope: real(['Max Slope', '最大坡度'], 180, 0, 180, 1),
  alignment: real(['Alignment', '贴合表面'], 1, 0, 1),
  lift: real(['Lift', '抬高'], 0, -100000, 100000, 1),
};

/** The component also decides how far beyond the view props exist. */
export const PROPS_SCHEMA = { ...SCATTER_SCHEMA, margin: real(['Margin', '视野余量'], 256, 0, MAX_COORDINATE, 1) };

/** The most props that one scatter has at a time. */
export const MAX_PROPS = 2000;

export interface Placement {
  /** Stays the same while the ground near the prop does. */
  id: number;
  /** From 0 up to 1: which of the kinds to show. */
  pick: number;
  x: number;
  y: number;
  /** Degrees, counter-clockwise. */
  angle: number;
  scale: number;
}

/** A run is off by half a prop at most, so with this many its gaps are within about 5% of the spacing. */
const PROPS_PER_RUN = 10;
/** Pixels. This bounds how far an edit reaches. */
const MAX_RUN_CELL = 2048;
/** Pixels. A cut that moves less than this mostly keeps its props' ids. */
const ID_GRID = 64;
const DEGREES = 180 / Math.PI;

enum RandomKey {
  JITTER,
  PICK,
  SCALE,
}

const sample = createSample();
const heading: Point = { x: 0.5, y: 0.5 };

export class Scatter {
  /** In the curve's order. The objects are reused. */
  readonly placements = new List<Placement>();
  /** Whether the last layout stopped at `MAX_PROPS`. */
  overflowed = false;
  private readonly found = new List<Section>();
  private cell = SECTION_CELL;
  private isStreamed = false;

  constructor(readonly options: Readonly<ScatterOptions>) {
    while (this.cell < Math.min(MAX_RUN_CELL, PROPS_PER_RUN * options.spacing)) this.cell *= 2;
  }

  /** Lists the props whose foot is in `box`. The time goes by their number, not by the curve's length. */
  layOut(queries: SurfaceQueries, box: Box): void {
    const { chain, curve } = queries.surface;
    const { items, count } = chain.sections;
    const { found } = this;
    this.placements.clear();
    this.overflowed = false;
    this.isStreamed = curve.isStreamed;
    chain.find(box, found);
    for (let i = 0, to = 0; i < found.count && !this.overflowed; i++) {
      let from = found.items[i].index;
      if (from < to) continue;
      to = from + 1;
      while (from > 0 && !this.endsRun(items[from - 1])) from--;
      while (to < count && !this.endsRun(items[to - 1])) to++;
      this.fillRun(queries, chain, from, to, box);
    }
  }

  /** On endless ground each section is a run, because a longer run might be only partly loaded. */
  private endsRun({ samples, count }: Section): boolean {
    const end = (count - 1) * STRIDE;
    return this.isStreamed || leavesCell(samples[X], samples[Y], samples[end + X], samples[end + Y], this.cell);
  }

  /**
   * The prop count at a cut, apart from a whole number: its position along the nearest axis, divided by the spacing.
   */
  private countAt(section: Section, at: number): number {
    const { samples } = section;
    if (this.isStreamed) return samples[at + X] / this.options.spacing;
    direction(section, at === 0 ? 0 : at - STRIDE, heading);
    const isLevel = Math.abs(heading.x) >= Math.abs(heading.y);
    const place = isLevel ? Math.sign(heading.x) * samples[at + X] : Math.sign(heading.y) * samples[at + Y];
    return place / this.options.spacing;
  }

  private fillRun(queries: SurfaceQueries, chain: Chain, from: number, to: number, box: Box): void {
    const { seed, spacing, jitter } = this.options;
    const head = chain.sections.items[from];
    const tail = chain.sections.items[to - 1];
    const start = chain.distanceTo(from);
    let length = 0;
    for (let i = from; i < to; i++) length += chain.sections.items[i].length;

    // An open curve's ends are not pinned, so the runs there keep the exact spacing.
    const pinnedEnd = tail.next ? this.countAt(tail.next, 0) : this.countAt(tail, (tail.count - 1) * STRIDE);
    const isStartFree = !head.previous && !this.isStreamed;
    const isEndFree = !tail.next && !this.isStreamed;
    let span = length / spacing;
    const base = !isStartFree ? this.countAt(head, 0) : isEndFree ? -0.5 : pinnedEnd - span;
    if (!isStartFree && !isEndFree) {
      span = pinnedEnd - base + Math.round(span - (pinnedEnd - base));
      if (span < 0) span++;
    }

    const pin = isStartFree ? tail.next : head;
    const pinX = pin ? pin.startX : 0;
    const pinY = pin ? pin.startY : 0;
    const side = isStartFree ? 1 : 0;
    const runKey = 4294967296 * hash(seed, Math.round(pinX / this.cell), Math.round(pinY / MAX_RUN_CELL), side);
    const runId = 4294967296 * hash(runKey, Math.round(pinX / ID_GRID), Math.round(pinY / ID_GRID));
    const step = length / span;
    // Both runs at a cut must agree on which of them has a prop that stands exactly there.
    for (let index = Math.ceil(base - 1e-6); index < base + span - 1e-6 && !this.overflowed; index++) {
      const offset = (hash(runKey, index, RandomKey.JITTER) - 0.5) * jitter * Math.min(step, spacing);
      // Keep the prop inside its own run, so that edits to the next run cannot move it.
      queries.sampleAt(start + Math.abs(length - Math.abs(length - (index - base) * step - offset)), sample);
      const { x, y } = sample.position;
      const outside = Math.max(box.minX - x, x - box.maxX, box.minY - y, y - box.maxY);
      // Skip ahead: the curve needs at least the straight distance to get back into the box.
      if (outside > 0) index += Math.max(0, Math.floor(outside / step) - 2);
      else this.place(runKey, runId, index);
    }
  }

  private place(runKey: number, runId: number, index: number): void {
    const { minScale, maxScale, minSlope, maxSlope, alignment, lift } = this.options;
    const { placements } = this;
    const { position, normal } = sample;
    const tilt = Math.atan2(0 - normal.x, normal.y);
    const slope = Math.abs(tilt) * DEGREES;
    if (slope < minSlope - 1e-6 || slope > maxSlope + 1e-6) return;
    this.overflowed = placements.count === MAX_PROPS;
    if (this.overflowed) return;
    const placement = placements.items[placements.count] ?? {
      id: 0.5,
      pick: 0.5,
      x: 0.5,
      y: 0.5,
      angle: 0.5,
      scale: 0.5,
    };
    placement.id = runId + hash(runKey, index) * 4503599627370496;
    placement.pick = hash(runKey, index, RandomKey.PICK);
    placement.x = position.x - Math.sin(tilt * alignment) * lift;
    placement.y = position.y + Math.cos(tilt * alignment) * lift;
    placement.angle = tilt * alignment * DEGREES;
    placement.scale = minScale + (maxScale - minScale) * hash(runKey, index, RandomKey.SCALE);
    placements.push(placement);
  }
}
