import type { ShapeList } from '../curve/curve';
import type { Ground } from '../curve/inside';
import type { PointShape } from '../curve/point-shape';
import type { Surface } from '../curve/surface';
import type { Point } from '../geometry/box';
import type { TerrainLook } from '../mesh/look';
import type { MeshLayer } from '../mesh/mesh-data';
import type { SolidOptions } from '../solid/terrain-solid';
import { FeatureSlot } from './installed';
import type { TerrainSettings } from './settings';

/** Each method is called before an edit, and throws if that would ask for too much work. */
export interface TerrainBudget {
  allowSettings(settings: Partial<TerrainSettings>): void;
  allowPoints(points: ArrayLike<Point>, shapes: ShapeList | null): void;
  /** `removed` is 1 for a move, and 0 for an insertion. */
  allowPoint(index: number, removed: number, x: number, y: number): void;
  allowShape(index: number, shape: Partial<PointShape>): void;
}

/** Gives the budget of a `Terrain`. */
export const BUDGET = new FeatureSlot<(terrain: object) => TerrainBudget>('common');

/** How the colliders behave. */
export interface ColliderSettings {
  friction: number;
  /** By painted material. A piece without one has `friction`. */
  materialFrictions: readonly number[];
  restitution: number;
  group: number;
  tag: number;
  sensor: boolean;
  oneWay: boolean;
  /** Degrees. */
  oneWayAngle: number;
  drivableLoops: boolean;
  density: number;
  /** Pixels. 0 is everywhere. */
  range: number;
}

export interface SolidPlan {
  readonly shape: Partial<SolidOptions>;
  readonly colliders: ColliderSettings;
}

/**
 * What a feature plugs in to one terrain. The optional methods are called only while it is active.
 * It calls the terrain's `invalidateLook` or `invalidateSolid` when one of them would give another result.
 */
export interface Feature {
  /** Where it is switched on and off: its component, or a plain object. */
  readonly store: { readonly enabled: boolean };
  /** Its state in level files and patches. */
  readonly part?: { write(): unknown };
  /** Set by the terrain, which then calls `refresh`. */
  isActive: boolean;
  /** Applies its saved state, or takes its effect away while it is not active. Curve modifiers are added here. */
  refresh(): void;
  /** The last moment for edits. It is called twice a frame, so it must cost nothing when nothing has changed. */
  beforeRebuild?(): void;
  adjustLook?(look: TerrainLook): void;
  adjustSolid?(shape: Partial<SolidOptions>, colliders: ColliderSettings): void;
  /** Which side of the curve is solid, for normals and brushes. Null leaves that to the render mode. */
  ground?(): Ground | null;
  /** What it draws over the terrain. The terrain disposes of them with its mesh. */
  createOverlays?(surface: Surface, look: Readonly<TerrainLook>): MeshLayer[];
}
