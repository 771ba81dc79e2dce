import { PointMode, SpanEdge } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape';
import * as editing from '../../extensions/curve-texture-2d/source/editing';
import { MAX_COORDINATE, MAX_WIDTH } from '../../extensions/curve-texture-2d/assets/base/geometry/limits';
import type { Words } from '../app/language';
import type { Feature, Workbench } from '../app/workbench';
import type { Control } from '../ui/dom';
import { buttonRow, choiceField, numberField, pointField, toggleField } from '../ui/fields';
import { rgbaField } from '../ui/setting-fields';

const SIMPLIFY_TOLERANCE = 12;

function addTools({ editing: host }: Workbench): void {
  host.addTool({
    id: 'points',
    order: 10,
    gestures: editing.pointTool,
    dragsBodies: true,
    name: { en: 'Edit points', zh: '编辑控制点' },
    hint: {
      en: '← → drive · Drag a point or a terrain · Click the curve to add one · Ctrl-click deletes · Shift selects several',
      zh: '← → 驾驶 · 拖动控制点或地形 · 点击曲线添加 · Ctrl+点击删除 · Shift 多选',
    },
    touchHint: {
      en: 'Drag a point or a terrain · Tap the curve to add a point · Hold one to delete it',
      zh: '拖动控制点或地形 · 轻点曲线添加控制点 · 长按删除',
    },
    icon: 'm5 3 14 8-6.5 2L10 20z',
  });
  host.addTool({
    id: 'pen',
    order: 11,
    gestures: editing.penTool,
    name: { en: 'Add points', zh: '添加控制点' },
    hint: { en: 'Click anywhere to add a point · Right-drag pans', zh: '点击任意位置添加控制点 · 右键拖动平移' },
    touchHint: { en: 'Tap anywhere to add a point · Two fingers pan', zh: '轻点任意位置添加控制点 · 双指平移' },
    icon: 'M3 20c3 0 4-5 6.5-5.5M12 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4m2.5 2.5C17 15 18 18 21 18M17 3v6m-3-3h6',
  });
  host.addTool({
    id: 'freehand',
    order: 12,
    gestures: editing.freehandTool,
    name: { en: 'Draw freehand', zh: '手绘' },
    hint: {
      en: 'Draw the shape you want · Esc cancels · Right-drag pans',
      zh: '画出想要的形状 · Esc 取消 · 右键拖动平移',
    },
    touchHint: { en: 'Draw the shape you want · Two fingers pan', zh: '画出想要的形状 · 双指平移' },
    icon: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  });
}

function selectAll(bench: Workbench): void {
  const { editor } = bench.editing;
  if (!editor || bench.stage.selected?.source.core.isGenerated) return;
  bench.chooseTool('points');
  editor.noticeOutsideEdits();
  editor.selection = Array.from({ length: editor.session.curve.pointCount }, (_, index) => index);
}

/** Position, mode and width of the selected points. */
function selectionFields(editor: editing.CurveEditor): Control[] {
  const { curve } = editor.session;
  const first = () => editor.selection[0];
  const any = () => editor.selection.length > 0 && editor.selection.every((index) => index < curve.pointCount);
  const changeEach = (change: (index: number) => void) =>
    editor.edit((session) => {
      session.change('Edit points');
      editor.selection.forEach(change);
    });
  const position = () => {
    const at = { x: 0, y: 0 };
    curve.getPoint(first(), at);
    return at;
  };
  return [
    pointField(
      {
        name: { en: 'Position', zh: '位置' },
        when: () => any() && editor.selection.length === 1,
        get: position,
        set: ({ x, y }) => changeEach((index) => editor.session.select([curve.setPoint(index, x, y)])),
      },
      { min: -MAX_COORDINATE, max: MAX_COORDINATE },
    ),
    choiceField(
      {
        name: { en: 'Tangents', zh: '切线' },
        when: any,
        get: () => curve.getPointShape(first()).mode,
        set: (mode) => changeEach((index) => editing.setPointMode(curve, index, mode)),
      },
      [
        [PointMode.AUTO, { en: 'Automatic', zh: '自动' }],
        [PointMode.CORNER, { en: 'Corner', zh: '尖角' }],
        [PointMode.SMOOTH, { en: 'Smooth', zh: '平滑' }],
        [PointMode.BROKEN, { en: 'Broken', zh: '断开' }],
      ],
    ),
    numberField(
      {
        name: { en: 'Width', zh: '宽度' },
        when: any,
        get: () => curve.getPointShape(first()).width,
        set: (width) => changeEach((index) => curve.setPointShape(index, { width })),
      },
      { min: 0, max: MAX_WIDTH },
    ),
    rgbaField({
      name: { en: 'Point Colour', zh: '控制点颜色' },
      when: any,
      get: () => curve.getPointShape(first()).color,
      set: (color) => changeEach((index) => curve.setPointShape(index, { color })),
    }),
    choiceField<number>(
      {
        name: { en: 'Edge after it', zh: '其后的边缘' },
        when: any,
        get: () => curve.getPointShape(first()).edge,
        set: (edge) => changeEach((index) => curve.setPointShape(index, { edge })),
      },
      [
        [SpanEdge.AUTOMATIC, { en: 'By slope', zh: '按坡度' }],
        [SpanEdge.HIDDEN, { en: 'Hidden', zh: '隐藏' }],
        [0, { en: 'Ceiling', zh: '天花板' }],
        [1, { en: 'Wall', zh: '墙面' }],
        [2, { en: 'Floor', zh: '地面' }],
      ],
    ),
    buttonRow([{ name: { en: 'Delete points', zh: '删除控制点' }, press: () => editor.deleteSelection() }], any),
  ];
}

function editingFields(host: Workbench['editing'], editor: editing.CurveEditor): Control[] {
  const { settings } = host;
  const setting = <Key extends keyof typeof settings>(key: Key, name: Words) => ({
    name,
    get: () => settings[key],
    set: (value: (typeof settings)[Key]) => void (settings[key] = value),
  });
  const operation = (name: Words, make: () => editing.Operation) => ({
    name,
    press: () => editor.edit((session) => editing.applyOperation(session, name.en, make())),
  });
  const centre = () => editing.centreOf(editor.session.curve);
  return [
    toggleField({
      name: { en: 'Snap to terrains', zh: '吸附地形' },
      get: () => host.snapsToTerrains,
      set: (isOn) => void (host.snapsToTerrains = isOn),
    }),
    toggleField(setting('snap', { en: 'Snap to grid', zh: '吸附网格' })),
    numberField(
      { ...setting('gridSize', { en: 'Grid size', zh: '网格大小' }), when: () => settings.snap },
      { min: 1, max: 10000 },
    ),
    choiceField(setting('axis', { en: 'Move along', zh: '移动方向' }), [
      ['free', { en: 'Both axes', zh: '不限' }],
      ['x', 'x'],
      ['y', 'y'],
    ]),
    buttonRow([
      operation({ en: 'Smooth', zh: '平滑' }, () => editing.smooth),
      operation({ en: 'Simplify', zh: '简化' }, () => editing.simplify(SIMPLIFY_TOLERANCE)),
      operation({ en: 'Space evenly', zh: '均匀分布' }, () => editing.spaceEvenly),
      operation({ en: 'Flip', zh: '翻转' }, () => editing.flip('x')),
      operation({ en: 'Mirror', zh: '对称' }, () => editing.symmetric('left-right', centre())),
      {
        ...operation({ en: 'Reverse', zh: '反向' }, () => editing.reverse),
        enabled: () => !editor.session.curve.sorted,
      },
    ]),
  ];
}

/** The point, pen and freehand tools, and the panel's sections for them. */
const points: Feature = (bench) => {
  addTools(bench);
  const section = (title: Words, order: number, fields: (editor: editing.CurveEditor) => Control[]) =>
    bench.addSection(title, order, () => {
      const { editor } = bench.editing;
      // Generated ground has no points that can be edited.
      return editor && !bench.stage.selected?.source.core.isGenerated ? fields(editor) : [];
    });
  section({ en: 'Selected points', zh: '选中的点' }, 15, (editor) => [
    buttonRow([{ name: { en: 'Select all points', zh: '全选控制点' }, press: () => selectAll(bench) }]),
    ...selectionFields(editor),
  ]);
  bench.on('key', (event) => {
    const wanted = event.type === 'keydown' && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'a';
    if (wanted) selectAll(bench);
    return wanted;
  });
  section({ en: 'Editing', zh: '编辑' }, 80, (editor) => editingFields(bench.editing, editor));
};

export default points;
