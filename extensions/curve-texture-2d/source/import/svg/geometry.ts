// The contours of SVG's paths and basic shapes, in the element's own space.
import svgpath from 'svgpath';
import type { Point } from '../../../assets/base/geometry/box';
import { lengthOf } from '../../../assets/base/geometry/polygons';
import { boundsOf } from '../../../assets/features/destruction/areas';
import { compose, mapPoint, rotation, translation } from '../../editing/affine';
import { checkLimit, MAX_VALUE_TEXT } from '../limits';
import type { Job } from '../job';
import { arc, closing, cornersOf, distance, ellipse, mix, moved, polyline, rectangle } from '../shapes/contour';
import { flatten, ringOf, SAME_PLACE } from '../shapes/contour';
import type { Contour, Span } from '../shapes/contour';
import { closingGaps } from './closing-gaps';
import type { Style } from './style';
import { numbersIn } from './values';
import type { Size } from './values';

export const SHAPES = new Set(['path', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon']);

export const diagonalOf = ({ width, height }: Size): number => lengthOf(width, height) / Math.SQRT2;

export function boundsIn(contours: Contour[]): ReturnType<typeof boundsOf> {
  return boundsOf(contours.map(({ spans }) => ringOf([...flatten(spans), ...spans.slice(-1).flat().slice(-1)])));
}

/** @param scale pixels to a unit of the element's space. */
export function contoursOf(style: Style, port: Size, scale: number, job: Job): Contour[] {
  const { tag, attributes } = style.element;
  const pointAt = (x: string, y: string): Point => ({
    x: style.length(x, port.width) ?? 0,
    y: style.length(y, port.height) ?? 0,
  });
  const data = (tag === 'path' ? attributes.d : attributes.points) ?? '';
  checkLimit(data.length, MAX_VALUE_TEXT, 'It has', 'characters of points');
  // Padding takes time to parse too, each time that `use` repeats it.
  job.countPoints(data.length >> 10);
  if (tag === 'path')
    return pathContours(style.own('d', (text) => /^path\(["']([^]*)["']\)$/.exec(text)?.[1]) ?? data, scale, job);
  if (tag === 'polyline' || tag === 'polygon') {
    const numbers = numbersIn(data);
    if (!numbers || numbers.length % 2) throw new SyntaxError('Its points must be pairs of numbers.');
    job.countPoints(numbers.length / 2);
    return [polyline(cornersOf(numbers), tag === 'polygon')];
  }
  job.countPoints(4);
  if (tag === 'line') return [polyline([pointAt('x1', 'y1'), pointAt('x2', 'y2')], false)];
  if (tag === 'circle') {
    const r = style.length('r', diagonalOf(port)) ?? 0;
    return r > 0 ? [ellipse(pointAt('cx', 'cy'), r, r, scale)] : [];
  }
  const radii = [style.length('rx', port.width), style.length('ry', port.height)].map((r) =>
    r && r < 0 ? undefined : r,
  );
  const [rx, ry] = [radii[0] ?? radii[1] ?? 0, radii[1] ?? radii[0] ?? 0];
  if (tag === 'ellipse') return rx > 0 && ry > 0 ? [ellipse(pointAt('cx', 'cy'), rx, ry, scale)] : [];
  const { x: width, y: height } = pointAt('width', 'height');
  if (!(width > 0 && height > 0)) return [];
  return [rectangle(pointAt('x', 'y'), width, height, Math.min(rx, width / 2), Math.min(ry, height / 2), scale)];
}

function pathContours(data: string, scale: number, job: Job): Contour[] {
  const path = svgpath(data === 'none' ? '' : data);
  if (path.err) throw new SyntaxError(`Its path data is broken: ${path.err.replace('SvgPath: ', '')}.`);
  job.countPoints(path.segments.length);
  const gaps = closingGaps(path.segments);
  const contours: Contour[] = [];
  let spans: Span[] = [];
  const finish = (isClosed: boolean): void => {
    if (spans.length > 0) contours.push({ spans, isClosed });
    spans = [];
  };
  path
    .abs()
    .unshort()
    .iterate(([command, ...numbers], i, x, y) => {
      const from = { x, y };
      const given = cornersOf(numbers.slice(command === 'A' ? 5 : 0));
      if (command === 'M') finish(false);
      else if (command === 'H') spans.push([from, { x: numbers[0] as number, y }]);
      else if (command === 'V') spans.push([from, { x, y: numbers[0] as number }]);
      else if (command === 'Q')
        spans.push([from, mix(from, given[0], 2 / 3), mix(given[1], given[0], 2 / 3), given[1]]);
      else if (command === 'A') spans.push(...arcSpans(from, given[0], numbers, scale));
      else if (command === 'L' || command === 'C') spans.push([from, ...given]);
      else {
        // "M z" is a dot, if its stroke has caps.
        if (path.segments[i - 1][0] === 'M') spans.push([from, from]);
        const start = spans[0]?.[0] ?? from;
        if (scale * distance(from, start) > SAME_PLACE) spans = closing(spans);
        else if (spans.length > 0) spans.push([moved(start, gaps.get(i) as Point, -1), start]);
        finish(true);
      }
    });
  finish(false);
  return contours;
}

/** Works where the ellipse is a circle. The library's own arcs stray by pixels at the radii that levels have. */
function arcSpans(
  from: Point,
  to: Point,
  [radiusX, radiusY, angle, isLarge, isPositive]: number[],
  scale: number,
): Span[] {
  const [rx, ry] = [Math.abs(radiusX), Math.abs(radiusY)];
  if (rx === 0 || ry === 0 || distance(from, to) === 0) return [[from, to]];
  const middle = mix(from, to, 0.5);
  const start = mapPoint(
    compose([1 / rx, 0, 0, 1 / ry, 0, 0], rotation(-angle), translation(-middle.x, -middle.y)),
    from,
  );
  const half = lengthOf(start.x, start.y);
  // Radii that are too small to span the ends grow until they do.
  const radius = Math.max(1, half);
  const aside = ((isLarge === isPositive ? -1 : 1) * Math.sqrt(radius * radius - half * half)) / half;
  const centre = { x: aside * start.y, y: -aside * start.x };
  const small = 2 * Math.asin(half / radius);
  const sweep = (isLarge ? 2 * Math.PI - small : small) * (isPositive ? 1 : -1);
  const map = compose(
    translation(middle.x, middle.y),
    rotation(angle),
    [rx, 0, 0, ry, 0, 0],
    [radius, 0, 0, radius, centre.x, centre.y],
  );
  return arc(map, Math.atan2(start.y - centre.y, start.x - centre.x), sweep, scale);
}
