import type { TerrainRenderMode } from '../band/band-spec';
import type { CurveType } from '../curve/curve';
import type { TerrainUVMode } from '../mesh/look';
import type { TerrainDrawPath } from './draw/draw-path';

/** The properties of `CurveTexture2D` that `savedSettings` defines. */
export interface TerrainProperties {
  /** Segments between two control points, up to 64. The count is halved until a segment is at least 8 px. 0 means 1. */
  smoothness: number;
  /** The kind of curve through the points. */
  curveType: CurveType;
  /** Joins the last point to the first. */
  closed: boolean;
  /** Keeps an open curve's points ordered by x. The curve then never runs backwards, unless it is `UNIFORM`. */
  sortInXDirection: boolean;
  /** The direction in which the mesh and the collider extend from the curve. */
  renderMode: TerrainRenderMode;
  /** How the texture is mapped to the terrain. */
  uvMode: TerrainUVMode;
  /** The depth of the mesh, in pixels. 0 uses the texture's height. */
  thickness: number;
  /** Turns the texture upside down. */
  updownFix: boolean;
  /** Texels with less alpha than this are not drawn. From 0 to 1. 0 turns the alpha test off. */
  alphaThreshold: number;
  /**
   * Simplifies the mesh when the camera zooms out. This is the largest error, in screen pixels. 0 keeps full detail.
   */
  detailError: number;
  /** Whether the terrain is drawn by `MeshRenderer`s or batched with Sprites. Level files leave it out. */
  drawPath: TerrainDrawPath;
  /** Generates colliders. */
  physicsOnOff: boolean;
  /** The depth of the collider, in pixels. 0 uses the texture's height. */
  physicsThickness: number;
  /** The largest gap between the collider's surface and the curve, in pixels. A larger value gives fewer pieces. */
  colliderTolerance: number;
  /** The friction of every piece. */
  friction: number;
  /** The bounciness of every piece. */
  restitution: number;
  /** The collision group of every piece. */
  group: number;
  /** The tag of every piece. */
  tag: number;
  /** Makes the pieces report contacts without blocking anything. */
  sensor: boolean;
  /** Blocks bodies only from its surface's side, and only where that faces up. They can jump through from below. */
  oneWay: boolean;
  /** How far from straight up a one-way surface may face and still be solid, in degrees. */
  oneWayAngle: number;
  /** The mass of a square metre, for a terrain on a dynamic body. */
  density: number;
  /** Shows the handles. */
  gizmoVisibleOnOff: boolean;
  /** Lets the player drag the handles in the running game. */
  editWhenRun: boolean;
}
