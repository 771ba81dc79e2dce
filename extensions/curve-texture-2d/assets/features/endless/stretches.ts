import { blockStart } from './course';
import type { Block } from './stream';

/** A range of x in the terrain's space: from `from` up to, not including, `to`. */
export interface EndlessStretch {
  readonly from: number;
  readonly to: number;
}

const NONE: readonly Block[] = [];

/** Tells a game which blocks have come and gone. A listener may change the ground, or throw. */
export class StretchEvents {
  /** The blocks that the game has been told of, and not yet told to be gone. */
  private readonly told = new Map<Block, EndlessStretch>();
  /** The list that the game knows in full, if there is one. */
  private settled: readonly Block[] | null = NONE;

  constructor(
    private readonly blocks: () => readonly Block[] | undefined,
    private readonly emit: (stretch: EndlessStretch, isIn: boolean) => void,
  ) {}

  get stretches(): EndlessStretch[] {
    return Array.from(this.told.values()).sort((a, b) => a.from - b.from);
  }

  /** Sends what is out first. What a listener changes is sent by the next call. */
  send(): void {
    const blocks = this.blocks() ?? NONE;
    if (blocks !== this.settled) this.sendChanges(blocks);
  }

  private sendChanges(blocks: readonly Block[]): void {
    const { told } = this;
    this.settled = null;
    const isShown = (block: Block): boolean => {
      const shown = this.blocks() ?? NONE;
      return shown[block.index - shown[0]?.index] === block;
    };
    for (const block of Array.from(told.keys())) {
      const stretch = told.get(block);
      if (!stretch || isShown(block)) continue;
      told.delete(block);
      this.emit(stretch, false);
    }
    for (const block of blocks) {
      if (told.has(block) || !isShown(block)) continue;
      const stretch = Object.freeze({ from: blockStart(block.index), to: blockStart(block.index + 1) });
      told.set(block, stretch);
      this.emit(stretch, true);
    }
    this.settled = blocks;
  }
}
