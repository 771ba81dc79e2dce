import type { Entry } from '../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';

export type Placement = Pick<Entry, 'position' | 'angle' | 'scale'>;

/** As on a node: x goes to ax + cy + e, and y to bx + dy + f. */
export function matrixOf({ position, angle, scale }: Placement): number[] {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [cos * scale.x, sin * scale.x, -sin * scale.y, cos * scale.y, position.x, position.y];
}
