// TerrainHeightmap's inspector.
import { defineInspector } from './inspector/panel';

export const { template, style, $, update, close } = defineInspector([
  {
    properties: {
      image: {
        label: ['Image', '高度图'],
        tooltip: ['Brighter is higher. Turn off its texture compression.', '越亮越高。请关闭该图片的纹理压缩。'],
      },
      worldScale: {
        label: ['World Scale', '世界缩放'],
        tooltip: ["How many of the terrain's pixels one texel covers.", '一个纹素覆盖的地形像素数。'],
      },
      strength: {
        label: ['Strength', '强度'],
        tooltip: ['Pixels between black and white.', '纯黑与纯白之间的高差（像素）。'],
      },
      midLevel: {
        label: ['Mid Level', '基准亮度'],
        tooltip: ['The brightness that moves nothing.', '不产生位移的亮度。'],
      },
      offsetX: { label: ['Offset X', '偏移 X'], tooltip: ["The x of the image's left edge.", '图片左边缘的 x 坐标。'] },
      offsetY: {
        label: ['Offset Y', '偏移 Y'],
        tooltip: ["The y of the image's bottom edge.", '图片下边缘的 y 坐标。'],
      },
      repeat: {
        label: ['Repeat', '平铺'],
        tooltip: ['Tiles the image. Otherwise its edges stretch on.', '平铺图片；关闭时沿用边缘的值。'],
      },
      alongNormal: {
        label: ['Along Normal', '沿法线'],
        tooltip: [
          'Pushes the surface outwards and not up, as loops and walls need.',
          '沿法线向外位移而不是向上，适合闭合形状和墙面。',
        ],
      },
    },
  },
]);
