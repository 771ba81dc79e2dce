import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { addLooseObject, addPatrol } from '../app/scenery';
import type { Scene } from '../app/workbench';
import { GROUND, pointsOf } from '../terrain/recipes';

const DUNES = [
  -1000, 900, -600, 560, -300, 500, 0, 480, 400, 250, 800, -40, 1200, -140, 1550, -90, 1800, 30, 2050, -120, 2500, -260,
  3000, -340, 3500, -340, 3900, -340, 4300, -290, 4550, -180, 4800, -300, 5300, -420, 5900, -420, 6400, -420, 6900,
  -400, 7400, -200, 8000, -260, 8600, -60,
];
/** Runs out of the dunes, up and back over itself. */
const CURL = [6200, -424, 6500, -416, 6760, -330, 6900, -110, 6830, 130, 6600, 240, 6340, 220];

const scene: Scene = {
  name: { en: 'Dunes', zh: '沙丘' },
  order: 30,
  build(stage, bench) {
    stage.addTerrain({
      name: { en: 'Curl', zh: '弯道' },
      ...GROUND,
      sortInXDirection: false,
      renderMode: TerrainRenderMode.TANGENT_MODE,
      spFrame: 'rock',
      thickness: 110,
      physicsThickness: 110,
      points: pointsOf(CURL),
    });
    const dunes = stage.addTerrain({
      name: { en: 'Dunes', zh: '沙丘' },
      ...GROUND,
      spFrame: 'sand',
      thickness: 1600,
      points: pointsOf(DUNES),
    });
    stage.addTerrain({
      name: { en: 'Crust', zh: '表层' },
      syncTarget: dunes,
      renderMode: TerrainRenderMode.TANGENT_MODE,
      spFrame: 'sand',
      thickness: 22,
      color: { r: 240, g: 192, b: 144, a: 255 },
    });
    for (let row = 0; row < 4; row++) {
      for (let column = 0; column < 4 - row; column++) {
        addLooseObject(stage, bench, 'crate', { x: 3600 + 48 * column + 24 * row, y: -318 + 45 * row });
      }
    }
    addPatrol(stage, bench, dunes, 'coin');
    stage.selected = dunes;
    stage.addCar({ x: -200, y: 566 }, 0.75);
  },
};

export default scene;
