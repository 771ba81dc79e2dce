import { expect } from 'chai';
import { openSample, run } from '../support/samples.mjs';
import { screenshot } from '../support/stage.mjs';

const NIGHT = [0x2c, 0x3a, 0x66];
const isIce = ([red, green, blue]) => blue > 200 && green > 180 && red < 200;
const isSnow = (color) => color.every((channel) => channel > 205);
const isSoil = ([red, green, blue]) => red > green && green > blue;

async function open() {
  const sample = await openSample('ice-and-bombs');
  const ground = sample.component('Ground', 'CurveTexture2D');
  /** The median of a row of pixels, so that a crack or a pebble does not count. */
  const under = (x, depth) => {
    const row = [-12, -6, 0, 6, 12].map((dx) => sample.pixelAt(x + dx, ground.heightAt(x + dx) - depth));
    return [0, 1, 2].map((channel) => row.map((color) => color[channel]).sort((a, b) => a - b)[2]);
  };
  return { ...sample, ground, under, game: sample.component('Bombs', 'CurveSampleBombs') };
}

describe('the ice and bombs sample', () => {
  it('has ice over snow, down which a crate slides only while the ice layer shows', async () => {
    const { game, under, nodes } = await open();
    expect(under(-270, 14)).to.satisfy(isIce);
    expect(under(140, 14)).to.satisfy(isSnow);
    expect(under(-270, 110)).to.satisfy(isSoil);
    run(80);
    await screenshot('edit-layers-ice');
    run(220);
    expect(nodes('Crate')[0].worldPosition.x).to.be.above(50);

    game.toggleIce();
    game.dropCrate();
    run(200);
    expect(under(-270, 14)).to.satisfy(isSnow);
    expect(nodes('Crate')[1].worldPosition.x).to.be.closeTo(-470, 25);
  });

  it('has bombs that leave craters to see and to fall into, until they are mended', async () => {
    const { game, ground, under, pixelAt, nodes } = await open();
    const [before, points] = [ground.heightAt(200), ground.getCurvePoints()];
    expect(pixelAt(200, before - 20)).to.satisfy(isSnow);
    for (const x of [200, -230]) game.dropBomb(x, 120);
    run(90);
    expect(nodes('Bomb')).to.eql([]);
    expect(ground.heightAt(200)).to.be.closeTo(before - 42, 2);
    expect(pixelAt(200, before - 20)).to.eql(NIGHT);
    expect(under(200, 14)).to.satisfy(isSoil);
    run(150);
    const { x, y } = nodes('Crate')[0].worldPosition;
    expect(x, 'the crate is caught in the crater on the slope').to.be.closeTo(-230, 40);
    expect(y - ground.heightAt(x)).to.be.within(20, 50);
    await screenshot('edit-layers-craters');

    game.mend();
    run(1);
    expect(ground.getCurvePoints()).to.eql(points);
    expect(pixelAt(200, before - 20)).to.satisfy(isSnow);
  });
});
