import {
  ENDLESS_FORMAT,
  ENDLESS_RULES,
  type EndlessOptions,
} from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { completeOptions } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import type { Feature } from '../app/plugins';
import type { Stage } from '../app/stage';
import { EndlessGround } from '../terrain/endless-ground';
import { addLevelPart } from '../terrain/levels';
import { toggleField } from '../ui/fields';
import { optionFields, SEED, type OptionLabels } from '../ui/option-fields';

const LABELS: OptionLabels<EndlessOptions> = {
  seed: SEED,
  hillHeight: { en: 'Hill height', zh: '山丘高度', step: 10, sliderMax: 2000 },
  hillLength: { en: 'Hill length', zh: '山丘长度', step: 10, sliderMax: 4000 },
  roughness: { en: 'Roughness', zh: '粗糙度', step: 0.01 },
  maxSlope: { en: 'Max slope', zh: '最大坡度', step: 0.5 },
  startDifficulty: { en: 'Start difficulty', zh: '起始难度', step: 0.01 },
  rampLength: { en: 'Ramp length', zh: '难度增长距离' },
  radius: { en: 'Stream radius', zh: '生成半径', step: 64, sliderMax: 8192 },
};
/** Pixels from the ground to the centre of a car that is put down. */
const DROP_HEIGHT = 80;

/** Streams round the car, or the view where there is none. New ground that has buried the car puts it back on top. */
function keepUp({ terrains, car, camera }: Stage): void {
  for (const terrain of terrains) {
    EndlessGround.of(terrain).moveTo(car?.position.x ?? camera.x);
    if (!car || !terrain.curve.isStreamed || !terrain.properties.physicsOnOff) continue;
    const { x, y } = car.position;
    const ground = terrain.queries.heightAt(x) ?? -Infinity;
    if (y < ground) car.place({ x, y: ground + DROP_HEIGHT });
  }
}

/** Turns any terrain into endless ground. */
const endless: Feature = (bench) => {
  addLevelPart((terrain) => ({
    format: ENDLESS_FORMAT,
    find: () => EndlessGround.of(terrain),
    create: () => EndlessGround.of(terrain),
  }));
  bench.on('frame', () => keepUp(bench.stage));

  bench.addSection({ en: 'Endless', zh: '无尽地形' }, 12, ({ selected, history }) => {
    if (!selected) return [];
    const ground = EndlessGround.of(selected.source);
    const set = (options: Partial<EndlessOptions>) => ground.load(completeOptions(ENDLESS_RULES, options));
    const snapshot = () => {
      const { options } = ground;
      return () => ground.load(options);
    };
    return [
      toggleField({
        name: { en: 'Endless ground', zh: '无尽生成' },
        get: () => !!ground.options,
        set: (isOn) => (isOn ? set({}) : ground.load(null)),
        history,
        snapshot,
      }),
      ...optionFields(ENDLESS_RULES, LABELS, { get: () => ground.options, set, history }),
    ];
  });
};

export default endless;
