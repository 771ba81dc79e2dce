import { CCObject, director, js, Vec3 } from 'cc';
import type { Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import * as editing from '../editing';
import { POINT_NODES, TERRAIN } from '../protocol';
import type { TerrainReport } from '../protocol';
import { importLevelCommand } from './level';
import { LAYER_COMMANDS, shiftLayers } from './layers';
import { presetCommand } from './preset-command';
import type { PointNodes, Target } from './target';

const SIMPLIFY_TOLERANCE = 2;

/** What an inspector button does to one terrain. Edits to anything but its points must be told to `target.touch`. */
export interface Command {
  /** The name of the undo step. */
  label: string;
  /** Terrains whose points come from elsewhere are skipped. Without it, none is. */
  source?: TerrainReport['source'];
  /** The nodes that undo must record, when that is more than the terrain's own. */
  nodes?(target: Target): Node[];
  run(target: Target, ...args: never[]): void;
}

function edit<Args extends unknown[]>(
  label: string,
  run: (session: editing.EditSession, ...args: Args) => void,
): Command {
  return {
    label,
    source: 'own',
    run: (target, ...args) => target.editor.edit((session) => run(session, ...(args as unknown as Args))),
  };
}

function apply(target: Target, operation: editing.Operation): void {
  target.editor.edit((session) => editing.applyOperation(session, '', operation));
}

function operate(label: string, operation: editing.Operation): Command {
  return { label, source: 'own', run: (target) => apply(target, operation) };
}

/** For shapes that a curve sorted by x cannot take. */
function stopSorting(target: Target): void {
  if (!target.editing.curve.sorted) return;
  // Turning sorting off would bring back the order that the points were first given in.
  const points = editing.readPoints(target.editing.curve);
  target.terrain.sortInXDirection = false;
  editing.writePoints(target.editing.curve, points);
  target.touch(target.terrain, '_sortInXDirection');
  target.touchPoints();
}

/** The terrain's node and those of its followers, which draw the same points in their own space. */
function sharingCurve({ node }: Target): Node[] {
  const terrains = (director.getScene()?.getComponentsInChildren(TERRAIN) ?? []) as CurveTexture2D[];
  const nodes = new Set([node]);
  for (const leader of nodes) {
    for (const terrain of terrains) if (terrain.syncOnOff && terrain.syncTarget === leader) nodes.add(terrain.node);
  }
  return Array.from(nodes);
}

function withChildren(nodes: Node[]): Node[] {
  const saved = (node: Node): boolean => !(node.hideFlags & CCObject.Flags.DontSave);
  return Array.from(new Set(nodes.flatMap((node) => [node, ...node.children.filter(saved)])));
}

const depthOf = (node: Node): number => (node.parent ? 1 + depthOf(node.parent) : 0);

/** Nothing seems to move: followers shift with the pivot, and other children stay where they are. */
function centrePivot(target: Target): void {
  const { x, y } = editing.centreOf(target.editing.curve);
  if (x === 0 && y === 0) return;
  const shifted = sharingCurve(target);
  const moves = withChildren(shifted).map((node) => ({
    node,
    to: Vec3.transformMat4(new Vec3(), shifted.includes(node) ? new Vec3(x, y, 0) : Vec3.ZERO, node.worldMatrix),
  }));
  apply(target, editing.centrePivot);
  shiftLayers(target, -x, -y);
  for (const { node, to } of moves.sort((a, b) => depthOf(a.node) - depthOf(b.node))) {
    node.setWorldPosition(to);
    target.touchNode(node, 'position');
  }
}

function editPoint(session: editing.EditSession, index: number, field: keyof editing.ShapedPoint, value: number): void {
  const { curve } = session;
  session.change('');
  if (field === 'x' || field === 'y') {
    const at = editing.pointAt(curve, index);
    at[field] = value;
    session.select([curve.setPoint(index, at.x, at.y)]);
    return;
  }
  if (field === 'mode') editing.setPointMode(curve, index, value);
  else curve.setPointShape(index, { [field]: value });
  session.select([index]);
}

export const COMMANDS: Record<string, Command | undefined> = {
  ...LAYER_COMMANDS,
  smooth: operate('Smooth', editing.smooth),
  simplify: operate('Simplify', editing.simplify(SIMPLIFY_TOLERANCE)),
  spaceEvenly: operate('Space evenly', editing.spaceEvenly),
  flip: { label: 'Flip', source: 'own', run: (target, axis: 'x' | 'y') => apply(target, editing.flip(axis)) },
  reverse: {
    label: 'Reverse',
    source: 'own',
    run(target) {
      stopSorting(target);
      apply(target, editing.reverse);
    },
  },
  symmetric: {
    label: 'Make symmetric',
    source: 'own',
    run(target, kind: Parameters<typeof editing.symmetric>[0]) {
      if (kind === 'top-bottom') stopSorting(target);
      apply(target, editing.symmetric(kind, { x: 0, y: 0 }));
    },
  },
  centrePivot: {
    label: 'Centre pivot',
    source: 'own',
    nodes: (target) => withChildren(sharingCurve(target)),
    run: centrePivot,
  },

  applyPreset: presetCommand,

  editPoint: edit('Edit point', editPoint),
  insertPoint: edit('Insert point', (session) =>
    editing.insertAfter(session, session.selected().pop() ?? session.curve.pointCount - 1),
  ),
  deletePoints: edit('Delete points', (session) => editing.deletePoints(session, session.selected())),
  reorderPoints: edit('Reorder points', editing.reorderPoints),

  importLevel: importLevelCommand,

  createPointNodes: {
    label: 'Convert to point nodes',
    source: 'own',
    run(target) {
      if (!js.getClassByName(POINT_NODES)) throw new Error(`The ${POINT_NODES} component is not loaded.`);
      const { node } = target;
      const driver = (node.getComponent(POINT_NODES) ?? node.addComponent(POINT_NODES)) as PointNodes;
      target.touch(driver, 'enabled', 'container', 'nodes');
      driver.enabled = true;
      driver.createNodes();
    },
  },
  removePointNodes: {
    label: 'Convert nodes to points',
    source: 'nodes',
    run(target) {
      const driver = target.node.getComponent(POINT_NODES) as PointNodes;
      driver.removeNodes();
      driver.destroy();
      // The recording ends now, and must not see what only waits for the end of the frame.
      CCObject._deferredDestroy();
      target.touchPoints();
    },
  },
};
