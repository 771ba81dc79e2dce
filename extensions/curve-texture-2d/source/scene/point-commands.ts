import type { Rgba } from '../../assets/base/terrain/schema';
import { Vec3 } from 'cc';
import type { Node } from 'cc';
import * as editing from '../editing';
import { withFollowers } from './neighbours';
import type { Command, SceneFeatures } from './scene-feature';
import { isSaved } from './structure';
import type { Target } from './target';

const SIMPLIFY_TOLERANCE = 2;

function editCommand<Args extends unknown[]>(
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

function operationCommand(label: string, operation: editing.Operation): Command {
  return { label, source: 'own', run: (target) => apply(target, operation) };
}

/** For shapes that a curve sorted by x cannot take. */
function stopSorting(target: Target): void {
  if (!target.curve.sorted) return;
  // Turning sorting off would bring back the order that the points were first given in.
  const points = editing.readPoints(target.curve);
  target.terrain.sortInXDirection = false;
  editing.writePoints(target.curve, points);
  target.markChanged(target.terrain, '_sortInXDirection');
  target.markPointsChanged();
}

/** The terrain's node and those of its followers, which draw the same points in their own space. */
function nodeAndFollowers({ terrain }: Target): Node[] {
  return withFollowers(terrain).map(({ node }) => node);
}

function withChildren(nodes: Node[]): Node[] {
  return Array.from(new Set(nodes.flatMap((node) => [node, ...node.children.filter(isSaved)])));
}

const depthOf = (node: Node): number => (node.parent ? 1 + depthOf(node.parent) : 0);

/** Nothing seems to move: followers shift with the pivot, and other children stay where they are. */
function centrePivot(target: Target, features: SceneFeatures): void {
  const { x, y } = editing.centreOf(target.curve);
  if (x === 0 && y === 0) return;
  const shifted = nodeAndFollowers(target);
  const moves = withChildren(shifted).map((node) => ({
    node,
    to: Vec3.transformMat4(new Vec3(), shifted.includes(node) ? new Vec3(x, y, 0) : Vec3.ZERO, node.worldMatrix),
  }));
  apply(target, editing.centrePivot);
  for (const feature of Object.values(features)) feature.pointsShifted?.(target, -x, -y);
  for (const { node, to } of moves.sort((a, b) => depthOf(a.node) - depthOf(b.node))) {
    node.setWorldPosition(to);
    target.markNodeChanged(node, 'position');
  }
}

function editPoint(
  session: editing.EditSession,
  index: number,
  field: keyof editing.ShapedPoint,
  value: number | Rgba,
): void {
  const { curve } = session;
  session.change('');
  if (field === 'x' || field === 'y') {
    const at = editing.pointAt(curve, index);
    at[field] = value as number;
    session.select([curve.setPoint(index, at.x, at.y)]);
    return;
  }
  if (field === 'mode') editing.setPointMode(curve, index, value as number);
  else curve.setPointShape(index, { [field]: value });
  session.select([index]);
}

export const pointCommands = (features: SceneFeatures): Record<string, Command> => ({
  smooth: operationCommand('Smooth', editing.smooth),
  simplify: operationCommand('Simplify', editing.simplify(SIMPLIFY_TOLERANCE)),
  spaceEvenly: operationCommand('Space evenly', editing.spaceEvenly),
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
    nodes: (target) => withChildren(nodeAndFollowers(target)),
    run: (target) => centrePivot(target, features),
  },

  editPoint: editCommand('Edit point', editPoint),
  insertPoint: editCommand('Insert point', (session) =>
    editing.insertAfter(session, session.selected().pop() ?? session.curve.pointCount - 1),
  ),
  deletePoints: editCommand('Delete points', (session) => editing.deletePoints(session, session.selected())),
  reorderPoints: editCommand('Reorder points', editing.reorderPoints),
});
