// Nodes and components that a terrain makes for itself. They are hidden and never saved.
import { CCObject, director, Node, PolygonCollider2D, RenderRoot2D } from 'cc';

const PREFIX = 'CurveTexture2D:';

function flags(): number {
  return CCObject.Flags.DontSave | CCObject.Flags.HideInHierarchy;
}

export function markGenerated(object: CCObject): void {
  object.hideFlags |= flags();
}

export function isGenerated(node: Node): boolean {
  return node.name.startsWith(PREFIX);
}

export function createGeneratedNode(role: string, parent: Node): Node {
  const node = new Node(PREFIX + role);
  markGenerated(node);
  node.layer = parent.layer;
  node.parent = parent;
  return node;
}

/** Removes the generated objects that `instantiate` copied. Their meshes belong to the original, and are not freed. */
export function removeInherited(owner: Node): void {
  owner.children.filter(isGenerated).forEach((child) => {
    child.removeFromParent();
    child.destroy();
  });
  if (!PolygonCollider2D) return;
  owner.getComponents(PolygonCollider2D).forEach((collider) => {
    if ((collider.hideFlags & flags()) === flags()) collider.destroy();
  });
}

// The 2D batcher draws only what is under a Canvas or another RenderRoot2D.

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
  siblings.concat(canvases).forEach((root) => {
    if (!root.enabledInHierarchy) return;
    batcher2D.removeScreen(root);
    batcher2D.addScreen(root);
  });
}
