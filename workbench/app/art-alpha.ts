import type { AlphaMap } from '../../extensions/curve-texture-2d/assets/features/ink/brushes';
import { texture } from './art';

const maps = new Map<string, AlphaMap | null>();

/** How opaque the picture of a mesh is, or null if it is opaque all over. */
export function alphaOf(name: unknown): AlphaMap | null {
  if (typeof name !== 'string') return null;
  if (!maps.has(name)) {
    const { width, height, source } = texture(name);
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
    context.drawImage(source.resource, 0, 0);
    const alpha = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
    maps.set(name, alpha.every((value) => value === 255) ? null : { width, height, alpha });
  }
  return maps.get(name) ?? null;
}
