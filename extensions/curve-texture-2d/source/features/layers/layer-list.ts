import { inBoth } from '../../chinese/both';
import { button, element, isFocused, NumberField } from '../../inspector/dom';
import type { Panel, Widget } from '../../inspector/section';
import { t } from '../../text';
import type { Text } from '../../text';
import { layersIn } from './report';
import type { LayerReport } from './report';

export const LAYER_STYLE = `
.layer { display: grid; grid-template-columns: 36px 1fr 36px 36px 52px 44px; gap: 2px; align-items: center;
  height: 24px; text-align: center; }
.layer > * { min-width: 0; }
.layer > input[type='checkbox'], .layer > input[type='radio'] { justify-self: center; }
.layer > input[type='text'] { box-sizing: border-box; height: 20px; font: inherit; color: inherit; border: 0; background: #0003; }
.layer.heading { opacity: 0.75; }
.layer.active { background: #227f9b66; }
`;

const COLUMNS = {
  active: ['Edit', '编辑'],
  name: ['Name', '名称'],
  visible: ['Show', '显示'],
  locked: ['Lock', '锁定'],
  strength: ['Strength', '强度'],
  dabs: ['Dabs', '笔触'],
} as const;

class LayerRow {
  readonly root = element('div', 'layer');
  private readonly active = this.input('radio', COLUMNS.active);
  private readonly name = this.input('text', COLUMNS.name);
  private readonly visible = this.input('checkbox', COLUMNS.visible);
  private readonly locked = this.input('checkbox', COLUMNS.locked);
  private readonly strength: NumberField;
  private readonly dabs = element('span');
  private id = -1;

  constructor(panel: Panel) {
    const set = (change: Partial<LayerReport>): unknown => panel.run('setLayer', this.id, change);
    this.strength = new NumberField((strength) => set({ strength }));
    this.strength.input.setAttribute('aria-label', t(COLUMNS.strength));
    this.root.append(this.strength.input, this.dabs);
    this.active.addEventListener('change', () => panel.run('chooseLayer', this.id));
    this.name.addEventListener('change', () => set({ name: this.name.value }));
    // Delete and Backspace are also Creator's shortcuts for deleting the node.
    this.name.addEventListener('keydown', (event) => event.stopPropagation());
    this.visible.addEventListener('change', () => set({ visible: this.visible.checked }));
    this.locked.addEventListener('change', () => set({ locked: this.locked.checked }));
  }

  show(layer: LayerReport, isActive: boolean): void {
    if (!isFocused(this.name) || layer.id !== this.id) this.name.value = layer.name;
    this.id = layer.id;
    this.root.classList.toggle('active', isActive);
    this.active.checked = isActive;
    this.visible.checked = layer.visible;
    this.locked.checked = layer.locked;
    this.strength.show(layer.strength);
    this.dabs.textContent = String(layer.dabCount);
  }

  private input(type: string, label: Text): HTMLInputElement {
    const made = this.root.appendChild(element('input'));
    made.type = type;
    made.setAttribute('aria-label', t(label));
    return made;
  }
}

/** The stack, top layer first, and the buttons that act on the active layer. */
export function layerList(panel: Panel): Widget {
  let layers: LayerReport[] = [];
  let index = -1;
  const isUnlocked = (at: number): boolean => layers[at]?.locked === false;
  const action = (label: Text, tooltip: Text, run: () => unknown, isEnabled: () => boolean) => ({
    control: button(label, tooltip, run),
    isEnabled,
  });
  const actions = [
    action(
      ['Add', '添加'],
      ['Adds an empty layer on top.', '在最上方添加一个空图层。'],
      () => panel.run('addLayer', `${t(['Layer', '图层'])} ${layers.length + 1}`),
      () => true,
    ),
    action(
      ['Duplicate', '复制'],
      ['Copies the layer with its strokes.', '复制图层及其笔触。'],
      () => panel.run('duplicateLayer'),
      () => index >= 0,
    ),
    action(
      ['Up', '上移'],
      ['Applies the layer later.', '让图层更晚生效。'],
      () => panel.run('moveLayer', 1),
      () => index < layers.length - 1,
    ),
    action(
      ['Down', '下移'],
      ['Applies the layer earlier.', '让图层更早生效。'],
      () => panel.run('moveLayer', -1),
      () => index > 0,
    ),
    action(
      ['Merge Down', '向下合并'],
      ['Joins the layer to the one below. The terrain stays as it is.', '并入下方图层，地形保持不变。'],
      () => panel.run('mergeLayer'),
      () => isUnlocked(index) && isUnlocked(index - 1) && layers[index].visible === layers[index - 1].visible,
    ),
    action(
      ['Clear', '清空'],
      ["Removes the layer's strokes.", '删除图层的全部笔触。'],
      () => panel.run('clearLayer'),
      () => isUnlocked(index) && layers[index].dabCount > 0,
    ),
    action(
      ['Remove', '删除'],
      ['Removes the layer.', '删除图层。'],
      () => panel.run('removeLayer'),
      () => isUnlocked(index),
    ),
  ];
  const rows: LayerRow[] = [];
  const list = element('div');
  const problems = element('div', 'warning');
  const heading = element(
    'div',
    'layer heading',
    ...Object.values(COLUMNS).map((text) => element('span', '', t(text))),
  );
  const buttons = element('div', 'buttons', ...actions.map(({ control }) => control));
  const root = element('div', '', problems, heading, list, buttons);
  root.hidden = true;
  return {
    element: root,
    update(report) {
      const state = layersIn(report);
      root.hidden = !state;
      if (!state) return;
      layers = state.layers;
      index = layers.findIndex(({ id }) => id === state.activeId);
      while (rows.length < layers.length) list.append(rows[rows.push(new LayerRow(panel)) - 1].root);
      while (rows.length > layers.length) rows.pop()?.root.remove();
      layers.forEach((layer, i) => rows[layers.length - 1 - i].show(layer, i === index));
      for (const { control, isEnabled } of actions) control.disabled = !isEnabled();
      heading.hidden = layers.length === 0;
      problems.hidden = state.problems.length === 0;
      problems.textContent = state.problems.map((message) => t(inBoth(message))).join(' ');
    },
  };
}
