// Puts a migration's plan into words.
import { t, type Text } from '../text';
import type { MigrationPlan } from './plan';
import type { Finding } from './project-files';

const section = (heading: Text, lines: string[]): string[] =>
  lines.length > 0 ? [t(heading), ...lines.map((line) => `  ${line}`)] : [];
const placeOf = ({ file, place }: Finding): string => `${file}${place && `, ${place}`}`;
const list = (findings: Finding[]): string[] => findings.map((each) => `${placeOf(each)}: ${each.text}`);

/** What holds for several places is said once, above them, so that it does not bury the rest. */
function grouped(findings: Finding[]): string[] {
  const groups = new Map<string, Finding[]>();
  for (const each of findings) if (!groups.get(each.text)?.push(each)) groups.set(each.text, [each]);
  return [...groups].flatMap(([text, all]) =>
    all.length === 1 ? list(all) : [text, ...all.map((each) => `  ${placeOf(each)}`)],
  );
}

export const describeReadOnly = (paths: string[]): string[] =>
  section(
    [
      'Nothing can be converted while these files, or their folders, are read-only. Make them writable, or check them out:',
      '以下文件或其所在目录为只读，因此无法迁移。请将它们设为可写，或先签出：',
    ],
    paths,
  );

function describeFields({ unknownFields, ignoredFields }: MigrationPlan): string[] {
  const names = [...ignoredFields, ...unknownFields].join(',');
  const command = `curve-texture-2d migrate <project> --ignore-fields "${names}"`;
  const offer: Text = [
    `A newer plugin may have saved the unknown fields. To convert without them, run: ${command}`,
    `未知字段可能来自更新版本的插件。如需丢弃它们并迁移，请运行：${command}`,
  ];
  return [
    ...(unknownFields.length > 0 ? [t(offer)] : []),
    ...section(['Ignored fields, whose values are not carried over:', '以下字段被忽略，其值不会迁移：'], ignoredFields),
  ];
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

export function describeMigration(plan: MigrationPlan, isDone = false): string[] {
  const { counts, changes, left, mentions, pluginScripts, restored } = plan;
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const terrains = `${total} terrain${total === 1 ? '' : 's'}`;
  const files = changes.map(({ path }) => `${path}: ${counts.get(path) ?? t(['prefab instances', '预制体实例'])}`);
  const install: Text = [
    'Warning: the project lacks this extension, or has an older release. Run "curve-texture-2d install <project>" before you open a converted scene.',
    '警告：项目中没有本扩展，或其版本过旧。打开迁移后的场景之前，请先运行“curve-texture-2d install <project>”。',
  ];
  return [
    ...describeReadOnly(plan.readOnly),
    ...(changes.length === 0 ? [t(noChangeText(plan))] : []),
    ...section(
      isDone
        ? [`Converted ${terrains}:`, `已迁移 ${total} 个地形：`]
        : [`Would convert ${terrains}:`, `将迁移 ${total} 个地形：`],
      files,
    ),
    ...section(['Not converted, and left as they are:', '以下内容未迁移，保持原样：'], grouped(left)),
    ...describeFields(plan),
    ...section(['Class names that clash:', '类名冲突：'], list(plan.clashes)),
    ...section(
      left.length > 0
        ? [
            "These name the plugin's classes, members or nodes. Change them as docs/migration.md says, once the terrains that they use are converted:",
            '以下文件引用了插件的类、成员或节点。请在它们用到的地形迁移之后，按 docs/migration.md 修改：',
          ]
        : [
            "These name the plugin's classes, members or nodes. Change them as docs/migration.md says:",
            '以下文件引用了插件的类、成员或节点，请按 docs/migration.md 修改：',
          ],
      list(mentions),
    ),
    ...section(['Check these:', '请检查：'], grouped(plan.notes)),
    ...section(['Left-out features that come back:', '将恢复以下已移除的功能：'], restored),
    ...section(
      mentions.length > 0 || (changes.length > 0 && !isDone)
        ? [
            "When all that is done, keep the plugin's textures and delete these scripts:",
            '完成以上各项之后，请保留插件的纹理，并删除以下脚本：',
          ]
        : [
            "Nothing needs the plugin's scripts now. Keep its textures, and delete these:",
            '插件的脚本已不再需要。请保留它的纹理，并删除以下脚本：',
          ],
      left.length === 0 ? pluginScripts : [],
    ),
    ...(plan.needsInstall ? [t(install)] : []),
  ];
}
