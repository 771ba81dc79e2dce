import { CUTOUT_SCHEMA } from '../../../assets/features/destruction/cutouts';
import { element } from '../../inspector/dom';
import type { Section, Widget } from '../../inspector/section';
import { t } from '../../text';
import { problemsWidget } from './report';

function hint(): Widget {
  const text = t([
    "Edit the shape with this node's points. For a rim, add DestructibleTerrain to the parent.",
    '用本节点的控制点编辑形状。如需切口效果，请给父节点添加 DestructibleTerrain。',
  ]);
  return { element: element('div', 'hint', text), update() {} };
}

export const sections: Section[] = [
  { widgets: [problemsWidget('cutoutProblems')] },
  {
    schema: CUTOUT_SCHEMA,
    properties: {
      mode: {
        tooltip: [
          "Takes the shape out of the parent's terrain, or adds it in the parent's art. Later siblings win.",
          '从父节点的地形中挖除此形状，或用父地形的图案填补。靠后的同级节点优先。',
        ],
      },
    },
    widgets: [hint],
  },
];
