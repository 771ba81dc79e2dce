import type { Surface } from '../../base/curve/surface';

/** The result of `clip`. If that throws, the surface's owner is told and the result is null. */
export function attempt<T>(surface: Surface, clip: () => T): T | null {
  try {
    return clip();
  } catch (error) {
    surface.onProblem(`The area inside the outline could not be found. ${(error as Error).message}`);
    return null;
  }
}
