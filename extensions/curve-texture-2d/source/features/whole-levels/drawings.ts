// SVG, Tiled, PNG and CSV files, for a TerrainLevel's Import Level.
import { ask } from '../../creator/editor-api';
import { bareName, IMPORT_EXTENSIONS, importFile, isLevelFile } from '../../import/import-file';
import { progressText } from '../../import/job';
import { hasPngSignature } from '../../import/png/mask';
import { readSource } from '../../import/read-source';
import { t } from '../../text';
import type { Text } from '../../text';

async function wantsArt(): Promise<boolean> {
  const detail: Text = [
    'The ground then shows the picture and can be carved. Otherwise it gets only the outline.',
    '地形将显示这张图片，并且可以挖掘。否则只导入轮廓。',
  ];
  const buttons = [t(['Use as Art', '用作贴图']), t(['Outline Only', '仅轮廓'])];
  return (await ask(t(['Use the picture as art?', '要把图片用作贴图吗？']), t(detail), buttons)) === 0;
}

export const DRAWINGS = {
  label: ['SVG, Tiled map, PNG or CSV', 'SVG、Tiled 地图、PNG 或 CSV'] as Text,
  extensions: IMPORT_EXTENSIONS,
  async read(path: string, tell: (progress: Text) => void) {
    const bytes = await readSource(path);
    if (isLevelFile(path, bytes)) return null;
    const art = hasPngSignature(bytes) && (await wantsArt()) ? bareName(path) : undefined;
    const { text, report } = await importFile(path, bytes, { art, onProgress: (share) => tell(progressText(share)) });
    return { text, notes: report };
  },
};
