// Which contacts a one-way terrain blocks. Each is judged afresh on every step, so that a body can stand on one part of
// a curved ledge while it passes through another.
import { TerrainRenderMode } from '../../base/band/band-spec';
import { createSample } from '../../base/curve/queries';
import { lengthOf } from '../../base/geometry/polygons';
import type { Pose } from '../../base/solid/columns';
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

/** One point of a contact, in world pixels. */
export class ContactPoint {
  /** Half way between the two shapes. */
  x = 0.5;
  y = 0.5;
  /** The unit direction from the ledge to the body. */
  normalX = 0.5;
  normalY = 0.5;
  /** How far they overlap, and how much nearer the last step brought them. */
  depth = 0.5;
  approach = 0.5;
}

const sample = createSample();

/** Whether a contact of a one-way terrain is solid. `hasLanded` says that an earlier one of this body was. */
export function isLanding(terrain: Terrain, pose: Pose, point: ContactPoint, hasLanded: boolean): boolean {
  const { oneWayAngle } = terrain.solid.colliders;
  if (point.normalY < Math.cos((oneWayAngle * Math.PI) / 180) - COSINE_SLACK) return false;
  if (!hasLanded && point.approach < -LEAVING_SPEED) return false;
  if (point.depth > (hasLanded ? STANDING_DEPTH : LANDING_DEPTH) + Math.max(0, point.approach)) return false;
  return isOnSurface(terrain, pose, point);
}

/** Pieces also have faces inside the terrain and on its back. A face of the surface looks straight away from the curve. */
function isOnSurface(terrain: Terrain, m: Pose, point: ContactPoint): boolean {
  const { renderMode, filled, baseLine, offsetX = 0, offsetY = 0, tolerance = 0 } = terrain.solid.shape;
  const determinant = m.m00 * m.m05 - m.m01 * m.m04;
  const worldX = point.x + (point.normalX * point.depth) / 2 - m.m12;
  const worldY = point.y + (point.normalY * point.depth) / 2 - m.m13;
  // A normal goes into the terrain's space by the transposed matrix. Its length is then the scale across the face.
  const acrossX = m.m00 * point.normalX + m.m01 * point.normalY;
  const acrossY = m.m04 * point.normalX + m.m05 * point.normalY;
  const scale = lengthOf(acrossX, acrossY);
  const standOff = tolerance + STAND_OFF / scale;
  const x = (m.m05 * worldX - m.m04 * worldY) / determinant - offsetX + (acrossX / scale) * standOff;
  const y = (m.m00 * worldY - m.m01 * worldX) / determinant - offsetY + (acrossY / scale) * standOff;
  if (!Number.isFinite(x + y) || !terrain.queries.nearest(x, y, sample)) return false;
  const outX = x - sample.position.x;
  const outY = y - sample.position.y;
  const distance = lengthOf(outX, outY);
  if (outX * acrossX + outY * acrossY < OUTWARD_COSINE * distance * scale) return false;
  // Both sides of a centred band are its surface, at any distance from the curve.
  const isFilled = terrain.surface.chain.closed ? filled : baseLine !== null;
  return (renderMode === TerrainRenderMode.TANGENT_MODE_CENTER && !isFilled) || distance <= 2 * standOff;
}
