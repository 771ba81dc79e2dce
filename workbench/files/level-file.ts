// Reads whatever can be opened as a level, and packs a level with its pictures.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { isWholeLevel, openJson } from '../../extensions/curve-texture-2d/assets/features/levels/level-text';
import { flatten, type ReadEntry } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';
import {
  readWholeLevel,
  type ReadLevel,
} from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-reader';
import { importFile, isLevelFile } from '../../extensions/curve-texture-2d/source/import/import-file';
import { checkFileSize } from '../../extensions/curve-texture-2d/source/import/limits';
import { say, type Words } from '../app/language';
import { extensionOf, isPictureFile, readPictures, type NamedBytes, type Pictures } from '../app/pictures';
import { samplePictureOf } from '../terrain/edit-layers';
import { messageOf } from '../ui/dom';
import { unreadKeys } from './unread-keys';

export interface OpenedLevel extends ReadLevel {
  readonly pictures: Pictures;
  /** What the user should know. */
  readonly notes: readonly (Words | string)[];
}

/** Of the names in a note. */
const MAX_LISTED = 8;
/** Marked as made on Unix, since `unzip` garbles the Chinese names in a zip that is marked as made on DOS. */
const ZIP_OPTIONS = { level: 0, os: 3, attrs: 0o644 << 16 } as const;

export function listOf(names: readonly string[]): string {
  return names.slice(0, MAX_LISTED).join(', ') + (names.length > MAX_LISTED ? `, … (${names.length})` : '');
}

/** A note on some things, unless there are none. */
export function noteOn(names: readonly string[], { en, zh }: Words): Words[] {
  return names.length > 0 ? [{ en: `${en}: ${listOf(names)}.`, zh: `${zh}：${listOf(names)}。` }] : [];
}

export async function readFile(file: File): Promise<NamedBytes> {
  checkFileSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    const en = `${file.name} cannot be read. If it is a folder, choose the files in it.`;
    throw new Error(say({ en, zh: `无法读取 ${file.name}。如果是文件夹，请选择其中的文件。` }));
  });
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

/** @param pictures those that were chosen with it. */
export async function openLevel(
  file: NamedBytes,
  pictures: Pictures,
  onProgress: (share: number) => void,
): Promise<OpenedLevel> {
  const level = await (extensionOf(file.name) === 'zip'
    ? readZip(file.bytes)
    : isLevelFile(file.name, file.bytes)
      ? readLevel(file.bytes)
      : readDrawing(file, onProgress));
  const all = flatten(level.terrains);
  const shapeless = all.filter((entry) => !hasShape(entry)).map(({ name }) => name);
  if (shapeless.length === all.length) {
    const en = 'It has no usable points. A terrain needs two or more, in different places.';
    throw new Error(say({ en, zh: '其中没有可用的控制点。地形至少需要两个位置不同的点。' }));
  }
  const withProps = all.filter(({ props }) => props.length > 0).map(({ name }) => name);
  const notes = [
    ...level.notes,
    ...noteOn(shapeless, { en: 'These have too few points to show', zh: '以下地形的控制点太少，无法显示' }),
    ...noteOn(withProps, { en: 'Props are kept, but only a game shows them', zh: '摆件会保留，但只在游戏中显示' }),
  ];
  return { ...level, pictures: new Map([...level.pictures, ...pictures]), notes };
}

/** The level file alone, or a zip of it and the user's pictures. */
export function packLevel(text: string, pictures: readonly NamedBytes[]): NamedBytes {
  const level = { name: 'level.json', bytes: strToU8(text) };
  if (pictures.length === 0) return level;
  const files = Object.fromEntries([level, ...pictures].map(({ name, bytes }) => [name, bytes]));
  return { name: 'level.zip', bytes: zipSync(files, ZIP_OPTIONS) };
}

function hasShape({ data, follows }: ReadEntry): boolean {
  const { points } = data.points;
  if (follows) return hasShape(follows);
  return (
    data.parts.has('endless') ||
    data.parts.has('cuts') ||
    points.some(({ x, y }) => x !== points[0].x || y !== points[0].y)
  );
}

function readLevel(bytes: Uint8Array): OpenedLevel {
  const json = openJson('level', bytes);
  const { terrains, carried } = readWholeLevel(json.value);
  const unknownParts = new Set(flatten(terrains).flatMap(({ data }) => Object.keys(JSON.parse(data.carried || '{}'))));
  const notes = [
    ...noteOn(unreadKeys(json.value, readWholeLevel), {
      en: 'Left out as unknown, so check the spelling',
      zh: '以下未知的键已忽略，请检查拼写',
    }),
    ...noteOn([...unknownParts], {
      en: 'These parts are kept, but have no effect here',
      zh: '以下部分会保留，但在此不起作用',
    }),
  ];
  return { terrains: isWholeLevel(json) ? terrains : terrains.map(withSampleArt), carried, pictures: new Map(), notes };
}

/** The file of one terrain names no art. */
function withSampleArt(entry: ReadEntry): ReadEntry {
  const layers = entry.data.parts.get('layers') as { materials: { name: string }[] } | undefined;
  const layerMaterials = layers?.materials.map(({ name }) => samplePictureOf(name));
  return { ...entry, art: { frame: 'dirt', style: 'meadow', layerMaterials } };
}

async function readDrawing(file: NamedBytes, onProgress: (share: number) => void): Promise<OpenedLevel> {
  const { level, report } = await importFile(file.name, file.bytes, { onProgress });
  const notes: (Words | string)[] = report.map(([en, zh]) => ({ en, zh }));
  // A traced picture is its own fill. One that is too large for a texture still gives its shape.
  const pictures = await readPictures(isPictureFile(file.name) ? [file] : []).catch((error: unknown) => {
    notes.push(messageOf(error));
    return new Map();
  });
  for (const fillFrame of pictures.keys()) {
    for (const terrain of level.terrains) Object.assign(terrain, { art: { fillFrame }, destructible: {} });
  }
  return { ...readWholeLevel(level), pictures, notes };
}

async function readZip(zip: Uint8Array): Promise<OpenedLevel> {
  const files = unzip(zip);
  const levels = files.filter(({ name }) => !isPictureFile(name));
  if (levels.length !== 1) {
    const en = `A level's zip must hold one .json file, and this has ${levels.length}.`;
    throw new Error(say({ en, zh: `关卡的 zip 中应有一个 .json 文件，而这里有 ${levels.length} 个。` }));
  }
  return { ...readLevel(levels[0].bytes), pictures: await readPictures(files.filter((file) => file !== levels[0])) };
}

function unzip(zip: Uint8Array): NamedBytes[] {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    // macOS adds a "._" twin of each file.
    const isWanted = !/(^|\/)\._/.test(name) && (isPictureFile(name) || extensionOf(name) === 'json');
    if (isWanted) checkFileSize((total += originalSize));
    return isWanted;
  };
  try {
    return Object.entries(unzipSync(zip, { filter })).map(([name, bytes]) => ({ name, bytes }));
  } catch (error) {
    const lead = say({ en: 'The zip cannot be unpacked.', zh: '无法解压这个 zip。' });
    throw new Error(`${lead} ${messageOf(error)}`);
  }
}
