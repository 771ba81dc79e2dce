// A loop in hanging ground is shaped as a game's frame would, for those who ask without one.
import { expect } from 'chai';
import { applyPreset, InkSurface, TerrainLevel } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessInk, HeadlessLevel } from '../../../../node/index.ts';
import { addField, DOWN } from '../../../support/ink-stage.mjs';
import { addNode, step } from '../../../support/stage.mjs';
import { addTerrain } from '../../../support/terrain.mjs';

const GRID = Array.from({ length: 900 }, (_, i) => ({ x: -149 + 10 * (i % 30), y: -149 + 10 * Math.floor(i / 30) }));

function addLevel() {
  const field = addField();
  const level = addNode('Level', { parent: field.node }).addComponent(TerrainLevel);
  const loop = addTerrain({}, { parent: level.node, name: 'Loop' });
  applyPreset(loop, 'loopTheLoop', { width: 800, height: 200 });
  Object.assign(loop, { renderMode: 0, thickness: 120 });
  addTerrain({ thickness: 100, syncTarget: loop.node, syncOnOff: true }, { parent: level.node, name: 'Follower' });
  const server = new HeadlessLevel();
  server.load(level.save());
  return { field, level, server };
}

describe('a loop in hanging ground, in a game and on a server', () => {
  it('gives its follower the same area', () => {
    const { level, server } = addLevel();
    step();
    const [game, served] = [level, server].map((host) =>
      GRID.map(({ x, y }) => host.getTerrain('Follower').contains(x, y)),
    );
    expect(served).to.include(true).and.eql(game);
  });

  for (const name of ['Loop', 'Follower']) {
    it(`takes the same ink before the first frame: ${name}`, () => {
      const { field, level, server } = addLevel();
      const ink = new HeadlessInk({ atlasSize: field.atlasSize });
      level.getTerrain(name).addComponent(InkSurface);
      ink.setSurface(server.getTerrain(name));
      for (const each of [field, ink]) {
        each.splat(1, { x: 0, y: 50 }, DOWN, 150);
        each.settle();
      }
      step(2);
      expect(field.coverage(1)).to.be.above(0).and.equal(ink.coverage(1));
    });
  }
});
