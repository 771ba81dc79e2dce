import { leftOutMessage, leftOutParts } from '../../base/terrain/installed';
import type { JsonReader } from '../common/json-reader';
import type { Commit, LevelPart, PartFormat } from '../common/level-part';
import { featureKinds } from '../common/saved-feature';
import { TERRAIN_SCHEMA } from '../../base/terrain/settings';
import type { TerrainSettings } from '../../base/terrain/settings';
import { readSettings, writeSettings } from '../common/settings-json';
import type { Terrain } from '../../base/terrain/terrain';
import { readPoints, writePoints } from './level-points';
import type { LevelPoints } from './level-points';
import { loadSlips, readSlips, slipsOf } from './level-slips';
import { checkLevel, checkText, LEVEL_FORMAT, LEVEL_VERSION, openJson } from './level-text';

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

  /** Takes checked values. Without `points`, the points stay. */
  load(settings: TerrainSettings, points?: LevelPoints): void {
    this.terrain.configure(settings);
    if (points) this.terrain.setPoints(points.points, points.shapes);
  }

  /** One setting, point or part a line, so that version control shows what changed. */
  export(): string {
    const { format, version, settings, points, parts, textureSlips } = this.write();
    const members = (json: Parts): string[] =>
      Object.keys(json).map((key) => `${JSON.stringify(key)}: ${JSON.stringify(json[key])}`);
    const block = (lines: string[]): string => (lines.length > 0 ? `\n    ${lines.join(',\n    ')}\n  ` : '');
    const lines = members({ format, version }).concat(
      `"settings": {${block(members(settings))}}`,
      `"points": [${block(points.map((point) => JSON.stringify(point)))}]`,
      `"parts": {${block(members(parts))}}`,
      textureSlips ? members({ textureSlips }) : [],
    );
    return checkText('level', `{\n  ${lines.join(',\n  ')}\n}\n`);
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
    checkLevel(json);
    const settings = readSettings<TerrainSettings>(TERRAIN_SCHEMA, json.get('settings'));
    const points = readPoints(json.get('points'));
    const slips = readSlips(json.get('textureSlips'));
    const parts = json.get('parts');
    const commits = this.slots.map((slot) => readPart(slot, parts.get(slot.format.name)));
    const unknown: Parts = Object.create(null);
    for (const name of parts.keys()) if (!this.slot(name)) unknown[name] = readUnknown(parts.get(name));
    const carried = carry(unknown);
    return () => {
      this.loads++;
      this.carried = carried;
      this.load(settings, points);
      for (const commit of commits) commit();
      loadSlips(this.terrain, slips);
    };
  }

  /** Checks a replacement for one part. A missing value removes the part. */
  readPart(name: string, json: JsonReader): Commit {
    const slot = this.slot(name);
    if (slot) return readPart(slot, json);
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

function readPart(slot: PartSlot, json: JsonReader): Commit {
  if (json.isMissing) return () => slot.find()?.load(null);
  const data = slot.format.read(json);
  return () => (slot.find() ?? slot.create()).load(data);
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
