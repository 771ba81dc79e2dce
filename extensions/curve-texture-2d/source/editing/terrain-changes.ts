// Cut and Join on whole terrains: taking an outline, and saying what that did to the look.
import { TerrainRenderMode } from '../../assets/base/band/band-spec';
import { createSample } from '../../assets/base/curve/queries';
import { TerrainUVMode } from '../../assets/base/mesh/look';
import { sameSetting } from '../../assets/base/terrain/schema';
import type { Label } from '../../assets/base/terrain/schema';
import { LOOK_SCHEMA, PHYSICS_SCHEMA } from '../../assets/base/terrain/settings';
import type { Terrain } from '../../assets/base/terrain/terrain';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { XY } from '../../assets/features/handles/types';
import { IDENTITY, mapPoint } from './affine';
import type { Outline } from './knots';
import { movedNote, NOTES } from './notes';
import { repeatsAlong } from './texture-offsets';

/** Pixels. Ground that moves less than this is not worth a word. */
const NOTICEABLE = 1;

export function takeOutline(terrain: Terrain, { points, closed, sortInXDirection }: Outline): void {
  terrain.configure({ closed, sortInXDirection });
  terrain.setPoints(points, points);
}

/** The ground with its heightmap and layers, for `groundNotes`. */
export function groundOf(terrain: Terrain, map = IDENTITY): XY[] {
  return terrain.queries.getCurvePoints().map((point) => mapPoint(map, point));
}

/** Says how far the ground that was there before is from that of `terrains`, if it has moved. */
export function groundNotes(before: readonly XY[], terrains: readonly Terrain[]): Label[] {
  const sample = createSample();
  const gapTo = ({ queries }: Terrain, at: XY): number =>
    queries.nearest(at.x, at.y, sample) ? distanceBetween(sample.position, at) : 0;
  const moved = before.reduce((most, at) => Math.max(most, Math.min(...terrains.map((each) => gapTo(each, at)))), 0);
  return moved > NOTICEABLE ? [movedNote(moved)] : [];
}

/** A `split` makes two terrains of one, and a `mend` takes a cut back. */
export type EndChange = 'split' | 'mend' | 'other';

/** What a change of ends does to the art of a terrain and its followers. */
export function artNotes(terrains: readonly Terrain[], change: EndChange): Label[] {
  return terrains.flatMap((terrain): Label[] => {
    const { style, tile, uvMode } = terrain.look;
    if (style) return [NOTES.style];
    if (tile && uvMode === TerrainUVMode.STRETCH) return change === 'mend' ? [] : [NOTES.stretched];
    return repeatsAlong(terrain) && change === 'other' ? [NOTES.texture] : [];
  });
}

/** For a loop that is about to be opened. */
export function fillNotes({ look, curve }: Terrain): Label[] {
  return curve.isLoop && (look.fillTile || look.style) ? [NOTES.fill] : [];
}

/**
 * A filled loop needs no band texture, but an open curve without one is plain white. So opening a loop lends the
 * fill's picture to the band, and closing it takes that back. Null if the band's picture stays.
 */
export function bandChange<Picture>(
  { look, surface }: Terrain,
  { spFrame, fillFrame }: { spFrame: Picture | null; fillFrame: Picture | null },
  { closed }: Outline,
): { spFrame: Picture | null; note: Label } | null {
  if (!fillFrame || look.style || closed === surface.curve.isLoop) return null;
  if (closed) return spFrame === fillFrame ? { spFrame: null, note: NOTES.bandRemoved } : null;
  return spFrame ? null : { spFrame: fillFrame, note: NOTES.bandAdded };
}

/** For a stretch whose left and right have changed over. */
export function sideNotes(terrains: readonly Terrain[]): Label[] {
  return terrains.some(({ look }) => look.renderMode === TerrainRenderMode.TANGENT_MODE) ? [NOTES.side] : [];
}

/** For a curve that has just been closed. `family` is the terrain, then its followers. */
export function closingNotes(outline: Outline, before: readonly XY[], family: readonly Terrain[]): Label[] {
  const sides = family[0].surface.chain.side < 0 ? sideNotes(family) : [];
  return [...outline.notes, ...groundNotes(before, [family[0]]), ...sides];
}

/** From each of `theirs` to its like among `ours`, where there is one. None of ours stands for two. */
export function pairUp<Item>(
  ours: readonly Item[],
  theirs: readonly Item[],
  isLike: (own: Item, other: Item) => boolean,
): Map<Item, Item> {
  const free = ours.slice();
  const matches = new Map<Item, Item>();
  for (const item of theirs) {
    const index = free.findIndex((each) => isLike(each, item));
    if (index >= 0) matches.set(item, free.splice(index, 1)[0]);
  }
  return matches;
}

/** The labels of the settings that the two terrains do not share. */
export function differingSettings(own: Terrain, other: Terrain): Label[] {
  const schema = { ...LOOK_SCHEMA, ...PHYSICS_SCHEMA };
  const [ours, theirs] = [own.settings, { ...other.settings }];
  // The parts of a cut differ in this. `artNotes` tells of a texture that really shifts.
  if (repeatsAlong(own)) theirs.textureOffset = { x: ours.textureOffset.x, y: theirs.textureOffset.y };
  const names = Object.keys(schema) as (keyof typeof schema)[];
  return names.filter((name) => !sameSetting(ours[name], theirs[name])).map((name) => schema[name].label);
}
