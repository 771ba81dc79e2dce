// Numbers as spreadsheets write them, in any country.
import { quoted } from '../job';
import type { ImportOptions } from '../job';

type Mark = NonNullable<ImportOptions['decimal']>;

export interface Cell {
  line: number;
  text: string;
}

const FORMS: Record<Mark, RegExp> = {
  point: /^[-+]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i,
  comma: /^[-+]?((\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?|,\d+)(e[-+]?\d+)?$/i,
};

/** Without spaces or apostrophes between thousands, and with a plain minus. */
function tidy(text: string): string {
  return text.replace(/(?<=\d)['’](?=\d{3}(\D|$))|(?<=\d) (?=\d{3}(,\d|\.\d| |$))/g, '').replace(/^[−–]/, '-');
}

function valueOf(text: string, mark: Mark): number {
  const plain = tidy(text);
  if (!FORMS[mark].test(plain)) return NaN;
  return Number(mark === 'point' ? plain.replace(/,/g, '') : plain.replace(/\./g, '').replace(',', '.'));
}

/** A spreadsheet's error, such as #REF!, stands where a number should, and must not pass for a title or a note. */
export function looksLikeNumber(text: string): boolean {
  return isNumber(text) || /^(#[A-Z/0]+[!?]|#N\/A|NaN|N\/?A|-?Inf(inity)?|∞)$/i.test(text);
}

function isNumber(text: string): boolean {
  return !Number.isNaN(valueOf(text, 'point')) || !Number.isNaN(valueOf(text, 'comma'));
}

/** Reads all the cells with one decimal mark: the one that is given, or else the one that they show. */
export function readNumbers(cells: Cell[], delimiter: string | null, given?: Mark): number[] {
  const refuse = ({ line, text }: Cell, why: string): never => {
    throw new SyntaxError(`Line ${line}: ${text ? `${quoted(text)} ${why}` : 'a number is missing.'}`);
  };
  const bad = cells.find(({ text }) => !isNumber(text));
  if (bad) refuse(bad, 'is not a number.');
  const [points, commas] = (['point', 'comma'] as const).map((mark) => cells.map(({ text }) => valueOf(text, mark)));
  const shown = points.findIndex((value, i) => Number.isNaN(value + commas[i]));
  const mark = given ?? (shown < 0 ? undefined : Number.isNaN(points[shown]) ? 'comma' : 'point');
  if (!mark) {
    // A point is not likely to mark thousands where commas divide the cells, or in every cell of a lone column.
    const isPointSure = delimiter === null ? cells.every(({ text }) => text.includes('.')) : /[,，]/.test(delimiter);
    const unclear = cells.find(({ text }, i) => points[i] !== commas[i] && !(isPointSure && text.includes('.')));
    const fix =
      'Save the numbers without a thousands separator and not with three decimals, or give the command --decimal.';
    return unclear ? refuse(unclear, `may have a decimal mark or a thousands separator. ${fix}`) : points;
  }
  const values = mark === 'point' ? points : commas;
  const odd = values.findIndex(Number.isNaN);
  if (odd >= 0)
    refuse(cells[odd], `does not have a decimal ${mark}${given ? '' : `, as line ${cells[shown].line} has`}.`);
  return values;
}
