import rollers from '../../assets/levels/rollers.json';
import tabletop from '../../assets/levels/tabletop.json';
import { courseHeight, isClearOfJump } from '../../assets/scripts/SampleCourse';
import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { newSection } from '../../extensions/curve-texture-2d/assets/features/endless/section-list';
import { SCATTER_SCHEMA, type ScatterOptions } from '../../extensions/curve-texture-2d/assets/features/props/scatter';
import { checkZone } from '../../extensions/curve-texture-2d/assets/features/zones/zone';
import { Zones } from '../../extensions/curve-texture-2d/assets/features/zones/zones';
import { BASE_LINE, CANS, COINS, HILLS, MEADOW, SCENERY, SIGNS, SNOW } from '../../tools/samples/endless-level';
import type { Scenery } from '../../tools/samples/endless-level';
import type { Stage } from '../app/stage';
import type { Scene } from '../app/workbench';
import { PIXELS_PER_METRE } from '../physics/physics';
import { PropLayer } from '../terrain/prop-layer';
import { GROUND, pointsOf } from '../terrain/recipes';
import { styleOf } from '../terrain/styles';
import type { Terrain } from '../terrain/terrain';
import { artOf, setArt } from '../terrain/terrain-art';
import { element } from '../ui/dom';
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
/** Pixels from the middle of the car. */
const PICK_UP_REACH = 80;

/** The course of the endless sample. */
function addCourse(stage: Stage): Terrain {
  const ground = stage.addTerrain({
    name: { en: 'Ground', zh: '地面' },
    ...GROUND,
    friction: MEADOW.friction,
    points: pointsOf([-1000, 0, 1000, 0]),
    gizmoVisibleOnOff: false,
  });
  styleOf(ground).load({ baseLine: BASE_LINE });
  const generator = ground.core.useFeature(Endless);
  generator.store.sections = [rollers, tabletop].map((json) => ({ ...newSection(), level: { json } }));
  generator.heightFunction = courseHeight;
  generator.load(HILLS);
  ground.core.useFeature(Zones).add(checkZone(SNOW));
  setArt(ground, { ...artOf(ground), zones: [{ style: 'frost' }] });
  return ground;
}

function sceneryLayer(ground: Terrain, { zone, pictures, options }: Scenery): PropLayer {
  const zones = ground.core.useFeature(Zones);
  const layer = new PropLayer(ground, pictures, options);
  const isOwn = (index: number) => (zones.map.zones[index]?.name ?? MEADOW.name) === zone;
  layer.scatter.gate = { version: 0, chanceAt: (x) => zones.map.shareAt(x, isOwn) };
  layer.scatter.filter = isClearOfJump;
  return layer;
}

const endless: Scene = {
  name: { en: 'Endless', zh: '无尽' },
  order: 15,
  build(stage, bench) {
    const ground = addCourse(stage);
    const car = stage.addCar({ x: 0, y: ground.queries.heightAt(0)! + 70 });

    const scenery = SCENERY.map((each) => sceneryLayer(ground, each));
    const [trees] = scenery;
    const coins = new PropLayer(ground, ['coin'], { ...COINS, minScale: 0.75, maxScale: 0.75 }, 0.5);
    coins.scatter.filter = isClearOfJump;
    const cans = new PropLayer(ground, ['fuel-can'], CANS, 0.5);
    const layers = [...scenery, new PropLayer(ground, ['jump-sign'], SIGNS), coins, cans];
    stage.behind.addChild(...layers);
    bench.on('draw', () => {
      for (const { scatter, taken } of [coins, cans]) {
        for (const { id, x, y } of scatter.placements.toArray()) {
          if (Math.hypot(x - car.position.x, y - car.position.y) < PICK_UP_REACH) taken.add(id);
        }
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
          set: (change) => trees.configure(change),
          history,
        },
        TREE_FIELDS,
      ),
    );
  },
};

export default endless;
