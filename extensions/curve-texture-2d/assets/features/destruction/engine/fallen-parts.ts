import { isValid } from 'cc';
import type { Component } from 'cc';
import type { Point } from '../../../base/geometry/box';

interface Fall {
  /** What it fell from, and a place on it in that one's space. */
  readonly from: Component;
  readonly place: Point;
}

/** The parts that have fallen from one ground, or from each other. */
export class FallenParts<Part extends Component> {
  private parts: Part[] = [];
  /** It outlasts a destroyed part for as long as one that fell from that part exists. */
  private readonly falls = new WeakMap<Component, Fall>();

  add(part: Part, from: Component, place: Point): void {
    this.parts = this.parts.filter(exists).concat(part);
    this.falls.set(part, { from, place });
  }

  /** Those that come from `ground`, directly or through others, at a place of its that passes a test. */
  of(ground: Component, test: (place: Point) => boolean = () => true): Part[] {
    return this.parts.filter((part) => {
      let fall = exists(part) ? this.falls.get(part) : undefined;
      while (fall && fall.from !== ground) fall = this.falls.get(fall.from);
      return !!fall && test(fall.place);
    });
  }
}

function exists(part: Component): boolean {
  return isValid(part, true) && isValid(part.node, true);
}
