import { CurveEditor, readPoints } from '../../../extensions/curve-texture-2d/source/editing/index.ts';

const WHITE = { r: 255, g: 255, b: 255, a: 255 };
const PLAIN = { mode: 0, inX: 0, inY: 0, outX: 0, outY: 0, width: 1, edge: -1, color: WHITE };

/** The least that satisfies `EditableCurve`: straight spans, so that specs can state exact places. */
export class PolylineCurve {
  linear = false;
  replacements = 0;

  constructor(points, { closed = false, sorted = false } = {}) {
    Object.assign(this, { closed, sorted });
    this.points = points.map(([x, y, shape]) => ({ ...PLAIN, ...shape, x, y }));
  }
  get pointCount() {
    return this.points.length;
  }
  get sampleCount() {
    return this.points.length;
  }
  get length() {
    return this.spans().reduce((sum, span) => sum + span.length, 0);
  }
  getPoint(i, out) {
    out.x = this.points[i].x;
    out.y = this.points[i].y;
  }
  getSample(i, out) {
    this.getPoint(i, out);
  }
  setPoint(i, x, y) {
    return this.settle(Object.assign(this.points[i], { x, y }));
  }
  insertPoint(i, x, y) {
    this.points.splice(i, 0, { ...PLAIN, x, y });
    return this.settle(this.points[i]);
  }
  removePoint(i) {
    this.points.splice(i, 1);
  }
  setPoints(points, shapes) {
    this.replacements++;
    this.points = points.map((point, i) => ({ ...shapes[i], ...point }));
    this.settle();
  }
  getPointShape(i) {
    return this.points[i];
  }
  setPointShape(i, shape) {
    Object.assign(this.points[i], shape);
  }
  nearest(x, y) {
    let best = null;
    for (const { a, b, start, length } of this.spans()) {
      const t = Math.max(0, Math.min(1, ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / (length ** 2 || 1)));
      const position = { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
      const gap = Math.hypot(position.x - x, position.y - y);
      if (!best || gap < best.gap) best = { position, distance: start + t * length, gap };
    }
    return best;
  }
  spanAt(distance) {
    return this.spans().findLastIndex((span) => span.start <= distance);
  }
  settle(point) {
    if (this.sorted) this.points.sort((a, b) => a.x - b.x);
    return this.points.indexOf(point);
  }
  spans() {
    let start = 0;
    return (this.closed ? this.points : this.points.slice(0, -1)).map((a, i) => {
      const b = this.points[(i + 1) % this.points.length];
      const span = { a, b, start, length: Math.hypot(b.x - a.x, b.y - a.y) };
      start += span.length;
      return span;
    });
  }
}

/** Plays gestures on an editor. Places are given in the curve's space; `matrix` takes them to the screen. */
export class Script {
  /** The host's undo calls, in order. */
  log = [];
  /** Whether the editor took each event. */
  taken = [];
  time = 0;

  constructor(curve, { matrix = [1, 0, 0, 1, 0, 0], pixelRatio = 1, settings, tool } = {}) {
    const [a, b, c, d, e, f] = matrix;
    this.curve = curve;
    this.host = {
      pixelRatio,
      toScreen: (x, y, out) => !!Object.assign(out, { x: a * x + c * y + e, y: b * x + d * y + f }),
      toLocal: (x, y, out) => {
        const det = a * d - b * c;
        return !!Object.assign(out, { x: (d * (x - e) - c * (y - f)) / det, y: (a * (y - f) - b * (x - e)) / det });
      },
      begin: (label) => this.log.push(label),
      commit: () => this.log.push('commit'),
      cancel: () => this.log.push('cancel'),
    };
    this.editor = new CurveEditor(curve, this.host, settings);
    if (tool) this.editor.tool = tool;
  }
  get points() {
    return readPoints(this.curve).map(({ x, y }) => [x, y].map((value) => Math.round(value * 1e6) / 1e6 + 0));
  }
  send(method, x, y, keys) {
    const pointer = { time: (this.time += 10), ...keys };
    this.host.toScreen(x, y, pointer);
    this.taken.push(this.editor[method](pointer));
    return this;
  }
  down = (x, y, keys) => this.send('pointerDown', x, y, keys);
  move = (x, y, keys) => this.send('pointerMove', x, y, keys);
  up = (x, y, keys) => this.send('pointerUp', x, y, keys);
  click = (x, y, keys) => this.wait(1000).down(x, y, keys).up(x, y, keys);
  drag(path, keys) {
    this.wait(1000).down(...path[0], keys);
    for (const place of path.slice(1)) this.move(...place, keys);
    return this.up(...path.at(-1), keys);
  }
  key(key) {
    this.taken.push(this.editor.keyDown(key));
    return this;
  }
  wait(ms) {
    this.editor.tick((this.time += ms));
    return this;
  }
}
