import { createSample } from '../../base/curve/queries';
import type { Point } from '../../base/geometry/box';
import { checkFinite, MAX_REACH } from '../../base/geometry/limits';
import type { Ring } from '../../base/geometry/polygons';
import type { EdgeStrip } from '../../base/mesh/look';
import { packRgba, WHITE } from '../../base/mesh/mesh-data';
import { PLAIN_TILE } from '../../base/mesh/tile';
import type { Tile } from '../../base/mesh/tile';
import { choice, color, completeSettings, real } from '../../base/terrain/schema';
import type { Rgba, Schema } from '../../base/terrain/schema';
import type { Terrain } from '../../base/terrain/terrain';
import { SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import { areaOf, boundsOf } from './areas';
import { circle, polygon, thickLine } from './brushes';
import { carvingOf } from './carving';
import type { Carving } from './carving';
import { MAX_RIM_THICKNESS } from './cell-art';
import { isPictureClearIn } from './clear-art';
import { maskOf } from './combine';
import { CUTS_ALL } from './cutouts';
import type { CutCells } from './cuts';
import type { CutsChange } from './cuts-format';
import { applyCut, dig } from './digging';
import { castRay } from './rays';

/** What becomes of a part that a cut separates from the main body. */
export enum LooseParts {
  /** It stays where it is, as part of the same terrain. */
  STAY = 0,
  /** It becomes a terrain of its own on a dynamic body. */
  FALL = 1,
  /** It is removed. */
  VANISH = 2,
}

export interface DestructibleSettings {
  looseParts: LooseParts;
  rimColor: Readonly<Rgba>;
  rimThickness: number;
}

export const DESTRUCTIBLE_SCHEMA: Schema<DestructibleSettings> = {
  looseParts: choice<LooseParts>(['Loose Parts', '脱落部分'], LooseParts, [
    ['stay', ['Stay', '保留']],
    ['fall', ['Fall', '掉落']],
    ['vanish', ['Vanish', '消失']],
  ]),
  rimColor: color(['Rim Color', '切口颜色'], 255, 255, 255),
  rimThickness: real(['Rim Thickness', '切口厚度'], 0, 0, MAX_RIM_THICKNESS, 1),
};

/** A part that a cut has separated, in the space of its ground. */
export interface SplitPart {
  /** In square pixels, without its holes. */
  area: number;
  bounds: { x: number; y: number; width: number; height: number };
  /** Counter-clockwise. */
  outline: Point[];
}

export interface DestructibleStore extends FeatureStore, DestructibleSettings {
  /** The same object until it changes. */
  readonly rimTile?: Tile | null;
  /** Called while a part that will fall is still in its ground. */
  dropPart?(part: SplitPart, rings: readonly Ring[]): void;
  /** Called after each call that cut something, with the parts that came loose. */
  didCut?(parts: SplitPart[]): void;
  /** Called when all cuts have been replaced. */
  didReplace?(): void;
}

/** Pixels. The thickness of a rim that has only a colour. */
const PLAIN_RIM = 6;

/** Pixels. No ground is higher or lower: a point's width can make a band 100 times as deep as it is thick. */
const FAR = 2e9;

const CLEAR_ART =
  'Ground was added where the picture in fillFrame is clear, so it is solid but invisible there. Give fillFrame a picture that is painted there too.';

const hit = createSample();

/** Lets a game carve a terrain and add to it. */
export class Destructible extends SavedFeature<DestructibleSettings, DestructibleStore> {
  readonly carving: Carving;
  /** The game's cuts while the feature is off. */
  private resting: CutCells | null = new Map();
  private readonly untold: SplitPart[][] = [];
  private rimTile: Tile | null = null;

  constructor(terrain: Terrain, store?: DestructibleStore) {
    super(terrain, store ?? { ...completeSettings(DESTRUCTIBLE_SCHEMA), enabled: true }, DESTRUCTIBLE_SCHEMA);
    this.carving = carvingOf(terrain);
  }

  /** The game's own cuts. */
  get cells(): CutCells {
    return this.resting ?? this.carving.cuts.upper;
  }

  /** Whether it is a fallen part of which nothing is left. */
  get isCutAway(): boolean {
    const { body, cuts, shape } = this.carving;
    const keys = body && Array.from(body.cells.keys()).concat(Array.from(cuts.cells.keys()));
    return !!keys && keys.every((key) => shape.cell(key).length === 0);
  }

  refresh(): void {
    const { carving, isActive } = this;
    if (isActive === (this.resting !== null)) {
      const cells = new Map(this.cells);
      if (!isActive) this.setCells(new Map());
      this.resting = isActive ? null : cells;
      if (isActive) this.setCells(cells);
      if (cells.size > 0) this.announce();
    }
    // A component that was destroyed has no fields left to read.
    carving.rim = isActive ? this.readRim() : null;
    carving.isDestructible = isActive;
    carving.connect();
    this.terrain.host.changed();
  }

  beforeRebuild(): void {
    this.warnIfFollowing();
    if ((this.store.rimTile ?? null) !== this.rimTile) this.refresh();
  }

  carveCircle(x: number, y: number, radius: number): number {
    return this.cut(circle(x, y, radius), false);
  }

  carveLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): number {
    return this.cut(thickLine(from, to, radius), false);
  }

  carvePolygon(points: ArrayLike<Readonly<Point>>): number {
    return this.cut(polygon(points), false);
  }

  addCircle(x: number, y: number, radius: number): number {
    return this.cut(circle(x, y, radius), true);
  }

  addLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): number {
    return this.cut(thickLine(from, to, radius), true);
  }

  addPolygon(points: ArrayLike<Readonly<Point>>): number {
    return this.cut(polygon(points), true);
  }

  reset(): void {
    this.replace(new Map(), { resets: true });
  }

  /** The y of the first solid at or below a place, or null. */
  groundBelow(x: number, y: number): number | null {
    const { shape } = this.carving;
    const from = Math.min(y === Infinity ? y : checkFinite('y', y), FAR);
    checkFinite('x', x);
    if (from < -FAR || Math.abs(x) > 2 * MAX_REACH) return null;
    if (from < FAR && shape.contains(x, from)) return from;
    return castRay(shape, x, from, x, -FAR, hit) ? hit.position.y : null;
  }

  /** Puts other cuts in place of the game's. */
  replace(cells: CutCells, change?: CutsChange): void {
    if (this.resting) this.resting = new Map(cells);
    else this.setCells(cells);
    this.announce(change);
    this.store.didReplace?.();
  }

  /** Does what a patch's sender did. Call the result to tell the game. */
  repeat(change: CutsChange): () => void {
    if (!this.isActive) this.load({});
    const { shape } = this.carving;
    shape.attempt(() => (change.cuts ?? []).map((cut) => applyCut(shape, cut)));
    return this.finish(change);
  }

  private cut(rings: readonly Ring[], adds: boolean): number {
    const { terrain } = this;
    if (!this.isActive) throw new Error('The DestructibleTerrain is disabled, so its ground cannot be cut.');
    if (terrain.ownSurface.cutter === CUTS_ALL) throw new Error('This terrain is a cut-out. Cut its parent instead.');
    if (terrain.isFollowing)
      throw new Error('This terrain follows another. Cut that one, and this one is cut with it.');
    const result = dig(this.carving.shape, { rings, adds });
    if (!result) return 0;
    if (adds && isPictureClearIn(terrain, rings)) terrain.problems.report('clear-art', CLEAR_ART);
    const { cuts, parts, area } = result;
    const takesParts = this.settings.looseParts !== LooseParts.STAY;
    this.finish(parts.length > 0 ? { cuts, parts, takesParts } : { cuts })();
    return area;
  }

  /** Takes the loose parts away. The result tells the game, and must come last because a listener may cut again. */
  private finish(change: CutsChange): () => void {
    const { store, carving } = this;
    const { parts = [], takesParts } = change;
    const { shape } = carving;
    const described = parts.map(describePart);
    if (takesParts) {
      if (this.settings.looseParts === LooseParts.FALL)
        parts.forEach((rings, i) => store.dropPart?.(described[i], rings));
      shape.attempt(() => parts.map((rings) => applyCut(shape, { rings: maskOf(rings), adds: false })));
    }
    this.announce(change);
    return () => this.tell(described);
  }

  /** A listener's own cut is told after the one that it heard of, so that all listeners hear them in order. */
  private tell(parts: SplitPart[]): void {
    const { untold } = this;
    if (untold.push(parts) > 1) return;
    try {
      for (let i = 0; i < untold.length; i++) this.store.didCut?.(untold[i]);
    } finally {
      untold.length = 0;
    }
  }

  private announce(change?: CutsChange): void {
    this.terrain.ownSurface.announceEdit();
    this.carving.reportCutouts();
    for (const watcher of this.carving.watchers) watcher(change);
  }

  private setCells(cells: CutCells): void {
    const { cuts } = this.carving;
    for (const key of Array.from(cuts.upper.keys())) if (!cells.has(key)) cuts.setUpper(key, undefined);
    cells.forEach((cell, key) => cuts.setUpper(key, cell));
  }

  private readRim(): EdgeStrip[] | null {
    const { rimColor, rimThickness } = this.settings;
    const tile = (this.rimTile = this.store.rimTile ?? null);
    const color = packRgba(rimColor);
    if (tile === null && rimThickness === 0 && color === WHITE) return null;
    const thickness = Math.min(MAX_RIM_THICKNESS, rimThickness || (tile ? tile.height : PLAIN_RIM));
    return [{ tiles: [tile ?? PLAIN_TILE], offset: 0, color, covers: null, thickness }];
  }
}

function describePart(rings: readonly Ring[]): SplitPart {
  const { minX, minY, maxX, maxY } = boundsOf(rings);
  const [ring] = rings;
  const outline = Array.from({ length: ring.length / 2 }, (_, i) => ({ x: ring[2 * i], y: ring[2 * i + 1] }));
  return { area: areaOf(rings), bounds: { x: minX, y: minY, width: maxX - minX, height: maxY - minY }, outline };
}
