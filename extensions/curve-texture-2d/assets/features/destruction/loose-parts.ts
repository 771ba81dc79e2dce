// Which parts a cut has separated. A search spreads from each side of the cut, and the smallest always goes next.
// So it costs the size of the loose parts, or of the way round, and not that of the terrain.
import { lengthOf } from '../../base/geometry/polygons';
import type { Region, Ring } from '../../base/geometry/polygons';
import { areaOf, boundsOf, forEachEdge, isInside, perimeterOf } from './areas';
import { unite } from './combine';
import { borderOf, columnOf, keyOf, rowOf } from './grid';
import type { Shape } from './shape';

/** A connected part of the solid in one cell. */
interface Patch {
  readonly key: number;
  readonly region: Region;
}

export interface LoosePart {
  /** Its outline, then its holes. */
  readonly rings: Ring[];
  /** Too small to see. */
  readonly isCrumb: boolean;
}

/** Square pixels. A smaller loose part is a crumb. */
const MIN_AREA = 16;
/** Square pixels, and pixels. So is one that falls short of both. */
const MIN_SPLINTER_AREA = 256;
const MIN_MEAN_WIDTH = 2;
/** A part in more cells than this counts as fixed ground. That bounds the time that a cut takes. */
const MAX_PATCHES = 2048;
/** Pixels. Two cells' regions that share less of their border only touch. */
const MIN_SHARED = 0.05;

/** Sets that can be joined. */
class Group {
  private parent: this = this;

  get root(): this {
    while (this.parent !== this.parent.parent) this.parent = this.parent.parent;
    return this.parent;
  }

  join(other: this): void {
    other.root.parent = this.root;
  }
}

class Search extends Group {
  /** Those whose neighbours have not been looked at. */
  readonly waiting: Patch[] = [];
  readonly patches: Patch[] = [];
  area = 0;
  isFixed = false;

  /** @param body what it was connected to before the cut. */
  constructor(readonly body: Group) {
    super();
  }

  get isDone(): boolean {
    return this.waiting.length === 0 && !this.isFixed;
  }
}

/**
 * The parts that are no longer connected to the largest part of the body that they belonged to, largest first.
 * @param before the regions that the changed cells had.
 */
export function findLooseParts(shape: Shape, before: ReadonlyMap<number, Region[]>): LoosePart[] {
  const flood = new Flood(shape);
  const bodies = bodiesOf(before);
  const seeds: Patch[] = [];
  before.forEach((old, key) => {
    for (const region of shape.cell(key)) {
      const parent = parentOf(region, old);
      seeds.push(flood.start({ key, region }, parent ? (bodies.get(parent) as Group) : new Group()));
    }
  });
  // Most cuts leave all connected close by, which the changed cells alone can tell.
  for (const seed of seeds) flood.spread(seed, (key) => (before.has(key) ? shape.cell(key) : []));
  for (let next = flood.next(); next; next = flood.next()) flood.double(next);
  return flood.looseSearches().map(({ patches, area }) => {
    const rings = unite(patches.reduce<Ring[]>((all, { region }) => all.concat(region), []));
    const isSplinter = area < MIN_SPLINTER_AREA && (2 * area) / perimeterOf(rings) < MIN_MEAN_WIDTH;
    return { rings, isCrumb: area < MIN_AREA || isSplinter };
  });
}

class Flood {
  private readonly owners = new Map<Region, Search>();
  private searches: Search[] = [];

  constructor(private readonly shape: Shape) {}

  start(patch: Patch, body: Group): Patch {
    this.searches.push(new Search(body));
    this.take(this.searches[this.searches.length - 1], patch);
    return patch;
  }

  /** Takes in what lies across a patch's borders. */
  spread(patch: Patch, regionsIn: (key: number) => Region[]): void {
    for (const neighbour of neighboursOf(patch, regionsIn)) {
      const search = (this.owners.get(patch.region) as Search).root;
      const other = this.owners.get(neighbour.region)?.root;
      if (!other) this.take(search, neighbour);
      else if (other !== search) this.merge(search, other);
    }
  }

  /** Goes on until a search has twice as many patches, so that choosing the next one takes little of the time. */
  double(search: Search): void {
    for (let left = search.patches.length; left > 0 && !search.root.isFixed; left--) {
      const patch = search.root.waiting.shift();
      if (patch) this.spread(patch, (key) => this.shape.cell(key));
    }
  }

  /** The smallest search that must go on. One may rest once it is sure to be the main part of its body. */
  next(): Search | null {
    let next: Search | null = null;
    for (const rivals of this.byBody()) {
      const open = rivals.filter(({ isDone }) => !isDone);
      const largestDone = rivals.reduce((most, { isDone, area }) => (isDone ? Math.max(most, area) : most), MIN_AREA);
      for (const search of open) {
        const mayRest = search.isFixed || (open.length === 1 && search.area > largestDone);
        if (!mayRest && (!next || search.area < next.area)) next = search;
      }
    }
    return next;
  }

  looseSearches(): Search[] {
    const loose: Search[] = [];
    for (const rivals of this.byBody()) {
      const done = rivals.filter(({ isDone }) => isDone).sort((a, b) => b.area - a.area);
      if (done.length === rivals.length && done[0].area >= MIN_AREA) done.shift();
      for (const search of done) loose.push(search);
    }
    return loose.sort((a, b) => b.area - a.area);
  }

  private byBody(): Search[][] {
    const lists = new Map<Group, Search[]>();
    this.searches = this.searches.filter((search) => search.root === search);
    for (const search of this.searches) {
      const list = lists.get(search.body.root);
      if (list) list.push(search);
      else lists.set(search.body.root, [search]);
    }
    return Array.from(lists.values());
  }

  private take(search: Search, patch: Patch): void {
    const { minX, maxX } = boundsOf(patch.region);
    const { ground } = this.shape;
    this.owners.set(patch.region, search);
    search.waiting.push(patch);
    search.area += areaOf(patch.region);
    if (search.patches.push(patch) > MAX_PATCHES || ground.continuesAt(minX) || ground.continuesAt(maxX)) {
      search.isFixed = true;
    }
  }

  private merge(a: Search, b: Search): void {
    const [kept, other] = a.patches.length >= b.patches.length ? [a, b] : [b, a];
    kept.join(other);
    kept.body.join(other.body);
    for (const patch of other.waiting) kept.waiting.push(patch);
    for (const patch of other.patches) kept.patches.push(patch);
    kept.area += other.area;
    kept.isFixed = kept.isFixed || other.isFixed;
  }
}

/** Groups the regions that were connected within these cells. */
function bodiesOf(cells: ReadonlyMap<number, Region[]>): Map<Region, Group> {
  const bodies = new Map<Region, Group>();
  cells.forEach((regions) => regions.forEach((region) => bodies.set(region, new Group())));
  cells.forEach((regions, key) => {
    for (const region of regions) {
      for (const other of neighboursOf({ key, region }, (next) => cells.get(next) ?? [])) {
        (bodies.get(region) as Group).join(bodies.get(other.region) as Group);
      }
    }
  });
  return bodies;
}

/** The one of `candidates` that a region was cut from. */
function parentOf(region: Region, candidates: Region[]): Region | undefined {
  let parent = candidates.length === 1 ? candidates[0] : undefined;
  forEachEdge(region, (x0, y0, x1, y1) => {
    const inwards = 0.2 / lengthOf(x1 - x0, y1 - y0);
    const [x, y] = [(x0 + x1) / 2 - (y1 - y0) * inwards, (y0 + y1) / 2 + (x1 - x0) * inwards];
    if (!parent && isInside(region, x, y)) parent = candidates.find((candidate) => isInside(candidate, x, y));
  });
  return parent;
}

function neighboursOf({ key, region }: Patch, regionsIn: (key: number) => Region[]): Patch[] {
  const found: Patch[] = [];
  for (let side = 0; side < 4; side++) {
    const axis = side % 2;
    const way = side < 2 ? -1 : 1;
    const border = borderOf((axis ? rowOf(key) : columnOf(key)) + (way > 0 ? 1 : 0));
    const own = spansOn(region, axis, border);
    if (own.length === 0) continue;
    const next = key + (axis ? keyOf(0, way) : keyOf(way, 0));
    for (const other of regionsIn(next)) {
      const isShared = ([low, high]: number[]): boolean =>
        own.some(([from, to]) => Math.min(high, to) - Math.max(low, from) > MIN_SHARED);
      if (spansOn(other, axis, border).some(isShared)) found.push({ key: next, region: other });
    }
  }
  return found;
}

/** The stretches of a border that a region's outline runs along. */
function spansOn([outline]: Region, axis: number, border: number): number[][] {
  const spans: number[][] = [];
  for (let i = 0, j = outline.length - 2; i < outline.length; j = i, i += 2) {
    if (outline[i + axis] !== border || outline[j + axis] !== border) continue;
    const [a, b] = [outline[i + 1 - axis], outline[j + 1 - axis]];
    spans.push([Math.min(a, b), Math.max(a, b)]);
  }
  return spans;
}
