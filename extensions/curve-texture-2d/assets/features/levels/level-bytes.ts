import { checkSize } from './level-text';

// Browsers, Node and the editor have it. Mini-game hosts may not, and the components never come here.
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** The text of a file in UTF-8, or in the UTF-16 that Windows tools write. */
export function decodeLevel(bytes: Uint8Array): string {
  checkSize('level', bytes.length);
  // JSON starts with an ASCII character, so without a byte-order mark the place of its zero byte tells.
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  const decoder = new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    throw new SyntaxError('The level is not Unicode text. Save it as UTF-8.');
  }
}
