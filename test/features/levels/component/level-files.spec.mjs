import { Color, instantiate, JsonAsset } from 'cc';
import { expect } from 'chai';
import fc from 'fast-check';
import { CurveTexture2D } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';
import VERSION_1 from '../../../fixtures/level-v1.json';
import { anyEdit, applyEdit, expectFrozen, HILL, levelWith, plainPoints } from '../../../support/levels.mjs';
import {
  addNode,
  drawnTriangles,
  fixtures,
  makeFrame,
  saveAndLoad,
  stage,
  step,
  takeWarnings,
} from '../../../support/stage.mjs';

const addTerrain = (properties) => Object.assign(addNode().addComponent(CurveTexture2D), properties);
const exported = (terrain) => JSON.parse(terrain.exportLevel());

describe('level files on the component', () => {
  it('loads the frozen version 1 file from text, a JsonAsset or an object', () => {
    const asset = Object.assign(new JsonAsset(), { json: VERSION_1 });
    for (const level of [JSON.stringify(VERSION_1), asset, VERSION_1]) {
      const terrain = addTerrain();
      terrain.importLevel(level);
      expectFrozen(terrain);
      expect(exported(terrain)).to.eql(VERSION_1);
    }
  });

  it('has the defaults of a level', () => {
    const terrain = addTerrain({ controlPoints: [] });
    expect(terrain.exportLevel()).to.equal(new HeadlessTerrain().exportLevel());
  });

  it('keeps its textures, draws and collides as the level says, and tells of it once', () => {
    const spFrame = makeFrame(64, 64);
    const terrain = addTerrain({ spFrame });
    let changes = 0;
    step();
    terrain.on(CurveTexture2D.CHANGED, () => changes++);
    terrain.importLevel(levelWith({ settings: { physicsOnOff: true, curveType: 'linear', color: '#ff000000' } }));
    step();
    expect(terrain.spFrame).to.equal(spFrame);
    expect(terrain.color.equals(new Color(255, 0, 0, 0))).to.equal(true);
    expect([terrain.heightAt(50), changes]).to.eql([20, 1]);
    expect(fixtures()).to.not.be.empty;
    terrain.importLevel(levelWith({ points: [] }));
    step();
    expect([fixtures(), drawnTriangles(terrain.node)]).to.eql([[], []]);
  });

  it('changes nothing on a refusal', () => {
    const terrain = addTerrain();
    const before = terrain.exportLevel();
    const points = VERSION_1.points.concat({ x: 0, y: 0, width: 101 });
    expect(() => terrain.importLevel({ ...VERSION_1, points })).to.throw('points[5].width');
    expect(() => terrain.importLevel(new JsonAsset())).to.throw('The level must be an object');
    expect(terrain.exportLevel()).to.equal(before);
  });

  it('keeps all of a level, unknown parts too, when imported before onLoad, saved or cloned', () => {
    const node = addNode();
    node.active = false;
    node.addComponent(CurveTexture2D).importLevel(VERSION_1);
    for (const copy of [saveAndLoad(node), instantiate(node)]) {
      copy.parent = stage.scene;
      expect(exported(copy.getComponent(CurveTexture2D))).to.eql(VERSION_1);
    }
  });

  it('exports the default for a saved value that cannot be used, and an import mends it', () => {
    const terrain = addTerrain({ _thickness: NaN });
    step();
    expect(takeWarnings()).to.have.length(1);
    terrain.importLevel(terrain.exportLevel());
    expect(terrain.thickness).to.equal(0);
  });

  it('brings followers along, and exports their own points', () => {
    const leader = addTerrain();
    const follower = addTerrain({ controlPoints: HILL, syncTarget: leader.node, syncOnOff: true });
    leader.importLevel(VERSION_1);
    expect(follower.getCurvePoints()).to.eql(leader.getCurvePoints());
    expect(exported(follower).points).to.eql(HILL);
  });
});

describe('patches on the component', () => {
  const hosts = { component: () => addTerrain({ controlPoints: HILL }), server: () => new HeadlessTerrain() };
  for (const [from, to] of [
    ['component', 'component'],
    ['component', 'server'],
    ['server', 'component'],
  ]) {
    it(`keeps a ${to} identical to a ${from}`, () => {
      const property = fc.property(fc.array(fc.array(anyEdit, { maxLength: 4 })), (ticks) => {
        const [source, copy] = [hosts[from](), hosts[to]()];
        const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
        receiver.apply(sender.snapshot());
        for (const edits of ticks) {
          for (const edit of edits) applyEdit(source, edit);
          for (const patch of sender.takePatches()) expect(receiver.apply(patch)).to.equal('applied');
          expect(copy.exportLevel()).to.equal(source.exportLevel());
          expect(plainPoints(copy.getCurvePoints())).to.eql(plainPoints(source.getCurvePoints()));
        }
        for (const terrain of [source, copy]) terrain.node?.destroy();
      });
      fc.assert(property, { seed: 5, numRuns: 25 });
    }).timeout(30_000);
  }

  it('gives the copy the same triangles and fixtures, and takes no frame or re-enabling for an edit', () => {
    const [source, copy] = [addTerrain(), addTerrain()];
    const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
    for (const edit of [
      () => source.setPoint(1, -100, 90),
      () => (source.physicsOnOff = true),
      () => source.removePoint(0),
    ]) {
      edit();
      expect(sender.takePatches().map((patch) => receiver.apply(patch))).to.eql(['applied']);
      copy.enabled = false;
      step();
      copy.enabled = true;
      step();
    }
    const places = (terrain) => drawnTriangles(terrain.node).map((triangle) => JSON.stringify(triangle));
    expect(places(copy)).to.not.be.empty;
    expect(places(copy)).to.have.members(places(source));
    const both = fixtures().length;
    source.enabled = false;
    step();
    expect(fixtures().length)
      .to.be.above(0)
      .and.equal(both / 2);
  });
});
