import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  Scatter,
  SCATTER_SCHEMA,
  type ScatterOptions,
} from '../../extensions/curve-texture-2d/assets/features/props/scatter';
import type { Scene } from '../app/workbench';
import { PIXELS_PER_METRE } from '../physics/physics';
import { PropLayer } from '../terrain/prop-layer';
import { addGrass, GROUND, pointsOf } from '../terrain/recipes';
import { element } from '../ui/dom';
import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { settingFields, type FieldStyles } from '../ui/setting-fields';

const TREE_FIELDS: FieldStyles<ScatterOptions> = {
  seed: { name: { en: 'Tree Seed', zh: '树木种子' } },
  spacing: { sliderMax: 1000 },
  minScale: { sliderMax: 1.5 },
  maxScale: { sliderMax: 1.5 },
  minSlope: false,
  maxSlope: { name: { en: 'Steepest Ground', zh: '最陡地面' }, sliderMax: 60 },
  lift: false,
};
const HILLS = { seed: 4, hillHeight: 800, maxSlope: 30, startDifficulty: 0.5, rampLength: 12000 };
const TREES = { spacing: 430, jitter: 0.9, minScale: 0.7, maxScale: 1.15, alignment: 0, lift: -12, maxSlope: 22 };
const SHRUBS = { seed: 2, spacing: 260, jitter: 1, minScale: 0.6, lift: -8 };
const COINS = { spacing: 64, jitter: 0, minScale: 0.6, maxScale: 0.6, maxSlope: 8, alignment: 0, lift: 36 };
/** Pixels from the middle of the car. */
const COIN_REACH = 80;

const endless: Scene = {
  name: { en: 'Endless', zh: '无尽' },
  order: 15,
  build(stage, bench) {
    const points = pointsOf([-1000, 0, 1000, 0]);
    const ground = stage.addTerrain({
      name: { en: 'Ground', zh: '地面' },
      ...GROUND,
      points,
      gizmoVisibleOnOff: false,
    });
    addGrass(stage, ground);
    ground.core.useFeature(Endless).load(HILLS);
    const car = stage.addCar({ x: 0, y: ground.queries.heightAt(0)! + 70 });

    const trees = new PropLayer(ground, ['tree'], TREES);
    const coins = new PropLayer(ground, ['coin'], COINS);
    const layers = [trees, new PropLayer(ground, ['bush', 'bush', 'boulder'], SHRUBS), coins];
    stage.behind.addChild(...layers);
    bench.on('draw', () => {
      for (const { id, x, y } of coins.scatter.placements.toArray()) {
        if (Math.hypot(x - car.position.x, y - car.position.y) < COIN_REACH) coins.taken.add(id);
      }
      for (const layer of layers) layer.layOut(stage);
    });

    bench.addControl('hud', 10, () => {
      const score = element('output', { id: 'score' });
      score.style.cssText = 'position: absolute; top: 72px; right: 18px; font: bold 20px sans-serif; color: #2b2a3d';
      const metres = () => Math.round(car.position.x / PIXELS_PER_METRE);
      return { element: score, refresh: () => void (score.textContent = `${metres()} m · ● ${coins.taken.size}`) };
    });
    bench.addSection({ en: 'Props: trees', zh: '摆件：树木' }, 13, ({ history }) =>
      settingFields<ScatterOptions>(
        SCATTER_SCHEMA,
        {
          get: () => trees.scatter.options,
          set: (change) =>
            void (trees.scatter = new Scatter(
              completeSettings(SCATTER_SCHEMA, { ...trees.scatter.options, ...change }),
            )),
          history,
        },
        TREE_FIELDS,
      ),
    );
  },
};

export default endless;
