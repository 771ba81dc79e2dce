import { say } from '../app/language';
import type { Workbench } from '../app/workbench';

/** The scene that starts with nothing. */
const OWN_SCENE = 'own';

/** Shows the user's own level, and empties it as one undo step. */
export function newLevel(bench: Workbench): void {
  bench.show(OWN_SCENE);
  const { stage } = bench;
  const question = {
    en: 'Empty My level, to start a new one? Save it first if you want to keep it.',
    zh: '要清空“我的关卡”并重新开始吗？如需保留，请先保存。',
  };
  if (stage.terrains.length + stage.pictures.size > 0) {
    if (!confirm(say(question))) return;
    stage.history.change(stage.snapshot, () => {
      stage.carried = '';
      stage.setTerrains([]);
      stage.setPictures(new Map());
    });
  }
  // The car has lost its ground, and the view must not fall with it.
  stage.following = false;
  bench.chooseTool('pen');
}
