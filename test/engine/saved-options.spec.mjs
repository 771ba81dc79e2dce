import { CCClass, instantiate } from 'cc';
import { expect } from 'chai';
import { EndlessTerrain } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addNode } from '../support/stage.mjs';

describe('properties defined from option rules', () => {
  it('reach the engine as saved fields with defaults, and are not shared between components', () => {
    expect(EndlessTerrain.__values__)
      .to.include.members(['_seed', '_maxSlope', '_shiftDistance'])
      .and.not.include('seed');
    expect(CCClass.attr(EndlessTerrain, '_maxSlope').default).to.equal(35);
    const [first, second] = [addNode(), addNode()].map((node) => node.addComponent(EndlessTerrain));
    first.maxSlope = 10;
    expect([second.maxSlope, instantiate(first.node).getComponent(EndlessTerrain).maxSlope]).to.eql([35, 10]);
  });
});
