import { leftOutMessage, leftOutParts } from '../../base/terrain/installed';
import { budgetOf } from '../common/budget';
import { curveOf, draftOf, estimate } from '../common/estimate';
import type { Draft } from '../common/estimate';
import type { JsonReader } from '../common/json-reader';
import type { Commit, LevelPart, PartFormat } from '../common/level-part';
import { featureKinds } from '../common/saved-feature';
import { TERRAIN_SCHEMA } from '../../base/terrain/settings';
import type { TerrainSettings } from '../../base/terrain/settings';
import { readSettings, writeSettings } from '../common/settings-json';
import type { Terrain } from '../../base/terrain/terrain';
import { Work } from '../common/work';
import { readPoints, writePoints } from './level-points';
import type { LevelPoints } from './level-points';
import { loadSlips, readSlips, slipsOf } from './level-slips';
import { checkText, LEVEL_FORMAT, LEVEL_VERSION, levelText, onlyTerrainIn, openJson } from './level-text';

/** Bounds the recursion of `JSON.stringify` over parts that nothing else checks. */
const MAX_DEPTH = 64;

type Parts = Record<string, unknown>;

/** Where a terrain keeps a part, whether it has one yet or not. */
export interface PartSlot {
  readonly format: PartFormat;
  /** The same object for as long as the terrain has the part. */
  find(): LevelPart | null;
  /** Called when a level brings the part and `find` gives none. */
  create(): LevelPart;
}

export interface LevelJson {
  format: string;
  version: number;
  settings: Record<string, unknown>;
  points: unknown[];
  parts: Parts;
  textureSlips?: number[];
}

/** One terrain of a file, checked. */
export interface TerrainData {
  readonly settings: TerrainSettings;
  readonly points: LevelPoints;
  readonly slips: readonly number[];
  /** What each installed feature has read, by the name of its part. */
  readonly parts: ReadonlyMap<string, unknown>;
  /** The other parts, as JSON text or empty. */
  readonly carried: string;
}

const levels = new WeakMap<Terrain, Level>();

export function levelOf(terrain: Terrain): Level {
  if (!levels.has(terrain)) levels.set(terrain, new Level(terrain));
  return levels.get(terrain) as Level;
}

/** Reads and writes all that one terrain holds. */
export class Level {
  /** One for each installed feature that has a part. */
  readonly slots: PartSlot[];
  /** Counts the times that the whole level was replaced. */
  loads = 0;
  /** Counts the changes to the curve. */
  edits = 0;

  constructor(readonly terrain: Terrain) {
    const count = (): number => this.edits++;
    terrain.curve.listeners.push({ pointsChanged: count, settingsChanged: count });
    this.slots = Array.from(featureKinds.values(), ({ format, type }) => ({
      format,
      find: () => format.partOf?.(terrain) ?? (terrain.findFeature(type)?.part as LevelPart | undefined) ?? null,
      create: () => terrain.useFeature(type).part as LevelPart,
    }));
  }

  /**
   * The parts that no slot reads, as JSON text or empty. They are kept so that importing and exporting loses nothing.
   */
  get carried(): string {
    return this.terrain.host.store._carriedParts;
  }
  set carried(text: string) {
    this.terrain.host.store._carriedParts = text;
    const parts = leftOutParts.size > 0 ? this.carriedParts() : {};
    leftOutParts.forEach((feature, part) => {
      const message = `The level's part "${part}" is kept, but has no effect. ${leftOutMessage(feature)}`;
      this.terrain.problems.report(`no-${feature}`, parts[part] === undefined ? null : message);
    });
  }

  checkAlive(): void {
    if (this.terrain.host.isDestroyed?.()) throw new Error('The terrain has been destroyed.');
  }

  /** Takes checked values. Without `points`, the points stay. It throws, and changes nothing, past a budget. */
  load(settings: TerrainSettings, points?: LevelPoints): void {
    const budget = budgetOf(this.terrain);
    budget.allow({ settings, ...points });
    budget.approved(() => {
      this.terrain.configure(settings);
      if (points) this.terrain.setPoints(points.points, points.shapes);
    });
  }

  export(): string {
    return levelText(this.write());
  }

  import(source: unknown): void {
    this.read(openJson('level', source))();
  }

  write(): LevelJson {
    this.checkAlive();
    const found = this.carriedParts();
    for (const slot of this.slots) {
      const part = slot.find();
      if (part) found[slot.format.name] = part.write();
    }
    const settings = sortedByKey(writeSettings(TERRAIN_SCHEMA, this.terrain.settings));
    const json = {
      format: LEVEL_FORMAT,
      version: LEVEL_VERSION,
      settings,
      points: this.writePoints(),
      parts: sortedByKey(found),
    };
    const textureSlips = slipsOf(this.terrain);
    return textureSlips.length > 0 ? { ...json, textureSlips } : json;
  }

  writePoints(): unknown[] {
    return writePoints(this.terrain.curve);
  }

  /** Checks a whole level, and changes nothing until the result is called. */
  read(json: JsonReader): Commit {
    this.checkAlive();
    const data = readLoneTerrain(onlyTerrainIn(json), this.slots);
    return () => this.replace(data);
  }

  /** The terrain takes `data` over, so use that only once. */
  replace({ settings, points, slips, parts, carried }: TerrainData): void {
    this.loads++;
    this.carried = carried;
    budgetOf(this.terrain).approved(() => {
      this.load(settings, points);
      for (const slot of this.slots) loadPart(slot, parts.get(slot.format.name));
    });
    loadSlips(this.terrain, slips);
  }

  /** Checks a replacement for one part. A missing value removes the part. */
  readPart(name: string, json: JsonReader): Commit {
    const slot = this.slot(name);
    if (slot) {
      const { format } = slot;
      const budget = budgetOf(this.terrain);
      format.weigh?.(json, new Work());
      const data = json.isMissing ? undefined : format.read(json);
      if (format.demandOf) budget.allow({ demands: { [name]: data === undefined ? null : format.demandOf(data) } });
      return () => budget.approved(() => loadPart(slot, data));
    }
    const parts = this.carriedParts();
    parts[name] = readUnknown(json);
    const carried = carry(parts);
    return () => (this.carried = carried);
  }

  slot(name: string): PartSlot | undefined {
    return this.slots.find((slot) => slot.format.name === name);
  }

  /** Without a prototype, because a part may have any name. */
  private carriedParts(): Parts {
    const { carried } = this;
    return Object.assign(Object.create(null), carried ? openJson('saved list of level parts', carried).value : {});
  }
}

type Kinds = readonly { format: PartFormat }[];

const installedKinds = (): Kinds => Array.from(featureKinds.values());

/** `readTerrain` for a terrain that has the budgets to itself. */
export function readLoneTerrain(json: JsonReader, kinds = installedKinds()): TerrainData {
  const work = new Work();
  weighParts(json, work, kinds);
  const data = readTerrain(json, true, kinds);
  estimate(draftOfData(data, kinds), work);
  return data;
}

/** Adds the work of reading a terrain's parts. */
export function weighParts(json: JsonReader, work: Work, kinds = installedKinds()): void {
  const parts = json.get('parts');
  if (!parts.isMissing) for (const { format } of kinds) format.weigh?.(parts.get(format.name), work);
}

export function draftOfData({ settings, points, parts }: TerrainData, kinds = installedKinds()): Draft {
  const demands = kinds.map(({ format }) =>
    parts.has(format.name) ? format.demandOf?.(parts.get(format.name)) : null,
  );
  return draftOf(settings, curveOf(settings, points.points, points.shapes), demands);
}

/** Checks all that a file says of one terrain, apart from its work. It needs no terrain. */
export function readTerrain(json: JsonReader, needsPoints = true, kinds = installedKinds()): TerrainData {
  const settings = readSettings<TerrainSettings>(TERRAIN_SCHEMA, json.get('settings'));
  const listed = json.get('points');
  const points = listed.isMissing && !needsPoints ? { points: [], shapes: [] } : readPoints(listed);
  const slips = readSlips(json.get('textureSlips'));
  const given = json.get('parts');
  const parts = new Map<string, unknown>();
  for (const { format } of kinds) {
    const part = given.get(format.name);
    if (!part.isMissing) parts.set(format.name, format.read(part));
  }
  const unknown = given.keys().filter((name) => !kinds.some(({ format }) => format.name === name));
  return { settings, points, slips, parts, carried: readCarried(given, unknown) };
}

/** Some members of `parts`, which nothing here reads, as JSON text or empty. */
export function readCarried(parts: JsonReader, names: readonly string[]): string {
  const unknown: Parts = Object.create(null);
  for (const name of names) unknown[name] = readUnknown(parts.get(name));
  return carry(unknown);
}

function loadPart(slot: PartSlot, data: unknown): void {
  if (data === undefined) slot.find()?.load(null);
  else (slot.find() ?? slot.create()).load(data);
}

/** Sorts the keys, so that equal levels give equal text. Undefined values are left out. */
function sortedByKey(json: Parts): Parts {
  const sorted: Parts = Object.create(null);
  for (const key of Object.keys(json).sort()) if (json[key] !== undefined) sorted[key] = json[key];
  return sorted;
}

function readUnknown(json: JsonReader): unknown {
  if (isDeeper(json.value, MAX_DEPTH)) json.refuse(`nested at most ${MAX_DEPTH} deep`);
  return json.value ?? undefined;
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || !value) return false;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value as Parts);
  return depth === 0 || items.some((item) => isDeeper(item, depth - 1));
}

function carry(parts: Parts): string {
  const text = checkText('level', JSON.stringify(parts));
  return text === '{}' ? '' : text;
}
