import { HEIGHTMAP_SCHEMA } from '../../../assets/features/heightmap/height-modifier';
import type { Section } from '../../inspector/section';

export const sections: Section[] = [
  {
    schema: HEIGHTMAP_SCHEMA,
    properties: {
      image: {
        label: ['Image', '高度图'],
        tooltip: ['Brighter is higher. Turn off its texture compression.', '越亮越高。请关闭该图片的纹理压缩。'],
      },
      worldScale: {
        tooltip: ["How many of the terrain's pixels one texel covers.", '一个纹素覆盖的地形像素数。'],
      },
      strength: {
        tooltip: ['Pixels between black and white.', '纯黑与纯白之间的高差（像素）。'],
      },
      midLevel: {
        tooltip: ['The brightness that moves nothing.', '不产生位移的亮度。'],
      },
      offsetX: { tooltip: ["The x of the image's left edge.", '图片左边缘的 x 坐标。'] },
      offsetY: {
        tooltip: ["The y of the image's bottom edge.", '图片下边缘的 y 坐标。'],
      },
      repeat: {
        tooltip: ['Tiles the image. Otherwise its edges stretch on.', '平铺图片；关闭时沿用边缘的值。'],
      },
      alongNormal: {
        tooltip: [
          'Pushes the surface outwards and not up, as loops and walls need.',
          '沿法线向外位移而不是向上，适合闭合形状和墙面。',
        ],
      },
    },
  },
];
