// Converts a project's scenes and prefabs from the Store plugin. The command and the menu both call this.
import { existsSync, renameSync, writeFileSync } from 'fs';
import { join } from 'path';
import { isInstalled, readCatalogue } from '../installation/catalogue';
import { openCopy, restore } from '../installation/slim';
import { messageOf, t, type Text } from '../text';
import { convert, type Conversion } from './convert';
import { findMentions } from './mentions';
import { isPluginTerrain, unknownClassText } from './plugin';
import { ProjectFiles, type Finding } from './project-files';
import { refuseIfUnfinished, replaceFiles, type Change } from './replace-files';
import { pathOf, type SceneTree } from './scene-tree';

export interface MigrationPlan extends Conversion {
  project: string;
  /** The project's copy of this extension, if it has one. */
  extension?: string;
  changes: Change[];
  mentions: Finding[];
  clashes: Finding[];
  pluginScripts: string[];
  /** Left-out features that the converted terrains need. */
  restored: string[];
  /** Whether the project lacks the extension, or has a release that is too old. */
  needsInstall: boolean;
}

/** Changes nothing. */
export function planMigration(project: string, extension?: string): MigrationPlan {
  refuseIfUnfinished(project);
  const files = new ProjectFiles(project);
  const trees = files.readTrees();
  const conversion = convert(trees, files.frameOf, files.whyLocked);
  const unknown = trees.flatMap((tree) => unknownTerrainsIn(tree, files));
  const changes = trees
    .map(({ file }) => ({ path: file.path, before: file.text, after: file.toText() }))
    .filter(({ before, after }) => before !== after);
  const catalogue = extension ? readCatalogue(extension) : undefined;
  const ourClasses = [
    'CurveTexture2D',
    'CurvePointNodes',
    ...(catalogue?.features.flatMap(({ classes }) => classes) ?? []),
  ];
  const found = findMentions(files, ourClasses);
  const hasBase = !!extension && existsSync(join(extension, 'assets/base/engine/CurveTexture2D.ts'));
  const lacking = [...conversion.features].filter((name) => !extension || !isInstalled(extension, name)).sort();
  const restored = lacking.filter((name) => catalogue?.features.some((feature) => feature.name === name));
  return {
    ...conversion,
    ...found,
    left: [...new Map(files.unreadable.map((each) => [each.file, each])).values(), ...conversion.left, ...unknown],
    project,
    extension,
    changes,
    pluginScripts: files.pluginScripts,
    restored,
    needsInstall: changes.length > 0 && (!hasBase || restored.length < lacking.length),
  };
}

/** Those that only the name of their script gives away. */
function unknownTerrainsIn({ file, items }: SceneTree, { namesakes }: ProjectFiles): Finding[] {
  return items
    .filter((item) => namesakes.has(item.type) && !item.inner && item.item('node') && !isPluginTerrain(item))
    .map(({ node, type }) => ({
      file: file.path,
      place: pathOf(node),
      text: t(unknownClassText(namesakes.get(type) as string)),
    }));
}

/** Why no file changes. */
function noChangeText({ left, mentions }: MigrationPlan): Text {
  if (left.length > 0) return ['None of what was found can be converted.', '找到的内容都无法迁移。'];
  return mentions.length > 0
    ? [
        "No scene or prefab holds a terrain of the plugin's, but other uses of it remain.",
        '场景和预制体中没有插件的地形，但仍有其他地方引用插件。',
      ]
    : ['There is nothing to convert.', '没有可迁移的内容。'];
}

/** Returns the report, which is also saved with the backup. */
export function applyMigration(plan: MigrationPlan, rename = renameSync): string[] {
  const { project, extension, restored, changes } = plan;
  if (changes.length === 0) return describeMigration(plan);
  // First, so that no scene ever holds a class that is missing.
  const setAside = extension && restored.length > 0 ? restore(openCopy(project, extension), restored) : [];
  let backup: string;
  try {
    backup = replaceFiles(project, changes, rename);
  } catch (error) {
    if (restored.length === 0) throw error;
    const names = restored.join(', ');
    const stays = t([`Only these left-out features have come back: ${names}.`, `仅恢复了以下已移除的功能：${names}。`]);
    throw new Error([messageOf(error), stays, ...setAside].join('\n'), { cause: error });
  }
  const lines = [
    ...describeMigration(plan, true),
    ...setAside,
    t([`The files as they were, and this report, are in ${backup}`, `原文件和本报告保存在 ${backup}`]),
  ];
  writeFileSync(join(backup, 'migration.txt'), `${lines.join('\n')}\n`);
  return lines;
}

export function describeMigration(plan: MigrationPlan, isDone = false): string[] {
  const { counts, changes, left, mentions, pluginScripts, restored } = plan;
  const section = (heading: Text, lines: string[]): string[] =>
    lines.length > 0 ? [t(heading), ...lines.map((line) => `  ${line}`)] : [];
  const list = (findings: Finding[]): string[] =>
    findings.map(({ file, place, text }) => `${file}${place && `, ${place}`}: ${text}`);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const terrains = `${total} terrain${total === 1 ? '' : 's'}`;
  const files = changes.map(({ path }) => `${path}: ${counts.get(path) ?? t(['prefab instances', '预制体实例'])}`);
  const install: Text = [
    'Warning: the project lacks this extension, or has an older release. Run "curve-texture-2d install <project>" before you open a converted scene.',
    '警告：项目中没有本扩展，或其版本过旧。打开迁移后的场景之前，请先运行“curve-texture-2d install <project>”。',
  ];
  return [
    ...(changes.length === 0 ? [t(noChangeText(plan))] : []),
    ...section(
      isDone
        ? [`Converted ${terrains}:`, `已迁移 ${total} 个地形：`]
        : [`Would convert ${terrains}:`, `将迁移 ${total} 个地形：`],
      files,
    ),
    ...section(['Not converted, and left as they are:', '以下内容未迁移，保持原样：'], list(left)),
    ...section(['Class names that clash:', '类名冲突：'], list(plan.clashes)),
    ...section(
      left.length > 0
        ? [
            "These name the plugin's classes or nodes. Change them by hand, once the terrains that they use are converted:",
            '以下文件引用了插件的类或节点。请在它们用到的地形迁移之后手动修改：',
          ]
        : [
            "These name the plugin's classes or nodes. Change them by hand:",
            '以下文件引用了插件的类或节点，请手动修改：',
          ],
      list(mentions),
    ),
    ...section(['Check these:', '请检查：'], list(plan.notes)),
    ...section(['Left-out features that come back:', '将恢复以下已移除的功能：'], restored),
    ...section(
      [
        "No scene or prefab needs the plugin's scripts after this. Keep the textures that you use:",
        '迁移之后，场景和预制体不再需要插件的以下脚本。请保留用到的纹理：',
      ],
      left.length === 0 ? pluginScripts : [],
    ),
    ...(plan.needsInstall ? [t(install)] : []),
  ];
}
