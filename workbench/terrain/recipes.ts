import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import type { Point } from '../app/camera';
import type { Stage } from '../app/stage';
import type { Terrain, TerrainRecipe } from './terrain';

/** The blades of grass.png stand this far above its turf. */
const GRASS_LIFT = { x: 0, y: 16 };

/** Points from flat x, y pairs. */
export function pointsOf(xy: number[]): Point[] {
  return Array.from({ length: xy.length / 2 }, (_, i) => ({ x: xy[2 * i], y: xy[2 * i + 1] }));
}

/** Solid ground that hangs straight down from its curve. */
export const GROUND = { spFrame: 'dirt', thickness: 1200, physicsOnOff: true, physicsThickness: 200, friction: 0.6 };

/** A solid, filled loop without a rim. */
export const ISLAND = {
  closed: true,
  renderMode: TerrainRenderMode.TANGENT_MODE,
  fillFrame: 'dirt',
  physicsOnOff: true,
  friction: 0.6,
};

/** A solid ribbon that may run in any direction, and cross itself. */
export const BAND = {
  sortInXDirection: false,
  renderMode: TerrainRenderMode.TANGENT_MODE_CENTER,
  spFrame: 'rope',
  physicsOnOff: true,
  friction: 0.8,
};

/** Adds a band of grass that follows `ground`. */
export function addGrass(stage: Stage, ground: Terrain, changes: Partial<TerrainRecipe> = {}): Terrain {
  return stage.addTerrain({
    name: { en: 'Grass', zh: '草皮' },
    syncTarget: ground,
    renderMode: TerrainRenderMode.TANGENT_MODE,
    spFrame: 'grass',
    offset: GRASS_LIFT,
    ...changes,
  });
}
