// An element's properties, at the place where it is shown: `use` shows one element under several parents.
import type { Rgba } from '../../../assets/base/terrain/schema';
import { quoted } from '../job';
import type { Element } from '../xml';
import type { Cascade } from './cascade';
import { lengthIn } from './values';

type Parser<T> = (text: string, style: Style) => T | undefined;

const MAX_VARIABLE_STEPS = 32;
const LONG_VALUE = 256;
const STEPS_PER_CHARACTER = 8;

export const BLACK: Rgba = { r: 0, g: 0, b: 0, a: 255 };

export function oneOf<Word extends string>(...words: Word[]): Parser<Word> {
  return (text) => words.find((word) => word === text.toLowerCase());
}

export const anyText: Parser<string> = (text) => text || undefined;

export class Style {
  private readonly declared: Map<string, string[]>;
  private readonly computed = new Map<string, unknown>();

  constructor(
    readonly element: Element,
    private readonly parent: Style | null,
    private readonly cascade: Cascade,
  ) {
    this.declared = cascade.declared(element);
  }

  get fontSize(): number {
    const parse: Parser<number> = (text, { parent }) => lengthIn(text, parent?.fontSize ?? 16, parent?.fontSize);
    return this.inherited('font-size', parse) ?? 16;
  }

  /** A property that children do not inherit. */
  own<T>(name: string, parse: Parser<T>): T | undefined {
    for (const text of this.texts(name)) {
      if (text === 'inherit') return this.parent?.own(name, parse);
      if (text === 'initial' || text === 'unset') return undefined;
      const value = parse(text, this);
      if (value !== undefined) return value;
    }
  }

  /** A property that children inherit. It must always be read with the same parser. */
  inherited<T>(name: string, parse: Parser<T>): T | undefined {
    if (!this.computed.has(name)) this.computed.set(name, this.compute(name, parse));
    return this.computed.get(name) as T | undefined;
  }

  /** As `own`, for what places a shape. A browser would draw it elsewhere in silence, so a bad value is refused. */
  strict<T>(name: string, parse: Parser<T>, expected: string): T | undefined {
    const value = this.own(name, parse);
    const bad =
      value === undefined && this.texts(name).find((text) => !/^(|auto|none|inherit|initial|unset)$/.test(text));
    if (bad) throw new SyntaxError(`Its ${name} must be ${expected}, but is ${quoted(bad)}.`);
    return value;
  }

  /** @param whole what 100% is. */
  length(name: string, whole: number): number | undefined {
    return this.strict(name, (text) => lengthIn(text, whole, this.fontSize), 'a length');
  }

  private compute<T>(name: string, parse: Parser<T>): T | undefined {
    for (const text of this.texts(name)) {
      if (text === 'initial') return undefined;
      if (text === 'inherit' || text === 'unset') break;
      const value = parse(text, this);
      if (value !== undefined) return value;
    }
    return this.parent?.inherited(name, parse);
  }

  private texts(name: string): string[] {
    const texts = [...(this.declared.get(name) ?? []), this.element.attributes[name]?.trim() ?? []].flat();
    // Otherwise `use` could have a huge value parsed without end.
    for (const { length } of texts) if (length > LONG_VALUE) this.cascade.step(STEPS_PER_CHARACTER * length);
    return name.startsWith('--') ? texts : texts.map((text) => this.withVariables(text));
  }

  private withVariables(source: string): string {
    let text = source;
    for (let i = 0; text.includes('var('); i++) {
      if (i === MAX_VARIABLE_STEPS) return 'unset';
      this.cascade.step(text.length);
      text = text.replace(
        /var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/,
        (_, name: string, fallback = 'unset') => this.inherited(name, anyText) ?? fallback.trim(),
      );
    }
    return text;
  }
}
