// Turns shapes into the terrains of a level file.
import { isCoordinate, MAX_COORDINATE } from '../../../assets/base/geometry/limits';
import { ringArea } from '../../../assets/base/geometry/polygons';
import { MERGE_DISTANCE } from '../../../assets/base/geometry/tolerances';
import { hexOf } from '../../../assets/features/common/settings-json';
import { boundsOf } from '../../../assets/features/destruction/areas';
import { MAX_CUTOUTS, MAX_NAME_LENGTH, MAX_TERRAINS } from '../../../assets/features/whole-levels/level-json';
import type { TerrainJson } from '../../../assets/features/whole-levels/level-json';
import { toChinese } from '../../chinese/translate';
import { within } from '../job';
import type { Job } from '../job';
import { checkLimit } from '../limits';
import { areasOf, meanWidth } from './areas';
import type { Area } from './areas';
import { withArt } from './art-names';
import type { ArtNames } from './art-names';
import { distance, flatten, tidied } from './contour';
import type { Contour } from './contour';
import { curveOf, sampledRing } from './control-points';
import type { CurveJson } from './control-points';
import type { Fill, Shape, Stroke } from './shape';
import { lineAcross, linesOfSliver } from './slivers';
import { cutByAll, ringsAlong } from './stencil';
import { bandsOf, bandWidth, outlineOf, reachOf } from './strokes';

/** Pixels. An outline that is no wider adds next to nothing to its fill, and would double the colliders. */
const HAIRLINE = 1.5;
/** Pixels. Physics drops thinner pieces. */
const MIN_THICKNESS = 1;
const WIDE_BAND = 32;

export function checkTerrainCount(count: number): void {
  checkLimit(count, MAX_TERRAINS, 'The level would have', 'terrains and holes', 'Hide what is not ground.');
}

function countTerrains(terrains: TerrainJson[]): number {
  return terrains.reduce((sum, { children = [] }) => sum + 1 + countTerrains(children), 0);
}

export async function terrainsOf(shapes: Shape[], job: Job): Promise<TerrainJson[]> {
  const terrains: TerrainJson[] = [];
  let count = 0;
  for (const [i, shape] of shapes.entries()) {
    await job.building(i / shapes.length);
    const own = within(shape.place, () => convert(shape, job));
    checkTerrainCount((count += countTerrains(own)));
    if (own.length === 0) job.skip(shape.stencils ? 'Hidden' : 'Shapes with no area', shape.place);
    terrains.push(...own);
  }
  return terrains;
}

function convert(shape: Shape, job: Job): TerrainJson[] {
  const { contours, fill, stroke, extra } = shape;
  if (
    !contours.every(({ spans }) => spans.every((span) => span.every(({ x, y }) => isCoordinate(x) && isCoordinate(y))))
  ) {
    throw new RangeError(`It reaches beyond ±${MAX_COORDINATE.toLocaleString('en-US')} px, which is the limit.`);
  }
  const drawn = contours.map(tidied).filter(({ spans }) => spans.length > 0);
  const areas = fill && drawn.length > 0 ? cutByAll(areasOf(drawn, fill.rule), shape.stencils, job) : [];
  const fills = areas.flatMap((area) => filled(area, fill as Fill, shape, job));
  const strokes = contours.flatMap((contour) => {
    if (!stroke) return [];
    const width = bandWidth(stroke) ?? Infinity;
    if (fills.length === 0 || width > HAIRLINE || standsOut(contour, stroke, width))
      return stroked(contour, stroke, shape, job);
    job.skip('Outlines of filled shapes, up to 1.5 px wide', shape.place);
    return [];
  });

  const named = (terrains: TerrainJson[], suffix: string, art: ArtNames): TerrainJson[] =>
    terrains.map((plain, i) => {
      const terrain = withArt(plain, art);
      const end = suffix + (terrains.length > 1 ? ` ${i + 1}` : '');
      const name = shape.name.slice(0, MAX_NAME_LENGTH - end.length) + end;
      return { name, ...extra, ...terrain, settings: { ...terrain.settings, ...extra?.settings } };
    });
  // A stroke never takes the fill's art, which would make a closed one solid inside.
  const { frame, capFrame, fillFrame, ...whole } = shape.art ?? {};
  return [
    ...named(fills, '', { ...whole, fillFrame, ...(strokes.length === 0 && { frame }) }),
    ...named(strokes, fills.length > 0 ? ' outline' : '', { ...(fills.length === 0 && whole), frame, capFrame }),
  ];
}

/** Whether some of its points are far enough apart not to merge. */
function hasLength({ spans }: Contour): boolean {
  const points = flatten(spans);
  return points.some((point) => distance(point, points[0]) >= MERGE_DISTANCE);
}

/** Whether a corner or a dot of a stroke would lose its shape as its points merge. */
function isSmall(patch: Contour): boolean {
  const [[from, to]] = lineAcross(patch).spans;
  const length = distance(from, to);
  return length >= MIN_THICKNESS / 2 && length < 2 * MERGE_DISTANCE && !loopOf(patch);
}

/** Null if it is so small or thin that its corners would merge, and leave no inside. */
function loopOf(contour: Contour): CurveJson | null {
  const width = meanWidth(contour);
  if (!hasLength(contour) || width < MIN_THICKNESS) return null;
  const curve = curveOf(contour);
  return width > 2 * MERGE_DISTANCE || Math.abs(ringArea(sampledRing(curve))) > MERGE_DISTANCE ? curve : null;
}

function filled(area: Area, { color }: Pick<Fill, 'color'>, shape: Shape, job: Job): TerrainJson[] {
  const [outline, ...allHoles] = area.map(tidied);
  const loop = loopOf(outline);
  if (!loop) {
    const lines = hasLength(outline) ? linesOfSliver(outline).filter(hasLength) : [];
    if (lines.length === 0) job.skip('Specks under 2 px', shape.place);
    return lines.map((line) => band(line, MIN_THICKNESS, { color }));
  }
  const holes = allHoles.flatMap((hole) => loopOf(hole) ?? []);
  if (holes.length < allHoles.length) job.skip('Holes under about 2 px wide', shape.place);
  checkLimit(holes.length, MAX_CUTOUTS, 'It has', 'holes in one area');
  const look = { renderMode: 'tangent', filled: true, ...(color && { fillColor: hexOf(color) }) };
  const terrain: TerrainJson = { settings: { ...loop.settings, ...look, physicsOnOff: true }, points: loop.points };
  if (holes.length > 0)
    terrain.children = holes.map((hole, i) => ({ name: `Hole ${i + 1}`, cutout: 'carve', ...hole }));
  return [terrain];
}

/** Whether a thin outline shows anywhere but along the edge of its fill: as a mere line, or as a long mitre. */
function standsOut(contour: Contour, stroke: Stroke, width: number): boolean {
  const reaches = ({ spans }: Contour): boolean =>
    spans.some(([corner]) => distance(spans[0][0], corner) > HAIRLINE + 0.25);
  return meanWidth(contour) < MIN_THICKNESS || bandsOf(contour, stroke, width / 2).patches.some(reaches);
}

/** What the shape's stencils leave of a stroke. Null if they cut nothing off. */
function clippedOutline(contour: Contour, stroke: Stroke, { stencils }: Shape, job: Job): Area[] | null {
  if (!stencils) return null;
  const box = boundsOf(ringsAlong([contour])).grow(reachOf(stroke), reachOf(stroke));
  if (stencils.every((stencil) => stencil.holds(box))) return null;
  const whole = outlineOf(contour, stroke);
  const left = cutByAll(whole, stencils, job);
  return left === whole ? null : left;
}

function stroked(contour: Contour, stroke: Stroke, shape: Shape, job: Job): TerrainJson[] {
  const clipped = clippedOutline(contour, stroke, shape, job);
  if (clipped) {
    if (clipped.length > 0)
      job.note(
        `The stroke of ${shape.place} is clipped, so it is a filled outline and not a band.`,
        `${toChinese(shape.place, 'place')} 的描边被剪切，因此导入为填充轮廓而不是条带。`,
      );
    return clipped.flatMap((area) => filled(area, stroke, shape, job));
  }
  const width = bandWidth(stroke);
  if (width === null) {
    job.note(
      `The stroke of ${shape.place} is stretched unevenly, so it is a filled outline and not a band.`,
      `${toChinese(shape.place, 'place')} 的描边被不均匀地拉伸，因此导入为填充轮廓而不是条带。`,
    );
    return outlineOf(contour, stroke).flatMap((area) => filled(area, stroke, shape, job));
  }
  const { contours, hasRoundCaps, patches } = bandsOf(contour, stroke, width / 2);
  const bands = contours.map((own) => band(own, width, stroke, hasRoundCaps));
  const loops = patches.flatMap((patch) =>
    isSmall(patch) ? band(lineAcross(patch), MIN_THICKNESS, stroke) : filled([patch], stroke, shape, job),
  );
  if (bands.length === 0) return loops;
  if (loops.length > 0) bands[0].children = loops.map((loop, i) => ({ name: `Corner ${i + 1}`, ...loop }));
  return bands;
}

function band(contour: Contour, width: number, { color }: Pick<Stroke, 'color'>, hasRoundCaps = false): TerrainJson {
  if (!isCoordinate(width))
    throw new RangeError(`Its stroke is over ${MAX_COORDINATE.toLocaleString('en-US')} px wide.`);
  const { settings, points } = curveOf(contour, hasRoundCaps ? 0 : width / 2);
  const thickness = Math.max(MIN_THICKNESS, Math.round(width * 100) / 100);
  const look = { ...(hasRoundCaps && { caps: 'round' }), ...(color && { color: hexOf(color) }) };
  // Without a depth of its own, the collider would change with the art that the band is given.
  const physics = { physicsOnOff: true, physicsThickness: thickness };
  // Thinning the collider tilts its ends, and a wide band makes pixels of that.
  if (thickness > WIDE_BAND && settings.curveType !== 'linear') settings.colliderTolerance = 0.1;
  return { settings: { ...settings, renderMode: 'tangent-center', thickness, ...look, ...physics }, points };
}
