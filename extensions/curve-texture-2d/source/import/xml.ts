// Reads XML into plain elements, within the limits. It never opens a DTD or an external entity.
import { parseXml, XmlDocumentType, XmlElement, XmlProcessingInstruction, XmlText } from '@rgrove/parse-xml';
import { quoted } from './job';
import type { Job } from './job';
import { checkLimit, MAX_DEPTH, MAX_ELEMENTS, MAX_ENTITY_TEXT } from './limits';

export interface Element {
  /** Without its prefix. */
  tag: string;
  namespace: string;
  attributes: Record<string, string | undefined>;
  parent: Element | null;
  children: Element[];
  /** Its own, without its children's. */
  text: string;
  line: number;
}

const MAX_ENTITY_DEPTH = 8;

export function checkDepth(depth: number): void {
  checkLimit(depth, MAX_DEPTH, 'The file is nested', 'deep');
}

export function readXml(source: string, job: Job): Element {
  let count = 0;
  // Counted first, since the parser would build them all. CDATA and comments may hold any number of "<".
  const markup = /<!\[CDATA\[[^]*?(?:\]\]>|$)|<!--[^]*?(?:-->|$)|<[^/]/g;
  while (markup.test(source)) checkLimit(++count, MAX_ELEMENTS, 'The file has', 'elements');
  // The parser would refuse empty lines before the declaration, which pasting leaves.
  const text = source.trimStart();
  const document = parse(text);
  for (const node of document.children) {
    if (node instanceof XmlProcessingInstruction && node.name === 'xml-stylesheet')
      job.skip('Other files', quoted(node.content));
  }

  let [line, counted] = [source.slice(0, source.length - text.length).split('\n').length, 0];
  const convert = (node: XmlElement, parent: Element | null, depth: number): Element => {
    checkDepth(depth);
    for (; counted < node.start; counted++) if (text[counted] === '\n') line++;
    const [tag, prefix] = node.name.split(':').reverse();
    const element: Element = { tag, namespace: '', attributes: node.attributes, parent, children: [], text: '', line };
    let owner: Element | null = element;
    const key = prefix ? `xmlns:${prefix}` : 'xmlns';
    while (owner && owner.attributes[key] === undefined) owner = owner.parent;
    element.namespace = owner?.attributes[key] ?? prefix ?? '';
    for (const child of node.children) {
      if (child instanceof XmlElement) element.children.push(convert(child, element, depth + 1));
      else if (child instanceof XmlText) element.text += child.text;
    }
    return element;
  };
  return convert(document.root as XmlElement, null, 1);
}

function parse(text: string): ReturnType<typeof parseXml> {
  let resolve: ((reference: string) => string | undefined) | undefined;
  try {
    return parseXml(text, {
      includeOffsets: true,
      resolveUndefinedEntity: (reference) => (resolve ??= entitiesOf(text))(reference),
    });
  } catch (error) {
    const { name, message } = error as Error;
    // The parser recurses, so far deeper nesting than the limit overflows its stack.
    if (/call stack|recursion/i.test(message)) checkDepth(Infinity);
    if (name !== 'XmlError') throw error;
    throw new SyntaxError(`The file is not valid XML. ${message.split('\n')[0]}.`);
  }
}

/** Illustrator declares entities for its namespaces and styles. */
function entitiesOf(text: string): (reference: string) => string | undefined {
  const head = text.slice(0, text.search(/\]\s*>/) + 1);
  const type = head.includes('<!DOCTYPE') ? parseXml(`${head}><a/>`, { preserveDocumentType: true }).children : [];
  const subset = type.find((node) => node instanceof XmlDocumentType)?.internalSubset ?? '';
  const values = new Map<string, string | undefined>();
  for (const [, name, double, single] of subset.matchAll(/<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')?/g)) {
    if (!values.has(`&${name};`)) values.set(`&${name};`, double ?? single);
  }
  let size = 0;
  const expand = (reference: string, depth = 0): string | undefined => {
    if (!values.has(reference)) return undefined;
    const value = values.get(reference);
    if (value === undefined)
      throw new Error(`The entity ${quoted(reference)} is in another file, which is not opened.`);
    if (value.includes('<')) throw new Error(`The entity ${quoted(reference)} holds elements. Save as plain SVG.`);
    checkLimit(depth, MAX_ENTITY_DEPTH, "The file's entities are nested", 'deep');
    checkLimit((size += value.length), MAX_ENTITY_TEXT, "The file's entities stand for", 'characters');
    return value.replace(/&[^&;]+;/g, (inner) => expand(inner, depth + 1) ?? parseXml(`<a>${inner}</a>`).text);
  };
  return expand;
}
