// The types in the signatures of CurveTexture2D.
import type { Collider2D, Color, IPhysics2DContact, Material, SpriteFrame, Vec2 } from 'cc';
import type { TerrainChange } from '../curve/change-tracker';
import type { CurveSample } from '../curve/queries';
import type { TerrainRenderMode } from '../band/band-spec';
import type { CurveType } from '../curve/curve';
import type { Point } from '../geometry/box';
import type { TerrainCap, TerrainUVMode } from '../mesh/look';
import type { TerrainDrawPath } from './draw/draw-path';

/** A place on a terrain's curve. */
export type TerrainSample = CurveSample<Vec2>;
/** A contact listener, with the same arguments as a collider's. `own` is the piece of terrain that was hit. */
export type TerrainContactListener = (own: Collider2D, other: Collider2D, contact: IPhysics2DContact | null) => void;
/** A listener for `CurveTexture2D.CHANGED`. */
export type TerrainChangeListener = (change: TerrainChange) => void;

/** The properties of `CurveTexture2D` that `savedSettings` and `savedAssets` define. */
export interface TerrainProperties {
  /** Segments between two control points, up to 64. The count is halved until a segment is at least 8 px. 0 means 1. */
  smoothness: number;
  /** The kind of curve through the points. */
  curveType: CurveType;
  /** Joins the last point to the first. */
  closed: boolean;
  /** Keeps an open curve's points ordered by x. The curve then never runs backwards, unless it is `UNIFORM`. */
  sortInXDirection: boolean;
  /** The texture. Without one the terrain is drawn in plain `color`. */
  spFrame: SpriteFrame | null;
  /** The texture of a loop's inside. A loop that has one is solid inside. */
  fillFrame: SpriteFrame | null;
  /** The picture beyond the start of an open band. The end gets its mirror image. */
  capFrame: SpriteFrame | null;
  /** Replaces the built-in sprite material. */
  material: Material | null;
  /** The direction in which the mesh and the collider extend from the curve. */
  renderMode: TerrainRenderMode;
  /** How the texture is mapped to the terrain. */
  uvMode: TerrainUVMode;
  /** The depth of the mesh, in pixels. 0 uses the texture's height. */
  thickness: number;
  /** Enlarges the art: 2 draws it twice as large. */
  get textureScale(): Readonly<Vec2>;
  set textureScale(value: Readonly<Point>);
  /** Moves the art right and up, or forwards along a band. It is cheap to set on every frame. */
  get textureOffset(): Readonly<Vec2>;
  set textureOffset(value: Readonly<Point>);
  /** Turns the art of a grid or a fill, in degrees counter-clockwise. */
  textureAngle: number;
  /** Scales the band's art to `thickness`, and keeps its proportions. */
  fitThickness: boolean;
  /** In vertical mode, the mesh and the collider of an open curve reach down to `baseLine`. */
  flatBottom: boolean;
  /** The y of a flat bottom. */
  baseLine: number;
  /** Fills a loop and makes it solid, even without a `fillFrame`. */
  filled: boolean;
  /** Pixels beyond the outline over which the terrain fades out. About 1 smooths jagged edges. */
  feather: number;
  /** How an open band ends, unless it has a `capFrame`. */
  caps: TerrainCap;
  /** Moves the mesh, and not the collider. */
  get offset(): Readonly<Vec2>;
  set offset(value: Readonly<Point>);
  /** Tints the terrain. */
  color: Readonly<Color>;
  /** Tints a loop's inside. */
  fillColor: Readonly<Color>;
  /** Tints the band at its full depth, and blends to white at its top. */
  bottomColor: Readonly<Color>;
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
  /** Moves the collider, and not the mesh. */
  get offsetCollider(): Readonly<Vec2>;
  set offsetCollider(value: Readonly<Point>);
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
  /** Where a band crosses itself to make a loop-the-loop, a body passes through the strand that crosses its own. */
  drivableLoops: boolean;
  /** Above 0, colliders exist only this near to bodies that can move, in pixels. For long levels. */
  colliderRange: number;
  /** The mass of a square metre, for a terrain on a dynamic body. */
  density: number;
  /** Shows the handles. */
  gizmoVisibleOnOff: boolean;
  /** The picture of a handle. Without one it is a disc. */
  gizmoTag: SpriteFrame | null;
  /** The colour of the handles. */
  gizmoColor: Readonly<Color>;
  /** Lets the player drag the handles in the running game. */
  editWhenRun: boolean;
}
