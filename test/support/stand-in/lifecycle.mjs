// Calls components' life-cycle methods, in the engine's order.
import { Flags, isValid, standIn } from './object.mjs';

const running = new Set();

const byExecutionOrder = (components) =>
  [...components].sort((a, b) => (a.constructor._executionOrder ?? 0) - (b.constructor._executionOrder ?? 0));
const isLive = (component) => !standIn.editor || component.constructor._executeInEditMode;

function load(component) {
  if (component._objFlags & Flags.IsOnLoadStarted || !component.node.activeInHierarchy) return;
  component._objFlags |= Flags.IsOnLoadStarted;
  component.onLoad?.();
  component._objFlags |= Flags.IsOnLoadCalled;
}

export function enable(component) {
  if (component._objFlags & Flags.IsOnEnableCalled || !component.enabledInHierarchy || !isLive(component)) return;
  component.onEnable?.();
  if (!component.node.activeInHierarchy) return;
  component._objFlags |= Flags.IsOnEnableCalled;
  running.add(component);
}

export function disable(component) {
  if (!(component._objFlags & Flags.IsOnEnableCalled)) return;
  component.onDisable?.();
  component._objFlags &= ~Flags.IsOnEnableCalled;
  running.delete(component);
}

/** Every `onLoad` comes before any `onEnable`. */
export function activateComponents(components) {
  const ordered = byExecutionOrder(components.filter((component) => isLive(component) && isValid(component, true)));
  ordered.forEach(load);
  for (const component of ordered) if (isValid(component, true)) enable(component);
}

function markActive(node, components) {
  node._activeInHierarchy = true;
  components.push(...node.components);
  for (const child of node.children) if (child.active) markActive(child, components);
  node.invalidateChildren(node.constructor.TransformBit.TRS);
  return components;
}

function deactivate(node) {
  node._objFlags |= Flags.Deactivating;
  node._activeInHierarchy = false;
  for (const component of [...node.components]) if (component._enabled) disable(component);
  // The engine fixes the count first, so removing a child from `onDisable` below this node throws.
  for (let i = 0, count = node.children.length; i < count; i++) {
    if (node.children[i].activeInHierarchy) deactivate(node.children[i]);
  }
  node._objFlags &= ~Flags.Deactivating;
}

export function activateNode(node, isActive) {
  if (isActive) activateComponents(markActive(node, []));
  else deactivate(node);
  node.emit('active-in-hierarchy-changed', node);
}

/** Starts new components, and those that they add, then runs `update` and `lateUpdate`. */
export function updateComponents(dt) {
  const isStarted = (component) => component._objFlags & Flags.IsStartCalled;
  const startNew = () => {
    for (let fresh; (fresh = [...running].filter((component) => !isStarted(component))).length > 0;) {
      for (const component of byExecutionOrder(fresh)) {
        if (!running.has(component)) continue;
        component._objFlags |= Flags.IsStartCalled;
        component.start?.();
      }
    }
  };
  startNew();
  const ordered = byExecutionOrder(running);
  for (const method of ['update', 'lateUpdate']) {
    for (const component of ordered) if (running.has(component)) component[method]?.(dt);
  }
  startNew();
}
