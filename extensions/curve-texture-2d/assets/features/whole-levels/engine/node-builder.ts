// Makes the nodes of a level that has been read. They are outside the scene until all of them are whole.
import { Node } from 'cc';
import type { Component } from 'cc';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { keptPlain } from '../../../base/engine/editor-support';
import { assignSettings } from '../../../base/terrain/schema';
import { CUTOUT_MODES, fillTerrain } from '../level-entry';
import type { PropsEntry, ReadEntry, Values } from '../level-entry';
import { zonesOf } from './art-slots';
import type { PropsComponent } from './art-slots';
import type { ArtTable } from './LevelArt';
import { loadArt } from './terrain-art';

interface CutoutComponent extends Component {
  mode: number;
}

/** A node without a parent for each entry. */
export function buildNodes(entries: readonly ReadEntry[], layer: number, table: ArtTable): Node[] {
  const built = new Map<ReadEntry, CurveTexture2D>();

  function build(entry: ReadEntry, parent: Node | null): Node {
    const node = addNode(entry.name, layer, parent);
    node.setPosition(entry.position.x, entry.position.y, 0);
    node.angle = entry.angle;
    node.setScale(entry.scale.x, entry.scale.y, 1);
    node.active = !entry.hidden;
    const terrain = node.addComponent(CurveTexture2D);
    built.set(entry, terrain);
    keptPlain.add(terrain);
    terrain.enabled = !entry.disabled;
    fillTerrain(terrain.core, entry);
    const children = entry.children.map((child) => build(child, node));
    addCutouts(entry.children, children);
    // Cut the ground once now, and not for each cut-out as the node becomes active.
    terrain.core.beforeRead();
    const props = entry.props.map((each) => addProps(node, each, children[each.after ?? children.length]));
    zonesOf(terrain).forEach((zone, i) => (zone.props = (entry.art.zones?.[i]?.props ?? []).map((at) => props[at])));
    loadArt(terrain, entry, props, table);
    return node;
  }

  const nodes = entries.map((entry) => build(entry, null));
  built.forEach((terrain, { follows }) => {
    if (!follows) return;
    terrain.syncTarget = (built.get(follows) as CurveTexture2D).node;
    terrain.syncOnOff = true;
  });
  return nodes;
}

function addNode(name: string, layer: number, parent: Node | null): Node {
  const node = new Node(name);
  node.layer = layer;
  node.parent = parent;
  return node;
}

function addCutouts(entries: readonly ReadEntry[], nodes: readonly Node[]): void {
  entries.forEach(({ cutout }, i) => {
    if (!cutout) return;
    const component = nodes[i].addComponent('TerrainCutout') as CutoutComponent;
    component.mode = CUTOUT_MODES.indexOf(cutout);
  });
}

/** @param next the child that its node goes before. */
function addProps(owner: Node, { name, hidden, settings }: PropsEntry, next?: Node): PropsComponent {
  const node = name === null ? owner : addNode(name, owner.layer, owner);
  if (node !== owner && next) node.setSiblingIndex(next.getSiblingIndex());
  const props = node.addComponent('TerrainProps') as PropsComponent;
  assignSettings<Values>(props as unknown as Values, settings);
  if (node === owner) props.enabled = !hidden;
  else node.active = !hidden;
  return props;
}
