import { js, Mat4, UITransform } from 'cc';
import type { Component, Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { editedRoot } from '../creator/scene-api';
import * as editing from '../editing';
import type { Text } from '../text';
import {
  copyAttachments,
  attachmentsOf,
  coresOf,
  nodesOf,
  planBands,
  reshape,
  shapersOf,
  shiftTexture,
  withTextureAlong,
} from './attachments';
import type { Attachments } from './attachments';
import { savedComponents, terrainUsedBy } from './neighbours';
import type { Substitutes } from './node-copies';
import { areAlike, nodeOf, referencesOf, setReference } from './saved-fields';
import type { SceneFeatures } from './scene-feature';
import { canRemove, freeName, isSaved, removeComponent, removeNode } from './structure';
import { terrainOn } from './target';
import type { Target } from './target';
import type { Workspace } from './workspace';

/** The components that cannot be without this one, directly or not, in an order that Creator can remove them in. */
function dependentsOf(needed: Component): Component[] {
  const direct = needed.node.components.filter((component) => {
    const required = (component.constructor as { _requireComponent?: unknown })._requireComponent;
    return (
      component !== needed && [required].flat().some((type) => typeof type === 'function' && needed instanceof type)
    );
  });
  return direct.flatMap((component) => [...dependentsOf(component), component]);
}

/** What `other` looks like that `own` does not, or the other way round. `merged` names components to leave out. */
function differences(own: CurveTexture2D, other: CurveTexture2D, merged: readonly unknown[] = []): Text[] {
  const [ours, theirs] = [own, other].map(dependentsOf);
  const unmatched = (list: Component[], others: Component[]): Component[] =>
    list.filter((component) => !others.some((each) => areAlike(component, each)));
  const names = [...unmatched(ours, theirs), ...unmatched(theirs, ours)].map((each) => js.getClassName(each));
  const art: Text[] = [];
  if (own.spFrame !== other.spFrame || own.fillFrame !== other.fillFrame) art.push(['Texture', '纹理']);
  if (own.material !== other.material) art.push(['Material', '材质']);
  const components = names.filter((name) => !merged.includes(name)).map((name): Text => [name, name]);
  return [...editing.differingSettings(own.core, other.core), ...art, ...components];
}

/** Pairs the other terrain, and each of its followers and decorations, with the like of it on this one. */
function findMatches(ours: Attachments, theirs: Attachments): Map<Component, Component> {
  const hasSameArt = (a: CurveTexture2D, b: CurveTexture2D): boolean =>
    a.spFrame === b.spFrame && !a.core.look.style === !b.core.look.style;
  return new Map<Component, Component>([
    [theirs.terrains[0], ours.terrains[0]],
    ...editing.pairUp(ours.terrains.slice(1), theirs.terrains.slice(1), hasSameArt),
    ...editing.pairUp(ours.decorations, theirs.decorations, (a, b) => areAlike(a, b, ['terrain'])),
  ]);
}

/** What goes of the other terrain. A node goes only if nothing that is on it or under it would be lost. */
function findLeftovers(theirs: Attachments, matches: Map<Component, Component>, copied: Component[]) {
  const unneeded = [
    ...theirs.decorations,
    ...theirs.terrains.flatMap((each) => [...dependentsOf(each), each]),
    ...copied,
  ];
  const matchingNodes = new Map(theirs.terrains.map((terrain) => [terrain.node, matches.get(terrain)?.node]));
  const isSpare = (component: Component): boolean =>
    unneeded.includes(component) ||
    component instanceof UITransform ||
    !!matchingNodes.get(component.node)?.components.some((each) => areAlike(each, component));
  const holders = nodesOf(unneeded);
  const isEmptied = (node: Node): boolean =>
    holders.some((holder) => holder.isChildOf(node)) &&
    node.components.filter(isSaved).every(isSpare) &&
    node.children.filter(isSaved).every(isEmptied);
  const removable = holders.filter((node) => isEmptied(node) && canRemove(node));
  const nodes = removable.filter((node) => !removable.some((above) => above !== node && node.isChildOf(above)));
  const stays = ({ node }: Component): boolean => !nodes.some((gone) => node.isChildOf(gone));
  return { nodes, components: Array.from(new Set(unneeded)).filter(stays), stays };
}

/** The matches, their nodes, and the components of one class on those nodes. */
function substitutesFor(matches: Map<Component, Component>): Substitutes {
  const substitutes: Substitutes = new Map();
  for (const [{ node }, match] of matches) {
    if (terrainOn(match.node) !== match) continue;
    substitutes.set(node, match.node);
    for (const component of node.components) {
      const like = match.node.components.find((each) => each.constructor === component.constructor);
      if (like) substitutes.set(component, like);
    }
  }
  matches.forEach((match, component) => addSubstitute(substitutes, component, match));
  return substitutes;
}

/** Its node also stands in for the component's node, unless that has a substitute already. */
function addSubstitute(substitutes: Substitutes, component: Component, substitute: Component): void {
  substitutes.set(component, substitute);
  if (!substitutes.has(component.node)) substitutes.set(component.node, substitute.node);
}

/**
 * Undo restores nodes in the order recorded, and loses a reference to what is not back yet.
 * So a node comes after those that bring back what it refers to.
 */
function inUndoOrder(nodes: Node[], leftovers: { nodes: Node[]; components: Component[] }): Node[] {
  const restorerOf = (link: Node | Component): Node | null | undefined =>
    leftovers.components.includes(link as Component)
      ? nodeOf(link)
      : leftovers.nodes.find((gone) => nodeOf(link).isChildOf(gone))?.parent;
  const seen = new Set<Node>();
  const withNeeded = (node: Node): Node[] => {
    if (seen.has(node)) return [];
    seen.add(node);
    const restorers = node.components.flatMap(referencesOf).flatMap(({ to }) => restorerOf(to) ?? []);
    return [...restorers.flatMap(withNeeded), node];
  };
  return nodes.flatMap(withNeeded);
}

/** Copies followers and decorations to nodes under `own`, where their originals stand relative to `other`. */
function moveOver(
  moving: Pick<Attachments, 'terrains' | 'decorations'>,
  substitutes: Substitutes,
  own: Node,
  other: Node,
): void {
  const fromWorld = Mat4.invert(new Mat4(), other.worldMatrix);
  const adopt = (part: typeof moving, copies: Substitutes): void => {
    copyAttachments(part, copies);
    for (const node of nodesOf([...part.terrains, ...part.decorations])) {
      const copy = copies.get(node) as Node;
      copy.name = freeName(node === other ? `${node.name} Props` : node.name, own);
      own.addChild(copy);
      copy.matrix = Mat4.multiply(new Mat4(), fromWorld, node.worldMatrix);
    }
  };
  const followers = nodesOf(moving.terrains);
  adopt({ ...moving, decorations: moving.decorations.filter(({ node }) => followers.includes(node)) }, substitutes);
  // The node of such a decoration may have a match, which its copy must not replace.
  const alone = moving.decorations.filter(({ node }) => !followers.includes(node));
  const copies = new Map(substitutes);
  adopt({ terrains: [], decorations: alone }, copies);
  for (const decoration of alone) addSubstitute(substitutes, decoration, copies.get(decoration) as Component);
}

/** Whether two children of the terrains are the same in every way, as a cut leaves them. */
function isTwin({ node: a }: Component, { node: b }: Component): boolean {
  const [ours, theirs] = [a, b].map((node) => node.components.filter(isSaved));
  const isAlike = ours.length === theirs.length && ours.every((each, i) => areAlike(each, theirs[i]));
  return isAlike && a.active === b.active && Mat4.equals(a.worldMatrix, b.worldMatrix);
}

/** Copies the children that shape the other terrain to nodes under `own`, at the same place in the world. */
function moveShapers(terrains: CurveTexture2D[], substitutes: Substitutes, own: Node): void {
  const fromWorld = Mat4.invert(new Mat4(), own.worldMatrix);
  copyAttachments({ terrains, decorations: [] }, substitutes);
  for (const { node } of terrains) {
    const copy = substitutes.get(node) as Node;
    copy.name = freeName(node.name.replace(/-\d{3}$/, ''), own);
    own.addChild(copy);
    copy.matrix = Mat4.multiply(new Mat4(), fromWorld, node.worldMatrix);
  }
}

/**
 * Adds the curve of `other` to `target`. Its followers and decorations move over, unless `target` has their like.
 * Its node is removed, or stays without a terrain if it holds anything else. References to it then name `target`.
 */
export async function joinTerrains(
  workspace: Workspace,
  features: SceneFeatures,
  target: Target,
  other: CurveTexture2D,
  seam: editing.Seam,
): Promise<Text[]> {
  const own = target.terrain;
  const outline = editing.joinCurves(own.core.curve, other.core.curve, seam);
  const merges = Object.values(features).flatMap((feature) => feature.planJoin?.(target, other, seam) ?? []);
  const [ours, theirs] = [own, other].map((terrain) => attachmentsOf(terrain, features));
  const matches = findMatches(ours, theirs);
  const moving = {
    terrains: theirs.terrains.filter((each) => !matches.has(each)),
    decorations: theirs.decorations.filter((each) => !matches.has(each)),
  };
  const shapers = shapersOf(other, features);
  const twins = editing.pairUp(shapersOf(own, features), shapers, isTwin);
  twins.forEach((twin, shaper) => matches.set(shaper, twin));
  const movingShapers = shapers.filter((shaper) => !twins.has(shaper));
  const copied = [...moving.terrains, ...movingShapers].flatMap(({ node }) =>
    node.components.filter(isSaved).reverse(),
  );
  const leftovers = findLeftovers({ ...theirs, terrains: [...theirs.terrains, ...shapers] }, matches, copied);
  const pairs = theirs.terrains
    .filter((each) => matches.has(each))
    .map((each) => [matches.get(each) as CurveTexture2D, each]);
  const replaced = pairs.flatMap(([match, terrain]) =>
    differences(match, terrain, match === own ? merges.map(({ component }) => component) : []),
  );
  const isMend = editing.keepsTextures(
    pairs.map((pair) => pair.map(({ core }) => core)),
    seam,
  );
  // The textures of the stretch that comes second would slide by the length of the first.
  const [isOwnSecond, secondLength] = seam.ownEnd === 'start' ? [true, own.length] : [false, other.length];
  const sliding = withTextureAlong((isOwnSecond ? ours : moving).terrains);
  const ground = [...editing.groundOf(own.core), ...editing.groundOf(other.core, seam.toOwn)];

  const survives = (each: Component): boolean => leftovers.stays(each) && !leftovers.components.includes(each);
  const all = savedComponents();
  const gone = new Set<unknown>([
    ...all.filter((each) => !survives(each)),
    ...nodesOf(all.filter((each) => !leftovers.stays(each))),
  ]);
  const links = all
    .filter(survives)
    .flatMap((from) => referencesOf(from).flatMap(({ path, to }) => (gone.has(to) ? [{ from, path, to }] : [])));
  const curveUsers = theirs.curveUsers.filter((user) => survives(user) && !user.terrain);
  const changed = nodesOf([...ours.terrains, ...links.map(({ from }) => from), ...curveUsers, ...leftovers.components]);
  const parents = leftovers.nodes.map((node) => node.parent as Node);
  // The edited root holds the list of references into prefab instances.
  const recorded = inUndoOrder([...changed, ...parents, editedRoot() as Node], leftovers);
  const stayingNote: Text[] = leftovers.stays(other) ? [keptNodeNote(other.node.name)] : [];

  await workspace.record(recorded, 'Join terrains', () => {
    const substitutes = substitutesFor(matches);
    moveOver(moving, substitutes, own.node, other.node);
    moveShapers(movingShapers, substitutes, own.node);
    for (const user of curveUsers) user.terrain = substitutes.get(terrainUsedBy(user)) as CurveTexture2D;
    for (const { from, path, to } of links) setReference(from, path, substitutes.get(to) ?? to);
    leftovers.components.forEach(removeComponent);
    leftovers.nodes.forEach(removeNode);
    // A mark holds a component's index, so marks come after the removals.
    for (const user of curveUsers) target.markChanged(user, 'terrain');
    for (const { from, path } of links) target.markChanged(from, path.join('.'));
    reshape(target, outline);
    for (const { commit } of merges) commit();
    for (const each of sliding) {
      shiftTexture(isOwnSecond ? each : (substitutes.get(each) as CurveTexture2D), own.length - secondLength);
      if (isOwnSecond) target.markChanged(each, '_textureOffset');
    }
  });
  const joined = attachmentsOf(own, features);
  return [
    ...outline.notes,
    ...editing.replacedNotes(replaced),
    ...editing.groundNotes(ground, [own.core]),
    ...(editing.swapsSides(seam) ? editing.sideNotes(coresOf(joined)) : []),
    ...editing.artNotes(coresOf(joined), isMend ? 'mend' : 'other'),
    ...joined.notes,
    ...merges.flatMap(({ notes }) => notes ?? []),
    ...stayingNote,
  ];
}

function keptNodeNote(name: string): Text {
  return [
    `The node "${name}" stays without its terrain, since it holds other things or belongs to a prefab.`,
    `节点“${name}”上还有其他内容或属于预制体，因此予以保留，只移除了它的地形。`,
  ];
}

export async function closeTerrain(workspace: Workspace, features: SceneFeatures, target: Target): Promise<Text[]> {
  const { core } = target.terrain;
  const outline = editing.closeCurve(core.curve);
  const attachments = attachmentsOf(target.terrain, features);
  const art = editing.artNotes(coresOf(attachments), editing.mendsCut(core.curve) ? 'mend' : 'other');
  const bands = planBands(target, attachments, outline);
  const ground = editing.groundOf(core);
  await workspace.record([target.node, ...bands.nodes], 'Close terrain', () => {
    bands.commit();
    reshape(target, outline);
  });
  return [...editing.closingNotes(outline, ground, coresOf(attachments)), ...bands.notes, ...art, ...attachments.notes];
}
