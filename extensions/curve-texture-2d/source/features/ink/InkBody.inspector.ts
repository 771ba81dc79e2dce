import { INK_BODY_SCHEMA } from '../../../assets/features/ink/settings';
import type { Section } from '../../inspector/section';

export const sections: Section[] = [
  {
    schema: INK_BODY_SCHEMA,
    properties: {
      team: {
        tooltip: ["From 0 to 3. It leaves a wake only in its own team's ink.", '0 到 3。只在本队的墨水中留下尾迹。'],
      },
      foot: {
        tooltip: [
          'Where it touches the ground, in world pixels from the node. It does not turn with the node.',
          '接触地面的位置，相对于节点，单位为世界像素，不随节点旋转。',
        ],
      },
      wakeRadius: {
        tooltip: ['How far each ripple spreads. 0 leaves no wake.', '每圈涟漪扩散的距离。0 表示没有尾迹。'],
      },
    },
  },
];
