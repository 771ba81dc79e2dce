// A prefab instance is saved as its asset and a list of differences, and Creator lists only those that it is told of.
// The list is on the instance's root. References into an instance have a list of their own, on the scene.
import { Asset, Component, director, js, Node } from 'cc';
import { isSaved, savedField } from './dumps.mjs';

const fieldsOf = (component) => component.constructor.__values__.filter((key) => !['_objFlags', 'node'].includes(key));
const plainName = (key) => key.replace(/^_/, '');

/** By node of an instance, what its asset holds. */
const assets = new WeakMap();
/** By instance root or scene, entries of `{ subject, path, value }`. Without a path, the subject came or went. */
const lists = new WeakMap();
const listOn = (holder) => lists.get(holder) ?? [];
const lastEntry = (holder, subject, path) =>
  listOn(holder).findLast((entry) => entry.subject === subject && entry.path === path);
const addEntry = (holder, entry) => void (holder && lists.set(holder, [...listOn(holder), entry]));

/** Returns the function that puts a node's list back. Undo does so only for the nodes that it recorded. */
export function snapshotList(node) {
  const list = listOn(node);
  return () => lists.set(node, list);
}

/** Creator has heard that a child or a component of `node` came or went. */
export function notePresence(node, subject, isPresent) {
  addEntry(node._prefab?.root, { subject, value: isPresent });
}

/** Creator has heard that the property at `path`, such as "nodes.2", changed. */
export function noteChange(component, path) {
  for (const key of fieldsOf(component).filter((each) => plainName(each) === plainName(path.split('.')[0]))) {
    addEntry(component.node._prefab?.root, { subject: component, path: key, value: savedField(component, key) });
  }
  const value = path.split('.').reduce((owner, key) => owner?.[key], component);
  if (isFromAsset(value) || lastEntry(director.getScene(), component, path))
    addEntry(director.getScene(), { subject: component, path, value });
}

export const isOwnedByPrefab = (node) => assets.has(node) && node._prefab.root !== node;

/** Such a node or component is not in the saved scene, so nothing there can simply point to it. */
const isFromAsset = (value) =>
  value instanceof Component ? !!assets.get(value.node)?.components.has(value) : isOwnedByPrefab(value);

/** Makes a node an unchanged instance of a prefab that holds what it holds now. */
export function makeInstance(root, node = root) {
  node._prefab = { root, instance: node === root ? {} : undefined };
  const fields = (component) => new Map(fieldsOf(component).map((key) => [key, savedField(component, key)]));
  const children = node.children.filter(isSaved);
  assets.set(node, { children, components: new Map(node.components.map((each) => [each, fields(each)])) });
  for (const child of children) makeInstance(root, child);
  if (node !== root) return;
  for (const { subject, path } of referencesOutsideAssets()) noteChange(subject, path);
}

function referencesIn(value, path) {
  if (value instanceof Node || value instanceof Component) return [{ path, value }];
  if (!value || typeof value !== 'object' || value instanceof Asset) return [];
  return Object.entries(value).flatMap(([key, each]) => referencesIn(each, `${path}.${key}`));
}

/** The references held by components that the scene saves in full. */
function referencesOutsideAssets(node = director.getScene()) {
  const own = node.components
    .filter((subject) => isSaved(subject) && !isFromAsset(subject))
    .flatMap((subject) =>
      fieldsOf(subject).flatMap((key) => referencesIn(subject[key], key).map((each) => ({ subject, ...each }))),
    );
  return [...own, ...node.children.filter(isSaved).flatMap((child) => referencesOutsideAssets(child))];
}

function lostReferences() {
  return referencesOutsideAssets()
    .filter(({ subject, path, value }) => {
      const listed = lastEntry(director.getScene(), subject, path)?.value;
      return (isFromAsset(value) || isFromAsset(listed)) && listed !== value;
    })
    .map(({ subject, path }) => `${subject.node.name}: ${path}`);
}

function lostInInstance(node) {
  const { children, components } = assets.get(node);
  const { root } = node._prefab;
  const misplaced = (now, inAsset) =>
    Array.from(new Set([...now, ...inAsset])).filter(
      (each) => now.includes(each) !== (lastEntry(root, each)?.value ?? inAsset.includes(each)),
    );
  const changed = node.components.flatMap((component) =>
    [...(components.get(component) ?? [])]
      .filter(([key, was]) => savedField(component, key) !== (lastEntry(root, component, key)?.value ?? was))
      .map(([key]) => `${js.getClassName(component)}.${key}`),
  );
  return [
    ...misplaced(node.components.filter(isSaved), [...components.keys()]).map((each) => js.getClassName(each)),
    ...misplaced(node.children.filter(isSaved), children).map((each) => each.name),
    ...changed,
    ...children.flatMap(lostInInstance),
  ];
}

/** What would be different about an instance, or a reference into one, after saving and reopening the scene. */
export const lostOnSave = (root) => [...lostInInstance(root), ...lostReferences()];
