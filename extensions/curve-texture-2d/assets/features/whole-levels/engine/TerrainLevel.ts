import { _decorator, Component, isValid, JsonAsset } from 'cc';
import type { Material, Node, Prefab, SpriteFrame } from 'cc';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { describe } from '../../../base/geometry/limits';
import type { JsonSource } from '../../../base/terrain/terrain';
import { MAX_NAME_LENGTH } from '../level-json';
import { readWholeLevel } from '../level-reader';
import { writeWholeLevel } from '../level-writer';
import { ArtTable, LevelArt } from './LevelArt';
import { buildNodes } from './node-builder';
import { allTerrainsUnder, entryOf, leftOutUnder, terrainsUnder } from './node-entries';
import { applyArt, missingArt } from './terrain-art';

const { ccclass, disallowMultiple, executionOrder, menu, property } = _decorator;

/** How many names a warning lists. */
const LISTED_NAMES = 10;

/** Loads and saves many terrains as one file. They are the children of its node. */
@ccclass('TerrainLevel')
@menu('CurveTexture2D/TerrainLevel')
@disallowMultiple
@executionOrder(-12)
export class TerrainLevel extends Component {
  /** If set, the game loads it at the start, in place of the terrains that the scene has. */
  @property({ type: JsonAsset }) file: JsonAsset | null = null;
  /** What the names in a file stand for. After changing a row, call `applyArt`. */
  @property({ type: [LevelArt] }) art: LevelArt[] = [];
  /** The file's own `parts`, as JSON text or empty. */
  @property private _carriedParts = '';

  /** @internal */
  readonly problems = problemsOf(this, 'TerrainLevel');

  private hasLoaded = false;

  /** The terrains on this node's children, in drawing order, hidden ones included. Their own children are not listed. */
  get terrains(): CurveTexture2D[] {
    return terrainsUnder(this.aliveNode);
  }

  /** The names that its terrains have no art for. */
  get missingArt(): string[] {
    const names = new Set<string>();
    for (const terrain of allTerrainsUnder(this.aliveNode)) for (const name of missingArt(terrain)) names.add(name);
    return Array.from(names);
  }

  /** @internal The names of the nodes with a terrain or props that a file cannot hold. */
  get leftOut(): string[] {
    return leftOutUnder(this.aliveNode).map(({ node }) => node.name);
  }

  /** The first terrain with this name, among the children of terrains too, or null. */
  getTerrain(name: string): CurveTexture2D | null {
    return allTerrainsUnder(this.aliveNode).find(({ node }) => node.name === name) ?? null;
  }

  /**
   * Destroys the terrains, with all that is on and under their nodes, and makes those of a file. Other children stay.
   * If the file is invalid, it throws and changes nothing.
   * @param level text, bytes, a `JsonAsset` or parsed JSON. The file of one terrain gives a level of one.
   */
  load(level: JsonSource | JsonAsset): void {
    this.replace(level, (node) => {
      node.removeFromParent();
      node.destroy();
    });
  }

  /** Returns the text of a level file. Art that has no name yet is added to the table, under its own. */
  save(): string {
    const { terrains, table } = this;
    const count = this.art.length;
    try {
      const entries = terrains.map((terrain) => entryOf(terrain, table));
      const text = writeWholeLevel(entries, this._carriedParts);
      const names = this.leftOut;
      const rule =
        "A file holds the terrains whose parent is the level or a terrain, and the props on a terrain's node";
      this.problems.report('left-out', names.length > 0 ? `Not saved: ${listed(names)}. ${rule} or children.` : null);
      return text;
    } catch (error) {
      this.art.length = count;
      throw error;
    }
  }

  /**
   * Says what a name stands for, and gives that to the terrains that lack it.
   * @param art a frame, a material, a `TerrainStyle`, or a prefab, which is a style or a prop.
   */
  setArt(name: string, art: SpriteFrame | Prefab | Material | Component): void {
    if (typeof name !== 'string' || name === '' || name.length > MAX_NAME_LENGTH) {
      throw new RangeError(`name must be text of 1 to ${MAX_NAME_LENGTH} characters, but is ${describe(name)}.`);
    }
    this.table.set(name, art);
    this.applyArt();
  }

  /** Gives the terrains the art that they lack and that the table has by now. */
  applyArt(): void {
    const { table } = this;
    for (const terrain of allTerrainsUnder(this.aliveNode)) applyArt(terrain, table);
  }

  /** @internal The editor takes nodes out in its own way, so that undo can bring them back. */
  replace(level: JsonSource | JsonAsset, remove: (node: Node) => void): void {
    const node = this.aliveNode;
    const { terrains, carried } = readWholeLevel(level instanceof JsonAsset ? level.json : level);
    // Parts that have fallen go too.
    const old = node.children.filter((child) => child.getComponent(CurveTexture2D));
    const { table } = this;
    this.checkStylesStay(old);
    const nodes = buildNodes(terrains, node.layer, table);
    const index = old[0]?.getSiblingIndex() ?? node.children.length;
    old.reverse().forEach((child) => remove(child));
    const following = node.children.slice(index).filter((child) => !old.includes(child));
    for (const child of nodes) node.addChild(child);
    for (const child of following) child.setSiblingIndex(node.children.length - 1);
    this._carriedParts = carried;
    this.hasLoaded = true;
    this.reportMissing();
  }

  /** @internal Gives each missing name a row, for the user to fill in. */
  listMissingArt(): void {
    const { table } = this;
    for (const name of this.missingArt) table.rowFor(name);
  }

  protected onLoad(): void {
    if (this.file) return this.loadFile();
    this.applyArt();
    this.reportMissing();
  }

  /** A script that adds this component sets `file` after `onLoad`. */
  protected start(): void {
    this.loadFile();
  }

  private get aliveNode(): Node {
    if (!isValid(this)) throw new Error('The TerrainLevel has been destroyed.');
    return this.node;
  }

  /** Undo may leave the list null. */
  private get table(): ArtTable {
    return new ArtTable((this.art = this.art ?? []));
  }

  private loadFile(): void {
    const { file } = this;
    if (!file || this.hasLoaded) return;
    this.hasLoaded = true;
    try {
      this.load(file);
    } catch (error) {
      this.problems.report('bad-file', `The file "${file.name}" is not loaded. ${(error as Error).message}`);
    }
  }

  private checkStylesStay(leaving: readonly Node[]): void {
    for (const row of this.art) {
      const holder = row?.style && isValid(row.style) ? row.style.node : null;
      if (!holder || !leaving.some((node) => holder.isChildOf(node))) continue;
      const remedy = 'Move it to a node outside the terrains, or into a prefab.';
      throw new Error(`The style "${row.name}" is on "${holder.name}", which a load would destroy. ${remedy}`);
    }
  }

  private reportMissing(): void {
    const names = this.missingArt;
    if (names.length === 0) return;
    this.problems.log(`The art table lacks ${listed(names)}, so plain colour is drawn. Saving keeps the names.`);
  }
}

function listed(names: readonly string[]): string {
  const more = names.length > LISTED_NAMES ? ` and ${names.length - LISTED_NAMES} more` : '';
  return `"${names.slice(0, LISTED_NAMES).join('", "')}"${more}`;
}
