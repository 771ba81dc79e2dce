import type { History, Snapshot } from '../app/history';
import { say, type Words } from '../app/language';
import { afterNextAction, button, element, messageOf, type ButtonOptions, type Control } from './dom';
import { createSlider } from './slider';

/** The value that a field shows and edits. */
export interface Binding<T> {
  name: Words;
  tooltip?: string;
  get(): T;
  /** May throw to refuse a value; the field then shows the message. */
  set(value: T): void;
  /** With one, each finished edit is an undo step. */
  history?: History;
  /** What that step restores, if more than the value. */
  snapshot?: Snapshot;
  /** The field hides while this is false. */
  when?(): boolean;
}

export interface Range {
  min: number;
  max: number;
  /** Refuses fractions. */
  isWhole?: boolean;
  /** Adds a slider with this step. */
  step?: number;
  /** Where the slider ends, if typed values may go further. */
  sliderMax?: number;
}

/** Plain objects, such as points, are compared field by field. */
function same<T>(a: T, b: T): boolean {
  if (!a || !b || a.constructor !== Object) return a === b;
  return (Object.keys(a) as (keyof T)[]).every((key) => a[key] === b[key]);
}

/** A label, inputs and an error line. A slider drag previews many values, and becomes one undo step on `commit`. */
class Field<T> implements Control {
  readonly element: HTMLElement;
  private readonly problem = element('p', { hidden: true, role: 'alert' });
  private before: { value: T; undo(): void } | undefined;
  private shown: { value: T } | undefined;

  constructor(
    private readonly binding: Binding<T>,
    inputs: HTMLElement[],
    private readonly show: (value: T) => void,
  ) {
    const name = say(binding.name);
    for (const input of inputs) input.ariaLabel ??= name;
    const label = element('span', { title: binding.tooltip ?? '' }, name);
    this.element = element('div', { className: 'field' }, label, element('div', {}, ...inputs), this.problem);
  }

  refresh(): void {
    this.element.hidden = this.binding.when?.() === false;
    if (this.element.hidden) return;
    const value = this.binding.get();
    // An unchanged value must not overwrite what is being typed.
    if (this.shown && same(value, this.shown.value)) return;
    this.shown = { value };
    this.problem.hidden = true;
    this.show(value);
  }

  preview(read: () => T): void {
    this.before ??= { value: this.binding.get(), undo: this.snapshot() };
    this.apply(read);
  }

  commit(read: () => T): void {
    this.preview(read);
    const { value, undo } = this.before!;
    this.before = undefined;
    if (!same(value, this.binding.get())) this.binding.history?.record({ undo, redo: this.snapshot() });
  }

  private snapshot(): () => void {
    const value = this.binding.get();
    return this.binding.snapshot?.() ?? (() => this.binding.set(value));
  }

  private apply(read: () => T): void {
    try {
      this.binding.set(read());
      this.problem.hidden = true;
    } catch (error) {
      this.problem.textContent = messageOf(error);
      this.problem.hidden = false;
      this.element.scrollIntoView({ block: 'nearest' });
      // The field goes back to a valid value, so the message must not stay.
      afterNextAction(() => (this.problem.hidden = true));
    }
    this.shown = { value: this.binding.get() };
    this.show(this.shown.value);
  }
}

function parseNumber(text: string, { min, max, isWhole }: Range): number {
  // Chinese input methods type full-width digits, and 。 for the point.
  const value = text.trim() === '' ? NaN : Number(text.normalize('NFKC').replace('。', '.'));
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
  const [from, to] = [min, max].map((limit) => limit.toLocaleString('en'));
  throw new Error(
    say({
      en: `“${text}” is not a ${isWhole ? 'whole ' : ''}number from ${from} to ${to}.`,
      zh: `“${text}”不是 ${from} 到 ${to} 之间的${isWhole ? '整数' : '数字'}。`,
    }),
  );
}

const formatNumber = (value: number) => String(Math.round(value * 1000) / 1000);

/** The default value lets `Keyboard` tell typing that is not yet applied. */
function showText(box: HTMLInputElement, text: string): void {
  box.value = box.defaultValue = text;
}

export function numberField(binding: Binding<number>, range: Range): Control {
  const box = element('input', { type: 'text', autocomplete: 'off' });
  const slider = createSlider({
    preview: (value) => field.preview(() => value),
    commit: (value) => field.commit(() => value),
    restore: () => (slider.value = box.defaultValue),
  });
  Object.assign(slider, { min: range.min, max: range.sliderMax ?? range.max, step: range.step });
  const field: Field<number> = new Field(binding, range.step ? [slider, box] : [box], (value) => {
    showText(box, formatNumber(value));
    slider.value = box.value;
  });
  box.onchange = () => field.commit(() => parseNumber(box.value, range));
  return field;
}

export function pointField(binding: Binding<{ x: number; y: number }>, range: Range): Control {
  const axes = ['x', 'y'] as const;
  const boxes = axes.map((axis) => element('input', { type: 'text', ariaLabel: `${say(binding.name)} ${axis}` }));
  const field = new Field(binding, boxes, (value) =>
    axes.forEach((axis, i) => showText(boxes[i], formatNumber(value[axis]))),
  );
  axes.forEach((axis, i) => {
    boxes[i].onchange = () => field.commit(() => ({ ...binding.get(), [axis]: parseNumber(boxes[i].value, range) }));
  });
  return field;
}

export function toggleField(binding: Binding<boolean>): Control {
  const box = element('input', { type: 'checkbox' });
  const field = new Field(binding, [box], (value) => (box.checked = value));
  box.onchange = () => field.commit(() => box.checked);
  return field;
}

export function choiceField<T>(binding: Binding<T>, choices: [value: T, name: Words | string][]): Control {
  const list = element('select', {}, ...choices.map(([, name]) => element('option', {}, say(name))));
  const field = new Field(binding, [list], (value) => {
    list.selectedIndex = choices.findIndex(([choice]) => choice === value);
  });
  list.onchange = () => field.commit(() => choices[list.selectedIndex][0]);
  return field;
}

export function textField(binding: Binding<string>): Control {
  const box = element('input', { type: 'text', autocomplete: 'off' });
  const field = new Field(binding, [box], (value) => showText(box, value));
  box.onchange = () => field.commit(() => box.value);
  return field;
}

/** Edits a colour held as 0xRRGGBB. */
export function colorField(binding: Binding<number>): Control {
  const well = element('input', { type: 'color' });
  const field = new Field(binding, [well], (value) => (well.value = `#${value.toString(16).padStart(6, '0')}`));
  const read = () => parseInt(well.value.slice(1), 16);
  well.oninput = () => field.preview(read);
  well.onchange = () => field.commit(read);
  return field;
}

export function buttonRow(buttons: ButtonOptions[], when?: () => boolean): Control {
  const controls = buttons.map(button);
  const row = element('div', { className: 'row' }, ...controls.map((control) => control.element));
  return {
    element: row,
    refresh() {
      row.hidden = when?.() === false;
      for (const control of controls) control.refresh?.();
    },
  };
}
