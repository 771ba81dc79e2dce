import { inBoth } from '../chinese/both';
import { callScene } from '../creator/editor-api';
import type { Outcome } from '../protocol';
import { messageOf, t } from '../text';
import { element } from './dom';
import { labelDump, rowsOf } from './rows';
import type { Row } from './rows';
import type { ComponentDump, Panel, PropertyDump, Section, Values, Widget } from './section';
import { STYLE } from './style';

/** Creator sends no dump when a point is selected, so the panel asks the scene script this often. */
const POLL_MS = 250;

/** Creator adds this row to every script's component, and shows it first. */
const SCRIPT: Section = { properties: { __scriptAsset: { label: ['Script', '脚本'] } } };
/** Takes the properties that no section knows, such as a subclass's. */
const OTHER: Section = { title: ['Other', '其他'] };

type PropElement = HTMLElement & { render(dump: PropertyDump): void };

interface Group {
  section: Section;
  rows: Map<string, Row>;
  root: HTMLElement;
  properties: HTMLElement;
  widgets: Widget[];
}

function valuesOf(dump: ComponentDump): Values[] {
  const entries = Object.entries(dump.value);
  return (dump.value.uuid.values ?? [null]).map((_, i) =>
    Object.fromEntries(entries.map(([key, { value, values }]) => [key, values ? values[i] : value])),
  );
}

class InspectorPanel implements Panel {
  nodes: string[] = [];
  rows = { first: 0, count: 0 };
  private values: Values[] = [];
  private readonly groups: Group[];
  private readonly props = new Map<string, PropElement>();
  private readonly error = element('div', 'warning error');
  private readonly timer = setInterval(() => this.poll(), POLL_MS);
  private lastRequest = 0;
  private lastAnswered = 0;

  constructor(
    private readonly root: HTMLElement,
    sections: Section[],
  ) {
    this.groups = [SCRIPT, ...sections, OTHER].map((section) => this.createGroup(section, rowsOf(section, sections)));
    this.error.hidden = true;
    root.append(this.error, ...this.groups.map((group) => group.root));
  }

  update(dump: ComponentDump): void {
    this.values = valuesOf(dump);
    const nodes = this.values.map((values) => (values.node as { uuid: string }).uuid);
    if (nodes.join() !== this.nodes.join()) this.error.hidden = true;
    this.nodes = nodes;

    this.props.forEach((prop) => (prop.dataset.stale = 'true'));
    const unclaimed = new Set(Object.keys(dump.value));
    for (const group of this.groups) {
      for (const [key, row] of group.rows) {
        if (unclaimed.delete(key)) this.showProperty(group, key, dump.value[key], row);
      }
      group.section.covers?.forEach((key) => unclaimed.delete(key));
    }
    for (const key of unclaimed) {
      if (dump.value[key].visible) this.showProperty(this.groups[this.groups.length - 1], key, dump.value[key]);
    }
    this.props.forEach((prop) => (prop.hidden ||= prop.dataset.stale === 'true'));
    this.hideEmptyGroups();
    void this.refresh();
  }

  run(command: string, ...args: unknown[]): Promise<void> {
    return this.attempt(callScene('run', command, this.nodes, args));
  }

  async attempt(work: Promise<unknown>): Promise<void> {
    // A report that is on its way was made before this change, and would put the controls back.
    this.lastAnswered = ++this.lastRequest;
    const error = await work.then((outcome) => (outcome as Outcome | undefined)?.error, messageOf);
    this.error.textContent = t(inBoth(error ?? ''));
    this.error.hidden = !error;
    await this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.groups.every((group) => group.widgets.length === 0)) return;
    const request = ++this.lastRequest;
    const { nodes } = this;
    const report = await callScene('report', nodes, this.rows.first, this.rows.count).catch(() => undefined);
    if (request < this.lastAnswered) return;
    this.lastAnswered = request;
    if (!report || report.terrains.length === 0 || nodes.join() !== this.nodes.join()) return;
    for (const group of this.groups) group.widgets.forEach((widget) => widget.update(report, this.values));
    this.hideEmptyGroups();
  }

  close(): void {
    clearInterval(this.timer);
    this.nodes = [];
  }

  private poll(): void {
    if (this.nodes.length > 0 && this.lastAnswered === this.lastRequest && this.root.offsetParent) void this.refresh();
  }

  private createGroup(section: Section, rows: Map<string, Row>): Group {
    const properties = element('div');
    const widgets = (section.widgets ?? []).map((create) => create(this));
    const body = element('div', 'body', properties, ...widgets.map((widget) => widget.element));
    if (!section.title) return { section, rows, root: body, properties, widgets };
    const root = element('details', '', element('summary', '', t(section.title)), body);
    root.open = true;
    return { section, rows, root, properties, widgets };
  }

  private showProperty(group: Group, key: string, dump: PropertyDump, row?: Row): void {
    let prop = this.props.get(key);
    if (!prop) {
      prop = document.createElement('ui-prop') as PropElement;
      prop.setAttribute('type', 'dump');
      prop.dataset.key = key;
      group.properties.append(prop);
      this.props.set(key, prop);
    }
    delete prop.dataset.stale;
    prop.hidden = dump.visible === false || !this.values.some((values) => row?.applies?.(values) ?? true);
    if (prop.hidden) return;
    if (row) labelDump(dump, row);
    prop.render(dump);
  }

  private hideEmptyGroups(): void {
    for (const { root, properties, widgets } of this.groups) {
      const members = [...Array.from(properties.children), ...widgets.map((widget) => widget.element)];
      root.hidden = members.every((member) => (member as HTMLElement).hidden);
    }
  }
}

interface PanelContext {
  $: { root: HTMLElement };
  panel?: InspectorPanel;
}

/** What Creator expects an inspector script to export. Widgets need a terrain on the component's node. */
export function defineInspector(sections: Section[]) {
  return {
    template: '<div class="root"></div>',
    style: STYLE + sections.map(({ style }) => style ?? '').join(''),
    $: { root: '.root' },
    update(this: PanelContext, dump: ComponentDump): void {
      this.panel ??= new InspectorPanel(this.$.root, sections);
      this.panel.update(dump);
    },
    close(this: PanelContext): void {
      this.panel?.close();
      this.panel = undefined;
      this.$.root.textContent = '';
    },
  };
}
