import { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { clipRings, ringOfBox } from '../fills/clip';
import { regionsOf } from './combine';
import { cutBounds } from './cuts';
import type { CutCell } from './cuts';
import { boxOf, keysIn, keysOf } from './grid';
import { facetsOf } from './mesh-clipper';
import type { Facet } from './mesh-clipper';
import type { Shape } from './shape';
import { ART_HEIGHT, ART_REACH, artStandingOn } from './standing-art';

const MAX_KEPT_CELLS = 4096;

/** Where the uncut art still shows. All the meshes of a terrain and its followers share it. */
export class KeptArt {
  /** How far from a change it can differ. */
  readonly reach: number;
  /** Null for a cell that is kept whole. */
  private readonly known = new Map<number, Facet[] | null>();

  /** @param stands whether the art may stand outside the solid. That art goes when its foot is cut away. */
  constructor(
    private readonly shape: Shape,
    private readonly stands: boolean,
  ) {
    const { known } = this;
    this.reach = stands ? ART_HEIGHT : 0;
    shape.listeners.push((box, isCut) => {
      const reach = stands && !isCut ? ART_REACH : this.reach;
      for (const key of stands || isCut ? keysIn(known, new Box().copy(box).grow(reach, reach)) : []) known.delete(key);
    });
  }

  /** The cells in a box that are not kept whole, by column and then by row, with what is kept of each. */
  cellsIn(box: Box): Map<number, Facet[]> {
    const { cells } = this.shape.cuts;
    const { known, reach } = this;
    const keys = new Set<number>();
    for (const key of keysIn(cells, new Box().copy(box).grow(reach, reach))) {
      const near = reach > 0 ? keysOf(cutBounds(cells.get(key) as CutCell).grow(reach, reach)) : [key];
      for (const other of near) if (boxOf(other).touches(box)) keys.add(other);
    }
    if (known.size > MAX_KEPT_CELLS + keys.size) known.clear();
    const found = new Map<number, Facet[]>();
    for (const key of Array.from(keys).sort((a, b) => a - b)) {
      if (!known.has(key)) known.set(key, this.keptIn(key));
      const facets = known.get(key);
      if (facets) found.set(key, facets);
    }
    return found;
  }

  private keptIn(key: number): Facet[] | null {
    const { shape, stands } = this;
    const { cells } = shape.cuts;
    const cut = cells.get(key);
    const removedIn = (box: Box): Ring[] =>
      clipRings(
        keysIn(cells, box).reduce<Ring[]>((all, other) => all.concat((cells.get(other) as CutCell).removed), []),
        box,
      );
    const standing = stands ? shape.attempt(() => artStandingOn(shape, key, removedIn)) : [];
    const gone = standing.concat(cut?.removed ?? [], cut?.added ?? []);
    return gone.length > 0 ? shape.attempt(() => facetsOf(regionsOf([ringOfBox(boxOf(key))], gone))) : null;
  }
}
