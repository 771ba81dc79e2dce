import { CurveType } from '../../extensions/curve-texture-2d/assets/core/curve/curve';
import { createSample, SurfaceQueries } from '../../extensions/curve-texture-2d/assets/core/curve/queries';
import type { Surface } from '../../extensions/curve-texture-2d/assets/core/curve/surface';
import type { EditableCurve } from '../../extensions/curve-texture-2d/assets/core/editing';

export function editableCurve(surface: Surface): EditableCurve {
  const { curve } = surface;
  const queries = new SurfaceQueries(surface);
  let cache = { version: -1, points: queries.getCurvePoints() };
  const samples = () => {
    surface.update();
    if (cache.version !== surface.version) cache = { version: surface.version, points: queries.getCurvePoints() };
    return cache.points;
  };
  return {
    get pointCount() {
      return curve.count;
    },
    get closed() {
      return curve.settings.closed;
    },
    get sorted() {
      return curve.isSorted;
    },
    get linear() {
      return curve.settings.curveType === CurveType.LINEAR;
    },
    get sampleCount() {
      return samples().length;
    },
    get length() {
      return queries.length;
    },
    getPoint: (i, out) => Object.assign(out, { x: curve.xy[2 * i], y: curve.xy[2 * i + 1] }),
    setPoint: (i, x, y) => curve.setPoint(i, x, y),
    insertPoint: (i, x, y) => curve.insertPoint(i, x, y),
    removePoint: (i) => curve.removePoint(i),
    setPoints: (points, shapes) => curve.setPoints(points, shapes),
    getPointShape: (i) => curve.getPointShape(i),
    setPointShape: (i, shape) => curve.setPointShape(i, shape),
    getSample: (i, out) => Object.assign(out, samples()[i]),
    nearest: (x, y) => queries.nearest(x, y, createSample()),
    spanAt: (distance) => queries.spanAt(distance),
  };
}
