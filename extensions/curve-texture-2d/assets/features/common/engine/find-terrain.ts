import { isValid } from 'cc';
import type { Component, Node } from 'cc';
import type { Problems } from '../../../base/terrain/problems';

interface TerrainUser<Terrain> extends Component {
  readonly terrain: Terrain | null;
  readonly problems: Problems;
}

/** A component's `terrain`, or else the nearest one on its node or above. Having none at all is reported. */
export function findTerrain<Terrain extends Component>(
  user: TerrainUser<Terrain>,
  type: new () => Terrain,
): Terrain | null {
  let { terrain } = user;
  for (let node: Node | null = user.node; node && !terrain; node = node.parent) terrain = node.getComponent(type);
  user.problems.report('no-terrain', terrain ? null : 'Set its terrain, or put it under a node with a CurveTexture2D.');
  return terrain && isValid(terrain, true) ? terrain : null;
}
