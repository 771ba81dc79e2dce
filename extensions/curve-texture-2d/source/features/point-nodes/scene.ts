import { js } from 'cc';
import type { Node } from 'cc';
import type { CurvePointNodes } from '../../../assets/features/point-nodes/engine/CurvePointNodes';
import type { SceneFeature } from '../../scene/scene-feature';
import { canRemove, removeComponent, removeNode } from '../../scene/structure';
import type { Target } from '../../scene/target';

const COMPONENT = 'CurvePointNodes';

const pointNodesOn = (node: Node): CurvePointNodes | null => node.getComponent(COMPONENT) as CurvePointNodes | null;

function createPointNodes(target: Target): void {
  const component = pointNodesOn(target.node) ?? (target.node.addComponent(COMPONENT) as CurvePointNodes);
  target.markChanged(component, 'enabled', 'container', 'nodes');
  component.enabled = true;
  component.createNodes();
}

/** Nodes that belong to a prefab cannot be deleted from its instance, so they stay. */
function spareNodesOf({ node }: Target): Node[] {
  return (pointNodesOn(node) as CurvePointNodes).spareNodes.filter(canRemove);
}

function removePointNodes(target: Target): void {
  const component = pointNodesOn(target.node) as CurvePointNodes;
  const spare = spareNodesOf(target);
  component.releaseNodes();
  removeComponent(component);
  // Creator keeps a component that another one requires.
  target.markChanged(component, 'container', 'nodes');
  spare.forEach(removeNode);
  target.markPointsChanged();
}

export const feature: SceneFeature = {
  isInstalled: () => !!js.getClassByName(COMPONENT),
  suppliesPoints(node) {
    const component = pointNodesOn(node);
    return !!component?.enabled && (!!component.container || component.nodes.length > 0);
  },
  commands: {
    createPointNodes: { label: 'Convert to point nodes', source: 'own', run: createPointNodes },
    removePointNodes: {
      label: 'Convert nodes to points',
      source: 'point-nodes',
      // Undo restores these in order, so the nodes are back before the component that reads them.
      nodes: (target) => [
        ...spareNodesOf(target)
          .map((node) => node.parent as Node)
          .filter((node) => node !== target.node),
        target.node,
      ],
      run: removePointNodes,
    },
  },
};
