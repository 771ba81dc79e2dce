// Cuts in level files and patches. An outline is a list of x, y pairs: counter-clockwise round an area, and clockwise
// round a hole in it.
import { MAX_COORDINATE, MAX_REACH } from '../../base/geometry/limits';
import type { Ring } from '../../base/geometry/polygons';
import type { JsonReader } from '../common/json-reader';
import { unite } from './combine';
import { prepare } from './cutouts';
import { cellsOf, MAX_CUT_CELLS, UNCUT } from './cuts';
import type { Cut, CutCells } from './cuts';

export interface CutsData {
  readonly enabled: boolean;
  readonly cells: CutCells;
  readonly cutouts: Cut[];
}

/** What one call did: the cuts that it made, then the parts that came loose. */
export interface CutsChange {
  readonly cuts: readonly Cut[];
  /** `mask` is the area that was carved to take the part away, and is empty if the part stayed. */
  readonly parts: readonly { readonly rings: readonly Ring[]; readonly mask: readonly Ring[] }[];
}

const MAX_ITEMS = 1000000;
/** A level's cuts may touch this many cells. */
export const MAX_CELLS = 16 * MAX_CUT_CELLS;
const MAX_CUTOUTS = 1000;
/** A cut may start at a limit and reach past it. */
const REACH = [2 * MAX_REACH, 2 * MAX_COORDINATE];

export function writeCuts({
  enabled,
  cells,
  cutouts,
}: Omit<CutsData, 'cutouts'> & { cutouts: readonly Cut[] }): unknown {
  const removed: Ring[] = [];
  const added: Ring[] = [];
  for (const [, cell] of Array.from(cells).sort((a, b) => a[0] - b[0])) {
    for (const ring of cell.removed) removed.push(ring);
    for (const ring of cell.added) added.push(ring);
  }
  const listed = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);
  if (cells.size + cutouts.length === 0) return undefined;
  return { enabled: enabled && undefined, removed: listed(removed), added: listed(added), cutouts: listed(cutouts) };
}

export function readCuts(json: JsonReader): CutsData {
  const cells: CutCells = new Map();
  for (const name of ['removed', 'added']) {
    const list = json.object().get(name);
    const cut = { rings: readRings(list), adds: name === 'added' };
    explained(list, () =>
      cellsOf(cut, MAX_CELLS).forEach((cell, key) => {
        const { removed } = cells.get(key) ?? UNCUT;
        cells.set(key, cut.adds ? { removed, added: unite(cell.added) } : { removed: unite(cell.removed), added: [] });
      }),
    );
  }
  const cutouts = json.get('cutouts').list(MAX_CUTOUTS, (item) => explained(item, () => prepare(readCut(item))));
  return { enabled: json.get('enabled').boolean(true), cells, cutouts };
}

export function readChange(json: JsonReader): CutsChange {
  const sized = (item: JsonReader, rings: readonly Ring[]): readonly Ring[] =>
    explained(item, () => cellsOf({ rings, adds: false }, 4 * MAX_CUT_CELLS) && rings);
  return {
    cuts: json
      .object()
      .get('cuts')
      .list(MAX_ITEMS, (item) => {
        const cut = readCut(item);
        return { ...cut, rings: sized(item, cut.rings), undoes: item.get('undoes').boolean(false) };
      }),
    parts: json.get('parts').list(MAX_ITEMS, (item) => {
      const rings = sized(item, readRings(item.object().get('rings')));
      if (rings.length === 0) item.get('rings').refuse('a list of at least one outline');
      return { rings, mask: sized(item, readRings(item.get('mask'))) };
    }),
  };
}

function readCut(json: JsonReader): Cut {
  return { rings: readRings(json.object().get('rings')), adds: json.get('adds').boolean(false) };
}

function readRings(json: JsonReader): Ring[] {
  return json.list(MAX_ITEMS, (item) => {
    const ring = item.list(MAX_ITEMS, (place, i) => place.number(-REACH[i % 2], REACH[i % 2]));
    return ring.length >= 6 && ring.length % 2 === 0 ? ring : item.refuse('a list of at least three x, y pairs');
  });
}

/** Adds the path to an error from the geometry. */
function explained<T>(json: JsonReader, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { message } = error as Error;
    throw new RangeError(message.startsWith(json.path) ? message : `${json.path} cannot be used. ${message}`);
  }
}
