import { callScene } from '../creator/editor-api';
import type { ViewSettings } from '../protocol';
import { t } from '../text';
import type { Text } from '../text';
import { button, choice, element, labelled, NumberField } from './dom';
import type { Panel, Widget } from './section';

/** Keys are the names of the scene script's tools. The hint is shown while the tool is on. */
export type ToolLabels = Record<string, { label: Text; hint: Text }>;

const POINT_TOOLS: ToolLabels = {
  points: {
    label: ['Edit', '编辑'],
    hint: [
      'Drag a point. Click the curve to insert. Ctrl/Cmd-click deletes, Shift selects several, double-click changes the mode.',
      '拖动控制点；点击曲线插入；Ctrl/Cmd+点击删除；Shift 多选；双击切换模式。',
    ],
  },
  pen: {
    label: ['Pen', '钢笔'],
    hint: ['Click anywhere to add a point. Esc returns to Edit.', '点击任意位置添加控制点。按 Esc 返回编辑。'],
  },
  freehand: {
    label: ['Freehand', '手绘'],
    hint: [
      'Draw over the stretch that you want to replace. Esc returns to Edit.',
      '在想替换的一段上拖动绘制。按 Esc 返回编辑。',
    ],
  },
  cut: {
    label: ['Cut', '剪断'],
    hint: [
      'Click a point or the curve to cut the terrain in two, or to open a loop. Esc returns to Edit.',
      '点击控制点或曲线，把地形剪成两段，或剪开闭合曲线。按 Esc 返回编辑。',
    ],
  },
  join: {
    label: ['Join', '连接'],
    hint: [
      "Click another terrain to join it, or drag from end to end. Click this one's own end to close it. Esc returns to Edit.",
      '点击另一地形以连接，或从一端拖到另一端；点击自身端点可闭合。按 Esc 返回编辑。',
    ],
  },
};

function configure(panel: Panel, settings: Partial<ViewSettings>): Promise<void> {
  return panel.attempt(callScene('configure', settings));
}

/** A row of buttons that switch the scene view's tool. */
export function toolSwitch(panel: Panel, tools: ToolLabels): Widget {
  const buttons = Object.entries(tools).map(([tool, { label, hint }]) => ({
    tool,
    control: button(label, hint, () => configure(panel, { tool })),
  }));
  const hint = element('div', 'hint');
  return {
    element: element('div', '', element('div', 'buttons', ...buttons.map(({ control }) => control)), hint),
    update({ settings }) {
      for (const { tool, control } of buttons) control.setAttribute('aria-pressed', String(tool === settings.tool));
      hint.textContent = tools[settings.tool] ? t(tools[settings.tool].hint) : '';
    },
  };
}

function checkbox(panel: Panel, className: string, setting: 'snap' | 'snapToTerrains'): HTMLInputElement {
  const box = element('input', className);
  box.type = 'checkbox';
  box.addEventListener('change', () => configure(panel, { [setting]: box.checked }));
  return box;
}

export function pointTools(panel: Panel): Widget {
  const tools = toolSwitch(panel, POINT_TOOLS);
  const notice = element('div', 'warning notice');
  const snap = checkbox(panel, 'snap', 'snap');
  const snapToTerrains = checkbox(panel, 'snap-to-terrains', 'snapToTerrains');
  const grid = new NumberField((gridSize) => configure(panel, { gridSize }));
  const axis = choice(
    [
      ['free', ['Any direction', '任意方向']],
      ['x', ['X only', '仅 X 轴']],
      ['y', ['Y only', '仅 Y 轴']],
    ],
    (value) => configure(panel, { axis: value as ViewSettings['axis'] }),
  );
  const root = element(
    'div',
    'tools',
    tools.element,
    notice,
    labelled(
      ['Snap to Terrains', '吸附地形'],
      [
        "Points snap to other terrains' points and curves. Hold Ctrl/Cmd during a drag to place one freely.",
        '控制点会吸附到其他地形的控制点和曲线上。拖动时按住 Ctrl/Cmd 可自由放置。',
      ],
      snapToTerrains,
    ),
    labelled(
      ['Snap to Grid', '吸附网格'],
      [
        "The grid's size, in the node's space. Ctrl/Cmd inverts snapping during a drag.",
        '网格大小（节点空间）。拖动时按住 Ctrl/Cmd 可临时切换吸附。',
      ],
      snap,
      grid.input,
    ),
    labelled(
      ['Move Along', '移动方向'],
      ['Shift also locks a drag to one axis.', '拖动时按住 Shift 也可锁定轴向。'],
      axis,
    ),
  );
  return {
    element: root,
    update(report, values) {
      root.hidden = !report.terrains.some((terrain) => terrain.source === 'own');
      tools.update(report, values);
      const text = report.terrains.flatMap((terrain) => (terrain.notice ? [t(terrain.notice)] : [])).join(' ');
      if (notice.textContent !== text) notice.textContent = text;
      notice.hidden = !text;
      snapToTerrains.checked = report.settings.snapToTerrains;
      snap.checked = report.settings.snap;
      grid.show(report.settings.gridSize);
      if (axis.value !== report.settings.axis) axis.value = report.settings.axis;
    },
  };
}
