import { expect } from 'chai';
import { addEndlessWorld } from '../../../support/endless-world.mjs';
import { EdgeRule, StyledTerrain, TerrainStyle } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, HEIGHT, readPixels, stage, step, WIDTH } from '../../../support/stage.mjs';
import { run } from '../../../support/samples.mjs';

/** The red of the grass and of the ground below it, for each column of the screen. */
function stripes({ terrain }) {
  const pixels = readPixels();
  const { x, y } = stage.camera.node.position;
  const rowAt = (depth) =>
    Array.from({ length: WIDTH }, (_, column) => {
      const height = terrain.heightAtWorld(x - WIDTH / 2 + column + 0.5);
      return pixels.at(column, height - depth - y + HEIGHT / 2);
    });
  return [rowAt(6), rowAt(60)];
}

describe('endless ground on the screen', () => {
  for (const start of [0, 12000000]) {
    it(`has no seam in either texture, from x = ${start}`, () => {
      const world = addEndlessWorld({ shiftDistance: 1024, hillHeight: 150, maxSlope: 15 });
      // Over 4,096 px, so that the border between two meshes goes by.
      for (let x = start; x < start + 5000; x += 700) {
        world.moveTo(x);
        step();
        for (const row of stripes(world)) {
          const reds = row.map(([red]) => red);
          expect(row.every(([, green]) => Math.abs(green - 128) <= 1)).to.be.true;
          expect(Math.max(...reds) - Math.min(...reds)).to.be.above(230);
          // The stripes change by up to 9 a pixel.
          expect(Math.max(...reds.slice(1).map((red, i) => Math.abs(red - reds[i])))).to.be.at.most(13);
        }
      }
    });
  }

  for (const look of ['plain', 'styled']) {
    it(`keeps every pixel of ${look} ground while it streams and the origin shifts under a still view`, () => {
      const world = addEndlessWorld({ shiftDistance: 1024 });
      if (look === 'styled') {
        const rule = Object.assign(new EdgeRule(), { frames: [world.grass.spFrame, world.terrain.spFrame] });
        const style = Object.assign(addNode().addComponent(TerrainStyle), {
          fillFrame: world.terrain.spFrame,
          edges: [rule],
        });
        Object.assign(world.terrain.addComponent(StyledTerrain), { style });
        world.grass.enabled = false;
      }
      world.moveTo(0);
      step();
      const before = readPixels().data;
      for (const change of [700, 700, -900, -900, -900, 1300]) {
        world.runner.setPosition(world.runner.position.x + change, 0, 0);
        run(2);
        const after = readPixels().data;
        expect(after.filter((value, i) => Math.abs(value - before[i]) > 2).length).to.be.below(100);
        if (change === 700 && world.endless.followX > 1024) expect(world.terrain.node.position.x).to.equal(-1024);
      }
    });
  }
});
