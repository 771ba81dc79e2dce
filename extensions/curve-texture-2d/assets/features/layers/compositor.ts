// Applies a list of dabs to one point of the bare curve (the curve without layers). It never reads neighbouring points,
// so sections match at their ends and can be rebuilt one by one.
import { hash } from '../random/random';
import { reserve } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import { DabKind, ERASE_PAINT, ERASE_SHAPE, fade, MAX_MATERIALS } from './dab';
import type { Dab, DabGroup } from './dab';

// The fields of `Compositor.state`: how far the point has moved, then one weight for each material.
export const SHIFT_X = 0;
export const SHIFT_Y = 1;
export const WEIGHTS = 2;

/** Cosines between a dab's direction and the ground's normal. The far side of a thin shape is left alone. */
const FACING_FULL = -0.1;
const FACING_NONE = -0.6;

/** A run that has been stopped after some dab. */
export interface Progress {
  group: DabGroup | null;
  /** The state, then the state at the start of each open group. */
  readonly values: number[];
}

export class Compositor {
  readonly state = new Float64Array(WEIGHTS + MAX_MATERIALS);
  /** How many fields of `state` are in use. */
  size = WEIGHTS;
  private group: DabGroup | null = null;
  /** The state at the start of each open group, by depth. */
  private starts = new Float64Array(64);

  /**
   * @param dabs in stack order. Those out of reach have no effect at all, not even by rounding.
   * @param within a group to leave open, so that `state` is what the next dab in that group would see.
   */
  run(dabs: Dab[], x: number, y: number, normalX: number, normalY: number, within: DabGroup | null = null): void {
    this.resume(null);
    this.add(dabs, x, y, normalX, normalY);
    this.enter(within);
  }

  /** Goes back to where a run was stopped, or to its start. It ends with `enter(null)`. */
  resume(progress: Progress | null): void {
    const { state, starts, size } = this;
    this.group = progress && progress.group;
    for (let i = 0; i < size; i++) state[i] = progress ? progress.values[i] : 0;
    for (let i = size; progress && i < progress.values.length; i++) starts[i - size] = progress.values[i];
  }

  save(progress: Progress | null): Progress {
    const { state, starts, size, group } = this;
    const values = progress?.values ?? [];
    const length = size * (group ? group.depth + 2 : 1);
    for (let i = 0; i < length; i++) values[i] = i < size ? state[i] : starts[i - size];
    values.length = length;
    return { group, values };
  }

  add(dabs: Dab[], x: number, y: number, normalX: number, normalY: number): void {
    for (let i = 0; i < dabs.length; i++) {
      const dab = dabs[i];
      const inside = dab.radius - (dab.upright ? Math.abs(x - dab.x) : lengthOf(x - dab.x, y - dab.y));
      if (inside <= 0) continue;
      const facing = fade((normalX * dab.upX + normalY * dab.upY - FACING_FULL) / (FACING_NONE - FACING_FULL));
      if (dab.group !== this.group) this.enter(dab.group);
      this.apply(dab, facing * fade(1 - inside / (dab.radius * dab.falloff)) * dab.amount, x, y);
    }
  }

  private apply(dab: Dab, amount: number, x: number, y: number): void {
    const { state, size } = this;
    const { kind, upX, upY, a, b } = dab;
    if (kind === DabKind.PAINT) {
      for (let i = WEIGHTS; i < size; i++) state[i] += ((i - WEIGHTS === a ? 1 : 0) - state[i]) * amount;
      return;
    }
    if (kind === DabKind.ERASE) {
      this.revert(a & ERASE_SHAPE ? 0 : WEIGHTS, a & ERASE_PAINT ? size : WEIGHTS, amount);
      return;
    }
    let rise = amount;
    if (kind === DabKind.NOISE) rise *= noise(b, (x - dab.originX) / a, dab.upright ? 0 : (y - dab.originY) / a);
    else if (kind !== DabKind.SCULPT) {
      // The dab's own frame: across its direction, and along it.
      const across = (x - dab.x) * upY - (y - dab.y) * upX;
      const height = (x - dab.x) * upX + (y - dab.y) * upY;
      const lift = state[SHIFT_X] * upX + state[SHIFT_Y] * upY;
      if (kind === DabKind.FLATTEN) {
        rise *= a + b * (across + state[SHIFT_X] * upY - state[SHIFT_Y] * upX) - height - lift;
      } else {
        // A curve that is far from the stored line has been moved since, and must not be pulled back.
        const gap = b * across - height;
        const trusted = a > 0 ? gap * fade(Math.abs(gap) / a - 1.5) : 0;
        rise *= dab.trendHeight + dab.trendSlope * across - lift + trusted;
      }
    }
    state[SHIFT_X] = limited(state[SHIFT_X] + rise * upX);
    state[SHIFT_Y] = limited(state[SHIFT_Y] + rise * upY);
  }

  /** Closes and opens groups until `target` is the innermost open one. */
  enter(target: DabGroup | null): void {
    let opening = 0;
    for (let other = target; other !== this.group;) {
      const { group } = this;
      if (group && (!other || group.depth >= other.depth)) {
        if (group.strength < 1) this.revert(0, this.size, 1 - group.strength);
        this.group = group.parent;
      } else if (other) {
        opening++;
        other = other.parent;
      }
    }
    const { state, size } = this;
    for (let depth = target ? target.depth : 0; opening > 0; opening--, depth--) {
      const starts = (this.starts = reserve(this.starts, (depth + 1) * size));
      for (let i = 0; i < size; i++) starts[depth * size + i] = state[i];
    }
    this.group = target;
  }

  /** Takes some fields part of the way back to what they were at the start of the open group. */
  private revert(from: number, to: number, share: number): void {
    const { state, starts } = this;
    const at = (this.group as DabGroup).depth * this.size;
    for (let i = from; i < to; i++)
      state[i] = share === 1 ? starts[at + i] : state[i] + (starts[at + i] - state[i]) * share;
  }
}

function limited(shift: number): number {
  return Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, shift));
}

/** Value noise from -1 to 1. It depends on position and not on the dab, so all dabs of a stroke make the same bumps. */
function noise(seed: number, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = fade(x - column);
  const low = fade(y - row);
  const along = (at: number): number => hash(seed, column, at) * left + hash(seed, column + 1, at) * (1 - left);
  return 2 * (along(row) * low + (low < 1 ? along(row + 1) * (1 - low) : 0)) - 1;
}
