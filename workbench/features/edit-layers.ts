import { MAX_NAME_LENGTH, MAX_RADIUS, MIN_RADIUS } from '../../extensions/curve-texture-2d/assets/features/layers/dab';
import type { EditLayer } from '../../extensions/curve-texture-2d/assets/features/layers/edit-layer';
import {
  DEFAULT_BRUSH,
  layerBrushTool,
  type BrushName,
} from '../../extensions/curve-texture-2d/source/features/layers/layer-brush';
import { say, type Words } from '../app/language';
import type { Feature, Workbench } from '../app/workbench';
import { editLayersOf, MATERIALS, shareMaterials, type EditLayers } from '../terrain/edit-layers';
import { button, element, type Control } from '../ui/dom';
import { buttonRow, choiceField, numberField, textField, toggleField, type Binding } from '../ui/fields';

const BRUSHES: [BrushName, Words][] = [
  ['raise', { en: 'Raise', zh: '抬高' }],
  ['lower', { en: 'Lower', zh: '压低' }],
  ['smooth', { en: 'Even out', zh: '抹平' }],
  ['flatten', { en: 'Flatten', zh: '整平' }],
  ['noise', { en: 'Noise', zh: '噪声' }],
  ['erase', { en: 'Erase', zh: '擦除' }],
  ['paint', { en: 'Paint', zh: '绘制' }],
];
const UNIT = { min: 0, max: 1, step: 0.01 };

const UNLIKE = {
  en: 'A hidden layer and a shown one cannot be merged. Show both, or hide both.',
  zh: '隐藏的图层不能与显示的图层合并。请同时显示或同时隐藏这两个图层。',
};

/** `name`, with the lowest number from `first` on that no layer has. */
function freeName({ stack }: EditLayers, name: string, first: number): string {
  const stem = name.replace(/ \d+$/, '');
  for (let number = first; ; number++) {
    const suffix = ` ${number}`;
    const numbered = stem.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!stack.getLayer(numbered)) return numbered;
  }
}

const addLayer = (layers: EditLayers) =>
  layers.stack.addLayer(freeName(layers, say({ en: 'Layer', zh: '图层' }), layers.stack.layers.length + 1));

function duplicateLayer(layers: EditLayers, original: EditLayer): EditLayer {
  const copy = layers.stack.duplicateLayer(original);
  copy.name = freeName(layers, original.name, 2);
  return copy;
}

function rename({ stack, active }: EditLayers, typed: string): void {
  const name = typed.trim();
  if (!name) throw new Error(say({ en: 'A layer needs a name.', zh: '图层名称不能为空。' }));
  if (stack.layers.some((layer) => layer !== active && layer.name === name)) {
    throw new Error(say({ en: `Another layer is called “${name}”.`, zh: `已有名为“${name}”的图层。` }));
  }
  active!.name = name;
}

/** A button for each layer, top first. It follows undo and opened files by itself. */
function layerList(layers: EditLayers): Control {
  const list = element('div', { className: 'row list' });
  let shown = '';
  let buttons: Control[] = [];
  const label = ({ name, visible, locked }: EditLayer) =>
    name +
    (visible ? '' : say({ en: ' (hidden)', zh: '（隐藏）' })) +
    (locked ? say({ en: ' (locked)', zh: '（锁定）' }) : '');
  return {
    element: list,
    refresh() {
      const { stack } = layers;
      if (shown !== (shown = JSON.stringify(stack.layers.map(label)))) {
        buttons = stack.layers.map((layer, i) =>
          button({
            name: label(layer),
            press: () => (layers.active = stack.layers[i]),
            pressed: () => layers.active === stack.layers[i],
          }),
        );
        list.replaceChildren(...buttons.map((control) => control.element).reverse());
      }
      list.hidden = buttons.length === 0;
      for (const control of buttons) control.refresh?.();
    },
  };
}

function layerControls(bench: Workbench, layers: EditLayers): Control[] {
  const { history } = bench.stage;
  const { stack, snapshot } = layers;
  const index = () => stack.layers.indexOf(layers.active!);
  const isFree = (at: number) => stack.layers[at]?.locked === false;
  const action = (en: string, zh: string, enabled: () => boolean, edit: (active: EditLayer) => EditLayer | void) => ({
    name: { en, zh },
    enabled,
    press: () => history.change(snapshot, () => (layers.active = edit(layers.active!) ?? layers.active)),
  });
  const move = (step: number) => (active: EditLayer) => (stack.moveLayer(active, index() + step), active);
  const merge = action(
    'Merge down',
    '向下合并',
    () => isFree(index()) && isFree(index() - 1),
    (active) => stack.mergeDown(active),
  );
  const remove = action(
    'Remove layer',
    '删除图层',
    () => isFree(index()),
    (active) => stack.removeLayer(active),
  );
  const bind = <Key extends 'name' | 'visible' | 'locked' | 'strength'>(key: Key, en: string, zh: string) =>
    ({
      name: { en, zh },
      get: () => layers.active![key],
      set: (value) => (layers.active![key] = value),
      when: () => !!layers.active,
      history,
      snapshot,
    }) satisfies Binding<EditLayer[Key]>;
  return [
    layerList(layers),
    buttonRow([
      action(
        '+ Layer',
        '+ 图层',
        () => true,
        () => addLayer(layers),
      ),
      action(
        'Duplicate',
        '复制',
        () => index() >= 0,
        (active) => duplicateLayer(layers, active),
      ),
      action('Move up', '上移', () => index() < stack.layers.length - 1, move(1)),
      action('Move down', '下移', () => index() > 0, move(-1)),
      {
        ...merge,
        once: true,
        press: () =>
          layers.active!.visible === stack.layers[index() - 1].visible ? merge.press() : bench.tell(UNLIKE),
      },
      action(
        'Clear layer',
        '清空图层',
        () => isFree(index()),
        (active) => active.clear(),
      ),
      { ...remove, once: true },
    ]),
    textField({ ...bind('name', 'Layer name', '图层名称'), set: (name) => rename(layers, name) }),
    toggleField(bind('visible', 'Layer shown', '显示图层')),
    toggleField(bind('locked', 'Layer locked', '锁定图层')),
    numberField(bind('strength', 'Layer strength', '图层强度'), UNIT),
  ];
}

/** The brush tool, and the list of the selected terrain's edit layers. */
const editLayers: Feature = (bench) => {
  const brush = { ...DEFAULT_BRUSH };
  let material = 'snow';
  const selected = () => editLayersOf(bench.stage.selected!.source);

  const startStroke = () => {
    const layers = selected();
    const layer = layers.active ?? addLayer(layers);
    if (brush.brush === 'paint') brush.material = material ? layers.material(material) : -1;
    if (layer.locked || !layer.visible)
      bench.tell({ en: 'This layer is locked or hidden.', zh: '此图层已锁定或隐藏。' });
    return layer;
  };
  bench.editing.addTool({
    id: 'brush',
    name: { en: 'Brush', zh: '笔刷' },
    hint: {
      en: 'Drag along the ground to sculpt or paint. Shift reverses. The brush is under Edit layers.',
      zh: '沿地面拖动以雕刻或绘制，按住 Shift 反向。在“编辑图层”中选择笔刷。',
    },
    touchHint: {
      en: 'Drag along the ground to sculpt or paint · Two fingers pan',
      zh: '沿地面拖动以雕刻或绘制 · 双指平移',
    },
    icon: 'M20 4 10 13l2 2 8-11ZM10 14c-4 0-3 4-6 6 4 1 8-1 7-5',
    order: 40,
    gestures: layerBrushTool(startStroke, brush),
    snapshot: () => selected().snapshot(),
  });

  bench.on('frame', () => bench.stage.terrains.forEach(shareMaterials));

  const bind = (key: 'radius' | 'strength' | 'falloff', en: string, zh: string): Binding<number> => ({
    name: { en, zh },
    get: () => brush[key],
    set: (value) => (brush[key] = value),
    when: () => bench.tool?.id === 'brush',
  });
  bench.addSection({ en: 'Edit layers', zh: '编辑图层' }, 15, (stage) => {
    if (!stage.selected) return [];
    const choose = (name: BrushName) => {
      bench.chooseTool('brush');
      brush.brush = name;
    };
    const isChosen = (name: BrushName) => bench.tool?.id === 'brush' && brush.brush === name;
    const paints: [string, Words][] = Object.entries(MATERIALS).map(([name, { words }]) => [name, words]);
    return [
      buttonRow(BRUSHES.map(([id, name]) => ({ name, press: () => choose(id), pressed: () => isChosen(id) }))),
      choiceField(
        {
          name: { en: 'Material', zh: '材质' },
          get: () => material,
          set: (name) => (material = name),
          when: () => isChosen('paint'),
        },
        [...paints, ['', { en: 'Base texture', zh: '基础纹理' }]],
      ),
      numberField(bind('radius', 'Brush radius', '笔刷半径'), {
        min: MIN_RADIUS,
        max: MAX_RADIUS,
        step: 1,
        sliderMax: 300,
      }),
      numberField(bind('strength', 'Brush strength', '笔刷强度'), UNIT),
      numberField(bind('falloff', 'Brush falloff', '笔刷衰减'), UNIT),
      ...layerControls(bench, selected()),
    ];
  });
};

export default editLayers;
