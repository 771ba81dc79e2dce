import { CREATABLES } from '../create-menu';
import { callScene, selectNodes } from '../creator/editor-api';
import { t } from '../text';
import { offerFeatures } from './features';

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
  const outcome = await callScene('create', kind);
  if (outcome?.error) throw new Error(outcome.error);
  if (outcome) selectNodes([outcome.result as string]);
}
