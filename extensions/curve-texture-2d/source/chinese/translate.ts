// Puts a finished English message into Chinese, so that games carry one language and the tools show both.
import { BASE } from './base';
import { EDITOR } from './editor';
import { FEATURES } from './features';
import { IMPORTS } from './imports';
import { LEVELS } from './levels';
import { LIBRARIES } from './libraries';
import { HOLE } from './table';
import type { Kind } from './table';

export const OWN_TABLES = [BASE, FEATURES, LEVELS, IMPORTS, EDITOR];

/** Limits that keep the search short, whatever a file puts in a message. A longer line stays English. */
const MAX_LINE = 4000;
const MAX_ENDS = 6;

const NUMBER = /^(-?[\d,.]+(e[-+]\d+)?|-?Infinity|NaN)$/;
const HAN_THEN_LATIN = /^([\u4e00-\u9fff][\w"(#±-]|[\w")\]][\u4e00-\u9fff])$/;

/** One way to read a text. Of several, the best divides the fewest quotations, and then explains the most. */
interface Reading {
  chinese: string;
  dividedQuotes: number;
  explained: number;
}

/** Fixed text at even indexes, and holes at odd ones. */
type Pattern = [parts: string[], chinese: string];

const patterns = new Map<Kind, Pattern[]>();

function patternsOf(kind: Kind): Pattern[] {
  if (!patterns.has(kind)) {
    const entries = [...OWN_TABLES, LIBRARIES].flatMap((table) => Object.entries(table[kind] ?? {}));
    patterns.set(
      kind,
      entries.map(([english, chinese]) => [english.split(HOLE), chinese]),
    );
  }
  return patterns.get(kind) as Pattern[];
}

/** Text that no table has is given back as it is, and so is Chinese. */
export function toChinese(english: string, kind: Kind = 'message'): string {
  const known = new Map<string, Reading | null>();

  function read(text: string, as: Kind): Reading | null {
    const key = `${as} ${text}`;
    if (known.has(key)) return known.get(key) as Reading | null;
    let best: Reading | null = null;
    for (const [parts, chinese] of patternsOf(as)) {
      if (!text.startsWith(parts[0]) || !text.endsWith(parts[parts.length - 1])) continue;
      for (const holes of splits(text.slice(parts[0].length), parts.slice(1))) {
        const inner = holes.map((hole, i) => readHole(hole, parts[2 * i + 1]));
        if (inner.includes(null)) continue;
        const reading = combine(text.length - holes.join('').length, chinese, inner as Reading[]);
        if (!best || (best.dividedQuotes - reading.dividedQuotes || reading.explained - best.explained) > 0)
          best = reading;
      }
    }
    known.set(key, best);
    return best;
  }

  function readHole(text: string, hole: string): Reading | null {
    const kept = { chinese: text, dividedQuotes: (text.replace(/\\./g, '').split('"').length - 1) % 2, explained: 0 };
    if (hole === '') return kept;
    if (hole === 'word') return text.includes(' ') ? null : kept;
    if (hole === '#') return NUMBER.test(text) ? kept : null;
    const reading = read(text, hole as Kind);
    if (hole === 'source' || hole === 'place') return reading;
    // A quoted value may stand where a phrase could.
    return !reading || (hole === 'phrase' && reading.dividedQuotes > kept.dividedQuotes) ? kept : reading;
  }

  const translate = (text: string): string | undefined =>
    text.length > MAX_LINE ? undefined : read(text, kind)?.chinese;
  // A user's name may hold a line break, so the whole comes first.
  return translate(english) ?? english.replace(/.+/g, (line) => translate(line) ?? line);
}

/** The ways to cut `text` into holes. `parts` has a hole, the fixed text after it, and so on. */
function splits(text: string, parts: string[]): string[][] {
  if (parts.length === 0) return text ? [] : [[]];
  const fixed = parts[1];
  if (parts.length === 2) return text.endsWith(fixed) ? [[text.slice(0, text.length - fixed.length)]] : [];
  const found: string[][] = [];
  for (let end = text.indexOf(fixed), i = 0; end >= 0 && i < MAX_ENDS; end = text.indexOf(fixed, end + 1), i++) {
    for (const rest of splits(text.slice(end + fixed.length), parts.slice(2)))
      found.push([text.slice(0, end), ...rest]);
  }
  return found;
}

function combine(fixedLength: number, chinese: string, holes: Reading[]): Reading {
  const pieces = chinese.split(/\{(\d)\}/).map((piece, i) => (i % 2 ? holes[Number(piece)].chinese : piece));
  return {
    chinese: pieces.reduce((a, b) => (HAN_THEN_LATIN.test(a.slice(-1) + b.slice(0, 1)) ? `${a} ${b}` : a + b)),
    dividedQuotes: holes.reduce((sum, hole) => sum + hole.dividedQuotes, 0),
    explained: holes.reduce((sum, hole) => sum + hole.explained, fixedLength),
  };
}
