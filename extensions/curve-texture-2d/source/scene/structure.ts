// Nodes and components that come and go in an undo step. Record the node that holds them.
// Add them with the engine's own calls, which the step notices. Remove them only with the two functions here.
import { CCObject, editorExtrasTag, isValid } from 'cc';
import type { Component, Node } from 'cc';
import { announceNewComponent, announceNewNode, editedRoot } from '../creator/scene-api';

export { removeComponent, removeNode } from '../creator/scene-api';

/** What Creator keeps on the nodes of a prefab. */
interface PrefabLinks {
  _prefab?: { instance?: unknown } | null;
  [editorExtrasTag]?: { mountedRoot?: unknown };
}

const linksOf = (node: Node | null): PrefabLinks => (node ?? {}) as PrefabLinks;

export const isSaved = (object: Node | Component): boolean => !(object.hideFlags & CCObject.Flags.DontSave);

/** A name that no child of `parent` has, numbered as Creator does it. */
export function freeName(name: string, parent: Node): string {
  let free = name;
  for (let i = 1; parent.getChildByName(free); i++) free = `${name}-${String(i).padStart(3, '0')}`;
  return free;
}

/** False for the root of the prefab being edited, and for a node that a prefab instance has from its asset. */
export function canRemove(node: Node): boolean {
  const { _prefab: prefab, [editorExtrasTag]: extras } = linksOf(node);
  if (node === editedRoot()) return false;
  if (!prefab || extras?.mountedRoot) return true;
  for (let at = node.parent; at && linksOf(at)._prefab; at = at.parent) if (linksOf(at)._prefab?.instance) return false;
  return true;
}

/** The children and components of some nodes, as they were when a step began. */
export class Structure {
  private readonly before: Set<Node | Component>;

  constructor(private readonly nodes: Node[]) {
    this.before = new Set([...this.children, ...this.components]);
  }

  get hasChanged(): boolean {
    const now = [...this.children, ...this.components];
    return now.length !== this.before.size || now.some((each) => !this.before.has(each));
  }

  /** A prefab instance is saved without what Creator has not been told of. */
  announceAdditions(): void {
    for (const component of this.components) if (!this.before.has(component)) announceNewComponent(component);
    for (const child of this.children) if (!this.before.has(child)) announceNewNode(child);
  }

  private get children(): Node[] {
    return this.nodes.flatMap((node) => (isValid(node) ? node.children.filter(isSaved) : []));
  }

  private get components(): Component[] {
    return this.nodes.flatMap((node) => (isValid(node) ? node.components.filter(isSaved) : []));
  }
}
