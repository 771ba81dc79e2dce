// A splat paints every surface around it, so where grass lies over dirt both have ink. Only the upper one may score.
import { Box } from '../../base/geometry/box';
import { ownerOf, TEAM_COUNT } from './cells';
import { indexIn } from './grid';
import type { Grid } from './grid';
import type { InkSheet } from './ink-sheet';
import { APRON, PAINTABLE } from './ink-tile';
import type { InkTile } from './ink-tile';
import { Placement } from './placement';

/** Texels. Two sheets that move together keep what is known of their overlap, despite rounding. */
const SLACK = 0.01;

/** A sheet over another. `place` takes the lower one's texels to its own. */
interface Cover {
  readonly sheet: InkSheet;
  readonly grid: Grid;
  readonly place: Placement;
}

/** The texels of a tile that other tiles hide. */
interface Hidden {
  readonly by: { tile: InkTile; place: Placement }[];
  readonly texels: number[];
  /** By owner, as of `version` of the tile. */
  readonly counts: Int32Array;
  version: number;
}

interface Covered {
  readonly grid: Grid;
  readonly covers: Cover[];
  readonly tiles: Map<InkTile, Hidden>;
}

const point = { x: 0.5, y: 0.5 };
const other = { x: 0.5, y: 0.5 };

function corners({ minX, minY, maxX, maxY }: Box): { x: number; y: number }[] {
  return [minX, maxX, minX, maxX].map((x, i) => ({ x, y: i < 2 ? minY : maxY }));
}

function boxThrough(place: Placement, box: Box): Box {
  const result = new Box();
  for (const corner of corners(box)) {
    place.toWorld(corner, point);
    result.addPoint(point.x, point.y);
  }
  return result;
}

/** From a sheet's texels to the world. */
function texelPlacement({ placement: { a, b, c, d, tx, ty }, grid: { perX, perY } }: InkSheet): Placement {
  return new Placement().set(a / perX, b / perX, c / perY, d / perY, tx, ty);
}

/** From the space of `lower` to that of `upper`. */
function between(lower: Placement, { a, b, c, d, tx, ty }: Placement): Placement {
  const area = a * d - b * c;
  const across = (x: number, y: number): number => (x * d - y * c) / area;
  const up = (x: number, y: number): number => (y * a - x * b) / area;
  const [x, y] = [lower.tx - tx, lower.ty - ty];
  return new Placement().set(
    across(lower.a, lower.b),
    up(lower.a, lower.b),
    across(lower.c, lower.d),
    up(lower.c, lower.d),
    across(x, y),
    up(x, y),
  );
}

function isSamePlace(a: Placement, b: Placement, within: Box): boolean {
  return corners(within).every((corner) => {
    a.toWorld(corner, point);
    b.toWorld(corner, other);
    return Math.abs(point.x - other.x) + Math.abs(point.y - other.y) < SLACK;
  });
}

/** Whether the first sheet is drawn over the second. Of two sheets without nodes, the later one is. */
function isOver({ drawOrder: a }: InkSheet, { drawOrder: b }: InkSheet, isLater: boolean): boolean {
  for (let i = 0; i < a.length || i < b.length; i++) if (a[i] !== b[i]) return (a[i] ?? -1) > (b[i] ?? -1);
  return isLater;
}

function hiddenTexels({ x, y, width, height, mask }: InkTile, by: Hidden['by']): number[] {
  const texels: number[] = [];
  for (let row = APRON; row < height - APRON; row++) {
    for (let column = APRON; column < width - APRON; column++) {
      if (mask[row * width + column] < PAINTABLE) continue;
      other.x = x + column + 0.5;
      other.y = y + row + 0.5;
      for (let i = 0; i < by.length; i++) {
        by[i].place.toWorld(other, point);
        const at = indexIn(by[i].tile, Math.floor(point.x), Math.floor(point.y));
        if (at < 0 || by[i].tile.mask[at] < PAINTABLE) continue;
        texels.push(row * width + column);
        break;
      }
    }
  }
  return texels;
}

/** Looks again only at the tiles over which something has changed. */
function findHidden(grid: Grid, covers: Cover[], old?: Covered): Map<InkTile, Hidden> {
  const tiles = new Map<InkTile, Hidden>();
  const box = new Box();
  grid.tiles.forEach((tile) => {
    const by: Hidden['by'] = [];
    box.set(tile.x, tile.y, tile.x + tile.width, tile.y + tile.height);
    for (const { sheet, place } of covers) {
      for (const upper of sheet.tilesIn(boxThrough(place, box)).toArray()) by.push({ tile: upper, place });
    }
    if (by.length === 0) return;
    const known = old?.tiles.get(tile);
    const isSame =
      known?.by.length === by.length &&
      by.every((each, i) => each.tile === known.by[i].tile && each.place === known.by[i].place);
    tiles.set(
      tile,
      known && isSame
        ? known
        : { by, texels: hiddenTexels(tile, by), counts: new Int32Array(TEAM_COUNT + 1), version: -1 },
    );
  });
  return tiles;
}

/** Which texels of each sheet lie under another sheet. */
export class Overlaps {
  private covered = new Map<InkSheet, Covered>();

  /** Call it after a sheet has come, gone, moved or changed its shape. */
  update(all: readonly InkSheet[]): void {
    const sheets = all.filter((sheet) => sheet.texelArea > 0 && sheet.grid.tiles.size > 0);
    const places = sheets.map(texelPlacement);
    const boxes = sheets.map((sheet, i) => boxThrough(places[i], sheet.bounds));
    const covered = new Map<InkSheet, Covered>();
    sheets.forEach((lower, i) => {
      const old = this.covered.get(lower);
      const covers: Cover[] = [];
      sheets.forEach((sheet, j) => {
        if (i === j || !boxes[i].touches(boxes[j]) || !isOver(sheet, lower, j > i)) return;
        const place = between(places[i], places[j]);
        const known = old?.covers.find((cover) => cover.sheet === sheet)?.place;
        covers.push({
          sheet,
          grid: sheet.grid,
          place: known && isSamePlace(known, place, lower.bounds) ? known : place,
        });
      });
      if (covers.length === 0) return;
      const isSame =
        old?.grid === lower.grid &&
        old.covers.length === covers.length &&
        covers.every(({ grid, place }, k) => grid === old.covers[k].grid && place === old.covers[k].place);
      covered.set(
        lower,
        old && isSame ? old : { grid: lower.grid, covers, tiles: findHidden(lower.grid, covers, old) },
      );
    });
    this.covered = covered;
  }

  /** Takes the world area of the hidden texels off `areas`, by owner. */
  subtractFrom(areas: Float64Array): void {
    this.covered.forEach(({ tiles }, { texelArea }) =>
      tiles.forEach((hidden, { cells, version }) => {
        const { counts, texels } = hidden;
        if (hidden.version !== version) {
          hidden.version = version;
          counts.fill(0);
          for (let i = 0; i < texels.length; i++) counts[ownerOf(cells ? cells[texels[i]] : 0)]++;
        }
        for (let owner = 0; owner <= TEAM_COUNT; owner++) areas[owner] -= counts[owner] * texelArea;
      }),
    );
  }
}
