// Box2D calls contact listeners during a step, and while it removes a fixture. Changing a body or fixture at that time
// throws, is ignored or corrupts the world, depending on the engine version. So such changes are queued here.
import { PhysicsSystem2D } from 'cc';
import type { Component, RigidBody2D } from 'cc';
import { FeatureSlot } from '../../terrain/installed';
import { joinFrameLoop, leaveFrameLoop } from '../frame-loop';
import type { FrameClient } from '../frame-loop';

/** Changes the fixtures of pieces in place, on a back end that allows it. Other components are left alone. */
export const FIXTURES = new FeatureSlot<{
  /** The engine is about to make or remove the component's fixtures. */
  prepare(component: Component): void;
  /** It has done so. */
  adopt(component: Component): void;
  /** Whether its fixture can take any other shape, because no body is near it. */
  isFree(component: Component): boolean;
  /** Does what `apply` would. False if that takes a new fixture. */
  apply(component: Component): boolean;
  /** Puts off working out a body's mass, which Box2D does for each fixture that comes or goes. */
  holdMass(body: RigidBody2D | null): void;
  releaseMass(): void;
}>('fixtures');

/** They run when the nodes' moves have reached Box2D, and before a script's own step. Call `countSteps` to start that. */
export const beforeStep = new Set<() => void>();

const waiting: (() => void)[] = [];
let nextWaiting = 0;
let locks = 0;
let removing: Component | null = null;
let steps = -1;

const client: FrameClient = { beforePhysics: catchUp, beforeDraw: catchUp };
const removalHooks = new WeakMap<Component, (component: Component) => void>();

/** Whether it is unsafe to change fixtures now. A step that a script calls itself does not set `stepping`. */
export function isPhysicsLocked(): boolean {
  const { stepping, physicsWorld } = PhysicsSystem2D.instance;
  return locks > 0 || stepping || (physicsWorld.impl as { IsLocked?: () => boolean } | null)?.IsLocked?.() === true;
}

/** Whether `withLock` is running. */
export function holdsLock(): boolean {
  return locks > 0;
}

/** Whether this component's fixtures are being removed or replaced. */
export function isRemoving(component: Component): boolean {
  return component === removing;
}

/** Counts up with each step. No event tells of one: a frame may have none, and a script may run its own. */
export function countSteps(): number {
  if (steps < 0) {
    const world = PhysicsSystem2D.instance.physicsWorld;
    const step = world.step.bind(world);
    const sync = world.syncSceneToPhysics.bind(world);
    const run = (hook: () => void): void => hook();
    world.syncSceneToPhysics = (): void => {
      sync();
      beforeStep.forEach(run);
    };
    world.step = (seconds, velocityIterations, positionIterations): void => {
      if (!isPhysicsLocked()) beforeStep.forEach(run);
      step(seconds, velocityIterations, positionIterations);
      steps++;
    };
    steps = 0;
  }
  return steps;
}

/** Runs code that may call contact listeners. What they change waits until later. */
export function withLock(action: () => void): void {
  locks++;
  try {
    action();
  } finally {
    locks--;
  }
}

/** Makes a change now if that is safe, or else before the next step or draw. Changes keep their order. */
export function whenUnlocked(change: () => void): void {
  waiting.push(change);
  if (!runWaiting()) joinFrameLoop(client);
}

/**
 * Lets a `RigidBody2D` or `Collider2D` be switched, destroyed or applied from any contact listener.
 * @param onRemoval is called each time that its fixtures have been removed or replaced.
 */
export function guard(component: Component, onRemoval?: (component: Component) => void): void {
  Object.defineProperties(component, GUARDS);
  if (onRemoval) removalHooks.set(component, onRemoval);
}

function runWaiting(): boolean {
  if (isPhysicsLocked()) return false;
  while (nextWaiting < waiting.length) withLock(waiting[nextWaiting++]);
  waiting.length = nextWaiting = 0;
  return true;
}

function catchUp(): void {
  if (runWaiting()) leaveFrameLoop(client);
}

function callEngine(component: Component, method: string): void {
  (Object.getPrototypeOf(component) as Record<string, (() => void) | undefined>)[method]?.call(component);
}

function runGuarded(component: Component, method: string): void {
  if (method === 'apply' && FIXTURES.code?.apply(component)) return;
  removing = component;
  FIXTURES.code?.prepare(component);
  callEngine(component, method);
  FIXTURES.code?.adopt(component);
  if (method !== 'onEnable') removalHooks.get(component)?.(component);
  removing = null;
}

function postponed(method: string): PropertyDescriptor {
  return {
    value(this: Component): void {
      whenUnlocked(() => runGuarded(this, method));
    },
  };
}

/** Not enumerable, or the engine would clear these names on every component of the class that it destroys. */
const GUARDS: PropertyDescriptorMap = {
  onEnable: postponed('onEnable'),
  onDisable: postponed('onDisable'),
  apply: postponed('apply'),
  onDestroy: {
    value(this: Component): void {
      runWaiting();
      callEngine(this, 'onDestroy');
    },
  },
};
