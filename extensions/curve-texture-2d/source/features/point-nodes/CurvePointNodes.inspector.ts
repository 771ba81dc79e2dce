// The buttons that convert are in the terrain's inspector.
import type { Section } from '../../inspector/section';

export const sections: Section[] = [
  {
    properties: {
      container: {
        label: ['Container', '容器'],
        tooltip: [
          'Each active child of this node is a control point, in sibling order.',
          '此节点的每个激活子节点都是一个控制点，按同级顺序排列。',
        ],
        applies: (values) => (values.nodes as unknown[]).length === 0,
      },
      nodes: {
        label: ['Nodes', '节点列表'],
        tooltip: [
          "Nodes from anywhere in the scene, in the curve's order. They replace Container.",
          '场景中的任意节点，按曲线顺序排列。填写后不再使用“容器”。',
        ],
      },
    },
  },
];
