import { element } from './dom';

interface SliderEvents {
  preview(value: number): void;
  commit(value: number): void;
  /** The thumb has moved under a finger that was scrolling, and must show the value again. */
  restore(): void;
}

/** CSS pixels that a finger moves before its direction counts. */
const SLOP = 8;

/** A range input that a finger changes only by a tap or a sideways drag, so that the panel can be scrolled from it. */
export function createSlider({ preview, commit, restore }: SliderEvents): HTMLInputElement {
  const slider = element('input', { type: 'range' });
  /** Where a finger landed that has not yet shown what it means to do. */
  let landing: PointerEvent | undefined;
  let isScrolling = false;
  const decide = (scrolls: boolean) => {
    if (!landing) return;
    landing = undefined;
    isScrolling = scrolls;
    if (scrolls) restore();
    else preview(slider.valueAsNumber);
  };
  const report = (send: (value: number) => void) => () => {
    if (isScrolling) restore();
    else if (!landing) send(slider.valueAsNumber);
  };
  slider.onpointerdown = (event) => {
    isScrolling = false;
    landing = event.pointerType === 'touch' ? event : undefined;
  };
  slider.onpointermove = ({ clientX, clientY }) => {
    if (!landing) return;
    const [dx, dy] = [Math.abs(clientX - landing.clientX), Math.abs(clientY - landing.clientY)];
    if (Math.max(dx, dy) > SLOP) decide(dy >= dx);
  };
  slider.onpointerup = () => decide(false);
  slider.onpointercancel = () => decide(true);
  // The browser's last `change` comes with the end of the touch, which outlasts a cancelled pointer.
  for (const type of ['touchend', 'touchcancel']) {
    slider.addEventListener(type, () => setTimeout(() => (isScrolling = false)));
  }
  slider.oninput = report(preview);
  slider.onchange = report(commit);
  return slider;
}
