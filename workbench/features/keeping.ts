import { say, type Words } from '../app/language';
import type { Feature, Workbench } from '../app/workbench';
import { onWriteElsewhere, readDrafts } from '../files/draft-store';
import { Keeper, type Problem } from '../files/keeper';
import { packLevel } from '../files/level-file';
import { element, messageOf, type ButtonOptions } from '../ui/dom';
import { buttonRow } from '../ui/fields';
import { download } from '../ui/files';

/** The cause, and what to do. */
function failureOf(cause: unknown): Words {
  if (!(cause instanceof DOMException)) {
    // The level is at fault, so Save would fail too.
    const text = messageOf(cause);
    return { en: `${text} Undo the last edit, or mend the cause.`, zh: `${text}请撤销上一步修改，或消除其原因。` };
  }
  const [en, zh] = cause.name === 'QuotaExceededError' ? ['full', '空间已满'] : ['blocked', '被禁用'];
  return {
    en: `The browser's storage is ${en}. Save the level as a file before you leave.`,
    zh: `浏览器的存储${zh}。离开前请把关卡保存为文件。`,
  };
}

/** What to say of a problem, and the ways out of it. */
function explain(bench: Workbench, keeper: Keeper, problem: Problem): [Words, ButtonOptions[]] {
  const overwrite = () => keeper.flush(true);
  if (problem.kind === 'failed') {
    const { en, zh } = failureOf(problem.cause);
    const text = { en: `Your edits are not being kept. ${en}`, zh: `你的修改未能保留。${zh}` };
    return [text, [{ name: { en: 'Try again', zh: '重试' }, press: () => keeper.flush() }]];
  }
  if (problem.kind === 'unreadable') {
    const [{ draft, pictures }, cause] = [problem.stored, messageOf(problem.cause)];
    const text = {
      en: `The edits that this browser holds cannot be opened, and new ones are not being kept. ${cause}`,
      zh: `无法打开浏览器中保留的修改，新的修改也不会保留。${cause}`,
    };
    return [
      text,
      [
        {
          name: { en: 'Download the old edits', zh: '下载旧的修改' },
          press: () => download(packLevel(draft.level, pictures)),
        },
        { name: { en: 'Discard the old edits', zh: '放弃旧的修改' }, press: overwrite },
      ],
    ];
  }
  const { id } = bench.stage;
  const takeTheirs = async () => {
    await keeper.load((await readDrafts()).get(id));
    bench.show(id, true);
  };
  const text = {
    en: 'Another tab has changed this level, so the edits here are not being kept. To have both, save this one as a file first.',
    zh: '另一个标签页修改了这个关卡，因此这里的修改未能保留。如果两份都要，请先把这一份保存为文件。',
  };
  return [
    text,
    [
      { name: { en: "Keep this tab's", zh: '保留本标签页的' }, press: overwrite },
      { name: { en: "Take the other tab's", zh: '改用另一标签页的' }, press: () => void takeTheirs() },
    ],
  ];
}

/** Keeps each scene's edits over a reload, and says so when it cannot. */
const keeping: Feature = async (bench) => {
  const tick = element('output', { id: 'kept' });
  const refresh = (): void => {
    tick.textContent = bench.stage.isEdited && !current()?.isUnsaved && !current()?.problem ? '✓' : '';
  };
  const keepers = new Map([...bench.scenes.keys()].map((id) => [id, new Keeper(id, bench, refresh)]));
  const current = () => keepers.get(bench.stage.id);
  const flushAll = () => [...keepers.values()].filter(({ isUnsaved }) => isUnsaved).map((keeper) => keeper.flush());
  const verifyAll = () => keepers.forEach((keeper) => keeper.verify());
  onWriteElsewhere(verifyAll);
  bench.on('scene', () => {
    current()?.attach(bench.stage);
    current()?.verify();
  });
  bench.on('draw', () => keepers.forEach((keeper) => keeper.check()));
  // A phone may end a page that is out of sight, with no other event, or freeze it while another tab writes.
  document.addEventListener('visibilitychange', () => (document.hidden ? flushAll() : verifyAll()));
  window.addEventListener('beforeunload', (event) => flushAll().length > 0 && event.preventDefault());

  bench.addControl('hud', 20, () => {
    const keeper = current();
    if (!keeper?.problem) return undefined;
    const [text, ways] = explain(bench, keeper, keeper.problem);
    return { element: element('div', { id: 'notice', role: 'alert' }, say(text), buttonRow(ways).element) };
  });
  bench.addControl('header', 30, () => {
    tick.title = say({ en: 'Your edits are kept in this browser', zh: '你的修改已保留在此浏览器中' });
    return { element: tick, refresh };
  });

  // Storage that cannot be read cannot be written either, and the first edit says so.
  const drafts = await readDrafts().catch(() => undefined);
  await Promise.all(Array.from(keepers, ([id, keeper]) => keeper.load(drafts?.get(id))));
};

export default keeping;
