import { bareName } from '../../extensions/curve-texture-2d/source/import/import-file';
import { addTexture } from './art';
import { say, type Words } from './language';

/** A file as it is read from the disk, a zip or the browser's storage. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One of the user's pictures. */
export interface Picture {
  /** The file as it came, which is what the game gets. */
  readonly bytes: Uint8Array;
  readonly extension: string;
  /** Its name among the workbench's textures. Levels can have different pictures under one name. */
  readonly key: string;
}

/** By the name that the level calls them. */
export type Pictures = ReadonlyMap<string, Picture>;

export const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp'];
/** Of pictures that are refused, so that they are not taken for broken levels. */
const OTHER_EXTENSIONS = ['avif', 'bmp', 'gif', 'heic', 'jfif', 'psd', 'tga', 'tif', 'tiff'];
/** Pixels. Many graphics cards take no larger texture. */
const MAX_SIDE = 8192;

export const extensionOf = (fileName: string): string => /\.([^./]*)$/.exec(fileName)?.[1].toLowerCase() ?? '';
export const isPictureFile = (fileName: string): boolean => PICTURE_EXTENSIONS.includes(extensionOf(fileName));

export const isAnyPicture = (fileName: string): boolean =>
  isPictureFile(fileName) || OTHER_EXTENSIONS.includes(extensionOf(fileName));

export function unreadablePicture(name: string): Words {
  return {
    en: `${name} cannot be read as a picture. Save it again as a PNG.`,
    zh: `无法把 ${name} 读作图片。请重新保存为 PNG。`,
  };
}

async function readPicture({ name, bytes }: NamedBytes): Promise<[string, Picture]> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes as BlobPart])) });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  const { width, height } = image;
  if (width > 0 && Math.max(width, height) <= MAX_SIDE) {
    return [bareName(name), { bytes, extension: extensionOf(name), key: addTexture(image) }];
  }
  URL.revokeObjectURL(image.src);
  const tooLarge = {
    en: `${name} is ${width} × ${height} px, and a texture can have up to ${MAX_SIDE} a side.`,
    zh: `${name} 为 ${width} × ${height} 像素，而纹理每边最多 ${MAX_SIDE} 像素。`,
  };
  throw new Error(say(width > 0 ? tooLarge : unreadablePicture(name)));
}

/** Each is called by its file's name, without the extension. */
export async function readPictures(files: readonly NamedBytes[]): Promise<Pictures> {
  const names = new Map<string, string>();
  for (const { name } of files) {
    // The browser may read other kinds, but they would not come back out of a zip.
    if (!isPictureFile(name)) throw new Error(say(unreadablePicture(name)));
    const twin = names.get(bareName(name));
    if (twin !== undefined) {
      const en = `${twin} and ${name} would have the same name. Rename one.`;
      throw new Error(say({ en, zh: `${twin} 与 ${name} 会重名，请重命名其中一个。` }));
    }
    names.set(bareName(name), name);
  }
  return new Map(await Promise.all(files.map(readPicture)));
}

export function filesOf(pictures: Pictures): NamedBytes[] {
  return Array.from(pictures, ([name, { extension, bytes }]) => ({ name: `${name}.${extension}`, bytes }));
}

type Choice = [name: string | null, label: Words | string];

/** The choices of a list of art: the shipped ones, the user's pictures, and the names in use that are neither. */
export function withOwnArt(shipped: Choice[], pictures: Pictures, used: (string | null)[]): Choice[] {
  const choices = new Map(shipped);
  for (const name of pictures.keys()) choices.set(name, name);
  for (const name of used) if (name && !choices.has(name)) choices.set(name, name);
  return [...choices];
}
