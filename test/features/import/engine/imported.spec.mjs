import { expect } from 'chai';
import { PhysicsSystem2D, Vec2 } from 'cc';
import { encode } from 'fast-png';
import { DestructibleTerrain, TerrainLevel } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { importFile } from '../../../../extensions/curve-texture-2d/source/import/import-file.ts';
import { addNode, makeFrame, readPixels, screenshot, step, takeWarnings } from '../../../support/stage.mjs';

const isSolid = (x, y) => PhysicsSystem2D.instance.testPoint(new Vec2(x, y)).length > 0;

function levelOf(text, art = {}) {
  const level = addNode().addComponent(TerrainLevel);
  level.node.setWorldPosition(0, 0, 0);
  for (const [name, frame] of Object.entries(art)) level.setArt(name, frame);
  level.load(text);
  step(2);
  return level;
}

describe('an imported level on the engine', () => {
  it("draws an SVG's colours, and is solid there", async () => {
    const svg = `<svg viewBox="0 0 800 600">
      <path fill="#8b5a2b" stroke="#5aaa3c" stroke-width="14" stroke-linejoin="round" fill-rule="evenodd"
        d="M-20 620V330C120 180 240 420 400 330S680 160 820 300V620zM300 490a130 70 0 1 0 260 0a130 70 0 1 0-260 0z"/>
      <ellipse cx="430" cy="490" rx="50" ry="22" fill="gray"/>
      <path d="M200 30 245 170 130 82H270L155 170z" fill="gold" fill-rule="evenodd"/>
      <path d="M380 100q150 120 300 0" fill="none" stroke="tan" stroke-width="10" stroke-linecap="round"/></svg>`;
    levelOf((await importFile('a.svg', new TextEncoder().encode(svg))).text);
    const { at } = readPixels();
    const sky = at(5, 595);
    for (const [x, y, color] of [
      [100, 100, [139, 90, 43]],
      [340, 110, sky],
      [430, 110, [128, 128, 128]],
      [200, 490, sky],
      [200, 535, [255, 215, 0]],
      [530, 440, [210, 180, 140]],
    ]) {
      expect([at(x, y), isSolid(x, y)], `at ${x}, ${y}`).to.eql([color, color !== sky]);
    }
    await screenshot('import-svg');
  });

  it('shows a PNG texel for texel, before and after carving', async () => {
    const [width, height] = [700, 450];
    const isGround = (x, y) =>
      y < 300 + 60 * Math.sin(x / 70) && Math.abs(Math.hypot((x - 450) / 1.6, y - 130) - 55) > 30;
    const colorAt = (x, y) => [100 + (x >> 3), 60 + (y >> 2), ((x >> 4) + (y >> 4)) % 2 ? 40 : 90];
    const texel = (x, row) => [...colorAt(x, height - 1 - row), isGround(x, height - 1 - row) ? 255 : 0];
    const data = Uint8Array.from(
      Array.from({ length: width * height }, (_, i) => texel(i % width, Math.floor(i / width))).flat(),
    );
    const { text } = await importFile('hill.png', encode({ width, height, data }), { art: 'hill' });
    const level = levelOf(text, { hill: makeFrame(width, height, texel) });
    const misdrawn = (isLeft) => {
      const { at } = readPixels();
      const wrong = [];
      for (let x = 3; x < width - 3; x += 3) {
        for (let y = 3; y < height; y += 3) {
          const around = [
            [0, 0],
            [-3, 0],
            [3, 0],
            [0, -3],
            [0, 3],
          ].map(([dx, dy]) => isLeft(x + dx, y + dy));
          const expected = around.every(Boolean) ? colorAt(x, y) : around.some(Boolean) ? null : at(795, 595);
          if (expected && `${at(x, y)}` !== `${expected}`) wrong.push([x, y]);
        }
      }
      return wrong.slice(0, 5);
    };
    expect([misdrawn(isGround), isSolid(150, 300)]).to.eql([[], true]);
    level.terrains[0].getComponent(DestructibleTerrain).carveCircle(150, 320, 70);
    step(2);
    expect([misdrawn((x, y) => isGround(x, y) && Math.hypot(x - 150, y - 320) > 70), isSolid(150, 300)]).to.eql([
      [],
      false,
    ]);
    await screenshot('import-png');

    const ground = level.terrains[0].getComponent(DestructibleTerrain);
    expect(ground.addCircle(150, 290, 20)).to.be.above(0);
    expect(takeWarnings(), 'in the crater, where the picture is painted').to.eql([]);
    ground.addCircle(330, 400, 30);
    ground.addCircle(400, 400, 30);
    expect(takeWarnings().map((text) => /solid but invisible/.test(text))).to.eql([true]);

    level.terrains[0].fillFrame = makeFrame(width, height, (x, row) => [...texel(x, row).slice(0, 3), 255]);
    step(2);
    expect([readPixels().at(330, 400), readPixels().at(330, 440)]).to.eql([
      colorAt(330, 400),
      readPixels().at(795, 595),
    ]);
  });
});
