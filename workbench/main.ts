import features from 'discovered:features';
import scenes from 'discovered:scenes';
import { WebGLRenderer } from 'pixi.js';
import { loadArt } from './app/art';
import { say, setLanguage } from './app/language';
import { Workbench } from './app/workbench';
import { byId, messageOf } from './ui/dom';

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  setLanguage((query.get('lang') ?? navigator.language).startsWith('zh') ? 'zh' : 'en');
  const renderer = new WebGLRenderer();
  const canvas = byId('view').querySelector('canvas')!;
  await Promise.all([renderer.init({ canvas, antialias: true, autoDensity: true }), loadArt()]);
  // The batch shader branches once for each texture that it can hold, which is slow where WebGL runs in software.
  renderer.limits.maxBatchableTextures = 1;
  const bench = new Workbench(renderer, new Map(Object.entries(scenes).sort(([, a], [, b]) => a.order - b.order)));
  await Promise.all(Object.values(features).map((install) => install(bench)));
  const asked = query.get('scene');
  bench.show([...bench.scenes.keys()].find((id) => id === asked) ?? [...bench.scenes.keys()][0]);
  if (asked && asked !== bench.stage.id) {
    bench.tell({ en: `There is no scene called “${asked}”.`, zh: `没有名为“${asked}”的场景。` });
  }
  // For the browser's console, and for tests.
  Object.assign(window, { workbench: bench });
}

start().catch((error: unknown) => {
  const lead = say({ en: 'The workbench, which needs WebGL, could not start:', zh: '工作台（需要 WebGL）无法启动：' });
  Object.assign(byId('message'), { textContent: `${lead} ${messageOf(error)}`, hidden: false });
  throw error;
});
