// What level files and patches share as text: their size, their syntax and their version.
import { JsonReader } from '../common/json-reader';
import { bytesOf, parseJson } from '../common/parse-json';

export const LEVEL_FORMAT = 'curve-texture-2d';
export const LEVEL_VERSION = 1;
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

/** Throws unless `json` is the level file of one terrain, in a version that can be read. */
export function checkLevel(json: JsonReader): void {
  const format = json.get('format');
  if (format.value !== LEVEL_FORMAT) format.refuse(`"${LEVEL_FORMAT}" in a level file`);
  checkVersion('level', json);
}

export function checkVersion(what: string, json: JsonReader): void {
  const version = json.get('version');
  if (version.value === LEVEL_VERSION) return;
  if (!Number.isInteger(version.value) || (version.value as number) < LEVEL_VERSION)
    version.refuse(`the number ${LEVEL_VERSION}`);
  throw new RangeError(
    `The ${what} has version ${version.value}, and this CurveTexture2D reads up to ${LEVEL_VERSION}. Update it.`,
  );
}
