import { askFileToOpen, callScene } from '../../creator/editor-api';
import { button, element } from '../../inspector/dom';
import type { Panel, PropertyRow, Section, Widget } from '../../inspector/section';
import { t } from '../../text';
import type { Text } from '../../text';
import { askLevelToSave, assetsFolder, writeLevelFile } from '../levels/level-disk';
import { FILE_TYPES, importFile } from './file-types';
import type { LevelReport } from './report';

/** Shows lines in place of the last ones. */
type Tell = (...lines: Text[]) => void;

async function command(name: string, node: string, ...args: unknown[]): Promise<LevelReport> {
  const outcome = await callScene('run', name, [node], args);
  if (!outcome?.result) throw new Error(outcome?.error ?? t(['The level is gone.', '关卡节点已不存在。']));
  return outcome.result as LevelReport;
}

function warningsOf({ missingArt, leftOut = [] }: LevelReport): Text[] {
  const [missing, unsaved] = [missingArt.join(', '), leftOut.join(', ')];
  const lines: Text[] = [];
  if (missing) {
    lines.push([
      `Drawn in plain colour: ${missing}. Give these names art in the table, and press Apply Art.`,
      `以纯色绘制：${missing}。请在表中为这些名称指定美术资源，然后点击“应用美术资源”。`,
    ]);
  }
  if (unsaved) {
    lines.push([
      `Not in the file: ${unsaved}. Put terrains directly under the level or a terrain, and props on or under their terrain.`,
      `未写入文件：${unsaved}。请把地形直接放在关卡或另一地形之下，把摆件放在其地形的节点或子节点上。`,
    ]);
  }
  return lines;
}

async function importLevel(node: string, tell: Tell): Promise<void> {
  const kinds = FILE_TYPES.map(({ label, extensions }) => ({ name: t(label), extensions }));
  const all = {
    name: t(['All levels', '所有关卡']),
    extensions: [...new Set(kinds.flatMap((kind) => kind.extensions))],
  };
  const filters = kinds.length > 1 ? [all, ...kinds] : kinds;
  const path = await askFileToOpen(t(['Import Level', '导入关卡']), assetsFolder(), filters);
  if (!path) return;
  const { text, notes } = await importFile(path, tell).finally(() => tell());
  const report = await command('importWholeLevel', node, text);
  const count = report.terrainCount;
  tell([`Terrains imported: ${count}.`, `已导入 ${count} 个地形。`], ...notes, ...warningsOf(report));
}

async function exportLevel(node: string, tell: Tell): Promise<void> {
  const path = await askLevelToSave((await command('describeLevel', node)).name);
  if (!path) return;
  const report = await command('exportWholeLevel', node);
  await writeLevelFile(path, report.text as string);
  tell([`Terrains exported: ${report.terrainCount}.`, `已导出 ${report.terrainCount} 个地形。`], ...warningsOf(report));
}

async function applyArt(node: string, tell: Tell): Promise<void> {
  const warnings = warningsOf(await command('applyLevelArt', node));
  tell(...(warnings.length > 0 ? warnings : [['No art is missing.', '没有缺失的美术资源。'] as Text]));
}

function levelButtons(panel: Panel): Widget {
  const status = element('div');
  const tell: Tell = (...lines) => status.replaceChildren(...lines.map((line) => element('p', '', t(line))));
  const run = (action: (node: string, tell: Tell) => Promise<void>) => (): Promise<void> => {
    tell();
    const many: Text = ['Select one level.', '请只选择一个关卡。'];
    return panel.attempt(panel.nodes.length > 1 ? Promise.reject(new Error(t(many))) : action(panel.nodes[0], tell));
  };
  const buttons = [
    button(
      ['Import Level…', '导入关卡…'],
      [
        'Replaces the terrains under this node with those of a file. Other children stay.',
        '用文件中的地形替换此节点下的地形，其他子节点保持不变。',
      ],
      run(importLevel),
    ),
    button(
      ['Export Level…', '导出关卡…'],
      [
        'Saves the terrains under this node as one file. Art without a name is added to the table.',
        '把此节点下的地形保存为一个文件。尚无名称的美术资源会加入表中。',
      ],
      run(exportLevel),
    ),
    button(
      ['Apply Art', '应用美术资源'],
      ['Gives the terrains the art that they lack, from the table.', '按表中的名称，为地形补上缺失的美术资源。'],
      run(applyArt),
    ),
  ];
  return { element: element('div', '', element('div', 'buttons', ...buttons), status), update: () => undefined };
}

const ART_FIELDS: Record<string, PropertyRow> = {
  name: { label: ['Name', '名称'], tooltip: ['As level files spell it.', '与关卡文件中的写法一致。'] },
  frame: { label: ['Texture', '纹理'], tooltip: ['For a texture or a prop.', '用作纹理或摆件。'] },
  prefab: {
    label: ['Prefab', '预制体'],
    tooltip: ['A prop, or a style with a TerrainStyle on its root.', '摆件，或根节点带有 TerrainStyle 的风格。'],
  },
  style: {
    label: ['Style in Scene', '场景中的风格'],
    tooltip: [
      "A node with a TerrainStyle, outside the level's terrains. It wins over Prefab.",
      '带有 TerrainStyle 的节点，须位于关卡的地形之外。优先于“预制体”。',
    ],
  },
  material: { label: ['Material', '材质'], tooltip: ['For a terrain with its own material.', '用于自带材质的地形。'] },
};

export const sections: Section[] = [
  {
    properties: {
      file: {
        label: ['Load at Start', '启动时加载'],
        tooltip: [
          'A level file that the game loads in place of the terrains under this node.',
          '游戏启动时加载的关卡文件，会替换此节点下的地形。',
        ],
      },
    },
    widgets: [levelButtons],
  },
  {
    properties: {
      art: {
        label: ['Art', '美术资源'],
        tooltip: ['What the names in a level file stand for.', '关卡文件中各名称对应的美术资源。'],
        fields: ART_FIELDS,
      },
    },
  },
];
