// The ids by which Creator's scenes refer to files.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compressUuid } from '../extensions/curve-texture-2d/source/migration/class-id';
import { projectPath, ROOT } from './paths';

export { compressUuid };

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

/** The `__type__` under which a scene saves the component of a script. */
export function classIdOf(script: string): string {
  return compressUuid(uuidOf(script));
}
