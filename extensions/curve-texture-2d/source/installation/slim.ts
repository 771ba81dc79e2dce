// Leaves out the features that a project does not use, and brings features back. The command and the menu both call this.
import { realpathSync, renameSync } from 'fs';
import { sep } from 'path';
import { messageOf, t } from '../text';
import { isInstalled, readCatalogue, withNeeds, type Catalogue, type Feature } from './catalogue';
import { usesOfProject } from './project-uses';
import { freeBackupFolder, LEFT_OUT } from './record';
import { switchFeatures } from './switch-features';
import type { Reasons } from './uses';

export interface Copy {
  project: string;
  extension: string;
  catalogue: Catalogue;
}

export interface SlimPlan {
  removed: Feature[];
  kept: Reasons;
  /** Features that were left out earlier, and that the project has since come to use. */
  restored: Reasons;
}

/** Refuses a copy whose features cannot be switched for this project alone. */
export function openCopy(project: string, extension: string): Copy {
  const catalogue = readCatalogue(extension);
  if (!catalogue) {
    throw new Error(
      t([
        `${extension} is an older release or the source repository, whose features cannot be left out. Install the current zip first.`,
        `${extension} 是旧版本或源码仓库，无法移除其中的功能。请先安装当前的 zip 包。`,
      ]),
    );
  }
  if (!realpathSync(extension).startsWith(realpathSync(project) + sep)) {
    throw new Error(
      t([
        `${realpathSync(extension)} is outside the project, so other projects may use it too. Install a copy into this project first.`,
        `${realpathSync(extension)} 位于项目之外，其他项目可能也在使用它。请先在本项目中安装一份副本。`,
      ]),
    );
  }
  return { project, extension, catalogue };
}

/** Changes nothing. */
export function planSlim({ project, extension, catalogue }: Copy): SlimPlan {
  const wanted = usesOfProject(project, extension, catalogue).reasons(true);
  const installed = catalogue.features.filter(({ name }) => isInstalled(extension, name));
  return {
    removed: installed.filter(({ name }) => !wanted.has(name)),
    kept: new Map([...wanted].filter(([name]) => isInstalled(extension, name))),
    restored: lackingIn(extension, wanted),
  };
}

export function lackingIn(extension: string, reasons: Reasons): Reasons {
  return new Map([...reasons].filter(([name]) => !isInstalled(extension, name)));
}

/** Returns a note on any files that were in the way. */
function keepOnly({ project, extension, catalogue }: Copy, names: Iterable<string>, rename = renameSync): string[] {
  const backup = freeBackupFolder(project);
  const setAside = switchFeatures({ extension, catalogue, kept: withNeeds(catalogue, names), backup, rename });
  if (setAside.length === 0) return [];
  const heading = t([`These were in the way, and are now in ${backup}`, `以下内容已移至 ${backup}`]);
  return [heading, ...setAside.map((path) => `  ${path}`)];
}

export function applySlim(copy: Copy, { kept, restored }: SlimPlan, rename = renameSync): string[] {
  try {
    return keepOnly(copy, [...kept.keys(), ...restored.keys()], rename);
  } catch (error) {
    const advice = t(['Nothing is lost. Slim again to finish.', '没有丢失任何内容。再次精简即可完成。']);
    throw new Error(`${messageOf(error)}\n${advice}`, { cause: error });
  }
}

/** Brings back `names` and what they need. */
export function restore(copy: Copy, names: string[], rename = renameSync): string[] {
  const installed = copy.catalogue.features.filter(({ name }) => isInstalled(copy.extension, name));
  return keepOnly(copy, [...installed.map(({ name }) => name), ...names], rename);
}

export const kilobytes = (features: Feature[]): string =>
  `${Math.round(features.reduce((sum, { bytes }) => sum + bytes, 0) / 1000)} KB`;

export const listReasons = (reasons: Reasons): string[] =>
  [...reasons].sort().map(([name, why]) => `  ${name}: ${why}`);

export function describeLacking(lacking: Reasons): string[] {
  if (lacking.size === 0) return [];
  const heading = t([
    'Warning: the project uses these features, which are left out. Run "curve-texture-2d slim <project>" to get them before you save a scene that has one.',
    '警告：项目用到了以下已移除的功能。保存含有它们的场景之前，请先运行“curve-texture-2d slim <project>”恢复它们。',
  ]);
  return [heading, ...listReasons(lacking)];
}

/** The lines that tell what a slim takes out, keeps and brings back. */
export function describePlan({ removed, kept, restored }: SlimPlan): string[] {
  const lines: string[] = [];
  if (removed.length > 0) {
    const saved = kilobytes(removed);
    lines.push(
      t([`Left out, which saves ${saved} of script in each build:`, `移除以下功能，每次构建的脚本减少 ${saved}：`]),
    );
    lines.push(...removed.map((feature) => `  ${feature.name} (${kilobytes([feature])})`));
  }
  if (kept.size > 0) lines.push(t(['Kept:', '保留：']), ...listReasons(kept));
  if (restored.size > 0) lines.push(t(['Brought back:', '恢复：']), ...listReasons(restored));
  if (removed.length > 0) {
    lines.push(
      t([
        `Left-out features wait in the extension's ${LEFT_OUT} folder. Extension > CurveTexture2D > Restore All Features brings them back, and so does "curve-texture-2d install <project>".`,
        `移除的功能保存在扩展的 ${LEFT_OUT} 目录中。可通过“扩展 > CurveTexture2D > 恢复全部功能”或“curve-texture-2d install <project>”恢复。`,
      ]),
    );
  }
  return lines;
}
