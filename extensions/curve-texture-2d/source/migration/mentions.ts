// Finds what a migration cannot rewrite: scripts, animation clips and event handlers that name the plugin's things.
import { t } from '../text';
import { CAP_NODES, COLLIDER_NODE, HANDLE_PREFIX, PLUGIN_FILL, PLUGIN_TERRAIN } from './plugin';
import { SCRIPT, type Finding, type ProjectFiles } from './project-files';

const CLASSES = `CurveTexture|MeshSprite|${PLUGIN_TERRAIN}|${PLUGIN_FILL}`;
const NODES = [COLLIDER_NODE, ...CAP_NODES, `${HANDLE_PREFIX}\\w*`].join('|');
/** Those that ours lacks. A script can reach a terrain through another script, and never name its class. */
const MEMBERS = [
  'renderUVMode|UV_REPEAT_GRID|UV_REPEAT_LENGTH|spEffectAsset|headTailCloseOnoff|headTailFixedOnOff|headTailFrame',
  'innerMeshSprite|setVertexes|generatePhysicData|getCurveTexturePoints|vertexesSegment',
  // A game may well have a variable or a field of its own by this name.
  String.raw`(?<=(?<!\bthis)\.)physicsCollider`,
].join('|');
const IN_CODE = new RegExp(String.raw`(?<![\w$])(${CLASSES}|${NODES}|${MEMBERS})(?![\w$])`, 'g');
const IN_HANDLERS = new RegExp(String.raw`"(?:_componentId|component)"\s*:\s*"(${CLASSES})"`, 'g');
const CLASS_NAME = /\bccclass\(\s*["'`](\w+)["'`]/g;

const MAX_LINES_A_FILE = 20;

/** One for each line. Past the limit, a last one has the remaining names. */
function mentionsIn(file: string, text: string, pattern: RegExp): Finding[] {
  const byLine = new Map<number, Set<string>>();
  let [line, counted] = [1, 0];
  for (const { 1: name, index } of text.matchAll(pattern)) {
    if (byLine.size <= MAX_LINES_A_FILE) line += text.slice(counted, index).split('\n').length - 1;
    counted = index;
    byLine.set(line, (byLine.get(line) ?? new Set<string>()).add(name));
  }
  return [...byLine].map(([at, names], i) => ({
    file,
    place: t(i < MAX_LINES_A_FILE ? [`line ${at}`, `第 ${at} 行`] : [`from line ${at} on`, `第 ${at} 行及之后`]),
    text: [...names].join(', '),
  }));
}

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
    if (!pluginScripts.includes(file)) mentions.push(...mentionsIn(file, text, pattern));
  }
  return { mentions, clashes };
}
