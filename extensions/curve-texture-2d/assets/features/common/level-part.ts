// How a feature is stored in level files and patches. Everything is checked before anything is applied, so invalid
// input changes nothing.
import type { Terrain } from '../../base/terrain/terrain';
import type { JsonReader } from './json-reader';
import type { Demand, Work } from './work';

/** Carries out what has been checked. It must not throw. */
export type Commit = () => void;

/** One kind of entry under `parts` in a level file. */
export interface PartFormat<Data = unknown, Change = unknown> {
  /** Its key. Files hold it, so it never changes. */
  readonly name: string;
  /** Checks a whole part and gives it as data that shares nothing with `json`. It needs no terrain. */
  read(json: JsonReader): Data;
  /** Adds the work of `read` itself, from the sizes in a part or a change. It leaves their faults to the readers. */
  weigh?(json: JsonReader, work: Work): void;
  /** How a part that has been read would multiply its terrain's work. */
  demandOf?(data: Data): Demand | null;
  /** For a part that every terrain has, though it may be empty. It adds its feature itself when it needs that. */
  partOf?(terrain: Terrain): LevelPart<Data, Change>;
  /** Checks a change that needs no earlier state, so that an empty part can take it too. `applyChange` then gets it. */
  readChange?(json: JsonReader): Change;
}

/** A feature's state on one terrain. */
export interface LevelPart<Data = unknown, Change = unknown> {
  /** Plain JSON that the format reads back to the same state, or undefined when there is nothing to keep. */
  write(): unknown;
  /** Replaces the whole state, and must not throw. Null: the level has no such part, so it must have no effect. */
  load(data: Data | null): void;
  /**
   * Reports each edit from now on, until the returned function is called. `emit(change)` takes plain JSON for
   * `readChange`, and `emit()` has the whole part sent. A part without `watch` is sent whole when `write` differs.
   */
  watch?(emit: (change?: unknown) => void): () => void;
  /** Emits the edits that can only be found by looking, such as writes to saved fields. */
  poll?(): void;
  /** Checks one emitted change against the present state, which it leaves as it is. */
  readChange?(json: JsonReader): Commit;
  /** The result tells the game's listeners, which may throw. */
  applyChange?(change: Change): () => void;
}
