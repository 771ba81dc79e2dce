import type { Curve } from '../../base/curve/curve';
import { tangent } from '../../base/curve/spline';
import { Box, Vector } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { MIN_PIECE_LENGTH } from '../../base/geometry/tolerances';

const start = new Vector();
const end = new Vector();

/** What an estimate knows of the curve between two control points, without sampling it. */
export class Span {
  /** The x and y of its four Bézier points. */
  readonly controls = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  /** Holds it, also where modifiers have moved it. */
  readonly bounds = new Box();
  /** Pixels. At least the length of the bare curve, and how far that travels in x and in y. */
  length = 0.5;
  travelX = 0.5;
  travelY = 0.5;
  /** How far modifiers can have moved it. */
  shiftX = 0.5;
  shiftY = 0.5;
  /** How many times longer they can have made it. */
  stretch = 0.5;
  width = 0.5;
  /** Its samples before any modifier. */
  segments = 0;
  samples = 0.5;
  pieces = 0.5;

  read(curve: Curve, index: number, smoothness: number, tolerance: number): this {
    const { controls } = this;
    const next = (index + 1) % curve.count;
    tangent(curve, index, 1, start);
    tangent(curve, next, -1, end);
    controls[2] = (controls[0] = curve.xy[2 * index]) + start.x / 3;
    controls[3] = (controls[1] = curve.xy[2 * index + 1]) + start.y / 3;
    controls[4] = (controls[6] = curve.xy[2 * next]) - end.x / 3;
    controls[5] = (controls[7] = curve.xy[2 * next + 1]) - end.y / 3;
    this.width = Math.max(curve.getPointShape(index).width, curve.getPointShape(next).width);
    this.measure();

    let segments = Math.max(1, Math.floor(smoothness));
    while (segments > 1 && this.length < MIN_PIECE_LENGTH * segments) segments >>= 1;
    this.samples = this.segments = segments;
    this.shiftX = this.shiftY = 0;
    this.stretch = 1;
    // Wang's bound on the chords that keep a cubic within a tolerance.
    const bend = Math.max(this.bendAt(2), this.bendAt(4));
    this.pieces = Math.min(segments, Math.ceil(Math.sqrt((0.75 * bend) / tolerance)) || 1);
    return this;
  }

  /** Its two halves, with their own bounds and lengths. */
  split(): Span[] {
    const halves = [new Span(), new Span()];
    for (let axis = 0; axis < 2; axis++) {
      const [a, b, c, d] = [0, 2, 4, 6].map((at) => this.controls[at + axis]);
      const places = [
        a,
        (a + b) / 2,
        (a + 2 * b + c) / 4,
        (a + 3 * (b + c) + d) / 8,
        (b + 2 * c + d) / 4,
        (c + d) / 2,
        d,
      ];
      for (let i = 0; i < 8; i++) halves[i >> 2].controls[2 * (i & 3) + axis] = places[i - (i >> 2)];
    }
    for (const half of halves) half.measure();
    return halves;
  }

  /** A modifier moves it by up to this much. */
  shift(x: number, y: number): void {
    this.shiftX += x;
    this.shiftY += y;
    this.bounds.grow(x, y);
  }

  private measure(): void {
    const { controls, bounds } = this;
    bounds.set(controls[0], controls[1], controls[0], controls[1]);
    this.length = this.travelX = this.travelY = 0;
    for (let at = 2; at < 8; at += 2) {
      const dx = controls[at] - controls[at - 2];
      const dy = controls[at + 1] - controls[at - 1];
      bounds.addPoint(controls[at], controls[at + 1]);
      this.length += lengthOf(dx, dy);
      this.travelX += Math.abs(dx);
      this.travelY += Math.abs(dy);
    }
  }

  private bendAt(at: number): number {
    const { controls: c } = this;
    return lengthOf(c[at - 2] - 2 * c[at] + c[at + 2], c[at - 1] - 2 * c[at + 1] + c[at + 3]);
  }
}
