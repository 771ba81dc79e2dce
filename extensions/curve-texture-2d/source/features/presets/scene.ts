import { applyPreset, createPreset } from '../../../assets/features/presets/presets';
import type { PresetName, PresetOptions } from '../../../assets/features/presets/presets';
import type { Command, SceneFeature } from '../../scene/scene-feature';

const presetCommand: Command = {
  label: 'Apply preset',
  source: 'own',
  run(target, name: PresetName, options: PresetOptions) {
    applyPreset(target.terrain, name, options);
    target.editor.selection = [];
    const settings = Object.keys(createPreset(name, options).settings ?? {});
    target.markChanged(target.terrain, '_closed', ...settings.map((setting) => `_${setting}`));
    target.markPointsChanged();
  },
};

/** The scene script has its own copy of the presets, so they work where the feature is left out. */
export const feature: SceneFeature = { commands: { applyPreset: presetCommand } };
