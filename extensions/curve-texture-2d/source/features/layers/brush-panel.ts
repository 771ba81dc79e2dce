import { t } from '../../text';
import type { Text } from '../../text';
import { button, choice, element, labelled, NumberField } from '../../inspector/dom';
import type { Panel, Widget } from '../../inspector/section';
import { toolSwitch } from '../../inspector/tools';
import type { ToolLabels } from '../../inspector/tools';
import { layersIn } from './report';

const BRUSHES: ToolLabels = {
  points: {
    label: ['Points', '控制点'],
    hint: ['Choose a brush to sculpt or paint in the scene view.', '选择一种笔刷，即可在场景视图中雕刻或绘制。'],
  },
  raise: {
    label: ['Raise', '抬高'],
    hint: ['Drag along the curve. Shift lowers.', '沿曲线拖动。按住 Shift 为压低。'],
  },
  lower: {
    label: ['Lower', '压低'],
    hint: ['Drag along the curve. Shift raises.', '沿曲线拖动。按住 Shift 为抬高。'],
  },
  smooth: {
    label: ['Smooth', '平滑'],
    hint: ['Evens out bumps, those of lower layers too.', '抹平凹凸，对下方图层同样有效。'],
  },
  flatten: {
    label: ['Flatten', '整平'],
    hint: ['Levels the ground to where the stroke starts.', '把地面整平到落笔处的高度。'],
  },
  noise: { label: ['Noise', '噪声'], hint: ['Roughens the ground.', '让地面变得粗糙。'] },
  erase: {
    label: ['Erase', '擦除'],
    hint: ["Takes back this layer's sculpting and paint.", '擦除当前图层的雕刻和材质。'],
  },
  paint: {
    label: ['Paint', '绘制'],
    hint: ['Paints the chosen material. Shift erases paint.', '绘制所选材质。按住 Shift 擦除材质。'],
  },
};

const SETTINGS: [key: 'radius' | 'strength' | 'falloff', label: Text, tooltip: Text][] = [
  ['radius', ['Radius', '半径'], ["Pixels in the node's space.", '节点空间中的像素。']],
  ['strength', ['Brush Strength', '笔刷强度'], ['From 0 to 1.', '0 到 1。']],
  ['falloff', ['Falloff', '衰减'], ['0 gives a hard edge, 1 the softest.', '0 为硬边，1 最柔和。']],
];

export function brushPanel(panel: Panel): Widget {
  const tools = toolSwitch(panel, BRUSHES);
  const fields = SETTINGS.map(([key]) => new NumberField((value) => panel.run('setBrush', { [key]: value })));
  const material = choice([], (value) => panel.run('setBrush', { material: Number(value) }));
  const remove = button(
    ['Remove Material', '删除材质'],
    ['Removes it with its strokes. Other strokes keep their materials.', '连同其笔触一起删除，其他笔触的材质不变。'],
    () => panel.run('removeMaterial', Number(material.value)),
  );
  const materialRow = labelled(
    ['Material', '材质'],
    ['What Paint paints.', '“绘制”笔刷使用的材质。'],
    material,
    remove,
  );
  const blocked = element(
    'div',
    'warning',
    t(['Brushes need a layer that is shown and not locked.', '笔刷需要一个可见且未锁定的图层。']),
  );
  const rows = SETTINGS.map(([, label, tooltip], i) => labelled(label, tooltip, fields[i].input));
  const root = element('div', '', tools.element, blocked, ...rows, materialRow);
  root.hidden = true;
  let listed = '';
  return {
    element: root,
    update(report, values) {
      const state = layersIn(report);
      root.hidden = !state || report.terrains[0].source === 'synced';
      if (!state) return;
      tools.update(report, values);
      SETTINGS.forEach(([key], i) => fields[i].show(state.brush[key]));
      const { tool } = report.settings;
      const active = state.layers.find(({ id }) => id === state.activeId);
      blocked.hidden = tool === 'points' || !BRUSHES[tool] || (!!active?.visible && !active.locked);
      materialRow.hidden = tool !== 'paint';
      const names = [t(['Base texture', '基础纹理']), ...state.materials.map((name, i) => `${i}: ${name}`)];
      // Rebuilding would close the open list.
      if (listed !== (listed = JSON.stringify(names))) {
        material.textContent = '';
        material.append(...names.map((name, i) => new Option(name, String(i - 1))));
      }
      if (material.value !== String(state.brush.material)) material.value = String(state.brush.material);
      remove.disabled = material.selectedIndex < 1;
    },
  };
}
