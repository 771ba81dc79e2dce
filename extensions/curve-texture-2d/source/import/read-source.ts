// For the hosts that have a disk. Nothing else in this folder may import it.
import { readFileSync, statSync } from 'fs';
import { checkFileSize } from './limits';

/** Refuses a file that is too large before reading any of it. */
export function readSource(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('There is no such file.');
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.');
  checkFileSize(stats.size);
  return readFileSync(path);
}
