// The files that a TerrainLevel's Import Level takes. To take another kind, add it to `FILE_TYPES`.
import type { Text } from '../../text';
import { readLevelFile } from '../levels/level-disk';
import { DRAWINGS } from './drawings';

export interface ImportedLevel {
  /** A level file. */
  text: string;
  /** What to tell the user, such as what was skipped. */
  notes: Text[];
}

export interface FileType {
  label: Text;
  /** In lower case, without the dot. */
  extensions: string[];
  /**
   * Runs in the inspector's process. What it throws is shown, and the scene stays as it is.
   * @param tell shows a line of progress.
   * @returns null for a file that is of a later type with the same extension.
   */
  read(path: string, tell: (progress: Text) => void): Promise<ImportedLevel | null>;
}

const LEVEL_FILE: FileType = {
  label: ['Level file', '关卡文件'],
  extensions: ['json'],
  read: async (path) => ({ text: await readLevelFile(path), notes: [] }),
};

/** In the order that they are tried. */
export const FILE_TYPES: FileType[] = [DRAWINGS, LEVEL_FILE];

/** A file that no type takes is read as a level file, which names what is wrong with it. */
export async function importFile(path: string, tell: (progress: Text) => void): Promise<ImportedLevel> {
  for (const type of FILE_TYPES) {
    const isOfType = type.extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
    const level = isOfType && (await type.read(path, tell));
    if (level) return level;
  }
  return (await LEVEL_FILE.read(path, tell)) as ImportedLevel;
}
