// While a brush is in use, the sections under it remember what the earlier dabs have done. A new dab then goes on from
// there, by the same steps as a fresh build, so its cost does not depend on how many lie under it.
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Box } from '../../base/geometry/box';
import type { Progress } from './compositor';
import type { Dab } from './dab';
import type { DabList } from './dab-list';

/** With fewer dabs than this in a section, applying them all again is as quick. */
export const MIN_PILE = 16;
const MAX_PILES = 32;

/** Part of a segment of the bare curve. It is either halved, or gives one sample, at its start. */
export class Piece {
  first: Piece | null = null;
  second: Piece | null = null;
  /** How many of its pile's rows it gave. */
  rowCount = 0;

  /** @param progress the sample after the pile's dabs. Null until it has been worked out. */
  constructor(public progress: Progress | null = null) {}

  halve(): void {
    this.first = new Piece(this.progress);
    this.second = new Piece();
    this.progress = null;
  }
}

/** The dabs on one section, up to some dab of the layer that is in use. */
export class Pile {
  /** In stack order. */
  readonly dabs: Dab[] = [];
  /** How many of that layer's dabs have been looked at. */
  seen = 0;
  /** The samples as `SectionSculptor` last worked them out, with the layers above. */
  rows = new Float64Array(0);
  /** One for each sample of the bare section. */
  readonly pieces: Piece[] = [];

  /**
   * @param shape see `shapeOf`.
   * @param materials how many weights each sample has.
   */
  constructor(
    readonly shape: number[],
    sampleCount: number,
    readonly materials: number,
  ) {
    for (let i = 0; i < sampleCount; i++) this.pieces.push(new Piece());
  }

  /** The dabs that `list` has gained in `bounds`. */
  findNew({ dabs }: DabList, bounds: Box): Dab[] {
    return dabs.slice(this.seen).filter((dab) => dab.bounds.touches(bounds));
  }
}

/** The piles of the sections that were changed last. */
export class Piles {
  /** The layer in use. */
  list: DabList | null = null;
  /** Oldest first. */
  private kept: Pile[] = [];

  /** Call it before a layer gets a dab, and with null after any other change to the layers. */
  use(list: DabList | null): void {
    const shown = list && list.root.strength > 0 ? list : null;
    if (shown !== this.list) this.kept = [];
    this.list = shown;
  }

  /** Takes out the pile for a shape, so that one which an error leaves half done is not used again. */
  take(shape: number[]): Pile | null {
    const index = this.kept.findIndex(
      (pile) => pile.shape.length === shape.length && pile.shape.every((value, i) => value === shape[i]),
    );
    return index < 0 ? null : this.kept.splice(index, 1)[0];
  }

  keep(pile: Pile): void {
    if (this.kept.push(pile) > MAX_PILES) this.kept.shift();
  }
}

/** All that the dabs' effect on a section depends on: `directions`, which it extends, and the bare samples. */
export function shapeOf({ samples, count }: Section, directions: number[]): number[] {
  for (let at = 0; at < count * STRIDE; at += STRIDE) directions.push(samples[at + X], samples[at + Y]);
  return directions;
}
