// The extension's main process: what its menu items do.
import { join } from 'path';
import { ask } from './creator/editor-api';
import { checkSetup } from './main/check-setup';
import { create } from './main/create';
import { importSamples } from './main/samples';
import { messageOf, t } from './text';

/** A menu item has no caller to throw to. */
async function showingErrors(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    console.error('[CurveTexture2D]', error);
    await ask(t(['That did not work.', '操作未能完成。']), messageOf(error), [t(['OK', '确定'])]);
  }
}

export const methods = {
  create: (kind: string) => showingErrors(create(kind)),
  createGround: () => showingErrors(create('ground')),
  createBand: () => showingErrors(create('band')),
  createIsland: () => showingErrors(create('island')),
  createRope: () => showingErrors(create('rope')),
  importSamples: () => showingErrors(importSamples(join(__dirname, '../samples'))),
  checkSetup: () => showingErrors(checkSetup()),
};

export function load(): void {}

export function unload(): void {}
