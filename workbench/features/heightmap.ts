import {
  MAX_IMAGE_SIZE,
  toHeightImage,
  type HeightImage,
} from '../../extensions/curve-texture-2d/assets/features/heightmap/height-image';
import { texture } from '../app/art';
import { unreadablePicture } from '../app/pictures';
import type { Feature } from '../app/workbench';
import { element } from '../ui/dom';
import { buttonRow } from '../ui/fields';
import { HEIGHTMAP_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier';
import { Heightmap } from '../../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import { featureBinding, settingFields } from '../ui/setting-fields';

/** A picture that is too large is scaled down to fit. */
function heightsOf(picture: HTMLImageElement | ImageBitmap): HeightImage {
  const scale = Math.min(1, MAX_IMAGE_SIZE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = element('canvas', { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  return toHeightImage(width, height, context.getImageData(0, 0, width, height).data);
}

/** Displaces the selected terrain by the sample picture, or by one of the user's. */
const heightmap: Feature = (bench) => {
  bench.addSection({ en: 'Heightmap', zh: '高度图' }, 72, ({ selected, history }) => {
    if (!selected) return [];
    const map = selected.source.core.useFeature(Heightmap);
    const show = (image: HeightImage | null) => {
      map.allowSettings({}, image);
      map.store.heights = image;
      map.load(image && {});
    };
    const use = (image: HeightImage | null) => {
      const before = map.isActive ? map.store.heights : null;
      history.perform({ redo: () => show(image), undo: () => show(before) });
    };
    const picker = element('input', { type: 'file', accept: 'image/*' });
    picker.onchange = async () => {
      const [file] = picker.files!;
      picker.value = '';
      if (!file) return;
      const picture = await createImageBitmap(file).catch(() => null);
      bench.tell(picture ? '' : unreadablePicture(file.name));
      if (!picture) return;
      const heights = heightsOf(picture);
      use(heights);
      if (heights.width === picture.width && heights.height === picture.height) return;
      const size = `${heights.width} × ${heights.height}`;
      bench.tell({ en: `${file.name} was scaled down to ${size}.`, zh: `${file.name} 已缩小为 ${size}。` });
    };
    return [
      buttonRow([
        {
          name: { en: 'Sample image', zh: '示例图片' },
          press: () => use(heightsOf(texture('heightmap').source.resource)),
        },
        { name: { en: 'Open image', zh: '打开图片' }, press: () => picker.click() },
        { name: { en: 'No image', zh: '不使用' }, press: () => use(null), enabled: () => map.isActive },
      ]),
      ...settingFields(HEIGHTMAP_SCHEMA, featureBinding(map, history), { worldScale: { sliderMax: 32 } }),
    ];
  });
};

export default heightmap;
