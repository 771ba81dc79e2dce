import { hash } from '../random/random';
import type { Point } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { checkFinite, checkInteger, checkNumber } from '../../base/geometry/limits';
import type { JsonSource } from '../../base/terrain/terrain';
import { checkSetting, mapSettings } from '../../base/terrain/schema';
import type { Problems } from '../../base/terrain/problems';
import { faultOf, Work } from '../common/work';
import { InkAtlas } from './atlas';
import { builtInBrush } from './brushes';
import type { InkBrush } from './brushes';
import { ownerOf, TEAM_COUNT } from './cells';
import { Flow } from './flow';
import type { Grid } from './grid';
import { readInk, savedIds, writeInk } from './ink-file';
import type { Stamp } from './imprint';
import type { InkSheet } from './ink-sheet';
import { PAINTABLE } from './ink-tile';
import type { InkTile } from './ink-tile';
import { Overlaps } from './overlaps';
import { DEFAULT_INK_SETTINGS, INK_SCHEMA, MAX_RADIUS, sineOf } from './settings';
import type { InkSettings } from './settings';
import { Shots } from './shots';
import type { InkShot, InkShotOptions } from './shots';
import type { AlphaReader } from './triangles';
import { Wake } from './wake';

/** What the density is multiplied by until the surfaces fit. */
const DENSITY_STEP = 0.8;
/** Pixels that a foot may be off the terrain. */
const DEFAULT_REACH = 8;

const place = { x: 0.5, y: 0.5 };
const tangent = { x: 0.5, y: 0.5 };
const nearestPlace = { x: 0.5, y: 0.5 };
const nearestTangent = { x: 0.5, y: 0.5 };

function checkTeam(team: unknown): number {
  return checkInteger('team', team, 0, TEAM_COUNT - 1);
}

function checkHit(team: number, position: Point, velocity: Point): void {
  checkTeam(team);
  checkPosition(position);
  checkNumber('velocity.x', velocity?.x, -1e9, 1e9);
  checkNumber('velocity.y', velocity?.y, -1e9, 1e9);
}

/** However low the density, a surface can need four regions of up to 16 texels a side. */
function checkRoom(surfaces: number, atlasSize: number): void {
  checkInteger(`The number of surfaces in an atlas of ${atlasSize}`, surfaces, 0, Math.floor(atlasSize / 32) ** 2);
}

function checkPosition(position: Point): void {
  checkFinite('position.x', position?.x);
  checkFinite('position.y', position?.y);
}

/** A level's ink, without the engine. `InkField` uses it, and a server can use it to compute the same score. */
export class InkWorld {
  /** Replace the built-in brushes for head-on hits, unless empty. */
  roundBrushes: readonly InkBrush[] = [];
  /** Replace the built-in brushes for hits at a shallow angle, unless empty. */
  longBrushes: readonly InkBrush[] = [];
  /** @internal */ readonly sheets: InkSheet[] = [];
  /** @internal */ readonly wakes = new Wake();
  /** @internal It hides ink where the terrain is clear, and never changes the score. */
  alphaOf: AlphaReader = () => null;

  /** @internal */
  problems: Problems | null = null;

  private current = DEFAULT_INK_SETTINGS;
  private usedDensity = this.current.density;
  private atlas = new InkAtlas(this.current.atlasSize);
  private readonly flow = new Flow(this);
  private readonly flights = new Shots(this);
  private readonly shares = new Float64Array(TEAM_COUNT + 1);
  private readonly overlaps = new Overlaps();
  private areSharesStale = false;
  private areOverlapsStale = false;
  private splats = 0;
  private round = {};
  private isStale = false;

  constructor(settings: Partial<InkSettings> = {}) {
    this.configure(settings);
  }

  get settings(): Readonly<InkSettings> {
    return this.current;
  }

  /** Texels to a world pixel: `settings.density`, or less if the surfaces did not fit the atlas. */
  get density(): number {
    this.layOut();
    return this.usedDensity;
  }

  /** The shots and droplets in flight. */
  get shots(): readonly InkShot[] {
    return this.flights.flying;
  }

  /** True while nothing flies, runs or fades. */
  get isIdle(): boolean {
    return this.flights.flying.length + this.flow.drips.length + this.wakes.ripples.length === 0;
  }

  /** Changes the settings that are given. The ink stays. */
  configure(changes: Partial<InkSettings>): void {
    const old = this.current;
    const settings = mapSettings(INK_SCHEMA, (name, setting) =>
      name in changes ? checkSetting(name, setting, changes[name]) : old[name],
    );
    checkRoom(this.sheets.length, settings.atlasSize);
    this.current = settings;
    if (settings.atlasSize === old.atlasSize && settings.density === old.density) return;
    this.atlas = new InkAtlas(settings.atlasSize);
    this.setDensity(settings.density);
    for (const sheet of this.sheets) sheet.recount(true);
    this.isStale = true;
  }

  /** @internal A sheet that was removed brings its ink back, unless the world has been cleared or restored since. */
  add(sheet: InkSheet): InkSheet {
    if (sheet.onChange) throw new Error('The sheet is in a world already: remove it first.');
    checkRoom(this.sheets.length + 1, this.current.atlasSize);
    if (sheet.round !== this.round) sheet.load(null);
    sheet.recount(true);
    sheet.onChange = () => (this.isStale = true);
    sheet.onMove = () => (this.areOverlapsStale = true);
    this.sheets.push(sheet);
    this.isStale = true;
    return sheet;
  }

  /** @internal */
  remove(sheet: InkSheet): void {
    if (!this.sheets.includes(sheet)) return;
    for (const drip of this.flow.drips) if (drip.sheet === sheet) drip.steps = drip.taken;
    removeFrom(this.sheets, sheet);
    sheet.release();
    sheet.onChange = sheet.onMove = null;
    sheet.round = this.round;
    this.isStale = true;
  }

  /** Paints every surface around `position`. Teams are 0 to 3; the rest is in world pixels. */
  splat(team: number, position: Readonly<Point>, velocity: Readonly<Point>, radius: number): void {
    checkHit(team, position, velocity);
    checkNumber('radius', radius, 0, MAX_RADIUS);
    const { seed, grazingAngle, maxStretch } = this.current;
    const index = this.splats++;
    const sheet = this.findNearest(position, 2.2 * maxStretch * radius);
    if (!sheet || radius === 0) return;
    const speed = lengthOf(velocity.x, velocity.y);
    const headingX = speed > 0 ? velocity.x / speed : nearestTangent.y;
    const headingY = speed > 0 ? velocity.y / speed : -nearestTangent.x;
    const squareness = Math.abs(headingX * nearestTangent.y - headingY * nearestTangent.x);
    const threshold = sineOf(90 - grazingAngle);
    const isLong = squareness < threshold - 1e-9;
    const own = isLong ? this.longBrushes : this.roundBrushes;
    const pick = hash(seed, index);
    const brush = own.length > 0 ? own[Math.floor(pick * own.length)] : builtInBrush(pick, isLong);
    const along = isLong ? radius * (maxStretch - ((maxStretch - 1) * squareness) / threshold) : radius;
    const across = own.length === 0 && hash(seed, index, 1) < 0.5 ? -radius : radius;
    const stamp = { x: position.x, y: position.y, team, brush, headingX, headingY, along, across };
    this.flow.start(stamp, sheet, nearestTangent, (key) => hash(seed, index, 2, key));
    this.stamp(stamp);
    this.areSharesStale = true;
  }

  /**
   * Fires a shot. It flies straight for its range, then falls. It leaves droplets, and paints where it hits a curve.
   */
  shoot(
    team: number,
    position: Readonly<Point>,
    velocity: Readonly<Point>,
    options: Partial<InkShotOptions> = {},
  ): void {
    checkHit(team, position, velocity);
    this.flights.add(team, position, velocity, options);
  }

  /** The team whose ink is at `position`, or null. Off the terrain it looks at the curve, if that is within `reach`. */
  ownerAt(position: Readonly<Point>, reach = DEFAULT_REACH): number | null {
    checkPosition(position);
    checkNumber('reach', reach, 0, MAX_RADIUS);
    this.layOut();
    let owner = this.ownerOfTexel(position, PAINTABLE);
    if (owner < 0 && this.findNearest(position, reach)) {
      const isInReach = lengthOf(nearestPlace.x - position.x, nearestPlace.y - position.y) <= reach;
      if (isInReach) owner = this.ownerOfTexel(nearestPlace, 1);
    }
    return owner >= 0 && owner < TEAM_COUNT ? owner : null;
  }

  /** A team's share of the paintable area, from 0 to 1. Where surfaces overlap, the one on top counts. */
  coverage(team: number): number {
    checkTeam(team);
    this.layOut();
    if (this.areSharesStale || this.areOverlapsStale) this.updateShares();
    return this.shares[team];
  }

  /** Ripples a team's own ink around `position`. Call it on each frame in which a body moves there. */
  wake(team: number, position: Readonly<Point>, radius: number): void {
    checkTeam(team);
    checkPosition(position);
    if (checkNumber('radius', radius, 0, MAX_RADIUS) === 0) return;
    const { sheets, density } = this;
    for (let i = 0; i < sheets.length; i++) this.wakes.add(sheets[i], team, position, radius, density);
  }

  /** Lets time pass for shots, running ink and wakes. */
  advance(seconds: number): void {
    checkNumber('seconds', seconds, 0, 1e6);
    this.flights.advance(seconds);
    if (this.wakes.ripples.length > 0) this.wakes.fade(seconds / this.current.wakeTime);
    if (this.flow.drips.length > 0) this.runFlow(seconds);
  }

  /** Finishes all flowing ink now, with the same result as waiting. Shots keep flying. */
  settle(): void {
    this.runFlow(Infinity);
  }

  /** Removes all ink and shots, and starts the seed's sequence again. */
  clear(): void {
    this.flights.flying = [];
    this.flow.drips.length = this.wakes.ripples.length = this.splats = 0;
    this.round = {};
    for (const sheet of this.sheets) sheet.load(null);
    this.setDensity(this.current.density);
    this.areSharesStale = true;
  }

  /** Settles the ink, and returns it as text. */
  save(): string {
    this.settle();
    return writeInk(this.sheets, this.usedDensity, this.splats);
  }

  /** Replaces the ink, or throws and changes nothing. Returns the ids of saved surfaces that are not here. */
  restore(saved: JsonSource): string[] {
    const { density, splats, grids } = readInk(saved);
    this.clear();
    this.splats = splats;
    this.setDensity(Math.min(density, this.current.density));
    const ids = savedIds(this.sheets);
    // A surface may be small or flat just now, as at the start of a tween.
    ids.forEach((id, i) =>
      this.sheets[i].holdScale((grids.get(id)?.perX ?? 0) / density, (grids.get(id)?.perY ?? 0) / density),
    );
    this.layOut();
    ids.forEach((id, i) => {
      this.sheets[i].load(grids.get(id) ?? null);
      grids.delete(id);
    });
    this.areSharesStale = true;
    return Array.from(grids.keys());
  }

  /** @internal */
  stamp(stamp: Stamp): void {
    for (let i = 0; i < this.sheets.length; i++) this.sheets[i].stamp(stamp, this.usedDensity);
  }

  /** @internal */
  isPaintable(x: number, y: number): boolean {
    for (let i = 0; i < this.sheets.length; i++) if (this.sheets[i].texelAt(x, y) >> 16 >= PAINTABLE) return true;
    return false;
  }

  /** @internal Brings tiles and regions up to date with the surfaces. */
  layOut(): void {
    if (!this.isStale) return;
    const refused = this.findRefused();
    let grids = this.pack(refused);
    for (; !grids; grids = this.pack(refused)) this.usedDensity *= DENSITY_STEP;
    const isRepacked = this.atlas.assign();
    grids.forEach((grid, i) => (isRepacked || grid !== this.sheets[i].grid) && this.sheets[i].commit(grid));
    this.isStale = false;
    this.areOverlapsStale = true;
  }

  /** The sheets that the budget has no room for, after those before them. */
  private findRefused(): Set<InkSheet> {
    const refused = new Set<InkSheet>();
    let work = new Work();
    let message: string | null = null;
    for (const sheet of this.sheets) {
      const next = work.copy();
      const fault = faultOf(() => sheet.addWork(next));
      if (fault) {
        refused.add(sheet);
        message = `A surface takes no ink. ${fault.message}`;
      } else work = next;
    }
    this.problems?.report('over-budget', message);
    return refused;
  }

  /** Each sheet's grid at the density in use, with a region for every tile, or null if they do not fit. */
  private pack(refused: ReadonlySet<InkSheet>): Grid[] | null {
    const { atlasSize } = this.current;
    const grids: Grid[] = [];
    const tiles: InkTile[] = [];
    for (const sheet of this.sheets) {
      const grid = refused.has(sheet)
        ? sheet.planNothing()
        : sheet.plan(this.usedDensity, atlasSize * atlasSize, this.alphaOf);
      if (!grid) return null;
      grids.push(grid);
      grid.tiles.forEach((tile) => tiles.push(tile));
    }
    if (this.atlas.hold(tiles)) return grids;
    this.atlas = new InkAtlas(atlasSize);
    if (this.atlas.hold(tiles)) return grids;
    this.atlas = new InkAtlas(atlasSize);
    return null;
  }

  private setDensity(density: number): void {
    if (density !== this.usedDensity) this.isStale = true;
    this.usedDensity = density;
  }

  private runFlow(seconds: number): void {
    this.layOut();
    this.flow.advance(seconds);
    this.areSharesStale = true;
  }

  /** Recomputes each team's share. Counts are weighted by texel area, which can differ a little between sheets. */
  private updateShares(): void {
    const { shares, sheets } = this;
    if (this.areOverlapsStale) this.overlaps.update(sheets);
    this.areSharesStale = this.areOverlapsStale = false;
    for (let owner = 0; owner <= TEAM_COUNT; owner++) {
      shares[owner] = 0;
      for (let i = 0; i < sheets.length; i++) shares[owner] += sheets[i].counts[owner] * sheets[i].texelArea;
    }
    this.overlaps.subtractFrom(shares);
    let total = 0;
    // Rounding can leave a little less than nothing.
    for (let owner = 0; owner <= TEAM_COUNT; owner++) total += shares[owner] = Math.max(0, shares[owner]);
    for (let team = 0; team < TEAM_COUNT; team++) shares[team] /= total || 1;
  }

  /** -1 if no sheet has a texel there with at least that mask. Where sheets overlap, one with ink wins. */
  private ownerOfTexel({ x, y }: Point, leastMask: number): number {
    let owner = -1;
    for (let i = this.sheets.length - 1; i >= 0 && (owner < 0 || owner === TEAM_COUNT); i--) {
      const texel = this.sheets[i].texelAt(x, y);
      if (texel >> 16 >= leastMask) owner = ownerOf(texel & 0xffff);
    }
    return owner;
  }

  /** Of the sheets in reach, the one whose curve is nearest. Sets `nearestPlace` and the unit `nearestTangent`. */
  private findNearest({ x, y }: Point, reach: number): InkSheet | null {
    this.layOut();
    let nearest: InkSheet | null = null;
    for (let i = 0, least = Infinity; i < this.sheets.length; i++) {
      const distance = this.sheets[i].nearest(x, y, reach, place, tangent);
      if (distance >= least) continue;
      least = distance;
      nearest = this.sheets[i];
      const size = lengthOf(tangent.x, tangent.y);
      nearestPlace.x = place.x;
      nearestPlace.y = place.y;
      nearestTangent.x = tangent.x / size;
      nearestTangent.y = tangent.y / size;
    }
    return nearest;
  }
}
