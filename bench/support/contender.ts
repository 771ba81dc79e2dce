// One interface for our component, the Store plugin and the plain method, so that each is given the same work.
import type { Node } from 'cc';
import type { Point } from './hills';

export interface Setup {
  mode: 'vertical' | 'centred';
  colliders: boolean;
}

/** Every call has finished its work when it returns: curve, mesh upload and Box2D fixtures. */
export interface Editable {
  /** Converts points ahead of the timing, and returns the call that rebuilds from them. */
  prepare(points: Point[]): () => void;
  movePoint(index: number, x: number, y: number): void;
}

export interface Terrain extends Editable {
  node: Node;
  destroy(): void;
}

export type Contender = (points: Point[], setup: Setup) => Terrain;
