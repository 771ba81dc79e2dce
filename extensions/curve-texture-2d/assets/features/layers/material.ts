import { checkNumber, MAX_COORDINATE } from '../../base/geometry/limits';
import { checkSetting } from '../../base/terrain/schema';
import { PHYSICS_SCHEMA } from '../../base/terrain/settings';
import { checkName } from './edit-layer';

/** A material that can be painted, without its texture. */
export interface MaterialData {
  name: string;
  friction: number;
  /** Pixels under the curve at which it has faded out. 0 covers the whole band. */
  depth: number;
}

export const MATERIAL_DEFAULTS: Readonly<MaterialData> = {
  name: 'Material',
  friction: PHYSICS_SCHEMA.friction.fallback,
  depth: 64,
};

/** A complete copy. */
export function checkMaterial({ name, friction, depth }: Partial<MaterialData>): MaterialData {
  return {
    name: checkName(name ?? MATERIAL_DEFAULTS.name),
    friction: checkSetting('friction', PHYSICS_SCHEMA.friction, friction ?? MATERIAL_DEFAULTS.friction),
    depth: checkNumber('depth', depth ?? MATERIAL_DEFAULTS.depth, 0, MAX_COORDINATE),
  };
}

/** A saved material, or the defaults if it cannot be used. */
export function usableMaterial(saved: MaterialData, report?: (message: string) => void): MaterialData {
  try {
    return checkMaterial(saved);
  } catch (error) {
    report?.((error as Error).message);
    return { ...MATERIAL_DEFAULTS };
  }
}
