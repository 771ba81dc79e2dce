import { assetManager, isValid } from 'cc';
import type { Component, SpriteFrame } from 'cc';
import { DEFAULT_ART } from './default-art';

/** Gives a new component in the editor its texture. A texture that the user sets while this one loads is kept. */
export function giveDefaultTexture(terrain: Component & { spFrame: SpriteFrame | null }): void {
  const give = (frame: SpriteFrame | undefined): void => {
    if (frame && isValid(terrain, true) && !terrain.spFrame) terrain.spFrame = frame;
  };
  give(assetManager.assets.get(DEFAULT_ART.dirt) as SpriteFrame | undefined);
  if (!terrain.spFrame) assetManager.loadAny<SpriteFrame>(DEFAULT_ART.dirt, (_, frame) => give(frame));
}
