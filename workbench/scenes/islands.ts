import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { addLooseObject, addPictures } from '../app/scenery';
import type { Scene } from '../app/workbench';
import { addGrass, BAND, ISLAND, pointsOf } from '../terrain/recipes';

const HOME = [-620, 60, -380, 10, -100, 0, 110, 6, 260, -20, 240, -110, 90, -190, -120, -290, -330, -220, -560, -110];
const BRIDGE = [230, 0, 420, -44, 620, -50, 820, -8];
const CRAG = [770, -30, 920, 4, 1200, 0, 1480, 30, 1600, 30, 1560, -80, 1380, -180, 1180, -280, 960, -200, 810, -110];
const FLOE = [380, 330, 520, 360, 660, 330, 610, 260, 510, 220, 420, 260];
const FLOOR = [
  1620, -330, 1900, -250, 2250, -270, 2580, -370, 2900, -460, 3250, -420, 3550, -480, 3900, -520, 4250, -430, 4600,
  -320, 5000, -290, 5260, -190, 5400, 40, 5380, 300, 5560, 420, 5720, 120, 5660, -400, 5100, -900, 4300, -1080, 3500,
  -1300, 2700, -1020, 1950, -720,
];
const ROOF = [
  2480, 160, 2620, 20, 2900, -80, 3080, -140, 3220, -50, 3500, -100, 3720, -200, 3900, -140, 4250, -60, 4480, 80, 4380,
  330, 3950, 560, 3500, 480, 3050, 600, 2650, 400,
];
const BACK_WALL = [2640, 200, 3500, 300, 4360, 160, 4330, -180, 4420, -560, 3500, -760, 2620, -560, 2720, -180];

const RIMMED_ROCK = { ...ISLAND, fillFrame: 'rock', spFrame: 'mud', thickness: 7 };

const islands: Scene = {
  name: { en: 'Islands and cave', zh: '浮岛与洞穴' },
  order: 20,
  build(stage, bench) {
    stage.horizon = 1.1;
    stage.addTerrain({ name: { en: 'Bridge', zh: '绳桥' }, ...BAND, points: pointsOf(BRIDGE) });
    const home = stage.addTerrain({ name: { en: 'Island', zh: '浮岛' }, ...ISLAND, points: pointsOf(HOME) });
    // Centred, so that the blades point outwards all the way round. The turf then needs a collider of its own.
    addGrass(stage, home, {
      renderMode: TerrainRenderMode.TANGENT_MODE_CENTER,
      offset: { x: 0, y: 0 },
      physicsOnOff: true,
      physicsThickness: 28,
      friction: ISLAND.friction,
    });
    const crag = stage.addTerrain({ name: { en: 'Crag', zh: '岩岛' }, ...RIMMED_ROCK, points: pointsOf(CRAG) });
    const icy = { ...ISLAND, spFrame: 'snow', thickness: 14, fillFrame: 'ice', friction: 0.02 };
    stage.addTerrain({ name: { en: 'Ice', zh: '冰块' }, ...icy, points: pointsOf(FLOE) });
    const shaded = { ...RIMMED_ROCK, color: { r: 86, g: 82, b: 122, a: 255 }, physicsOnOff: false };
    stage.addTerrain({ name: { en: 'Cave wall', zh: '洞壁' }, ...shaded, points: pointsOf(BACK_WALL) });
    stage.addTerrain({ name: { en: 'Cave floor', zh: '洞底' }, ...RIMMED_ROCK, points: pointsOf(FLOOR) });
    stage.addTerrain({ name: { en: 'Cave roof', zh: '洞顶' }, ...RIMMED_ROCK, points: pointsOf(ROOF) });

    addPictures(stage, bench, home, [['tree', -330, 0.95]]);
    addPictures(stage, bench, crag, [
      ['boulder', 1000],
      ['bush', 1180, 0.8],
    ]);
    addLooseObject(stage, bench, 'ball', { x: 3900, y: -488 }, 64);
    stage.selected = home;
    stage.addCar({ x: -120, y: 80 }, 0.8);
  },
};

export default islands;
