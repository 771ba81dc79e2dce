import { language, say, type Words } from '../app/language';
import { byId, element, type Control } from './dom';

/** Scene tabs, top right, tool bar, top right of the view, free-floating over the view, status bar (left and right), side. */
const PLACES = ['scenes', 'header', 'tools', 'overlays', 'hud', 'hint', 'status', 'panel'] as const;
export type Place = (typeof PLACES)[number];

interface Entry {
  place: Place;
  order: number;
  build(): Control | undefined;
}

const MESSAGE_MILLISECONDS = 7000;
const MILLISECONDS_PER_CHARACTER = 70;

/** The page around the view. Controls are built anew when its structure changes, and refreshed when values do. */
export class Shell {
  private readonly entries: Entry[] = [];
  private readonly collapsed = new Set<string>();
  private controls: Control[] = [];
  private outdated = true;
  private messageTimer = 0;

  add(entry: Entry): void {
    this.entries.push(entry);
    this.outdated = true;
  }

  /** A titled part of the panel that remembers whether it is folded. Without controls there is none. */
  section(title: Words, controls: Control[]): Control | undefined {
    if (controls.length === 0) return undefined;
    const parts = [element('summary', {}, say(title)), ...controls.map((control) => control.element)];
    const details = element('details', { open: !this.collapsed.has(title.en) }, ...parts);
    details.ontoggle = () => this.collapsed[details.open ? 'delete' : 'add'](title.en);
    return {
      element: details,
      refresh() {
        controls.forEach((control) => control.refresh?.());
        details.hidden = controls.every((control) => control.element.hidden);
      },
    };
  }

  markOutdated(): void {
    this.outdated = true;
  }

  update(): void {
    if (this.outdated) this.rebuild();
    for (const control of this.controls) control.refresh?.();
  }

  showMessage(text: string): void {
    const box = Object.assign(byId('message'), { textContent: text, hidden: !text });
    clearTimeout(this.messageTimer);
    const time = Math.max(MESSAGE_MILLISECONDS, text.length * MILLISECONDS_PER_CHARACTER);
    this.messageTimer = window.setTimeout(() => (box.hidden = true), time);
  }

  private rebuild(): void {
    this.outdated = false;
    this.controls = [];
    document.documentElement.lang = language();
    const focusable = () => [...document.querySelectorAll<HTMLElement>('button, input, select')];
    const focusedName = document.activeElement?.ariaLabel;
    const sorted = [...this.entries].sort((a, b) => a.order - b.order);
    for (const place of PLACES) {
      const controls = sorted.flatMap((entry) => (entry.place === place && entry.build()) || []);
      byId(place).replaceChildren(...controls.map((control) => control.element));
      this.controls.push(...controls);
    }
    if (focusedName)
      focusable()
        .find((control) => control.ariaLabel === focusedName)
        ?.focus({ preventScroll: true });
  }
}
