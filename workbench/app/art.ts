import addresses from 'discovered:art';
import { ImageSource, Sprite, Texture, type TextureSource } from 'pixi.js';
import { createTile, type Tile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';

const textures = new Map<string, Texture>();
const samplers = new Map<string, TextureSource>();

function textureOf(image: HTMLImageElement): Texture {
  return new Texture({ source: new ImageSource({ resource: image, autoGenerateMipmaps: true }) });
}

async function load([name, address]: [string, string]): Promise<void> {
  const image = new Image();
  image.src = address;
  await image.decode();
  textures.set(name, textureOf(image));
}

export async function loadArt(): Promise<void> {
  await Promise.all(Object.entries(addresses).map(load));
}

/** Adds a picture of the user's, under a name that no file can have. Returns that name. */
export function addTexture(image: HTMLImageElement): string {
  const name = `/${textures.size}`;
  textures.set(name, textureOf(image));
  return name;
}

export function hasTexture(name: string): boolean {
  return textures.has(name);
}

/** A picture from the extension's or the samples' art folder, by its file name without `.png`. */
export function texture(name: string): Texture {
  const found = textures.get(name);
  if (!found) throw new Error(`There is no picture called "${name}".`);
  return found;
}

/** A centred sprite that is upright in the world, where y points up. */
export function worldSprite(name: string, scale = 1): Sprite {
  return new Sprite({ texture: texture(name), anchor: 0.5, scale: { x: scale, y: -scale } });
}

/** One repeat of a picture, for the core's meshers. */
export function tileOf(name: string): Tile {
  const { width, height } = texture(name);
  return createTile({ texture: name, textureWidth: width, textureHeight: height });
}

/** A picture that repeats or clamps along each axis. PixiJS ties that choice to the source, so each has its own. */
export function samplerOf(name: string, repeatU: boolean, repeatV: boolean): TextureSource {
  const key = `${name} ${repeatU} ${repeatV}`;
  const [addressModeU, addressModeV] = [repeatU, repeatV].map((repeats) => (repeats ? 'repeat' : 'clamp-to-edge'));
  const { resource } = texture(name).source;
  if (!samplers.has(key))
    samplers.set(key, new ImageSource({ resource, autoGenerateMipmaps: true, addressModeU, addressModeV }));
  return samplers.get(key)!;
}
