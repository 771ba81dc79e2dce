import { expect } from 'chai';
import { TerrainLevel } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { colorAt, GREEN } from '../../../support/alone.mjs';
import { addNode, makeFrame } from '../../../support/stage.mjs';
import { block, LINE, wholeLevel } from '../../../support/whole-levels.mjs';

describe('the whole-levels feature alone', () => {
  it('draws a level, keeps the parts and art that it cannot use, and names a feature that it needs', () => {
    const level = addNode().addComponent(TerrainLevel);
    const art = { frame: 'green', style: 'meadow', zones: [{ frame: 'ice' }] };
    const parts = { style: {}, zones: [{ from: 0 }] };
    const file = wholeLevel({ name: 'A', position: { x: 300, y: 300 }, art, points: LINE, parts });
    level.setArt('green', makeFrame(64, 64, GREEN));
    level.load(file);
    expect(colorAt(350, 280)).to.eql(GREEN);
    const cut = wholeLevel({ points: LINE, children: [block(5, { cutout: 'carve' })] });
    expect(() => level.load(cut)).to.throw('The "destruction" feature');
    expect(() => level.load(wholeLevel({ points: LINE, props: [{}] }))).to.throw('The "props" feature');
    expect(JSON.parse(level.save())).to.eql(file);
  });
});
