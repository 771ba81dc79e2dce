import { expect } from 'chai';
import { materialAt, openSample, run } from '../support/samples.mjs';
import { drawCalls, screenshot } from '../support/stage.mjs';

describe('the platformer sample', () => {
  it('draws grass on top, none on walls, and each terrain in view with one call', async () => {
    const sample = await openSample('platformer');
    run(30);
    const places = [
      [250, -124],
      [250, -260],
      [-180, 56],
      [-180, 5],
      [372, -195],
      [-180, 200],
    ];
    expect(places.map(([x, y]) => materialAt(sample, x, y))).to.eql(['grass', 'dirt', 'grass', 'dirt', 'dirt', 'sky']);
    const calls = drawCalls();
    await screenshot('platformer');
    for (const name of ['Ground', 'Ledge', 'Ice block', 'Crag']) sample.node(name).active = false;
    run(1);
    expect(calls - drawCalls()).to.be.within(4, 5);
  });

  it('has a player that is stopped by a wall, and jumps on to it', async () => {
    const sample = await openSample('platformer');
    const [player, jumper] = [sample.node('Player'), sample.component('Player', 'CurveSampleJumper')];
    jumper.direction = 1;
    run(130);
    expect(player.position.x).to.be.closeTo(97, 1);
    jumper.jump();
    run(45);
    jumper.direction = 0;
    run(40);
    expect(player.position.y).to.be.closeTo(-87, 1);
  });

  it('has a one-way ledge that the player jumps up through and drops from, and ground that it cannot', async () => {
    const sample = await openSample('platformer');
    const [player, jumper] = [sample.node('Player'), sample.component('Player', 'CurveSampleJumper')];
    jumper.direction = -1;
    run(32);
    jumper.direction = 0;
    run(20);
    const ground = player.position.y;
    jumper.jump();
    run(70);
    expect(player.position.y).to.be.closeTo(-32 + 23, 2);
    await screenshot('platformer-one-way');
    for (let presses = 0; presses < 2; presses++) {
      jumper.drop();
      run(45);
      expect(player.position.y).to.be.closeTo(ground, 3);
    }
  });
});
