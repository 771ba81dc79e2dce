import { PROPS_SCHEMA, PropSpacing } from '../../../assets/features/props/options';
import type { Section, Values } from '../../inspector/section';

const hasRows = ({ rowSize }: Values): boolean => Number(rowSize) > 1;

export const sections: Section[] = [
  {
    schema: PROPS_SCHEMA,
    properties: {
      terrain: {
        label: ['Terrain', '地形'],
        tooltip: [
          'Leave it empty for the nearest terrain on this node or above.',
          '留空则使用本节点或最近的上级节点上的地形。',
        ],
      },
      prefabs: {
        label: ['Prefabs', '预制体'],
        tooltip: [
          'Each prop is one of these or of the sprite frames. List one twice to see it twice as often.',
          '每个摆件从预制体和精灵帧中随机选取。重复添加可提高出现概率。',
        ],
      },
      spriteFrames: {
        label: ['Sprite Frames', '精灵帧'],
        tooltip: ['Sprites stand on the middle of their bottom edge.', '精灵以底边中点立在地面上。'],
      },
      seed: {
        tooltip: ['A whole number. The same seed gives the same result.', '整数。相同的种子得到相同的结果。'],
      },
      spacingMode: {
        tooltip: [
          'Along X puts props at exact distances, whatever the shape of the ground.',
          '“沿 X 轴”按精确的水平距离放置摆件，与地面形状无关。',
        ],
      },
      startX: {
        tooltip: ['The x of the first prop. There are none before it.', '第一个摆件的 X 坐标，此前不放置摆件。'],
        applies: ({ spacingMode }) => spacingMode === PropSpacing.ALONG_X,
      },
      spacing: {
        tooltip: ['Pixels from one prop or row to the next.', '相邻摆件或相邻两排之间的距离（像素）。'],
      },
      jitter: {
        tooltip: ['How far props stray from even spacing.', '摆件偏离等距位置的程度。'],
      },
      minScale: { tooltip: ['The smallest scale of a prop.', '摆件的最小缩放。'] },
      maxScale: { tooltip: ['The largest scale of a prop.', '摆件的最大缩放。'] },
      minSlope: {
        tooltip: ['Degrees: 0 is a floor, 90 a wall and 180 a ceiling.', '角度：0 为平地，90 为墙面，180 为顶面。'],
      },
      maxSlope: {
        tooltip: ['Steeper ground gets no props.', '更陡的地方不放置摆件。'],
      },
      alignment: {
        tooltip: ['0 stands props upright, and 1 square to the surface.', '0 为竖直，1 为垂直于表面。'],
      },
      lift: {
        tooltip: ['Raises each prop, in pixels. A negative one sinks it.', '抬高摆件（像素），负值则下沉。'],
      },
      rowSize: {
        tooltip: ['Above 1, a row of this many props stands in each place.', '大于 1 时，每处放置一排这么多个摆件。'],
      },
      rowSpacing: {
        tooltip: [
          'Pixels from one prop of a row to the next, along the ground.',
          '同一排中相邻摆件沿地面的距离（像素）。',
        ],
        applies: hasRows,
      },
      arcHeight: {
        tooltip: ['Lifts the middle of each row into an arc, in pixels.', '把每排的中部抬高成弧形（像素）。'],
        applies: hasRows,
      },
      margin: {
        tooltip: [
          'Props exist this far outside the view. Make it larger than the largest prop.',
          '视野外这么远以内的摆件也会生成。应大于最大摆件的尺寸。',
        ],
      },
    },
  },
];
