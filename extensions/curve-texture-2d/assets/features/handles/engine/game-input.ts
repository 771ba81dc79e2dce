import { game, input } from 'cc';
import type { EventKeyboard, EventMouse, EventTouch, Input } from 'cc';
import { editorUnder } from '../curve-editor';
import type { CurveEditor } from '../curve-editor';
import type { Pointer, XY } from '../types';
import { removeFrom } from '../../../base/geometry/buffers';

/** By `KeyCode`. The engine has no code for Cmd. */
const KEYS: Record<number, string | undefined> = {
  16: 'Shift',
  2000: 'Shift',
  17: 'Control',
  2001: 'Control',
  27: 'Escape',
  46: 'Delete',
  77: 'm',
};
const LEFT_BUTTON = 0;

interface Press extends XY {
  id: number | null;
  time: number;
  /** Null until it is known whether a mouse or a finger made the press. */
  editor: CurveEditor | null;
  touch: boolean;
}

/**
 * Feeds the game's input to curve editors. Presses are read from touch events, so that a press on a button, which
 * swallows those, does not edit. The engine also sends a touch for the mouse. Such a press is recognised by a mouse
 * event at the same place, which comes before or after the touch depending on the platform.
 */
export class GameInput {
  private readonly editors: CurveEditor[] = [];
  private readonly held = new Set<string>();
  private press: Press | null = null;
  private mouseDown: (XY & { button: number }) | null = null;

  add(editor: CurveEditor): void {
    if (!this.editors.includes(editor) && this.editors.push(editor) === 1) this.listen('on');
  }

  remove(editor: CurveEditor): void {
    if (!this.editors.includes(editor)) return;
    editor.finish();
    if (this.press?.editor === editor) this.press = null;
    removeFrom(this.editors, editor);
    if (this.editors.length === 0) this.listen('off');
  }

  /** Once a frame or more. */
  tick(): void {
    if (this.press) this.pressedEditor()?.tick(Date.now());
  }

  private listen(method: 'on' | 'off'): void {
    const listeners: Record<string, (event: never) => void> = {
      'touch-start': this.onTouchStart,
      'touch-move': this.onTouchMove,
      'touch-end': this.onTouchEnd,
      'touch-cancel': this.onTouchCancel,
      'mouse-down': this.onMouseDown,
      'mouse-move': this.onMouseMove,
      // For native, from 3.8.4. A node under the pointer changes the event's type to the second name.
      'mouse-leave-window': this.onMouseLeave,
      'mouse-leave': this.onMouseLeave,
      keydown: this.onKeyDown,
      keyup: this.onKeyUp,
    };
    for (const type of Object.keys(listeners)) {
      input[method](type as typeof Input.EventType.MOUSE_DOWN, listeners[type] as () => void, this);
    }
    // In a browser, the canvas sends these on every engine version. A mini-game's canvas has no events.
    const onCanvas = method === 'on' ? 'addEventListener' : 'removeEventListener';
    game.canvas?.[onCanvas]?.('blur', this.onBlur);
    game.canvas?.[onCanvas]?.('mouseleave', this.onMouseLeave);
    this.press = this.mouseDown = null;
    this.held.clear();
  }

  private onTouchStart(event: EventTouch): void {
    const id = event.getID();
    // A second finger is ignored while the first is still down.
    const { press } = this;
    if (press && press.id !== id && event.getAllTouches().some((touch) => touch.getID() === press.id)) return;
    press?.editor?.finish();
    this.press = { id, x: event.getLocationX(), y: event.getLocationY(), time: Date.now(), editor: null, touch: true };
  }

  private onTouchMove(event: EventTouch): void {
    if (this.press?.id === event.getID()) this.pressedEditor()?.pointerMove(this.pointerOf(event));
  }

  private onTouchEnd(event: EventTouch): void {
    if (this.press?.id !== event.getID()) return;
    const editor = this.pressedEditor();
    const pointer = this.pointerOf(event);
    this.press = null;
    editor?.pointerUp(pointer);
  }

  private onTouchCancel(event: EventTouch): void {
    if (this.press?.id !== event.getID()) return;
    this.press.editor?.cancel();
    this.press.editor?.finish();
    this.press = null;
  }

  private onMouseDown(event: EventMouse): void {
    this.mouseDown = { x: event.getLocationX(), y: event.getLocationY(), button: event.getButton() };
  }

  private onMouseMove(event: EventMouse): void {
    if (this.press) return;
    const pointer = this.pointerOf(event);
    const under = editorUnder(this.editors, pointer);
    for (const editor of this.editors) {
      if (editor === under) editor.pointerMove(pointer);
      else editor.pointerLeave();
    }
  }

  /** A key that comes up in another window is never reported, and a stuck Ctrl would turn clicks into deletions. */
  private readonly onMouseLeave = (): void => {
    if (this.press) return;
    this.held.clear();
    for (const editor of this.editors) editor.pointerLeave();
  };

  private readonly onBlur = (): void => {
    this.held.clear();
    this.sendModifiers();
  };

  private onKeyDown({ keyCode }: EventKeyboard): void {
    const key = KEYS[keyCode];
    if (!key) return;
    this.held.add(key);
    this.sendModifiers();
    for (const editor of this.editors) editor.keyDown(key);
  }

  private onKeyUp({ keyCode }: EventKeyboard): void {
    if (this.held.delete(KEYS[keyCode] ?? '')) this.sendModifiers();
  }

  private sendModifiers(): void {
    for (const editor of this.editors) editor.setModifiers(this.held.has('Shift'), this.held.has('Control'));
  }

  /** Hands the press to an editor the first time that it is asked for. */
  private pressedEditor(): CurveEditor | null {
    const { press, mouseDown } = this;
    if (!press || press.editor) return press && press.editor;
    this.mouseDown = null;
    press.touch = !(mouseDown && mouseDown.x === press.x && mouseDown.y === press.y);
    if (!press.touch && mouseDown?.button !== LEFT_BUTTON) return (this.press = null);
    const pointer = this.pointerAt(press.x, press.y, press.time);
    press.editor = editorUnder(this.editors, pointer) ?? null;
    for (const editor of this.editors) if (editor !== press.editor) editor.selection = [];
    press.editor?.pointerDown(pointer);
    return press.editor;
  }

  private pointerOf(event: EventTouch | EventMouse): Pointer {
    return this.pointerAt(event.getLocationX(), event.getLocationY(), Date.now());
  }

  private pointerAt(x: number, y: number, time: number): Pointer {
    return { x, y, time, shift: this.held.has('Shift'), ctrl: this.held.has('Control'), touch: !!this.press?.touch };
  }
}
