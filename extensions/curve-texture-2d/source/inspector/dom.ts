import { t } from '../text';
import type { Text } from '../text';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(label: Text, tooltip: Text, action: () => unknown): HTMLButtonElement {
  const made = element('button', '', t(label));
  made.title = t(tooltip);
  made.addEventListener('click', action);
  return made;
}

export function choice(options: [value: string, label: Text][], change: (value: string) => unknown): HTMLSelectElement {
  const made = element('select', '', ...options.map(([value, label]) => new Option(t(label), value)));
  made.addEventListener('change', () => change(made.value));
  return made;
}

export function isFocused(control: Element): boolean {
  return (control.getRootNode() as Document | ShadowRoot).activeElement === control;
}

/** Reports only finished, finite numbers. Esc, or anything else, puts the old one back. */
export class NumberField {
  readonly input = element('input');
  private shown = '';
  private typing = false;

  constructor(change: (value: number) => unknown) {
    const { input } = this;
    input.type = 'number';
    input.step = 'any';
    input.addEventListener('input', () => (this.typing = true));
    input.addEventListener('blur', () => this.revert());
    input.addEventListener('change', () => {
      const value = input.valueAsNumber;
      this.typing = false;
      if (!Number.isFinite(value)) this.revert();
      else if (input.value !== this.shown) change(value);
    });
    input.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') this.revert();
      // Delete and Backspace are also Creator's shortcuts for deleting the node.
      if (this.typing || event.key === 'Delete' || event.key === 'Backspace') event.stopPropagation();
    });
  }

  /** Leaves half-typed text alone. */
  show(value: number): void {
    this.shown = String(Math.round(value * 100) / 100);
    if (!this.typing) this.revert();
  }

  private revert(): void {
    this.typing = false;
    if (this.input.value !== this.shown) this.input.value = this.shown;
  }
}

/** A label and its controls, laid out like a property. */
export function labelled(label: Text, tooltip: Text, ...controls: Node[]): HTMLElement {
  const name = element('span', 'name', t(label));
  name.title = t(tooltip);
  return element('div', 'labelled', name, element('div', 'controls', ...controls));
}
