import type { Curve } from '../../base/curve/curve';
import type { JsonReader } from '../../base/terrain/json-reader';
import type { Commit, PartSlot } from '../../base/terrain/level-part';
import { readPoints, writePoints } from './level-points';
import type { LevelPoints } from './level-points';
import { DEFAULT_SETTINGS, readSettings, writeSettings } from './level-settings';
import type { LevelSettings } from './level-settings';
import { checkText, checkVersion, LEVEL_VERSION, openJson } from './level-text';

const FORMAT = 'curve-texture-2d';
/** Bounds the recursion of `JSON.stringify` over parts that nothing else checks. */
const MAX_DEPTH = 64;

type Parts = Record<string, unknown>;

/** A terrain as levels see it: the component, the workbench's terrain, or a headless one. */
export interface LevelHost {
  readonly curve: Curve;
  /** The parts that this host knows. */
  readonly slots: readonly PartSlot[];
  /** The other parts, as JSON text or empty. They are kept so that a level loses nothing on its way through. */
  carried: string;
  /** The terrain's own points, in a host whose `curve` may stream endless ground in their place. */
  getSavedCurve?(): Curve;
  getSettings(): LevelSettings;
  /** Takes checked values. Without `points`, the points stay. */
  load(settings: LevelSettings, points?: LevelPoints): void;
}

export interface LevelJson {
  format: string;
  version: number;
  settings: Record<string, unknown>;
  points: unknown[];
  parts: Parts;
}

/** Reads and writes all that one terrain holds. */
export class Level {
  /** Counts the times that the whole level was replaced. */
  loads = 0;
  /** Counts the changes to the curve, other than streaming. */
  edits = 0;

  constructor(readonly host: LevelHost) {
    const { curve } = host;
    const count = (): number => (this.edits += curve.isStreamed ? 0 : 1);
    curve.listeners.push({ pointsChanged: count, settingsChanged: count });
  }

  /** One setting, point or part a line, so that version control shows what changed. */
  export(): string {
    const { format, version, settings, points, parts } = this.write();
    const members = (json: Parts): string[] =>
      Object.keys(json).map((key) => `${JSON.stringify(key)}: ${JSON.stringify(json[key])}`);
    const block = (lines: string[]): string => (lines.length > 0 ? `\n    ${lines.join(',\n    ')}\n  ` : '');
    const lines = members({ format, version }).concat(
      `"settings": {${block(members(settings))}}`,
      `"points": [${block(points.map((point) => JSON.stringify(point)))}]`,
      `"parts": {${block(members(parts))}}`,
    );
    return checkText('level', `{\n  ${lines.join(',\n  ')}\n}\n`);
  }

  import(source: unknown): void {
    this.read(openJson('level', source))();
  }

  write(): LevelJson {
    const { host } = this;
    const found = this.carriedParts();
    for (const slot of host.slots) {
      const part = slot.find();
      if (part) found[slot.format.name] = part.write();
    }
    const parts: Parts = Object.create(null);
    for (const name of Object.keys(found).sort()) if (found[name] !== undefined) parts[name] = found[name];
    const settings = writeSettings(host.getSettings());
    return { format: FORMAT, version: LEVEL_VERSION, settings, points: this.writePoints(), parts };
  }

  writePoints(): unknown[] {
    return writePoints(this.host.getSavedCurve?.() ?? this.host.curve);
  }

  /** Checks a whole level, and changes nothing until the result is called. */
  read(json: JsonReader): Commit {
    const { host } = this;
    const format = json.get('format');
    if (format.value !== FORMAT) format.refuse(`"${FORMAT}" in a level file`);
    checkVersion('level', json);
    const settings = readSettings(json.get('settings'), DEFAULT_SETTINGS);
    const points = readPoints(json.get('points'));
    const parts = json.get('parts');
    const commits = host.slots.map((slot) => readPart(slot, parts.get(slot.format.name)));
    const unknown: Parts = Object.create(null);
    for (const name of parts.keys()) if (!this.slot(name)) unknown[name] = readUnknown(parts.get(name));
    const carried = carry(unknown);
    return () => {
      this.loads++;
      host.carried = carried;
      host.load(settings, points);
      for (const commit of commits) commit();
    };
  }

  /** Checks a replacement for one part. A missing value removes the part. */
  readPart(name: string, json: JsonReader): Commit {
    const slot = this.slot(name);
    if (slot) return readPart(slot, json);
    const parts = this.carriedParts();
    parts[name] = readUnknown(json);
    const carried = carry(parts);
    return () => (this.host.carried = carried);
  }

  slot(name: string): PartSlot | undefined {
    return this.host.slots.find((slot) => slot.format.name === name);
  }

  /** Without a prototype, because a part may have any name. */
  private carriedParts(): Parts {
    const { carried } = this.host;
    return Object.assign(Object.create(null), carried ? openJson('saved list of level parts', carried).value : {});
  }
}

function readPart(slot: PartSlot, json: JsonReader): Commit {
  if (json.isMissing) return () => slot.find()?.load(null);
  const data = slot.format.read(json);
  return () => (slot.find() ?? slot.create()).load(data);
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
