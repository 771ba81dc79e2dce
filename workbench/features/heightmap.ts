import {
  toHeightImage,
  type HeightImage,
} from '../../extensions/curve-texture-2d/assets/features/heightmap/height-image';
import {
  Heightmap,
  HEIGHTMAP_FORMAT,
  HEIGHTMAP_RULES,
  type HeightmapOptions,
} from '../../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import { texture } from '../app/art';
import type { Feature } from '../app/plugins';
import { addLevelPart } from '../terrain/levels';
import type { Terrain } from '../terrain/terrain';
import { element } from '../ui/dom';
import { buttonRow } from '../ui/fields';
import { optionFields, type OptionLabels } from '../ui/option-fields';

const LABELS: OptionLabels<HeightmapOptions> = {
  worldScale: { en: 'World scale', zh: '世界缩放', step: 0.01, sliderMax: 32 },
  strength: { en: 'Displacement', zh: '位移强度' },
  midLevel: { en: 'Mid level', zh: '基准亮度', step: 0.01 },
  offsetX: { en: 'Image x', zh: '图片 x' },
  offsetY: { en: 'Image y', zh: '图片 y' },
  repeat: { en: 'Repeat', zh: '平铺' },
  alongNormal: { en: 'Along normal', zh: '沿法线' },
};

const heightmaps = new WeakMap<Terrain, Heightmap>();

function heightmapOf(terrain: Terrain): Heightmap {
  if (!heightmaps.has(terrain)) heightmaps.set(terrain, new Heightmap(terrain.ownSurface));
  return heightmaps.get(terrain)!;
}

function heightsOf(picture: HTMLImageElement | ImageBitmap): HeightImage {
  const { width, height } = picture;
  const context = element('canvas', { width, height }).getContext('2d')!;
  context.drawImage(picture, 0, 0);
  return toHeightImage(width, height, context.getImageData(0, 0, width, height).data);
}

/** Displaces the selected terrain by the sample picture, or by one of the user's. */
const heightmap: Feature = (bench) => {
  addLevelPart((terrain) => ({
    format: HEIGHTMAP_FORMAT,
    find: () => heightmapOf(terrain),
    create: () => heightmapOf(terrain),
  }));

  bench.addSection({ en: 'Heightmap', zh: '高度图' }, 72, ({ selected, history }) => {
    if (!selected) return [];
    const map = heightmapOf(selected.source);
    const use = (image: HeightImage | null) => {
      const { image: before, options } = map;
      history.perform({ redo: () => map.configure(image, options), undo: () => map.configure(before, options) });
    };
    const picker = element('input', { type: 'file', accept: 'image/*' });
    picker.onchange = async () => {
      const [file] = picker.files!;
      picker.value = '';
      if (file) use(heightsOf(await createImageBitmap(file)));
    };
    return [
      buttonRow([
        {
          name: { en: 'Sample image', zh: '示例图片' },
          press: () => use(heightsOf(texture('heightmap').source.resource)),
        },
        { name: { en: 'Open image', zh: '打开图片' }, press: () => picker.click() },
        { name: { en: 'No image', zh: '不使用' }, press: () => use(null), enabled: () => !!map.image },
      ]),
      ...optionFields<HeightmapOptions>(HEIGHTMAP_RULES, LABELS, {
        get: () => map.image && map.options,
        set: (options) => map.configure(map.image, options),
        history,
      }),
    ];
  });
};

export default heightmap;
