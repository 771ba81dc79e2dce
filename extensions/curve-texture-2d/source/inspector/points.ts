import { commandButtons } from './command-buttons';
import type { CommandButton } from './command-buttons';
import { pointTable } from './point-table';
import type { Section } from './section';
import { pointTools } from './tools';

const REFINE: CommandButton[] = [
  {
    label: ['Smooth', '平滑'],
    tooltip: [
      'Evens out bumps, among the selected points if there are several.',
      '抹平起伏。选中多个点时只作用于这些点。',
    ],
    run: ['smooth'],
  },
  {
    label: ['Simplify', '简化'],
    tooltip: [
      'Removes points that the curve passes within 2 px of anyway.',
      '删除多余的点，曲线与这些点的偏差不超过 2 像素。',
    ],
    run: ['simplify'],
  },
  {
    label: ['Space Evenly', '均匀分布'],
    tooltip: [
      'Slides points along the curve to equal distances. Corners stay.',
      '让控制点沿曲线等距分布，尖角保持不动。',
    ],
    run: ['spaceEvenly'],
  },
];

const TURN: CommandButton[] = [
  {
    label: ['Reverse', '反向'],
    tooltip: [
      "Runs the curve the other way, which swaps a band's solid side. Turns sorting off.",
      '反转曲线方向，条带的实心一侧随之互换。会关闭按 X 排序。',
    ],
    run: ['reverse'],
  },
  { label: ['Flip X', '水平翻转'], tooltip: ['Swaps left and right.', '左右翻转。'], run: ['flip', 'x'] },
  { label: ['Flip Y', '垂直翻转'], tooltip: ['Swaps up and down.', '上下翻转。'], run: ['flip', 'y'] },
  {
    label: ['Centre Pivot', '轴心居中'],
    tooltip: [
      'Moves the node to the middle of its points. The terrain stays where it is.',
      '把节点移到控制点的中心，地形位置不变。',
    ],
    run: ['centrePivot'],
  },
];

const MIRROR: CommandButton[] = [
  {
    label: ['Mirror Left', '左右对称'],
    tooltip: [
      "Replaces what is right of the node's pivot with the left half's mirror image.",
      '以节点轴心为轴，用左半边的镜像替换右半边。',
    ],
    run: ['symmetric', 'left-right'],
  },
  {
    label: ['Mirror Top', '上下对称'],
    tooltip: [
      "Replaces what is below the node's pivot with the top half's mirror image. Turns sorting off.",
      '以节点轴心为轴，用上半边的镜像替换下半边。会关闭按 X 排序。',
    ],
    run: ['symmetric', 'top-bottom'],
  },
  {
    label: ['Half Turn', '中心对称'],
    tooltip: [
      "Replaces the right half with the left half turned about the node's pivot, for two-team maps.",
      '把左半边绕节点轴心旋转 180° 作为右半边，适合双方对战的地图。',
    ],
    run: ['symmetric', 'point'],
  },
];

const ENDS: CommandButton[] = [
  {
    label: ['Cut at Point', '在选中点剪断'],
    tooltip: [
      'Cuts the terrain in two at the selected point, or opens a loop there.',
      '在选中的控制点处把地形剪成两段，或剪开闭合曲线。',
    ],
    run: ['cutAtPoint'],
  },
  {
    label: ['Join Selected', '连接所选地形'],
    tooltip: [
      'Joins two selected terrains by their nearest ends. The first one stays.',
      '把选中的两个地形按最近的端点连接，先选中的会保留。',
    ],
    run: ['joinSelected'],
  },
  {
    label: ['Close Loop', '首尾闭合'],
    tooltip: ["Joins the terrain's two ends, and keeps its shape.", '连接地形的两端，形状保持不变。'],
    run: ['closeLoop'],
  },
];

export const pointsSection: Section = {
  title: ['Points', '控制点'],
  covers: ['controlPoints'],
  widgets: [
    pointTools,
    pointTable,
    commandButtons('own', REFINE),
    commandButtons('own', TURN),
    commandButtons('own', MIRROR),
    commandButtons('own', ENDS),
  ],
};
