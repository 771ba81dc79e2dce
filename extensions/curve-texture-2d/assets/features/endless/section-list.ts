// The list of handmade sections: as a component saves it, as a level file holds it, and as the course reads it.
import { checkNumber, MAX_REACH, MAX_SMOOTHNESS } from '../../base/geometry/limits';
import type { JsonSource } from '../../base/terrain/terrain';
import type { JsonReader } from '../common/json-reader';
import type { Work } from '../common/work';
import { onlyTerrainIn, openJson } from '../levels/level-text';
import { Handmade, snap } from './handmade';
import type { DealtSection, PlacedSection, SectionPlan } from './layout';

const MAX_SECTIONS = 1000;
export const MAX_WEIGHT = 1000000;

/** One entry of the list. */
export interface SavedSection {
  /** A level file, or an asset that has one as its `json`. Without one, `_shape` is used. */
  level: JsonSource | null;
  /** The `settings` and `points` of a level file, as JSON text or empty. */
  _shape?: string;
  isPlaced?: boolean;
  x?: number;
  weight?: number;
}

export function newSection(): SavedSection {
  return { level: null, _shape: '', isPlaced: false, x: 0, weight: 1 };
}

/** The shape of a level file, as `SavedSection._shape` holds it. Throws if it cannot be a section. */
export function shapeTextOf(level: unknown): string {
  return JSON.stringify(shapeOfLevel(level).json);
}

function shapeOfLevel(level: unknown): Handmade {
  const json = onlyTerrainIn(openJson('level', level));
  if (!json.get('parts').get('endless').isMissing) throw new RangeError('An endless level cannot be a section.');
  return new Handmade(json);
}

/** Reads the list that a level file holds. */
export function readSections(json: JsonReader): SavedSection[] {
  const placed: PlacedSection[] = [];
  const sections = json.list(MAX_SECTIONS, (item): SavedSection => {
    const shape = new Handmade(item.object());
    const isPlaced = !item.get('x').isMissing;
    const x = item.get('x').number(-MAX_REACH, MAX_REACH, 0);
    const weight = item.get('weight').number(0, MAX_WEIGHT, 1);
    if (isPlaced) placed.push({ shape, x });
    return { level: null, _shape: JSON.stringify(shape.json), isPlaced, x, weight };
  });
  arrange(placed, refuse);
  return sections;
}

/** Reading a section samples it at the greatest smoothness. */
export function weighSections(json: JsonReader, work: Work): void {
  json.list(MAX_SECTIONS, (item) => {
    const points = item.object().get('points').value;
    work.add('samples', Array.isArray(points) ? points.length * MAX_SMOOTHNESS : 0);
  });
}

function refuse(message: string): never {
  throw new RangeError(message);
}

/** Turns saved entries into a plan. It reads each level once, and notices when the entries change. */
export class SectionList {
  plan: SectionPlan = { placed: [], dealt: [] };
  private seen: SavedSection[] = [];
  private shapes = new Map<unknown, Handmade>();

  /** It is asked on every frame, because a script or the inspector changes the entries in place. */
  differsFrom(entries: readonly (SavedSection | null)[]): boolean {
    const { seen } = this;
    if (entries.length !== seen.length) return true;
    for (let i = 0; i < seen.length; i++) {
      const entry = entries[i] ?? EMPTY;
      const old = seen[i];
      if (entry.level !== old.level || entry._shape !== old._shape || entry.isPlaced !== old.isPlaced) return true;
      // `Object.is` makes V8 allocate its numbers, so it is asked only about those that may be NaN.
      if (entry.x !== old.x && !Object.is(entry.x, old.x)) return true;
      if (entry.weight !== old.weight && !Object.is(entry.weight, old.weight)) return true;
    }
    return false;
  }

  /** Leaves out the entries that cannot be used, and tells `onFault` why. If that throws, nothing changes. */
  read(entries: readonly (SavedSection | null)[], onFault: (message: string) => void): void {
    const shapes = new Map<unknown, Handmade>();
    const placed: PlacedSection[] = [];
    const dealt: DealtSection[] = [];
    if (entries.length > MAX_SECTIONS) onFault(`There can be ${MAX_SECTIONS} sections, not ${entries.length}.`);
    entries.slice(0, MAX_SECTIONS).forEach((entry, i) => {
      const source = (entry?.level as { json?: unknown } | null)?.json ?? entry?.level ?? entry?._shape;
      if (!entry || !source) return;
      try {
        const make = (): Handmade => (entry.level ? shapeOfLevel(source) : new Handmade(openJson('section', source)));
        const shape = shapes.get(source) ?? this.shapes.get(source) ?? make();
        shapes.set(source, shape);
        const { isPlaced, x, weight = 1 } = entry;
        if (isPlaced) placed.push({ shape, x: checkNumber('x', x, -MAX_REACH, MAX_REACH) });
        else if (checkNumber('weight', weight, 0, MAX_WEIGHT) > 0) dealt.push({ shape, weight });
      } catch (error) {
        onFault(`sections[${i}] is left out. ${(error as Error).message}`);
      }
    });
    this.plan = { placed: arrange(placed, onFault), dealt };
    this.shapes = shapes;
    this.seen = entries.map((entry) => ({ ...(entry ?? EMPTY) }));
  }

  /** Throws if a section of this shape cannot be added at `x`. */
  checkRoom(x: number, shapeText: string): void {
    if (this.seen.length >= MAX_SECTIONS) refuse(`There can be ${MAX_SECTIONS} sections. Remove those left behind.`);
    const shape = this.shapes.get(shapeText) ?? new Handmade(openJson('section', shapeText));
    this.shapes.set(shapeText, shape);
    arrange(this.plan.placed.concat({ shape, x }), refuse);
  }

  /** The usable entries, for a level file. */
  write(): unknown[] {
    const { placed, dealt } = this.plan;
    const json: unknown[] = dealt.map(({ shape, weight }) => ({ weight, ...shape.json }));
    return json.concat(placed.map(({ shape, x }) => ({ x, ...shape.json })));
  }
}

const EMPTY = newSection();
/** Pixels. A section that starts this near to the end of another starts exactly there. */
const JOIN_DISTANCE = 1;

/** In order of x, without those that overlap an earlier one. */
function arrange(sections: PlacedSection[], onFault: (message: string) => void): PlacedSection[] {
  const arranged: PlacedSection[] = [];
  let [start, end] = [-Infinity, -Infinity];
  // The index breaks ties, because older hosts do not sort stably.
  for (const i of sections.map((_, index) => index).sort((a, b) => sections[a].x - sections[b].x || a - b)) {
    const { shape, x } = sections[i];
    if (x <= end - JOIN_DISTANCE) {
      onFault(`The section at x = ${x} would overlap the one from ${start} to ${end}.`);
      continue;
    }
    start = x < end + JOIN_DISTANCE ? end : snap(x);
    end = start + shape.length;
    arranged.push({ shape, x: start });
  }
  return arranged;
}
