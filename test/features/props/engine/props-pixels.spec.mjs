import { Color } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  EndlessTerrain,
  PropSpacing,
  TerrainProps,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, HEIGHT, makeFrame, readPixels, screenshot, stage, step, WIDTH } from '../../../support/stage.mjs';

const GOLD = [255, 200, 40];
const RED = [220, 50, 40];

describe('props for gameplay on the screen', () => {
  it('draws arcs of coins and evenly spaced fuel, without the coin that was collected', async () => {
    stage.camera.clearColor = new Color(170, 215, 245);
    const terrain = addNode('Ground').addComponent(CurveTexture2D);
    Object.assign(terrain, { thickness: 600, spFrame: makeFrame(8, 8, () => [90, 150, 70]) });
    Object.assign(terrain.addComponent(EndlessTerrain), { hillHeight: 160, hillLength: 700, rampLength: 0 });
    const disc = makeFrame(20, 20, (x, y) => [...GOLD, Math.hypot(x - 9.5, y - 9.5) < 10 ? 255 : 0]);
    const add = (frame, rules) =>
      Object.assign(terrain.addComponent(TerrainProps), { spriteFrames: [frame], jitter: 0, alignment: 0 }, rules);
    const exact = { spacingMode: PropSpacing.ALONG_X, spacing: 260 };
    const coins = add(disc, { ...exact, startX: -260, rowSize: 5, rowSpacing: 36, arcHeight: 70, lift: 20 });
    add(
      makeFrame(20, 28, () => RED),
      { ...exact, startX: -130, lift: -3 },
    );
    stage.camera.node.setPosition(0, 100, 1000);
    step(2);
    const colorAt = (pixels, x, y) => pixels.at(x + WIDTH / 2, y - 100 + HEIGHT / 2).slice(0, 3);
    const before = readPixels();
    await screenshot('props-arcs');
    for (const x of [-130, 130]) expect(colorAt(before, x, terrain.heightAt(x) + 12)).to.eql(RED);
    for (const x of [-260, 0, 260]) expect(colorAt(before, x, terrain.heightAt(x) + 100)).to.eql(GOLD);

    coins.remove(coins.nodes.find(({ position }) => position.x === 0));
    step();
    const after = readPixels();
    expect(colorAt(after, 0, terrain.heightAt(0) + 100)).to.not.eql(GOLD);
    expect(colorAt(after, 260, terrain.heightAt(260) + 100)).to.eql(GOLD);
  });
});
