import { expect } from 'chai';
import { ImageAsset, SpriteFrame, Texture2D } from 'cc';
import { TerrainLevel, TerrainStyle } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import boulder from '../../../../assets/art/boulder.png';
import bush from '../../../../assets/art/bush.png';
import dirt from '../../../../extensions/curve-texture-2d/assets/art/dirt.png';
import grass from '../../../../extensions/curve-texture-2d/assets/art/grass.png';
import rock from '../../../../extensions/curve-texture-2d/assets/art/rock.png';
import rope from '../../../../extensions/curve-texture-2d/assets/art/rope.png';
import snow from '../../../../extensions/curve-texture-2d/assets/art/snow.png';
import meadow from '../../../../extensions/curve-texture-2d/assets/features/styles/art/style-meadow.png';
import frozen from '../../../fixtures/level-v2.json';
import { addNode, readPixels, screenshot, step, takeWarnings } from '../../../support/stage.mjs';
import { FROZEN_PLACES } from '../../../support/whole-levels.mjs';

async function textureOf(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return Object.assign(new Texture2D(), { image: new ImageAsset(image) });
}

function look() {
  step(2);
  const { at } = readPixels();
  return Array.from({ length: 200 * 150 }, (_, i) => String(at(4 * (i % 200), 4 * Math.floor(i / 200))));
}

describe('a whole level on the screen', () => {
  it('is plain without art, has its art once the table does, and looks the same after a round trip', async () => {
    const level = addNode('Level').addComponent(TerrainLevel);
    level.load(frozen);
    expect(takeWarnings()).to.have.length(1);
    step(2);
    const plain = readPixels();
    await screenshot('whole-level-plain');
    for (const [x, y, name] of FROZEN_PLACES) {
      expect(plain.at(x, y), `${x}, ${y}`).to.eql(name ? [255, 255, 255] : [0, 0, 0]);
    }

    for (const [name, src] of Object.entries({ boulder, bush, dirt, grass, rock, rope, snow })) {
      level.setArt(name, Object.assign(new SpriteFrame(), { texture: await textureOf(src), packable: false }));
    }
    level.setArt('meadow', Object.assign(addNode().addComponent(TerrainStyle), { sheet: await textureOf(meadow) }));
    const dressed = look();
    const { at } = readPixels();
    await screenshot('whole-level');
    expect(new Set(dressed).size).to.be.above(500);
    for (const [x, y] of FROZEN_PLACES) expect(at(x, y), `${x}, ${y}`).not.to.eql([255, 255, 255]);

    level.load(level.save());
    expect(look().filter((color, i) => color !== dressed[i])).to.have.length(0);
  });
});
