import type { PropertyRow, Section } from '../../inspector/section';
import { brushPanel } from './brush-panel';
import { LAYER_STYLE, layerList } from './layer-list';

const MATERIAL_FIELDS: Record<string, PropertyRow> = {
  name: { label: ['Name', '名称'], tooltip: ["Shown in the brush's list.", '显示在笔刷的材质列表中。'] },
  frame: {
    label: ['Texture', '纹理'],
    tooltip: ['Repeated both ways. Without one, only the friction changes.', '双向平铺。留空则只改变摩擦力。'],
  },
  friction: {
    label: ['Friction', '摩擦力'],
    tooltip: ['Applies where this material is the strongest.', '在此材质权重最大的地方生效。'],
  },
  depth: {
    label: ['Depth', '深度'],
    tooltip: [
      'Pixels under the curve at which it has faded out. 0 covers the whole band.',
      '在曲线下方多少像素处完全淡出。0 表示覆盖整个厚度。',
    ],
  },
};

export const sections: Section[] = [
  { title: ['Layers', '图层'], widgets: [layerList], style: LAYER_STYLE },
  { title: ['Brush', '笔刷'], widgets: [brushPanel] },
  {
    title: ['Materials', '材质'],
    properties: {
      materials: {
        label: ['Material List', '材质列表'],
        tooltip: [
          'Up to 16. Strokes name a material by its place here, so remove one with Remove Material.',
          '最多 16 种。笔触按序号引用材质，因此请用“删除材质”按钮删除。',
        ],
        fields: MATERIAL_FIELDS,
      },
    },
  },
];
