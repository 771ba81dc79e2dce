import { warn } from 'cc';
import type { Component } from 'cc';
import { Problems } from '../terrain/problems';

/** Problems that are logged with the component's kind and its node's name. */
export function problemsOf(owner: Component, kind: string): Problems {
  return new Problems((message) => warn(`${kind} on "${owner.node?.name}": ${message}`));
}
