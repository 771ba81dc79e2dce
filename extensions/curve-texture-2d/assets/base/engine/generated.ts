// Nodes and components that a terrain makes for itself. They are hidden and never saved.
import { CCObject, Node, PolygonCollider2D } from 'cc';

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
  for (const child of owner.children.filter(isGenerated)) {
    child.removeFromParent();
    child.destroy();
  }
  if (!PolygonCollider2D) return;
  for (const collider of owner.getComponents(PolygonCollider2D)) {
    if ((collider.hideFlags & flags()) === flags()) collider.destroy();
  }
}
