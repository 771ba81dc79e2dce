import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box.ts';
import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema.ts';
import { Scatter, SCATTER_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/props/scatter.ts';

/** The props of a new scatter, between two values of x. `options` may hold a `filter` and a `gate`. */
export function scatter({ queries }, { filter = null, gate = null, ...options } = {}, from = -Infinity, to = Infinity) {
  const layout = Object.assign(new Scatter(completeSettings(SCATTER_SCHEMA, options)), { filter, gate });
  layout.layOut(queries, new Box().set(from, -Infinity, to, Infinity));
  return layout.placements.toArray();
}

export function rounded(props) {
  return props.map((prop) => Object.values(prop).map((value) => (Math.abs(value) < 1e-5 ? 0 : value).toFixed(4)));
}
