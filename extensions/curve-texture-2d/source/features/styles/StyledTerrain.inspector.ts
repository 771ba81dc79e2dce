import { STYLE_SCHEMA, TerrainFill } from '../../../assets/features/styles/style';
import type { Section } from '../../inspector/section';

export const sections: Section[] = [
  {
    schema: STYLE_SCHEMA,
    properties: {
      stylePrefab: {
        label: ['Style Prefab', '风格预制体'],
        tooltip: [
          'A prefab with a TerrainStyle. Three are in curve-texture-2d/features/styles/art.',
          '带有 TerrainStyle 的预制体。curve-texture-2d/features/styles/art 中自带三种。',
        ],
      },
      style: {
        label: ['Style in Scene', '场景中的风格'],
        tooltip: [
          'A TerrainStyle on any node. It replaces Style Prefab.',
          '任意节点上的 TerrainStyle。设置后不再使用“风格预制体”。',
        ],
      },
      fill: {
        tooltip: ['What is filled, and so solid.', '被填充的区域，也就是实心的区域。'],
      },
      margin: {
        tooltip: ["How far a cave's rock reaches beyond the loop.", '洞穴岩体向闭合曲线之外延伸的距离。'],
        applies: (values) => values.fill === TerrainFill.CAVE,
      },
      baseLine: {
        tooltip: ['An open curve is filled down to this y.', '开放曲线向下填充到这个 y 值。'],
        applies: (values) => values.fill !== TerrainFill.NONE,
      },
      seed: {
        tooltip: ['Picks the frame variants.', '用于挑选图块变体。'],
      },
    },
  },
];
