import type { TerrainReport } from '../protocol';
import type { Text } from '../text';
import { button, element } from './dom';
import { pointTable } from './point-table';
import type { Panel, Section, Widget } from './section';
import { pointTools } from './tools';

export interface CommandButton {
  label: Text;
  tooltip: Text;
  /** A key of `COMMANDS` in scene/commands.ts, then its arguments. */
  run: [string, ...unknown[]];
}

/** A row of buttons, each one undo step, shown while a selected terrain takes its points from `source`. */
export function commandButtons(source: TerrainReport['source'], commands: CommandButton[]): (panel: Panel) => Widget {
  return (panel) => {
    const buttons = commands.map(({ label, tooltip, run }) => button(label, tooltip, () => panel.run(...run)));
    const root = element('div', 'buttons', ...buttons);
    return {
      element: root,
      update({ terrains }) {
        root.hidden = !terrains.some((terrain) => terrain.source === source);
      },
    };
  };
}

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

const TO_NODES: CommandButton = {
  label: ['Convert to Point Nodes', '转换为控制点节点'],
  tooltip: [
    'Makes a child node for each point, to move with the stock tools, animation or physics.',
    '为每个控制点创建子节点，可用自带工具、动画或物理来驱动。',
  ],
  run: ['createPointNodes'],
};

const FROM_NODES: CommandButton = {
  label: ['Convert Nodes Back to Points', '把节点转换回控制点'],
  tooltip: ['Keeps the shape and removes the point nodes.', '保留形状，并移除控制点节点。'],
  run: ['removePointNodes'],
};

export const pointsSection: Section = {
  title: ['Points', '控制点'],
  covers: ['controlPoints'],
  widgets: [
    pointTools,
    pointTable,
    commandButtons('own', REFINE),
    commandButtons('own', TURN),
    commandButtons('own', MIRROR),
    commandButtons('own', [TO_NODES]),
    commandButtons('nodes', [FROM_NODES]),
  ],
};
