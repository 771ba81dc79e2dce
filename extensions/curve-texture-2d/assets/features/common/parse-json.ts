// What every reader of levels, patches and saved ink takes as input.

declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** The source as bytes, or null if it is of another kind. */
export function bytesOf(source: unknown): Uint8Array | null {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return source instanceof ArrayBuffer ? new Uint8Array(source) : null;
}

/** @param what names the source in an error. */
export function parseJson(what: string, source: unknown): unknown {
  const bytes = bytesOf(source);
  if (!bytes && typeof source !== 'string') return source;
  const text = bytes ? decodeText(what, bytes) : (source as string).replace(/^\uFEFF/, '');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`The ${what} is not valid JSON. ${explain(text, (error as Error).message)}`);
  }
}

/** Decodes UTF-8, and also UTF-16, which Windows tools write and version 1 accepts. */
export function decodeText(what: string, bytes: Uint8Array): string {
  if (typeof TextDecoder === 'undefined') {
    throw new TypeError(`The ${what} is given as bytes, but this platform has no TextDecoder. Give it as text.`);
  }
  // JSON starts with an ASCII character. So with no byte order mark, the position of its zero byte gives the order.
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  const decoder = new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    throw new SyntaxError(`The ${what} is not Unicode text. Save it as UTF-8.`);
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
