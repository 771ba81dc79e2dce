import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  createPreset,
  PRESET_NAMES,
  PRESET_SCHEMA,
  type PresetName,
} from '../../extensions/curve-texture-2d/assets/features/presets/presets';
import type { Words } from '../app/language';
import type { Feature } from '../app/workbench';
import { hasCuts } from '../terrain/cuts';
import { editLayersOf } from '../terrain/edit-layers';
import { buttonRow } from '../ui/fields';
import { settingFields } from '../ui/setting-fields';

const NAMES: Record<PresetName, Words> = {
  hills: { en: 'Rolling hills', zh: '起伏山丘' },
  dunes: { en: 'Sand dunes', zh: '风成沙丘' },
  mountains: { en: 'Mountains', zh: '山脉' },
  steps: { en: 'Steps', zh: '台阶' },
  ramp: { en: 'Ramp', zh: '跳台' },
  loop: { en: 'Loop', zh: '闭合岛' },
  loopTheLoop: { en: 'Loop-the-loop', zh: '回环' },
};
const FIELDS = {
  width: { name: { en: 'Preset Width', zh: '预设宽度' } },
  height: { name: { en: 'Preset Height', zh: '预设高度' } },
};
const KEPT = {
  en: 'Your brush strokes and cuts still apply. Clear layer and Clear cuts remove them.',
  zh: '之前的笔触和挖填仍然生效，可用“清空图层”和“清除挖填”将其去除。',
};
/** The share of the way from the middle to the left end. */
const RUN_UP = 0.75;

/** Replaces the selected terrain's points in one click, and one undo step. */
const presets: Feature = (bench) => {
  let options = completeSettings(PRESET_SCHEMA, { width: 2400 });

  const apply = (name: PresetName) => {
    const { stage } = bench;
    const terrain = stage.selected!.source;
    const { points, shapes, closed, settings } = createPreset(name, options);
    bench.gestures.cancel();
    stage.history.change(terrain.snapshot, () => {
      terrain.set({ closed, ...settings });
      terrain.core.setPoints(points, shapes);
    });
    // A loop-the-loop needs a run-up.
    const x = settings ? RUN_UP * points[0].x : 0;
    if (terrain.properties.physicsOnOff) stage.putCar(x);
    stage.frameAll();
    if (hasCuts(terrain) || editLayersOf(terrain).stack.layers.some(({ dabCount }) => dabCount > 0)) bench.tell(KEPT);
  };

  bench.addSection({ en: 'Presets', zh: '预设' }, 70, ({ selected }) => {
    if (!selected) return [];
    const when = () => !selected.source.core.isGenerated;
    const set = (change: Partial<typeof options>) =>
      void (options = completeSettings(PRESET_SCHEMA, { ...options, ...change }));
    return [
      ...settingFields(PRESET_SCHEMA, { get: () => (when() ? options : null), set }, FIELDS),
      buttonRow(
        PRESET_NAMES.map((name) => ({ name: NAMES[name], press: () => apply(name) })),
        when,
      ),
    ];
  });
};

export default presets;
