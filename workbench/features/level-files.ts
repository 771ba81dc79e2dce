import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { openJson } from '../../extensions/curve-texture-2d/assets/features/levels/level-text';
import { IMPORT_EXTENSIONS, isLevelFile } from '../../extensions/curve-texture-2d/source/import/import-file';
import { checkFileSize } from '../../extensions/curve-texture-2d/source/import/limits';
import { say } from '../app/language';
import type { Feature, Workbench } from '../app/workbench';
import type { Stage } from '../app/stage';
import { importDrawing, sayText, wholeLevelOf } from '../terrain/imports';
import type { Terrain } from '../terrain/terrain';
import { element, messageOf } from '../ui/dom';
import { buttonRow } from '../ui/fields';
import { levelOf } from '../../extensions/curve-texture-2d/assets/features/levels/level';

/** How long a saved file's blob URL stays valid. The browser reads it only once the download starts. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** Pixels from the start of the curve, and above it. */
const PARKING = { distance: 400, height: 90 };

/** Characters. The message covers the view, and a list of what was skipped can be long. */
const MAX_LINE = 300;

/** The terrain to save or to load into: the selected one, or the one that it follows. */
const targetOf = (bench: Workbench) => bench.stage.selected?.source;

function save(bench: Workbench): void {
  const terrain = targetOf(bench);
  if (terrain) download(say(terrain.name), levelOf(terrain.core).export());
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Where the car stood may now be inside the ground, or far from it. */
function parkCar(stage: Stage, { queries }: Terrain): void {
  const x = queries.sampleAt(Math.min(queries.length / 2, PARKING.distance), createSample())?.position.x;
  const ground = x === undefined ? null : stage.groundAt(x);
  if (ground !== null) stage.car?.place({ x: x!, y: ground + PARKING.height });
}

function load(bench: Workbench, bytes: Uint8Array): void {
  const { stage } = bench;
  const terrain = targetOf(bench);
  if (!terrain) throw new Error(say({ en: 'Add a terrain to open it in.', zh: '请先添加一个地形。' }));
  const level = levelOf(terrain.core);
  const commit = level.read(openJson('level', bytes));
  const snapshot = () => {
    const saved = JSON.stringify(level.write());
    return () => {
      level.import(JSON.parse(saved));
      bench.rebuildControls();
    };
  };
  bench.gestures.cancel();
  stage.history.change(snapshot, commit);
}

async function open(bench: Workbench, file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const lines = [say({ en: `Opened ${file.name}.`, zh: `已打开 ${file.name}。` })];
    if (isLevelFile(file.name, bytes)) load(bench, bytes);
    else lines.push(...(await importDrawing(bench, file, bytes)).map(sayText));
    parkCar(bench.stage, targetOf(bench)!);
    bench.stage.frameAll();
    bench.rebuildControls();
    bench.tell(lines.map((line) => (line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line)).join('\n'));
  } catch (error) {
    const cause = messageOf(error);
    bench.tell({ en: `${file.name} was not opened. ${cause}`, zh: `未能打开 ${file.name}。${cause}` });
  }
}

/** Saves the selected terrain as a level file, and opens one in it or imports a drawing: by button, by key, or by a drop on the page. */
const levelFiles: Feature = (bench) => {
  const picker = element('input', { type: 'file', accept: IMPORT_EXTENSIONS.map((each) => `.${each}`).join() });
  picker.onchange = () => {
    void open(bench, picker.files?.[0]);
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  };
  bench.addButton('header', 40, {
    name: { en: 'Open a level file', zh: '打开关卡文件' },
    icon: 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
    press: () => picker.click(),
  });
  bench.addButton('header', 41, {
    name: { en: 'Save as a level file', zh: '保存为关卡文件' },
    icon: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
    press: () => save(bench),
    enabled: () => !!targetOf(bench),
  });
  bench.addSection({ en: 'Whole Level', zh: '完整关卡' }, 900, (stage) => [
    buttonRow([
      { name: { en: 'Import SVG, Tiled, PNG or CSV', zh: '导入 SVG、Tiled、PNG 或 CSV' }, press: () => picker.click() },
      {
        name: { en: 'Save all terrains', zh: '保存全部地形' },
        press: () => download('level', wholeLevelOf(stage)),
        enabled: () => stage.terrains.length > 0,
      },
    ]),
  ]);
  bench.on('key', (event) => {
    const key = event.type === 'keydown' && (event.ctrlKey || event.metaKey) ? event.key.toLowerCase() : '';
    if (key === 's' && !event.repeat) save(bench);
    if (key === 'o') picker.click();
    return key === 's' || key === 'o';
  });
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(bench, event.dataTransfer.files[0]);
  });
};

export default levelFiles;
