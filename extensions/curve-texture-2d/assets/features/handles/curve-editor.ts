import { isDrag } from './handles';
import { cycleModes, deletePoints, pointTool } from './point-tool';
import { EditSession } from './session';
import type { Gesture, Tool } from './session';
import { NO_HOVER } from './types';
import type { EditableCurve, EditHost, EditSettings, Hover, HoverKind, Pointer } from './types';

export const DEFAULT_EDIT_SETTINGS: Readonly<EditSettings> = {
  snap: false,
  gridSize: 32,
  axis: 'free',
};

/**
 * Turns pointer and key input into edits, in the scene view, the game and the workbench.
 * Each input method returns whether it used the event. The host handles the others.
 */
export class CurveEditor {
  readonly session: EditSession;
  /** Rises when input changes what the overlay shows. Camera moves and edits by scripts do not raise it. */
  revision = 0;
  private currentTool: Tool = pointTool;
  private current: Gesture | null = null;
  private idleHover: Hover = NO_HOVER;
  private pointer: Pointer | null = null;
  /** A press that went to the host. If it turns out to be a click, it clears the selection. */
  private passedPress: Pointer | null = null;
  private isPassedDrag = false;
  /** The button is still down after a cancel. The host never saw the press, so it must not see the rest. */
  private ignoresUntilRelease = false;
  private selectionAtPress: number[] = [];
  private knownCount: number;

  constructor(curve: EditableCurve, host: EditHost, settings: Partial<EditSettings> = {}) {
    this.session = new EditSession(curve, host, { ...DEFAULT_EDIT_SETTINGS, ...settings });
    this.knownCount = curve.pointCount;
  }

  /** Live: change its fields at any time. */
  get settings(): EditSettings {
    return this.session.settings;
  }

  get tool(): Tool {
    return this.currentTool;
  }

  set tool(tool: Tool) {
    if (tool === this.currentTool) return;
    this.cancel();
    this.currentTool = tool;
    this.idleHover = NO_HOVER;
    this.revision++;
  }

  /** The gesture under way, if any. */
  get gesture(): Gesture | null {
    return this.current;
  }

  /** What a press would do, or what is being done. */
  get hover(): Hover {
    return this.current ? (this.current.hover ?? NO_HOVER) : this.idleHover;
  }

  /** Indices, rising. */
  get selection(): number[] {
    return this.session.selected();
  }

  set selection(indices: number[]) {
    this.session.select(indices);
    this.revision++;
  }

  pointerDown(pointer: Pointer): boolean {
    // A release outside the view may never arrive.
    this.finish();
    this.pointer = pointer;
    this.selectionAtPress = this.selection;
    if (!pointer.alt) this.run(() => (this.current = this.tool.press(this.session, pointer)));
    this.passedPress = this.current ? null : pointer;
    this.isPassedDrag = !!pointer.alt;
    return this.current !== null;
  }

  pointerMove(pointer: Pointer): boolean {
    this.noticeOutsideEdits();
    this.pointer = pointer;
    const gesture = this.current;
    if (gesture) {
      this.run(() => (this.current = gesture.move(pointer) || gesture));
      return true;
    }
    if (this.passedPress && isDrag(this.session, this.passedPress, pointer)) this.isPassedDrag = true;
    this.updateHover();
    return this.ignoresUntilRelease;
  }

  pointerUp(pointer: Pointer): boolean {
    const isUsed = this.pointerMove(pointer);
    const gesture = this.current;
    if (gesture) this.run(() => gesture.release?.(pointer));
    else if (this.passedPress && !this.isPassedDrag) this.selection = [];
    this.finish();
    this.updateHover();
    return isUsed;
  }

  /** The pointer left the view, or the host took it for something else. */
  pointerLeave(): void {
    if (this.current) return;
    this.pointer = null;
    this.updateHover();
  }

  /** Shift or Ctrl went down or up while the pointer stood still. */
  setModifiers(shift: boolean, ctrl: boolean): void {
    const last = this.pointer;
    if (last && (!!last.shift !== shift || !!last.ctrl !== ctrl)) this.pointerMove({ ...last, shift, ctrl });
  }

  /** Takes `KeyboardEvent.key`: Escape cancels or deselects, M changes the mode, Delete and Backspace delete. */
  keyDown(key: string): boolean {
    if (key === 'Escape' && this.current) {
      this.cancel();
      return true;
    }
    if (this.current || this.session.selection.size === 0 || !this.tool.showsPoints) return false;
    if (key === 'Escape') this.selection = [];
    else if (key === 'Delete' || key === 'Backspace') this.deleteSelection();
    else if (key === 'm' || key === 'M') this.cycleSelectionMode();
    else return false;
    return true;
  }

  /** Call each frame while a finger is down, with the pointers' clock, so that a long press shows before release. */
  tick(time: number): void {
    if (this.current?.tick?.(time)) this.revision++;
  }

  deleteSelection(): void {
    this.edit((session) => deletePoints(session, session.selected()));
  }

  cycleSelectionMode(): void {
    this.edit((session) => cycleModes(session, session.selected()));
  }

  /** Runs a command as one undo step, and takes it back if it throws. It calls `session.change` before it changes data. */
  edit(command: (session: EditSession) => void): void {
    this.finish();
    this.selectionAtPress = this.selection;
    this.run(() => command(this.session));
    this.session.commit();
    this.updateHover();
  }

  /** Abandons the gesture, and puts points and selection back. */
  cancel(): void {
    if (!this.current) return;
    this.ignoresUntilRelease = true;
    this.rollBack();
  }

  /** Ends the gesture where it is, keeping what it has done. For a lost release, or a terrain being deselected. */
  finish(): void {
    this.noticeOutsideEdits();
    if (this.current) this.revision++;
    this.current = null;
    this.passedPress = null;
    this.ignoresUntilRelease = false;
    this.session.commit();
  }

  /** Drops the selection and the gesture if an undo or a script has added or removed points. Call it before drawing. */
  noticeOutsideEdits(): void {
    if (this.session.curve.pointCount === this.knownCount) return;
    this.knownCount = this.session.curve.pointCount;
    this.ignoresUntilRelease = this.ignoresUntilRelease || this.current !== null;
    this.current = null;
    this.idleHover = NO_HOVER;
    this.selection = [];
    this.session.commit();
  }

  private run(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.ignoresUntilRelease = this.current !== null;
      this.rollBack();
      throw error;
    }
    this.knownCount = this.session.curve.pointCount;
    this.revision++;
  }

  private rollBack(): void {
    this.current = null;
    this.idleHover = NO_HOVER;
    this.session.rollBack();
    this.knownCount = this.session.curve.pointCount;
    this.selection = this.selectionAtPress;
  }

  private updateHover(): void {
    const { pointer, idleHover: old } = this;
    const hovering = pointer && !pointer.touch && !pointer.alt && !this.passedPress && !this.ignoresUntilRelease;
    const hover = pointer && hovering ? this.tool.hover(this.session, pointer) : NO_HOVER;
    if (hover.kind !== old.kind || hover.index !== old.index || hover.x !== old.x || hover.y !== old.y) this.revision++;
    this.idleHover = hover;
  }
}

const PICK_ORDER: Partial<Record<HoverKind, number>> = { none: 0, insert: 1, extend: 2, draw: 1, brush: 1, cut: 1 };

/** Of several editors in one view, the one that a press belongs to: a handle wins over a curve, and a later editor over an earlier. */
export function editorUnder(editors: readonly CurveEditor[], pointer: Pointer): CurveEditor | undefined {
  if (editors.length < 2) return editors[0];
  let best = editors[0];
  let bestRank = 0;
  for (const editor of editors) {
    const rank = PICK_ORDER[editor.tool.hover(editor.session, pointer).kind] ?? 3;
    if (rank < bestRank) continue;
    best = editor;
    bestRank = rank;
  }
  return best;
}
