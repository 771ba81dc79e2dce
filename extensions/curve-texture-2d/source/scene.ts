// The scene script. It outlives scenes and the project's scripts, so it finds nodes and classes anew on every call.
import { js } from 'cc';
import { isPreview, probeScene, repaint } from './creator/scene-api';
import { TERRAIN } from './protocol';
import type { SceneMethods, SelectionChange } from './protocol';
import { COMMANDS } from './scene/commands';
import { exportLevel } from './scene/level';
import { dress, findParent } from './scene/presets';
import { reportOn } from './scene/report';
import { SceneView } from './scene/scene-view';
import { Workspace } from './scene/workspace';

const workspace = new Workspace();
const view = new SceneView(workspace);

function changed(selection: number[], change: SelectionChange): number[] {
  if ('only' in change) return [change.only];
  if ('toggle' in change) {
    return selection.includes(change.toggle)
      ? selection.filter((i) => i !== change.toggle)
      : [...selection, change.toggle];
  }
  const first = Math.min(change.from, change.to);
  return Array.from({ length: Math.abs(change.to - change.from) + 1 }, (_, i) => first + i);
}

export const methods: SceneMethods = {
  report(nodes, firstRow, rowCount) {
    // `cce` may not have been ready at load, and an inspector asks whenever a terrain is selected.
    view.connect();
    workspace.inspected = nodes;
    const terrains = workspace.open(nodes).map((target, i) => reportOn(target, firstRow, i === 0 ? rowCount : 0));
    return { settings: workspace.settings, terrains };
  },

  async run(name, nodes, args) {
    const command = COMMANDS[name];
    return command ? workspace.run(command, nodes, args) : { error: `There is no command called "${name}".` };
  },

  select(node, change) {
    for (const { editor } of workspace.open([node])) editor.selection = changed(editor.selection, change);
    repaint();
  },

  configure(settings) {
    workspace.configure(settings);
    repaint();
  },

  exportLevel: (node) => exportLevel(workspace.open([node])[0]),

  findParent,

  dress: (node, preset) => dress(workspace, node, preset),

  probe: () => ({ calls: probeScene(), componentLoaded: !!js.getClassByName(TERRAIN) }),
};

export function load(): void {
  if (!isPreview()) view.start();
}

export function unload(): void {
  view.stop();
  workspace.keepOnly([]);
}
