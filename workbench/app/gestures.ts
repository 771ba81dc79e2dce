import type { Camera, Point } from './camera';
import type { Pointer, Tool } from './tool';

interface GestureHost {
  readonly camera: Camera;
  readonly tool: Tool | undefined;
  /** The user has moved the camera; `panned` is false for a zoom by the wheel. */
  cameraMoved(panned: boolean): void;
}

/** Offers each press to the tool. Presses that it does not take, other buttons, the wheel and pinches move the camera. */
export class Gestures {
  /** Where each pressed pointer is, in the view. */
  private readonly pressed = new Map<number, Point>();
  /** The tool that saw the press, and whether it took it. */
  private holder: Tool | undefined;
  private taken = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: GestureHost,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.down(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.up(event));
    canvas.addEventListener('pointerleave', () => host.tool?.leave?.());
    canvas.addEventListener('lostpointercapture', (event) => {
      if (this.pressed.delete(event.pointerId)) this.cancel();
    });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  /** Whether a button or a finger is down on the view. */
  get active(): boolean {
    return this.pressed.size > 0;
  }

  /** Takes back the tool's gesture. Returns whether there was one. */
  cancel(): boolean {
    const { holder } = this;
    if (!holder) return false;
    this.holder = undefined;
    this.pressed.clear();
    holder.cancel?.();
    return true;
  }

  private down(event: PointerEvent): void {
    // Commits a half-typed field before the tool changes what it refers to.
    this.canvas.focus();
    this.canvas.setPointerCapture(event.pointerId);
    this.pressed.set(event.pointerId, this.inView(event));
    if (this.pressed.size > 1) {
      this.holder?.cancel?.();
      this.holder = undefined;
    } else if (event.button === 0) {
      this.holder = this.host.tool;
      this.taken = this.holder?.down(this.pointer(event)) ?? false;
    }
  }

  private move(event: PointerEvent): void {
    const from = this.pressed.get(event.pointerId);
    const to = this.inView(event);
    if (from) this.pressed.set(event.pointerId, to);
    if (!from && this.active) return;
    if (!from || this.holder) this.host.tool?.move?.(this.pointer(event));
    if (!from || (this.holder && this.taken) || (from.x === to.x && from.y === to.y)) return;

    const other = [...this.pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const middle = ({ x, y }: Point) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      const spread = ({ x, y }: Point) => Math.max(1, Math.hypot(x - other.x, y - other.y));
      this.host.camera.drag(middle(from), middle(to), spread(to) / spread(from));
    } else {
      this.host.camera.drag(from, to);
    }
    this.host.cameraMoved(true);
  }

  private up(event: PointerEvent): void {
    if (!this.pressed.delete(event.pointerId)) return;
    const { holder } = this;
    this.holder = undefined;
    holder?.up?.(this.pointer(event));
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A touchpad's pinch arrives as small wheel steps with Ctrl held.
    const change = Math.max(-0.5, Math.min(0.5, pixels * (event.ctrlKey ? 0.01 : 0.0015)));
    const at = this.inView(event);
    this.host.camera.drag(at, at, Math.exp(-change));
    this.host.cameraMoved(false);
  }

  private inView({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private pointer(event: PointerEvent): Pointer {
    return {
      ...this.host.camera.toWorld(this.inView(event)),
      shift: event.shiftKey,
      alt: event.altKey,
      view: this.inView(event),
      time: event.timeStamp,
      ctrl: event.ctrlKey || event.metaKey,
      touch: event.pointerType === 'touch',
    };
  }
}
