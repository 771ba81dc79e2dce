export { applyPreset, createPreset, PRESET_NAMES } from './presets';
export type { Preset, PresetName, PresetOptions } from './presets';
