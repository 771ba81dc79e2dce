// Loading and cloning. Both write fields directly, so no setter runs and no accessor is carried over.
import { Asset } from './assets.mjs';
import { define, js } from './classes.mjs';
import { Component } from './component.mjs';
import { ValueType } from './math.mjs';
import { Node } from './node.mjs';
import { error, Flags } from './object.mjs';

export class Prefab extends Asset {
  data = null;
}
define('cc.Prefab', Prefab, ['data']);

/** The asset references that `deserialize` met and left unresolved. */
export class Details {
  uuidList = [];
  uuidObjList = [];
  uuidPropList = [];
}

/** Reads the editor's format: a flat array whose entries refer to each other by `__id__`. */
export function deserialize(json, details = new Details()) {
  const entries = [typeof json === 'string' ? JSON.parse(json) : json].flat();
  const loaded = new Map();

  function assign(owner, key, value) {
    if (!value?.__uuid__) {
      owner[key] = read(value);
      return;
    }
    owner[key] = null;
    details.uuidList.push(value.__uuid__);
    details.uuidObjList.push(owner);
    details.uuidPropList.push(key);
  }

  function read(value) {
    if (typeof value !== 'object' || value === null) return value;
    if ('__id__' in value) return read(entries[value.__id__]);
    if (loaded.has(value)) return loaded.get(value);
    const Type = value.__type__ ? js.getClassById(value.__type__) : value.constructor;
    if (!Type) {
      error(`Can not find class '${value.__type__}'`);
      return null;
    }
    const object = new Type();
    loaded.set(value, object);
    for (const key of Type.__values__ ?? Object.keys(value)) if (key in value) assign(object, key, value[key]);
    return object;
  }

  return read(entries[0]);
}

/** Clones `DontSave` children and components too, flags and all, and shares their assets. */
export function instantiate(original) {
  const root = original instanceof Prefab ? original.data : original;
  const clones = new Map();
  const isShared = (value) =>
    value instanceof Asset ||
    (value instanceof Node && !value.isChildOf(root)) ||
    (value instanceof Component && !value.node?.isChildOf(root));

  function clone(value) {
    if (typeof value !== 'object' || value === null || isShared(value)) return value;
    if (value instanceof ValueType) return value.clone();
    if (ArrayBuffer.isView(value)) return value.slice();
    if (clones.has(value)) return clones.get(value);
    const Type = value.constructor;
    if (!Type.__values__ && Type !== Object && Type !== Array) return value;
    const copy = new Type();
    clones.set(value, copy);
    for (const key of Type.__values__ ?? Object.keys(value)) copy[key] = clone(value[key]);
    if ('_objFlags' in copy) copy._objFlags &= Flags.AllHideMasks;
    return copy;
  }

  const copy = clone(root);
  if (copy instanceof Node) copy._parent = null;
  return copy;
}
