import type { Chain } from '../../base/curve/chain';
import type { Section } from '../../base/curve/section';
import type { Surface, SurfaceListener } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { List, removeFrom } from '../../base/geometry/buffers';

/** Further edits are merged into the last box. */
const MAX_BOXES = 32;

const found = new List<Section>();

/** Where a loop's inside may have changed since `clear`. At first that is everywhere. */
export class EditedArea implements SurfaceListener {
  private boxes: Box[] = [];
  private isAll = true;

  constructor(private readonly surface: Surface) {
    surface.listeners.push(this);
  }

  get isEmpty(): boolean {
    return !this.isAll && this.boxes.length === 0;
  }

  /** The old and the new sections of one stretch share a box, because the area between them changes too. */
  sectionChanged({ bounds }: Section): void {
    const { boxes } = this;
    const last = boxes.length > 0 ? boxes[boxes.length - 1] : null;
    if (last && (last.touches(bounds) || boxes.length >= MAX_BOXES)) last.addBox(bounds);
    else boxes.push(new Box().copy(bounds));
  }

  boundaryChanged(): void {
    this.isAll = true;
  }

  /** Grows by a distance, takes in each section that it then touches, and grows again. */
  addSectionsNear(chain: Chain, x: number, y: number): void {
    for (const box of this.boxes) {
      chain.find(box.grow(x, y), found);
      for (let i = 0; i < found.count; i++) box.addBox(found.items[i].bounds);
      box.grow(x, y);
    }
  }

  touches(box: Box): boolean {
    for (let i = 0; i < this.boxes.length; i++) if (this.boxes[i].touches(box)) return true;
    return this.isAll;
  }

  clear(): void {
    this.boxes = [];
    this.isAll = false;
  }

  dispose(): void {
    removeFrom<SurfaceListener>(this.surface.listeners, this);
  }
}
