// Which contacts a one-way terrain blocks. Each is judged afresh on every step, so that a body can stand on one part of
// a curved ledge while it passes through another.
import { TerrainRenderMode } from '../../base/band/band-spec';
import { createSample } from '../../base/curve/queries';
import { Vector } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import type { Pose } from '../../base/solid/piece';
import type { Terrain } from '../../base/terrain/terrain';

/** World pixels. A body that is deeper in the ledge than this is passing through. */
const LANDING_DEPTH = 3;
/** World pixels. The same for one that has landed, which a load or an edit may press in. */
const STANDING_DEPTH = 12;
/** World pixels a step. A body that comes out of the ledge faster is not pushed along. */
const LEAVING_SPEED = 1;
/** World pixels. A face is looked at from this far outside it. */
const STAND_OFF = 2;
/** Cosine of the largest angle between a face's normal and the way out from the curve. */
const OUTWARD_COSINE = 0.5;
/** Lets a face through that is exactly at `oneWayAngle`, despite single precision. */
const COSINE_SLACK = 1e-4;

/** A contact of a piece and a body, in world pixels. */
export interface LedgeContact {
  /** One or two, each half way between the shapes. */
  points: readonly Point[];
  /** At each point. Negative where the shapes overlap. */
  separations: readonly number[];
  /** The unit direction from the piece to the body. */
  normal: Point;
  /** How far the body moves in a step, as the ledge sees it. */
  travel: Point;
  /** An earlier contact was solid, and the body has not left the ledge since. */
  hasLanded: boolean;
}

const sample = createSample();
const onFace = new Vector();

/** Whether a contact of a one-way terrain is solid. `pose` takes the terrain's space to the world. */
export function isLanding(terrain: Terrain, pose: Pose, contact: LedgeContact): boolean {
  const { points, separations, normal, travel, hasLanded } = contact;
  const { oneWayAngle } = terrain.solid.colliders;
  if (normal.y < Math.cos((oneWayAngle * Math.PI) / 180) - COSINE_SLACK) return false;
  const approach = -(travel.x * normal.x + travel.y * normal.y);
  if (!hasLanded && approach < -LEAVING_SPEED) return false;
  const depth = -Math.min(separations[0], separations[points.length - 1]);
  if (depth > (hasLanded ? STANDING_DEPTH : LANDING_DEPTH) + Math.max(0, approach)) return false;
  for (let i = 0; i < points.length; i++) {
    onFace.x = points[i].x - (normal.x * separations[i]) / 2;
    onFace.y = points[i].y - (normal.y * separations[i]) / 2;
    if (isOnSurface(terrain, pose, onFace, normal)) return true;
  }
  return false;
}

/** Pieces also have faces inside the terrain and on its back. A face of the surface looks straight away from the curve. */
function isOnSurface(terrain: Terrain, m: Pose, point: Point, normal: Point): boolean {
  const { renderMode, filled, baseLine, offsetX = 0, offsetY = 0, tolerance = 0 } = terrain.solid.shape;
  const determinant = m.m00 * m.m05 - m.m01 * m.m04;
  const worldX = point.x - m.m12;
  const worldY = point.y - m.m13;
  // A normal goes into the terrain's space by the transposed matrix. Its length is then the scale across the face.
  const acrossX = m.m00 * normal.x + m.m01 * normal.y;
  const acrossY = m.m04 * normal.x + m.m05 * normal.y;
  const scale = lengthOf(acrossX, acrossY);
  const standOff = tolerance + STAND_OFF / scale;
  const x = (m.m05 * worldX - m.m04 * worldY) / determinant - offsetX + (acrossX / scale) * standOff;
  const y = (m.m00 * worldY - m.m01 * worldX) / determinant - offsetY + (acrossY / scale) * standOff;
  if (!Number.isFinite(x + y)) return false;
  // Cut ground knows its whole outline, and the curve no longer tells where that is.
  if (terrain.surface.cutter && !terrain.isFollowing) {
    const [fromX, fromY, back] = [x + offsetX, y + offsetY, (2 * standOff) / scale];
    const hit = terrain.queries.raycast(fromX, fromY, fromX - acrossX * back, fromY - acrossY * back, sample);
    return !!hit && hit.normal.x * acrossX + hit.normal.y * acrossY >= OUTWARD_COSINE * scale;
  }
  if (!terrain.queries.nearest(x, y, sample)) return false;
  const outX = x - sample.position.x;
  const outY = y - sample.position.y;
  const distance = lengthOf(outX, outY);
  if (outX * acrossX + outY * acrossY < OUTWARD_COSINE * distance * scale) return false;
  // Both sides of a centred band are its surface, at any distance from the curve.
  const isFilled = terrain.surface.chain.closed ? filled : baseLine !== null;
  return (renderMode === TerrainRenderMode.TANGENT_MODE_CENTER && !isFilled) || distance <= 2 * standOff;
}
