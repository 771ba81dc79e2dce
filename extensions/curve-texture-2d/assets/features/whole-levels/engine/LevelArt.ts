import { _decorator, Component, isValid, js, Material, Prefab, SpriteFrame } from 'cc';
import type { Node } from 'cc';
import { describe } from '../../../base/geometry/limits';
import { MAX_NAME_LENGTH } from '../level-json';

const { ccclass, property } = _decorator;

/** What a name can stand for. The component is a `TerrainStyle`. */
export type Art = SpriteFrame | Prefab | Material | Component;
export type ArtKind = 'frame' | 'prefab' | 'style' | 'material';

/** One row of a level's table: a name, and what it stands for wherever that kind of art is wanted. */
@ccclass('CurveTexture2DLevelArt')
export class LevelArt {
  /** As level files spell it. */
  @property name = '';
  /** For a texture or a prop. */
  @property({ type: SpriteFrame }) frame: SpriteFrame | null = null;
  /** A prop, or a style on the prefab's root. */
  @property({ type: Prefab }) prefab: Prefab | null = null;
  /** A `TerrainStyle` on a node of the scene, outside the level's terrains. It wins over `prefab`. */
  @property({ type: Component }) style: Component | null = null;
  /** For a terrain's `material`. */
  @property({ type: Material }) material: Material | null = null;
}

/** Other features' components are found by name, so that a game need not carry them. */
export function componentsOn<Type>(node: Node, name: string): (Type & Component)[] {
  const found = js.getClassByName(name) ? node.getComponents(name) : [];
  return found.filter((component) => isValid(component, true)) as (Type & Component)[];
}

/** The inspector may pick any component of the node that is dropped on it. */
export function styleBeside(component: Component | null): Component | null {
  return (component && isValid(component, true) && componentsOn(component.node, 'TerrainStyle')[0]) || null;
}

function kindOf(art: Art): ArtKind {
  if (art instanceof SpriteFrame) return 'frame';
  if (art instanceof Prefab) return 'prefab';
  if (art instanceof Material) return 'material';
  if (art instanceof Component && styleBeside(art)) return 'style';
  const given = (typeof art === 'object' && art && js.getClassName(art)) || describe(art);
  throw new TypeError(`Art must be a SpriteFrame, a Prefab, a TerrainStyle or a Material, but is ${given}.`);
}

/** A level's rows, indexed for one load or save. Of two rows with one name and kind, the first wins. */
export class ArtTable {
  private readonly byName = new Map<string, LevelArt[]>();
  private readonly names = new Map<Art, string>();

  constructor(private readonly rows: LevelArt[]) {
    for (const row of rows) if (row?.name) this.index(row);
  }

  /** The art of the first of these kinds that the name has, or null. */
  find(name: string, kinds: readonly ArtKind[]): Art | null {
    for (const kind of kinds) {
      for (const row of this.byName.get(name) ?? []) {
        const art = kind === 'style' ? styleBeside(row.style) : row[kind];
        if (art && isValid(art)) return art;
      }
    }
    return null;
  }

  /** The name that `find` turns into this art, or null. */
  knownName(art: Art, kinds: readonly ArtKind[]): string | null {
    const name = this.names.get(art);
    return name !== undefined && this.find(name, kinds) === art ? name : null;
  }

  /** Art that has no name yet gets a row, so that the level can load what it has saved. */
  nameOf(art: Art, kinds: readonly ArtKind[]): string {
    const known = this.knownName(art, kinds);
    if (known !== null) return known;
    const owner = art instanceof Component ? art.node : art instanceof Prefab ? (art.data as Node | null) : art;
    const stem = (owner?.name || kindOf(art)).slice(0, MAX_NAME_LENGTH / 2);
    let name = stem;
    for (let i = 2; this.find(name, ['frame', 'prefab', 'style', 'material']); i++) name = `${stem}-${i}`;
    this.set(name, art);
    return name;
  }

  set(name: string, art: Art): void {
    const fields = { [kindOf(art)]: art };
    Object.assign(this.rowFor(name), fields);
    this.names.set(art, name);
  }

  /** The first row with this name, which is added if there is none. */
  rowFor(name: string): LevelArt {
    const found = this.byName.get(name)?.[0];
    if (found) return found;
    const row = Object.assign(new LevelArt(), { name });
    this.rows.push(row);
    this.index(row);
    return row;
  }

  private index(row: LevelArt): void {
    const { name } = row;
    this.byName.set(name, (this.byName.get(name) ?? []).concat(row));
    for (const art of [row.frame, row.prefab, styleBeside(row.style), row.material]) {
      if (art && !this.names.has(art) && this.find(name, [kindOf(art)]) === art) this.names.set(art, name);
    }
  }
}
