// StyledTerrain's inspector.
import { TerrainFill } from '../assets/features/styles/style';
import { defineInspector } from './inspector/panel';

export const { template, style, $, update, close } = defineInspector([
  {
    properties: {
      stylePrefab: {
        label: ['Style Prefab', '风格预制体'],
        tooltip: [
          'A prefab with a TerrainStyle. Three are in curve-texture-2d/styles.',
          '带有 TerrainStyle 的预制体。curve-texture-2d/styles 中自带三种。',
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
        label: ['Fill', '填充'],
        tooltip: ['What is filled, and so solid.', '被填充的区域，也就是实心的区域。'],
        options: {
          SOLID: ['Inside or below', '内部或下方'],
          CAVE: ['Outside (cave)', '外部（洞穴）'],
          NONE: ['Edges only', '仅边缘'],
        },
      },
      margin: {
        label: ['Margin', '外扩距离'],
        tooltip: ["How far a cave's rock reaches beyond the loop.", '洞穴岩体向闭合曲线之外延伸的距离。'],
        applies: (values) => values.fill === TerrainFill.CAVE,
      },
      baseLine: {
        label: ['Base Line', '基线'],
        tooltip: ['An open curve is filled down to this y.', '开放曲线向下填充到这个 y 值。'],
        applies: (values) => values.fill !== TerrainFill.NONE,
      },
      seed: {
        label: ['Seed', '随机种子'],
        tooltip: ['Picks the frame variants.', '用于挑选图块变体。'],
      },
    },
  },
]);
