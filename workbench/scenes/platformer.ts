import { CAVE, PLATFORMS, PLAYER_START } from '../../tools/samples/platformer-level';
import type { Scene } from '../app/workbench';
import { setSheet, styleOf } from '../terrain/styles';

const platformer: Scene = {
  name: { en: 'Styles', zh: '形状风格' },
  order: 25,
  build(stage) {
    for (const { name, style, closed, points, shapes, oneWay = false, ...settings } of [...PLATFORMS, CAVE]) {
      const terrain = stage.addTerrain({
        name: { en: name[0], zh: name[1] },
        points: points.map(([x, y]) => ({ x, y })),
        shapes,
        closed,
        sortInXDirection: false,
        physicsOnOff: true,
        oneWay,
        friction: 0.6,
      });
      setSheet(terrain, style);
      styleOf(terrain).load(settings);
    }
    stage.selected = stage.terrains[1];
    stage.addCar(PLAYER_START, 0.8);
  },
};

export default platformer;
