import type { Stage } from '../app/stage';
import type { TerrainInk } from './terrain-ink';

/**
 * Notes the ink at each place in a stage's history, and brings it back there. Any edit of the ground can wipe ink, so
 * the edits need not know of it.
 */
export class InkHistory {
  private readonly inkAt = new WeakMap<object, string>();
  private place: object;
  /** Whether the ink at `place` has yet to be noted. */
  private isChanged = true;
  private shape: unknown[] = [];
  private isNew = true;

  constructor(
    private readonly stage: Stage,
    private readonly world: TerrainInk,
  ) {
    this.place = stage.history.place;
  }

  /** Makes an undo step of the painting that has been done since the last. */
  record(): void {
    this.stage.history.record({ undo() {}, redo() {} });
  }

  /** Takes back what has been painted, or wiped, since the ink was last noted. */
  revert(): void {
    const ink = this.inkAt.get(this.place) ?? this.stage.ink;
    if (!ink) return;
    this.world.restore((this.stage.ink = ink));
    this.shape = this.currentShape();
  }

  /** Call it on each frame, once the world has the stage's terrains. */
  update(isDragging: boolean): void {
    const { place } = this.stage.history;
    // The stage may have ink from before a reload.
    if (this.isNew) this.revert();
    this.isNew = false;
    if (place !== this.place) {
      this.place = place;
      this.isChanged = !this.inkAt.has(place);
      if (!this.isChanged) this.revert();
    }
    if (isDragging) return;
    if (this.world.isIdle) this.note();
    // The ground can also change with no step, as when a drag is cancelled.
    if (!this.isChanged && this.currentShape().some((part, i) => part !== this.shape[i])) this.revert();
  }

  /** Call it before any edit. It lets ink that is still running settle at once. */
  note(): void {
    if (!this.isChanged || this.place !== this.stage.history.place) return;
    const ink = this.world.save();
    if (this.stage.isEdited && ink !== this.stage.ink) this.stage.edits++;
    this.inkAt.set(this.place, (this.stage.ink = ink));
    this.shape = this.currentShape();
    this.isChanged = !this.world.isIdle;
  }

  private currentShape(): unknown[] {
    return this.stage.terrains.flatMap(({ surface, core }) => [surface.version, core.look]);
  }
}
