// The 2D batcher draws only what is under a Canvas or another RenderRoot2D.
import { director, RenderRoot2D } from 'cc';
import type { Node } from 'cc';
import { isGenerated } from '../generated';

export function isInCanvas(node: Node): boolean {
  for (let at: Node | null = node; at; at = at.parent) if (at.getComponent(RenderRoot2D)?.enabled) return true;
  return false;
}

/** Makes `node`, a first child, a render root. Like a model, it is drawn under every Canvas and its later siblings. */
export function addOwnRoot(node: Node): void {
  const { batcher2D } = director.root as NonNullable<typeof director.root>;
  const siblings = (node.parent as Node).getComponentsInChildren(RenderRoot2D);
  const canvases = node.scene.getComponentsInChildren(RenderRoot2D).filter((root) => !isGenerated(root.node));
  node.addComponent(RenderRoot2D);
  // Roots draw in the order of their sibling indices, and among equals in the order that they were added.
  for (const root of siblings.concat(canvases)) {
    if (!root.enabledInHierarchy) continue;
    batcher2D.removeScreen(root);
    batcher2D.addScreen(root);
  }
}
