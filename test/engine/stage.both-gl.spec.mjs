import { expect } from 'chai';
import { addSprite, drawCalls, HEIGHT, makeFrame, readPixels, screenshot, step, WIDTH } from '../support/stage.mjs';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const BLACK = [0, 0, 0];

describe('the stage on the real engine', () => {
  it('maps world coordinates to pixels one to one, with y up', async () => {
    addSprite(
      makeFrame(20, 10, (x, y) => (y < 5 ? RED : GREEN)),
      { x: 110, y: 55 },
    );
    step();
    const { at, width, height } = readPixels();
    expect([width, height]).to.eql([WIDTH, HEIGHT]);
    expect([at(100, 50), at(119, 59)]).to.eql([GREEN, RED]);
    expect([at(99, 50), at(100, 49), at(120, 59), at(119, 60)]).to.eql([BLACK, BLACK, BLACK, BLACK]);
    expect(await screenshot('stage')).to.match(/stage\.png$/);
  });

  it('starts empty, and counts a draw call for each texture', () => {
    step();
    const empty = drawCalls();
    expect(readPixels().at(110, 55)).to.eql(BLACK);
    addSprite(makeFrame(8, 8, RED));
    addSprite(makeFrame(8, 8, GREEN));
    step();
    expect(drawCalls() - empty).to.equal(2);
  });
});
