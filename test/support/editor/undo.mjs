// Creator's undo: what it keeps of a node, and how it writes that back.
import { CCObject, Component, director, Node, ValueType } from 'cc';
import { findNode, propertiesOf } from './dumps.mjs';
import { snapshotList } from './prefabs.mjs';

const { Destroyed, HideInHierarchy, PersistentMask } = CCObject.Flags;
const isListed = (node) => !(node.hideFlags & HideInHierarchy);
const revive = (object) => (object._objFlags &= PersistentMask & ~Destroyed);

/** A dump holds a reference as a uuid, which finds only what is in the scene when it is written back. */
function ifInScene(link) {
  const node = link.node ?? link;
  const isThere = node.isChildOf?.(director.getScene()) && (link === node || node.components.includes(link));
  return isThere ? link : null;
}

function copy(value, resolve = (link) => link) {
  if (Array.isArray(value)) return value.map((each) => copy(each, resolve));
  if (value instanceof ValueType) return value.clone();
  if (value instanceof Node || value instanceof Component) return resolve(value);
  if (value === null || typeof value !== 'object' || value instanceof CCObject) return value;
  if (!value.constructor.__props__) throw new Error(`Creator cannot dump a plain ${value.constructor.name}.`);
  const made = new value.constructor();
  for (const key of propertiesOf(value)) made[key] = copy(value[key], resolve);
  return made;
}

/** The engine's own components keep their values here, because a release build lists too few of their properties. */
const keysOf = (component) =>
  component.constructor.prototype.__classname__.startsWith('cc.') ? [] : propertiesOf(component);

export const valuesOf = (component) => [...keysOf(component), 'enabled'].map((key) => [key, copy(component[key])]);

/** Fields and setters alike, one at a time. */
export async function writeBack(component, values) {
  for (const [key, value] of values) component[key] = await copy(value, ifInScene);
  component.onRestore?.();
}

/** The editor does not clear the fields of what it destroys, so that undo can use the same instance again. */
export function removeComponent(component) {
  const { _destruct } = CCObject.prototype;
  CCObject.prototype._destruct = () => {};
  component.destroy();
  CCObject._deferredDestroy();
  CCObject.prototype._destruct = _destruct;
}

/** The editor takes a deleted node out of the scene whole, and only marks it. */
export function removeNode(node) {
  node.parent = null;
  node.walk((each) => (each._objFlags |= Destroyed));
}

function restoreChildren(node, children) {
  for (const child of node.children.filter(isListed)) if (!children.includes(child)) child.parent = null;
  children.forEach((child, i) => {
    if (!child._children) throw new Error('Undo needs a node that was destroyed behind the back of the editor.');
    child.walk(revive);
    child.parent = node;
    child.setSiblingIndex(i);
  });
}

async function restoreComponents(node, dumps) {
  // A script reload makes new instances, which Creator finds by their uuids.
  const live = dumps.map(({ component, owner }) =>
    owner === node ? component : node.getComponent(component.constructor),
  );
  node.components
    .filter((component) => !live.includes(component))
    .reverse()
    .forEach(removeComponent);
  for (const [i, component] of live.entries()) {
    if (!node.components.includes(component)) {
      if (!component.node) throw new Error('Undo needs a component that was destroyed behind the back of the editor.');
      revive(component);
      node._components.splice(i, 0, component);
      if (node.activeInHierarchy) director._nodeActivator.activateComp(component);
    }
    await writeBack(component, dumps[i].values);
  }
}

/** A node's transform, components and direct children. Returns the function that puts them back. */
export function snapshot(node) {
  const { uuid, layer, name } = node;
  const [position, rotation, scale] = [node.position, node.rotation, node.scale].map((value) => value.clone());
  const restoreList = snapshotList(node);
  const children = node.children.filter(isListed);
  const dumps = node.components.map((component) => ({ component, owner: node, values: valuesOf(component) }));
  return async () => {
    const live = findNode(uuid) ?? node;
    restoreList();
    if (live.parent) Object.assign(live, { name, position, rotation, scale, layer });
    if (live === node) restoreChildren(live, children);
    await restoreComponents(live, dumps);
  };
}
