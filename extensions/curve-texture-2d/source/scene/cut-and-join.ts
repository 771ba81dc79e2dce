// The Cut and Join tools of the scene view, and the inspector's buttons for them.
import { errorText } from '../chinese/both';
import { deselectNodes } from '../creator/editor-api';
import { cutTool, joinNotes, joinTool, nearestSeam, Refusal } from '../editing';
import type { Seam, Tool } from '../editing';
import type { Outcome } from '../protocol';
import { logError, t } from '../text';
import type { Text } from '../text';
import { cutTerrain } from './cut-terrain';
import { closeTerrain, joinTerrains } from './join-terrains';
import { mapBetween, neighboursOf, shownTerrains } from './neighbours';
import type { SceneFeatures, ToolFactory } from './scene-feature';
import type { Target } from './target';
import type { Workspace } from './workspace';

/** A fault that is not a refusal also goes to the console, because no inspector may be open to show it. */
function reasonOf(error: unknown): Text {
  if (!(error instanceof Refusal)) logError(error);
  return errorText(error);
}

function checkOwnPoints({ source, node }: Target): void {
  if (source === 'own') return;
  throw new Refusal([
    `"${node.name}" has no points of its own: it follows a terrain, is generated, or uses point nodes.`,
    `“${node.name}”没有自己的控制点：它同步自其他地形、由程序生成，或使用控制点节点。`,
  ]);
}

const clickHost = (target: Target) => ({
  core: () => target.terrain.core,
  shown: () => shownTerrains(target.terrain),
  refuse: (reason: Text) => target.tell(reason),
});

export function cutAndJoin(workspace: Workspace, features: SceneFeatures) {
  async function join(target: Target, otherNode: string, seam?: Seam): Promise<Text[]> {
    const [other] = workspace.open([otherNode]);
    checkOwnPoints(other);
    const toOwn = mapBetween(other.node, target.node);
    if (!toOwn) throw new Refusal(['A terrain with a scale of zero cannot be joined.', '缩放为零的地形无法连接。']);
    const ends = seam ?? nearestSeam(target.terrain.core.curve, other.terrain.core.curve, toOwn);
    const notes = await joinTerrains(workspace, features, target, other.terrain, ends);
    deselectNodes([otherNode]);
    return notes;
  }

  /** The work starts once the gesture that asks for it is over. */
  const fromGesture = (target: Target, work: () => Promise<Text[]>): void =>
    void Promise.resolve()
      .then(work)
      .then(joinNotes, reasonOf)
      .then((text) => target.tell(text));

  function toolFactory(create: (target: Target) => Tool): ToolFactory {
    const tools = new WeakMap<Target, Tool>();
    return (target) => {
      if (!tools.has(target)) tools.set(target, create(target));
      return target.source === 'own' ? (tools.get(target) as Tool) : null;
    };
  }

  const button =
    (work: (target: Target, others: Target[]) => Promise<Text[]>) =>
    async (nodes: string[]): Promise<Outcome> => {
      const [target, ...others] = workspace.open(nodes);
      try {
        if (target) checkOwnPoints(target);
        if (target) target.tell(joinNotes(await work(target, others)));
        return {};
      } catch (error) {
        return { error: t(reasonOf(error)) };
      }
    };

  const tools: Record<string, ToolFactory> = {
    cut: toolFactory((target) =>
      cutTool({
        ...clickHost(target),
        cut: (place) => fromGesture(target, () => cutTerrain(workspace, features, target, place)),
      }),
    ),
    join: toolFactory((target) =>
      joinTool({
        ...clickHost(target),
        neighbours: () => neighboursOf(target.terrain).filter(({ core }) => !core.isFollowing && !core.isGenerated),
        join: ({ terrain }, seam) => fromGesture(target, () => join(target, terrain.node.uuid, seam)),
        close: () => fromGesture(target, () => closeTerrain(workspace, features, target)),
      }),
    ),
  };

  const buttons: Record<string, ((nodes: string[]) => Promise<Outcome>) | undefined> = {
    cutAtPoint: button((target, others) => {
      const [index, ...more] = target.editor.selection;
      if (index !== undefined && more.length + others.length === 0)
        return cutTerrain(workspace, features, target, { index });
      throw new Refusal(['Select one point of one terrain first.', '请先选中一个地形上的一个控制点。']);
    }),
    joinSelected: button((target, others) => {
      if (others.length === 1) return join(target, others[0].uuid);
      throw new Refusal(['Select two terrains first. The first one stays.', '请先选中两个地形，先选中的会保留。']);
    }),
    closeLoop: button((target, others) => {
      if (others.length === 0) return closeTerrain(workspace, features, target);
      throw new Refusal(['Select one terrain first.', '请只选中一个地形。']);
    }),
  };
  return { tools, buttons };
}
