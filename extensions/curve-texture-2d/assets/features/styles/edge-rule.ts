import { EdgeJoin } from '../../base/band/band-spec';
import { checkCoordinate, checkInteger, checkNumber, MAX_COORDINATE } from '../../base/geometry/limits';
import type { Tile } from '../../base/mesh/tile';
import type { EdgeArt } from './style';
import { mirrorTile } from './tiles';

/** The fields of an `EdgeRule` that decide what it covers. `Frame` is the host's kind of picture. */
export interface EdgeRuleFields<Frame> extends Pick<
  EdgeArt,
  'minSlope' | 'maxSlope' | 'thickness' | 'offset' | 'join'
> {
  frames: Frame[] | null;
  startCap: Frame | null;
  endCap: Frame | null;
  mirrorCap: boolean;
  outerCorner: Frame | null;
  innerCorner: Frame | null;
}

/** It has no frames, so it draws nothing. */
export const DEFAULT_EDGE_RULE: Readonly<EdgeRuleFields<never>> = {
  minSlope: -180,
  maxSlope: 180,
  thickness: 0,
  offset: 0,
  join: EdgeJoin.MITRE,
  frames: null,
  startCap: null,
  endCap: null,
  mirrorCap: true,
  outerCorner: null,
  innerCorner: null,
};

/** Throws an error that names the field, if one has a bad value. */
export function edgeArtOf<Frame>(
  name: string,
  rule: Readonly<EdgeRuleFields<Frame>>,
  color: number,
  tileOf: (frame: Frame | null) => Tile | null,
): EdgeArt {
  const tiles = (rule.frames ?? []).map(tileOf).filter((tile): tile is Tile => tile !== null);
  const startCap = tileOf(rule.startCap);
  return {
    minSlope: checkNumber(`${name}.minSlope`, rule.minSlope, -180, 180),
    maxSlope: checkNumber(`${name}.maxSlope`, rule.maxSlope, -180, 180),
    thickness: checkNumber(`${name}.thickness`, rule.thickness, 0, MAX_COORDINATE) || (tiles[0]?.height ?? 0),
    offset: checkCoordinate(`${name}.offset`, rule.offset),
    join: checkInteger(`${name}.join`, rule.join, EdgeJoin.MITRE, EdgeJoin.ROUND),
    tiles,
    color,
    startCap,
    endCap: tileOf(rule.endCap) ?? (startCap && rule.mirrorCap ? mirrorTile(startCap) : null),
    outerCorner: tileOf(rule.outerCorner),
    innerCorner: tileOf(rule.innerCorner),
  };
}
