// Copies of nodes with only some of their components.
import { CCObject, instantiate } from 'cc';
import type { Component, Node } from 'cc';
import { referencesOf, setReference } from './saved-fields';

/** From a node or a component to the one that stands in for it. */
export type Substitutes = Map<unknown, Node | Component>;

/**
 * Copies each node without its children, with those of its components that are `kept`, and adds the copies to
 * `substitutes`. The copies refer to each other where the originals do. They have no parent, and belong to no prefab.
 */
export function copyNodes(nodes: readonly Node[], kept: readonly Component[], substitutes: Substitutes): void {
  for (const node of nodes) {
    const copy = Object.assign(instantiate(node), { _prefab: null });
    substitutes.set(node, copy);
    copy.destroyAllChildren();
    copy.components.forEach((component, i) => {
      if (kept.includes(node.components[i]))
        substitutes.set(node.components[i], Object.assign(component, { __prefab: null }));
      else component.destroy();
    });
  }
  CCObject._deferredDestroy();
  for (const component of kept) {
    const copy = substitutes.get(component) as Component;
    for (const { path, to } of referencesOf(component)) setReference(copy, path, substitutes.get(to) ?? to);
  }
}
