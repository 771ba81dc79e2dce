// Makes stencils of clip paths, and of the masks that are only black and white.
import type { Box } from '../../../assets/base/geometry/box';
import { between, compose, IDENTITY } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import { within } from '../job';
import type { Job } from '../job';
import { areasOf } from '../shapes/areas';
import { mapContour, tidied } from '../shapes/contour';
import type { Shape } from '../shapes/shape';
import { cutByAll, Stencil } from '../shapes/stencil';
import type { Layer } from '../shapes/stencil';
import type { Element } from '../xml';
import { boundsIn } from './geometry';
import { anyText, Style } from './style';
import { addressIn, placeOf } from './svg-file';
import type { SvgFile } from './svg-file';

const KINDS = [
  { property: 'clip-path', tag: 'clipPath', units: 'clipPathUnits', skipped: 'Clip paths' },
  { property: 'mask', tag: 'mask', units: 'maskContentUnits', skipped: 'Masks' },
] as const;

/** Gives the shapes in a clip path or a mask, or null if it has more than shapes. */
type ContentReader = (style: Style, map: Affine) => Promise<Shape[] | null>;

export class Clips {
  /** By element and map. Null for one that cannot be applied. */
  private readonly known = new Map<Element, Map<string, Stencil | null>>();
  /** Those that are being read. One that contains itself is not applied there. */
  private readonly reading = new Set<Element>();

  /** @param page undefined if it has no size. */
  constructor(
    private readonly file: SvgFile,
    private readonly job: Job,
    private readonly page?: Box,
  ) {}

  static areOn(style: Style): boolean {
    return KINDS.some(({ property }) => (style.own(property, anyText) ?? 'none') !== 'none');
  }

  /** Gives an element's clip path and mask to its shapes. `map` is from the element's space. */
  async apply(style: Style, map: Affine, shapes: Shape[], read: ContentReader): Promise<void> {
    for (const { property, tag, units, skipped } of KINDS) {
      const value = style.own(property, anyText) ?? 'none';
      if (value === 'none' || shapes.length === 0) continue;
      const source = this.file.find(addressIn(value) ?? '');
      const isRelative = source?.attributes[units] === 'objectBoundingBox';
      const stencil =
        source?.tag === tag &&
        style.element.tag !== 'svg' &&
        (await this.stencilOf(source, isRelative ? compose(map, unitBoxOf(shapes, map)) : map, read));
      if (!stencil) this.file.skip(skipped, style.element);
      else this.attach(stencil, shapes);
    }
  }

  private attach(stencil: Stencil, shapes: Shape[]): void {
    stencil.countUses(
      shapes.reduce((sum, { contours }) => sum + contours.length, 1),
      this.job,
    );
    // Figma clips to its frame. What lies beyond the page is kept, and strokes that leave it stay bands.
    if (this.page && stencil.holds(this.page)) return;
    for (const shape of shapes) (shape.stencils ??= []).push(stencil);
  }

  private async stencilOf(source: Element, map: Affine, read: ContentReader): Promise<Stencil | null> {
    const byMap = this.known.get(source) ?? new Map<string, Stencil | null>();
    const key = map.join();
    if (byMap.has(key)) return byMap.get(key) ?? null;
    if (this.reading.has(source)) return null;
    this.known.set(source, byMap);
    this.reading.add(source);
    const style = this.styleOf(source);
    const shapes = Clips.areOn(style) ? null : await read(style, map);
    this.reading.delete(source);
    const byLight = source.tag === 'mask' && style.own('mask-type', anyText) !== 'alpha';
    return within(placeOf(source), () => {
      const layers = shapes?.map((shape) => this.layerOf(shape, byLight));
      const stencil = layers?.every((layer) => layer) ? Stencil.of(layers as Layer[], this.job) : null;
      byMap.set(key, stencil);
      return stencil;
    });
  }

  /** Null if it would let only some of the paint through. */
  private layerOf({ contours, fill, stroke, stencils }: Shape, byLight: boolean): Layer | null {
    const { r, g, b, a } = fill?.color ?? { r: 255, g: 255, b: 255, a: 255 };
    const isBlack = byLight && r + g + b === 0;
    if (!fill || stroke || a < 255 || (byLight && !isBlack && r + g + b < 3 * 255)) return null;
    const drawn = contours.map(tidied).filter(({ spans }) => spans.length > 0);
    return { areas: cutByAll(areasOf(drawn, fill.rule), stencils, this.job), isBlack };
  }

  /** A clip path inherits from where it is written, not from where it is used. */
  private styleOf(element: Element): Style {
    return new Style(element, element.parent ? this.styleOf(element.parent) : null, this.file.cascade);
  }
}

/** From the unit square to the bounds of the shapes, in the space that `map` starts from. */
function unitBoxOf(shapes: Shape[], map: Affine): Affine {
  const back = between(IDENTITY, map) ?? IDENTITY;
  const { minX, minY, maxX, maxY } = boundsIn(
    shapes.flatMap(({ contours }) => contours.map((own) => mapContour(back, own))),
  );
  return minX <= maxX ? [maxX - minX, 0, 0, maxY - minY, minX, minY] : IDENTITY;
}
