import { completeOptions } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  createPreset,
  PRESET_NAMES,
  PRESET_RULES,
  type PresetName,
} from '../../extensions/curve-texture-2d/assets/features/presets/presets';
import type { Words } from '../app/language';
import type { Feature } from '../app/plugins';
import { buttonRow } from '../ui/fields';
import { optionFields, SEED } from '../ui/option-fields';

const NAMES: Record<PresetName, Words> = {
  hills: { en: 'Rolling hills', zh: '起伏山丘' },
  dunes: { en: 'Sand dunes', zh: '风成沙丘' },
  mountains: { en: 'Mountains', zh: '山脉' },
  steps: { en: 'Steps', zh: '台阶' },
  ramp: { en: 'Ramp', zh: '跳台' },
  loop: { en: 'Loop', zh: '闭合岛' },
};
const LABELS = {
  seed: SEED,
  width: { en: 'Preset width', zh: '预设宽度' },
  height: { en: 'Preset height', zh: '预设高度' },
};
/** Pixels from the ground to the centre of the car. */
const DROP_HEIGHT = 80;

/** Replaces the selected terrain's points in one click, and one undo step. */
const presets: Feature = (bench) => {
  let options = completeOptions(PRESET_RULES, { width: 2400 });

  const apply = (name: PresetName) => {
    const { stage } = bench;
    const terrain = stage.selected!.source;
    const { points, shapes, closed } = createPreset(name, options);
    bench.gestures.cancel();
    stage.history.change(terrain.snapshot, () => {
      terrain.set({ closed });
      terrain.curve.setPoints(points, shapes);
    });
    if (terrain.properties.physicsOnOff) stage.car?.place({ x: 0, y: (stage.groundAt(0) ?? 0) + DROP_HEIGHT });
    stage.frameAll();
  };

  bench.addSection({ en: 'Presets', zh: '预设' }, 70, ({ selected }) => {
    if (!selected) return [];
    const when = () => !selected.source.curve.isStreamed;
    const set = (next: typeof options) => void (options = completeOptions(PRESET_RULES, next));
    return [
      ...optionFields(PRESET_RULES, LABELS, { get: () => (when() ? options : null), set }),
      buttonRow(
        PRESET_NAMES.map((name) => ({ name: NAMES[name], press: () => apply(name) })),
        when,
      ),
    ];
  });
};

export default presets;
