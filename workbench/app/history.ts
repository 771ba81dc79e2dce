export interface UndoStep {
  undo(): void;
  redo(): void;
}

/** Notes some state as it is now, and returns a function that brings it back. */
export type Snapshot = () => () => void;

const MAX_STEPS = 200;

export class History {
  private done: UndoStep[] = [];
  private undone: UndoStep[] = [];

  /** The place before the oldest step that can be undone. */
  private start: object = {};

  constructor(private readonly changed: () => void) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  /** The same object whenever the same steps are done. */
  get place(): object {
    return this.done.at(-1) ?? this.start;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Records a change that has been made already. */
  record(step: UndoStep): void {
    this.done.push(step);
    if (this.done.length > MAX_STEPS) this.start = this.done.shift()!;
    this.undone = [];
    this.changed();
  }

  /** Makes a change and records it. One that throws is not recorded. */
  perform(step: UndoStep): void {
    step.redo();
    this.record(step);
  }

  /** Records whatever `change` does as one step, by a snapshot before it and one after. */
  change(snapshot: Snapshot, change: () => void): void {
    const undo = snapshot();
    change();
    this.record({ undo, redo: snapshot() });
  }

  undo(): void {
    this.replay('undo', this.done, this.undone);
  }

  redo(): void {
    this.replay('redo', this.undone, this.done);
  }

  private replay(direction: keyof UndoStep, from: UndoStep[], to: UndoStep[]): void {
    const step = from.pop();
    if (!step) return;
    step[direction]();
    to.push(step);
    this.changed();
  }
}
