import { filesOf, readPictures, type Pictures } from '../app/pictures';
import type { Stage } from '../app/stage';
import type { Terrain } from '../terrain/terrain';
import { applyDraft, draftOf } from './draft';
import { readRevision, writeDraft, type StoredDraft } from './draft-store';

/** Why a scene's edits are not being kept. */
export type Problem =
  | { kind: 'conflict' }
  | { kind: 'failed'; cause: unknown }
  | { kind: 'unreadable'; cause: unknown; stored: StoredDraft };

/** Milliseconds. Edits within this time are written together. */
const DELAY = 150;

/** Keeps one scene's stage in the browser's storage. */
export class Keeper {
  problem: Problem | undefined;
  private stage: Stage | undefined;
  private built: Terrain[] = [];
  /** A draft that waits for its scene to be built. */
  private found: { stored: StoredDraft; pictures: Pictures } | undefined;
  /** The revision in the storage that this tab's edits are based on. */
  private revision: string | undefined;
  private keptPictures: Pictures | undefined;
  /** The stage's count of edits at the last write that worked, and at the last that was tried. */
  private kept = 0;
  private tried = 0;
  private timer = 0;
  private writing = Promise.resolve();

  constructor(
    private readonly id: string,
    private readonly host: { readonly gestures: { readonly active: boolean }; rebuildControls(): void },
    private readonly afterWrite: () => void,
  ) {}

  get isUnsaved(): boolean {
    return !!this.stage && this.stage.edits !== this.kept;
  }

  /** Starts from what the storage holds. The next stage gets it. */
  async load(stored: StoredDraft | undefined): Promise<void> {
    try {
      this.found = stored && { stored, pictures: await readPictures(stored.pictures) };
      this.problem = undefined;
    } catch (cause) {
      this.problem = { kind: 'unreadable', cause, stored: stored! };
    }
    this.revision = stored?.revision;
    this.stage = undefined;
  }

  /** Call it when the scene shows. A stage that takes the place of another has been reset, and so is the draft. */
  attach(stage: Stage): void {
    const { found, stage: old } = this;
    if (stage === old) return;
    this.stage = stage;
    this.built = [...stage.terrains];
    this.found = this.keptPictures = undefined;
    this.kept = this.tried = stage.edits;
    if (old) this.flush();
    if (!found) return;
    try {
      applyDraft(stage, found.stored.draft, found.pictures);
    } catch (cause) {
      this.problem = { kind: 'unreadable', cause, stored: found.stored };
    }
  }

  /** Writes soon, if there has been an edit. */
  check(): void {
    if (this.timer || !this.stage || this.stage.edits === this.tried) return;
    this.timer = window.setTimeout(() => {
      this.timer = 0;
      // A drag that is half done may yet be cancelled.
      if (this.host.gestures.active) this.check();
      else this.flush();
    }, DELAY);
  }

  /** @param overwrites whatever the storage holds. */
  flush(overwrites = false): void {
    this.tried = this.stage?.edits ?? 0;
    this.writing = this.writing.then(() => this.write(overwrites));
  }

  /** Finds out whether another tab has replaced the edits that this one shows as kept. */
  verify(): void {
    this.writing = this.writing.then(async () => {
      const { stage, revision } = this;
      if (!stage?.isEdited || this.problem) return;
      // Storage that cannot be read is reported by the next write.
      const stored = await readRevision(this.id).catch(() => revision);
      if (stored === revision || stage !== this.stage) return;
      this.problem = { kind: 'conflict' };
      this.kept = -1;
      this.host.rebuildControls();
    });
  }

  private async write(overwrites: boolean): Promise<void> {
    const { stage, problem } = this;
    if (!stage || (problem?.kind === 'unreadable' && !overwrites)) return;
    const { edits, pictures, isEdited } = stage;
    const revision = isEdited ? crypto.getRandomValues(new Uint32Array(4)).join() : undefined;
    try {
      const files = overwrites || pictures !== this.keptPictures ? filesOf(pictures) : undefined;
      const change = isEdited ? { revision, draft: draftOf(stage, this.built), pictures: files } : null;
      const isWritten = await writeDraft(this.id, change, (found) => overwrites || found === this.revision);
      this.problem = isWritten ? undefined : { kind: 'conflict' };
      if (isWritten) this.revision = revision;
      if (isWritten && stage === this.stage) [this.kept, this.keptPictures] = [edits, isEdited ? pictures : undefined];
    } catch (cause) {
      this.problem = { kind: 'failed', cause };
    }
    if (this.problem?.kind !== problem?.kind) this.host.rebuildControls();
    this.afterWrite();
  }
}
