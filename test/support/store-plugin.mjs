// Scenes and prefabs with the Store plugin's saved fields, in the editor's format.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const PLUGIN = '5895dAXMtRB5Y5LDDX4xP8/';
export const FILL = '26a013AEWlEE5Y4Bv83IwDD';
const EFFECT = { __uuid__: '6678422c-a9af-4d38-ab8b-535c51697f2e' };
const VALUE_TYPE = /^cc\.(Vec\d|Quat|Color|Size)$/;

export const HILL = [
  [100, 200],
  [300, 320],
  [500, 180],
  [700, 260],
];
/** Counter-clockwise. */
export const LOOP = [
  [250, 200],
  [550, 180],
  [560, 420],
  [240, 400],
];

export const vec3 = (x, y, z = 0) => ({ __type__: 'cc.Vec3', x, y, z });
export const frame = (name) => ({ __uuid__: `${name}@f9941`, __expectedType__: 'cc.SpriteFrame' });
export const component = (__type__, fields = {}) => ({
  __type__,
  _name: '',
  _objFlags: 0,
  node: null,
  _enabled: true,
  __prefab: null,
  ...fields,
});
export const partOf = (owner, type) => owner._components.find(({ __type__ }) => __type__ === type);
export const childOf = (owner, name) => owner._children.find(({ _name }) => _name === name);

export function add(owner, ...parts) {
  for (const part of parts) {
    const isNode = part.__type__ === 'cc.Node';
    owner[isNode ? '_children' : '_components'].push(part);
    part[isNode ? '_parent' : 'node'] = owner;
  }
  return owner;
}

export function node(_name, fields = {}, ...parts) {
  const links = { _parent: null, _children: [], _active: true, _components: [], _prefab: null };
  const place = { _lpos: vec3(0, 0), _lscale: vec3(1, 1, 1), _layer: 1 << 25 };
  return add({ __type__: 'cc.Node', _name, _objFlags: 0, ...links, ...place, ...fields }, ...parts);
}

const renderers = () => [
  component('cc.UITransform'),
  component('cc.MeshRenderer', { bakeSettings: { __type__: 'cc.ModelBakeSettings' } }),
  component('cc.UIMeshRenderer'),
];

export function handle(number, [x, y]) {
  const parts = ['cc.UITransform', 'cc.UIOpacity', 'cc.Sprite'].map((type) => component(type));
  return node(`gizmo_${number}`, { _lpos: vec3(x, y) }, ...parts);
}

export function colliderNode(collider = {}, body = {}) {
  const polygon = component('cc.PolygonCollider2D', { _friction: 0.2, _group: 1, ...collider });
  return node('physicContainerNode', {}, polygon, component('cc.RigidBody2D', { _type: 0, _group: 1, ...body }));
}

/** The handles' numbers run backwards, since only their order as siblings counts. */
export function terrain(name, points, fields = {}, { collider, body, ...place } = {}) {
  const saved = {
    _renderMode: 0,
    _renderUVMode: 0,
    _spEffectAsset: EFFECT,
    _spFrame: frame('ground'),
    _thickness: 0,
    _smoothness: 16,
    ...fields,
  };
  const made = node(name, place, ...renderers(), component(PLUGIN, saved));
  if (saved._physcisOnOff) add(made, colliderNode(collider, body));
  if (saved._headTailFixedOnOff)
    add(made, node('_tailNode_', {}, ...renderers()), node('_headNode_', {}, ...renderers()));
  points.forEach((point, i) => add(made, handle(points.length - i, point)));
  return made;
}

export function fill(name, fields = {}) {
  return node(
    name,
    {},
    ...renderers(),
    component(FILL, { _effectAsset: EFFECT, _spriteFrame: frame('ground'), ...fields }),
  );
}

/** A file id is the node's name, followed for a component by its type. Paths are those ids, through nested instances. */
export function instance(fileId, uuid, { set = [], children = [], components = [], removed = [] } = {}) {
  const targetInfo = (path) => ({ __type__: 'cc.TargetInfo', localID: path.split('>') });
  const root = { __type__: 'cc.Node', _objFlags: 0, _parent: null };
  const details = {
    __type__: 'cc.PrefabInstance',
    fileId,
    mountedChildren: children.map(([path, ...nodes]) => ({
      __type__: 'cc.MountedChildrenInfo',
      targetInfo: targetInfo(path),
      nodes,
    })),
    mountedComponents: components.map(([path, ...added]) => ({
      __type__: 'cc.MountedComponentsInfo',
      targetInfo: targetInfo(path),
      components: added,
    })),
    propertyOverrides: [[uuid, '_name', fileId], ...set].map(([path, key, value]) => ({
      __type__: 'CCPropertyOverrideInfo',
      targetInfo: targetInfo(path),
      propertyPath: key.split('.'),
      value,
    })),
    removedComponents: removed.map(targetInfo),
  };
  root._prefab = { __type__: 'cc.PrefabInfo', root, asset: { __uuid__: uuid }, fileId: uuid, instance: details };
  return root;
}

/** A property of `source` that refers to something inside an instance. */
export function link(source, key, target, path) {
  const targetInfo = { __type__: 'cc.TargetInfo', localID: path.split('>') };
  return { __type__: 'cc.TargetOverrideInfo', source, sourceInfo: null, propertyPath: [key], target, targetInfo };
}

function flatten(asset) {
  const ids = new Map([[asset, 0]]);
  const fieldsOf = (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, write(value)]));
  function write(value) {
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map(write);
    if (!value.__type__ || VALUE_TYPE.test(value.__type__)) return value;
    if (!ids.has(value)) ids.set(value, ids.size);
    return { __id__: ids.get(value) };
  }
  const entries = [];
  for (const object of ids.keys()) entries.push(fieldsOf(object));
  return JSON.stringify(entries, null, 2);
}

const descendants = (root) => [root, ...(root._children ?? []).flatMap(descendants)];
const instancesUnder = (root) => descendants(root).filter(({ _prefab }) => _prefab?.instance);

export function sceneText(roots, targetOverrides = []) {
  const scene = { ...node('Level'), __type__: 'cc.Scene' };
  add(scene, node('Canvas', {}, component('cc.UITransform'), component('cc.RenderRoot2D'), ...roots));
  scene._prefab = {
    __type__: 'cc.PrefabInfo',
    fileId: 'scene',
    targetOverrides,
    nestedPrefabInstanceRoots: instancesUnder(scene),
  };
  return flatten({ __type__: 'cc.SceneAsset', scene });
}

/** The root's name is also the prefab's uuid. */
export function prefabFiles(root) {
  const asset = { __type__: 'cc.Prefab', data: root };
  for (const each of descendants(root).filter(({ _prefab }) => !_prefab)) {
    each._prefab = { __type__: 'cc.PrefabInfo', root, asset, fileId: each._name };
    for (const part of each._components)
      part.__prefab = { __type__: 'cc.CompPrefabInfo', fileId: `${each._name}:${part.__type__}` };
  }
  root._prefab.nestedPrefabInstanceRoots = instancesUnder(root);
  for (const nested of instancesUnder(root)) nested._prefab.instance.prefabRootNode = root;
  return {
    [`${root._name}.prefab`]: flatten(asset),
    [`${root._name}.prefab.meta`]: JSON.stringify({ uuid: root._name }),
  };
}

export function writeAssets(project, files) {
  for (const [path, text] of Object.entries(files)) project.write(`assets/${path}`, text);
}

export const readAsset = (project, path) => readFileSync(join(project.folder, 'assets', path), 'utf8');
