// Checks the file of a whole level. It needs no terrain, so a host changes nothing until all is known to be right.
import type { JsonReader } from '../common/json-reader';
import { DESTRUCTION } from '../common/level-extras';
import { readSettings } from '../common/settings-json';
import { Work } from '../common/work';
import { readCarried, readLoneTerrain, readTerrain, weighParts } from '../levels/level';
import { isWholeLevel, openJson, WHOLE_LEVEL_VERSION } from '../levels/level-text';
import { readArt, readProps } from './art-reader';
import { CUTOUT_MODES, DEFAULT_NAME } from './level-entry';
import type { ReadEntry, Values } from './level-entry';
import { MAX_CUTOUTS, MAX_LEVEL_POINTS, MAX_NAME_LENGTH, MAX_NESTING, MAX_SCALE, MAX_TERRAINS } from './level-json';
import { charge, estimateLevel } from './level-work';

export interface ReadLevel {
  readonly terrains: readonly ReadEntry[];
  /** The level's own `parts`, as JSON text or empty. */
  readonly carried: string;
}

/** Where each entry stands in the file. */
type Sources = Map<ReadEntry, JsonReader>;

/** Takes text, bytes or parsed JSON. The file of one terrain gives a level of one. Throws at the first fault. */
export function readWholeLevel(source: unknown): ReadLevel {
  const json = openJson('level', source);
  const list = json.get('terrains');
  if (json.get('version').value === WHOLE_LEVEL_VERSION && list.isMissing) list.refuse('a list');
  if (!isWholeLevel(json)) return { terrains: [loneEntry(json)], carried: '' };
  const work = new Work();
  checkTotals(list, 0, { terrains: 0, points: 0, work });
  const sources: Sources = new Map();
  const terrains = list.list(MAX_TERRAINS, (item) => readEntry(item, sources));
  linkFollowers(sources);
  checkCutouts(null, terrains, sources);
  sources.forEach((_, entry) => checkCutouts(entry, entry.children, sources));
  estimateLevel(Array.from(sources.keys()), work);
  return { terrains, carried: readCarried(json.get('parts'), json.get('parts').keys()) };
}

function loneEntry(json: JsonReader): ReadEntry {
  const place = { position: { x: 0, y: 0 }, angle: 0, scale: { x: 1, y: 1 }, hidden: false, disabled: false };
  const extras = { cutout: null, art: {}, props: [], destructible: null, children: [], follows: null };
  return { name: DEFAULT_NAME, ...place, ...extras, data: readLoneTerrain(json) };
}

/** It reads only the sizes of things, so that a level past a limit costs no more than its parsing. */
function checkTotals(list: JsonReader, depth: number, totals: { terrains: number; points: number; work: Work }): void {
  list.list(MAX_TERRAINS, (item) => {
    const points = item.object().get('points').value;
    if (depth > MAX_NESTING) throw new RangeError(`The level has children nested over ${MAX_NESTING} deep.`);
    if (++totals.terrains > MAX_TERRAINS) throw new RangeError(`The level has over ${MAX_TERRAINS} terrains.`);
    totals.points += Array.isArray(points) ? points.length : 0;
    if (totals.points > MAX_LEVEL_POINTS) throw new RangeError(`The level has over ${MAX_LEVEL_POINTS} points.`);
    charge(item.get('name').text(MAX_NAME_LENGTH, DEFAULT_NAME), totals.work, () => weighParts(item, totals.work));
    checkTotals(item.get('children'), depth + 1, totals);
  });
}

function readEntry(json: JsonReader, sources: Sources): ReadEntry {
  const name = json.get('name').text(MAX_NAME_LENGTH, DEFAULT_NAME);
  const children = json.get('children').list(MAX_TERRAINS, (item) => readEntry(item, sources));
  const [position, scale, cutout] = ['position', 'scale', 'cutout'].map((key) => json.get(key));
  const scaleOf = (axis: string): number => scale.get(axis).number(-MAX_SCALE, MAX_SCALE, 1);
  try {
    const data = readTerrain(json, json.get('follows').isMissing);
    const props = readProps(json.get('props'));
    const entry: ReadEntry = {
      name,
      position: { x: position.get('x').coordinate(0), y: position.get('y').coordinate(0) },
      angle: json.get('angle').coordinate(0),
      scale: { x: scaleOf('x'), y: scaleOf('y') },
      hidden: json.get('hidden').boolean(false),
      disabled: json.get('disabled').boolean(false),
      cutout: cutout.isMissing ? null : CUTOUT_MODES[cutout.choice(CUTOUT_MODES)],
      art: readArt(json, props.length),
      destructible: readDestructible(json.get('destructible')),
      follows: null,
      data,
      props,
      children,
    };
    sources.set(entry, json);
    return entry;
  } catch (error) {
    throw new RangeError(`In "${name}": ${(error as Error).message}`);
  }
}

function readDestructible(json: JsonReader): ReadEntry['destructible'] {
  if (json.isMissing) return null;
  const settings = readSettings<Values>(DESTRUCTION.require().schema, json);
  return { enabled: json.get('enabled').boolean(true), settings };
}

function refuse(entry: ReadEntry, sources: Sources, fault: string): never {
  throw new RangeError(`In "${entry.name}": ${sources.get(entry)?.path} ${fault}`);
}

function linkFollowers(sources: Sources): void {
  /** Null for an id that several have. */
  const byId = new Map<string, ReadEntry | null>();
  sources.forEach((json, entry) => {
    const id = json.get('id').text(MAX_NAME_LENGTH, entry.name);
    byId.set(id, byId.has(id) ? null : entry);
  });
  sources.forEach((json, entry) => {
    if (json.get('follows').isMissing) return;
    const id = json.get('follows').text(MAX_NAME_LENGTH);
    const fault = byId.has(id) ? 'several terrains are called so. Give one an "id"' : 'no terrain is called so';
    entry.follows = byId.get(id) ?? refuse(entry, sources, `follows "${id}", but ${fault}.`);
  });
  sources.forEach((_, entry) => {
    const chain: ReadEntry[] = [];
    for (let at: ReadEntry | null = entry; at; at = at.follows) {
      if (chain.includes(at)) refuse(at, sources, 'follows terrains that lead back to it.');
      if (chain.push(at) > MAX_NESTING + 1) refuse(entry, sources, `follows a chain of over ${MAX_NESTING} terrains.`);
    }
  });
}

function checkCutouts(parent: ReadEntry | null, children: readonly ReadEntry[], sources: Sources): void {
  const cutouts = children.filter(({ cutout }) => cutout);
  if (cutouts.length > 0) DESTRUCTION.require();
  if (parent && cutouts.length > MAX_CUTOUTS) refuse(parent, sources, `has over ${MAX_CUTOUTS} cut-outs.`);
  for (const entry of cutouts) {
    const fault = whyNotCut(entry, parent, sources);
    if (fault) refuse(entry, sources, `is a cut-out, ${fault}.`);
  }
}

function whyNotCut({ data, follows, hidden }: ReadEntry, parent: ReadEntry | null, sources: Sources): string | null {
  if (!parent) return 'so it must be among the children of the terrain that it cuts';
  if (parent.cutout) return 'and so is its parent. Make it a later sibling of that';
  if (parent.follows) return 'but its parent follows another terrain. Put it under that one';
  if (follows) return 'so it needs points of its own, and cannot follow';
  if (!data.settings.closed || data.points.points.length < 3) return 'so it needs "closed" and at least three points';
  const baked = sources.get(parent)?.get('parts').get('cuts').get('cutouts').value as unknown[] | undefined;
  return !hidden && baked?.length ? 'but its parent has others in parts.cuts.cutouts. Use one of the two ways' : null;
}
