import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { bareName, IMPORT_EXTENSIONS } from '../../extensions/curve-texture-2d/source/import/import-file';
import { progressText } from '../../extensions/curve-texture-2d/source/import/job';
import { MAX_FILE_BYTES } from '../../extensions/curve-texture-2d/source/import/limits';
import { say, type Words } from '../app/language';
import { extensionOf, filesOf, isAnyPicture, isPictureFile, PICTURE_EXTENSIONS, readPictures } from '../app/pictures';
import type { Stage } from '../app/stage';
import type { Feature, Workbench } from '../app/workbench';
import { listOf, noteOn, openLevel, packLevel, readFile } from '../files/level-file';
import { newLevel } from '../files/new-level';
import { addLevel, missingNotes, replaceLevel } from '../files/opening';
import { addPictures, pictureList, pictureUses, type PictureUse } from '../files/picture-uses';
import { missingArt } from '../terrain/terrain-art';
import { levelTextOf } from '../terrain/whole-level';
import { ask } from '../ui/ask';
import { messageOf } from '../ui/dom';
import { buttonRow } from '../ui/fields';
import { download, filePicker } from '../ui/files';

/** Characters. The message covers the view, and a list of what was skipped can be long. */
const MAX_LINE = 300;
const EXTENSIONS = [...new Set([...IMPORT_EXTENSIONS, ...PICTURE_EXTENSIONS, 'zip'])];
const TOO_LARGE = {
  en: 'It is too large to be opened here as one file. Unpack it, and choose its files together.',
  zh: '它太大，无法在这里整个打开。请先解压，再同时选择其中的文件。',
};

/** What files are chosen for. */
type Purpose = 'open' | 'add' | 'pictures';
type Lines = (Words | string)[];

function report(bench: Workbench, lines: Lines): void {
  const clipped = (line: string) => (line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);
  bench.tell(lines.map(say).map(clipped).join('\n'));
}

function saveLevel(stage: Stage): Lines {
  const file = packLevel(levelTextOf(stage), filesOf(stage.pictures));
  download(file);
  const coded = stage.terrains.filter(({ core }) => core.isGenerated && core.findFeature(Endless)?.heightFunction);
  return [
    { en: `Saved the whole level as ${file.name}.`, zh: `已把整个关卡保存为 ${file.name}。` },
    ...noteOn(
      coded.map(({ name }) => say(name)),
      { en: 'A height function is code, and is not in the file', zh: '高度函数是代码，不在文件中' },
    ),
    ...(file.bytes.length > MAX_FILE_BYTES ? [TOO_LARGE] : []),
  ];
}

function save(bench: Workbench): void {
  if (bench.stage.terrains.length === 0) return;
  try {
    report(bench, saveLevel(bench.stage));
  } catch (error) {
    bench.tell(messageOf(error));
  }
}

/** A lone picture may be art or a shape. There is no need to ask about one that the level is waiting for. */
async function useOf(stage: Stage, files: File[], purpose: Purpose): Promise<PictureUse | 'shape' | undefined> {
  const [{ name }] = files;
  if (files.length > 1 || !isPictureFile(name) || missingArt(stage.terrains).includes(bareName(name))) return 'keep';
  const shape = {
    open: { en: 'A shape, in place of the level', zh: '形状，替换当前关卡' },
    add: { en: 'A shape, added to the level', zh: '形状，添加到当前关卡' },
    pictures: null,
  }[purpose];
  const answers: [PictureUse | 'shape', Words][] = pictureUses(stage.selected);
  if (shape && extensionOf(name) === 'png') answers.push(['shape', shape]);
  return ask({ en: `Use ${name} as`, zh: `把 ${name} 用作` }, answers);
}

async function takeFiles(bench: Workbench, files: File[], purpose: Purpose): Promise<Lines> {
  const { stage } = bench;
  const read = await Promise.all(files.map(readFile));
  const others = read.filter(({ name }) => purpose !== 'pictures' && !isAnyPicture(name));
  if (others.length > 1) {
    throw new Error(say({ en: 'Choose one level at a time, with its pictures.', zh: '每次请只选一个关卡及其图片。' }));
  }
  const use = others.length === 0 ? await useOf(stage, files, purpose) : 'shape';
  if (!use) return [];
  const main = use === 'shape' ? (others[0] ?? read[0]) : null;
  const pictures = await readPictures(read.filter((file) => file !== main));
  if (!main) {
    bench.gestures.cancel();
    return [...addPictures(stage, pictures, use as PictureUse), ...missingNotes(stage)];
  }
  const level = await openLevel(main, pictures, (share) => {
    const [en, zh] = progressText(share);
    bench.tell({ en, zh });
  });
  bench.gestures.cancel();
  (purpose === 'add' ? addLevel : replaceLevel)(stage, level);
  const { name } = main;
  const done =
    purpose === 'add'
      ? { en: `Added ${name}.`, zh: `已添加 ${name}。` }
      : { en: `Opened ${name}.`, zh: `已打开 ${name}。` };
  return [done, ...level.notes, ...missingNotes(stage)];
}

async function take(bench: Workbench, files: File[], purpose: Purpose): Promise<void> {
  if (files.length === 0) return;
  bench.tell('');
  try {
    report(bench, await takeFiles(bench, files, purpose));
  } catch (error) {
    const [names, cause] = [listOf(files.map(({ name }) => name)), messageOf(error)];
    const verb = files.length > 1 ? 'were' : 'was';
    bench.tell({ en: `${names} ${verb} not opened. ${cause}`, zh: `未能打开 ${names}。${cause}` });
  }
}

/** Saves the whole level, and takes levels, drawings and pictures: by button, by key, or by a drop on the page. */
const levelFiles: Feature = (bench) => {
  const picker = (purpose: Purpose, extensions = EXTENSIONS) =>
    filePicker(extensions, (files) => void take(bench, files, purpose));
  const [open, add, addArt] = [picker('open'), picker('add'), picker('pictures', PICTURE_EXTENSIONS)];
  bench.addButton('header', 40, {
    name: { en: 'Open a level file', zh: '打开关卡文件' },
    icon: 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
    press: open,
  });
  bench.addButton('header', 41, {
    name: { en: 'Save as a level file', zh: '保存为关卡文件' },
    icon: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
    press: () => save(bench),
    enabled: () => bench.stage.terrains.length > 0,
  });
  bench.addSection({ en: 'Level', zh: '关卡' }, 9, (stage) => [
    buttonRow([
      { name: { en: 'New level', zh: '新建关卡' }, press: () => newLevel(bench) },
      { name: { en: 'Add a file', zh: '添加文件' }, press: add },
      { name: { en: 'Add pictures', zh: '添加图片' }, press: addArt },
    ]),
    pictureList(stage),
  ]);
  bench.on('key', (event) => {
    const key = event.type === 'keydown' && (event.ctrlKey || event.metaKey) ? event.key.toLowerCase() : '';
    if (key === 's' && !event.repeat) save(bench);
    if (key === 'o') open();
    return key === 's' || key === 'o';
  });
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(bench, [...event.dataTransfer.files], 'open');
  });
};

export default levelFiles;
