import { expect } from 'chai';
import { TerrainMover } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addEndlessWorld } from '../support/endless-world.mjs';
import { drawnTriangles, step, takeWarnings } from '../support/stage.mjs';

describe('endless ground, props and movers in the editor', () => {
  it('show a preview, and move no node by themselves', () => {
    const { terrain, props, runner } = addEndlessWorld({ shiftDistance: 1024 });
    Object.assign(runner.addComponent(TerrainMover), { terrain, distance: 1500 });
    step(2);
    const { x } = runner.position;
    step(5);
    expect(runner.position.x).to.equal(x).and.be.closeTo(1500, 60);
    expect(terrain.node.position.x).to.equal(0);
    expect(drawnTriangles(terrain.node)).to.not.be.empty;
    expect(props.nodes.length).to.be.closeTo(terrain.length / 120, 3);
  });

  it('keep a bad value from the inspector, warn once, and still draw', () => {
    const { endless, props } = addEndlessWorld();
    endless.hillLength = 0;
    props.spacing = -1;
    step(3);
    expect(takeWarnings()).to.have.length(2);
    expect([endless.hillLength, props.spacing]).to.eql([0, -1]);
    expect(props.nodes).to.not.be.empty;
  });
});
