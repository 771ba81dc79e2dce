import { CCObject, js } from 'cc';
import type { Node } from 'cc';
import type { CurvePointNodes } from '../../../assets/features/point-nodes/engine/CurvePointNodes';
import type { SceneFeature } from '../../scene/scene-feature';
import type { Target } from '../../scene/target';

const COMPONENT = 'CurvePointNodes';

const pointNodesOn = (node: Node): CurvePointNodes | null => node.getComponent(COMPONENT) as CurvePointNodes | null;

function createPointNodes(target: Target): void {
  const component = pointNodesOn(target.node) ?? (target.node.addComponent(COMPONENT) as CurvePointNodes);
  target.markChanged(component, 'enabled', 'container', 'nodes');
  component.enabled = true;
  component.createNodes();
}

function removePointNodes(target: Target): void {
  const component = pointNodesOn(target.node) as CurvePointNodes;
  component.removeNodes();
  component.destroy();
  // The undo recording ends before the frame does, so the component must go now.
  CCObject._deferredDestroy();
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
    removePointNodes: { label: 'Convert nodes to points', source: 'point-nodes', run: removePointNodes },
  },
};
