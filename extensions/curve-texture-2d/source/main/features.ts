// The menu items that leave features out and bring them back, and the check that other items make first.
import { ask, isSceneUnsaved, projectPath, refreshAssets } from '../creator/editor-api';
import { isInstalled, readCatalogue, withNeeds } from '../installation/catalogue';
import { applySlim, describePlan, openCopy, planSlim, restore } from '../installation/slim';
import { EXTENSION } from '../protocol';
import { t } from '../text';

const tell = (message: string, lines: string[] = []): Promise<number> =>
  ask(message, lines.join('\n'), [t(['OK', '确定'])]);

async function announceChange(message: string, notes: string[], nextStep = ''): Promise<void> {
  await refreshAssets(`db://${EXTENSION}`);
  const advice = t([
    'Wait until Creator has compiled its scripts. If the console then shows errors, restart Creator.',
    '请等待脚本编译完成。如果之后控制台出现错误，请重启 Creator。',
  ]);
  await tell(message, [...notes, `${advice} ${nextStep}`]);
}

export async function slimProject(extension: string): Promise<void> {
  const copy = openCopy(projectPath(), extension);
  if (await isSceneUnsaved()) {
    await tell(
      t(['Save the open scene first. Only saved files are searched.', '请先保存当前场景。只会检查已保存的文件。']),
    );
    return;
  }
  const plan = planSlim(copy);
  if (plan.removed.length + plan.restored.size === 0) {
    await tell(t(['There is nothing to leave out.', '没有可以移除的功能。']), describePlan(plan));
    return;
  }
  const question = t(['Keep just the features that this project uses?', '只保留本项目用到的功能？']);
  if ((await ask(question, describePlan(plan).join('\n'), [t(['Slim', '精简']), t(['Cancel', '取消'])])) !== 0) return;
  await announceChange(t(['The project is slimmed.', '项目已精简。']), applySlim(copy, plan));
}

async function bringBack(extension: string, names: string[], nextStep?: string): Promise<void> {
  const notes = restore(openCopy(projectPath(), extension), names);
  await announceChange(t([`Restored: ${names.join(', ')}.`, `已恢复：${names.join(', ')}。`]), notes, nextStep);
}

/** Those of `names` and their needs that are left out. Without `names`, all that are. */
function leftOutOf(extension: string, names?: Iterable<string>): string[] {
  const catalogue = readCatalogue(extension);
  if (!catalogue) return [];
  const wanted = withNeeds(catalogue, names ?? catalogue.features.map(({ name }) => name));
  return [...wanted].filter((name) => !isInstalled(extension, name)).sort();
}

export async function restoreFeatures(extension: string): Promise<void> {
  const names = leftOutOf(extension);
  if (names.length > 0) return bringBack(extension, names);
  // An interrupted slim may have written the index and moved nothing yet.
  if (readCatalogue(extension)) restore(openCopy(projectPath(), extension), []);
  await tell(t(['Every feature is installed.', '所有功能均已安装。']));
}

/** Asks to restore those of `needed` that are left out. */
export async function offerFeatures(
  extension: string,
  needed: Iterable<string>,
  nextStep?: string,
): Promise<'present' | 'restored' | 'declined'> {
  const names = leftOutOf(extension, needed);
  if (names.length === 0) return 'present';
  const question = t(['This needs features that are left out of the project.', '此操作需要已从项目中移除的功能。']);
  if ((await ask(question, names.join(', '), [t(['Restore Them', '恢复这些功能']), t(['Cancel', '取消'])])) !== 0) {
    return 'declined';
  }
  await bringBack(extension, names, nextStep);
  return 'restored';
}
