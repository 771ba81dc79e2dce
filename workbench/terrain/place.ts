import type { Entry } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';
import { IDENTITY, mapPoint, mapVector, type Affine } from '../../extensions/curve-texture-2d/source/editing';
import { matrixOf } from '../../node/placement';

/** What a level file says of a terrain's node. */
export interface Place<Parent> extends Omit<Entry, 'name' | 'art'> {
  readonly parent: Parent | null;
}

export const UNPLACED: Place<never> = {
  position: { x: 0, y: 0 },
  angle: 0,
  scale: { x: 1, y: 1 },
  hidden: false,
  disabled: false,
  cutout: null,
  props: [],
  parent: null,
};

interface Placed {
  readonly place: Place<Placed>;
}

/** From a terrain's space to the world. */
export function worldMapOf({ place }: Placed): Affine {
  const [a, b, c, d, e, f] = matrixOf(place);
  const outer = place.parent ? worldMapOf(place.parent) : IDENTITY;
  const [x, y, origin] = [mapVector(outer, a, b), mapVector(outer, c, d), mapPoint(outer, { x: e, y: f })];
  return [x.x, x.y, y.x, y.y, origin.x, origin.y];
}

export function isHidden({ place }: Placed): boolean {
  return place.hidden || (!!place.parent && isHidden(place.parent));
}

/** The children of each terrain, in order. Those of the level itself are under null. */
export function childrenIn<Item extends { place: Place<Item> }>(items: readonly Item[]): Map<Item | null, Item[]> {
  const children = new Map<Item | null, Item[]>();
  for (const item of items) {
    const { parent } = item.place;
    if (!children.get(parent)?.push(item)) children.set(parent, [item]);
  }
  return children;
}

/** Each terrain and then its children, as nodes are drawn. One whose parent is not listed goes with it. */
export function inDrawingOrder<Item extends { place: Place<Item> }>(items: readonly Item[]): Item[] {
  const children = childrenIn(items);
  const under = (parent: Item | null): Item[] => (children.get(parent) ?? []).flatMap((item) => [item, ...under(item)]);
  return under(null);
}
