import { errorText } from '../../extensions/curve-texture-2d/source/chinese/both';
import { say, type Words } from '../app/language';

/** A piece of interface that can bring itself up to date. */
export interface Control {
  element: HTMLElement;
  refresh?(): void;
}

export interface ButtonOptions {
  /** A function is asked on each refresh. */
  name: Words | string | (() => Words | string);
  /** SVG path data on a 24 px square, stroked. With one, the name is only a tooltip unless `labelled`. */
  icon?: string;
  labelled?: boolean;
  /** A double-click presses it once. For a button that would go on to delete something else. */
  once?: boolean;
  press(): void;
  pressed?(): boolean;
  enabled?(): boolean;
}

/** Makes an element. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

export function icon(pathData: string): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', pathData);
  return svg;
}

/** Wherever they land: the first click may have moved another button under the pointer. */
function ignoreRepeatedClicks(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail <= 1) return window.removeEventListener('click', ignore, true);
    event.stopPropagation();
    event.preventDefault();
  };
  window.addEventListener('click', ignore, true);
}

/** Runs once, at the next key, input or whole click. A press alone does not count, as the page must not shift under it. */
export function afterNextAction(run: () => void): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const finish = () => {
    listening.abort();
    run();
  };
  window.addEventListener('keydown', (event) => event.repeat || finish(), options);
  window.addEventListener('input', finish, options);
  window.addEventListener('pointerdown', () => window.addEventListener('click', finish, options), options);
}

export function button(options: ButtonOptions): Control {
  const made = element('button', { type: 'button' });
  const label = element('span');
  const showName = () => {
    const name = say(typeof options.name === 'function' ? options.name() : options.name);
    if (name !== made.ariaLabel) made.title = made.ariaLabel = label.textContent = name;
  };
  showName();
  made.onclick = () => {
    if (options.once) ignoreRepeatedClicks();
    options.press();
  };
  if (options.icon) made.append(icon(options.icon));
  if (!options.icon || options.labelled) made.append(label);
  return {
    element: made,
    refresh() {
      showName();
      made.disabled = options.enabled?.() === false;
      if (options.pressed) made.ariaPressed = String(options.pressed());
    },
  };
}

/** In the current language. */
export function messageOf(error: unknown): string {
  const [en, zh] = errorText(error);
  return say({ en, zh });
}
