import { EventTouch, Touch } from 'cc';
import { expect } from 'chai';
import { openSample, run } from '../support/samples.mjs';
import { screenshot } from '../support/stage.mjs';

async function open() {
  const sample = await openSample('draw-a-line');
  const draw = (places) =>
    [...places, places.at(-1)].forEach(([x, y], i) => {
      const type = i === 0 ? 'touch-start' : i < places.length ? 'touch-move' : 'touch-end';
      const event = new EventTouch([], true, type);
      event.touch = new Touch(sample.toScreen(x, y).x, sample.toScreen(x, y).y, 0);
      sample.node('Touch area').dispatchEvent(event);
    });
  return { ...sample, draw, hasWon: () => sample.component('Cheer', 'cc.Label').enabled };
}

describe('the draw-a-line sample', () => {
  it('loses the ball in the chasm after a mere tap', async () => {
    const { draw, nodes, hasWon } = await open();
    draw([[0, 200]]);
    expect(nodes('Ball')).to.have.length(1);
    run(300);
    expect([nodes('Ball'), nodes('Line'), hasWon()]).to.eql([[], [], false]);
  });

  it('carries the ball to the tree on a drawn line, and starts over', async () => {
    const { draw, nodes, component, pixelAt, hasWon } = await open();
    const slide = Array.from({ length: 57 }, (_, i) => [-300 + 10 * i, -65 + 90 * Math.cos(i / 18) + (i % 2)]);
    draw(slide);
    expect(component('Line', 'CurveTexture2D').controlPoints.length).to.be.within(3, 9);
    run(110);
    expect(pixelAt(...slide[54])).to.eql([60, 50, 90]);
    await screenshot('draw-a-line');
    run(200);
    expect(hasWon()).to.equal(true);
    component('Lines', 'CurveSampleDrawing').startOver();
    run(1);
    expect([nodes('Ball'), nodes('Line'), hasWon()]).to.eql([[], [], false]);
  });
});
