import { expect } from 'chai';
import { TerrainZones } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, colorAt, GREEN, landingHeight, RED } from '../../../support/alone.mjs';
import { fixtures, makeFrame } from '../../../support/stage.mjs';

describe('the zones feature alone', () => {
  it('gives a range its own art and friction', () => {
    const zones = addGround({ friction: 0.5 }).addComponent(TerrainZones);
    zones.addZone({ from: 300, to: 500, frame: makeFrame(16, 16, RED), friction: 0.125 });
    expect([colorAt(299, 250), colorAt(300, 250)]).to.eql([GREEN, RED]);
    expect(new Set(fixtures().map(({ fixture }) => fixture.GetFriction()))).to.have.keys(0.5, 0.125);
    expect(landingHeight(300, 360)).to.be.closeTo(300, 1);
  });

  it('names a component that is no style and no props', () => {
    const zones = addGround().addComponent(TerrainZones);
    expect(() => zones.addZone({ style: zones })).to.throw('no TerrainStyle');
    expect(() => zones.addZone({ props: [zones] })).to.throw('no TerrainProps');
  });
});
