// Level files on the disk, for the inspectors' buttons.
import { promises as files } from 'fs';
import { decodeText } from '../../../assets/features/common/parse-json';
import { checkSize } from '../../../assets/features/levels/level-text';
import { askFileToSave, projectPath, refreshAssets } from '../../creator/editor-api';
import { t } from '../../text';

export const assetsFolder = (): string => `${projectPath().replace(/\\/g, '/')}/assets/`;

export async function readLevelFile(path: string): Promise<string> {
  checkSize('level', (await files.stat(path)).size);
  return decodeText('level', await files.readFile(path));
}

/** Suggests a file named after a node. Undefined if the user cancels. */
export async function askLevelToSave(nodeName: string): Promise<string | undefined> {
  const suggested = `${assetsFolder()}${nodeName.replace(/[\\/:*?"<>|]/g, '-')}.json`;
  return (await askFileToSave(t(['Export Level', '导出关卡']), suggested))?.replace(/\\/g, '/');
}

export async function writeLevelFile(path: string, text: string): Promise<void> {
  const assets = assetsFolder();
  await files.writeFile(path, text);
  if (path.startsWith(assets)) await refreshAssets(`db://assets/${path.slice(assets.length)}`);
}
