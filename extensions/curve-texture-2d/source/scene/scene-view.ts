import { director, Director, screen } from 'cc';
import { editorUnder } from '../editing';
import type { CurveEditor, HoverKind, Pointer } from '../editing';
import * as creator from '../creator/scene-api';
import type { SceneInput, SceneKeyEvent, SceneMouseEvent } from '../creator/scene-api';
import { logError, messageOf } from '../text';
import { NodePicker } from './node-picker';
import type { Target } from './target';
import { DEFAULT_TOOL } from './tools';
import type { Workspace } from './workspace';

const CURSORS: Partial<Record<HoverKind, string>> = {
  none: 'default',
  move: 'move',
  insert: 'copy',
  extend: 'copy',
  draw: 'crosshair',
  brush: 'crosshair',
  cut: 'crosshair',
};

function pointerOf(event: SceneMouseEvent): Pointer {
  return {
    x: event.x,
    y: screen.windowSize.height - event.y,
    shift: event.shiftKey,
    ctrl: event.ctrlKey || event.metaKey,
    alt: event.altKey,
    time: Date.now(),
  };
}

function isLeftButton({ button, leftButton, middleButton, rightButton }: SceneMouseEvent): boolean {
  return button === undefined ? !!leftButton && !rightButton && !middleButton : button === 0;
}

/** Draws the selected terrains' handles in Creator's scene view, and feeds them its mouse and keys. */
export class SceneView {
  private running = false;
  /** The editor that the left button went down on, whether or not it took the press. */
  private pressed: CurveEditor | null = null;
  private taken = false;
  /** Space and a drag pan the camera. */
  private spaceDown = false;
  private cursor = 'default';
  private lastError = '';
  private readonly picker: NodePicker;

  private readonly input: SceneInput = {
    mousedown: (event) => this.handle((editors) => this.mouseDown(editors, event)),
    mousemove: (event) => this.handle((editors) => this.mouseMove(editors, event)),
    mouseup: (event) => this.handle(() => this.mouseUp(event)),
    missedGizmos: (event) => {
      if (isLeftButton(event) && !this.spaceDown) this.picker.press(pointerOf(event));
    },
    keydown: (event) => this.handle((editors) => this.key(editors, event, true)),
    keyup: (event) => this.handle((editors) => this.key(editors, event, false)),
  };

  constructor(private readonly workspace: Workspace) {
    this.picker = new NodePicker(workspace.features);
  }

  start(): void {
    this.running = true;
    this.connect();
  }

  /** Safe to repeat. */
  connect(): void {
    if (!this.running) return;
    creator.listenToInput(this.input);
    if (director.hasEventListener(Director.EVENT_BEFORE_DRAW, this.draw, this)) return;
    director.on(Director.EVENT_BEFORE_DRAW, this.draw, this);
    creator.repaint();
  }

  stop(): void {
    if (!this.running) return;
    this.running = false;
    creator.listenToInput(null);
    director.off(Director.EVENT_BEFORE_DRAW, this.draw, this);
    this.showCursor('none');
    creator.repaint();
  }

  private draw(): void {
    this.logErrorOnce(() => {
      creator.listenToInput(this.input);
      const root = creator.gizmoRoot();
      for (const target of this.shownTargets()) if (root) target.draw(root);
    });
  }

  /** The selected terrains whose handles show. It also updates their view of the scene camera. */
  private shownTargets(): Target[] {
    const selected = creator.selection();
    const nodes = Array.from(new Set([...selected, ...this.workspace.inspected]));
    this.workspace.keepOnly(nodes);
    const camera = creator.canUseHandles() ? creator.sceneCamera() : null;
    return this.workspace.open(nodes).filter(({ uuid, terrain, display, editor }) => {
      if (camera && selected.includes(uuid) && terrain.gizmoVisibleOnOff && terrain.enabledInHierarchy) {
        display.lookThrough(camera);
        return true;
      }
      if (editor.gesture) editor.finish();
      display.clear();
      return false;
    });
  }

  private handle(respond: (editors: CurveEditor[]) => boolean): boolean {
    return !!this.logErrorOnce(() => {
      const editors = this.shownTargets().flatMap(({ editor, hasTool }) => (hasTool ? [editor] : []));
      if (this.pressed && !editors.includes(this.pressed)) this.pressed = null;
      const revision = (): number => editors.reduce((sum, editor) => sum + editor.revision, 0);
      const before = revision();
      const taken = respond(editors);
      if (revision() !== before) creator.repaint();
      this.showCursor(editors.find((editor) => editor.hover.kind !== 'none')?.hover.kind ?? 'none');
      return taken;
    });
  }

  private mouseDown(editors: CurveEditor[], event: SceneMouseEvent): boolean {
    this.picker.cancel();
    if (!isLeftButton(event)) return !!this.pressed?.gesture;
    this.release();
    if (this.spaceDown) return false;
    const pointer = pointerOf(event);
    this.pressed = editorUnder(editors, pointer) ?? null;
    this.taken = !!this.pressed?.pointerDown(pointer);
    // With Shift, a drag from empty space boxes points, but a click there still adds a node to the selection.
    if (this.taken && pointer.shift && this.pressed?.hover.kind === 'none') this.picker.press(pointer);
    return this.taken;
  }

  private mouseMove(editors: CurveEditor[], event: SceneMouseEvent): boolean {
    // The button came up outside the view.
    if (event.buttons === 0) this.release();
    const pointer = pointerOf(event);
    const isCameraDrag = event.leftButton || event.rightButton || event.middleButton;
    const under = this.pressed ?? (isCameraDrag ? null : editorUnder(editors, pointer));
    for (const editor of editors) {
      if (editor === under) editor.pointerMove(pointer);
      else editor.pointerLeave();
    }
    return this.taken;
  }

  private mouseUp(event: SceneMouseEvent): boolean {
    if (event.button) return !!this.pressed?.gesture;
    const { pressed, taken } = this;
    this.pressed = null;
    this.taken = false;
    pressed?.pointerUp(pointerOf(event));
    const correctSelection = this.picker.release(pointerOf(event));
    // Creator makes its own choice once this listener has returned.
    if (correctSelection) setTimeout(() => this.logErrorOnce(correctSelection));
    return taken;
  }

  private release(): void {
    this.pressed?.finish();
    this.pressed = null;
    this.taken = false;
  }

  private key(editors: CurveEditor[], event: SceneKeyEvent, down: boolean): boolean {
    const key = event.key?.toLowerCase();
    const ctrl = !!(event.ctrlKey || event.metaKey);
    if (key === ' ') this.spaceDown = down;
    for (const editor of editors) editor.setModifiers(!!event.shiftKey, ctrl);
    if (!down) return false;
    // Delete is not among these: Creator deletes the node on it, whatever a listener says.
    if (key === 'm' && !ctrl && !event.altKey) return editors.some((editor) => editor.keyDown('m'));
    if (key !== 'escape' || editors.length === 0) return false;
    if (this.pressed?.gesture) return this.pressed.keyDown('Escape');
    if (this.workspace.settings.tool === DEFAULT_TOOL)
      return editors.filter((editor) => editor.keyDown('Escape')).length > 0;
    this.workspace.configure({ tool: DEFAULT_TOOL });
    creator.repaint();
    return true;
  }

  /** Only on a change, so that the stock tools' cursors are left alone. */
  private showCursor(kind: HoverKind): void {
    const cursor = CURSORS[kind] ?? 'pointer';
    if (cursor !== this.cursor) creator.setCursor(cursor);
    this.cursor = cursor;
  }

  /** An error here must not break Creator's frame or input, nor fill the console once a frame. */
  private logErrorOnce<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (messageOf(error) !== this.lastError) logError(error);
      this.lastError = messageOf(error);
      return undefined;
    }
  }
}
