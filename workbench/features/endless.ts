import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { ENDLESS_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/endless/course';
import type { Feature } from '../app/workbench';
import type { Stage } from '../app/stage';
import type { Car } from '../physics/car';
import { toggleField } from '../ui/fields';
import { featureBinding, settingFields } from '../ui/setting-fields';

/** Pixels. A car in a gap that is this far below its run-up has fallen, and starts that run-up again. */
const FALL_DEPTH = 500;
const RUN_UP = 1000;
const SEARCH_STEP = 32;
/** Pixels of ground that the car needs on either side. */
const CAR_ROOM = 150;

/** Puts a car that has fallen into a gap back on the side that its start is on. */
function rescueFromGap(stage: Stage, ground: Endless, car: Car): void {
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
  if (place && y < place.y - FALL_DEPTH) stage.putCar(place.x);
}

/** Keeps ground round the car. A view that is panned away takes the ground along, and the car waits for its return. */
function streamGround(stage: Stage): void {
  const { terrains, car, camera, following } = stage;
  const generators = terrains.map(({ core }) => core.useFeature(Endless)).filter(({ isActive }) => isActive);
  const solid = generators.filter(({ terrain }) => terrain.settings.physicsOnOff);
  if (car && !car.isShelved) for (const generator of solid) rescueFromGap(stage, generator, car);

  const radius = Math.min(...generators.map(({ settings }) => settings.radius));
  const slack = following && car ? Infinity : Math.max(0, radius - camera.width / camera.zoom / 2);
  const { x, y } = car?.position ?? camera;
  const centre = Math.max(camera.x - slack, Math.min(camera.x + slack, x));
  const hasGround = solid.length === 0 || Math.abs(centre - x) <= Math.max(0, radius - CAR_ROOM);
  if (!hasGround) car?.shelve();
  else if (car?.isShelved && !stage.putCar(x, y)) car.place({ x, y });
  stage.streamAround(centre);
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
