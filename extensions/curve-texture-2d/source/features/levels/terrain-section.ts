import { askFileToOpen, callScene } from '../../creator/editor-api';
import type { Outcome } from '../../protocol';
import { t } from '../../text';
import { button, element } from '../../inspector/dom';
import type { Panel, TerrainSection, Widget } from '../../inspector/section';
import { askLevelToSave, assetsFolder, readLevelFile, writeLevelFile } from './level-disk';

async function importLevel(nodes: string[]): Promise<Outcome | undefined> {
  const path = await askFileToOpen(t(['Import Level', '导入关卡']), assetsFolder());
  return path ? callScene('run', 'importLevel', nodes, [await readLevelFile(path)]) : undefined;
}

async function exportLevel([node]: string[]): Promise<Outcome | undefined> {
  const outcome = await callScene('run', 'exportLevel', [node], []);
  const level = outcome?.result as { name: string; text: string } | undefined;
  if (!level) return outcome;
  const path = await askLevelToSave(level.name);
  if (path) await writeLevelFile(path, level.text);
  return undefined;
}

function levelButtons(panel: Panel): Widget {
  const importer = button(
    ['Import Level…', '导入关卡…'],
    [
      'Replaces the points, settings, layers and cuts with those of a level file. Textures stay.',
      '用关卡文件中的控制点、设置、图层和挖填替换当前内容，贴图保持不变。',
    ],
    () => panel.attempt(importLevel(panel.nodes)),
  );
  const exporter = button(
    ['Export Level…', '导出关卡…'],
    [
      'Saves one terrain as a JSON file for the game, the workbench or a server.',
      '把一个地形保存为 JSON 文件，可用于游戏、工作台或服务器。',
    ],
    () => panel.attempt(exportLevel(panel.nodes)),
  );
  const root = element('div', 'buttons', importer, exporter);
  return {
    element: root,
    update({ terrains }) {
      // A follower does not show its own points, and a feature that supplies points would overwrite imported ones.
      root.hidden = terrains.some(({ source }) => source === 'synced');
      importer.disabled = terrains.some(({ source }) => source !== 'own' && source !== 'generated');
      exporter.disabled = terrains.length > 1;
    },
  };
}

export const section: TerrainSection = { title: ['Level File', '关卡文件'], after: 'handles', widgets: [levelButtons] };
