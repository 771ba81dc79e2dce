import { Box } from '../../base/geometry/box';

const LEAF_SIZE = 8;

interface Branch {
  readonly from: number;
  readonly to: number;
  /** Holds all of its boxes. */
  readonly bounds: Box;
  /** Their greatest minimums and least maximums, so a box that passes `touches` with this touches them all. */
  readonly core: Box;
  readonly sums: number[];
  readonly halves: Branch[];
}

/** Adds up numbers over the boxes that touch a box, without visiting each. Boxes near in the list should be near in space. */
export class BoxSums {
  /** What the last `near` has looked at. */
  visits = 0;
  private readonly root: Branch;
  private readonly result: number[];

  /**
   * @param values equally many for each box.
   * @param added how many of those are added up. Of the rest, the greatest is taken. None is negative.
   */
  constructor(
    private readonly boxes: readonly Box[],
    private readonly values: readonly number[],
    private readonly size: number,
    private readonly added = size,
  ) {
    this.result = new Array<number>(size).fill(0);
    this.root = this.build(0, boxes.length);
  }

  /** The result is valid until the next call. `visit` gets the index of each box that touches. */
  near(box: Box, visit?: (index: number) => void): readonly number[] {
    this.visits = 0;
    this.result.fill(0);
    this.descend(this.root, box, visit);
    return this.result;
  }

  private descend(branch: Branch, box: Box, visit?: (index: number) => void): void {
    this.visits++;
    if (!branch.bounds.touches(box)) return;
    if (!visit && branch.core.touches(box)) return this.combine(this.result, branch.sums, 0);
    const { halves } = branch;
    for (let i = 0; i < halves.length; i++) this.descend(halves[i], box, visit);
    for (let i = branch.from; i < branch.to && halves.length === 0; i++) {
      this.visits++;
      if (!this.boxes[i].touches(box)) continue;
      this.combine(this.result, this.values, i * this.size);
      visit?.(i);
    }
  }

  private build(from: number, to: number): Branch {
    const middle = (from + to) >> 1;
    const halves = to - from > LEAF_SIZE ? [this.build(from, middle), this.build(middle, to)] : [];
    const [bounds, core] = [new Box(), new Box().set(-Infinity, -Infinity, Infinity, Infinity)];
    const sums = this.result.slice();
    const take = (outer: Box, { minX, minY, maxX, maxY }: Box, values: readonly number[], at: number): void => {
      const { min, max } = Math;
      bounds.addBox(outer);
      core.set(max(core.minX, minX), max(core.minY, minY), min(core.maxX, maxX), min(core.maxY, maxY));
      this.combine(sums, values, at);
    };
    for (const half of halves) take(half.bounds, half.core, half.sums, 0);
    for (let i = from; i < to && halves.length === 0; i++)
      take(this.boxes[i], this.boxes[i], this.values, i * this.size);
    return { from, to, bounds, core, sums, halves };
  }

  private combine(sums: number[], values: readonly number[], at: number): void {
    for (let i = 0; i < this.size; i++) {
      sums[i] = i < this.added ? sums[i] + values[at + i] : Math.max(sums[i], values[at + i]);
    }
  }
}
