import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `given` if there is one. Else the first of `names` on PATH, or of `usualPlaces`. Only a path that exists counts. */
export function findProgram(
  given: string | undefined,
  names: string[],
  usualPlaces: string[] = [],
): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return (given ? [given] : [...onPath, ...usualPlaces]).find((path) => existsSync(path));
}
