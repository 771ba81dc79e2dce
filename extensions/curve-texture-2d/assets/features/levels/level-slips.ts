// Edits stretch a band's art a little, so that the art elsewhere stays still. Files hold that as slips: how far the
// art's start has moved, and then for each section how much longer its art is than the section.
import { MAX_POINTS, MAX_REACH } from '../../base/geometry/limits';
import type { Terrain } from '../../base/terrain/terrain';
import type { JsonReader } from '../common/json-reader';

const STEPS_PER_PIXEL = 100;

/** Without the zeros at its end. From this call on, edits leave the art where it is. */
export function slipsOf(terrain: Terrain): number[] {
  if (terrain.host.isEditor || terrain.isGenerated) return [];
  const { pins, chain } = terrain.ownSurface;
  pins.hold();
  const sections = chain.sections.toArray();
  const slips = [sections[0]?.artFrom ?? 0]
    .concat(sections.map(({ artFrom, artTo, length }) => artTo - artFrom - length))
    .map((slip) => Math.round(slip * STEPS_PER_PIXEL) / STEPS_PER_PIXEL + 0);
  while (slips[slips.length - 1] === 0) slips.pop();
  return slips;
}

export function readSlips(json: JsonReader): number[] {
  return json.list(MAX_POINTS + 1, (item) => item.number(-MAX_REACH, MAX_REACH));
}

/** Call it once the terrain has the shape that the slips belong to. */
export function loadSlips(terrain: Terrain, slips: readonly number[]): void {
  const surface = terrain.ownSurface;
  const { pins } = surface;
  if (terrain.isGenerated) return;
  pins.release();
  if (slips.length === 0 || terrain.host.isEditor) return;
  pins.hold();
  let distance = (pins.origin = slips[0]);
  surface.chain.sections.toArray().forEach((section, i) => {
    section.artFrom = distance;
    section.artTo = distance += section.length + (slips[i + 1] ?? 0);
  });
  // A loop's repeats are fitted to its lap, which must not be empty.
  pins.lap = Math.max(1, distance - pins.origin);
  terrain.host.changed();
}
