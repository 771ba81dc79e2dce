// TerrainLayers's inspector.
import { layerBrushes } from './inspector/layer-brushes';
import { LAYER_STYLE, layerList } from './inspector/layer-list';
import { defineInspector } from './inspector/panel';
import type { ComponentDump, PropertyDump, PropertyRow } from './inspector/section';
import { t } from './text';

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

const inspector = defineInspector([
  { title: ['Layers', '图层'], widgets: [layerList] },
  { title: ['Brush', '笔刷'], widgets: [layerBrushes] },
  {
    properties: {
      materials: {
        label: ['Materials', '材质'],
        tooltip: [
          'Up to 16. Strokes name a material by its place here, so remove one with Remove Material.',
          '最多 16 种。笔触按序号引用材质，因此请用“删除材质”按钮删除。',
        ],
      },
    },
  },
]);

export const { template, $, close } = inspector;
export const style = inspector.style + LAYER_STYLE;

/** The panel names only a component's own properties, and not those inside a list. */
export function update(this: ThisParameterType<typeof inspector.update>, dump: ComponentDump): void {
  for (const material of (dump.value.materials?.value ?? []) as ComponentDump[]) {
    for (const [key, { label, tooltip }] of Object.entries(MATERIAL_FIELDS)) {
      const field = material.value?.[key] as PropertyDump | null | undefined;
      if (field?.type) Object.assign(field, { displayName: t(label), tooltip: t(tooltip) });
    }
  }
  inspector.update.call(this, dump);
}
