// The zip lists its own files, so that an upgrade can tell them from the user's.
import { createHash } from 'node:crypto';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Uint8Array>;

export const RECORD = 'shipped-files.json';

/** Line endings do not count, because git may change them when the user checks the project out. */
export function fingerprint(data: Uint8Array): string {
  const bytes = Buffer.from(data).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(bytes, 'latin1').digest('hex').slice(0, 32);
}

export function recordOf(files: Files): Uint8Array {
  const entries = [...files.keys()].sort().map((path) => [path, fingerprint(files.get(path) as Uint8Array)]);
  return Buffer.from(`${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}
