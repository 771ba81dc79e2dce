// A prefab instance is saved as its asset and a list of differences, and Creator lists only those that it is told of.
import { CCObject, js } from 'cc';
import { savedField } from './dumps.mjs';

const isSaved = (object) => !(object.hideFlags & CCObject.Flags.DontSave);
const fieldsOf = (component) => component.constructor.__values__.filter((key) => !['_objFlags', 'node'].includes(key));
const plainName = (key) => key.replace(/^_/, '');

/** By node of an instance, what its asset holds. */
const assets = new WeakMap();
/** The nodes and components whose coming or going Creator has heard of. */
export const announced = new WeakSet();
/** By component, the properties that have an override. */
const overrides = new WeakMap();

export function addOverride(component, key) {
  overrides.set(component, [...(overrides.get(component) ?? []), plainName(key)]);
}

export const isOwnedByPrefab = (node) => assets.has(node) && node._prefab.root !== node;

/** Makes a node an unchanged instance of a prefab that holds what it holds now. */
export function makeInstance(root, node = root) {
  node._prefab = { root, instance: node === root ? {} : undefined };
  const fields = (component) => new Map(fieldsOf(component).map((key) => [key, savedField(component, key)]));
  const children = node.children.filter(isSaved);
  assets.set(node, { children, components: new Map(node.components.map((each) => [each, fields(each)])) });
  for (const child of children) makeInstance(root, child);
}

/** What would be different after saving and reopening the scene. */
export function lostOnSave(node) {
  const { children, components } = assets.get(node);
  const unheard = (now, before) =>
    [...now.filter((each) => !before.includes(each)), ...before.filter((each) => !now.includes(each))].filter(
      (each) => !announced.has(each),
    );
  const changed = node.components.flatMap((component) =>
    [...(components.get(component) ?? [])]
      .filter(([key, was]) => savedField(component, key) !== was && !overrides.get(component)?.includes(plainName(key)))
      .map(([key]) => `${js.getClassName(component)}.${key}`),
  );
  return [
    ...unheard(node.components.filter(isSaved), [...components.keys()]).map((each) => js.getClassName(each)),
    ...unheard(node.children.filter(isSaved), children).map((each) => each.name),
    ...changed,
    ...children.flatMap(lostOnSave),
  ];
}
