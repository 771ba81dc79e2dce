// The two kinds of edit that are timed.
import type { Editable } from './contender';
import { cycle, DRAG, hills, PHASES } from './hills';

/** Each call changes every one of `count` points. */
export function rebuilding(terrain: Editable, count: number): () => void {
  const next = cycle(PHASES.map((phase) => terrain.prepare(hills(count, phase))));
  return () => next()();
}

/** Each call drags one point a little further, up or down. */
export function dragging(terrain: Editable, index: number): () => void {
  const { x, y } = hills(index + 1)[index];
  const next = cycle(DRAG);
  return () => terrain.movePoint(index, x, y + next());
}
