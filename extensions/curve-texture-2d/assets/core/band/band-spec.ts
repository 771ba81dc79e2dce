import type { Chain } from '../curve/chain';
import type { Section } from '../curve/section';
import type { Surface } from '../curve/surface';
import { MITRE_LIMIT } from '../tolerances';

/** How the terrain's body hangs from its curve. */
export enum TerrainRenderMode {
  /** Straight down. */
  VERTICAL_MODE = 0,
  /** At right angles to the curve, on its solid side. */
  TANGENT_MODE = 1,
  /** At right angles to the curve, half to each side. */
  TANGENT_MODE_CENTER = 2,
}

/** How a band goes round the outside of a corner. */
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
  /** Strands pass over each other where the curve crosses itself, as a rope's do. */
  overlaps: boolean;
  /** -1 puts the solid on the other side than the chain says, as round a cave. */
  side: number;
  join: EdgeJoin;
  /** Which segments carry the band. The others only stop it. */
  covers: ((section: Section, at: number) => boolean) | null;
  /** Inside a corner, fewer columns matter more than an unsheared texture. */
  shearsCorners: boolean;
}

export function createBandSpec(mode: TerrainRenderMode, thickness: number): BandSpec {
  const centred = mode === TerrainRenderMode.TANGENT_MODE_CENTER;
  return {
    vertical: mode === TerrainRenderMode.VERTICAL_MODE,
    below: centred ? thickness / 2 : thickness,
    above: centred ? thickness / 2 : 0,
    overlaps: centred,
    side: 1,
    join: EdgeJoin.MITRE,
    covers: null,
    shearsCorners: false,
  };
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
