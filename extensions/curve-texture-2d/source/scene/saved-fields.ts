// What a component saves, and the references to nodes and components in that.
import { Asset, Component, Node, ValueType } from 'cc';

type Fields = Record<string, unknown>;

interface Reference {
  /** From the component, as in ["stops", "2", "node"]. */
  path: string[];
  to: Node | Component;
}

const allFields = (type: unknown): string[] => (type as { __values__?: string[] }).__values__ ?? [];
const isLink = (value: unknown): value is Node | Component => value instanceof Node || value instanceof Component;
const valueAt = (owner: unknown, path: readonly string[]): unknown =>
  path.reduce((at, key) => (at as Fields)[key], owner);

export const nodeOf = (link: Node | Component): Node => (link instanceof Node ? link : link.node);

/** The serialized fields that a component's own class adds. */
export function savedFields(component: Component): string[] {
  return allFields(component.constructor).filter((field) => !allFields(Component).includes(field));
}

/** What a component saves, apart from the `ignored` fields, as text to compare. */
export function savedText(component: Component, ignored: readonly string[] = []): string {
  const byUuid = (_: string, value: unknown): unknown => (isLink(value) || value instanceof Asset ? value.uuid : value);
  const fields = savedFields(component).filter((field) => !ignored.includes(field));
  return JSON.stringify([component.enabled, fields.map((field) => valueAt(component, [field]))], byUuid);
}

/** Whether two components are of one class and save the same, apart from the `ignored` fields. */
export function areAlike(a: Component, b: Component, ignored: readonly string[] = []): boolean {
  return a.constructor === b.constructor && savedText(a, ignored) === savedText(b, ignored);
}

/** Also those inside lists and data classes, such as the targets of a button's click events. */
export function referencesOf(component: Component): Reference[] {
  const seen = new Set<unknown>();
  const search = (owner: object, keys: readonly string[], path: string[]): Reference[] =>
    keys.flatMap((key) => {
      const value = (owner as Fields)[key];
      if (isLink(value)) return [{ path: [...path, key], to: value }];
      if (!value || typeof value !== 'object' || value instanceof Asset || value instanceof ValueType) return [];
      if (seen.has(value)) return [];
      seen.add(value);
      return search(value, Array.isArray(value) ? Object.keys(value) : allFields(value.constructor), [...path, key]);
    });
  return search(component, savedFields(component), []);
}

export function setReference(component: Component, path: readonly string[], to: Node | Component): void {
  (valueAt(component, path.slice(0, -1)) as Fields)[path[path.length - 1]] = to;
}
