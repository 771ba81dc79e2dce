import type { Label } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import * as editing from '../../extensions/curve-texture-2d/source/editing';
import type { Feature } from '../app/workbench';
import { canJoin, closeTerrain, cutTerrain, joinTerrains } from '../terrain/cut-and-join';

/** The Cut and Join tools. */
const cutAndJoin: Feature = (bench) => {
  const selected = () => bench.stage.selected!.source;
  const attempt = (work: () => Label[]): void => {
    const [en, zh] = editing.joinNotes(editing.notesOrRefusal(work));
    bench.tell({ en, zh });
  };
  const clickHost = {
    core: () => selected().core,
    shown: () => bench.editing.seenFromSelected(bench.stage.terrains),
    refuse: (reason: Label) => attempt(() => [reason]),
  };
  bench.editing.addTool({
    id: 'cut',
    order: 13,
    gestures: editing.cutTool({
      ...clickHost,
      cut: (place) => attempt(() => cutTerrain(bench.stage, selected(), place)),
    }),
    name: { en: 'Cut', zh: '剪断' },
    hint: {
      en: 'Click a point or the curve to cut the terrain in two, or to open a loop',
      zh: '点击控制点或曲线，把地形剪成两段，或剪开闭合曲线',
    },
    touchHint: {
      en: 'Tap a point or the curve to cut the terrain in two, or to open a loop',
      zh: '轻点控制点或曲线，把地形剪成两段，或剪开闭合曲线',
    },
    icon: 'M6 4a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m0 11a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 8l12 10M8 16 20 6',
  });
  bench.editing.addTool({
    id: 'join',
    order: 14,
    needsOwnPoints: true,
    gestures: editing.joinTool({
      ...clickHost,
      neighbours: () => bench.editing.neighbours().filter(({ terrain }) => canJoin(selected(), terrain)),
      join: ({ terrain }, seam) => attempt(() => joinTerrains(bench.stage, selected(), terrain, seam)),
      close: () => attempt(() => closeTerrain(bench.stage, selected())),
    }),
    name: { en: 'Join', zh: '连接' },
    hint: {
      en: 'Click another terrain to join it, or drag from end to end · Click its own end to close a loop',
      zh: '点击另一地形以连接，或从一端拖到另一端 · 点击自身端点可闭合',
    },
    touchHint: {
      en: 'Tap another terrain to join it · Tap its own end to close a loop',
      zh: '轻点另一地形以连接 · 轻点自身端点可闭合',
    },
    icon: 'M2 17c2 0 3-1 4.5-3M22 7c-2 0-3 1-4.5 3M8 11a2 2 0 1 0 0 4 2 2 0 0 0 0-4m8-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4m-6 3.5 4-1',
  });
};

export default cutAndJoin;
