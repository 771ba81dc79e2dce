// The whole public API. Import it as 'db://curve-texture-2d/index'.
export { CurveTexture2D } from './components/CurveTexture2D';
export type { TerrainChangeListener, TerrainContactListener, TerrainSample } from './components/CurveTexture2D';
export { TerrainRenderMode } from './core/band/band-spec';
export type { TerrainChange } from './core/curve/change-tracker';
export { CurveType } from './core/curve/curve';
export { PointMode, SpanEdge } from './core/curve/point-shape';
export type { PointShape } from './core/curve/point-shape';
export { TerrainUVMode } from './core/mesh/look';
export { StyledTerrain } from './components/StyledTerrain';
export { EdgeRule, TerrainStyle } from './components/TerrainStyle';
export { EdgeJoin } from './core/band/band-spec';
export { TerrainFill } from './core/style/style';
export { CurvePointNodes } from './components/CurvePointNodes';
