// Every place on a terrain's node that holds art, and where its name stands in a level file.
import { CCObject, isValid, Prefab, SpriteFrame } from 'cc';
import type { Component, Node } from 'cc';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { PROP_SETTINGS } from '../../common/level-extras';
import { matchOwners } from '../art-owners';
import type { ArtOwner } from '../art-owners';
import type { PropsEntry, Values } from '../level-entry';
import type { ArtJson } from '../level-json';
import { componentsOn, styleBeside } from './LevelArt';
import type { Art, ArtKind } from './LevelArt';

/** The members of an entry that hold names. */
export interface Named {
  art: ArtJson;
  props: readonly PropsEntry[];
}

export interface ArtSlot {
  /** It stays the same while zones, materials and props are edited, and while others come and go. */
  readonly key: string;
  /** What it takes, best first. */
  readonly kinds: readonly ArtKind[];
  /** Otherwise it holds at most one. */
  readonly isList?: boolean;
  get(): Art[];
  set(art: Art[]): void;
  read(from: Named): string[];
  write(to: Named, names: string[]): void;
}

/** By the name of their list. */
export type ArtOwners = Record<string, ArtOwner[] | undefined>;

// What a level uses of other features' components.

interface StyleUser {
  style: Component | null;
  stylePrefab: Prefab | null;
}

export interface ZoneFields extends StyleUser {
  name: string;
  from: number;
  to: number;
  props: Component[];
}

interface MaterialFields {
  name: string;
  friction: number;
  depth: number;
}

export interface PropsComponent extends Component {
  terrain: CurveTexture2D | null;
  prefabs: Prefab[];
  spriteFrames: SpriteFrame[];
}

export const isSaved = (node: Node): boolean => isValid(node, true) && !(node.hideFlags & CCObject.Flags.DontSave);

/** The zones that the terrain's part holds, in its order. */
export function zonesOf({ node }: CurveTexture2D): ZoneFields[] {
  const [zones] = componentsOn<{ feature: { map: { zones: { saved: ZoneFields }[] } } }>(node, 'TerrainZones');
  return zones?.feature.map.zones.map(({ saved }) => saved) ?? [];
}

/** The terrain's props on its own node, and then on its children that are not terrains. */
export function propsOf(terrain: CurveTexture2D): PropsComponent[] {
  const { node } = terrain;
  const found = componentsOn<PropsComponent>(node, 'TerrainProps');
  for (const child of node.children.filter((each) => isSaved(each) && !each.getComponent(CurveTexture2D))) {
    for (const props of componentsOn<PropsComponent>(child, 'TerrainProps')) found.push(props);
  }
  return found.filter((props) => (props.terrain ?? terrain) === terrain);
}

function materialsOf({ node }: CurveTexture2D): (MaterialFields | null)[] {
  return componentsOn<{ materials: (MaterialFields | null)[] | null }>(node, 'TerrainLayers')[0]?.materials ?? [];
}

export function ownersOf(terrain: CurveTexture2D, props: readonly PropsComponent[]): ArtOwners {
  const owner = (name: string, values: unknown[]): ArtOwner => ({ name, values: values.join() });
  const settingsOf = (each: object): unknown[] =>
    Object.keys(PROP_SETTINGS.require()).map((key) => JSON.stringify((each as Values)[key]));
  return {
    materials: materialsOf(terrain).map((each) => owner(each?.name ?? '', [each?.friction, each?.depth])),
    zones: zonesOf(terrain).map(({ name, from, to }) => owner(name, [from, to])),
    props: props.map((each) => {
      const isOwn = each.node === terrain.node;
      return owner(isOwn ? '' : each.node.name, [isOwn, settingsOf(each)]);
    }),
  };
}

/**
 * @param props in the order of the entry's.
 * @param loaded the owners that the level was loaded with. A key holds an index in those.
 */
export function slotsOf(terrain: CurveTexture2D, props: readonly PropsComponent[], loaded: ArtOwners = {}): ArtSlot[] {
  const { node } = terrain;
  const owners = ownersOf(terrain, props);
  const [materialKeys, zoneKeys, propsKeys] = ['materials', 'zones', 'props'].map((list) =>
    matchOwners(loaded[list] ?? [], owners[list] ?? []).map((index) => `${list}/${index}`),
  );
  const own = (key: string, holder: Holder): ArtSlot => ({ key, ...holder, ...nameAt(({ art }) => art, key) });
  const slots = [
    own('frame', field(terrain, 'spFrame')),
    own('fillFrame', field(terrain, 'fillFrame')),
    own('capFrame', field(terrain, 'capFrame')),
    own('material', field(terrain, 'material', 'material')),
  ];
  for (const ground of componentsOn(node, 'DestructibleTerrain'))
    slots.push(own('rimFrame', field(ground, 'rimFrame')));
  for (const styled of componentsOn<StyleUser>(node, 'StyledTerrain')) slots.push(own('style', styleField(styled)));

  materialsOf(terrain).forEach((material, i) => {
    if (!material) return;
    const names = ({ art }: Named): object => (art.layerMaterials = art.layerMaterials ?? []);
    slots.push({ key: materialKeys[i], ...field(material, 'frame'), ...nameAt(names, i) });
  });
  zonesOf(terrain).forEach((zone, i) => {
    const add = (name: string, holder: Holder): number =>
      slots.push({ key: `${zoneKeys[i]}/${name}`, ...holder, ...nameAt(({ art }) => zoneArtAt(art, i), name) });
    add('frame', field(zone, 'frame'));
    add('fillFrame', field(zone, 'fillFrame'));
    add('style', styleField(zone));
  });
  props.forEach((each, i) => slots.push(propsSlot(propsKeys[i], each, i)));
  return slots;
}

/** It is added if there is none. */
export function zoneArtAt(art: ArtJson, index: number): NonNullable<NonNullable<ArtJson['zones']>[number]> {
  const zones = (art.zones = art.zones ?? []);
  return (zones[index] = zones[index] ?? {});
}

type Holder = Pick<ArtSlot, 'kinds' | 'get' | 'set'>;

const usable = (art: readonly (Art | null)[]): Art[] => art.filter((each) => each && isValid(each)) as Art[];

function field(owner: object, name: string, kind: ArtKind = 'frame'): Holder {
  const fields = owner as Record<string, Art | null>;
  return { kinds: [kind], get: () => usable([fields[name]]), set: ([art]) => (fields[name] = art ?? null) };
}

function styleField(user: StyleUser): Holder {
  return {
    kinds: ['style', 'prefab'],
    get: () => usable([styleBeside(user.style) ?? user.stylePrefab]),
    set([art]) {
      user.stylePrefab = art instanceof Prefab ? art : null;
      user.style = art && !(art instanceof Prefab) ? (art as Component) : null;
    },
  };
}

function nameAt(holderIn: (named: Named) => object, key: string | number): Pick<ArtSlot, 'read' | 'write'> {
  const namesIn = (named: Named) => holderIn(named) as Record<string, string | null | undefined>;
  return {
    read: (from) => [namesIn(from)[key]].filter(Boolean) as string[],
    write: (to, [name]) => name && (namesIn(to)[key] = name),
  };
}

function propsSlot(key: string, props: PropsComponent, index: number): ArtSlot {
  return {
    key,
    kinds: ['prefab', 'frame'],
    isList: true,
    get: () => usable(([] as Art[]).concat(props.prefabs ?? [], props.spriteFrames ?? [])),
    set(art) {
      props.prefabs = art.filter((each) => each instanceof Prefab) as Prefab[];
      props.spriteFrames = art.filter((each) => each instanceof SpriteFrame) as SpriteFrame[];
    },
    read: (from) => from.props[index].art,
    write: (to, names) => (to.props[index].art = names),
  };
}
