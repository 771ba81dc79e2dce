// For the hosts that have a disk. Nothing else in this folder may import it.
import { promises as files } from 'fs';
import { checkFileSize } from './limits';

/** Refuses a file that is too large before reading any of it. */
export async function readSource(path: string): Promise<Uint8Array> {
  const stats = await files.stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error('There is no such file.') : error;
  });
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.');
  checkFileSize(stats.size);
  return files.readFile(path);
}
