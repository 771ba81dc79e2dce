export class EventTarget {
  #listeners = new Map();

  on(type, callback, target, once = false) {
    if (!this.hasEventListener(type, callback, target)) {
      // A new array each time, so that a listener added during an event waits for the next one.
      this.#listeners.set(type, [...this.#of(type), { callback, target, once, isRemoved: false }]);
    }
    return callback;
  }

  once(type, callback, target) {
    return this.on(type, callback, target, true);
  }

  off(type, callback, target) {
    this.#remove(type, (listener) => !callback || (listener.callback === callback && listener.target === target));
  }

  targetOff(target) {
    for (const type of this.#listeners.keys()) this.#remove(type, (listener) => listener.target === target);
  }

  hasEventListener(type, callback, target) {
    return this.#of(type).some(
      (listener) => !callback || (listener.callback === callback && listener.target === target),
    );
  }

  /** Passes on five arguments at most, and drops the listeners of destroyed targets. */
  emit(type, a, b, c, d, e) {
    for (const listener of this.#of(type)) {
      if (listener.isRemoved) continue;
      const isOrphan = listener.target?._objFlags !== undefined && !listener.target.isValid;
      if (listener.once || isOrphan) this.off(type, listener.callback, listener.target);
      if (!isOrphan) listener.callback.call(listener.target, a, b, c, d, e);
    }
  }

  #of(type) {
    return this.#listeners.get(type) ?? [];
  }

  #remove(type, matches) {
    for (const listener of this.#of(type)) listener.isRemoved = matches(listener);
    this.#listeners.set(
      type,
      this.#of(type).filter((listener) => !listener.isRemoved),
    );
  }
}

/** Gives a class that has another parent the methods of an EventTarget. */
export function eventify(type) {
  const targets = new WeakMap();
  for (const method of ['on', 'once', 'off', 'targetOff', 'hasEventListener', 'emit']) {
    type.prototype[method] = function (...args) {
      if (!targets.has(this)) targets.set(this, new EventTarget());
      return targets.get(this)[method](...args);
    };
  }
}

/** Accepts listeners and never fires. Gestures are tested with real events, in test/engine-driven. */
export const input = new EventTarget();

export const game = { canvas: null };

export const Input = {
  EventType: {
    TOUCH_START: 'touch-start',
    TOUCH_MOVE: 'touch-move',
    TOUCH_END: 'touch-end',
    TOUCH_CANCEL: 'touch-cancel',
    MOUSE_DOWN: 'mouse-down',
    MOUSE_MOVE: 'mouse-move',
    MOUSE_UP: 'mouse-up',
    KEY_DOWN: 'keydown',
    KEY_UP: 'keyup',
  },
};
