import { Director, director } from 'cc';
import { removeFrom } from '../geometry/buffers';

export interface FrameClient {
  /** After all scripts have run, before the physics step. */
  beforePhysics?(): void;
  /** After the step and its contact callbacks. Also runs while the director is paused. */
  beforeDraw?(): void;
}

const clients: FrameClient[] = [];
/** The index of the client being called. It is shared because callbacks can add and remove clients. */
let cursor = 0;

function beforePhysics(): void {
  for (cursor = 0; cursor < clients.length; cursor++) clients[cursor].beforePhysics?.();
}

function beforeDraw(): void {
  for (cursor = 0; cursor < clients.length; cursor++) clients[cursor].beforeDraw?.();
}

export function joinFrameLoop(client: FrameClient): void {
  if (clients.includes(client) || clients.push(client) > 1) return;
  director.on(Director.EVENT_AFTER_UPDATE, beforePhysics);
  director.on(Director.EVENT_BEFORE_DRAW, beforeDraw);
}

export function leaveFrameLoop(client: FrameClient): void {
  const index = clients.indexOf(client);
  if (index < 0) return;
  if (index <= cursor) cursor--;
  removeFrom(clients, client);
  if (clients.length > 0) return;
  director.off(Director.EVENT_AFTER_UPDATE, beforePhysics);
  director.off(Director.EVENT_BEFORE_DRAW, beforeDraw);
}
