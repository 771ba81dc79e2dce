import { ORIGIN_SHIFT_SCHEMA } from '../../../assets/features/endless/endless';
import { ENDLESS_SCHEMA } from '../../../assets/features/endless/course';
import type { PropertyRow, Section } from '../../inspector/section';

const SECTION_FIELDS: Record<string, PropertyRow> = {
  level: {
    label: ['Level', '关卡文件'],
    tooltip: [
      'A level file with one open terrain that runs from left to right. Only its curve is used.',
      '只含一条从左到右的开放地形的关卡文件。只使用其中的曲线。',
    ],
  },
  weight: {
    label: ['Weight', '权重'],
    tooltip: ['How often it is dealt out, compared with the others.', '与其他路段相比，它出现的频率。'],
  },
  isPlaced: {
    label: ['Placed', '固定位置'],
    tooltip: ['It appears once, at X, and is not dealt out.', '只在 X 处出现一次，不参与随机分配。'],
  },
  x: { label: ['X', '位置 X'], tooltip: ['Where a placed section starts.', '固定位置的路段从此处开始。'] },
};

export const sections: Section[] = [
  {
    properties: {
      follow: {
        label: ['Follow', '跟随节点'],
        tooltip: [
          'The node to keep ground under. Without one, the ground follows the main camera.',
          '地形围绕此节点生成。留空则跟随主相机。',
        ],
      },
      radius: {
        tooltip: ['Ground exists at least this far to each side, in pixels.', '左右两侧至少保留这么远的地形（像素）。'],
      },
      pointSpacing: {
        tooltip: [
          'Pixels between control points, rounded down to a power of two.',
          '控制点的间距（像素），向下取为 2 的幂。',
        ],
      },
    },
  },
  {
    title: ['Hills', '山丘'],
    schema: ENDLESS_SCHEMA,
    properties: {
      seed: {
        tooltip: ['A whole number. The same seed gives the same result.', '整数。相同的种子得到相同的结果。'],
      },
      hillHeight: {
        tooltip: ['The most that the ground rises from valley to peak, in pixels.', '从谷底到山顶的最大高差（像素）。'],
      },
      hillLength: {
        tooltip: ['About how far it is from one peak to the next, in pixels.', '相邻山顶之间的大致距离（像素）。'],
      },
      roughness: { tooltip: ['How much small bumps show.', '小起伏的明显程度。'] },
      maxSlope: {
        tooltip: ['The hills are nowhere steeper than this, in degrees.', '任何位置的坡度都不超过此角度。'],
      },
      startDifficulty: {
        tooltip: ['The share of the height that the hills have at x = 0.', 'x = 0 处山丘高度所占的比例。'],
      },
      rampLength: {
        tooltip: [
          'How far from x = 0 the hills reach their full height, in pixels.',
          '离起点多远时山丘达到完整高度（像素）。',
        ],
      },
    },
  },
  {
    title: ['Sections', '路段'],
    properties: {
      sections: {
        label: ['Section List', '路段列表'],
        tooltip: [
          'Handmade pieces, which the seed deals out along the hills.',
          '手工制作的路段，由种子分配到山丘之间。',
        ],
        fields: SECTION_FIELDS,
      },
      sectionSpacing: {
        tooltip: [
          'About how far it is from one dealt section to the next, in pixels. It is raised until each fits.',
          '相邻两个随机路段起点之间的大致距离（像素）。放不下某个路段时会自动加大。',
        ],
      },
    },
  },
  {
    title: ['Origin Shift', '原点平移'],
    schema: ORIGIN_SHIFT_SCHEMA,
    properties: {
      shiftDistance: {
        tooltip: [
          "Beyond this distance from the world's origin, this node and its siblings are moved back. 0 never does.",
          '跟随节点离世界原点超过此距离时，把本节点及其同级节点整体移回。0 表示不平移。',
        ],
      },
      alsoShifted: {
        label: ['Also Shifted', '一并平移'],
        tooltip: [
          'Other nodes to move along, such as a camera that is elsewhere.',
          '需要一起平移的其他节点，例如放在别处的相机。',
        ],
      },
    },
  },
];
