import { applyPreset } from '../../assets/features/presets/presets';
import type { PresetName, PresetOptions } from '../../assets/features/presets/presets';
import type { Command } from './commands';

export const presetCommand: Command = {
  label: 'Apply preset',
  source: 'own',
  run(target, name: PresetName, options: PresetOptions) {
    applyPreset(target.terrain, name, options);
    target.editor.selection = [];
    target.touch(target.terrain, '_closed');
    target.touchPoints();
  },
};
