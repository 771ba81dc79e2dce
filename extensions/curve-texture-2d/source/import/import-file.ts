// Turns an SVG, a Tiled map, a PNG or a table into a level file. The command, the editor and the workbench all call it,
// so nothing here may need Node or a DOM.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseJson } from '../../assets/features/common/parse-json';
import '../../assets/features/destruction/cuts-part';
import { levelText, LEVEL_FORMAT } from '../../assets/features/levels/level-text';
import { MAX_NAME_LENGTH, WHOLE_LEVEL_VERSION } from '../../assets/features/whole-levels/level-json';
import type { TerrainJson, WholeLevelJson } from '../../assets/features/whole-levels/level-json';
import { readWholeLevel } from '../../assets/features/whole-levels/level-reader';
import { toChinese } from '../chinese/translate';
import { Refusal } from '../editing/notes';
import type { Text } from '../text';
import { readCsv } from './csv/read-csv';
import { Job, quoted } from './job';
import type { ImportOptions } from './job';
import { checkFileSize } from './limits';
import { hasPngSignature } from './png/mask';
import { readPng } from './png/read-png';
import type { Shape } from './shapes/shape';
import { terrainsOf } from './shapes/terrains';
import { SKIPPED } from './skipped';
import type { Skipped } from './skipped';
import { readSvg } from './svg/read-svg';
import { readTiled } from './tiled/read-tiled';
import { jsonOfTmx } from './tiled/tmx';
import { readXml } from './xml';

export interface Imported {
  level: WholeLevelJson;
  /** The level file. */
  text: string;
  /** What the user should know: a line for each kind of thing that was skipped, and for each assumption. */
  report: Text[];
}

export const IMPORT_EXTENSIONS = ['svg', 'tmx', 'tmj', 'json', 'png', 'csv', 'tsv', 'txt'];

const NO_SHAPE: Text = ['The file has no shape that can become a terrain.', '文件中没有可以转换为地形的形状。'];
const KINDS = 'an SVG, a Tiled map, a PNG or a CSV table';
const OPTIONS_OF = { PNG: ['art', 'tolerance'], CSV: ['spacing', 'decimal'] } as const;
/** Of each kind of skipped thing. */
const MAX_LISTED = 200;

/** A file's name without its folders and its extension. */
export function bareName(fileName: string): string {
  return (fileName.split(/[\\/]/).pop() as string).replace(/(?!^)\.[^.]*$/, '').slice(0, MAX_NAME_LENGTH);
}

/** For a host that opens both. A .json file that is not a Tiled map counts, so that the level reader names its fault. */
export function isLevelFile(fileName: string, bytes: Uint8Array): boolean {
  const extension = fileName.toLowerCase().split('.').pop() as string;
  // Excel saves a table with tabs as .txt.
  const isJson = extension === 'json' || (extension === 'txt' && /^\s*\{/.test(legacyHookDecode(bytes)));
  if (!isJson) return !IMPORT_EXTENSIONS.includes(extension);
  try {
    return !isTiledMap(parseJson('file', bytes));
  } catch {
    return true;
  }
}

function isTiledMap(json: unknown): boolean {
  return Array.isArray(Object(json).layers) && Object(json).format !== LEVEL_FORMAT;
}

/** Mostly the content decides the format. Rejects with an error that names the cause. */
export async function importFile(fileName: string, bytes: Uint8Array, options: ImportOptions = {}): Promise<Imported> {
  checkFileSize(bytes.length);
  const job = new Job(options);
  const terrains = await readTerrains(fileName, bytes, job);
  if (terrains.some(({ name }) => name?.includes('\uFFFD')))
    job.note('Some names are garbled. Save the file as UTF-8.', '部分名称是乱码。请把文件保存为 UTF-8。');
  const report: Text[] = [...Array.from(job.skipped, skippedText), ...job.notes];
  if (terrains.length === 0) {
    const lines = [NO_SHAPE, ...report];
    throw new Refusal([lines.map(([english]) => english).join('\n'), lines.map(([, chinese]) => chinese).join('\n')]);
  }
  const level: WholeLevelJson = { format: LEVEL_FORMAT, version: WHOLE_LEVEL_VERSION, terrains };
  const text = levelText(level);
  // A level that is past a budget could not be loaded.
  readWholeLevel(level);
  return { level, text, report };
}

async function readTerrains(fileName: string, bytes: Uint8Array, job: Job): Promise<TerrainJson[]> {
  if (hasPngSignature(bytes)) {
    noteUnusedOptions('CSV', job);
    return terrainsOf(await readPng(bytes, bareName(fileName), job), job);
  }
  noteUnusedOptions('PNG', job);
  if (/\.png$/i.test(fileName)) throw new Error('The file is named as a PNG, but is not one. Save it again as a PNG.');
  const text = legacyHookDecode(bytes);
  const first = /\S/.exec(text)?.[0];
  if (!first) throw new Error('The file is empty.');
  if (text.includes('\0'))
    throw new Error(`The file is not ${KINDS}. If it is compressed or a workbook, save it as plain SVG or CSV.`);
  const isTable = /\.(csv|tsv)$/i.test(fileName) || !(/[<{]/.test(first) || /\.(svg|tmx|tmj|json)$/i.test(fileName));
  if (isTable) return [readCsv(text, bareName(fileName), job)];
  noteUnusedOptions('CSV', job);
  return terrainsOf(
    await (first === '<' || /\.(svg|tmx)$/i.test(fileName) ? readXmlShapes : readJsonShapes)(text, job),
    job,
  );
}

/** For a file that is not of this kind. */
function noteUnusedOptions(kind: keyof typeof OPTIONS_OF, job: Job): void {
  for (const name of OPTIONS_OF[kind].filter((each) => job.options[each] !== undefined)) {
    job.note(
      `--${name} has no effect, because the file is not a ${kind}.`,
      `文件不是 ${kind}，因此 --${name} 不起作用。`,
    );
  }
}

function readXmlShapes(text: string, job: Job): Promise<Shape[]> {
  const root = readXml(text, job);
  if (root.tag === 'svg') return readSvg(root, job);
  if (root.tag === 'map') return readTiled(jsonOfTmx(root), job);
  throw new Error(
    `The file is XML that starts with ${quoted(root.tag)}. An SVG starts with "svg", and a Tiled map with "map".`,
  );
}

function readJsonShapes(text: string, job: Job): Promise<Shape[]> {
  const json = Object(parseJson('file', text)) as Record<string, unknown>;
  if (json.format === LEVEL_FORMAT) throw new Error('The file is a level already, and needs no import.');
  if (!isTiledMap(json)) throw new Error('The file is JSON, but not a Tiled map: it has no list of "layers".');
  return readTiled(json, job);
}

function skippedText([kind, all]: [Skipped, Set<string>]): Text {
  const [names, more] = [[...all].slice(0, MAX_LISTED), all.size - MAX_LISTED];
  const places = names.map((name) => toChinese(name, 'place'));
  return [
    `Skipped. ${kind}: ${names.join(', ')}${more > 0 ? `, and ${more} more` : ''}.`,
    `已跳过。${SKIPPED[kind]}：${places.join('、')}${more > 0 ? `，另有 ${more} 项` : ''}。`,
  ];
}
