import { define, js } from './classes.mjs';
import { Input } from './events.mjs';
import { activateComponents, activateNode } from './lifecycle.mjs';
import { error, Flags, standIn } from './object.mjs';
import { Transform } from './transform.mjs';

export const Layers = {
  Enum: { NONE: 0, GIZMOS: 1 << 21, UI_3D: 1 << 23, UI_2D: 1 << 25, DEFAULT: 1 << 30 },
};

const EventType = {
  ...Input.EventType,
  TRANSFORM_CHANGED: 'transform-changed',
  LAYER_CHANGED: 'layer-changed',
  PARENT_CHANGED: 'parent-changed',
  CHILD_ADDED: 'child-added',
  CHILD_REMOVED: 'child-removed',
  COMPONENT_ADDED: 'component-added',
  COMPONENT_REMOVED: 'component-removed',
  NODE_DESTROYED: 'node-destroyed',
  ACTIVE_IN_HIERARCHY_CHANGED: 'active-in-hierarchy-changed',
};

let nextId = 0;

function classOf(type) {
  if (!type) error('getComponent: Type must be non-nil');
  return typeof type === 'string' ? js.getClassByName(type) : type;
}

/** Debug builds report this. Release builds go on and may throw later. */
function checkNotDeactivating(parent) {
  if (parent?._objFlags & Flags.Deactivating)
    error('Cannot change hierarchy while activating or deactivating the parent.');
}

export class Node extends Transform {
  static EventType = EventType;

  _id = `Node.${nextId++}`;
  _active = true;
  _activeInHierarchy = false;
  _components = [];
  _layer = Layers.Enum.DEFAULT;
  _uiProps = { localOpacity: 1 };

  constructor(name = 'New Node') {
    super(name);
  }

  get uuid() {
    return this._id;
  }
  get children() {
    return this._children;
  }
  get components() {
    return this._components;
  }
  get scene() {
    return this._parent?.scene ?? null;
  }
  get activeInHierarchy() {
    return this._activeInHierarchy;
  }
  get active() {
    return this._active;
  }
  set active(isActive) {
    if (this._active === isActive) return;
    this._active = isActive;
    if (this._parent?.activeInHierarchy) activateNode(this, isActive);
  }
  get layer() {
    return this._layer;
  }
  set layer(layer) {
    if (this._layer === layer) return;
    this._layer = layer;
    this.emit(EventType.LAYER_CHANGED, layer);
  }
  get parent() {
    return this._parent;
  }
  set parent(parent) {
    this.setParent(parent);
  }

  setParent(parent) {
    const previous = this._parent;
    if (previous === parent) return;
    [previous, parent].forEach(checkNotDeactivating);
    this._parent = parent;
    this.invalidateChildren(Node.TransformBit.TRS);
    this.emit(EventType.PARENT_CHANGED, previous);
    if (previous) previous.#release(this);
    parent?._children.push(this);
    parent?.emit(EventType.CHILD_ADDED, this);
    const isActive = this._active && Boolean(parent?.activeInHierarchy);
    if (isActive !== this._activeInHierarchy) activateNode(this, isActive);
  }

  addChild(child) {
    child.setParent(this);
  }

  insertChild(child, index) {
    child.setParent(this);
    child.setSiblingIndex(index);
  }

  removeAllChildren() {
    for (const child of [...this.children]) child.removeFromParent();
  }

  destroyAllChildren() {
    for (const child of [...this.children]) child.destroy();
  }

  removeFromParent() {
    this.setParent(null);
  }

  getChildByName(name) {
    return this._children.find((child) => child.name === name) ?? null;
  }

  isChildOf(ancestor) {
    return this === ancestor || Boolean(this._parent?.isChildOf(ancestor));
  }

  getSiblingIndex() {
    return this._parent?._children.indexOf(this) ?? 0;
  }

  setSiblingIndex(index) {
    if (!this._parent) return;
    checkNotDeactivating(this._parent);
    const siblings = this._parent._children;
    const target = index >= 0 ? index : siblings.length + index;
    siblings.splice(target, 0, ...siblings.splice(siblings.indexOf(this), 1));
  }

  /** On an active node, runs `onLoad` and `onEnable` before it returns. */
  addComponent(typeOrName) {
    const Type = typeof typeOrName === 'string' ? js.getClassByName(typeOrName) : typeOrName;
    if (typeof Type !== 'function') throw new TypeError(`addComponent: ${typeOrName} is not a component class.`);
    if (standIn.editor && Type._disallowMultiple && this.getComponent(Type)) {
      throw new Error(`Can't add component '${js.getClassName(Type)}' because ${this.name} already contains it.`);
    }
    for (const required of [Type._requireComponent ?? []].flat()) {
      if (!this.getComponent(required)) this.addComponent(required);
    }
    const component = new Type();
    component.node = this;
    this._components.push(component);
    this.emit(EventType.COMPONENT_ADDED, component);
    if (this._activeInHierarchy) activateComponents([component]);
    if (standIn.editor) component.resetInEditor?.();
    return component;
  }

  getComponent(type) {
    return this.getComponents(type)[0] ?? null;
  }

  /** Lists a destroyed component until the end of the frame. */
  getComponents(typeOrName) {
    const type = classOf(typeOrName);
    return type ? this._components.filter((component) => component instanceof type) : [];
  }

  getComponentsInChildren(type) {
    return [...this.getComponents(type), ...this._children.flatMap((child) => child.getComponentsInChildren(type))];
  }

  getComponentInChildren(type) {
    return this.getComponentsInChildren(type).find((component) => component.node !== this) ?? null;
  }

  destroy() {
    if (!super.destroy()) return false;
    this.active = false;
    return true;
  }

  _removeComponent(component) {
    if (this._objFlags & Flags.Destroying) return;
    this._components.splice(this._components.indexOf(component), 1);
    this.emit(EventType.COMPONENT_REMOVED, component);
  }

  /** Children die first, so a component's `onDestroy` finds its generated nodes already emptied. */
  _onPreDestroy() {
    this._objFlags |= Flags.Destroying;
    if (this._parent) this._parent.#release(this);
    this.emit(EventType.NODE_DESTROYED, this);
    for (const child of this._children) child._destroyImmediate();
    for (const component of this._components) component._destroyImmediate();
  }

  #release(child) {
    if (this._objFlags & Flags.Destroying) return;
    this._children.splice(this._children.indexOf(child), 1);
    this.emit(EventType.CHILD_REMOVED, child);
  }
}
define('cc.Node', Node, ['_parent', '_children', '_active', '_components', '_lpos', '_lscale', '_euler', '_layer']);
