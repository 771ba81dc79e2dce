import { addLooseObject, addPictures } from '../app/scenery';
import type { Scene } from '../app/workbench';
import { addGrass, GROUND, pointsOf } from '../terrain/recipes';

const HILLS = [
  -1100, 420, -800, 260, -560, 40, -280, -20, 0, -30, 260, 50, 500, -60, 780, -20, 1040, 120, 1300, 40, 1600, -110,
  1950, -140, 2300, -20, 2520, 60, 2800, -60, 3150, -220, 3550, -260, 3950, -260, 4350, -150, 4700, 40, 5000, 200, 5300,
  230, 5600, 150, 5850, 190, 6100, 110, 6400, -60, 6800, -160, 7200, -160, 7550, -80, 7800, 140, 7950, 480, 8300, 620,
];

const hills: Scene = {
  name: { en: 'Hills', zh: '山丘' },
  order: 10,
  build(stage, bench) {
    const ground = stage.addTerrain({ name: { en: 'Ground', zh: '地面' }, ...GROUND, points: pointsOf(HILLS) });
    addGrass(stage, ground);
    addPictures(stage, bench, ground, [
      ['tree', -340, 1.05],
      ['bush', -190, 0.8],
      ['bush', 275, 0.7],
      ['boulder', 560, 0.9],
      ['tree', 690, 0.85],
      ['bush', 1060],
      ['tree', 1850],
      ['tree', 2010, 0.75],
      ['boulder', 2540],
      ['bush', 3400],
      ['tree', 4050, 1.1],
      ['tree', 5230, 0.9],
      ['bush', 5340, 0.8],
      ['boulder', 6850],
      ['tree', 7100],
    ]);
    for (const at of pointsOf([3690, -238, 3738, -238, 3786, -238, 3714, -192, 3762, -192, 3738, -146])) {
      addLooseObject(stage, bench, 'crate', at);
    }
    stage.addCar({ x: -90, y: 36 });
  },
};

export default hills;
