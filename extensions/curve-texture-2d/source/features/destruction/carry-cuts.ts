// What Cut, Join and Centre Pivot do with a terrain's saved cuts. The workbench shares it.
import { reversed } from '../../../assets/features/fills/rings';
import type { Ring } from '../../../assets/base/geometry/polygons';
import type { Label } from '../../../assets/base/terrain/schema';
import { subtract, unite } from '../../../assets/features/destruction/combine';
import { UNCUT } from '../../../assets/features/destruction/cuts';
import type { CutCells } from '../../../assets/features/destruction/cuts';
import { readCuts } from '../../../assets/features/destruction/cuts-format';
import { JsonReader } from '../../../assets/features/common/json-reader';
import { determinant, IDENTITY, mapPoint } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import { Refusal } from '../../editing/notes';

export const CUT_NOTE: Label = [
  'Both parts keep their holes. Added ground stays with the first part.',
  '两部分都保留各自的洞，填补的地面留在第一部分。',
];
export const JOIN_NOTE: Label = [
  'The holes and the added ground of both terrains now apply to all of it.',
  '两个地形的洞和填补的地面现在作用于整个地形。',
];

/** A terrain's saved cuts, and whether they apply. */
export interface SavedCuts {
  readonly cells: CutCells;
  readonly isActive: boolean;
}

/** What the new part of a cut gets. Added ground on both parts would be there twice. */
export function holesOf(cells: CutCells): CutCells {
  const dug = Array.from(cells).filter(([, { removed }]) => removed.length > 0);
  return new Map(dug.map(([key, { removed }]) => [key, { removed, added: [] }]));
}

/** An area keeps its inside on the left, also under a mirror. */
export function mapRings(rings: readonly Ring[], map: Affine): Ring[] {
  return rings.map((ring) => {
    const mapped = ring.map((_, i) => mapPoint(map, { x: ring[i & ~1], y: ring[i | 1] })[i % 2 ? 'y' : 'x']);
    return determinant(map) < 0 ? reversed(mapped) : mapped;
  });
}

/** Throws if they would pass a limit there. */
export function mapCuts(cells: CutCells, map: Affine): CutCells {
  if (map.every((value, i) => value === IDENTITY[i])) return cells;
  // Joined first, or rounding would open cracks along the old cells' borders.
  const areaOf = (kind: 'removed' | 'added'): Ring[] =>
    mapRings(unite(Array.from(cells.values()).flatMap((cell) => cell[kind])), map);
  return readCuts(new JsonReader({ removed: areaOf('removed'), added: areaOf('added') }, 'The moved cuts')).cells;
}

/** Where one terrain has added ground and the other a hole, the ground stays. Null if the other has no cuts. */
export function joinCuts(ours: SavedCuts | null, theirs: SavedCuts | null, toOwn: Affine): SavedCuts | null {
  if (!theirs?.cells.size) return null;
  if (ours?.cells.size && ours.isActive !== theirs.isActive) {
    throw new Refusal([
      'The saved cuts are on in only one of the two terrains. Switch both on or both off, or clear them.',
      '两个地形中只有一个启用了已保存的挖填。请同时启用或同时关闭，或将其清除。',
    ]);
  }
  const cells = new Map(ours?.cells);
  mapCuts(theirs.cells, toOwn).forEach((other, key) => {
    const own = cells.get(key) ?? UNCUT;
    const added = unite(own.added, other.added);
    cells.set(key, { removed: subtract(unite(own.removed, other.removed), added), added });
  });
  return { cells, isActive: theirs.isActive };
}
