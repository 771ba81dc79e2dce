import type { EditSettings } from '../../extensions/curve-texture-2d/source/editing';
import { moverOf } from '../terrain/moving';
import type { Terrain } from '../terrain/terrain';
import type { Point } from './camera';
import type { Stage } from './stage';
import type { Pointer } from './tool';

const HOME: Point = { x: 0, y: 0 };
/** CSS pixels that a press may stray and still be a click. */
const SLOP = { mouse: 4, touch: 10 };

export function isClick(down: Pointer, up: Pointer): boolean {
  return Math.hypot(up.view.x - down.view.x, up.view.y - down.view.y) <= SLOP[down.touch ? 'touch' : 'mouse'];
}

/** Drags a whole terrain by a place where it is drawn, as one undo step. */
export class BodyDrag {
  private mover: ((by: Point) => void) | undefined;
  private moved = HOME;

  constructor(
    private readonly stage: Stage,
    private readonly terrain: Terrain,
    private readonly press: Pointer,
    private readonly settings: EditSettings,
  ) {}

  move(pointer: Pointer): void {
    const { stage, terrain, press } = this;
    if (!this.mover && isClick(press, pointer)) return;
    if (stage.selected?.source !== terrain) stage.selected = terrain;
    this.mover ??= moverOf(stage, terrain);
    const { snap, gridSize, axis } = this.settings;
    const step = snap === pointer.ctrl ? 1 : gridSize;
    const along = (name: 'x' | 'y') =>
      axis === 'free' || axis === name ? step * Math.round((pointer[name] - press[name]) / step) : 0;
    const by = { x: along('x'), y: along('y') };
    try {
      this.mover(by);
      this.moved = by;
    } catch (error) {
      // One part has met a limit, so the others go back to it.
      this.mover(this.moved);
      throw error;
    }
  }

  finish(): void {
    const { mover, moved } = this;
    if (!mover || (moved.x === 0 && moved.y === 0)) return;
    this.stage.history.record({ undo: () => mover(HOME), redo: () => mover(moved) });
  }

  cancel(): void {
    this.mover?.(HOME);
  }
}
