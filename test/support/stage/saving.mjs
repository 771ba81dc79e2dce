// The engine has no serializer outside the editor. This one writes the editor's format from each class's saved fields.
import { Asset, CCObject, Color, Component, deserialize, Details, js, Node, Prefab, Rect, Size, Vec2, Vec3 } from 'cc';

const VALUE_FIELDS = new Map([
  [Vec2, ['x', 'y']],
  [Vec3, ['x', 'y', 'z']],
  [Color, ['r', 'g', 'b', 'a']],
  [Size, ['width', 'height']],
  [Rect, ['x', 'y', 'width', 'height']],
]);

const assets = [];

function assetReference(asset) {
  if (!assets.includes(asset)) assets.push(asset);
  return { __uuid__: `asset-${assets.indexOf(asset)}` };
}

/** A node as the entries of a .prefab file. Like the editor, it drops `DontSave` objects and outside references. */
export function save(root) {
  const entries = [{ __type__: 'cc.Prefab' }];
  const ids = new Map();
  const isUnsaved = (value) => value instanceof CCObject && (value.hideFlags & CCObject.Flags.DontSave) !== 0;
  const isOutside = (value) => {
    const node = value instanceof Component ? value.node : value;
    return node instanceof Node && !node.isChildOf(root);
  };
  const fields = (value, keys) => Object.fromEntries(keys.map((key) => [key, write(value[key])]));

  function write(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.filter((item) => !isUnsaved(item)).map(write);
    if (value instanceof Asset) return assetReference(value);
    if (isUnsaved(value) || isOutside(value)) return null;
    const __type__ = js.getClassId(value);
    if (!__type__) return fields(value, Object.keys(value));
    if (!(value instanceof CCObject)) {
      return { __type__, ...fields(value, VALUE_FIELDS.get(value.constructor) ?? value.constructor.__values__) };
    }
    if (!ids.has(value)) {
      ids.set(value, entries.push({ __type__ }) - 1);
      Object.assign(entries[ids.get(value)], fields(value, value.constructor.__values__), {
        _objFlags: value.hideFlags,
      });
    }
    return { __id__: ids.get(value) };
  }

  entries[0].data = write(root);
  return JSON.parse(JSON.stringify(entries));
}

/** The Prefab in what `save` returned, with its assets put back. `instantiate` it, or use its `data` node once. */
export function loadPrefab(entries) {
  const details = new Details();
  const prefab = deserialize(structuredClone(entries), details);
  details.uuidList.forEach((uuid, i) => {
    details.uuidObjList[i][details.uuidPropList[i]] = assets[Number(uuid.slice('asset-'.length))];
  });
  if (!(prefab instanceof Prefab)) throw new Error('These entries hold no prefab.');
  return prefab;
}

/** What reopening a scene makes of a node: a new one, with no parent yet, from the saved fields alone. */
export function saveAndLoad(node) {
  return loadPrefab(save(node)).data;
}
