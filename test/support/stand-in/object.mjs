import { define } from './classes.mjs';

/** Set by the runner from a spec file's tag. */
export const standIn = { editor: false, builtinPhysics: false };

export const DebugMode = { WARN: 3 };
export const _resetDebugSetting = () => {};
export const warn = (...parts) => console.warn(...parts);
export const error = (...parts) => console.error(...parts);

export const Flags = {
  Destroyed: 1,
  ToDestroy: 4,
  DontSave: 8,
  EditorOnly: 16,
  Destroying: 128,
  Deactivating: 256,
  LockedInEditor: 512,
  HideInHierarchy: 1024,
  AllHideMasks: 8 | 16 | 512 | 1024,
  IsOnEnableCalled: 2048,
  IsOnLoadCalled: 16384,
  IsOnLoadStarted: 32768,
  IsStartCalled: 65536,
};

const doomed = [];

export class CCObject {
  static Flags = Flags;

  /** Objects destroyed by these callbacks wait for the next call. */
  static _deferredDestroy() {
    for (const object of doomed.splice(0)) if (object.isValid) object._destroyImmediate();
  }

  constructor(name = '') {
    this._name = name;
    this._objFlags = 0;
  }

  get name() {
    return this._name;
  }
  set name(name) {
    this._name = name;
  }
  get hideFlags() {
    return this._objFlags & Flags.AllHideMasks;
  }
  set hideFlags(flags) {
    this._objFlags = (this._objFlags & ~Flags.AllHideMasks) | (flags & Flags.AllHideMasks);
  }
  get isValid() {
    return !(this._objFlags & Flags.Destroyed);
  }

  destroy() {
    if (!this.isValid) warn('object already destroyed');
    if (!isValid(this, true)) return false;
    this._objFlags |= Flags.ToDestroy;
    doomed.push(this);
    return true;
  }

  /** Like the engine, clears every own string and reference, so that late use of a destroyed object fails. */
  _destroyImmediate() {
    this._onPreDestroy?.();
    for (const [key, value] of Object.entries(this)) {
      if (typeof value === 'string' && key !== '_id') this[key] = '';
      else if (typeof value === 'object' || typeof value === 'function') this[key] = null;
    }
    this._objFlags |= Flags.Destroyed;
  }
}
define('cc.Object', CCObject, ['_name', '_objFlags']);

export function isValid(value, strict = false) {
  if (typeof value !== 'object') return value !== undefined;
  return value !== null && !(value._objFlags & (strict ? Flags.Destroyed | Flags.ToDestroy : Flags.Destroyed));
}
