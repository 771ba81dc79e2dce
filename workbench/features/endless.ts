import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { ENDLESS_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/endless/course';
import type { Feature } from '../app/workbench';
import type { Stage } from '../app/stage';
import type { Car } from '../physics/car';
import { toggleField } from '../ui/fields';
import { featureBinding, settingFields } from '../ui/setting-fields';

/** Pixels from the ground to the centre of a car that is put down. */
const DROP_HEIGHT = 80;
/** Pixels. A car in a gap that is this far below its run-up has fallen, and starts that run-up again. */
const FALL_DEPTH = 500;
const RUN_UP = 1000;
const SEARCH_STEP = 32;

/** Puts a car that has fallen into a gap back on the side that its start is on. */
function rescueFromGap(ground: Endless, car: Car): void {
  const { x, y } = car.position;
  if (ground.groundAt(x) !== null) return;
  const way = Math.sign(car.start.x - x);
  const firstGround = (from: number) => {
    for (let at = from; way * (car.start.x - at) > 0; at += way * SEARCH_STEP) {
      const height = ground.groundAt(at);
      if (height !== null) return { x: at, y: height };
    }
    return null;
  };
  const lip = firstGround(x);
  const place = lip && firstGround(lip.x + way * RUN_UP);
  if (place && y < place.y - FALL_DEPTH) car.place({ x: place.x, y: place.y + DROP_HEIGHT });
}

/** Keeps ground round the car, or round the view if there is no car. A car that new ground buries is lifted out, but not one in a hole. */
function streamGround({ terrains, car, camera }: Stage): void {
  for (const terrain of terrains) {
    const generator = terrain.core.useFeature(Endless);
    if (car && generator.isActive && terrain.properties.physicsOnOff) rescueFromGap(generator, car);
    generator.store.followX = car?.position.x ?? camera.x;
    terrain.core.beforeRebuild();
    if (!car || !terrain.core.isGenerated || !terrain.properties.physicsOnOff) continue;
    const { x, y } = car.position;
    const ground = terrain.queries.heightAt(x) ?? -Infinity;
    if (y < ground && !terrain.surface.cutter?.isCleared(x, y)) car.place({ x, y: ground + DROP_HEIGHT });
  }
}

/** Turns any terrain into endless ground. */
const endless: Feature = (bench) => {
  bench.on('frame', () => streamGround(bench.stage));

  bench.addSection({ en: 'Endless', zh: '无尽地形' }, 12, ({ selected, history }) => {
    if (!selected) return [];
    const ground = selected.source.core.useFeature(Endless);
    return [
      toggleField({
        name: { en: 'Endless ground', zh: '无尽生成' },
        get: () => ground.isActive,
        set(isOn) {
          ground.load(isOn ? {} : null);
          // The sections that edit points go and come with it.
          bench.rebuildControls();
        },
        history,
      }),
      ...settingFields(ENDLESS_SCHEMA, featureBinding(ground, history), {
        hillHeight: { sliderMax: 2000 },
        hillLength: { sliderMax: 4000 },
        radius: { sliderMax: 8192 },
      }),
    ];
  });
};

export default endless;
