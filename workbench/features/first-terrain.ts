import type { Feature } from '../app/workbench';
import { GROUND } from '../terrain/recipes';

const DRAWING_TOOLS = ['pen', 'freehand'];

/** On a stage with no terrain, the drawing tools start one, and the others say what they lack. */
const firstTerrain: Feature = (bench) => {
  const press = ({ target, button }: PointerEvent) => {
    const { stage, tool } = bench;
    const startsGesture = button === 0 && target instanceof HTMLCanvasElement && !bench.gestures.active;
    if (stage.terrains.length > 0 || !startsGesture || !tool) return;
    if (DRAWING_TOOLS.includes(tool.id)) {
      bench.tell('');
      stage.history.prepare(stage.snapshot, () => stage.addTerrain({ name: { en: 'Ground', zh: '地面' }, ...GROUND }));
    } else if (tool.id !== 'points') {
      bench.tell({
        en: 'This tool works on a terrain. Draw one first, with Add points or Draw freehand.',
        zh: '此工具需要地形。请先用“添加控制点”或“手绘”画一个。',
      });
    }
  };
  // It comes before the tool sees the press.
  window.addEventListener('pointerdown', press, { capture: true });
};

export default firstTerrain;
