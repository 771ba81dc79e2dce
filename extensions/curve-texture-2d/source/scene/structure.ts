// Nodes and components that come and go in an undo step. Record the node that holds them.
// Add them with the engine's own calls, which the step notices. Remove them only with the two functions here.
import { CCObject, Component, editorExtrasTag, isValid } from 'cc';
import type { Node } from 'cc';
import { announceChange, announceNewComponent, announceNewNode, editedRoot } from '../creator/scene-api';
import { nodeOf, referencesOf } from './saved-fields';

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

/** How Creator names a component's property, given the path from the component. */
export function propertyPath(component: Component, path: string): string {
  return `__comps__.${component.node.components.indexOf(component)}.${path}`;
}

/** The root of the outermost prefab instance that a node is part of. It holds the overrides of all its nodes. */
export function instanceRootOf(node: Node | null): Node | null {
  const { _prefab: prefab, [editorExtrasTag]: extras } = linksOf(node);
  if (!node || !prefab || node === editedRoot()) return null;
  return (extras?.mountedRoot ? null : instanceRootOf(node.parent)) ?? (prefab.instance ? node : null);
}

/** False for the root of the prefab being edited, and for a node that a prefab instance has from its asset. */
export function canRemove(node: Node): boolean {
  return node !== editedRoot() && (instanceRootOf(node) ?? node) === node;
}

/** A reference into a prefab instance is saved only if Creator has been told its exact path. */
function announceReferences(component: Component): void {
  for (const { path, to } of referencesOf(component)) {
    if (instanceRootOf(nodeOf(to))) announceChange(component.node, propertyPath(component, path.join('.')));
  }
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
    const components = this.components.filter((each) => !this.before.has(each));
    const children = this.children.filter((each) => !this.before.has(each));
    components.forEach(announceNewComponent);
    children.forEach(announceNewNode);
    const below = children.flatMap((child) => child.getComponentsInChildren(Component));
    for (const component of [...components, ...below])
      if (isSaved(component) && isSaved(component.node)) announceReferences(component);
  }

  private get children(): Node[] {
    return this.nodes.flatMap((node) => (isValid(node) ? node.children.filter(isSaved) : []));
  }

  private get components(): Component[] {
    return this.nodes.flatMap((node) => (isValid(node) ? node.components.filter(isSaved) : []));
  }
}
