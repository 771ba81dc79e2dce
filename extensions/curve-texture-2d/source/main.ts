// The extension's main process: what its menu items do.
import { join } from 'path';
import { ask } from './creator/editor-api';
import { checkSetup } from './main/check-setup';
import { create } from './main/create';
import { restoreFeatures, slimProject } from './main/features';
import { migrateProject } from './main/migrate';
import { importSamples } from './main/samples';
import { logError, messageOf, t } from './text';

const FOLDER = join(__dirname, '..');

/** A menu item has no caller to throw to. */
async function showingErrors(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    logError(error);
    await ask(t(['That did not work.', '操作未能完成。']), messageOf(error), [t(['OK', '确定'])]);
  }
}

export const methods = {
  create: (kind: string) => showingErrors(create(FOLDER, kind)),
  createGround: () => showingErrors(create(FOLDER, 'ground')),
  createBand: () => showingErrors(create(FOLDER, 'band')),
  createIsland: () => showingErrors(create(FOLDER, 'island')),
  createRope: () => showingErrors(create(FOLDER, 'rope')),
  createLoopTheLoop: () => showingErrors(create(FOLDER, 'loopTheLoop')),
  createCutout: () => showingErrors(create(FOLDER, 'cutout')),
  importSamples: () => showingErrors(importSamples(FOLDER)),
  slim: () => showingErrors(slimProject(FOLDER)),
  restoreFeatures: () => showingErrors(restoreFeatures(FOLDER)),
  migrate: () => showingErrors(migrateProject(FOLDER)),
  checkSetup: () => showingErrors(checkSetup()),
};

export function load(): void {}

export function unload(): void {}
