// The menu item that converts the Store plugin's scenes and prefabs. Its question shows the dry run.
import { ask, isSceneUnsaved, projectPath, refreshAssets } from '../creator/editor-api';
import { applyMigration, planMigration } from '../migration/migrate';
import { describeMigration } from '../migration/report';
import { EXTENSION } from '../protocol';
import { t, type Text } from '../text';

/** A dialog does not scroll. */
const MAX_LINES = 16;

function show(message: Text, lines: string[], buttons: Text[] = [['OK', '确定']]): Promise<number> {
  if (lines.length <= MAX_LINES) return ask(t(message), lines.join('\n'), buttons.map(t));
  console.log(`[CurveTexture2D] ${lines.join('\n')}`);
  const more = t(['... The console has the whole report.', '……完整报告见控制台。']);
  return ask(t(message), [...lines.slice(0, MAX_LINES - 2), more, lines[lines.length - 1]].join('\n'), buttons.map(t));
}

export async function migrateProject(extension: string): Promise<void> {
  if (await isSceneUnsaved()) {
    await show(
      ['Save the open scene first. Only saved files are converted.', '请先保存当前场景。只会迁移已保存的文件。'],
      [],
    );
    return;
  }
  const plan = planMigration(projectPath(), extension);
  const preview = describeMigration(plan);
  if (plan.changes.length === 0 || plan.readOnly.length > 0) {
    await show(['Nothing was changed.', '没有做任何修改。'], preview);
    return;
  }
  const question: Text = [
    "Convert the Store plugin's terrains? Each file is backed up first.",
    '是否迁移商店插件的地形？每个文件都会先备份。',
  ];
  if (
    (await show(question, preview, [
      ['Migrate', '迁移'],
      ['Cancel', '取消'],
    ])) !== 0
  )
    return;
  const report = applyMigration(plan);
  if (plan.restored.length > 0) await refreshAssets(`db://${EXTENSION}`);
  await refreshAssets('db://assets');
  const advice: Text = [
    'The project is migrated. Restart Creator without saving the open scene, which may still be the old one.',
    '项目已迁移。当前打开的场景可能仍是旧的，请不要保存，直接重启 Creator。',
  ];
  await show(advice, report);
}
