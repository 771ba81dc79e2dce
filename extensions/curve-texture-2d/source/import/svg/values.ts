// The values of SVG's attributes and properties. A parser gives undefined for a value that is not valid.
import parseCss from 'css-tree/parser';
import type { CssNode, FunctionNode, Value } from 'css-tree';
import { rgb } from 'culori/css';
import type { Rgba } from '../../../assets/base/terrain/schema';
import { compose, IDENTITY, rotation, translation } from '../../editing/affine';
import type { Affine } from '../../editing/affine';

export interface Size {
  width: number;
  height: number;
}

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;
const MEASURE = new RegExp(`^(${NUMBER.source})([a-z%]*)$`, 'i');
const PIXELS = new Map(
  Object.entries({ '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6, pt: 96 / 72, pc: 16, rem: 16 }),
);
const DEGREES = new Map(Object.entries({ '': 1, deg: 1, rad: 180 / Math.PI, grad: 0.9, turn: 360 }));

function measure(text: string, sizeOf: (unit: string) => number | undefined): number | undefined {
  const [, number, unit] = MEASURE.exec(text.trim()) ?? [];
  const size = number === undefined ? undefined : sizeOf(unit.toLowerCase());
  return size === undefined ? undefined : Number(number) * size;
}

/** @param whole what 100% is. */
export function lengthIn(text: string, whole: number, fontSize = 16): number | undefined {
  return measure(text, (unit) =>
    unit === '%' ? whole / 100 : unit === 'em' ? fontSize : unit === 'ex' ? fontSize / 2 : PIXELS.get(unit),
  );
}

export function numbersIn(text: string): number[] | undefined {
  return /[^\s,]/.test(text.replace(NUMBER, '')) ? undefined : (text.match(NUMBER) ?? []).map(Number);
}

export function opacityIn(text: string): number | undefined {
  const value = measure(text, (unit) => (unit === '%' ? 0.01 : unit ? undefined : 1));
  return value === undefined ? undefined : Math.min(1, Math.max(0, value));
}

export function colorIn(text: string): Rgba | undefined {
  // Inkscape and Illustrator may add the colour in a profile. The library also takes hex digits without a "#".
  const plain = text
    .replace(/icc-color\(.*/i, '')
    .trim()
    .toLowerCase();
  const color = /^[\da-f]*$/.test(plain) ? undefined : rgb(plain);
  const byte = (value = 0): number => Math.round(255 * Math.min(1, Math.max(0, value)));
  return color && { r: byte(color.r), g: byte(color.g), b: byte(color.b), a: byte(color.alpha ?? 1) };
}

/** Reads the attribute and the CSS property alike. */
export function transformIn(text: string, box: Size): Affine | undefined {
  if (/^\s*(none)?\s*$/i.test(text)) return IDENTITY;
  let nodes: CssNode[];
  try {
    // The attribute allows a space before a bracket, and a number that ends in its point.
    const css = text
      .replace(/\s+/g, ' ')
      .replace(/ \(/g, '(')
      .replace(/(\d)\.(?!\d)/g, '$1');
    nodes = (parseCss(css, { context: 'value' }) as Value).children.toArray();
  } catch {
    return undefined;
  }
  let map = IDENTITY;
  for (const node of nodes.filter(({ type }) => type !== 'Operator')) {
    const step = node.type === 'Function' ? stepOf(node, box) : undefined;
    if (!step?.every(Number.isFinite)) return undefined;
    map = compose(map, step);
  }
  return map;
}

function stepOf({ name, children }: FunctionNode, box: Size): Affine | undefined {
  const words = children.toArray().flatMap((node) => {
    if (node.type === 'Operator') return [];
    if (node.type === 'Dimension') return node.value + node.unit;
    return node.type === 'Percentage' ? `${node.value}%` : node.type === 'Number' ? node.value : '?';
  });
  const length = (i: number, whole: number): number => lengthIn(words[i] ?? '0', whole) ?? NaN;
  const angle = (i: number): number => measure(words[i] ?? '0', (unit) => DEGREES.get(unit)) ?? NaN;
  const slope = (i: number): number => Math.tan((angle(i) * Math.PI) / 180);
  const [a, b, c, d, e, f] = words.map((word) => lengthIn(word, 1) ?? NaN);
  switch (`${name.toLowerCase()} ${words.length}`) {
    case 'matrix 6':
      return [a, b, c, d, e, f];
    case 'translate 1':
    case 'translate 2':
    case 'translatex 1':
    case 'translate3d 3':
      return translation(length(0, box.width), length(1, box.height));
    case 'translatey 1':
      return translation(0, length(0, box.height));
    case 'scale 1':
    case 'scale 2':
      return [a, 0, 0, b ?? a, 0, 0];
    case 'scalex 1':
      return [a, 0, 0, 1, 0, 0];
    case 'scaley 1':
      return [1, 0, 0, a, 0, 0];
    case 'rotate 1':
    case 'rotatez 1':
      return rotation(angle(0));
    case 'rotate 3':
      return about(rotation(angle(0)), b, c);
    case 'skew 1':
    case 'skew 2':
    case 'skewx 1':
      return [1, slope(1), slope(0), 1, 0, 0];
    case 'skewy 1':
      return [1, slope(0), 0, 1, 0, 0];
  }
}

/** `map`, with (x, y) as its origin. */
export function about(map: Affine, x: number, y: number): Affine {
  return compose(translation(x, y), map, translation(-x, -y));
}

/** A `transform-origin`, from the corner of its box. */
export function originIn(text: string, box: Size): [x: number, y: number] | undefined {
  const words = text.toLowerCase().split(/\s+/).concat('center').slice(0, 2);
  if (/top|bottom/.test(words[0]) || /left|right/.test(words[1])) words.reverse();
  const [x, y] = words.map((word, i) =>
    lengthIn(
      word
        .replace(/left|top/, '0')
        .replace('center', '50%')
        .replace(/right|bottom/, '100%'),
      i ? box.height : box.width,
    ),
  );
  return x === undefined || y === undefined ? undefined : [x, y];
}

export interface ViewBox extends Size {
  x: number;
  y: number;
}

export function viewBoxIn(text: string): ViewBox | undefined {
  const [x, y, width, height, ...more] = numbersIn(text) ?? [];
  return width > 0 && height > 0 && more.length === 0 ? { x, y, width, height } : undefined;
}

/** Fits a `viewBox` to a viewport, as `preserveAspectRatio` says. */
export function fitViewBox(box: ViewBox, port: Size, fit = ''): Affine {
  let [scaleX, scaleY] = [port.width / box.width, port.height / box.height];
  if (!fit.includes('none')) scaleX = scaleY = (fit.includes('slice') ? Math.max : Math.min)(scaleX, scaleY);
  const share = (axis: string): number => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5);
  const x = (port.width - box.width * scaleX) * share('x') - box.x * scaleX;
  const y = (port.height - box.height * scaleY) * share('Y') - box.y * scaleY;
  return [scaleX, 0, 0, scaleY, x, y];
}
