import { expect } from 'chai';
import { TerrainLayers } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, colorAt, landingHeight, RED } from '../../../support/alone.mjs';
import { makeFrame } from '../../../support/stage.mjs';

describe('the layers feature alone', () => {
  it('sculpts and paints', () => {
    const layers = addGround().addComponent(TerrainLayers);
    const layer = layers.addLayer();
    layer.sculpt(400, 300, 120, -40);
    layer.paint(layers.addMaterial({ frame: makeFrame(16, 16, RED) }), 100, 300, 80, 1);
    expect([colorAt(400, 280), colorAt(100, 295)]).to.eql([BLACK, RED]);
    expect(landingHeight(400, 320)).to.be.closeTo(260, 1.5);
  });
});
