// The curve that one of the plugin's terrains shows.
import { Curve, CurveType } from '../../assets/base/curve/curve';
import { SurfaceQueries } from '../../assets/base/curve/queries';
import { Surface } from '../../assets/base/curve/surface';
import type { Point } from '../../assets/base/geometry/box';
import { ringArea } from '../../assets/base/geometry/polygons';
import {
  DEFAULT_POINTS,
  handlesOf,
  isPoint,
  readTerrain,
  Refusal,
  targetOf,
  tiedText,
  type PluginTerrain,
} from './plugin';
import type { Item } from './scene-tree';

export interface PluginCurve {
  points: Point[];
  curveType: CurveType;
  smoothness: number;
  closed: boolean;
  sortInXDirection: boolean;
}

function positionOf({ fields: { _lpos = { x: 0, y: 0 } }, name }: Item): Point {
  if (isPoint(_lpos)) return _lpos;
  throw new Refusal([`The position of ${name} is not a pair of numbers.`, `${name} 的位置不是有效的数字。`]);
}

/** In the curve's order: that of the siblings, whatever their numbers, unless the terrain sorts them. */
export function orderedHandles(component: Item): Item[] {
  const handles = handlesOf(component.node);
  return component.fields._sortInXDirection ? handles.sort((a, b) => positionOf(a).x - positionOf(b).x) : handles;
}

/** The end of the chain of terrains that this one follows. */
export function sourceOf(component: Item): Item {
  const chain = new Set([component]);
  let source = component;
  for (let next = targetOf(source); next; next = targetOf(source)) {
    if (chain.has(next)) throw new Refusal(['The terrains that it follows form a cycle.', '它跟随的地形构成了循环。']);
    chain.add((source = next));
  }
  return source;
}

/** A target's fault must not read as its follower's own. */
function readTarget(target: Item): PluginTerrain {
  try {
    return readTerrain(target);
  } catch {
    throw new Refusal(tiedText(target));
  }
}

/** A follower shows its target's curve, whatever its own smoothness and loop are set to. */
export function curveOf(component: Item): PluginCurve {
  const source = sourceOf(component);
  const { _controlPoints, _editWhenRun, _smoothness, _headTailCloseOnoff, _sortInXDirection } =
    source === component ? readTerrain(source) : readTarget(source);
  const placed = orderedHandles(source).map(positionOf);
  // The older version draws its saved points, and looks at the handles only while they can be edited.
  const choices = _editWhenRun ? [placed, _controlPoints] : [_controlPoints, placed];
  const points = choices.find(({ length }) => length > 0) ?? DEFAULT_POINTS;
  return {
    points,
    curveType: CurveType.UNIFORM,
    smoothness: 2 * Math.ceil(_smoothness / 2),
    closed: _headTailCloseOnoff,
    sortInXDirection: _sortInXDirection && !_headTailCloseOnoff && (points === placed || _editWhenRun),
  };
}

/** Throws if the curve is past one of our limits. */
export function samplesOf({ points, ...settings }: PluginCurve): Point[] {
  const curve = new Curve();
  curve.configure(settings);
  curve.setPoints(points);
  return new SurfaceQueries(new Surface(curve)).getCurvePoints();
}

export function isCounterClockwise(curve: PluginCurve): boolean {
  const samples = samplesOf(curve);
  return curve.closed && curve.points.length > 2 && ringArea(samples.flatMap(({ x, y }) => [x, y])) > 0;
}

/** A loop as straight lines. Its ends meet in the middle of one, so that a band along it has no seam. */
export function opened(loop: PluginCurve): PluginCurve {
  const [first, ...rest] = samplesOf(loop);
  const middle = { x: (first.x + rest[0].x) / 2, y: (first.y + rest[0].y) / 2 };
  const points = [middle, ...rest, middle];
  return { points, curveType: CurveType.LINEAR, smoothness: 0, closed: false, sortInXDirection: false };
}
