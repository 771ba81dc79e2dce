import { expect } from 'chai';
import {
  CurveTexture2D,
  EndlessTerrain,
  TerrainHeightmap,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { PatchReceiver } from '../../../../extensions/curve-texture-2d/assets/features/replication/patch-receiver.ts';
import { PatchSender } from '../../../../extensions/curve-texture-2d/assets/features/replication/patch-sender.ts';
import { HeadlessTerrain } from '../../../../node/headless-terrain.ts';
import { addNode, makeFrame, saveAndLoad, stage, step } from '../../../support/stage.mjs';

const addTerrain = () => addNode().addComponent(CurveTexture2D);
const shapeOf = (terrain) =>
  terrain
    .getCurvePoints()
    .map(({ x, y }) => `${x} ${y}`)
    .join();

function addDisplaced() {
  const terrain = addTerrain();
  const image = makeFrame(5, 3, (x, y) => [50 * x, 90 * y, 7]);
  return { terrain, heightmap: Object.assign(terrain.node.addComponent(TerrainHeightmap), { image, strength: 90 }) };
}

describe('heightmaps and endless ground in levels', () => {
  it('gives a server, and a terrain without the image, the same displaced ground', () => {
    const { terrain } = addDisplaced();
    const [copy, server] = [addTerrain(), new HeadlessTerrain()];
    const plain = copy.exportLevel();
    for (const other of [copy, server]) other.importLevel(terrain.exportLevel());
    const reopened = saveAndLoad(copy.node);
    reopened.parent = stage.canvas;
    for (const other of [copy, server, reopened.getComponent(CurveTexture2D)]) {
      expect(shapeOf(other)).to.equal(shapeOf(terrain));
      expect(other.exportLevel()).to.equal(terrain.exportLevel());
    }
    copy.importLevel(plain);
    expect(shapeOf(copy)).to.equal(shapeOf(addTerrain())).and.not.equal(shapeOf(terrain));
  });

  it('saves no copy of heights that the component has as its image', () => {
    const { terrain, heightmap } = addDisplaced();
    terrain.importLevel(terrain.exportLevel());
    expect(heightmap._imported).to.equal('');
  });

  it('sends a change of strength as a patch, and nothing for an unchanged heightmap', () => {
    const { terrain, heightmap } = addDisplaced();
    const server = new HeadlessTerrain();
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(server)];
    receiver.apply(sender.snapshot());
    step();
    expect(sender.takePatches()).to.eql([]);
    for (const change of [{ strength: -20 }, { enabled: false }, { enabled: true }]) {
      Object.assign(heightmap, change);
      for (const patch of sender.takePatches()) receiver.apply(patch);
      expect(shapeOf(server)).to.equal(shapeOf(terrain));
    }
  });

  it('holds endless settings and none of the streamed points, however far the run has come', () => {
    const terrain = addTerrain();
    const plain = terrain.exportLevel();
    const endless = Object.assign(terrain.node.addComponent(EndlessTerrain), { seed: 8, follow: addNode() });
    const atStart = terrain.exportLevel();
    const sender = new PatchSender(terrain);
    endless.follow.setPosition(3e7, 0, 0);
    step();
    expect(sender.takePatches()).to.eql([]);
    expect(terrain.exportLevel()).to.equal(atStart);
    expect(JSON.parse(atStart).points).to.eql(JSON.parse(plain).points);

    const copy = addTerrain();
    copy.importLevel(atStart);
    expect(copy.heightAt(900)).to.be.closeTo(endless.groundAt(900), 0.05);
    terrain.importLevel(plain);
    expect(shapeOf(terrain)).to.equal(shapeOf(addTerrain()));
  });
});
