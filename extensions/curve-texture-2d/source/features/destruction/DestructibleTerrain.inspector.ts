import { DESTRUCTIBLE_SCHEMA } from '../../../assets/features/destruction/destructible';
import { button, element } from '../../inspector/dom';
import type { Panel, Section, Widget } from '../../inspector/section';
import { problemsWidget, reportsIn } from './report';

function clearButton(panel: Panel): Widget {
  const clear = button(
    ['Clear Saved Cuts', '清除已保存的挖填'],
    [
      'Undoes the holes and the added ground that came with a level file or a script. Cut-outs stay.',
      '撤销来自关卡文件或脚本的洞和填补的地面。镂空节点保持不变。',
    ],
    () => panel.run('clearCuts'),
  );
  const root = element('div', 'buttons', clear);
  root.hidden = true;
  return {
    element: root,
    update(report) {
      root.hidden = !reportsIn(report).some(({ hasSavedCuts }) => hasSavedCuts);
    },
  };
}

export const sections: Section[] = [
  { widgets: [problemsWidget('groundProblems')] },
  {
    schema: DESTRUCTIBLE_SCHEMA,
    properties: {
      looseParts: {
        tooltip: [
          'What becomes of a part that a cut in the game separates from the main body. Falling needs Box2D.',
          '游戏中被挖断、脱离主体的部分如何处理。掉落需要 Box2D。',
        ],
      },
      rimFrame: {
        label: ['Rim Texture', '切口纹理'],
        tooltip: [
          "A strip along cut edges, with its top at the edge. It takes the place of a style's edges there.",
          '沿切口铺设的条带，上边贴着切口。它会取代该处的风格边缘。',
        ],
      },
      rimColor: {
        tooltip: [
          'The colour of cut edges, or the tint of the texture. White with no texture and no thickness draws no rim.',
          '切口的颜色，或给切口纹理染色。白色且没有纹理和厚度时不绘制切口。',
        ],
      },
      rimThickness: {
        tooltip: [
          "Pixels, up to 128. 0 is the texture's height, or 6 without one.",
          '单位为像素，最大 128。0 表示使用纹理高度，没有纹理时为 6。',
        ],
      },
    },
    widgets: [clearButton],
  },
];
