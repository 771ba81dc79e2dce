// What level files and patches share as text: their size, their syntax and their version.
import { JsonReader } from '../../base/terrain/json-reader';

export const LEVEL_VERSION = 1;
export const MAX_LEVEL_BYTES = 32 * 1024 * 1024;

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

/** Opens JSON text, which may start with a byte-order mark, or a value that has been parsed already. */
export function openJson(what: string, source: unknown): JsonReader {
  const value = typeof source === 'string' ? parse(what, checkText(what, source).replace(/^\uFEFF/, '')) : source;
  new JsonReader(value, `The ${what}`).object();
  return new JsonReader(value);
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

function parse(what: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`The ${what} is not valid JSON. ${explain(text, (error as Error).message)}`);
  }
}

/** Parsers word their errors differently, and few give the line. */
function explain(text: string, message: string): string {
  if (!text.trim()) return 'It is empty.';
  if (text.includes('\0')) return 'Save it as UTF-8 text.';
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? firstStray(text));
  let line = 1;
  for (let i = 0; i < position; i++) if (text[i] === '\n') line++;
  return `${position < 0 ? '' : `Line ${line}: `}${message.replace(/\s+/g, ' ')}`;
}

/** The place of the first trailing comma, or of a character outside strings that JSON has no use for. Else -1. */
function firstStray(text: string): number {
  const token = /\\.|"|true|false|null|,\s*[\]}]|[^\t\n\r \d{}[\]:,.eE+-]/g;
  let isInString = false;
  for (let found; (found = token.exec(text));) {
    if (found[0] === '"') isInString = !isInString;
    else if (!isInString && !/^\w{4}/.test(found[0])) return found.index;
  }
  return -1;
}
