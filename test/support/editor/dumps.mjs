// Creator's property dumps, made from a live component's own class attributes.
import { Asset, CCClass, CCObject, Component, director, js, Node, ValueType } from 'cc';

const attributesOf = (object) => CCClass.Attr.getClassAttrs(object.constructor);
const attribute = (object, key, name) => attributesOf(object)[`${key}${CCClass.Attr.DELIMETER}${name}`];
export const isSaved = (object) => !(object.hideFlags & CCObject.Flags.DontSave);

export function findNode(uuid, node = director.getScene()) {
  return node.uuid === uuid ? node : node.children.reduce((found, child) => found ?? findNode(uuid, child), null);
}

/** Fields and accessors alike. A release engine leaves accessors out of `__props__`, but keeps their attributes. */
export function propertiesOf(object) {
  const keys = new Set(object.constructor.__props__);
  for (const name in attributesOf(object)) keys.add(name.split(CCClass.Attr.DELIMETER)[0]);
  const inherited = ['_name', '_objFlags', '__editorExtras__', '__prefab', '__scriptAsset', 'node', '_enabled'];
  return Array.from(keys).filter((key) => !inherited.includes(key));
}

const byUuid = (_, value) =>
  value instanceof Node || value instanceof Component || value instanceof Asset ? value.uuid : value;

export const savedField = (component, key) => JSON.stringify(component[key], byUuid);

/** What saving the scene would keep of a node and its children. */
export function savedState(node) {
  const fields = (component) =>
    component.constructor.__values__.filter((key) => key !== '_objFlags').map((key) => component[key]);
  const components = node.components.filter((component) => !js.getClassName(component).startsWith('cc.'));
  return JSON.stringify([node.position, components.map(fields), node.children.filter(isSaved).map(savedState)], byUuid);
}

/** Creator dumps each field of a list's object as a property of its own. */
function dumpItem(item) {
  if (!item?.constructor.__props__ || item instanceof ValueType || item instanceof CCObject) return { value: item };
  return { value: Object.fromEntries(propertiesOf(item).map((key) => [key, dumpProperty(item, key)])) };
}

function dumpProperty(component, key) {
  const value = component[key];
  const dump = { name: key, visible: !key.startsWith('_'), value };
  const ctor = attribute(component, key, 'ctor');
  const enumList = attribute(component, key, 'enumList');
  if (enumList) return { ...dump, type: 'Enum', enumList };
  const dumpValue = (each) => {
    if (each instanceof ValueType) {
      const keys = 'r' in each ? ['r', 'g', 'b', 'a'] : ['x', 'y'];
      return { type: js.getClassName(each), value: Object.fromEntries(keys.map((k) => [k, each[k]])) };
    }
    if (each === null || each instanceof CCObject)
      return { type: js.getClassName(ctor ?? each), value: { uuid: each?.uuid ?? '' } };
    return typeof each === 'object' ? dumpItem(each) : { type: each.constructor.name, value: each };
  };
  if (!Array.isArray(value)) return { ...dump, ...dumpValue(value) };
  return { ...dump, type: js.getClassName(ctor ?? Object), isArray: true, value: value.map(dumpValue) };
}

/** One dump for several components: each property gains `values`. */
export function dumpComponents(components) {
  const dumps = components.map((component) => ({
    uuid: { value: component.uuid, visible: false },
    node: { value: { uuid: component.node.uuid }, visible: false },
    enabled: { value: component.enabled, visible: false },
    __scriptAsset: {
      ...{ name: '__scriptAsset', displayName: 'Script', type: 'cc.Script', visible: true, readonly: true },
      value: { uuid: js.getClassId(component) },
    },
    ...Object.fromEntries(propertiesOf(component).map((key) => [key, dumpProperty(component, key)])),
  }));
  const path = `__comps__.${components[0].node.components.indexOf(components[0])}`;
  for (const [key, dump] of Object.entries(dumps[0])) {
    dump.path = `${path}.${key}`;
    if (dumps.length > 1) dump.values = dumps.map((each) => each[key].value);
  }
  return { type: js.getClassName(components[0]), path, value: dumps[0] };
}
