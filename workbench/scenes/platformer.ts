import { CAVE, PLATFORMS, PLAYER_START, type Platform } from '../../tools/samples/platformer-level';
import type { Scene } from '../app/workbench';
import { setSheet, styleOf } from '../terrain/styles';

/** The sample's player jumps onto a step, which would pen a car in. This leaves out the tops of its two walls. */
function withoutStep(ground: Platform): Platform {
  const { points, shapes } = ground;
  const isTop = (i: number) =>
    points[i][0] > PLAYER_START.x && points.some(([x, y]) => x === points[i][0] && y < points[i][1]);
  return { ...ground, points: points.filter((_, i) => !isTop(i)), shapes: shapes.filter((_, i) => !isTop(i)) };
}

const [GROUND, ...LEDGES] = PLATFORMS;
const TERRAINS = [withoutStep(GROUND), ...LEDGES, CAVE];

const platformer: Scene = {
  name: { en: 'Styles', zh: '形状风格' },
  order: 25,
  build(stage) {
    for (const { name, style, closed, points, shapes, oneWay = false, ...settings } of TERRAINS) {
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
