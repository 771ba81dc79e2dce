import type { LevelPart } from '../common/level-part';
import type { PartSlot } from '../levels/level';

/** Past this many waiting changes the part is sent whole, which bounds the memory of a sender that nobody reads. */
const MAX_CHANGES = 10000;

/** The edits to one part since they were last taken, as the bodies of patches. */
export class PartJournal {
  private part: LevelPart | null = null;
  private stopWatching: (() => void) | undefined;
  /** As JSON text, because a part may reuse what it emits. Null: send the whole part. */
  private changes: string[] | null = [];
  /** The part as it was last sent whole, unless changes have followed. */
  private sent: string | null = null;

  constructor(private readonly slot: PartSlot) {}

  /** Starts again from the part as a snapshot gives it. */
  reset(json: unknown): void {
    this.follow();
    this.changes = [];
    this.sent = JSON.stringify(json ?? null);
  }

  take(): Record<string, unknown>[] {
    this.follow();
    this.part?.poll?.();
    const { part, changes, sent } = this;
    const { name } = this.slot.format;
    this.changes = [];
    if (changes?.length === 0 && (!part || part.watch)) return [];
    // If the receiver was never sent this part, it cannot apply a change to it, and needs the whole part.
    if (changes && part?.watch && (sent !== 'null' || part.applyChange)) {
      this.sent = null;
      return changes.map((change) => ({ type: 'part-change', name, change: JSON.parse(change) }));
    }
    const value = part?.write() ?? null;
    this.sent = JSON.stringify(value);
    return this.sent === sent ? [] : [{ type: 'part', name, part: value }];
  }

  dispose(): void {
    this.stopWatching?.();
  }

  /** The part may have been added, removed or replaced. */
  private follow(): void {
    const part = this.slot.find();
    if (part === this.part) return;
    this.dispose();
    this.part = part;
    this.changes = null;
    this.stopWatching = part?.watch?.((change) => {
      if (change === undefined || this.changes?.length === MAX_CHANGES) this.changes = null;
      else this.changes?.push(JSON.stringify(change));
    });
  }
}
