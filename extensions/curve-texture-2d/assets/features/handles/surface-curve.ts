import { CurveType } from '../../base/curve/curve';
import type { Curve, CurveListener } from '../../base/curve/curve';
import type { PointShape } from '../../base/curve/point-shape';
import { createSample, SurfaceQueries } from '../../base/curve/queries';
import { STRIDE, X, Y } from '../../base/curve/section';
import { Surface } from '../../base/curve/surface';
import { removeFrom } from '../../base/geometry/buffers';
import type { EditableCurve, XY } from './types';

/** A terrain's surface as gestures see it: the curve through the points, before any heightmap or layer displaces it. */
export class SurfaceCurve implements EditableCurve, CurveListener {
  private edits = 0;
  private watched: Curve | null = null;
  private undisplaced: Surface | null = null;
  private readonly surfaceQueries: SurfaceQueries;
  private counted = { edits: -1, samples: 0 };
  /** Samples are read in order, so the section of the last one is the place to start looking. */
  private section = 0;
  private sectionStart = 0;

  /** @param source the terrain's surface, which may be another object each time. */
  constructor(private readonly source: () => Surface) {
    this.surfaceQueries = new SurfaceQueries(source());
  }

  /** Rises whenever the points or the curve's settings change. */
  get revision(): number {
    this.watch(this.curve);
    return this.edits;
  }

  get pointCount(): number {
    return this.curve.count;
  }

  get closed(): boolean {
    return this.curve.isLoop;
  }

  get sorted(): boolean {
    return this.curve.isSorted;
  }

  get linear(): boolean {
    return this.curve.settings.curveType === CurveType.LINEAR;
  }

  get length(): number {
    return this.queries.length;
  }

  get sampleCount(): number {
    const { sections } = this.queries.surface.chain;
    if (this.counted.edits !== this.edits) {
      let samples = sections.count > 0 ? 1 : 0;
      for (let i = 0; i < sections.count; i++) samples += sections.items[i].count - 1;
      this.counted = { edits: this.edits, samples };
      this.section = this.sectionStart = 0;
    }
    return this.counted.samples;
  }

  /** Valid until the next edit after `sampleCount` was read. */
  getSample(index: number, out: XY): void {
    const { items } = this.surfaceQueries.surface.chain.sections;
    while (index < this.sectionStart) this.sectionStart -= items[--this.section].count - 1;
    while (index >= this.sectionStart + items[this.section].count) this.sectionStart += items[this.section++].count - 1;
    const at = (index - this.sectionStart) * STRIDE;
    out.x = items[this.section].samples[at + X];
    out.y = items[this.section].samples[at + Y];
  }

  getPoint(index: number, out: XY): void {
    const { xy } = this.curve;
    out.x = xy[2 * index];
    out.y = xy[2 * index + 1];
  }

  setPoint(index: number, x: number, y: number): number {
    return this.curve.setPoint(index, x, y);
  }

  insertPoint(index: number, x: number, y: number): number {
    return this.curve.insertPoint(index, x, y);
  }

  removePoint(index: number): void {
    this.curve.removePoint(index);
  }

  setPoints(points: readonly XY[], shapes: readonly PointShape[]): void {
    this.curve.setPoints(points, shapes);
  }

  getPointShape(index: number): Readonly<PointShape> {
    return this.curve.getPointShape(index);
  }

  setPointShape(index: number, shape: Partial<PointShape>): void {
    this.curve.setPointShape(index, shape);
  }

  nearest(x: number, y: number): { position: XY; distance: number } | null {
    return this.queries.nearest(x, y, createSample());
  }

  spanAt(distance: number): number {
    return this.queries.spanAt(distance);
  }

  pointsChanged(): void {
    this.edits++;
  }

  settingsChanged(): void {
    this.edits++;
  }

  /** Stops listening to the curve. Using this object again starts anew. */
  dispose(): void {
    this.watch(null);
  }

  private get curve(): Curve {
    return this.source().curve;
  }

  private get queries(): SurfaceQueries {
    const surface = this.source();
    this.watch(surface.curve);
    if (surface.modifiers.length > 0 && !this.undisplaced) {
      this.undisplaced = new Surface(surface.curve);
      this.edits++;
    }
    this.surfaceQueries.surface = this.undisplaced ?? surface;
    return this.surfaceQueries;
  }

  private watch(curve: Curve | null): void {
    if (curve === this.watched) return;
    if (this.watched) removeFrom<CurveListener>(this.watched.listeners, this);
    if (this.watched && this.undisplaced) removeFrom<CurveListener>(this.watched.listeners, this.undisplaced);
    this.undisplaced = null;
    this.watched = curve;
    curve?.listeners.push(this);
    this.edits++;
  }
}
