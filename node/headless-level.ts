import type { Point } from '../extensions/curve-texture-2d/assets/base/geometry/box';
import type { JsonSource } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { Layers } from '../extensions/curve-texture-2d/assets/features/layers/layers';
import {
  fillTerrain,
  flatten,
  type LiveEntry,
  type PropsEntry,
  type ReadEntry,
} from '../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';
import type { ArtJson, ZoneArtJson } from '../extensions/curve-texture-2d/assets/features/whole-levels/level-json';
import { readWholeLevel } from '../extensions/curve-texture-2d/assets/features/whole-levels/level-reader';
import { writeWholeLevel } from '../extensions/curve-texture-2d/assets/features/whole-levels/level-writer';
import { PlainArt } from '../extensions/curve-texture-2d/assets/features/whole-levels/plain-art';
import { HeadlessTerrain } from './headless-terrain';
import { matrixOf } from './placement';
import { cutAnew, PlainCutout } from './plain-cutout';

/** A terrain of a `HeadlessLevel`. Its queries are in its own space. */
export class HeadlessLevelTerrain extends HeadlessTerrain {
  /** It need not be unique. */
  name: string;
  /** In the space of its parent, or of the level. */
  position: Point;
  /** Degrees, counter-clockwise. */
  angle: number;
  /** A negative one mirrors. */
  scale: Point;
  /** It is not drawn and not solid, but its children are. */
  disabled: boolean;
  /** What it does to its parent, if it is a cut-out. */
  readonly cutout: 'carve' | 'add' | null;
  /** The terrains in its space, cut-outs included. */
  readonly children: readonly HeadlessLevelTerrain[];
  private isHidden = false;
  private readonly cutter: PlainCutout | null;
  private readonly names: Readonly<ArtJson>;
  private readonly props: readonly PropsEntry[];
  // By their owners, so that the names stay with them when others are removed.
  private readonly zoneArt: Map<unknown, ZoneArtJson | null>;
  private readonly materialArt: Map<unknown, string | null>;

  /** @internal */
  constructor(
    entry: ReadEntry,
    /** Null for a terrain of the level itself. */
    readonly parent: HeadlessLevelTerrain | null,
    order: number,
  ) {
    super();
    const { core } = this;
    const { art, cutout } = entry;
    this.name = entry.name;
    this.position = entry.position;
    this.angle = entry.angle;
    this.scale = entry.scale;
    this.disabled = entry.disabled;
    this.cutout = cutout;
    this.names = art;
    this.props = entry.props;
    fillTerrain(core, entry);
    core.addFeature(new PlainArt(core, { enabled: true, lacks: (key) => key !== 'style' && !!art[key] }));
    this.zoneArt = new Map(this.zones.zones.map((zone, i) => [zone, art.zones?.[i] ?? null]));
    this.materialArt = new Map(this.materials.map((material, i) => [material, art.layerMaterials?.[i] ?? null]));
    this.cutter = parent && cutout && new PlainCutout(core, parent.core, this, cutout === 'add', order);
    this.isHidden = entry.hidden;
    this.cutter?.switch(!entry.hidden);
    this.children = entry.children.map((child, i) => new HeadlessLevelTerrain(child, this, i));
    cutAnew(core);
  }

  /** Neither it nor its children are drawn or solid. A hidden cut-out does not cut. */
  get hidden(): boolean {
    return this.isHidden;
  }
  set hidden(value: boolean) {
    this.isHidden = !!value;
    this.cutter?.switch(!value);
    if (this.parent) cutAnew(this.parent.core);
  }

  /** The terrain whose curve it shows, or null. */
  get follows(): HeadlessLevelTerrain | null {
    return this.followed as HeadlessLevelTerrain | null;
  }

  /** A copy of the names of its art, as the file has them. */
  get art(): ArtJson {
    const art = { ...this.names };
    art.zones &&= this.zones.zones.map((zone) => structuredClone(this.zoneArt.get(zone) ?? null));
    art.layerMaterials &&= this.materials.map((material) => this.materialArt.get(material) ?? null);
    return art;
  }

  /** @internal */
  get entry(): LiveEntry {
    const { name, position, angle, scale, hidden, disabled, cutout, art, props, core: terrain } = this;
    const children = this.children.map(({ entry }) => entry);
    return { name, position, angle, scale, hidden, disabled, cutout, art, props, terrain, children };
  }

  /** A place of its own space, in the level's. */
  toLevel(x: number, y: number): Point {
    const [a, b, c, d, e, f] = matrixOf(this);
    const place = { x: a * x + c * y + e, y: b * x + d * y + f };
    return this.parent?.toLevel(place.x, place.y) ?? place;
  }

  /** A place of the level's space, in its own. Null at a scale of 0. */
  fromLevel(x: number, y: number): Point | null {
    const place = this.parent ? this.parent.fromLevel(x, y) : { x, y };
    const [a, b, c, d, e, f] = matrixOf(this);
    const area = a * d - b * c;
    if (!place || area === 0) return null;
    const [dx, dy] = [place.x - e, place.y - f];
    const own = { x: (d * dx - c * dy) / area, y: (a * dy - b * dx) / area };
    // A scale can be too near 0 to divide by. A place that was no number to begin with is passed on, to be refused.
    return Number.isFinite(dx + dy) && !Number.isFinite(own.x + own.y) ? null : own;
  }

  private get materials(): readonly unknown[] {
    return this.core.useFeature(Layers).store.materials;
  }
}

/** Many terrains in one file, without an engine: what `TerrainLevel` loads and saves. */
export class HeadlessLevel {
  private own: readonly HeadlessLevelTerrain[] = [];
  private carried = '';

  /** In drawing order, hidden ones included. Their own children are not listed. */
  get terrains(): HeadlessLevelTerrain[] {
    return [...this.own];
  }

  /** The first terrain with this name, among the children of terrains too, or null. */
  getTerrain(name: string): HeadlessLevelTerrain | null {
    return flatten(this.own).find((terrain) => terrain.name === name) ?? null;
  }

  /** The frontmost terrain that is drawn at a place in the level's space, or null. */
  terrainAt(x: number, y: number): HeadlessLevelTerrain | null {
    return frontmostAt(this.own, x, y);
  }

  /** Replaces all terrains with those of a file: its text, bytes or parsed JSON. A fault throws, and changes nothing. */
  load(level: JsonSource): void {
    const { terrains, carried } = readWholeLevel(level);
    const own = terrains.map((entry, i) => new HeadlessLevelTerrain(entry, null, i));
    const all = flatten(own);
    const built = new Map<ReadEntry | null, HeadlessLevelTerrain>(flatten(terrains).map((entry, i) => [entry, all[i]]));
    built.forEach((terrain, entry) => entry?.follows && terrain.follow(built.get(entry.follows) ?? null));
    [this.own, this.carried] = [own, carried];
  }

  /** The level as the text of a file. */
  save(): string {
    return writeWholeLevel(
      this.own.map(({ entry }) => entry),
      this.carried,
    );
  }
}

function frontmostAt(terrains: readonly HeadlessLevelTerrain[], x: number, y: number): HeadlessLevelTerrain | null {
  for (let i = terrains.length - 1; i >= 0; i--) {
    const terrain = terrains[i];
    const place = terrain.hidden ? null : terrain.fromLevel(x, y);
    if (!place) continue;
    const child = frontmostAt(terrain.children, x, y);
    if (child) return child;
    if (!terrain.disabled && terrain.contains(place.x, place.y)) return terrain;
  }
  return null;
}
