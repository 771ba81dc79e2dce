import { define } from './classes.mjs';
import { disable, enable } from './lifecycle.mjs';
import { CCObject, Flags } from './object.mjs';

let nextId = 0;

export class Component extends CCObject {
  node = null;
  _enabled = true;
  _id = `Comp.${nextId++}`;

  get uuid() {
    return this._id;
  }
  get enabled() {
    return this._enabled;
  }
  set enabled(isEnabled) {
    if (this._enabled === isEnabled) return;
    this._enabled = isEnabled;
    if (!this.node?.activeInHierarchy) return;
    if (isEnabled) enable(this);
    else disable(this);
  }
  get enabledInHierarchy() {
    return this._enabled && Boolean(this.node?.activeInHierarchy);
  }

  addComponent(type) {
    return this.node.addComponent(type);
  }
  getComponent(type) {
    return this.node.getComponent(type);
  }
  getComponents(type) {
    return this.node.getComponents(type);
  }
  getComponentsInChildren(type) {
    return this.node.getComponentsInChildren(type);
  }

  destroy() {
    if (!super.destroy()) return false;
    if (this.enabledInHierarchy) disable(this);
    return true;
  }

  _onPreDestroy() {
    disable(this);
    if (this._objFlags & Flags.IsOnLoadCalled) this.onDestroy?.();
    this.node._removeComponent(this);
  }
}
define('cc.Component', Component, ['node', '_enabled']);
