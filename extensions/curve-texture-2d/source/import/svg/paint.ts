// How a shape is filled and stroked. A gradient gives the mean of its colours.
import type { Rgba } from '../../../assets/base/terrain/schema';
import { IDENTITY } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import type { Fill, Stroke } from '../shapes/shape';
import type { Element } from '../xml';
import { addressIn } from './svg-file';
import type { SvgFile } from './svg-file';
import { anyText, BLACK, oneOf, Style } from './style';
import { colorIn, lengthIn, numbersIn, opacityIn } from './values';

type Paint = Rgba | 'none' | 'currentcolor' | { address: string; fallback?: Paint };

const PATTERN_COLOR: Rgba = { r: 128, g: 128, b: 128, a: 255 };
const MAX_GRADIENT_LINKS = 16;

function paintIn(text: string): Paint | undefined {
  const address = addressIn(text);
  if (address === undefined) return plainPaintIn(text);
  return { address, fallback: plainPaintIn(text.slice(text.indexOf(')') + 1).trim()) };
}

function plainPaintIn(text: string): Paint | undefined {
  const word = text.toLowerCase();
  return word === 'none' || word === 'currentcolor' ? word : colorIn(text);
}

export class Painter {
  private readonly gradients = new Map<Element, Rgba | undefined>();

  constructor(private readonly file: SvgFile) {}

  fillOf(style: Style, opacity: number): Fill | undefined {
    const color = this.colorOf(style, 'fill', opacity);
    return color && { color, rule: style.inherited('fill-rule', oneOf('nonzero', 'evenodd')) ?? 'nonzero' };
  }

  /** @param diagonal what a width of 100% is. */
  strokeOf(style: Style, opacity: number, map: Affine, diagonal: number): Stroke | undefined {
    const color = this.colorOf(style, 'stroke', opacity);
    const width =
      style.inherited('stroke-width', (text, { fontSize }) => atLeast(0, lengthIn(text, diagonal, fontSize))) ?? 1;
    if (!color || width === 0) return undefined;
    if (/[1-9]/.test(style.inherited('stroke-dasharray', anyText) ?? ''))
      this.file.skip('The gaps of dashed strokes', style.element);
    return {
      color,
      width,
      pen: style.own('vector-effect', anyText) === 'non-scaling-stroke' ? IDENTITY : map,
      cap: style.inherited('stroke-linecap', oneOf('butt', 'round', 'square')) ?? 'butt',
      join: style.inherited('stroke-linejoin', oneOf('miter', 'round', 'bevel')) ?? 'miter',
      miterLimit: style.inherited('stroke-miterlimit', (text) => atLeast(1, numbersIn(text)?.[0])) ?? 4,
    };
  }

  /** Undefined if nothing would be painted. */
  private colorOf(style: Style, name: 'fill' | 'stroke', opacity: number): Rgba | undefined {
    const color = this.resolve(style.inherited(name, paintIn) ?? (name === 'fill' ? BLACK : 'none'), style);
    const a = Math.round((color?.a ?? 0) * opacity * (style.inherited(`${name}-opacity`, opacityIn) ?? 1));
    return color && a > 0 ? { ...color, a } : undefined;
  }

  private resolve(paint: Paint | undefined, style: Style): Rgba | undefined {
    if (!paint || paint === 'none') return undefined;
    if (paint === 'currentcolor') return style.inherited('color', colorIn) ?? BLACK;
    if (!('address' in paint)) return paint;
    const server = this.file.find(paint.address);
    if (!server) return this.resolve(paint.fallback, style);
    // Inkscape also paints with mesh gradients and hatches, which have no stops of their own.
    if (/^(pattern|hatch|mesh(gradient)?)$/i.test(server.tag)) {
      this.file.skip('Patterns and mesh gradients, which become grey', style.element);
      return PATTERN_COLOR;
    }
    if (!this.gradients.has(server)) this.gradients.set(server, this.meanOf(server));
    return this.gradients.get(server);
  }

  private meanOf(gradient: Element): Rgba | undefined {
    const stopsOf = (element?: Element): Element[] => element?.children.filter(({ tag }) => tag === 'stop') ?? [];
    let owner: Element | undefined = gradient;
    for (let i = 0; owner && stopsOf(owner).length === 0 && i < MAX_GRADIENT_LINKS; i++)
      owner = this.file.linkOf(owner);
    const colors = stopsOf(owner).map((stop) => {
      const style = new Style(stop, null, this.file.cascade);
      const color = style.own('stop-color', colorIn) ?? BLACK;
      return { ...color, a: color.a * (style.own('stop-opacity', opacityIn) ?? 1) };
    });
    const mean = (key: keyof Rgba): number =>
      Math.round(colors.reduce((sum, color) => sum + color[key], 0) / colors.length);
    return colors.length > 0 ? { r: mean('r'), g: mean('g'), b: mean('b'), a: mean('a') } : undefined;
  }
}

function atLeast(min: number, value: number | undefined): number | undefined {
  return value !== undefined && value >= min ? value : undefined;
}
