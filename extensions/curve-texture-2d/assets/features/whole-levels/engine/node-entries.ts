// Describes a level's nodes for the writer.
import { isValid } from 'cc';
import type { Component, Node } from 'cc';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import type { Problems } from '../../../base/terrain/problems';
import { usableSettings } from '../../../base/terrain/schema';
import { PROP_SETTINGS } from '../../common/level-extras';
import { CUTOUT_MODES } from '../level-entry';
import type { LiveEntry, PropsEntry, Values } from '../level-entry';
import { isSaved, propsOf, zoneArtAt, zonesOf } from './art-slots';
import type { PropsComponent } from './art-slots';
import { componentsOn } from './LevelArt';
import type { ArtTable } from './LevelArt';
import { saveArt } from './terrain-art';

/** For the parts of a unit quaternion. */
const ROTATION_TOLERANCE = 1e-6;

/** The terrains on a node's children. Parts that have fallen are not among them. */
export function terrainsUnder(node: Node): CurveTexture2D[] {
  const terrains = node.children.filter(isSaved).map((child) => child.getComponent(CurveTexture2D));
  return terrains.filter((terrain) => terrain && isValid(terrain, true)) as CurveTexture2D[];
}

/** `terrainsUnder`, each followed by those under it. */
export function allTerrainsUnder(node: Node, all: CurveTexture2D[] = []): CurveTexture2D[] {
  for (const terrain of terrainsUnder(node)) {
    all.push(terrain);
    allTerrainsUnder(terrain.node, all);
  }
  return all;
}

/** The terrains and props below a level's node that have no place in its file. */
export function leftOutUnder(level: Node): Component[] {
  const held = new Set<Component>();
  for (const terrain of allTerrainsUnder(level)) {
    held.add(terrain);
    for (const props of propsOf(terrain)) held.add(props);
  }
  const found: Component[] = [];
  const search = (parent: Node): void => {
    for (const node of parent.children.filter(isSaved)) {
      for (const each of componentsOn(node, 'CurveTexture2D').concat(componentsOn(node, 'TerrainProps')))
        found.push(each);
      search(node);
    }
  };
  search(level);
  return found.filter((each) => !held.has(each));
}

export function entryOf(terrain: CurveTexture2D, table: ArtTable): LiveEntry {
  const { node } = terrain;
  const children = terrainsUnder(node);
  const components = propsOf(terrain);
  const props = components.map((each) => propsEntryOf(each, node, children));
  const art = saveArt(terrain, components, props, table);
  zonesOf(terrain).forEach((zone, i) => {
    const listed = indicesOf(zone.props ?? [], components);
    if (listed.length > 0) zoneArtAt(art, i).props = listed;
  });
  const [cutout] = componentsOn<{ mode: number }>(node, 'TerrainCutout');
  return {
    name: node.name,
    position: node.position,
    angle: angleOf(node),
    scale: node.scale,
    hidden: !node.active,
    disabled: !terrain.enabled,
    cutout: cutout?.enabled ? (CUTOUT_MODES[cutout.mode] ?? CUTOUT_MODES[0]) : null,
    art,
    props,
    terrain: terrain.core,
    children: children.map((child) => entryOf(child, table)),
  };
}

function propsEntryOf(props: PropsComponent, owner: Node, children: readonly CurveTexture2D[]): PropsEntry {
  const { node, problems } = props as PropsComponent & { problems: Problems };
  const isOwn = node === owner;
  const after = children.filter((child) => child.node.getSiblingIndex() < node.getSiblingIndex()).length;
  return {
    name: isOwn ? null : node.name,
    after: isOwn || after === children.length ? null : after,
    hidden: !props.enabled || (!isOwn && !node.active),
    art: [],
    settings: usableSettings<Values>(PROP_SETTINGS.require(), props as unknown as Values, problems),
  };
}

/** In a zone's list, any other component stands for all the props of its node. */
function indicesOf(listed: readonly (Component | null)[], all: readonly Component[]): number[] {
  const isListed = (props: Component): boolean =>
    listed.some((each) => each === props || (!!each && !all.includes(each) && each.node === props.node));
  return all.map((_, i) => i).filter((i) => isListed(all[i]));
}

/** `angle` keeps what was typed, such as 270, but may be out of date after `rotation` was set. */
function angleOf({ name, angle, rotation: { x, y, z, w } }: Node): number {
  if (Math.abs(x) + Math.abs(y) > ROTATION_TOLERANCE) {
    throw new RangeError(`The level cannot be saved. "${name}" is turned about x or y. Mirror it by its scale.`);
  }
  const half = Math.atan2(z, w);
  return Math.abs(Math.sin(half - (angle * Math.PI) / 360)) < ROTATION_TOLERANCE ? angle : (half * 360) / Math.PI;
}
