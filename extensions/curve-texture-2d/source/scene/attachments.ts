// All that makes up a terrain's look in a scene, and so must go along when it is cut or joined.
import type { Component, Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { bandChange, offsetAfter, repeatsAlong, takeOutline } from '../editing';
import type { Outline } from '../editing';
import type { Text } from '../text';
import { componentsCalled, terrainUsedBy, withFollowers } from './neighbours';
import type { TerrainUser } from './neighbours';
import { copyNodes } from './node-copies';
import type { Substitutes } from './node-copies';
import type { SceneFeatures } from './scene-feature';
import { isSaved } from './structure';
import type { Target } from './target';

export interface Attachments {
  /** The terrain, then its followers. */
  terrains: CurveTexture2D[];
  /** What draws along them, such as props. */
  decorations: TerrainUser[];
  /** What only uses their curve, such as movers. */
  curveUsers: TerrainUser[];
  /** What a change of the curve's ends does to these two kinds. */
  notes: Text[];
}

export function attachmentsOf(terrain: CurveTexture2D, features: SceneFeatures): Attachments {
  const terrains = withFollowers(terrain);
  const attachments: Attachments = {
    terrains,
    decorations: [],
    curveUsers: [],
    notes: [],
  };
  for (const { terrainUser } of Object.values(features)) {
    if (!terrainUser) continue;
    const users = componentsCalled<TerrainUser>(terrainUser.component).filter((user) =>
      terrains.includes(terrainUsedBy(user) as CurveTexture2D),
    );
    (terrainUser.isDecoration ? attachments.decorations : attachments.curveUsers).push(...users);
    if (users.length > 0) attachments.notes.push(terrainUser.note);
  }
  return attachments;
}

export function shapersOf(terrain: CurveTexture2D, features: SceneFeatures): CurveTexture2D[] {
  return Object.values(features).flatMap(({ shapers }) => shapers?.of(terrain) ?? []);
}

export const nodesOf = (components: readonly Component[]): Node[] =>
  Array.from(new Set(components.map(({ node }) => node)));

/** Copies terrains with every component on their nodes, decorations alone, and `groups` as empty nodes. */
export function copyAttachments(
  { terrains, decorations }: Pick<Attachments, 'terrains' | 'decorations'>,
  substitutes: Substitutes,
  groups: readonly Node[] = [],
): void {
  const kept = new Set([...terrains.flatMap(({ node }) => node.components.filter(isSaved)), ...decorations]);
  copyNodes(Array.from(new Set([...nodesOf(Array.from(kept)), ...groups])), Array.from(kept), substitutes);
  for (const user of decorations) {
    const copy = substitutes.get(user) as TerrainUser;
    const terrain = substitutes.get(terrainUsedBy(user)) as CurveTexture2D;
    // The nearest terrain above the copy may be another one.
    if (terrain.node !== copy.node) copy.terrain = terrain;
  }
}

/** The bands whose texture changes when the terrain takes `outline`. Record `nodes`, and `commit` inside that step. */
export function planBands(target: Target, { terrains }: Attachments, outline: Outline) {
  const changes = terrains.flatMap((terrain) => {
    const change = bandChange(terrain.core, terrain, outline);
    return change ? [{ terrain, ...change }] : [];
  });
  return {
    nodes: changes.map(({ terrain }) => terrain.node),
    notes: changes.map(({ note }) => note),
    commit(): void {
      for (const { terrain, spFrame } of changes) {
        terrain.spFrame = spFrame;
        target.markChanged(terrain, '_spFrame');
      }
    },
  };
}

/** Ask this of originals: a copy has not read its pictures yet. */
export const withTextureAlong = (terrains: readonly CurveTexture2D[]) =>
  terrains.filter(({ core }) => repeatsAlong(core));

/** Keeps the texture in place on a curve that has grown by `added` pixels at its start. */
export function shiftTexture(terrain: CurveTexture2D, added: number): void {
  terrain.textureOffset = offsetAfter(terrain.core, added);
}

export const coresOf = ({ terrains }: Attachments) => terrains.map(({ core }) => core);

/** Gives the terrain a new shape, inside an undo step. */
export function reshape(target: Target, outline: Outline): void {
  const { terrain } = target;
  for (const name of ['closed', 'sortInXDirection'] as const) {
    if (terrain[name] !== outline[name]) target.markChanged(terrain, `_${name}`);
  }
  takeOutline(terrain.core, outline);
  target.markPointsChanged();
  target.editor.selection = [];
}
