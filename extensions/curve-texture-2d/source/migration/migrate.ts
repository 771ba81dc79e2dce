// Converts a project's scenes and prefabs from the Store plugin. The command and the menu both call this.
import { existsSync, renameSync, writeFileSync } from 'fs';
import { join } from 'path';
import { isInstalled, readCatalogue } from '../installation/catalogue';
import { openCopy, restore } from '../installation/slim';
import { messageOf, t } from '../text';
import { convert } from './convert';
import { findMentions } from './mentions';
import type { MigrationPlan } from './plan';
import { isPluginTerrain, unknownClassText, unknownFieldsOf } from './plugin';
import { ProjectFiles, type Finding } from './project-files';
import { isReadOnly, refuseIfUnfinished, replaceFiles, type Change } from './replace-files';
import { describeMigration, describeReadOnly } from './report';
import { pathOf, type SceneTree } from './scene-tree';

/** Changes nothing. `ignore` names unknown fields that a converted terrain may lose. */
export function planMigration(project: string, extension?: string, ignore: string[] = []): MigrationPlan {
  refuseIfUnfinished(project);
  const files = new ProjectFiles(project);
  const trees = files.readTrees();
  const fields = dropIgnoredFields(trees, ignore);
  const conversion = convert(trees, files);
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
    ...fields,
    left: [...files.unreadable.values(), ...conversion.left, ...unknown],
    project,
    extension,
    changes,
    readOnly: readOnlyOf(project, changes),
    pluginScripts: files.pluginScripts,
    restored,
    needsInstall: changes.length > 0 && (!hasBase || restored.length < lacking.length),
  };
}

const readOnlyOf = (project: string, changes: Change[]): string[] =>
  changes.map(({ path }) => path).filter((path) => isReadOnly(join(project, path)));

/** Only the trees lose them, so a terrain that is left for another reason keeps them in its file. */
function dropIgnoredFields(trees: SceneTree[], ignore: string[]): { unknownFields: string[]; ignoredFields: string[] } {
  const [unknown, ignored] = [new Set<string>(), new Set<string>()];
  for (const item of trees.flatMap(({ items }) => items)) {
    for (const key of unknownFieldsOf(item)) {
      if (ignore.includes(key)) delete item.fields[key];
      (ignore.includes(key) ? ignored : unknown).add(key);
    }
  }
  return { unknownFields: [...unknown], ignoredFields: [...ignored] };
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

/** Returns the report, which is also saved with the backup. */
export function applyMigration(plan: MigrationPlan, rename = renameSync): string[] {
  const { project, extension, restored, changes } = plan;
  if (changes.length === 0) return describeMigration(plan);
  const readOnly = describeReadOnly(readOnlyOf(project, changes));
  if (readOnly.length > 0) throw new Error([...readOnly, t(['Nothing was changed.', '没有做任何修改。'])].join('\n'));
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
