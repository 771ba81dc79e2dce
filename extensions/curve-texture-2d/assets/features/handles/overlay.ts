import { PointMode } from '../../base/curve/point-shape';
import type { CurveEditor } from './curve-editor';
import { listHandles } from './handles';
import { pointAt } from './point-list';
import type { OverlayPainter } from './session';
import type { Rgba, Triangles } from './triangles';
import type { Hover, XY } from './types';

export const OUTLINE: Rgba = [20, 24, 32, 230];
export const WHITE: Rgba = [255, 255, 255, 255];
export const SELECTED: Rgba = [255, 176, 32, 255];
const ADD: Rgba = [72, 214, 112, 255];
const DELETE: Rgba = [244, 67, 72, 255];
const TANGENT: Rgba = [196, 150, 255, 255];
const WIDTH: Rgba = [64, 224, 216, 255];
const MARQUEE: Rgba = [90, 170, 255, 48];
const DEFAULT_COLOR: Rgba = [90, 190, 255, 255];

// Sizes in CSS pixels.
const POINT_RADIUS = 5;
const MARGIN = 16;
/** Shorter pieces of line are merged and closer handles skipped, so the triangle count depends on the view alone. */
const MIN_PIECE = 3;
const MIN_HANDLE_GAP = 6;

export interface OverlayOptions {
  /** The view spans (0, 0) to (width, height) on screen. Nothing is made for what lies outside. */
  width: number;
  height: number;
  /** Of the curve and of unselected points. */
  color?: Rgba;
  /** Multiplies the size of handles. */
  handleScale?: number;
  /** Draws under the curve. */
  drawBelow?(painter: OverlayPainter): void;
  /** Leaves out the handles, for a terrain that cannot be edited. */
  readOnly?: boolean;
  /** Draws a control point in place of the built-in shapes. */
  drawPoint?(x: number, y: number, radius: number, color: Rgba): void;
}

/** Replaces the contents of `out` with all that an editor shows, in its host's screen space. */
export function drawOverlay(editor: CurveEditor, options: OverlayOptions, out: Triangles): void {
  editor.noticeOutsideEdits();
  out.clear();
  const painter = new Painter(editor, options, out);
  options.drawBelow?.(painter);
  painter.curve();
  if (options.readOnly) return;
  editor.hover.snap?.draw(painter);
  if (editor.tool.showsPoints) {
    if (!editor.tool.hidesHandles) painter.handles();
    painter.points();
  }
  painter.hover(editor.hover);
  painter.marquee();
  editor.tool.draw?.(painter, editor.hover);
  editor.gesture?.draw?.(painter);
}

class Painter implements OverlayPainter {
  private readonly pixel: number;
  private readonly radius: number;
  private readonly color: Rgba;

  constructor(
    private readonly editor: CurveEditor,
    private readonly options: OverlayOptions,
    private readonly out: Triangles,
  ) {
    this.pixel = editor.session.host.pixelRatio;
    this.radius = POINT_RADIUS * this.pixel * (options.handleScale ?? 1);
    this.color = options.color ?? DEFAULT_COLOR;
  }

  curve(): void {
    const { curve } = this.editor.session;
    this.path(curve.sampleCount, curve.closed, (i, at) => curve.getSample(i, at), 2, this.color);
  }

  points(): void {
    const { curve, host, selection } = this.editor.session;
    const at = { x: 0, y: 0 };
    for (const selected of [false, true]) {
      let lastX = Infinity;
      let lastY = Infinity;
      for (let i = 0; i < curve.pointCount; i++) {
        if (selection.has(i) !== selected) continue;
        curve.getPoint(i, at);
        if (!host.toScreen(at.x, at.y, at) || this.sidesOutside(at.x, at.y) !== 0) continue;
        if (Math.abs(at.x - lastX) + Math.abs(at.y - lastY) < MIN_HANDLE_GAP * this.pixel) continue;
        lastX = at.x;
        lastY = at.y;
        this.point(at, curve.getPointShape(i).mode, selected ? 1.15 : 1, selected ? SELECTED : this.color);
      }
    }
  }

  handles(): void {
    const { hover, session } = this.editor;
    for (const { kind, index, screen, anchor } of listHandles(session)) {
      const size = hover.kind === kind && hover.index === index ? 1.35 : 1;
      if (kind === 'extend') {
        if (!this.editor.gesture) this.badge(screen, 1.2, [ADD[0], ADD[1], ADD[2], 170], true);
        continue;
      }
      const color = kind === 'width' ? WIDTH : TANGENT;
      this.line(anchor, screen, 1.5, color);
      if (kind === 'width') this.shape(screen, 0.95 * size, 4, 0, color);
      else this.shape(screen, 0.75 * size, 12, 0, color);
    }
  }

  hover(hover: Hover): void {
    const { session } = this.editor;
    const { curve } = session;
    const at = session.screenOf(hover);
    if (!at) return;
    if (hover.kind === 'move' || hover.kind === 'select') {
      const selected = session.selection.has(hover.index) !== (hover.kind === 'select');
      this.point(at, curve.getPointShape(hover.index).mode, 1.45, selected ? SELECTED : WHITE);
    } else if (hover.kind === 'delete') {
      // Wide enough to show round a finger.
      if (this.editor.gesture) this.out.disc(at, 6 * this.radius, [DELETE[0], DELETE[1], DELETE[2], 90]);
      this.badge(at, 1.6, DELETE, false);
    } else if (hover.kind === 'insert' || hover.kind === 'extend') {
      const end = hover.kind === 'extend' && curve.pointCount > 0;
      const from = end && session.screenOf(pointAt(curve, Math.max(0, hover.index - 1)));
      if (from) this.line(from, at, 1.5, ADD);
      this.badge(at, 1.6, ADD, true);
    }
  }

  marquee(): void {
    const marquee = this.editor.gesture?.marquee;
    if (!marquee) return;
    const [a, c] = marquee;
    this.out.triangle(a.x, a.y, c.x, a.y, c.x, c.y, MARQUEE);
    this.out.triangle(a.x, a.y, c.x, c.y, a.x, c.y, MARQUEE);
    const corners = [a, { x: c.x, y: a.y }, c, { x: a.x, y: c.y }];
    corners.forEach((corner, i) => this.line(corner, corners[(i + 1) % 4], 1, DEFAULT_COLOR));
  }

  dot(at: XY, size: number, color: Rgba): void {
    const onScreen = this.editor.session.screenOf(at);
    if (onScreen) this.shape(onScreen, size, 12, 0, color);
  }

  /** A corner is a square, a point with broken tangents a diamond, and the others are round. */
  private point(at: XY, mode: PointMode, size: number, color: Rgba): void {
    if (this.options.drawPoint) this.options.drawPoint(at.x, at.y, this.radius * size, color);
    else if (mode === PointMode.CORNER) this.shape(at, 1.25 * size, 4, 0.5, color);
    else if (mode === PointMode.BROKEN) this.shape(at, 1.25 * size, 4, 0, color);
    else this.shape(at, size, 12, 0, color);
  }

  private shape(at: XY, size: number, sides: number, turn: number, color: Rgba): void {
    const rim = (1.5 * this.pixel) / Math.cos(Math.PI / sides);
    this.out.polygon(at, this.radius * size + rim, sides, turn, OUTLINE);
    this.out.polygon(at, this.radius * size, sides, turn, color);
  }

  /** A disc with a plus or a minus. */
  private badge(at: XY, size: number, color: Rgba, plus: boolean): void {
    const arm = 0.6 * size * this.radius;
    this.shape(at, size, 12, 0, color);
    this.out.line(at.x - arm, at.y, at.x + arm, at.y, arm / 2, WHITE);
    if (plus) this.out.line(at.x, at.y - arm, at.x, at.y + arm, arm / 2, WHITE);
  }

  private line(from: XY, to: XY, width: number, color: Rgba): void {
    this.out.line(from.x, from.y, to.x, to.y, width * this.pixel, color);
  }

  path(count: number, closed: boolean, read: (i: number, at: XY) => void, width: number, color: Rgba): void {
    if (count < 2) return;
    const { host } = this.editor.session;
    const at = { x: 0, y: 0 };
    const last = closed ? count : count - 1;
    let fromX = NaN;
    let fromY = NaN;
    for (let i = 0; i <= last; i++) {
      read(i % count, at);
      if (!host.toScreen(at.x, at.y, at)) {
        fromX = NaN;
        continue;
      }
      if (Math.abs(at.x - fromX) + Math.abs(at.y - fromY) < MIN_PIECE * this.pixel && i < last) continue;
      if ((this.sidesOutside(fromX, fromY) & this.sidesOutside(at.x, at.y)) === 0) {
        this.out.line(fromX, fromY, at.x, at.y, width * this.pixel, color);
      }
      fromX = at.x;
      fromY = at.y;
    }
  }

  /** One bit for each side of the view that the place lies beyond. */
  private sidesOutside(x: number, y: number): number {
    const margin = MARGIN * this.pixel;
    const { width, height } = this.options;
    return (x < -margin ? 1 : x > width + margin ? 2 : 0) | (y < -margin ? 4 : y > height + margin ? 8 : 0);
  }
}
