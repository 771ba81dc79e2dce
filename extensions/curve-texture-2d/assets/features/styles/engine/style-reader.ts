import { isValid } from 'cc';
import type { Color, Component, SpriteFrame, Texture2D } from 'cc';
import { packColor } from '../../../base/mesh/mesh-data';
import type { Tile } from '../../../base/mesh/tile';
import { DEFAULT_EDGE_RULE, edgeArtOf } from '../edge-rule';
import type { EdgeRuleFields } from '../edge-rule';
import { styleFromSheet } from '../sheet';
import type { EdgeArt, Style } from '../style';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import type { Problems } from '../../../base/terrain/problems';

interface RuleFields extends EdgeRuleFields<SpriteFrame> {
  tint: Color | null;
}

export interface StyleFields extends Component {
  sheet: Texture2D | null;
  fillFrame: SpriteFrame | null;
  fillTint: Color | null;
  edges: (RuleFields | null)[] | null;
}

const NO_TINT = { r: 255, g: 255, b: 255, a: 255 };

const readers = new WeakMap<StyleFields, StyleReader>();

/**
 * The engine-free form of a style. It is the same object until a field changes. Fields are compared on each call,
 * because the inspector and undo change rules in place, and a style in a prefab gets no life-cycle calls.
 */
export function readStyle(fields: StyleFields): Style {
  let reader = readers.get(fields);
  if (!reader) readers.set(fields, (reader = new StyleReader(fields)));
  return reader.read();
}

class StyleReader {
  private style: Style | null = null;
  private readonly seen: unknown[] = [];
  private cursor = 0;
  /** One for each place that takes a frame, since a frame can get, change or lose its texture at any time. */
  private readonly frames: FrameTile[] = [];
  private frameCursor = 0;
  private readonly problems: Problems;

  constructor(private readonly fields: StyleFields) {
    this.problems = problemsOf(fields, 'TerrainStyle');
  }

  read(): Style {
    const { sheet, fillFrame, fillTint, edges } = this.fields;
    const usableSheet = sheet && isValid(sheet) ? sheet : null;
    this.cursor = this.frameCursor = 0;
    this.compare(usableSheet);
    this.compare(usableSheet?.width);
    this.compare(usableSheet?.height);
    this.compareFrame(fillFrame);
    this.compareColor(fillTint);
    this.compare(edges?.length);
    for (let i = 0; edges && i < edges.length; i++) this.compareRule(edges[i]);
    return this.style ?? (this.style = this.convert());
  }

  private compareRule(rule: RuleFields | null): void {
    this.compare(rule);
    if (!rule) return;
    this.compare(rule.minSlope);
    this.compare(rule.maxSlope);
    this.compare(rule.thickness);
    this.compare(rule.offset);
    this.compare(rule.join);
    this.compareFrame(rule.startCap);
    this.compareFrame(rule.endCap);
    this.compare(rule.mirrorCap);
    this.compareFrame(rule.outerCorner);
    this.compareFrame(rule.innerCorner);
    this.compareColor(rule.tint);
    this.compare(rule.frames?.length);
    for (let i = 0; rule.frames && i < rule.frames.length; i++) this.compareFrame(rule.frames[i]);
  }

  private compareFrame(frame: SpriteFrame | null): void {
    if (this.frameCursor === this.frames.length) this.frames.push(new FrameTile());
    if (this.frames[this.frameCursor++].update(frame)) this.style = null;
  }

  private compareColor(color: Color | null): void {
    const { r, g, b, a } = color ?? NO_TINT;
    this.compare((r << 8) | g);
    this.compare((b << 8) | a);
  }

  private compare(value: unknown): void {
    if (!Object.is(this.seen[this.cursor], value)) this.style = null;
    this.seen[this.cursor++] = value;
  }

  private convert(): Style {
    const { sheet, fillFrame, fillTint, edges } = this.fields;
    const base = sheet && isValid(sheet) && sheet.width > 0 ? styleFromSheet(sheet, sheet.width, sheet.height) : null;
    const own = Array.from(edges ?? [], (rule, i) => this.convertRule(rule, `edges[${i}]`));
    return {
      fill: tileOf(fillFrame) ?? base?.fill ?? null,
      fillColor: pack(fillTint),
      edges: (base?.edges ?? []).concat(own),
    };
  }

  /** A rule with a bad value is left undrawn, and keeps its index. */
  private convertRule(rule: RuleFields | null, name: string): EdgeArt {
    const undrawn = edgeArtOf<SpriteFrame>(name, DEFAULT_EDGE_RULE, 0, tileOf);
    // A hole in the list is reported as a rule without values.
    const convert = (): EdgeArt => edgeArtOf(name, rule ?? ({} as RuleFields), pack(rule?.tint ?? null), tileOf);
    return this.problems.attempt(name, convert, undrawn);
  }
}

function tileOf(frame: SpriteFrame | null | undefined): Tile | null {
  const reader = new FrameTile();
  reader.update(frame ?? null);
  return reader.tile;
}

function pack(color: Color | null): number {
  const { r, g, b, a } = color ?? NO_TINT;
  return packColor(r, g, b, a);
}
