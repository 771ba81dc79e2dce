import type { Text } from '../text';
import { checkLimit, MAX_CLIPPING, MAX_IMPORT_POINTS } from './limits';
import type { Skipped } from './skipped';

export interface ImportOptions {
  /** PNG: pixels by which an outline may stray. */
  tolerance?: number;
  /** PNG: the name of the picture as art. With it, the ground shows the picture and can be carved. */
  art?: string;
  /** CSV: pixels between heights that have no x. */
  spacing?: number;
  /** CSV: the decimal mark, where the numbers do not show it. */
  decimal?: 'point' | 'comma';
  /** Hears how much is done, from 0 to 1, some ten times a second. A quick import never calls it. */
  onProgress?(share: number): void;
}

const MS_BETWEEN_REPORTS = 100;

/** One import: its options, its progress, and what it has to tell the user. */
export class Job {
  /** For each kind of thing that is left out, their names. */
  readonly skipped = new Map<Skipped, Set<string>>();
  readonly notes = new Map<string, string>();
  private points = 0;
  private clipping = 0;
  private reportedAt = Date.now();

  constructor(readonly options: ImportOptions) {}

  skip(kind: Skipped, name: string): void {
    this.skipped.set(kind, (this.skipped.get(kind) ?? new Set<string>()).add(name));
  }

  note(english: string, chinese: string): void {
    this.notes.set(english, chinese);
  }

  countPoints(count: number): void {
    checkLimit((this.points += count), MAX_IMPORT_POINTS, 'The file has', 'points', 'Simplify it, or divide it.');
  }

  countClipping(pieces: number): void {
    checkLimit((this.clipping += pieces), MAX_CLIPPING, 'Clip paths and masks need', 'straight pieces');
  }

  /** Reading is the first half of the work. Awaiting it lets the host draw. */
  reading(share: number): Promise<void> | void {
    return this.report(share / 2);
  }

  building(share: number): Promise<void> | void {
    return this.report((1 + share) / 2);
  }

  private report(share: number): Promise<void> | void {
    if (!this.options.onProgress || Date.now() - this.reportedAt < MS_BETWEEN_REPORTS) return;
    this.reportedAt = Date.now();
    this.options.onProgress(share);
    return new Promise((resolve) => setTimeout(resolve));
  }
}

export function progressText(share: number): Text {
  const percent = Math.floor(100 * share);
  return [`Importing… ${percent}%`, `正在导入… ${percent}%`];
}

/** A user's text for a message: on one line, short, and with nothing that a terminal would obey. */
export function quoted(text: string): string {
  const shown = text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  return `"${shown.length > 60 ? `${shown.slice(0, 60)}…` : shown}"`;
}

/** Puts `place` before the message of an error that `work` throws. */
export function within<T>(place: string | (() => string), work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`${typeof place === 'string' ? place : place()}: ${(error as Error).message}`);
  }
}
