// An SVG's elements by id, their names, and its style sheets.
import { quoted } from '../job';
import type { Job } from '../job';
import { checkLimit, MAX_ELEMENTS } from '../limits';
import type { Skipped } from '../skipped';
import { checkDepth } from '../xml';
import type { Element } from '../xml';
import { Cascade } from './cascade';

export const GROUPS = new Set(['svg', 'g', 'a', 'switch', 'symbol']);

export function isSvg({ namespace }: Element): boolean {
  return namespace === 'http://www.w3.org/2000/svg' || namespace === '';
}

/** The name that the designer sees in Inkscape, Affinity or Illustrator, or else the id. */
export function labelOf({ attributes }: Element): string | undefined {
  const label = attributes['inkscape:label'] || attributes['serif:id'] || attributes['data-name'];
  // Illustrator spells what an id may not hold as in "_x31_st_x2F_top".
  return (
    label || attributes.id?.replace(/_x([\dA-F]{2}|[\dA-F]{4})_/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
  );
}

export function placeOf(element: Element): string {
  const textOf = ({ text, children }: Element): string => text + children.map(textOf).join(' ');
  const label = labelOf(element) ?? (element.tag === 'text' ? textOf(element) : '');
  return `${element.tag} ${label ? `${quoted(label)} ` : ''}on line ${element.line}`;
}

export function addressOf({ attributes }: Element): string {
  const key = 'href' in attributes ? 'href' : Object.keys(attributes).find((name) => name.endsWith(':href'));
  return (key && attributes[key]?.trim()) || '';
}

/** The address in a value that starts with `url(…)`. */
export function addressIn(value: string): string | undefined {
  return /^url\(([^)]*)\)/i.exec(value)?.[1].replace(/["']/g, '').trim();
}

function unescaped(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    // A "%" that starts no escape stands for itself.
    return fragment;
  }
}

export class SvgFile {
  readonly cascade: Cascade;
  private readonly byId = new Map<string, Element>();
  /** NaN while it is being counted. */
  private readonly sizes = new Map<Element, number>();

  constructor(
    root: Element,
    private readonly job: Job,
  ) {
    this.cascade = new Cascade(job);
    this.index(root);
  }

  skip(kind: Skipped, element: Element): void {
    this.job.skip(kind, placeOf(element));
  }

  /** Only an address within the file is followed. */
  find(address: string): Element | undefined {
    const id = address.slice(1);
    const found = address.startsWith('#') ? (this.byId.get(unescaped(id)) ?? this.byId.get(id)) : undefined;
    if (address && !found) this.job.skip(address.startsWith('#') ? 'Links to nothing' : 'Other files', quoted(address));
    return found;
  }

  linkOf(element: Element): Element | undefined {
    return this.find(addressOf(element));
  }

  /** How many elements it stands for. Counting each only once refuses a runaway `use` before any is expanded. */
  sizeOf(element: Element, depth = 1): number {
    checkDepth(depth);
    let size = this.sizes.get(element);
    if (Number.isNaN(size)) throw new Error(`The ${placeOf(element)} contains itself, through "use".`);
    if (size !== undefined) return size;
    this.sizes.set(element, NaN);
    const inside =
      element.tag === 'use' ? [this.linkOf(element) ?? []].flat() : GROUPS.has(element.tag) ? element.children : [];
    size = inside.reduce((sum, child) => sum + this.sizeOf(child, depth + 1), 1);
    checkLimit(size, MAX_ELEMENTS, 'With all that "use" repeats, the file has', 'elements');
    this.sizes.set(element, size);
    return size;
  }

  private index(element: Element): void {
    const { tag, attributes, text, children } = element;
    if (attributes.id && !this.byId.has(attributes.id)) this.byId.set(attributes.id, element);
    if (tag === 'style' && attributes.media !== 'print') this.cascade.addSheet(text);
    else if (tag === 'script') this.skip('Scripts', element);
    else if (/^(animate|set$)/.test(tag)) this.skip('Animations', element);
    for (const child of children) if (isSvg(child)) this.index(child);
  }
}
