import { commandButtons } from '../../inspector/command-buttons';
import type { CommandButton } from '../../inspector/command-buttons';
import { element } from '../../inspector/dom';
import type { TerrainSection, Widget } from '../../inspector/section';
import { t } from '../../text';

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

function whyNoPoints(): Widget {
  const text = t([
    'Nodes set the points, so the Points group is hidden. Move the nodes, or convert them back.',
    '控制点由节点决定，因此“控制点”分组已隐藏。请移动节点，或把它们转换回控制点。',
  ]);
  const root = element('div', 'hint', text);
  return {
    element: root,
    update({ terrains }) {
      root.hidden = !terrains.every(({ source }) => source === 'point-nodes') || terrains.length === 0;
    },
  };
}

export const section: TerrainSection = {
  title: ['Point Nodes', '控制点节点'],
  after: 'points',
  widgets: [commandButtons('own', [TO_NODES]), whyNoPoints, commandButtons('point-nodes', [FROM_NODES])],
};
