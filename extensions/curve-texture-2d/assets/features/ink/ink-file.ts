import { checkInteger, checkNumber } from '../../base/geometry/limits';
import { parseJson } from '../common/parse-json';
import type { JsonSource } from '../../base/terrain/terrain';
import { Grid } from './grid';
import type { InkSheet } from './ink-sheet';
import { APRON, TILE } from './ink-tile';
import type { CellBlock } from './ink-tile';

export interface SavedInk {
  density: number;
  splats: number;
  grids: Map<string, Grid<CellBlock>>;
}

const FORMAT = 'curve-texture-2d-ink';
const VERSION = 1;
/** More than the largest atlas can hold, aprons included. */
const MAX_CELLS = 2 * 4096 * 4096;
/** A number is three digits in base 64, written from this character up. None of them needs escaping in JSON. */
const ZERO = 40;
const BACKSLASH = 92;
/** A number from here up repeats the last cell that many times more. */
const REPEAT = 0x10000;

function pack(cells: Uint16Array): string {
  const codes: number[] = [];
  const write = (value: number): void => {
    for (let shift = 12; shift >= 0; shift -= 6) {
      const code = ZERO + ((value >> shift) & 63);
      codes.push(code < BACKSLASH ? code : code + 1);
    }
  };
  for (let from = 0, to = 0; from < cells.length; from = to) {
    while (cells[to] === cells[from]) to++;
    write(cells[from]);
    if (to - from > 1) write(REPEAT + to - from - 1);
  }
  return String.fromCharCode.apply(null, codes);
}

function unpack(text: string, length: number): Uint16Array {
  const cells = new Uint16Array(length);
  let count = 0;
  for (let at = 0; at < text.length; at += 3) {
    let value = 0;
    for (let i = at; i < at + 3; i++) {
      const code = text.charCodeAt(i);
      value = 64 * value + checkInteger('a digit', code - ZERO - Number(code > BACKSLASH), 0, 63);
    }
    if (value < REPEAT) cells[count++] = value;
    else cells.fill(cells[count - 1], count, (count += value - REPEAT));
  }
  checkInteger("a tile's number of texels", count, length, length);
  return cells;
}

/** Sheets that share an id are told apart by their order. */
export function savedIds(sheets: readonly InkSheet[]): string[] {
  const seen = new Map<string, number>();
  return sheets.map(({ id }) => {
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return count > 1 ? `${id}#${count}` : id;
  });
}

export function writeInk(sheets: readonly InkSheet[], density: number, splats: number): string {
  const ids = savedIds(sheets);
  const surfaces = sheets.map(({ grid, inked }, i) => {
    const tiles = inked.slice().sort((a, b) => a.y - b.y || a.x - b.x);
    const rows = tiles.map(({ x, y, width, height, cells }) => [x, y, width, height, pack(cells as Uint16Array)]);
    return { id: ids[i], perX: grid.perX, perY: grid.perY, tiles: rows };
  });
  const painted = surfaces.filter(({ tiles }) => tiles.length > 0);
  return JSON.stringify({ format: FORMAT, version: VERSION, density, splats, surfaces: painted });
}

export function readInk(saved: JsonSource): SavedInk {
  try {
    const file = parseJson('saved ink', saved) as Record<string, unknown> | null;
    if (file?.format !== FORMAT) throw new Error('it is not saved ink.');
    checkInteger('version', file.version, 1, VERSION);
    const grids = new Map<string, Grid<CellBlock>>();
    let total = 0;
    for (const { id, perX, perY, tiles } of listOf('surfaces', file.surfaces)) {
      const grid = new Grid<CellBlock>(checkNumber('perX', perX, 1e-30, 1e30), checkNumber('perY', perY, 1e-30, 1e30));
      grids.set(String(id), grid);
      for (const tile of listOf('tiles', tiles)) {
        const [x, y] = [0, 1].map((i) => checkInteger("a tile's place", tile[i], -1e15, 1e15));
        const [width, height] = [2, 3].map((i) => checkInteger("a tile's size", tile[i], 1, TILE + 2 * APRON));
        checkInteger('the number of texels', (total += width * height), 0, MAX_CELLS);
        grid.add({ x, y, width, height, cells: unpack(String(tile[4]), width * height) });
      }
    }
    const splats = checkInteger('splats', file.splats, 0, Number.MAX_SAFE_INTEGER);
    return { density: checkNumber('density', file.density, 1e-30, 4), splats, grids };
  } catch (error) {
    throw new RangeError(`The ink cannot be restored: ${(error as Error).message}`);
  }
}

function listOf(name: string, value: unknown): Record<string, unknown>[] {
  if (Array.isArray(value)) return value;
  throw new Error(`${name} must be a list.`);
}
