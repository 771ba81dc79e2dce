import { INK_FIELD_SCHEMA } from '../../../assets/features/ink/settings';
import type { Section } from '../../inspector/section';

export const sections: Section[] = [
  {
    schema: INK_FIELD_SCHEMA,
    properties: {
      teamColors: {
        label: ['Team Colours', '队伍颜色'],
        tooltip: ['The ink of teams 0 to 3. Alpha is ignored.', '0 到 3 号队伍的墨水颜色，不使用透明度。'],
      },
      seed: {
        tooltip: ['The same seed and the same splats give the same ink.', '种子和喷溅相同，得到的墨迹就相同。'],
      },
    },
  },
  {
    title: ['Atlas', '图集'],
    properties: {
      atlasSize: {
        tooltip: [
          'The side, in texels, of the one texture that every Ink Surface below this node shares.',
          '此节点下所有 InkSurface 共用一张纹理，这是它的边长（纹素）。',
        ],
      },
      density: {
        tooltip: [
          'Texels to a world pixel. When the atlas is full it is lowered, with a warning.',
          '每个世界像素对应的纹素数。图集放不下时会自动降低并给出警告。',
        ],
      },
    },
  },
  {
    title: ['Splats', '喷溅'],
    properties: {
      grazingAngle: {
        tooltip: [
          'Degrees from head-on past which a hit takes a long brush.',
          '偏离正面命中超过此角度时，改用长条笔刷。',
        ],
      },
      maxStretch: {
        tooltip: [
          'How many times longer a long brush gets when the hit is along the surface.',
          '贴着表面命中时，长条笔刷被拉长的倍数。',
        ],
      },
      roundBrushes: {
        label: ['Round Brushes', '圆形笔刷'],
        tooltip: [
          'Pictures whose opaque part is the shape of a head-on splat. Empty uses the built-in ones.',
          '图片的不透明部分即正面命中的墨迹形状。留空则使用内置笔刷。',
        ],
      },
      longBrushes: {
        label: ['Long Brushes', '长条笔刷'],
        tooltip: [
          'The same for grazing hits. The ink flies towards the right of the picture.',
          '用于掠射命中。墨水朝图片右侧飞行。',
        ],
      },
    },
  },
  {
    title: ['Motion', '运动'],
    properties: {
      gravity: {
        tooltip: [
          "Shots fall with it and ink runs along it, in pixels a second squared. It is not the physics world's.",
          '墨弹按它下落，墨水沿它流淌，单位为像素每二次方秒。与物理世界的重力无关。',
        ],
      },
      flowSteps: {
        tooltip: [
          'The most steps, of one pixel each, that ink runs down a wall. 0 turns flow off.',
          '墨水沿墙面流下的最大步数，每步一像素。0 表示不流淌。',
        ],
      },
      flowAngle: {
        tooltip: ['The slope, in degrees, past which ink runs.', '坡度超过此角度时墨水才会流下。'],
        applies: (values) => values.flowSteps !== 0,
      },
      wakeTime: {
        tooltip: ["Seconds that an Ink Body's wake takes to fade.", 'InkBody 的尾迹消散所需的秒数。'],
      },
    },
  },
];
