// Cuts in level files and patches. An outline is a list of x, y pairs, and a hole runs the other way round from the
// area that it is in.
import { MAX_COORDINATE, MAX_REACH } from '../../base/geometry/limits';
import { ringsOf } from '../fills/rings';
import type { Ring } from '../../base/geometry/polygons';
import type { JsonReader } from '../common/json-reader';
import { resolveRings } from '../fills/booleans';
import { areaOf } from './areas';
import { unite } from './combine';
import { prepare } from './cutouts';
import { cellsOf, MAX_CUT_CELLS, UNCUT } from './cuts';
import type { Cut, CutCells } from './cuts';
import { divideByCell } from './grid';

export interface CutsData {
  readonly enabled: boolean;
  readonly cells: CutCells;
  readonly cutouts: readonly Cut[];
}

/** One patch. Its members apply in this order. */
export interface CutsChange {
  /** The game's cuts are all undone. */
  readonly resets?: boolean;
  /** The cut-outs are now these. */
  readonly cutouts?: readonly Cut[];
  readonly cuts?: readonly Cut[];
  /** The areas that came loose, and whether they were taken away. */
  readonly parts?: readonly (readonly Ring[])[];
  readonly takesParts?: boolean;
}

const MAX_ITEMS = 1000000;
const MAX_CUTOUTS = 1000;
/** A cut may start at a limit and reach past it. */
const REACH = [2 * MAX_REACH, 2 * MAX_COORDINATE];
/** Square pixels. */
const ROUNDING = 0.5;

export function writeCuts({ enabled, cells, cutouts }: CutsData): unknown {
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
  const reader = new OutlineReader();
  const cells: CutCells = new Map();
  for (const adds of [false, true]) {
    const list = json.object().get(adds ? 'added' : 'removed');
    const rings = reader.rings(list);
    explained(list, () =>
      cellsOf({ rings, adds }, Infinity).forEach((cell, key) => {
        const { removed } = cells.get(key) ?? UNCUT;
        cells.set(
          key,
          adds ? { removed, added: areaFrom(cell.added) } : { removed: areaFrom(cell.removed), added: [] },
        );
      }),
    );
  }
  return { enabled: json.get('enabled').boolean(true), cells, cutouts: reader.cutouts(json.get('cutouts')) };
}

export function readChange(json: JsonReader): CutsChange {
  const reader = new OutlineReader();
  const cutouts = json.object().get('cutouts');
  const readPart = (item: JsonReader): Ring[] => {
    const rings = reader.rings(item);
    return rings.length > 0 ? rings : item.refuse('a list of at least one outline');
  };
  return {
    resets: json.get('resets').boolean(false),
    cutouts: cutouts.isMissing ? undefined : reader.cutouts(cutouts),
    cuts: json
      .get('cuts')
      .list(MAX_ITEMS, (item) => ({ ...reader.cut(item), undoes: item.get('undoes').boolean(false) })),
    parts: json.get('parts').list(MAX_ITEMS, readPart),
    takesParts: json.get('takesParts').boolean(false),
  };
}

/** Reads the outlines of one file or patch. They share a number of cells, so that a short text asks for little work. */
class OutlineReader {
  private cellsLeft = 2 * MAX_CUT_CELLS;

  rings(json: JsonReader): Ring[] {
    const rings = json.list(MAX_ITEMS, (item) => {
      const ring = item.list(MAX_ITEMS, (place, i) => place.number(-REACH[i % 2], REACH[i % 2]));
      return ring.length >= 6 && ring.length % 2 === 0 ? ring : item.refuse('a list of at least three x, y pairs');
    });
    // What the game writes has a ring or more for each cell.
    this.cellsLeft += rings.length;
    const cells = divideByCell(rings, this.cellsLeft) ?? json.refuse('outlines that cover less');
    this.cellsLeft -= cells.size;
    return rings;
  }

  cut(json: JsonReader): Cut {
    return { rings: this.rings(json.object().get('rings')), adds: json.get('adds').boolean(false) };
  }

  cutouts(json: JsonReader): Cut[] {
    return json.list(MAX_CUTOUTS, (item) => {
      const { rings, adds } = this.cut(item);
      return explained(item, () => prepare({ rings: areaFrom(rings), adds }));
    });
  }
}

/** What the rings wind around. Those that the game wrote are an area already, and stay to the digit as they are. */
function areaFrom(rings: readonly Ring[]): readonly Ring[] {
  const area = ringsOf(resolveRings(rings.slice()));
  return Math.abs(areaOf(area) - areaOf(rings)) < ROUNDING ? rings : unite(area);
}

/** Adds the path to an error from the geometry. */
function explained<T>(json: JsonReader, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new RangeError(`${json.path} cannot be used. ${(error as Error).message}`);
  }
}
