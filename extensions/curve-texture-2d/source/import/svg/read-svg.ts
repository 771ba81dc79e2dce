// Walks an SVG as a browser would paint it, and gives its shapes.
import { Box } from '../../../assets/base/geometry/box';
import { compose, determinant, IDENTITY, translation } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import { within } from '../job';
import type { Job } from '../job';
import { checkLimit, MAX_ELEMENTS } from '../limits';
import { artNameIn } from '../shapes/art-names';
import type { ArtNames } from '../shapes/art-names';
import { mapContour } from '../shapes/contour';
import type { Shape } from '../shapes/shape';
import { Stencil } from '../shapes/stencil';
import { stretchOf } from '../shapes/strokes';
import { checkTerrainCount } from '../shapes/terrains';
import type { Skipped } from '../skipped';
import { checkDepth } from '../xml';
import type { Element } from '../xml';
import { Clips } from './clips';
import { boundsIn, contoursOf, diagonalOf, SHAPES } from './geometry';
import { Painter } from './paint';
import { anyText, oneOf, Style } from './style';
import { GROUPS, isSvg, labelOf, placeOf, SvgFile } from './svg-file';
import { about, fitViewBox, lengthIn, opacityIn, originIn, transformIn, viewBoxIn } from './values';
import type { Size } from './values';

/** What an element takes from those around it. */
interface Context {
  style: Style | null;
  /** To the level's space. */
  map: Affine;
  /** What percentages refer to. */
  port: Size;
  opacity: number;
  depth: number;
  /** The name of the nearest group that has one. */
  name?: string;
  art?: ArtNames;
  /** The `use` that shows this very element. */
  use?: Style;
  /** Where its shapes go. */
  shapes: Shape[];
  /** The clip path or mask that it is in. */
  stencil?: { isClip: boolean; isPlain: boolean };
}

const SKIPPED_TAGS = new Map<string, Skipped>([
  ['text', 'Text'],
  ['flowRoot', 'Text'],
  ['image', 'Images'],
  ['foreignObject', 'Foreign objects'],
]);
const MARKERS = ['marker', 'marker-start', 'marker-mid', 'marker-end'];
/** A browser's, for a picture that states no size. */
const DEFAULT_PAGE: Size = { width: 300, height: 150 };

export async function readSvg(root: Element, job: Job): Promise<Shape[]> {
  const file = new SvgFile(root, job);
  const { width, height } = within(placeOf(root), () => pageOf(root, file));
  const page = width && height ? new Box().set(0, 0, width, height) : undefined;
  const reader = new SvgReader(file, file.sizeOf(root), new Clips(file, job, page), job);
  const shapes: Shape[] = [];
  const port = { width: width ?? DEFAULT_PAGE.width, height: height ?? DEFAULT_PAGE.height };
  await reader.visit(root, { style: null, map: [1, 0, 0, -1, 0, height ?? 0], port, opacity: 1, depth: 1, shapes });
  if (height !== undefined) return shapes;
  job.note(
    'The page has no height and no viewBox, so the lowest point of the drawing is at y = 0.',
    '页面没有高度和 viewBox，因此图形的最低点位于 y = 0。',
  );
  const lift = translation(0, -boundsIn(shapes.flatMap(({ contours }) => contours)).minY);
  const lifted = ({ contours }: Shape | Stencil): Shape['contours'] => contours.map((own) => mapContour(lift, own));
  const used = new Set(shapes.flatMap(({ stencils = [] }) => stencils));
  const moved = new Map(Array.from(used, (stencil) => [stencil, new Stencil(lifted(stencil))]));
  return shapes.map((shape) => ({
    ...shape,
    contours: lifted(shape),
    stencils: shape.stencils?.map((stencil) => moved.get(stencil) as Stencil),
  }));
}

/** A side that is missing or a percentage comes from the `viewBox`. */
function pageOf(root: Element, file: SvgFile): Partial<Size> {
  const style = new Style(root, null, file.cascade);
  const [width, height] = ['width', 'height'].map((name) => {
    const size = style.strict(name, (text) => (/(%|vw|vh)$/.test(text) ? NaN : lengthIn(text, 0)), 'a length');
    if (size !== undefined && size <= 0) throw new RangeError(`Its ${name} must be above 0, but is ${size}.`);
    return size || undefined;
  });
  const box = style.strict('viewBox', viewBoxIn, 'four numbers, with a width and a height above 0');
  if (!box) return { width, height };
  const scale = width ? width / box.width : height ? height / box.height : 1;
  return { width: width ?? box.width * scale, height: height ?? box.height * scale };
}

class SvgReader {
  private readonly painter: Painter;
  private visited = 0;
  private done = 0;

  /** @param total how many elements there are to visit. Clip paths and masks add theirs as they are met. */
  constructor(
    private readonly file: SvgFile,
    private total: number,
    private readonly clips: Clips,
    private readonly job: Job,
  ) {
    this.painter = new Painter(file);
  }

  async visit(element: Element, outer: Context): Promise<void> {
    checkDepth(outer.depth);
    await this.job.reading((this.done = Math.max(this.done, this.visited++ / this.total)));
    const { tag, children } = element;
    const isShown =
      tag === 'symbol' ? outer.use : tag === 'use' || GROUPS.has(tag) || SHAPES.has(tag) || SKIPPED_TAGS.has(tag);
    if (!isShown || !isSvg(element) || !meetsConditions(element)) return;
    const first = outer.shapes.length;
    const inner = within(
      () => placeOf(element),
      () => this.enter(element, outer),
    );
    if (!inner) return;
    if (tag === 'use') {
      const target = this.file.linkOf(element);
      if (target) await this.visit(target, inner);
    } else if (tag === 'switch') {
      const chosen = children.find(
        (child) => isSvg(child) && !/^(title|desc|metadata)$/.test(child.tag) && meetsConditions(child),
      );
      if (chosen) await this.visit(chosen, inner);
    } else if (!SHAPES.has(tag)) for (const child of children) await this.visit(child, inner);
    if (!Clips.areOn(inner.style)) return;
    const read = (style: Style, map: Affine): Promise<Shape[] | null> => this.contentOf(style, map, inner);
    await this.clips.apply(inner.style, inner.map, outer.shapes.slice(first), read);
  }

  private async contentOf(style: Style, outerMap: Affine, { port, depth }: Context): Promise<Shape[] | null> {
    const { tag, children } = style.element;
    for (const child of children) this.total += this.file.sizeOf(child);
    checkLimit(this.total, MAX_ELEMENTS, 'With all that clip paths and masks repeat, the file has', 'elements');
    const stencil = { isClip: tag === 'clipPath', isPlain: true };
    const own = stencil.isClip ? within(placeOf(style.element), () => this.transformOf(style, port)) : IDENTITY;
    const context: Context = { style, map: compose(outerMap, own), port, opacity: 1, depth, shapes: [], stencil };
    for (const child of children) await this.visit(child, context);
    return stencil.isPlain ? context.shapes : null;
  }

  /** Adds the element if it is a shape. Unless it is skipped, gives the context inside it. */
  private enter(element: Element, outer: Context): (Context & { style: Style }) | void {
    const { file } = this;
    const { tag } = element;
    const style = new Style(element, outer.style, file.cascade);
    const { shapes, stencil } = outer;
    const opacity = stencil?.isClip ? 1 : outer.opacity * (style.own('opacity', opacityIn) ?? 1);
    if (opacity === 0 || style.own('display', anyText)?.toLowerCase() === 'none') return file.skip('Hidden', element);
    const hasFilter = isSet(style.own('filter', anyText));
    if (stencil && (SKIPPED_TAGS.has(tag) || (hasFilter && !stencil.isClip))) stencil.isPlain = false;
    if (SKIPPED_TAGS.has(tag)) return file.skip(SKIPPED_TAGS.get(tag) as Skipped, element);
    if (hasFilter) file.skip('Filters', element);

    const map = compose(outer.map, this.transformOf(style, outer.port));
    if (determinant(map) === 0) return file.skip('Hidden', element);
    const name = (outer.use && labelOf(outer.use.element)) ?? labelOf(element) ?? outer.name;
    const inner = {
      style,
      map,
      port: outer.port,
      opacity,
      depth: outer.depth + 1,
      name: element.parent ? name : undefined,
      art: artOf(element, outer.art),
      shapes,
      stencil,
    };
    if (SHAPES.has(tag)) this.addShape(style, inner);
    if (tag !== 'use' && tag !== 'svg' && tag !== 'symbol') return inner;

    const { width, height } = outer.port;
    if (element.parent)
      inner.map = compose(map, translation(style.length('x', width) ?? 0, style.length('y', height) ?? 0));
    if (tag === 'use') return { ...inner, use: style };
    const side = (key: string, whole: number): number =>
      outer.use?.length(key, whole) ?? style.length(key, whole) ?? whole;
    const port = element.parent ? { width: side('width', width), height: side('height', height) } : outer.port;
    const box = viewBoxIn(element.attributes.viewBox ?? '');
    const fit = box ? fitViewBox(box, port, element.attributes.preserveAspectRatio) : IDENTITY;
    return { ...inner, map: compose(inner.map, fit), port: box ?? port };
  }

  private transformOf(style: Style, port: Size): Affine {
    if (!isSet(style.own('transform', anyText))) return IDENTITY;
    let box = { x: 0, y: 0, width: port.width, height: port.height };
    if (/^(fill|content|stroke|border)-box$/.test(style.own('transform-box', anyText) ?? '')) {
      if (!SHAPES.has(style.element.tag))
        throw new Error('Its transform-box is not supported on a group. Save as plain SVG.');
      const { minX, minY, maxX, maxY } = boundsIn(contoursOf(style, port, 1, this.job));
      box = { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
    }
    const map = style.strict(
      'transform',
      (text) => transformIn(text, box),
      'a list such as "translate(10 20) rotate(45)"',
    );
    const [x, y] = style.own('transform-origin', (text) => originIn(text, box)) ?? [0, 0];
    return about(map ?? IDENTITY, box.x + x, box.y + y);
  }

  private addShape(style: Style, { map, port, opacity, name, art, shapes, stencil }: Context): void {
    const { element } = style;
    const visibility = style.inherited('visibility', oneOf('visible', 'hidden', 'collapse')) ?? 'visible';
    if (visibility !== 'visible') return this.file.skip('Hidden', element);
    if (MARKERS.some((marker) => isSet(style.inherited(marker, anyText)))) this.file.skip('Markers', element);
    // A clip path takes only the outlines, whatever their paint.
    const clip = stencil?.isClip && { rule: style.inherited('clip-rule', oneOf('nonzero', 'evenodd')) ?? 'nonzero' };
    const fill = clip || (element.tag === 'line' ? undefined : this.painter.fillOf(style, opacity));
    const stroke = clip ? undefined : this.painter.strokeOf(style, opacity, map, diagonalOf(port));
    if (!fill && !stroke) return this.file.skip('Shapes with no fill and no stroke', element);
    const contours = contoursOf(style, port, stretchOf(map)[0], this.job).map((contour) => mapContour(map, contour));
    shapes.push({ name: name ?? element.tag, place: placeOf(element), contours, fill, stroke, art });
    checkTerrainCount(shapes.length);
  }
}

function artOf({ attributes }: Element, outer?: ArtNames): ArtNames {
  const art = { ...outer };
  for (const [name, value] of Object.entries(attributes))
    if (name.startsWith('data-')) Object.assign(art, artNameIn(name.slice('data-'.length), value));
  return art;
}

function isSet(value: string | undefined): boolean {
  return value !== undefined && value !== 'none';
}

/** Illustrator puts its own data in a `switch`, behind an extension that no browser has. */
function meetsConditions({ attributes: { requiredExtensions, systemLanguage } }: Element): boolean {
  return requiredExtensions === undefined && (systemLanguage === undefined || /\ben\b/.test(systemLanguage));
}
