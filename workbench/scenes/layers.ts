import { addLooseObject, addPictures } from '../app/scenery';
import { say } from '../app/language';
import type { Scene } from '../app/workbench';
import { editLayersOf } from '../terrain/edit-layers';
import { GROUND, pointsOf } from '../terrain/recipes';

const SLOPES = [
  -1100, 480, -760, 200, -420, 90, -120, 60, 180, 110, 480, 0, 800, -120, 1150, -170, 1500, -120, 1850, -190, 2250,
  -150, 2600, 60, 2800, 420,
];

const layers: Scene = {
  name: { en: 'Layers', zh: '图层' },
  order: 35,
  build(stage, bench) {
    const ground = stage.addTerrain({ name: { en: 'Ground', zh: '地面' }, ...GROUND, points: pointsOf(SLOPES) });
    const edits = editLayersOf(ground);
    const [rough, road, cover] = [
      { en: 'Rough', zh: '粗糙' },
      { en: 'Road', zh: '道路' },
      { en: 'Cover', zh: '覆盖' },
    ].map((name) => edits.stack.addLayer(say(name)));
    const height = (x: number) => ground.queries.heightAt(x) ?? 0;
    rough.noise(800, height(800), 2000, 9, { falloff: 0.1, size: 26 });
    road.flatten(-100, 60, 330, 1, { falloff: 0.3 });
    road.smooth(700, height(700), 150);
    for (let x = 420; x <= 900; x += 30) road.smooth(x, height(x), 70);
    for (const [name, x, radius] of [
      ['snow', -800, 520],
      ['snow', 290, 150],
      ['ice', 660, 330],
      ['sand', 1300, 330],
      ['mud', 1950, 330],
    ] as const) {
      cover.paint(edits.material(name), x, height(x), radius, 1, { falloff: 0.4 });
    }
    addPictures(stage, bench, ground, [
      ['tree', -470, 0.9],
      ['boulder', 300, 0.8],
      ['bush', 1560],
      ['tree', 2280],
    ]);
    addLooseObject(stage, bench, 'crate', { x: 110, y: 84 });
    stage.addCar({ x: -150, y: 126 });
  },
};

export default layers;
