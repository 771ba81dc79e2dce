// Shared by the core specs of presets, props, heightmaps and endless ground.
import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { STRIDE } from '../../extensions/curve-texture-2d/assets/base/curve/section.ts';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface.ts';

/** `{ curve, surface, queries }` for some points. */
export function ground(points = [], settings = {}, shapes = []) {
  const curve = new Curve();
  curve.configure(settings);
  curve.setPoints(points, shapes);
  const surface = new Surface(curve);
  return { curve, surface, queries: new SurfaceQueries(surface) };
}

export function waves(count, { step = 200, height = 80 } = {}) {
  return Array.from({ length: count }, (_, i) => ({ x: i * step, y: height * Math.sin(i * 1.1) }));
}

/** Counter-clockwise. */
export function circle(radius, count = 24) {
  const turn = (2 * Math.PI) / count;
  return Array.from({ length: count }, (_, i) => ({ x: radius * Math.cos(i * turn), y: radius * Math.sin(i * turn) }));
}

/** The widest gap between one section's end and the next one's start. */
export function widestSeam({ chain }) {
  const gaps = chain.sections.toArray().map(({ samples, count, next }) => {
    const end = (count - 1) * STRIDE;
    return next ? Math.hypot(samples[end] - next.startX, samples[end + 1] - next.startY) : 0;
  });
  return Math.max(...gaps);
}
