// The entry of a page that loads a level as a game does.
import { ImageAsset, SpriteFrame, Texture2D } from 'cc';
import { TerrainLevel, TerrainStyle } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, resetStage, screenshot, step } from './stage.mjs';

/** `pictures` are data addresses by name. Gives the path of a screenshot. */
export async function showLevel(name, text, pictures) {
  resetStage();
  const level = addNode('Level').addComponent(TerrainLevel);
  for (const [art, src] of Object.entries(pictures)) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const texture = Object.assign(new Texture2D(), { image: new ImageAsset(image) });
    level.setArt(art, Object.assign(new SpriteFrame(), { texture, packable: false }));
    level.setArt(art, Object.assign(addNode().addComponent(TerrainStyle), { sheet: texture }));
  }
  level.load(text);
  step(2);
  return screenshot(name);
}
