// Splits a spreadsheet's text into rows of cells.
import Papa from 'papaparse';
import type { ImportOptions } from '../job';
import { checkLimit, MAX_ROWS, MAX_VALUE_TEXT } from '../limits';
import { looksLikeNumber } from './numbers';

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  /** None is empty. */
  rows: Row[];
  /** Null for a single column. */
  delimiter: string | null;
}

/** A comma comes last, since it may be part of a number. */
const DELIMITERS = ['\t', ';', '|', ','];
/** A character that no spreadsheet writes. */
const NO_DELIMITER = '\x1f';
const SAMPLE_ROWS = 200;

export function readTable(source: string, options: ImportOptions): Table {
  checkLimit(source.length, 2 * MAX_VALUE_TEXT, 'The table has', 'characters');
  const all = source.replace(/\r\n?/g, '\n');
  // Excel's way to state the delimiter.
  const [hint = '', stated] = /^"?sep=(.)"?(?=\n)/i.exec(all) ?? [];
  const text = all.slice(hint.length);
  const divides = (delimiter: string): boolean => {
    const numeric = split(text, delimiter, SAMPLE_ROWS).filter(({ cells }) => cells.some(looksLikeNumber));
    return numeric.filter(({ cells }) => cells.length > 1).length > (delimiter === ',' ? 0 : numeric.length / 2);
  };
  const delimiter = stated ?? DELIMITERS.find(divides) ?? null;
  const rows = split(text, delimiter);
  const isOneColumn = delimiter === ',' && !stated && hasDecimalCommas(rows, options);
  return isOneColumn ? { rows: split(text, null), delimiter: null } : { rows, delimiter };
}

function split(text: string, delimiter: string | null, sample?: number): Row[] {
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: delimiter ?? NO_DELIMITER,
    newline: '\n',
    // Its fast mode splits the whole text first.
    fastMode: false,
    step({ data, errors }, parser) {
      if (!sample && errors.some(({ code }) => code === 'MissingQuotes'))
        throw new SyntaxError(`Line ${line}: a quote is never closed.`);
      checkLimit(line, MAX_ROWS, 'The table has', 'lines');
      const cells = data.map((cell) =>
        cell
          .normalize('NFKC')
          .trim()
          .replace(/^"(.*)"$/, '$1'),
      );
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += data.join('').split('\n').length;
      if (rows.length === sample) parser.abort();
    },
  });
  return rows;
}

/** Whether lines such as "12,5" are heights, and not x and y. Throws if nothing tells. */
function hasDecimalCommas(rows: Row[], { decimal }: ImportOptions): boolean {
  const first = rows.findIndex(({ cells }) => looksLikeNumber(cells[0]));
  const body = rows.slice(Math.max(0, first));
  if (!body.every(({ cells }) => /^[-+−]?\d+(,\d+)?$/.test(cells.join(',')) && !cells[0].includes(','))) return false;
  const header = rows[first - 1]?.cells.filter(Boolean) ?? [];
  if (header.length > 1) return false;
  if (decimal) return decimal === 'comma';
  const fractions = body.flatMap(({ cells }) => cells.slice(1));
  if (fractions.some((digits) => /^0\d/.test(digits))) return true;
  // A spreadsheet writes either the same number of decimals throughout, or no zero at the end.
  const isFixed = fractions.length === body.length && fractions.every(({ length }) => length === fractions[0].length);
  if (!isFixed && fractions.some((digits) => digits.endsWith('0'))) return false;
  if (fractions.length < body.length) return true;
  if (body.every(({ cells }, i) => i === 0 || Number(cells[0]) > Number(body[i - 1].cells[0]))) return false;
  if (header.length === 1 && rows[first - 1].cells.length === 1 && isHeightName(header[0])) return true;
  throw new SyntaxError(
    `Line ${body[0].line}: "${body[0].cells.join(',')}" may be an x and a y, or a height with a decimal comma. ` +
      'Put the header "x,y" or "height" above it.',
  );
}

/** A header without its unit, as in "Height (px)". */
export function plainName(header: string): string {
  return header
    .toLowerCase()
    .replace(/[([].*/s, '')
    .replace(/^(pos|position|point)[\s_.]?|[\s_](px|m|pos|position)$/g, '')
    .replace(/[#\s]/g, '');
}

export function isHeightName(header: string): boolean {
  return /^(y|h|heights?|elevation|altitude|高度|高程)$/.test(plainName(header));
}
