import { expect } from 'chai';
import { CurveTexture2D } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, step } from '../../../support/stage.mjs';

describe('editWhenRun', () => {
  it('leaves nothing listening to the curve once it is off, or the terrain is disabled', () => {
    const terrain = addNode().addComponent(CurveTexture2D);
    const listenersAfter = (properties) => {
      Object.assign(terrain, properties);
      step();
      return terrain.core.curve.listeners.length;
    };
    // The first setting brings the terrain's budget, which listens for good.
    const plain = listenersAfter({ smoothness: 8 });
    listenersAfter({ editWhenRun: true });
    expect(listenersAfter({ editWhenRun: false })).to.equal(plain);
    listenersAfter({ editWhenRun: true });
    expect(listenersAfter({ enabled: false })).to.equal(plain);
  });
});
