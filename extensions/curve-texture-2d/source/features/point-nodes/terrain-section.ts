import { commandButtons } from '../../inspector/command-buttons';
import type { CommandButton } from '../../inspector/command-buttons';
import type { TerrainSection } from '../../inspector/section';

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

export const section: TerrainSection = {
  title: ['Point Nodes', '控制点节点'],
  after: 'points',
  widgets: [commandButtons('own', [TO_NODES]), commandButtons('point-nodes', [FROM_NODES])],
};
