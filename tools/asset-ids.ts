// The ids by which Creator's scenes refer to files.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { projectPath, ROOT } from './paths';

export const TEXTURE_ID = '6c48a';
export const SPRITE_FRAME_ID = 'f9941';

/** A version 4 shaped uuid that depends only on `text`. */
export function derivedUuid(text: string): string {
  const hex = createHash('sha256').update(`curve-texture-2d:${text}`).digest('hex');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-a${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** The uuid in a file's .meta, or the one that `npm run metas` will give it. Relative paths start at the root. */
export function uuidOf(file: string): string {
  const path = resolve(ROOT, file);
  if (!existsSync(`${path}.meta`)) return derivedUuid(projectPath(path));
  return (JSON.parse(readFileSync(`${path}.meta`, 'utf8')) as { uuid: string }).uuid;
}

export function textureUuidOf(image: string): string {
  return `${uuidOf(image)}@${TEXTURE_ID}`;
}

export function spriteFrameUuidOf(image: string): string {
  return `${uuidOf(image)}@${SPRITE_FRAME_ID}`;
}

/** Creator's 23-character form of a uuid: five hex digits, then the rest in base64. */
export function compressUuid(uuid: string): string {
  const hex = uuid.replace(/-/g, '');
  // 27 digits remain. One more makes whole bytes, and affects only the characters that are cut off.
  const rest = Buffer.from(`${hex.slice(5)}0`, 'hex').toString('base64');
  return hex.slice(0, 5) + rest.slice(0, 18);
}

/** The `__type__` under which a scene saves the component of a script. */
export function classIdOf(script: string): string {
  return compressUuid(uuidOf(script));
}
