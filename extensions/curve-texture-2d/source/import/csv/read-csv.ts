// Gives the terrain of a table of x and y, or of heights.
import { checkNumber, isCoordinate, MAX_COORDINATE, MAX_POINTS } from '../../../assets/base/geometry/limits';
import { MERGE_DISTANCE } from '../../../assets/base/geometry/tolerances';
import type { TerrainJson } from '../../../assets/features/whole-levels/level-json';
import type { Text } from '../../text';
import { quoted } from '../job';
import type { Job } from '../job';
import { checkLimit } from '../limits';
import { cornersOf, distance } from '../shapes/contour';
import { looksLikeNumber, readNumbers } from './numbers';
import type { Cell } from './numbers';
import { isCountName, isHeightName, isXName, plainName, readTable } from './table';
import type { Row } from './table';

const DEFAULT_SPACING = 32;
const GARBLED: Text = [
  'Some text is garbled: save the file as "CSV UTF-8".',
  '部分文字是乱码：请把文件保存为“CSV UTF-8”。',
];

const numericColumns = ({ cells }: Row): number[] => cells.flatMap((cell, i) => (looksLikeNumber(cell) ? i : []));

export function readCsv(text: string, name: string, job: Job): TerrainJson {
  try {
    return terrainOf(text, name, job);
  } catch (error) {
    // Excel's plain "CSV" is in the system's code page, which garbles a Chinese header or a no-break space.
    if (error instanceof SyntaxError && text.includes('\uFFFD')) error.message += ` ${GARBLED[0]}`;
    throw error;
  }
}

function terrainOf(text: string, name: string, job: Job): TerrainJson {
  const { decimal, spacing = DEFAULT_SPACING } = job.options;
  checkNumber('The spacing', spacing, MERGE_DISTANCE, MAX_COORDINATE);
  const { rows, delimiter } = readTable(text, job);
  const { cells, hasX } = cellsOf(rows, job);
  checkLimit(cells.length / (hasX ? 2 : 1), MAX_POINTS, 'The table has', 'points');
  const numbers = readNumbers(cells, delimiter, decimal);
  const points = hasX ? cornersOf(numbers) : numbers.map((y, i) => ({ x: i * spacing, y }));
  if (points.length < 2) throw new Error('The table has one point, and a terrain needs two.');
  const far = points.findIndex(({ x, y }) => !isCoordinate(x) || !isCoordinate(y));
  if (far >= 0) {
    const limit = MAX_COORDINATE.toLocaleString('en-US');
    throw new RangeError(
      `Line ${cells[hasX ? 2 * far : far].line}: the point lies beyond ±${limit} px, which is the limit.`,
    );
  }
  if (!hasX)
    job.note(
      `The table has heights alone. They are ${spacing} px apart.`,
      `表格中只有高度，各点间距为 ${spacing} px。`,
    );

  const runs = (way: number): boolean => points.every(({ x }, i) => i === 0 || way * (x - points[i - 1].x) >= 0);
  if (runs(1) || runs(-1)) {
    if (points[0].x === points[points.length - 1].x)
      throw new Error(`Every point has x = ${points[0].x}, so the ground would have no width.`);
    return { name, settings: { physicsOnOff: true }, points: runs(1) ? points : points.reverse() };
  }
  const isLoop = points.length > 3 && distance(points[0], points[points.length - 1]) === 0;
  if (!isLoop)
    job.note(
      'x turns back, so the terrain is a band that follows the rows in their order.',
      'x 有回折，因此地形是按行顺序连接的条带。',
    );
  const shape = isLoop ? { closed: true, filled: true } : { sortInXDirection: false };
  return {
    name,
    settings: { ...shape, renderMode: 'tangent', physicsOnOff: true },
    points: isLoop ? points.slice(0, -1) : points,
  };
}

/** The cells that hold the points, in order. */
function cellsOf(all: Row[], job: Job): { cells: Cell[]; hasX: boolean } {
  const isComment = ({ cells }: Row): boolean => /^(#\s|\/\/)/.test(cells[0]);
  const named = all.findIndex(
    (row, i) => isHeader(row) && all[i + 1] && (row.cells.some(isXName) || !isTitle(row, all.slice(i + 1, i + 4))),
  );
  const start = all.findIndex(
    (row, i) => i > named && !isComment(row) && (named < 0 ? startsNumbers(row, all[i + 1]) : hasNumber(row)),
  );
  if (start < 0)
    throw new SyntaxError(
      'No numbers were found. A table needs x and y, or heights, divided by commas, semicolons or tabs.',
    );
  // Above a lone column, an unknown word may be a title or a mistyped height, so it is listed as skipped.
  const isUnknownHeader = (row?: Row): boolean =>
    !!row && numericColumns(row).length === 0 && row.cells.filter(Boolean).length > 1;
  const headerAt = named < 0 && isUnknownHeader(all[start - 1]) ? start - 1 : named;
  const header = all[headerAt]?.cells ?? [];
  const skip = ({ line, cells }: Row): void => job.skip('Lines', `${line} ${quoted(cells.join(' '))}`);
  all.slice(0, start).forEach((row, i) => i === headerAt || skip(row));
  let end = all.length;
  // A note or a sum under the table.
  const isFooter = (row: Row): boolean =>
    /^(total|sum|average|mean|合计)(?![a-z])/i.test(row.cells[0]) ||
    (row.cells.filter(Boolean).length < all[start].cells.filter(Boolean).length
      ? numericColumns(row).length === 0
      : !hasNumber(row));
  while (end > start + 1 && isFooter(all[end - 1])) end--;
  all.slice(end).forEach(skip);
  const body = all.slice(start, end).filter((row) => !isComment(row) || skip(row));

  const [first] = body;
  if (body.length === 1 && numericColumns(first).length > 2) {
    const cells = first.cells.slice(numericColumns(first)[0]).join('\n').trimEnd().split('\n');
    return { cells: cells.map((text) => ({ line: first.line, text })), hasX: false };
  }
  const columns = columnsOf(header, body);
  header.forEach((title, i) => title && !columns.includes(i) && job.skip('Columns', quoted(title)));
  if (columns.length === 1) listEmptyRows(all.slice(start, end), job);
  else if (headerAt >= 0) noteGuess(header[columns[0]] ?? '', header[columns[1]] ?? '', job);
  const {
    line,
    cells: { length: width },
  } = header.length > 1 ? all[headerAt] : first;
  const wide = body.find(({ cells }) => cells.slice(width).some(Boolean));
  if (wide)
    throw new SyntaxError(
      `Line ${wide.line} has more cells than line ${line}. Is a comma both a delimiter and a decimal mark?`,
    );
  return {
    cells: body.flatMap(({ line, cells }) => columns.map((i) => ({ line, text: cells[i] ?? '' }))),
    hasX: columns.length > 1,
  };
}

/** A blank cell of a lone column is saved as an empty row, and may be a height that is missing. */
function listEmptyRows(rows: Row[], job: Job): void {
  const after = rows.map(({ line, cells }) => line + cells.join('').split('\n').length);
  const empty = after.filter((line, i) => line < rows[i + 1]?.line);
  const isDoubleSpaced = empty.length > 1 && empty.length === rows.length - 1;
  if (!isDoubleSpaced)
    for (const line of empty) job.skip('Empty lines among the heights, which leave no gap', `${line}`);
}

function noteGuess(x: string, y: string, job: Job): void {
  if (isXName(x) && isHeightName(y)) return;
  job.note(
    `The column ${quoted(x)} is read as x, and ${quoted(y)} as y. If that is wrong, name the columns "x" and "y".`,
    `${quoted(x)} 列被读作 x，${quoted(y)} 列被读作 y。如果不对，请把列名改为 "x" 和 "y"。`,
  );
  if ((x + y).includes('\uFFFD')) job.note(...GARBLED);
}

/** Even a mistyped one, which must be refused and not passed over. */
function hasNumber({ cells }: Row): boolean {
  return cells.some((cell) => /\d/.test(cell) || looksLikeNumber(cell));
}

function isHeader(row: Row): boolean {
  return row.cells.some(isHeightName) && numericColumns(row).length === 0;
}

/** Whether a word such as "Heights" stands over the whole table, and not over one column. */
function isTitle({ cells }: Row, below: Row[]): boolean {
  const [first, second] = below.map(numericColumns).find(({ length }) => length > 0) ?? [];
  const isAlone = cells.filter(Boolean).length === 1;
  return below.some(isHeader) || (isAlone && second !== undefined && cells.findIndex(Boolean) <= first);
}

/** A title may have a number in it too, but not in the columns of the row below. */
function startsNumbers(row: Row, next?: Row): boolean {
  const own = numericColumns(row);
  if (own.length === 0) return false;
  return !next || own[0] === row.cells.findIndex(Boolean) || `${own}` === `${numericColumns(next)}`;
}

/** The columns of x and y, or of the heights. */
function columnsOf(header: string[], body: Row[]): number[] {
  const named = (test: (title: string) => boolean, exact: string): number[] => {
    const matching = (each: typeof test): number[] => header.flatMap((title, i) => (each(title) ? i : []));
    const exactly = matching((title) => plainName(title) === exact);
    const found = exactly.length > 0 ? exactly : matching(test);
    if (found.length > 1)
      throw new SyntaxError(
        `More than one column may be ${exact}: ${found.map((i) => quoted(header[i])).join(', ')}. Keep one.`,
      );
    return found;
  };
  const [x, y] = [named(isXName, 'x'), named(isHeightName, 'y')];
  if (x.length > 0 && y.length > 0) return [...x, ...y];
  const isCount = (i: number): boolean => i < header.length && isCountName(header[i]);
  const numeric = [...new Set(body.slice(0, 20).flatMap(numericColumns))].sort((a, b) => a - b);
  const others = numeric.filter((i) => !x.includes(i) && !y.includes(i) && !(x.length + y.length > 0 && isCount(i)));
  const { line } = body[0];
  if (x.length + y.length + others.length > 2 || y.length + others.length === 0) {
    throw new SyntaxError(
      `Line ${line} does not show which numbers are x and y. Put a header above it that names "x" and "y", or "height".`,
    );
  }
  return [...x, ...others, ...y];
}
