// What only the editor needs: repaints, the default texture, and the classes that the scene script borrows.
import { assetManager, isValid } from 'cc';
import type { Component, SpriteFrame } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { TerrainSolid } from '../solid/terrain-solid';
import { LEVELS } from '../terrain/terrain';
import { MeshView } from './draw/mesh-view';

type EditorGlobals = { cce?: { Engine?: { repaintInEditMode?: () => void } } };

/** The SpriteFrame of art/dirt. */
const DEFAULT_FRAME = '62918f44-5a73-405f-a706-b22d36dbe8c1@f9941';

let requested = false;

/** The scene view draws only when asked, and drops a request made during a frame: hence the timer. */
export function requestRepaint(): void {
  if (!EDITOR_NOT_IN_PREVIEW || requested) return;
  requested = true;
  setTimeout(() => {
    requested = false;
    (globalThis as EditorGlobals).cce?.Engine?.repaintInEditMode?.();
  });
}

/**
 * What the editor's scene script borrows from the project, where it bundles its own copy of other code.
 * `MeshView` registers a component class. The other two depend on which features the project has.
 */
export const EDITING_KIT = { MeshView, TerrainSolid, levels: LEVELS };

/** New terrains that are meant to have no texture. */
export const keptPlain = new WeakSet<Component>();

/** Gives a new component in the editor its texture. A texture that the user sets while this one loads is kept. */
export function giveDefaultTexture(terrain: Component & { spFrame: SpriteFrame | null }): void {
  const give = (frame: SpriteFrame | undefined): void => {
    if (frame && isValid(terrain, true) && !terrain.spFrame && !keptPlain.has(terrain)) terrain.spFrame = frame;
  };
  give(assetManager.assets.get(DEFAULT_FRAME) as SpriteFrame | undefined);
  if (!terrain.spFrame) assetManager.loadAny<SpriteFrame>(DEFAULT_FRAME, (_, frame) => give(frame));
}
