// Finds what a migration cannot rewrite: scripts, animation clips and event handlers that name the plugin's things.
import { t } from '../text';
import { CAP_NODES, COLLIDER_NODE, HANDLE_PREFIX, PLUGIN_FILL, PLUGIN_TERRAIN } from './plugin';
import { SCRIPT, type Finding, type ProjectFiles } from './project-files';

const CLASSES = `CurveTexture|MeshSprite|${PLUGIN_TERRAIN}|${PLUGIN_FILL}`;
const NODES = [COLLIDER_NODE, ...CAP_NODES, `${HANDLE_PREFIX}\\w*`].join('|');
const IN_CODE = new RegExp(String.raw`(?<![\w$])(${CLASSES}|${NODES})(?![\w$])`, 'g');
const IN_HANDLERS = new RegExp(String.raw`"(?:_componentId|component)"\s*:\s*"(${CLASSES})"`, 'g');
const CLASS_NAME = /\bccclass\(\s*["'`](\w+)["'`]/g;

export function findMentions(files: ProjectFiles, ourClasses: string[]): { mentions: Finding[]; clashes: Finding[] } {
  const mentions: Finding[] = [];
  const clashes: Finding[] = [];
  const pluginScripts = [...files.pluginScripts, ...files.namesakes.values()];
  for (const file of files.paths) {
    const isScript = SCRIPT.test(file);
    const pattern = isScript || /\.anim\w*$/i.test(file) ? IN_CODE : /\.(scene|prefab)$/i.test(file) && IN_HANDLERS;
    if (!pattern) continue;
    const text = files.textOf(file);
    for (const [, name] of isScript ? text.matchAll(CLASS_NAME) : []) {
      if (!ourClasses.includes(name)) continue;
      const problem = t([
        `It declares the class ${name}, as this extension does, and Creator loads only one of the two. Rename or delete it before you open a scene.`,
        `它声明了与本扩展同名的类 ${name}，Creator 只会加载其中一个。请在打开场景之前重命名或删除它。`,
      ]);
      clashes.push({ file, place: '', text: problem });
    }
    if (pluginScripts.includes(file)) continue;
    const firstAt = new Map<string, number>();
    for (const { 1: name, index } of text.matchAll(pattern)) if (!firstAt.has(name)) firstAt.set(name, index);
    if (firstAt.size === 0) continue;
    const line = text.slice(0, [...firstAt.values()][0]).split('\n').length;
    mentions.push({ file, place: t([`line ${line}`, `第 ${line} 行`]), text: [...firstAt.keys()].join(', ') });
  }
  return { mentions, clashes };
}
