// Finds what an element's attributes, the style sheets and its own `style` declare for it.
import { compile } from 'css-select';
import type { Options } from 'css-select';
import type { CssNode, DeclarationList, List, StyleSheet } from 'css-tree';
import parseCss from 'css-tree/parser';
import { parse as parseSelectors } from 'css-what';
import type { Selector } from 'css-what';
import { quoted } from '../job';
import type { Job } from '../job';
import { checkLimit, MAX_STYLE_STEPS, MAX_VALUE_TEXT } from '../limits';
import type { Element } from '../xml';

interface Declaration {
  name: string;
  value: string;
  isImportant: boolean;
}

interface Rule {
  matches(element: Element): boolean;
  specificity: number;
  order: number;
  declarations: Declaration[];
}

const RAW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

export class Cascade {
  /** By the id, class or tag that an element needs in order to match, so that it tries few of them. */
  private readonly rules = new Map<string, Rule[]>();
  private readonly known = new Map<Element, Map<string, string[]>>();
  private count = 0;
  private steps = 0;
  private size = 0;

  private readonly adapter: Options<Element, Element>['adapter'] = {
    isTag: (_node): _node is Element => (this.step(), true),
    getAttributeValue: (element, name) => (this.step(), element.attributes[name]),
    hasAttrib: (element, name) => (this.step(), element.attributes[name] !== undefined),
    getName: (element) => (this.step(), element.tag),
    getParent: (element) => (this.step(), element.parent),
    getChildren: (element) => element.children,
    getSiblings: (element) => element.parent?.children ?? [element],
    getText: (element) => element.text,
    removeSubsets: (elements) => elements,
  };

  constructor(private readonly job: Job) {}

  addSheet(text: string): void {
    checkLimit((this.size += text.length), MAX_VALUE_TEXT, 'The style sheets have', 'characters');
    this.addRules((parseCss(text, RAW) as StyleSheet).children);
  }

  /** What CSS declares for each property, strongest first. A value that is not valid gives way to the next. */
  declared(element: Element): Map<string, string[]> {
    let values = this.known.get(element);
    if (values) return values;
    const { id, class: classes = '', style = '' } = element.attributes;
    const keys = ['*', element.tag, `#${id}`, ...new Set(classes.split(/\s+/).map((name) => `.${name}`))];
    const rules = keys
      .flatMap((key) => this.rules.get(key) ?? [])
      .filter((rule) => (this.step(), rule.matches(element)));
    rules.sort((a, b) => a.specificity - b.specificity || a.order - b.order);
    const own = style
      ? declarationsIn((parseCss(style, { ...RAW, context: 'declarationList' }) as DeclarationList).children)
      : [];
    const all = [...rules.flatMap((rule) => rule.declarations), ...own].reverse();
    this.step(all.length);
    this.known.set(element, (values = new Map<string, string[]>()));
    for (const { name, value } of all.sort((a, b) => Number(b.isImportant) - Number(a.isImportant))) {
      if (!values.get(name)?.push(value)) values.set(name, [value]);
    }
    return values;
  }

  /** Counts work towards the limit. */
  step(count = 1): void {
    checkLimit((this.steps += count), MAX_STYLE_STEPS, 'Working out the styles takes', 'steps');
  }

  private addRules(nodes: List<CssNode>): void {
    for (const node of nodes) {
      if (node.type === 'Rule' && node.prelude.type === 'Raw') {
        this.addRule(node.prelude.value, declarationsIn(node.block.children));
      } else if (node.type === 'Atrule' && node.name !== 'font-face') {
        const condition = node.prelude?.type === 'Raw' ? node.prelude.value.trim() : '';
        if (node.block && node.name === 'media' && /^(all|screen)$/i.test(condition))
          this.addRules(node.block.children);
        else this.job.skip('Style rules', quoted(`@${node.name} ${condition}`));
      }
    }
  }

  private addRule(selectors: string, declarations: Declaration[]): void {
    try {
      for (const parts of parseSelectors(selectors.replace(/\/\*[^]*?\*\//g, ''))) {
        // Compiling reorders the parts.
        const [key, specificity] = [keyOf(parts), specificityOf(parts)];
        const matches = compile<Element, Element>([parts], { xmlMode: true, adapter: this.adapter });
        const rule = { matches, specificity, order: this.count++, declarations };
        if (!this.rules.get(key)?.push(rule)) this.rules.set(key, [rule]);
      }
    } catch {
      this.job.skip('Style rules', quoted(selectors));
    }
  }
}

function declarationsIn(nodes: List<CssNode>): Declaration[] {
  return nodes.toArray().flatMap((node) => {
    if (node.type !== 'Declaration' || node.value.type !== 'Raw') return [];
    const name = node.property.startsWith('--') ? node.property : node.property.toLowerCase();
    return { name, value: node.value.value.replace(/\/\*[^]*?(\*\/|$)/g, ' ').trim(), isImportant: !!node.important };
  });
}

/** A part as it is written, if it is an id, a class or a tag. */
function nameOf(part: Selector): string | undefined {
  if (part.type === 'tag') return part.name;
  // The parser marks `#a` and `.a` this way, and not `[id=a]`.
  if (part.type === 'attribute' && part.ignoreCase === 'quirks') return (part.name === 'id' ? '#' : '.') + part.value;
}

function keyOf(parts: Selector[]): string {
  const last = parts[parts.length - 1];
  return nameOf(last) ?? '*';
}

function specificityOf(parts: Selector[]): number {
  return parts.reduce((sum, part) => {
    if (part.type === 'pseudo' && Array.isArray(part.data)) {
      return sum + (part.name === 'where' ? 0 : Math.max(...part.data.map(specificityOf)));
    }
    if (part.type === 'attribute' || part.type === 'pseudo') return sum + (nameOf(part)?.[0] === '#' ? 1e6 : 1e3);
    return sum + (part.type === 'tag' ? 1 : 0);
  }, 0);
}
