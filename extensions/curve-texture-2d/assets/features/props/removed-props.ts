import { JsonReader } from '../common/json-reader';
import { parseJson } from '../common/parse-json';
import { editCount } from './point-marks';

/** The props that have been removed, as plain JSON. */
export interface SavedProps {
  version: number;
  /** Their ids, in rising order. */
  removed: number[];
}

const VERSION = 1;
/** The most ids that a saved set can have. */
export const MAX_SAVED_PROPS = 1000000;

/** The ids in a `SavedProps`, or in its text or bytes. Throws an error that names the fault. */
export function readSavedProps(source: unknown): number[] {
  const json = new JsonReader(parseJson('saved set of props', source), 'saved').object();
  const version = json.get('version');
  if (version.value !== VERSION) version.refuse(String(VERSION));
  const removed = json.get('removed');
  if (removed.isMissing) removed.refuse('a list');
  return removed.list(MAX_SAVED_PROPS, (id) => id.integer(0, Number.MAX_SAFE_INTEGER));
}

/** The ids of the props that have been taken away. */
export class RemovedProps {
  private removedAt = new Map<number, number>();

  get size(): number {
    return this.removedAt.size;
  }

  add(id: number): void {
    if (!this.has(id)) this.removedAt.set(id, editCount());
  }

  has(id: number): boolean {
    return this.removedAt.has(id);
  }

  /** @param edit an `editCount`. */
  wasRemovedBefore(id: number, edit: number): boolean {
    return (this.removedAt.get(id) ?? Infinity) < edit;
  }

  clear(): void {
    this.removedAt.clear();
  }

  /** An id that stays keeps the time of its removal. */
  replace(ids: number[]): void {
    const old = this.removedAt;
    this.removedAt = new Map();
    for (const id of ids) this.removedAt.set(id, old.get(id) ?? editCount());
  }

  save(): SavedProps {
    if (this.size > MAX_SAVED_PROPS)
      throw new RangeError(`Up to ${MAX_SAVED_PROPS} removed props can be saved, not ${this.size}.`);
    return { version: VERSION, removed: Array.from(this.removedAt.keys()).sort((a, b) => a - b) };
  }
}
