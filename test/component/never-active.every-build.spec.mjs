// A component on a node that was never active gets no `onDestroy`.
import { expect } from 'chai';
import { points } from '../support/shapes.mjs';
import { addNode, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

describe('a follower that is destroyed without ever having been active', () => {
  const addGround = () => addTerrain({ controlPoints: points(0, 400, 800, 400), thickness: 300 });
  const addFollower = ({ node }, parent) =>
    addTerrain({ controlPoints: points(0, 10, 800, 10), syncTarget: node, syncOnOff: true }, { parent });
  const addInactive = () => Object.assign(addNode(), { active: false });

  it('leaves nothing listening to its ground', () => {
    const ground = addGround();
    step();
    const listening = () => [ground.core.link.isFollowed, ground.core.surface.listeners.length];
    const before = listening();
    const follower = addFollower(ground, addInactive());
    expect(follower.contains(400, 390)).to.equal(true);
    follower.node.parent.destroy();
    step();
    expect(listening()).to.eql(before);
  });

  it('hands its shape on to its own follower', () => {
    const ground = addGround();
    const middle = addFollower(ground, addInactive());
    const last = addFollower(middle);
    step();
    for (const { node } of [middle, ground]) {
      node.destroy();
      step(2);
    }
    expect(last.heightAt(400)).to.equal(400);
  });
});
