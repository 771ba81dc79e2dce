import type { Rgba } from '../../assets/base/terrain/schema';
import { JsonReader } from '../../assets/features/common/json-reader';
import { hexOf, readColor } from '../../assets/features/common/settings-json';
import { callScene } from '../creator/editor-api';
import type { Report, SelectionChange, TerrainReport } from '../protocol';
import { t } from '../text';
import type { Text } from '../text';
import { button, choice, element, isFocused, NumberField } from './dom';
import type { Panel, Widget } from './section';
import { ROW_HEIGHT } from './style';

const VISIBLE_ROWS = 8;
const SPARE_ROWS = 6;
const POOL_SIZE = VISIBLE_ROWS + 2 * SPARE_ROWS;
const LISTED_EDGE_RULES = 8;

const HEADINGS: [Text, Text][] = [
  [
    ['#', '#'],
    ['Click to select. Shift selects a range, Ctrl/Cmd adds one.', '点击选择；Shift 连选；Ctrl/Cmd 加选。'],
  ],
  [
    ['X', 'X'],
    ["In the node's space.", '节点空间坐标。'],
  ],
  [
    ['Y', 'Y'],
    ["In the node's space.", '节点空间坐标。'],
  ],
  [
    ['Mode', '模式'],
    ['How the curve passes through the point.', '曲线经过该点的方式。'],
  ],
  [
    ['Width', '宽度'],
    ['Multiplies the thickness here.', '该点处厚度的倍数。'],
  ],
  [
    ['Edge', '边缘'],
    ['The edge rule of the span after the point. It needs a style.', '该点之后一段使用的边缘规则。需要形状风格。'],
  ],
  [
    ['Tint', '色'],
    ['Tints the band here.', '给该点处的条带染色。'],
  ],
];
const MODES: [string, Text][] = [
  ['0', ['Auto', '自动']],
  ['1', ['Corner', '尖角']],
  ['2', ['Smooth', '平滑']],
  ['3', ['Broken', '断开']],
];
const ruleLabel = (rule: number): Text => [`Rule ${rule}`, `规则 ${rule}`];
const EDGES: [string, Text][] = [
  ['-1', ['Auto', '自动']],
  ['-2', ['Hidden', '隐藏']],
  ...Array.from({ length: LISTED_EDGE_RULES }, (_, rule): [string, Text] => [String(rule), ruleLabel(rule)]),
];

class Row {
  index = -1;
  readonly element: HTMLElement;
  private readonly number = element('span', 'index');
  private readonly x = new NumberField((value) => this.edit('x', value));
  private readonly y = new NumberField((value) => this.edit('y', value));
  private readonly width = new NumberField((value) => this.edit('width', value));
  private readonly mode = choice(MODES, (value) => this.edit('mode', Number(value)));
  private readonly edge = choice(EDGES, (value) => this.edit('edge', Number(value)));
  private readonly color = Object.assign(element('input'), { type: 'color' });
  /** The browser's picker has no alpha, so the point keeps its own. */
  private alpha = 255;

  constructor(
    private readonly panel: Panel,
    click: (index: number, event: MouseEvent) => void,
  ) {
    this.element = element(
      'div',
      'point',
      this.number,
      this.x.input,
      this.y.input,
      this.mode,
      this.width.input,
      this.edge,
      this.color,
    );
    this.color.addEventListener('change', () =>
      this.edit('color', { ...readColor(new JsonReader(this.color.value)), a: this.alpha }),
    );
    this.element.hidden = true;
    this.number.addEventListener('click', (event) => click(this.index, event));
  }

  show(index: number, point: TerrainReport['rows'][number]): void {
    // Half-typed text belongs to the point that the row showed before.
    if (index !== this.index) this.release();
    this.index = index;
    this.element.hidden = false;
    this.element.style.top = `${index * ROW_HEIGHT}px`;
    this.element.dataset.index = this.number.textContent = String(index);
    this.element.classList.toggle('selected', point.selected);
    this.x.show(point.x);
    this.y.show(point.y);
    this.width.show(point.width);
    this.alpha = point.color.a;
    if (!isFocused(this.color)) this.color.value = hexOf(point.color).slice(0, 7);
    // The list always offers one rule past the one in use, so any rule can be reached.
    for (let rule = this.edge.length - 2; rule <= point.edge + 1; rule++) {
      this.edge.add(new Option(t(ruleLabel(rule)), String(rule)));
    }
    if (this.mode.value !== String(point.mode)) this.mode.value = String(point.mode);
    if (this.edge.value !== String(point.edge)) this.edge.value = String(point.edge);
  }

  /** Drops the focus, and with it any half-typed text. */
  release(): void {
    this.index = -1;
    for (const control of Array.from(this.element.children)) if (isFocused(control)) (control as HTMLElement).blur();
    this.element.hidden = true;
  }

  private edit(field: string, value: number | Rgba): void {
    if (this.index >= 0) void this.panel.run('editPoint', this.index, field, value);
  }
}

/** Only the rows in view exist, and only their points are fetched. */
class PointTable implements Widget {
  readonly element: HTMLElement;
  private readonly rows: Row[];
  private readonly content = element('div');
  private readonly scroller = element('div', 'scroller', this.content);
  private readonly remove = this.action(
    ['Delete', '删除'],
    ['Deletes the selected points.', '删除选中的控制点。'],
    'deletePoints',
  );
  private readonly movers = [
    this.action(
      ['Up', '上移'],
      ['Moves the selected points earlier. Needs sorting off.', '把选中的点前移。需先关闭按 X 排序。'],
      'reorderPoints',
      -1,
    ),
    this.action(
      ['Down', '下移'],
      ['Moves the selected points later. Needs sorting off.', '把选中的点后移。需先关闭按 X 排序。'],
      'reorderPoints',
      1,
    ),
  ];
  private node = '';
  private firstSelected = -1;
  private rangeStart = 0;

  constructor(private readonly panel: Panel) {
    this.rows = Array.from({ length: POOL_SIZE }, () => new Row(panel, (index, event) => this.select(index, event)));
    this.content.append(...this.rows.map((row) => row.element));
    const headings = HEADINGS.map(([label, tooltip]) =>
      Object.assign(element('span', '', t(label)), { title: t(tooltip) }),
    );
    const insert = this.action(
      ['Insert', '插入'],
      ['Adds a point after the selected one, or at the end.', '在选中的点之后（或末尾）添加一个点。'],
      'insertPoint',
    );
    const buttons = element('div', 'buttons', insert, this.remove, ...this.movers);
    this.element = element('div', 'points', element('div', 'point heading', ...headings), this.scroller, buttons);
    this.scroller.style.maxHeight = `${VISIBLE_ROWS * ROW_HEIGHT}px`;
    this.scroller.addEventListener('scroll', () => this.fetchRowsInView());
    panel.rows = { first: 0, count: POOL_SIZE };
  }

  update({ terrains }: Report): void {
    const [terrain] = terrains;
    this.element.hidden = this.panel.nodes.length > 1 || terrain.source !== 'own';
    if (this.element.hidden) return;
    if (this.node !== this.panel.nodes[0]) {
      this.node = this.panel.nodes[0];
      this.firstSelected = -1;
      this.scroller.scrollTop = this.rangeStart = 0;
      this.rows.forEach((row) => row.release());
    }
    this.content.style.height = `${terrain.pointCount * ROW_HEIGHT}px`;
    // A point keeps its row while it is in view, so scrolling does not take the focus away.
    const shown = new Set<Row>();
    terrain.rows.forEach((point, i) => {
      const row = this.rows[(terrain.firstRow + i) % POOL_SIZE];
      row.show(terrain.firstRow + i, point);
      shown.add(row);
    });
    for (const row of this.rows) if (!shown.has(row)) row.release();
    this.remove.disabled = terrain.selectedCount === 0;
    for (const mover of this.movers) mover.disabled = terrain.selectedCount === 0 || terrain.sorted;

    if (terrain.firstSelected !== this.firstSelected && terrain.firstSelected >= 0) this.reveal(terrain);
    this.firstSelected = terrain.firstSelected;
    this.fetchRowsInView();
  }

  private reveal({ rows, firstRow, firstSelected }: TerrainReport): void {
    const top = this.scroller.scrollTop / ROW_HEIGHT;
    if (rows.some((row, i) => row.selected && firstRow + i > top - 1 && firstRow + i < top + VISIBLE_ROWS)) return;
    this.scroller.scrollTop = (firstSelected - VISIBLE_ROWS / 2) * ROW_HEIGHT;
  }

  private fetchRowsInView(): void {
    const first = Math.max(0, Math.floor(this.scroller.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    if (first === this.panel.rows.first) return;
    this.panel.rows = { first, count: POOL_SIZE };
    void this.panel.refresh();
  }

  private select(index: number, event: MouseEvent): void {
    let change: SelectionChange = { from: this.rangeStart, to: index };
    if (!event.shiftKey) {
      change = event.ctrlKey || event.metaKey ? { toggle: index } : { only: index };
      this.rangeStart = index;
    }
    void this.panel.attempt(callScene('select', this.node, change));
  }

  private action(label: Text, tooltip: Text, command: string, ...args: unknown[]): HTMLButtonElement {
    return button(label, tooltip, () => this.panel.run(command, ...args));
  }
}

export const pointTable = (panel: Panel): Widget => new PointTable(panel);
