import type { Scene } from '../app/workbench';
import { parkingPlace } from '../files/opening';
import { element } from '../ui/dom';
import { say } from '../app/language';

/** Pixels of curve that a car can stand on. */
const LEAST_ROAD = 200;

/** It starts with nothing. The car comes once there is ground for it. */
const own: Scene = {
  name: { en: 'My level', zh: '我的关卡' },
  order: 90,
  build(stage, bench) {
    bench.on('frame', () => {
      if (stage.car || bench.gestures.active) return;
      const hasRoad = stage.terrains.some(({ isSolid, queries }) => isSolid && queries.length >= LEAST_ROAD);
      const start = hasRoad && parkingPlace(stage);
      if (!start) return;
      // The view must stay where the user is drawing.
      const { x, y, zoom } = stage.camera;
      stage.addCar(start);
      Object.assign(stage.camera, { x, y, zoom });
      stage.following = stage.terrains.some(({ core }) => core.isGenerated);
      bench.rebuildControls();
    });
    bench.addControl('hud', 5, () => {
      const advice = say({
        en: 'This level is empty. Draw ground with Add points or Draw freehand, add a terrain in the panel, or drop a file here.',
        zh: '这个关卡是空的。请用“添加控制点”或“手绘”画出地面，在面板中添加地形，或把文件拖到这里。',
      });
      return stage.terrains.length > 0
        ? undefined
        : { element: element('p', { id: 'empty', className: 'card' }, advice) };
    });
  },
};

export default own;
