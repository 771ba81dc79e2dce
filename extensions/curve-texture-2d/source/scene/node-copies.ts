// Copies of nodes with only some of their components, and the saved references between components.
import { Asset, CCObject, Component, instantiate, Node } from 'cc';

type Fields = Record<string, unknown>;
/** From a node or a component to the one that stands in for it. */
export type StandIns = Map<unknown, Node | Component>;

const allFields = (type: unknown): string[] => (type as { __values__?: string[] }).__values__ ?? [];
const fieldsOf = (component: Component): Fields => component as unknown as Fields;
const isLink = (value: unknown): boolean => value instanceof Node || value instanceof Component;

/** The serialized fields that a component's own class adds. */
export function savedFields(component: Component): string[] {
  return allFields(component.constructor).filter((field) => !allFields(Component).includes(field));
}

/** Whether two components are of one class and save the same, apart from the `ignored` fields. */
export function areAlike(a: Component, b: Component, ignored: readonly string[] = []): boolean {
  const byUuid = (_: string, value: unknown): unknown =>
    isLink(value) || value instanceof Asset ? (value as Asset).uuid : value;
  const textOf = (component: Component): string => {
    const fields = savedFields(component).filter((field) => !ignored.includes(field));
    return JSON.stringify([component.enabled, fields.map((field) => fieldsOf(component)[field])], byUuid);
  };
  return a.constructor === b.constructor && textOf(a) === textOf(b);
}

/** The saved fields that refer to one of `targets`, alone or in a list. */
export function fieldsLinking(component: Component, targets: { has(value: unknown): boolean }): string[] {
  return savedFields(component).filter((field) => [fieldsOf(component)[field]].flat().some((to) => targets.has(to)));
}

/** Gives `to` the references that `from` has in these fields, each replaced by its stand-in if it has one. */
export function relink(from: Component, to: Component, fields: readonly string[], standIns: StandIns): void {
  const replace = (value: unknown): unknown => standIns.get(value) ?? value;
  for (const field of fields) {
    const value = fieldsOf(from)[field];
    fieldsOf(to)[field] = Array.isArray(value) ? value.map(replace) : replace(value);
  }
}

/**
 * Copies each node without its children, with those of its components that are `kept`, and adds the copies to
 * `standIns`. The copies refer to each other where the originals do. They have no parent, and belong to no prefab.
 */
export function copyNodes(nodes: readonly Node[], kept: readonly Component[], standIns: StandIns): void {
  for (const node of nodes) {
    const copy = Object.assign(instantiate(node), { _prefab: null });
    standIns.set(node, copy);
    copy.destroyAllChildren();
    copy.components.forEach((component, i) => {
      if (kept.includes(node.components[i]))
        standIns.set(node.components[i], Object.assign(component, { __prefab: null }));
      else component.destroy();
    });
  }
  CCObject._deferredDestroy();
  for (const component of kept) {
    relink(component, standIns.get(component) as Component, fieldsLinking(component, { has: isLink }), standIns);
  }
}
