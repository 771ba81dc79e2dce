import type { Mat4, Node } from 'cc';
import type { MeshData } from '../../mesh/mesh-data';
import type { MaterialSource } from './material-source';

/** What all the meshes of one view share. */
export interface DrawStyle {
  /** See `packColor`. Multiplies the meshes' own colours. */
  tint: number;
  alphaThreshold: number;
  /** The user's material. Null draws as a plain Sprite. */
  source: MaterialSource | null;
  /** The place in the order of `Sorting2D`. Undefined stands for the default, which V8 would allocate at each read. */
  priority: number | undefined;
}

/** The priority of a Sprite without a `Sorting2D`. */
export const DEFAULT_PRIORITY = 0x80008000;

/** A hidden node that draws one `MeshData` at a time. */
export interface Slot {
  readonly node: Node;
  /** Null while hidden. */
  readonly data: MeshData | null;
  /** Sends only what differs from the last call, so it is cheap on every frame. */
  show(data: MeshData, style: DrawStyle): void;
  hide(): void;
  destroy(): void;
}

/** Writes a vertex's x, y and z in world space, which is where a Sprite's shader expects them. */
export function writeWorldPosition(out: Float32Array, at: number, data: MeshData, vertex: number, m: Mat4): void {
  const x = data.positions[3 * vertex] + data.originX;
  const y = data.positions[3 * vertex + 1] + data.originY;
  out[at] = m.m00 * x + m.m04 * y + m.m12;
  out[at + 1] = m.m01 * x + m.m05 * y + m.m13;
  out[at + 2] = m.m02 * x + m.m06 * y + m.m14;
}
