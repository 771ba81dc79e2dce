import { MOVER_SCHEMA } from '../../../assets/features/mover/travel';
import type { Section } from '../../inspector/section';

export const sections: Section[] = [
  {
    schema: MOVER_SCHEMA,
    properties: {
      terrain: {
        label: ['Terrain', '地形'],
        tooltip: [
          'Leave it empty for the nearest terrain on this node or above.',
          '留空则使用本节点或最近的上级节点上的地形。',
        ],
      },
      speed: {
        tooltip: ['Pixels a second. A negative one runs against the curve.', '像素每秒。负值表示反向移动。'],
      },
      distance: {
        tooltip: ['Where the node is along the curve.', '节点在曲线上的位置。'],
      },
      atEnd: {
        tooltip: ['What happens at the end of the curve.', '到达曲线端点后的行为。'],
      },
      lift: {
        tooltip: ['How far off the surface the node stays, in world pixels.', '节点与表面的距离（世界像素）。'],
      },
      rotate: { label: ['Rotate', '随曲线旋转'], tooltip: ['Turns the node with the ground.', '让节点随地面旋转。'] },
    },
  },
];
