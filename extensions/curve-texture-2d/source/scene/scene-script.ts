// The scene script. It outlives scenes and the project's scripts, so it finds nodes and classes anew on every call.
import { js } from 'cc';
import { isPreview, probeScene, repaint } from '../creator/scene-api';
import { TERRAIN } from '../protocol';
import type { Outcome, SceneMethods, SelectionChange } from '../protocol';
import { leftOutText, t } from '../text';
import { repeatProblemsInChinese } from './chinese-console';
import { createTerrain } from './create-terrain';
import { cutAndJoin } from './cut-and-join';
import { pointCommands } from './point-commands';
import { reportOn } from './report';
import type { SceneFeature, SceneFeatures } from './scene-feature';
import { SceneView } from './scene-view';
import { Workspace } from './workspace';

function changeSelection(selection: number[], change: SelectionChange): number[] {
  if ('only' in change) return [change.only];
  if ('toggle' in change) {
    return selection.includes(change.toggle)
      ? selection.filter((i) => i !== change.toggle)
      : [...selection, change.toggle];
  }
  const first = Math.min(change.from, change.to);
  return Array.from({ length: Math.abs(change.to - change.from) + 1 }, (_, i) => first + i);
}

/** What Creator expects a scene script to export. The build passes in the scene.ts of each feature that has one. */
export function defineSceneScript(modules: Record<string, { feature: SceneFeature }>) {
  const features: SceneFeatures = Object.fromEntries(
    Object.entries(modules).map(([name, { feature }]) => [name, feature]),
  );
  const ownCommands = pointCommands(features);
  const workspace = new Workspace(features);
  const { tools, buttons } = cutAndJoin(workspace, features);
  workspace.addTools(tools);
  const view = new SceneView(workspace);

  async function run(name: string, nodes: string[], args: unknown[]): Promise<Outcome> {
    const owner = Object.keys(features).find((feature) => features[feature].commands?.[name]);
    if (owner && workspace.leftOut(nodes).includes(owner)) return { error: t(leftOutText(owner)) };
    const command = (owner ? features[owner].commands : ownCommands)?.[name];
    if (command) return workspace.run(command, nodes, args);
    const onNode = Object.values(features).find(({ nodeCommands }) => nodeCommands?.[name])?.nodeCommands?.[name];
    if (onNode) return workspace.runOnNode(onNode, nodes[0], args);
    return buttons[name]?.(nodes) ?? { error: `There is no command called "${name}".` };
  }

  const methods: SceneMethods = {
    report(nodes, firstRow, rowCount) {
      // `cce` may not have been ready at load, and an inspector asks whenever a terrain is selected.
      view.connect();
      workspace.inspected = nodes;
      const terrains = workspace
        .open(nodes)
        .map((target, i) => reportOn(target, features, firstRow, i === 0 ? rowCount : 0));
      return { settings: workspace.settings, terrains, leftOut: workspace.leftOut(nodes) };
    },

    run,

    select(node, change) {
      for (const { editor } of workspace.open([node])) editor.selection = changeSelection(editor.selection, change);
      repaint();
    },

    configure(settings) {
      workspace.configure(settings);
      repaint();
    },

    create: (kind) => createTerrain(workspace, kind),

    probe: () => ({ calls: probeScene(), componentLoaded: !!js.getClassByName(TERRAIN) }),
  };

  let stopRepeating: (() => void) | undefined;
  return {
    methods,
    load(): void {
      stopRepeating ??= repeatProblemsInChinese();
      if (!isPreview()) view.start();
    },
    unload(): void {
      stopRepeating?.();
      stopRepeating = undefined;
      view.stop();
      workspace.keepOnly([]);
    },
  };
}
