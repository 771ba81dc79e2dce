// The npm package: terrain without an engine, for a server or a tool.
export { EdgeJoin, TerrainRenderMode } from '../extensions/curve-texture-2d/assets/base/band/band-spec';
export { CurveType } from '../extensions/curve-texture-2d/assets/base/curve/curve';
export { PointMode, SpanEdge, type PointShape } from '../extensions/curve-texture-2d/assets/base/curve/point-shape';
export type { CurveSample } from '../extensions/curve-texture-2d/assets/base/curve/queries';
export type { Point } from '../extensions/curve-texture-2d/assets/base/geometry/box';
export type {
  BrushOptions,
  EditLayer,
  EraseOptions,
  FlattenOptions,
  NoiseOptions,
} from '../extensions/curve-texture-2d/assets/features/layers/edit-layer';
export {
  createInkBrush,
  type AlphaMap,
  type InkBrush,
} from '../extensions/curve-texture-2d/assets/features/ink/brushes';
export type { InkSettings } from '../extensions/curve-texture-2d/assets/features/ink/settings';
export type { InkShot, InkShotOptions } from '../extensions/curve-texture-2d/assets/features/ink/shots';
export {
  PatchReceiver,
  type PatchResult,
} from '../extensions/curve-texture-2d/assets/features/replication/patch-receiver';
export { PatchSender } from '../extensions/curve-texture-2d/assets/features/replication/patch-sender';
export { TerrainCap, TerrainUVMode } from '../extensions/curve-texture-2d/assets/base/mesh/look';
export { LooseParts, type SplitPart } from '../extensions/curve-texture-2d/assets/features/destruction/destructible';
export type { HeadlessDestructible } from './headless-destructible';
export type { HeightFunction } from '../extensions/curve-texture-2d/assets/features/endless/ground';
export type { EndlessStretch } from '../extensions/curve-texture-2d/assets/features/endless/stretches';
export type { HeadlessEndless, HeadlessSection } from './headless-endless';
export type { HeadlessLayers } from './headless-layers';
export type { FrameSize, HeadlessStyle } from './headless-style';
export type { HeadlessZone, HeadlessZones } from './headless-zones';
export { HeadlessInk, type InkSurfaceOptions } from './headless-ink';
export { HeadlessLevel, type HeadlessLevelTerrain } from './headless-level';
export type { WholeLevelJson } from '../extensions/curve-texture-2d/assets/features/whole-levels/level-json';
export { HeadlessTerrain, type HeadlessPointShape, type LevelSettings } from './headless-terrain';
