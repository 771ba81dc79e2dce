import type { PropertyRow, Section } from '../../inspector/section';

const ZONE_FIELDS: Record<string, PropertyRow> = {
  name: {
    label: ['Name', '名称'],
    tooltip: [
      "For scripts, and to find the zone's art when a level is loaded.",
      '供脚本使用；加载关卡时也据此找到区域的美术资源。',
    ],
  },
  from: {
    label: ['From X', '起点 X'],
    tooltip: [
      "In the node's space. For an open end, go far beyond the ground.",
      '节点空间中的坐标。不设起点时，填一个远超地形范围的值。',
    ],
  },
  to: {
    label: ['To X', '终点 X'],
    tooltip: [
      "In the node's space. For an open end, go far beyond the ground.",
      '节点空间中的坐标。不设终点时，填一个远超地形范围的值。',
    ],
  },
  period: {
    label: ['Repeat Every', '重复周期'],
    tooltip: ['Pixels from one start to the next. 0 does not repeat.', '相邻两次起点之间的像素数。0 表示不重复。'],
  },
  blend: {
    label: ['Blend', '过渡宽度'],
    tooltip: [
      'Pixels over which art and props change, centred on each end.',
      '图案和摆件渐变的像素数，以区域两端为中心。',
    ],
  },
  frame: {
    label: ['Texture', '纹理'],
    tooltip: ["Replaces the terrain's, over the whole depth.", '在整个厚度上替换地形的纹理。'],
  },
  fillFrame: {
    label: ['Fill Texture', '填充纹理'],
    tooltip: [
      "For a loop's inside or a style's fill. Without one, Texture is used.",
      '用于闭合曲线的内部或风格的填充。留空则使用“纹理”。',
    ],
  },
  tint: { label: ['Tint', '着色'], tooltip: ["Multiplies the art's colours.", '与图案颜色相乘。'] },
  stylePrefab: {
    label: ['Style Prefab', '风格预制体'],
    tooltip: [
      'A prefab with a TerrainStyle. It replaces Texture.',
      '带有 TerrainStyle 的预制体。设置后不再使用“纹理”。',
    ],
  },
  style: {
    label: ['Style in Scene', '场景中的风格'],
    tooltip: [
      'A node with a TerrainStyle. It replaces Style Prefab.',
      '带有 TerrainStyle 的节点。设置后不再使用“风格预制体”。',
    ],
  },
  hasFriction: {
    label: ['Own Friction', '自定义摩擦力'],
    tooltip: ["Off keeps the terrain's friction.", '关闭时沿用地形的摩擦力。'],
  },
  ownFriction: {
    label: ['Friction', '摩擦力'],
    tooltip: [
      'Applies with Own Friction on. A painted material wins over it.',
      '开启“自定义摩擦力”后生效。绘制的材质优先。',
    ],
  },
  props: {
    label: ['Props', '摆件'],
    tooltip: [
      'Nodes with TerrainProps, which then appear only in the zones that list them.',
      '带有 TerrainProps 的节点。这些摆件只出现在列出它们的区域中。',
    ],
  },
};

export const sections: Section[] = [
  {
    properties: {
      zones: {
        label: ['Zones', '区域列表'],
        tooltip: ['Up to 256. Where they overlap, the later one wins.', '最多 256 个。重叠处以靠后的区域为准。'],
        fields: ZONE_FIELDS,
      },
    },
  },
];
