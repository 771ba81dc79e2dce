// Imports of text and of fixtures, and the colliders that the result really gets.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importFile } from '../../extensions/curve-texture-2d/source/import/import-file.ts';
import { HeadlessLevel } from '../../node/index.ts';
import { ROOT } from '../../tools/paths.ts';
import { watchPieces } from './destruction.mjs';

export const FIXTURES = join(ROOT, 'test/fixtures/import');
/** A folder of files that other people saved, in `svg`, `tiled` and `png`. */
export const CORPUS = process.env.IMPORT_CORPUS;

export const fixture = (name) => readFileSync(join(FIXTURES, name));
export const svgOf = (body, attributes = 'width="400" height="300"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;

/** Every result is also loaded, so that no spec passes on a level that cannot be. */
export async function imported(name, content = fixture(name), options = {}) {
  const result = await importFile(name, Buffer.from(content), options);
  const loaded = new HeadlessLevel();
  loaded.load(result.text);
  const report = result.report.map(([english]) => english);
  return { ...result, terrains: result.level.terrains, loaded, report, told: report.join('\n') };
}

/** The message with which an import is refused. */
export function refusal(name, content, options) {
  return importFile(name, Buffer.from(content), options).then(
    () => Promise.reject(new Error(`${name} was imported.`)),
    (error) => error.message,
  );
}

/** The convex pieces of a loaded level, each a list of points. */
export function piecesOf(loaded) {
  const own = (terrain) => (terrain.cutout ? [] : [...watchPieces(terrain)(), ...terrain.children.flatMap(own)]);
  return loaded.terrains.flatMap(own);
}

export const placesOf = ({ points }) => points.map(({ x, y }) => [x, y]);
