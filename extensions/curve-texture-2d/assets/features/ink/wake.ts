import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import type { InkSheet } from './ink-sheet';

/** One ring of a wake, in the texels of its sheet. */
export interface Ripple extends Point {
  readonly sheet: InkSheet;
  readonly team: number;
  /** The radius that it grows to. */
  readonly radius: number;
  /** Falls from 1 to 0. */
  life: number;
}

const MAX_RIPPLES = 512;
/** The least distance between new ripples, as a share of their radius. */
const SPACING = 0.7;

const middle = { x: 0.5, y: 0.5 };
const box = new Box();

/** Ripples change only how ink is baked, never who owns it. */
export class Wake {
  readonly ripples: Ripple[] = [];

  add(sheet: InkSheet, team: number, { x, y }: Point, pixels: number, density: number): void {
    const { ripples } = this;
    const radius = pixels * density;
    if (ripples.length >= MAX_RIPPLES || !sheet.toGrid(x, y, pixels, middle)) return;
    for (let i = 0; i < ripples.length; i++) {
      const other = ripples[i];
      const isNear = lengthOf(other.x - middle.x, other.y - middle.y) < SPACING * radius;
      if (isNear && other.sheet === sheet && other.team === team && other.life > 0.5) return;
    }
    ripples.push({ x: middle.x, y: middle.y, sheet, team, radius, life: 1 });
  }

  fade(amount: number): void {
    const { ripples } = this;
    let kept = 0;
    for (let i = 0; i < ripples.length; i++) {
      const ripple = ripples[i];
      ripple.sheet.touch(box.clear().addPoint(ripple.x, ripple.y).grow(ripple.radius, ripple.radius));
      ripple.life -= amount;
      if (ripple.life > 0) ripples[kept++] = ripple;
    }
    ripples.length = kept;
  }
}
