// Finds the samples. Each file in scenes/ exports `scene()`, and may export `prefabs()`.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { uuidOf } from '../asset-ids';
import { loadLater } from '../load-later';
import { ROOT, SAMPLES } from '../paths';
import { prefabText, sceneText, type SceneNode } from './scene-file';

interface Definition {
  scene(): SceneNode[];
  /** Each is saved under its root's name in lower case, with hyphens for spaces. */
  prefabs?(): SceneNode[];
}

const FOLDER = join(ROOT, 'tools/samples/scenes');

export function sampleNames(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => basename(file, '.ts'))
    .sort();
}

/** The text of every .scene and .prefab, by its path. */
export function sampleFiles(names = sampleNames()): Map<string, string> {
  const files = new Map<string, string>();
  for (const name of names) {
    const definition = loadLater<Definition>(join(FOLDER, `${name}.ts`));
    const sceneFile = join(SAMPLES, 'scenes', `${name}.scene`);
    files.set(sceneFile, sceneText(name, uuidOf(sceneFile), definition.scene()));
    for (const root of definition.prefabs?.() ?? []) {
      const file = join(SAMPLES, 'prefabs', `${root.name.toLowerCase().replace(/ /g, '-')}.prefab`);
      const text = prefabText(uuidOf(file), root);
      if ((files.get(file) ?? text) !== text)
        throw new Error(`Two samples define a prefab "${root.name}" differently.`);
      files.set(file, text);
    }
  }
  return files;
}
