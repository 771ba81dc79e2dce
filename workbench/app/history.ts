export interface UndoStep {
  undo(): void;
  redo(): void;
}

/** Notes some state as it is now, and returns a function that brings it back. */
export type Snapshot = () => () => void;

const MAX_STEPS = 200;

export class History {
  /** Each entry is undone as one. */
  private done: UndoStep[][] = [];
  private undone: UndoStep[][] = [];
  private group: UndoStep[] | undefined;
  private prepared: UndoStep | undefined;

  /** The place before the oldest step that can be undone. */
  private start: object = {};

  constructor(private readonly changed: () => void) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  /** The same object whenever the same steps are done. */
  get place(): object {
    return this.done.at(-1)?.at(-1) ?? this.start;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The changes from now until `endGroup` are undone together. */
  startGroup(): void {
    this.group = [];
  }

  endGroup(): void {
    this.group = undefined;
  }

  /** Records a change that has been made already. */
  record(step: UndoStep): void {
    const steps = this.group ?? [];
    if (steps.length === 0) this.done.push(steps);
    if (this.prepared) steps.push(this.prepared);
    this.prepared = undefined;
    steps.push(step);
    if (this.done.length > MAX_STEPS) this.start = this.done.shift()!.at(-1)!;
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

  /** Makes a change that a gesture needs. It becomes part of the next step, unless `dropPrepared` comes first. */
  prepare(snapshot: Snapshot, change: () => void): void {
    const undo = snapshot();
    change();
    this.prepared = { undo, redo: snapshot() };
  }

  dropPrepared(): void {
    this.prepared?.undo();
    this.prepared = undefined;
  }

  undo(): void {
    this.replay('undo', this.done, this.undone);
  }

  redo(): void {
    this.replay('redo', this.undone, this.done);
  }

  private replay(direction: keyof UndoStep, from: UndoStep[][], to: UndoStep[][]): void {
    this.endGroup();
    const steps = from.pop();
    if (!steps) return;
    for (const step of direction === 'undo' ? [...steps].reverse() : steps) step[direction]();
    to.push(steps);
    this.changed();
  }
}
