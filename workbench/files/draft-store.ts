// Keeps a draft of each scene in the browser. IndexedDB has room for pictures, and its transactions let a tab write
// only if no other has written since.
import type { NamedBytes } from '../app/pictures';
import type { Draft } from './draft';

export interface StoredDraft {
  /** Another with each write. */
  readonly revision: string;
  readonly draft: Draft;
  readonly pictures: readonly NamedBytes[];
}

/** An object store for each member, keyed by scene, so that an edit need not write the pictures again. */
const MEMBERS = ['revision', 'draft', 'pictures'] as const;
const NAME = 'curve-texture-2d-workbench';
const tabs = new BroadcastChannel(NAME);

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Runs `work` as a whole or not at all. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (all: IDBTransaction) => Promise<Result>,
): Promise<Result> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => MEMBERS.forEach((member) => request.result.createObjectStore(member));
  const database = await resultOf(request);
  try {
    const transaction = database.transaction([...MEMBERS], mode);
    return await new Promise((resolve, reject) => {
      const result = work(transaction);
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
      result.catch((error: unknown) => {
        reject(error);
        if (!transaction.error) transaction.abort();
      });
    });
  } finally {
    database.close();
  }
}

/** By scene. */
export function readDrafts(): Promise<Map<string, StoredDraft>> {
  return transact('readonly', async (transaction) => {
    const drafts = new Map<string, StoredDraft>();
    for (const id of await resultOf(transaction.objectStore('revision').getAllKeys())) {
      const [revision, draft, pictures] = await Promise.all(
        MEMBERS.map((member) => resultOf(transaction.objectStore(member).get(id))),
      );
      drafts.set(String(id), { revision, draft, pictures });
    }
    return drafts;
  });
}

export function readRevision(id: string): Promise<string | undefined> {
  return transact('readonly', (transaction) => resultOf(transaction.objectStore('revision').get(id)));
}

/** Calls `listener` when another tab has written a draft. */
export function onWriteElsewhere(listener: () => void): void {
  tabs.addEventListener('message', listener);
}

/**
 * Writes the given members, or removes the draft for null. False, with nothing written, if `mayReplace` refuses the
 * revision that is there.
 */
export async function writeDraft(
  id: string,
  change: Partial<StoredDraft> | null,
  mayReplace: (revision: string | undefined) => boolean,
): Promise<boolean> {
  const isWritten = await transact('readwrite', async (transaction) => {
    if (!mayReplace(await resultOf(transaction.objectStore('revision').get(id)))) return false;
    for (const member of MEMBERS) {
      if (!change) transaction.objectStore(member).delete(id);
      else if (change[member]) transaction.objectStore(member).put(change[member], id);
    }
    return true;
  });
  if (isWritten) tabs.postMessage(id);
  return isWritten;
}
