export { CurveTexture2D } from './engine/CurveTexture2D';
export type { TerrainChangeListener, TerrainContactListener, TerrainSample } from './engine/CurveTexture2D';
export { TerrainRenderMode } from './band/band-spec';
export type { TerrainChange } from './curve/change-tracker';
export { CurveType } from './curve/curve';
export { PointMode, SpanEdge } from './curve/point-shape';
export type { PointShape } from './curve/point-shape';
export type { Point } from './geometry/box';
export { TerrainUVMode } from './mesh/look';
