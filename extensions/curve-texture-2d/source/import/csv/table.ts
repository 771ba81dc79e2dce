// Splits a spreadsheet's text into rows of cells.
import Papa from 'papaparse';
import { quoted } from '../job';
import type { Job } from '../job';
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
const DELIMITERS = ['\t', ';', '|', '，', ','];
/** A character that no spreadsheet writes. */
const NO_DELIMITER = '\x1f';
const SAMPLE_ROWS = 200;

export function readTable(source: string, job: Job): Table {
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
  if (delimiter === null) checkSpaces(text);
  const rows = split(text, delimiter);
  const isOneColumn = delimiter === ',' && !stated && hasDecimalCommas(rows, job);
  return isOneColumn ? { rows: split(text, null), delimiter: null } : { rows, delimiter };
}

/** Spreadsheets mark thousands with a no-break space, so a plain one may well divide x from y. */
function checkSpaces(text: string): void {
  const pair = /^ *[-+]?[\d.]+ +[-+]?[\d.]+ *$/m.exec(text);
  if (!pair) return;
  const line = text.slice(0, pair.index).split('\n').length;
  throw new SyntaxError(
    `Line ${line}: ${quoted(pair[0])} has a space between numbers. Divide x and y with a comma, a semicolon or a tab.`,
  );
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
function hasDecimalCommas(rows: Row[], job: Job): boolean {
  const { decimal } = job.options;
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
  if (header.length === 1 && rows[first - 1].cells.length === 1 && isHeightName(header[0])) return true;
  const example = quoted(body[0].cells.join(','));
  if (body.every(({ cells }, i) => i === 0 || Number(cells[0]) > Number(body[i - 1].cells[0]))) {
    job.note(
      `${example} is read as x and y. If it is a height with a decimal comma, put the header "height" above it.`,
      `${example} 被读作 x 和 y。如果它是以逗号为小数点的高度，请在上方加上表头 "height"。`,
    );
    return false;
  }
  throw new SyntaxError(
    `Line ${body[0].line}: ${example} may be an x and a y, or a height with a decimal comma. ` +
      'Put the header "x,y" or "height" above it.',
  );
}

/** A header without its unit, as in "Height (px)". */
export function plainName(header: string): string {
  return header
    .toLowerCase()
    .replace(/[([].*/s, '')
    .replace(/^(pos|position|point)[\s_.]?|[\s_-](px|m|pos|position|coord|coordinate|value)$|(坐标|轴|值)$/g, '')
    .replace(/[#\s]/g, '');
}

export function isHeightName(header: string): boolean {
  return /^(y|h|heights?|elevation|altitude|纵|高度|高程|海拔)$/.test(plainName(header));
}

export function isXName(header: string): boolean {
  return /^(x|distance|横|距离)$/.test(plainName(header));
}

/** Whether the column only numbers the rows. */
export function isCountName(header: string): boolean {
  return /^(|i|id|index|(no|nr)\.?|n|row|序号|编号)$/.test(plainName(header));
}
