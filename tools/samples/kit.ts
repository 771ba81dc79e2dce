// All that a file in scenes/ needs.
export { EdgeJoin, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
export { CurveType } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
export { PointMode, SpanEdge } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape';
export { TerrainUVMode } from '../../extensions/curve-texture-2d/assets/base/mesh/look';
export * from './components';
export * from './scene-file';
export * from './scenery';
