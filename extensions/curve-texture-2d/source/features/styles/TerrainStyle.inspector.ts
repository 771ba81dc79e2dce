import type { PropertyRow, Section } from '../../inspector/section';

const RULE_FIELDS: Record<string, PropertyRow> = {
  minSlope: {
    label: ['From Slope', '起始坡度'],
    tooltip: [
      'Degrees: 0 is a floor, 90 a wall that faces left, ±180 a ceiling.',
      '角度：0 为地面，90 为朝左的墙，±180 为天花板。',
    ],
  },
  maxSlope: {
    label: ['To Slope', '结束坡度'],
    tooltip: [
      'If it is less than From Slope, the range wraps through the ceiling.',
      '小于“起始坡度”时，范围会绕过天花板。',
    ],
  },
  frames: {
    label: ['Frames', '图块'],
    tooltip: [
      'Strips with the air at their top, which join in any order.',
      '上方为空气一侧的条带图，可按任意顺序衔接。',
    ],
  },
  thickness: {
    label: ['Thickness', '厚度'],
    tooltip: [
      "The art is scaled to it. 0 is the first frame's height.",
      '图块按此厚度等比缩放。0 表示第一张图的高度。',
    ],
  },
  offset: {
    label: ['Offset', '外移'],
    tooltip: ['Pixels of the thickness that stand outside the outline.', '厚度中位于轮廓之外的像素数。'],
  },
  tint: { label: ['Tint', '着色'], tooltip: ["Multiplies the art's colours.", '与图块颜色相乘。'] },
  join: {
    label: ['Join', '转角连接'],
    tooltip: ['For corners that have no art.', '用于没有转角图的转角。'],
    options: { MITRE: ['Mitre', '尖角'], BEVEL: ['Bevel', '斜切'], ROUND: ['Round', '圆角'] },
  },
  startCap: { label: ['Start Cap', '起点端帽'], tooltip: ['The left end of each run.', '每一段的左端。'] },
  endCap: { label: ['End Cap', '终点端帽'], tooltip: ['The right end of each run.', '每一段的右端。'] },
  mirrorCap: {
    label: ['Mirror Cap', '镜像端帽'],
    tooltip: ['Without an End Cap, mirrors the Start Cap.', '没有终点端帽时，镜像使用起点端帽。'],
  },
  outerCorner: {
    label: ['Outer Corner', '外转角'],
    tooltip: ['A square, drawn as the top-left corner of a block.', '正方形图，按方块的左上角绘制。'],
  },
  innerCorner: {
    label: ['Inner Corner', '内转角'],
    tooltip: ['A square, drawn as the foot of a wall that faces left.', '正方形图，按朝左墙面的墙脚绘制。'],
  },
};

export const sections: Section[] = [
  {
    properties: {
      sheet: {
        label: ['Sheet', '风格图集'],
        tooltip: [
          'A picture laid out like the shipped styles. It gives the fill and three rules.',
          '与自带风格布局相同的图片，提供填充和三条边缘规则。',
        ],
      },
      fillFrame: {
        label: ['Fill Texture', '填充纹理'],
        tooltip: ["Replaces the sheet's fill.", '替换风格图集中的填充。'],
      },
      fillTint: { label: ['Fill Tint', '填充着色'], tooltip: ["Multiplies the fill's colours.", '与填充颜色相乘。'] },
      edges: {
        label: ['Edge Rules', '边缘规则'],
        tooltip: ['In drawing order. Their slope ranges may overlap.', '按绘制顺序排列，坡度范围可以重叠。'],
        fields: RULE_FIELDS,
      },
    },
  },
];
