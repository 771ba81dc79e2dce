// The types in the signatures of CurveTexture2D.
import { Vec2 } from 'cc';
import type { Collider2D, IPhysics2DContact } from 'cc';
import type { TerrainChange } from '../curve/change-tracker';
import type { CurveSample } from '../curve/queries';

/** A place on a terrain's curve. */
export type TerrainSample = CurveSample<Vec2>;
/** A contact listener, with the same arguments as a collider's. `own` is the piece of terrain that was hit. */
export type TerrainContactListener = (own: Collider2D, other: Collider2D, contact: IPhysics2DContact | null) => void;
/** A listener for `CurveTexture2D.CHANGED`. */
export type TerrainChangeListener = (change: TerrainChange) => void;

/** @internal */
export function newSample(): TerrainSample {
  return { position: new Vec2(), tangent: new Vec2(), normal: new Vec2(), distance: 0 };
}
