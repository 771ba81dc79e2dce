import { expect } from 'chai';
import { Label, Vec2 } from 'cc';
import { openSample, run } from '../support/samples.mjs';
import { readPixels } from '../support/stage.mjs';

// Highlights are nearly white, and the rock is a darker blue-grey.
const isOrange = ([r, g, b]) => r > 190 && r > g && g > b;
const isBlue = ([r, g, b]) => b > 200 && b > g && g > r;

describe('the ink turf sample', () => {
  async function open() {
    const sample = await openSample('ink-turf');
    const field = sample.component('Arena', 'InkField');
    return { ...sample, field, player: sample.component('Player', 'CurveSampleInkPlayer') };
  }

  it('has a map that is its own mirror image', async () => {
    const { field } = await open();
    const terrains = field.getComponentsInChildren('CurveTexture2D');
    const heights = (x) => terrains.flatMap((terrain) => terrain.heightAtWorld(x)?.toFixed(3) ?? []).sort();
    for (let x = 7; x < 700; x += 31) expect(heights(x)).to.eql(heights(-x)).and.not.be.empty;
  });

  it("shows both teams' ink where they shoot, and their shares on the score bar", async () => {
    const { field, player, pixelAt, component, node } = await open();
    player.aim = new Vec2(0, -170);
    run(178);
    for (const name of ['Player', 'Rival', 'Shots']) node(name).active = false;
    run(2);
    const ground = component('Ground', 'CurveTexture2D');
    const shown = (team, test) => {
      const places = Array.from({ length: 25 }, (_, i) => 24 * i - 288).map((x) => ({ x, y: ground.heightAt(x) - 7 }));
      const owned = places.filter((place) => field.ownerAt(place) === team);
      expect(owned.length).to.be.above(4);
      return owned.filter(({ x, y }) => test(pixelAt(x, y))).length / owned.length;
    };
    expect(shown(0, isOrange)).to.be.at.least(0.9);
    expect(shown(1, isBlue)).to.be.at.least(0.9);

    const { at, width, height } = readPixels();
    const bar = component('Score bar', 'cc.UITransform');
    const scale = width / bar.node.parent.getComponent('cc.UITransform').width;
    const row = Array.from({ length: width }, (_, x) => at(x, height - 38 * scale));
    [
      [255, 106, 19],
      [47, 91, 255],
    ].forEach((color, team) => {
      const length = row.filter((pixel) => pixel.join() === color.join()).length;
      expect(length)
        .to.be.above(10)
        .and.closeTo(5 * field.coverage(team) * bar.width * scale, 4);
    });
    expect(component('Score', Label).string).to.match(/^\d+\.\d% +42 s +\d+\.\d%$/);
  });

  it('moves the player faster in its own ink and slower in the other', async () => {
    const { field, player, node } = await open();
    node('Rival').active = false;
    run(30);
    const [bare, own, other] = [null, 0, 1].map((team) => {
      if (team !== null) field.splat(team, { x: -300, y: -230 }, { x: 0, y: -1 }, 500);
      const start = player.node.worldPosition.x;
      player.direction = 1;
      run(15);
      return 4 * (player.node.worldPosition.x - start);
    });
    expect([bare, own, other].map(Math.round)).to.eql([190, 380, 70]);
  });

  it('names the winner, and starts the next round clean', async () => {
    const { field, component } = await open();
    component('Arena', 'CurveSampleInkGame').roundSeconds = 1;
    run(290);
    expect(component('Score', Label).string).to.include('You lose');
    run(12);
    expect(field.coverage(1)).to.equal(0);
  });
});
