import { Quat, Vec3 } from 'cc';
import type { Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { editedRoot } from '../creator/scene-api';
import { artNotes, cutCurve, fillNotes, groundNotes, groundOf, takeOutline } from '../editing';
import type { CutPlace } from '../editing';
import type { Text } from '../text';
import {
  copyAttachments,
  attachmentsOf,
  coresOf,
  nodesOf,
  planBands,
  reshape,
  shiftTexture,
  withTextureAlong,
} from './attachments';
import type { Substitutes } from './node-copies';
import type { SceneFeatures } from './scene-feature';
import { freeName } from './structure';
import type { Target } from './target';
import type { Workspace } from './workspace';

/** These nodes and those that lie between two of them, in drawing order. */
function withGroups(nodes: readonly Node[]): Node[] {
  const walk = (node: Node, isInside: boolean): Node[] => {
    const isListed = nodes.includes(node);
    const below = node.children.flatMap((child) => walk(child, isInside || isListed));
    return isListed || (isInside && below.length > 0) ? [node, ...below] : below;
  };
  return walk(editedRoot() as Node, false);
}

/** A copy goes under its parent's copy, or else just after its original. A prefab's root can only take it as a child. */
function placeCopy(node: Node, substitutes: Substitutes): void {
  const copy = substitutes.get(node) as Node;
  const copiedParent = substitutes.get(node.parent) as Node | undefined;
  if (copiedParent) return copiedParent.addChild(copy);
  const isRoot = node === editedRoot();
  const parent = isRoot ? node : (node.parent as Node);
  if (isRoot) copy.setRTS(Quat.IDENTITY as Quat, Vec3.ZERO as Vec3, Vec3.ONE as Vec3);
  copy.name = freeName(node.name.replace(/-\d{3}$/, ''), parent);
  parent.insertChild(copy, isRoot ? parent.children.length : node.getSiblingIndex() + 1);
}

/**
 * A band ends at right angles to the curve, so on a slope the lower part's grass reaches over the upper part's ground.
 * Grass that is a child is drawn with its terrain, so the lower part must be drawn last.
 */
function putLowerPartLast(first: CurveTexture2D, second: CurveTexture2D): void {
  const [start, next] = groundOf(second.core);
  const rises = !!next && next.y > start.y;
  if (rises && second.node.parent === first.node.parent) second.node.setSiblingIndex(first.node.getSiblingIndex());
}

/** Gives the new part a copy of each child that shapes it. */
function copyShapers(first: CurveTexture2D, second: CurveTexture2D, features: SceneFeatures): void {
  const terrains = Object.values(features).flatMap(
    ({ shapers }) => shapers?.of(first).filter((shaper) => shapers.isNeededBy(shaper, second)) ?? [],
  );
  const copies: Substitutes = new Map();
  copyAttachments({ terrains, decorations: [] }, copies);
  for (const { node } of terrains) second.node.addChild(copies.get(node) as Node);
}

/**
 * Opens a loop, or gives the stretch after `place` to a copy of the terrain, of its followers and of its decorations.
 * The copy has the same transform, so heightmap, layers and texture grid lie on it as before.
 */
export async function cutTerrain(
  workspace: Workspace,
  features: SceneFeatures,
  target: Target,
  place: CutPlace,
): Promise<Text[]> {
  const { terrain } = target;
  const [first, second] = cutCurve(terrain.core.curve, place);
  const attachments = attachmentsOf(terrain, features);
  const bands = planBands(target, attachments, first);
  const notes = [...first.notes, ...(second?.notes ?? []), ...fillNotes(terrain.core), ...bands.notes];
  const art = artNotes(coresOf(attachments), second ? 'split' : 'other');
  const sliding = second ? withTextureAlong(attachments.terrains) : [];
  const ground = groundOf(terrain.core);
  const nodes = second ? withGroups(nodesOf([...attachments.terrains, ...attachments.decorations])) : [];
  const tops = nodes.filter((node) => !nodes.includes(node.parent as Node));
  const holders = tops.map((node) => (node === editedRoot() ? node : (node.parent as Node)));
  const parts = [terrain.core];
  // The edited root holds the list of references into prefab instances.
  await workspace.record([target.node, ...bands.nodes, ...holders, editedRoot() as Node], 'Cut terrain', () => {
    const substitutes: Substitutes = new Map();
    if (second) {
      copyAttachments(attachments, substitutes, nodes);
      for (const node of nodes) placeCopy(node, substitutes);
      const copy = substitutes.get(terrain) as CurveTexture2D;
      parts.push(copy.core);
      takeOutline(copy.core, second);
      notes.push(...Object.values(features).flatMap((feature) => feature.didCut?.(terrain, copy) ?? []));
      copyShapers(terrain, copy, features);
      if (attachments.terrains.some(({ node }) => node.parent === target.node)) putLowerPartLast(terrain, copy);
    }
    bands.commit();
    reshape(target, first);
    for (const each of sliding) shiftTexture(substitutes.get(each) as CurveTexture2D, -terrain.length);
  });
  return [...notes, ...groundNotes(ground, parts), ...art, ...attachments.notes];
}
