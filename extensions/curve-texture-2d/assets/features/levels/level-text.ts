// What level files and patches share as text: their size, their syntax and their version.
import { isInRange } from '../../base/geometry/limits';
import { JsonReader } from '../common/json-reader';
import { bytesOf, parseJson } from '../common/parse-json';

export const LEVEL_FORMAT = 'curve-texture-2d';
export const LEVEL_VERSION = 1;
/** The version of a file with many terrains. Releases that know only the first refuse it. */
export const WHOLE_LEVEL_VERSION = 2;
const MAX_LEVEL_BYTES = 32 * 1024 * 1024;

export function checkSize(what: string, bytes: number): void {
  if (bytes <= MAX_LEVEL_BYTES) return;
  throw new RangeError(`The ${what} is too large: it has ${bytes} bytes, and the limit is 32 MB (${MAX_LEVEL_BYTES}).`);
}

/** Gives `text` back if it is within the limit as UTF-8. */
export function checkText(what: string, text: string): string {
  let bytes = text.length;
  if (3 * bytes <= MAX_LEVEL_BYTES) return text;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    // Each half of a surrogate pair stands for two bytes.
    if (code > 0x7f) bytes += code < 0x800 || code >> 11 === 0x1b ? 1 : 2;
  }
  checkSize(what, bytes);
  return text;
}

export function openJson(what: string, source: unknown): JsonReader {
  if (typeof source === 'string') checkText(what, source);
  else checkSize(what, bytesOf(source)?.length ?? 0);
  const value = parseJson(what, source);
  new JsonReader(value, `The ${what}`).object();
  return new JsonReader(value);
}

/** Whether a level file has a list of terrains. Throws unless it is a level file, in a version that can be read. */
export function isWholeLevel(json: JsonReader): boolean {
  const format = json.get('format');
  if (format.value !== LEVEL_FORMAT) format.refuse(`"${LEVEL_FORMAT}" in a level file`);
  // Version 1 ignores the keys that it does not know.
  const isFirst = json.get('version').value === LEVEL_VERSION && !json.get('points').isMissing;
  const isWhole = !isFirst && !json.get('terrains').isMissing;
  const isNewer = isInRange(json.get('version').value, WHOLE_LEVEL_VERSION + 1, Infinity);
  checkVersion('level', json, isWhole || isNewer ? WHOLE_LEVEL_VERSION : LEVEL_VERSION);
  return isWhole;
}

/** The settings, points and parts in a level file. Throws if it has more to its shape than one terrain can take. */
export function onlyTerrainIn(json: JsonReader): JsonReader {
  if (!isWholeLevel(json)) return json;
  const terrains = json.get('terrains').list(Infinity, (item) => item);
  const fault = terrains.length === 1 ? whyNotAlone(terrains[0].object()) : `holds ${terrains.length} terrains`;
  if (!fault) return terrains[0];
  throw new RangeError(
    `The level ${fault}, and one plain terrain is needed here. Load it with a TerrainLevel, or in Node a HeadlessLevel.`,
  );
}

function whyNotAlone(terrain: JsonReader): string | null {
  if (terrain.get('children').list(Infinity, () => null).length > 0) return 'has a terrain with children or cut-outs';
  const scales = ['x', 'y'].map((axis) => terrain.get('scale').get(axis).coordinate(1));
  const isUpright = terrain.get('angle').coordinate(0) === 0 && scales.every((scale) => scale === 1);
  return isUpright ? null : 'has a terrain that is turned or scaled';
}

export function checkVersion(what: string, json: JsonReader, known = LEVEL_VERSION): void {
  const version = json.get('version');
  if (version.value === known) return;
  if (!Number.isInteger(version.value) || (version.value as number) < known) version.refuse(`the number ${known}`);
  throw new RangeError(
    `The ${what} has version ${version.value}, and this CurveTexture2D reads up to ${known}. Update it.`,
  );
}

/** The members that hold a line for each of theirs. */
const SPREAD = ['settings', 'points', 'parts', 'art', 'props'];
/** The lists whose items are laid out like the file itself. */
const NESTED = ['terrains', 'children'];

/** One setting, point or part a line, so that version control shows what changed. Undefined members are left out. */
export function levelText(level: object): string {
  const block = (value: unknown, indent: string, textOf: (item: unknown, key: string) => string): string => {
    const members = value as Record<string, unknown>;
    const lines = Array.isArray(value)
      ? value.map((item) => textOf(item, ''))
      : Object.keys(members)
          .filter((key) => members[key] !== undefined)
          .map((key) => `${JSON.stringify(key)}: ${textOf(members[key], key)}`);
    const body = lines.length > 0 ? `\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}` : '';
    return Array.isArray(value) ? `[${body}]` : `{${body}}`;
  };
  const layOut = (json: unknown, indent: string): string =>
    block(json, indent, (value, key) => {
      if (NESTED.includes(key)) return block(value, `${indent}  `, (item) => layOut(item, `${indent}    `));
      return SPREAD.includes(key) ? block(value, `${indent}  `, (item) => JSON.stringify(item)) : JSON.stringify(value);
    });
  return checkText('level', `${layOut(level, '')}\n`);
}
