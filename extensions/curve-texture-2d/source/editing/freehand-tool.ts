import { MAX_POINTS } from '../../assets/base/geometry/limits';
import { fitPoints } from '../../assets/features/strokes/fit';
import { curveNear, grabRadius, isDrag } from '../../assets/features/handles/handles';
import { distanceBetween, readPoints, writePoints } from '../../assets/features/handles/point-list';
import type { ShapedPoint } from '../../assets/features/handles/point-list';
import { SELECTED } from '../../assets/features/handles/overlay';
import type { EditSession, Gesture, OverlayPainter, Tool } from '../../assets/features/handles/session';
import { NO_HOVER } from '../../assets/features/handles/types';
import type { Pointer, XY } from '../../assets/features/handles/types';
import { plainPoint } from './shaped-points';

/** CSS pixels between the samples of a stroke. */
const SAMPLE_SPACING = 3;
/** How far the curve may stray from the stroke, in CSS pixels. */
const TOLERANCE = 4;

/** The line is only shown while it is drawn; the curve changes once, on release. */
class Drawing implements Gesture {
  private readonly stroke: XY[] = [];
  private last: XY;
  private screenLength = 0;
  private dragged = false;

  constructor(
    private readonly session: EditSession,
    private readonly press: Pointer,
    start: XY,
  ) {
    this.stroke.push(start);
    this.last = press;
  }

  move(pointer: Pointer): void {
    const { session, last } = this;
    this.dragged = this.dragged || isDrag(session, this.press, pointer);
    const distance = distanceBetween(last, pointer);
    // A fast hand gives few events. Filling the gaps keeps the fit from bulging between them.
    const steps = Math.min(1000, Math.floor(distance / (SAMPLE_SPACING * session.host.pixelRatio)));
    if (steps === 0) return;
    for (let i = 1; i <= steps; i++) {
      const t = i / steps;
      const at = session.localOf({ x: last.x + (pointer.x - last.x) * t, y: last.y + (pointer.y - last.y) * t });
      if (at) this.stroke.push(at);
    }
    this.screenLength += distance;
    this.last = pointer;
  }

  draw(painter: OverlayPainter): void {
    painter.path(this.stroke.length, false, (i, at) => Object.assign(at, this.stroke[i]), 2.5, SELECTED);
  }

  release(): void {
    if (!this.dragged || this.stroke.length < 2) return;
    const { session } = this;
    const { curve, host } = session;
    const line = steadied(curve.sorted ? leftToRight(this.stroke) : this.stroke);
    if (line.length < 2) return;
    const unitsPerPixel = (lengthOf(this.stroke) / this.screenLength) * host.pixelRatio;
    const drawn = fitPoints(line, { tolerance: TOLERANCE * unitsPerPixel, linear: curve.linear }).map((i) =>
      plainPoint(line[i].x, line[i].y),
    );
    const gap = 2 * grabRadius(session, this.press);
    const merged = this.merge(drawn, gap, (gap / host.pixelRatio) * unitsPerPixel);
    if (merged.length > MAX_POINTS || merged.length < (curve.closed ? 3 : 2)) return;
    session.change('Draw freehand');
    writePoints(curve, merged);
    session.select([]);
  }

  /** `screenGap` and `gap` are how near two places must be to count as touching, on screen and in the terrain's space. */
  private merge(drawn: ShapedPoint[], screenGap: number, gap: number): ShapedPoint[] {
    const { session } = this;
    const { curve } = session;
    const old = readPoints(curve);
    const head = drawn[0];
    const tail = drawn[drawn.length - 1];
    if (curve.sorted) {
      const left = old.filter((point) => point.x < head.x - gap);
      const right = old.filter((point) => point.x > tail.x + gap);
      return left.concat(drawn, right);
    }
    const loops = drawn.length > 3 && distanceBetween(head, tail) < gap;
    if (curve.closed && loops) return drawn.slice(0, -1);

    const apart = (point: XY): boolean => distanceBetween(point, head) > gap && distanceBetween(point, tail) > gap;
    const start = curveNear(session, this.press, screenGap);
    const end = curveNear(session, this.last, screenGap);
    if (start && end) {
      const forwards = start.distance <= end.distance;
      const along = forwards ? drawn : drawn.slice().reverse();
      const from = curve.spanAt(Math.min(start.distance, end.distance)) + 1;
      const to = curve.spanAt(Math.max(start.distance, end.distance)) + 1;
      // On a loop the stroke replaces the shorter way round.
      if (curve.closed && Math.abs(end.distance - start.distance) > curve.length / 2) {
        return old.slice(from, to).filter(apart).concat(along.slice().reverse());
      }
      return old.slice(0, from).filter(apart).concat(along, old.slice(to).filter(apart));
    }
    if (!curve.closed && old.length > 0) {
      const first = old[0];
      const last = old[old.length - 1];
      if (distanceBetween(head, last) < gap) return old.concat(drawn.slice(1));
      if (distanceBetween(tail, first) < gap) return drawn.slice(0, -1).concat(old);
      if (distanceBetween(head, first) < gap) return drawn.slice(1).reverse().concat(old);
      if (distanceBetween(tail, last) < gap) return old.concat(drawn.slice(0, -1).reverse());
    }
    return drawn;
  }
}

function lengthOf(line: readonly XY[]): number {
  return line.reduce((sum, point, i) => (i > 0 ? sum + distanceBetween(line[i - 1], point) : 0), 0);
}

/** A sorted curve cannot turn back, so the parts of the stroke that do are dropped. */
function leftToRight(stroke: readonly XY[]): XY[] {
  const sign = stroke[stroke.length - 1].x >= stroke[0].x ? 1 : -1;
  const line = [stroke[0]];
  for (const point of stroke) if ((point.x - line[line.length - 1].x) * sign > 0) line.push(point);
  return sign > 0 ? line : line.reverse();
}

/** Averages out the hand's tremor. The ends stay. */
function steadied(line: readonly XY[]): XY[] {
  return line.map((_, i) => {
    const reach = Math.min(2, i, line.length - 1 - i);
    const near = line.slice(i - reach, i + reach + 1);
    return {
      x: near.reduce((sum, point) => sum + point.x, 0) / near.length,
      y: near.reduce((sum, point) => sum + point.y, 0) / near.length,
    };
  });
}

/**
 * Turns a stroke into a few points. On a sorted curve it redraws the stretch of x that it covers. Otherwise it redraws
 * the part between its ends when both touch the curve, extends the curve from an end that it touches, or replaces it.
 */
export const freehandTool: Tool = {
  showsPoints: false,
  hover(session, pointer) {
    const at = session.localOf(pointer);
    return at ? { kind: 'draw', index: -1, ...at } : NO_HOVER;
  },
  press(session, pointer) {
    const at = session.localOf(pointer);
    return at && new Drawing(session, pointer, at);
  },
  draw(painter, hover) {
    if (hover.kind === 'draw') painter.dot(hover, 0.6, SELECTED);
  },
};
