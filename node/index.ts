// The npm package: terrain without an engine, for a server or a tool.
export { TerrainRenderMode } from '../extensions/curve-texture-2d/assets/core/band/band-spec';
export { CurveType } from '../extensions/curve-texture-2d/assets/core/curve/curve';
export { PointMode, SpanEdge, type PointShape } from '../extensions/curve-texture-2d/assets/core/curve/point-shape';
export type { CurveSample } from '../extensions/curve-texture-2d/assets/core/curve/queries';
export type { Point } from '../extensions/curve-texture-2d/assets/core/geometry/box';
export type {
  BrushOptions,
  EditLayer,
  EraseOptions,
  FlattenOptions,
  NoiseOptions,
} from '../extensions/curve-texture-2d/assets/core/layers/edit-layer';
export { createInkBrush, type AlphaMap, type InkBrush } from '../extensions/curve-texture-2d/assets/core/ink/brushes';
export type { InkSettings } from '../extensions/curve-texture-2d/assets/core/ink/settings';
export type { InkShot, InkShotOptions } from '../extensions/curve-texture-2d/assets/core/ink/shots';
export type { LevelSettings } from '../extensions/curve-texture-2d/assets/core/level/level-settings';
export { PatchReceiver, type PatchResult } from '../extensions/curve-texture-2d/assets/core/level/patch-receiver';
export { PatchSender } from '../extensions/curve-texture-2d/assets/core/level/patch-sender';
export { TerrainUVMode } from '../extensions/curve-texture-2d/assets/core/mesh/look';
export type { HeadlessLayers } from './headless-layers';
export { HeadlessInk, type InkSurfaceOptions } from './headless-ink';
export { HeadlessTerrain } from './headless-terrain';
