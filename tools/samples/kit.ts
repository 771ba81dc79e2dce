// All that a file in scenes/ needs.
export { EdgeJoin, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/core/band/band-spec';
export { CurveType } from '../../extensions/curve-texture-2d/assets/core/curve/curve';
export { PointMode, SpanEdge } from '../../extensions/curve-texture-2d/assets/core/curve/point-shape';
export { TerrainUVMode } from '../../extensions/curve-texture-2d/assets/core/mesh/look';
export * from './components';
export * from './scene-file';
export * from './scenery';
