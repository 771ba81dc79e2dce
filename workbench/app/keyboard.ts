import type { History } from './history';

interface KeyboardHost {
  readonly stage: { readonly history: History };
}

const TEXT_BOX = 'input[type=text], textarea';
const STEPPER = 'select, input[type=range]';
/** With Ctrl or Cmd, these letters belong to a text box. */
const CLIPBOARD_LETTERS = 'acvx';

/** Decides whether a key belongs to the focused control or to the workbench, and makes a held key one undo step. */
export class Keyboard {
  /** A control that was clicked keeps the focus, but only one that was reached by Tab takes the arrow keys. */
  private isFocusFromPointer = false;

  constructor(host: KeyboardHost, offer: (event: KeyboardEvent) => void) {
    const early = { capture: true };
    for (const type of ['keyup', 'pointerdown', 'pointerup', 'blur']) {
      window.addEventListener(type, () => host.stage.history.endGroup(), early);
    }
    window.addEventListener('pointerdown', () => (this.isFocusFromPointer = true), early);
    window.addEventListener('keydown', (event) => {
      if (event.key === 'Tab') this.isFocusFromPointer = false;
      if (!event.repeat) host.stage.history.startGroup();
      if (!this.leavesToControl(event)) offer(event);
    });
    // A release always goes through, or a key held while a field gets the focus would stick.
    window.addEventListener('keyup', offer);
  }

  private leavesToControl(event: KeyboardEvent): boolean {
    const target = event.target as HTMLElement;
    if (event.isComposing) return true;
    if (target.matches?.(TEXT_BOX)) return leavesToBox(event, target as HTMLInputElement);
    return !this.isFocusFromPointer && target.matches?.(STEPPER) && event.key.startsWith('Arrow');
  }
}

/** A box's `defaultValue` is the text of the value that applies. Undo takes back what differs; other commands apply it. */
function leavesToBox(event: KeyboardEvent, box: HTMLInputElement): boolean {
  const key = event.key.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && /^[a-z]$/.test(key);
  if (!isCommand || CLIPBOARD_LETTERS.includes(key)) return true;
  if (box.value === box.defaultValue) return false;
  if (key === 'z' || key === 'y') {
    box.value = box.defaultValue;
    event.preventDefault();
    return true;
  }
  box.dispatchEvent(new Event('change', { bubbles: true }));
  return false;
}
