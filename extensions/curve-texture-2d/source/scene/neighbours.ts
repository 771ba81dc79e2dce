// The other terrains of the scene, and the components that depend on a terrain.
import { isValid, js } from 'cc';
import type { Component, Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { editedRoot } from '../creator/scene-api';
import { between } from '../editing';
import type { Affine, Neighbour } from '../editing';
import { TERRAIN } from '../protocol';
import { isSaved } from './structure';

/** A component that works on its `terrain`, or without one on the nearest terrain on its node or above. */
export type TerrainUser = Component & { terrain: CurveTexture2D | null };

/** The saved components of what is being edited, in drawing order. */
export function savedComponents(node = editedRoot()): Component[] {
  if (!node || !isSaved(node)) return [];
  const own = node.components.filter((component) => isSaved(component) && isValid(component, true));
  return own.concat(node.children.flatMap((child) => savedComponents(child)));
}

export function componentsCalled<Type extends Component>(name: string): Type[] {
  const type = js.getClassByName(name);
  return savedComponents().filter((component) => type && component instanceof type) as Type[];
}

/** A terrain, then those that follow it, directly or not. */
export function withFollowers(terrain: CurveTexture2D): CurveTexture2D[] {
  const all = componentsCalled<CurveTexture2D>(TERRAIN);
  const family = new Set([terrain]);
  for (const { node } of family)
    for (const each of all) if (each.syncOnOff && each.syncTarget === node) family.add(each);
  return Array.from(family);
}

export function terrainUsedBy(user: TerrainUser): CurveTexture2D | null {
  const above = (node: Node | null): Component | null => node && (node.getComponent(TERRAIN) ?? above(node.parent));
  return user.terrain ?? (above(user.node) as CurveTexture2D | null);
}

/** A node's plane, as the 2D view sees it. */
function toWorld({ worldMatrix: m }: Node): Affine {
  return [m.m00, m.m01, m.m04, m.m05, m.m12, m.m13];
}

/** Null if either has a scale of zero, or is seen edge on. */
export function mapBetween(from: Node, to: Node): Affine | null {
  return between(toWorld(from), toWorld(to));
}

/** The terrains that are shown, in drawing order, as seen from `own`. */
export function shownTerrains(own: CurveTexture2D): (Neighbour & { terrain: CurveTexture2D })[] {
  return componentsCalled<CurveTexture2D>(TERRAIN).flatMap((terrain) => {
    const toOwn = terrain.enabledInHierarchy && mapBetween(terrain.node, own.node);
    return toOwn ? [{ terrain, core: terrain.core, toOwn }] : [];
  });
}

/** The terrains that are shown, other than this one and its followers. */
export function neighboursOf(own: CurveTexture2D): (Neighbour & { terrain: CurveTexture2D })[] {
  return shownTerrains(own).filter(({ core }) => core.surface !== own.core.surface);
}
