// The whole public API. Import it as 'db://curve-texture-2d/index'.

export { CurvePointNodes } from './components/CurvePointNodes';
export { CurveTexture2D } from './components/CurveTexture2D';
export type { TerrainChangeListener, TerrainContactListener, TerrainSample } from './components/CurveTexture2D';
export { TerrainRenderMode } from './core/band/band-spec';
export type { TerrainChange } from './core/curve/change-tracker';
export { CurveType } from './core/curve/curve';
export { PointMode, SpanEdge } from './core/curve/point-shape';
export type { PointShape } from './core/curve/point-shape';
export type { Point } from './core/geometry/box';
export { TerrainUVMode } from './core/mesh/look';

// Shape styles
export { StyledTerrain } from './components/StyledTerrain';
export { EdgeRule, TerrainStyle } from './components/TerrainStyle';
export { EdgeJoin } from './core/band/band-spec';
export { TerrainFill } from './core/style/style';

// Gameplay
export { EndlessTerrain } from './components/EndlessTerrain';
export { TerrainHeightmap } from './components/TerrainHeightmap';
export { TerrainMover } from './components/TerrainMover';
export { TerrainProps } from './components/TerrainProps';
export type { HeightFunction } from './core/generate/ground';
export { applyPreset, createPreset, PRESET_NAMES } from './core/generate/presets';
export type { Preset, PresetName, PresetOptions } from './core/generate/presets';
export { MoverEnd } from './core/generate/travel';

// Replication
export { PatchReceiver } from './core/level/patch-receiver';
export type { PatchResult } from './core/level/patch-receiver';
export { PatchSender } from './core/level/patch-sender';
export type { ReplicatedTerrain } from './core/level/replicated';

// Edit layers
export { TerrainLayers } from './components/TerrainLayers';
export type { BrushOptions, EditLayer, EraseOptions, FlattenOptions, NoiseOptions } from './core/layers/edit-layer';
export { TerrainMaterial } from './engine/saved-layers';

// Ink
export { InkBody } from './components/InkBody';
export { InkField } from './components/InkField';
export { InkSurface } from './components/InkSurface';
export type { InkShot, InkShotOptions } from './core/ink/shots';
