import type { Chain } from '../curve/chain';
import { WIDTH, Y } from '../curve/section';
import type { Section } from '../curve/section';
import type { Surface } from '../curve/surface';
import { MAX_COORDINATE } from '../geometry/limits';
import { MITRE_LIMIT } from '../geometry/tolerances';

/** The direction in which the terrain extends from its curve. */
export enum TerrainRenderMode {
  /** Straight down. */
  VERTICAL_MODE = 0,
  /** At right angles to the curve, on its solid side. */
  TANGENT_MODE = 1,
  /** At right angles to the curve, half to each side. */
  TANGENT_MODE_CENTER = 2,
}

/** How a band goes around the outside of a corner. */
export enum EdgeJoin {
  /** To a point, up to a right angle. Sharper corners are rounded. */
  MITRE = 0,
  /** Cut off straight. */
  BEVEL = 1,
  /** Along an arc. */
  ROUND = 2,
}

export interface BandSpec {
  vertical: boolean;
  /** Pixels on the solid side of the curve, and on the other, at width 1. */
  below: number;
  above: number;
  /** `below` is not scaled by the points' widths. The rim of a filled shape uses this. */
  fixedBelow: boolean;
  /** Where the curve crosses itself, the band overlaps like a rope instead of being trimmed. */
  overlaps: boolean;
  /** -1 swaps the solid side that the chain gives, as for a cave. */
  side: number;
  /** The join for corners that open on the solid side, and for those that open on the other side. */
  joinBelow: EdgeJoin;
  joinAbove: EdgeJoin;
  /** A hanging band reaches down to this y, or as far as `minDepth` if that is lower. */
  baseLine: number | null;
  minDepth: number;
  /** Which segments have the band. The other segments only limit how far it reaches. */
  covers: ((section: Section, at: number) => boolean) | null;
  /** Uses fewer columns inside a corner, at the cost of shearing the texture there. */
  shearsCorners: boolean;
}

export function createBandSpec(mode: TerrainRenderMode, thickness: number): BandSpec {
  const centred = mode === TerrainRenderMode.TANGENT_MODE_CENTER;
  return {
    vertical: mode === TerrainRenderMode.VERTICAL_MODE,
    below: centred ? thickness / 2 : thickness,
    above: centred ? thickness / 2 : 0,
    fixedBelow: false,
    overlaps: centred,
    side: 1,
    joinBelow: EdgeJoin.MITRE,
    joinAbove: EdgeJoin.MITRE,
    baseLine: null,
    minDepth: 0,
    covers: null,
    shearsCorners: false,
  };
}

/** The ground under an open curve. Unlike a hanging band, it leaves the air under an overhang empty. */
export function createBaseSpec(baseLine: number, minDepth: number, side: number): BandSpec {
  return { ...createBandSpec(TerrainRenderMode.VERTICAL_MODE, 2 * MAX_COORDINATE), baseLine, minDepth, side };
}

/** How far a hanging band reaches below the sample at `at`. */
export function hangingDepth(spec: BandSpec, samples: Float64Array, at: number): number {
  return spec.baseLine === null
    ? spec.below * samples[at + WIDTH]
    : Math.max(spec.minDepth, samples[at + Y] - spec.baseLine);
}

export function chainFor(surface: Surface, spec: BandSpec): Chain {
  return spec.overlaps ? surface.chain : surface.boundary;
}

/** How far from the curve the band can lie, at width 1. */
export function reachX(spec: BandSpec): number {
  return spec.vertical ? 0 : reachY(spec);
}

export function reachY(spec: BandSpec): number {
  return Math.max(spec.below, spec.above) * (spec.vertical ? 1 : MITRE_LIMIT);
}
