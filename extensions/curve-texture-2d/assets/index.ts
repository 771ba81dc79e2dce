// The whole public API. Import it as 'db://curve-texture-2d/index'.

export { CurvePointNodes } from './features/point-nodes/engine/CurvePointNodes';
export { CurveTexture2D } from './base/engine/CurveTexture2D';
export type { TerrainChangeListener, TerrainContactListener, TerrainSample } from './base/engine/CurveTexture2D';
export { TerrainRenderMode } from './base/band/band-spec';
export type { TerrainChange } from './base/curve/change-tracker';
export { CurveType } from './base/curve/curve';
export { PointMode, SpanEdge } from './base/curve/point-shape';
export type { PointShape } from './base/curve/point-shape';
export type { Point } from './base/geometry/box';
export { TerrainUVMode } from './base/mesh/look';

// Shape styles
export { StyledTerrain } from './features/styles/engine/StyledTerrain';
export { EdgeRule, TerrainStyle } from './features/styles/engine/TerrainStyle';
export { EdgeJoin } from './base/band/band-spec';
export { TerrainFill } from './features/styles/style';

// Gameplay
export { EndlessTerrain } from './features/endless/engine/EndlessTerrain';
export { TerrainHeightmap } from './features/heightmap/engine/TerrainHeightmap';
export { TerrainMover } from './features/mover/engine/TerrainMover';
export { TerrainProps } from './features/props/engine/TerrainProps';
export type { HeightFunction } from './features/endless/ground';
export { applyPreset, createPreset, PRESET_NAMES } from './features/presets/presets';
export type { Preset, PresetName, PresetOptions } from './features/presets/presets';
export { MoverEnd } from './features/mover/travel';

// Replication
export { PatchReceiver } from './features/replication/patch-receiver';
export type { PatchResult } from './features/replication/patch-receiver';
export { PatchSender } from './features/replication/patch-sender';
export type { ReplicatedTerrain } from './features/replication/replicated';

// Edit layers
export { TerrainLayers } from './features/layers/engine/TerrainLayers';
export type { BrushOptions, EditLayer, EraseOptions, FlattenOptions, NoiseOptions } from './features/layers/edit-layer';
export { TerrainMaterial } from './features/layers/engine/saved-layers';

// Ink
export { InkBody } from './features/ink/engine/InkBody';
export { InkField } from './features/ink/engine/InkField';
export { InkSurface } from './features/ink/engine/InkSurface';
export type { InkShot, InkShotOptions } from './features/ink/shots';
