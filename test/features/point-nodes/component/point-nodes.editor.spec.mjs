import { expect } from 'chai';
import { CurvePointNodes, CurveTexture2D } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, save, step } from '../../../support/stage.mjs';

describe('CurvePointNodes in edit mode', () => {
  it('follows the move tool and its undo, with nodes that are saved', () => {
    const driver = addNode('Ground').addComponent(CurvePointNodes);
    const terrain = driver.getComponent(CurveTexture2D);
    const [first] = driver.createNodes();
    const { x, y } = first.position;
    first.setPosition(x, y + 80, 0);
    step();
    expect(terrain.heightAt(x)).to.be.closeTo(y + 80, 1e-6);
    first.setPosition(x, y, 0);
    terrain.onRestore();
    step();
    expect(terrain.heightAt(x)).to.be.closeTo(y, 1e-6);
    expect(save(driver.node).filter(({ _name }) => /^Point \d$/.test(_name))).to.have.length(4);
  });
});
