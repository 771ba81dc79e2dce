// The terrains of a level share the budgets of one.
import { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { MAX_VERTICES } from '../../base/mesh/tile-writer';
import { draftOf, estimate } from '../common/estimate';
import type { Draft } from '../common/estimate';
import { DESTRUCTION } from '../common/level-extras';
import { Span } from '../common/span';
import type { Demand, OverBudget, Work } from '../common/work';
import { draftOfData } from '../levels/level';
import type { ReadEntry } from './level-entry';

/** Pixels. A level has neither a camera nor its art, so a view and a frame are taken to be this wide and high. */
const VIEW = 2048;
const FRAME = 128;
/** The vertices of one tile from an atlas. */
const TILE_VERTICES = 12;

const span = new Span();

/** Runs `add`, and names the terrain in its error. A refusal also says whether the other terrains have a part in it. */
export function charge(name: string, work: Work, add: () => void): void {
  const before = work.copy();
  try {
    add();
  } catch (error) {
    const { message, measure } = error as OverBudget;
    const isShared = measure && before.amounts[measure] > 0;
    throw new RangeError(isShared ? `In "${name}" and the terrains before it: ${message}` : `In "${name}": ${message}`);
  }
}

export function estimateLevel(entries: readonly ReadEntry[], work: Work): void {
  const drafts = new Map<ReadEntry, Draft>();
  for (const entry of entries) {
    charge(entry.name, work, () => {
      drafts.set(entry, draftOfData(entry.data));
      estimate(drafts.get(entry) as Draft, work);
    });
  }
  for (const entry of entries) {
    let source = entry;
    while (source.follows) source = source.follows;
    const cutouts = entry.children.filter(({ cutout }) => cutout);
    charge(entry.name, work, () => {
      const own = drafts.get(entry) as Draft;
      const shown = source === entry ? own : following(own, drafts.get(source) as Draft);
      if (shown !== own) estimate(shown, work);
      addInView(entry, shown, work);
      if (cutouts.length === 0) return;
      DESTRUCTION.require().weighAreas(
        cutouts.map((child) => [outlineOf(child, drafts.get(child) as Draft)]),
        work,
      );
    });
  }
}

/** Tiles and props exist only in view. One terrain limits its own, but any number of terrains can share a view. */
function addInView({ art, props }: ReadEntry, { settings, curve }: Draft, work: Work): void {
  if (!art.frame && !art.fillFrame && props.length === 0) return;
  const bounds = new Box();
  let length = 0;
  for (let index = 0; index < curve.spanCount; index++) {
    length += span.read(curve, index, 1, 1).length;
    bounds.addBox(span.bounds);
  }
  if (bounds.isEmpty) return;
  const [width, height] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY];
  const lengthIn = (view: number): number => length * Math.min(1, view / Math.max(1, width, height));

  const depth = Math.min(VIEW, settings.flatBottom ? VIEW : settings.thickness || FRAME);
  const band = art.frame ? Math.min(VIEW * VIEW, lengthIn(VIEW) * depth) : 0;
  const fill = art.fillFrame && curve.isLoop ? Math.min(VIEW, width) * Math.min(VIEW, height) : 0;
  const tile = FRAME * FRAME * settings.textureScale.x * settings.textureScale.y;
  work.add('tiles', Math.min((band + fill) / tile, MAX_VERTICES / TILE_VERTICES));

  for (const { settings: scatter } of props) {
    const { spacing, rowSize, margin } = scatter as Record<string, number>;
    work.add('props', rowSize * (1 + lengthIn(VIEW + 2 * margin) / spacing));
  }
}

/** A follower makes its own meshes and colliders from all the samples of its source. */
function following(own: Draft, source: Draft): Draft {
  const { smoothness } = source.settings;
  const isShape = ({ modifierRank, curve }: Demand): boolean => modifierRank !== undefined || !!curve;
  const demands = source.demands.filter(isShape).concat(own.demands.filter((demand) => !isShape(demand)));
  return draftOf({ ...own.settings, smoothness }, source.curve, demands);
}

/** The Bézier points of a cut-out, in its parent's space. The curve lies within them. */
function outlineOf({ position, angle, scale }: ReadEntry, { curve }: Draft): Ring {
  const [sine, cosine] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const ring: Ring = [];
  for (let index = 0; index < curve.spanCount; index++) {
    const { controls } = span.read(curve, index, 1, 1);
    for (let at = 0; at < 6; at += 2) {
      const [x, y] = [controls[at] * scale.x, controls[at + 1] * scale.y];
      ring.push(position.x + cosine * x - sine * y, position.y + sine * x + cosine * y);
    }
  }
  return ring;
}
