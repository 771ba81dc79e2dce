import { zipSync, type Zippable } from 'fflate';
import type { Files } from '../../extensions/curve-texture-2d/source/installation/record';

/** A zip stores local time, so a local date gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2024, 0, 1, 12);

/** The same files always give the same bytes. Folders get entries too, since some unzippers make none themselves. */
export function zipOf(files: Files): Uint8Array {
  const folders = [...files.keys()].flatMap((path) =>
    Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
  );
  const entries: Zippable = {};
  for (const path of [...new Set(folders), ...files.keys()].sort()) entries[path] = files.get(path) ?? new Uint8Array();
  return zipSync(entries, { level: 9, mtime: FIXED_TIME });
}
