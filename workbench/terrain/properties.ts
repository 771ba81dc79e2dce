import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { CurveType, type CurveSettings } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { TerrainUVMode } from '../../extensions/curve-texture-2d/assets/base/mesh/look';
import type { Point } from '../app/camera';
import type { Terrain } from './terrain';

/** The component's properties, under its names. Pictures go by their name in the art folders, colours are 0xRRGGBB. */
export interface TerrainProperties extends CurveSettings {
  renderMode: TerrainRenderMode;
  uvMode: TerrainUVMode;
  spFrame: string | null;
  fillFrame: string | null;
  thickness: number;
  offset: Point;
  updownFix: boolean;
  alphaThreshold: number;
  detailError: number;
  color: number;
  physicsOnOff: boolean;
  physicsThickness: number;
  offsetCollider: Point;
  friction: number;
  restitution: number;
  sensor: boolean;
  colliderTolerance: number;
  /** Null stands for `syncOnOff` being off. */
  syncTarget: Terrain | null;
  gizmoVisibleOnOff: boolean;
  gizmoColor: number;
}

export const DEFAULT_PROPERTIES: Readonly<TerrainProperties> = {
  curveType: CurveType.CENTRIPETAL,
  smoothness: 16,
  closed: false,
  sortInXDirection: true,
  renderMode: TerrainRenderMode.VERTICAL_MODE,
  uvMode: TerrainUVMode.AUTOMATIC,
  spFrame: null,
  fillFrame: null,
  thickness: 0,
  offset: { x: 0, y: 0 },
  updownFix: false,
  alphaThreshold: 0,
  detailError: 0,
  color: 0xffffff,
  physicsOnOff: false,
  physicsThickness: 0,
  offsetCollider: { x: 0, y: 0 },
  friction: 0.2,
  restitution: 0,
  sensor: false,
  colliderTolerance: 0.5,
  syncTarget: null,
  gizmoVisibleOnOff: true,
  gizmoColor: 0xffffff,
};
