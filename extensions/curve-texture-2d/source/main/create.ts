import { CREATABLES } from '../create-menu';
import { callScene, createComponent, createNode, selectNode } from '../creator/editor-api';
import { TERRAIN } from '../protocol';
import { t } from '../text';
import { offerFeatures } from './features';

async function createTerrain(name: string, parent: string | undefined, template: string): Promise<string> {
  const node = await createNode(name, parent);
  await createComponent(node, TERRAIN);
  const outcome = await callScene('applyTemplate', node, template);
  if (outcome?.error) throw new Error(outcome.error);
  return node;
}

export async function create(extension: string, kind: string): Promise<void> {
  const creatable = CREATABLES[kind];
  if (!creatable) throw new Error(`There is no kind of terrain called "${kind}".`);
  // Restored scripts reload the scene, so the user chooses the item again once they are compiled.
  const again = t(['Then choose the menu item again.', '之后请再次选择该菜单项。']);
  if ((await offerFeatures(extension, creatable.needs ?? [], again)) !== 'present') return;
  if (!(await callScene('probe').catch(() => undefined))?.componentLoaded) {
    throw new Error(
      t([
        'Open a scene, and wait until Creator has compiled its scripts. Fix any script error in the console first.',
        '请先打开场景，并等待脚本编译完成。如果控制台有脚本错误，请先修复。',
      ]),
    );
  }
  const node = await createTerrain(creatable.name, (await callScene('findParent')) ?? undefined, kind);
  for (const [name, template] of Object.entries(creatable.followers ?? {})) await createTerrain(name, node, template);
  selectNode(node);
}
