// The companions' parts, between components and a server.
import { expect } from 'chai';
import fc from 'fast-check';
import { CurveTexture2D, EndlessTerrain, TerrainLayers } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';
import { anyEdit, applyEdit, HILL, levelWith, plainPoints } from '../../../support/levels.mjs';
import { addNode, step } from '../../../support/stage.mjs';

const addTerrain = () => Object.assign(addNode().addComponent(CurveTexture2D), { controlPoints: HILL });
const addServer = () => Object.assign(new HeadlessTerrain(), { controlPoints: HILL });
const layersOf = (terrain) =>
  terrain.layers ?? terrain.getComponent(TerrainLayers) ?? terrain.addComponent(TerrainLayers);

function expectSameGround(copy, source) {
  expect(plainPoints(copy.getCurvePoints())).to.eql(plainPoints(source.getCurvePoints()));
}

function link(source, copy) {
  const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
  return () => {
    const patches = sender.takePatches();
    for (const patch of patches) expect(receiver.apply(patch)).to.equal('applied');
    return patches;
  };
}

describe('edit layers in levels and patches', () => {
  it('adds the component for a sound level only, and empties it for a level without layers', () => {
    const [server, terrain] = [addServer(), addTerrain()];
    server.layers.addLayer('Crater').sculpt(200, 0, 50, -30);
    const level = server.exportLevel();
    expect(() => terrain.importLevel(level.replace('"strength":1', '"strength":2'))).to.throw(
      'parts.layers.layers[0].strength',
    );
    expect(terrain.getComponent(TerrainLayers)).to.equal(null);
    terrain.importLevel(level);
    expect(terrain.heightAt(200)).to.be.closeTo(-30, 0.01);
    expect(terrain.exportLevel()).to.equal(level);
    terrain.importLevel(levelWith());
    expect([terrain.heightAt(200), layersOf(terrain).layers]).to.eql([0, []]);
  });

  it('sends a dab alone, and the removal of the component', () => {
    const [terrain, server] = [addTerrain(), addServer()];
    const deliver = link(terrain, server);
    const layer = layersOf(terrain).addLayer();
    for (let x = 0; x < 400; x += 4) layer.sculpt(x, 20, 30, 1);
    deliver();
    layer.sculpt(200, 0, 50, -30);
    expect(deliver().join().length).to.be.below(170);
    expectSameGround(server, terrain);
    layersOf(terrain).destroy();
    step();
    deliver();
    expect([server.heightAt(200), terrain.heightAt(200)]).to.eql([0, 0]);
  });

  const BRUSHES = [
    (layer, { x, y }) => layer.sculpt(x, y, 60, -25),
    (layer, { x, y }) => layer.noise(x, y, 60, 8),
    (layer, { x, y }) => layer.smooth(x, y, 60),
    (layer, { x, y }) => layer.flatten(x, y, 60),
    (layer, { x, y }) => layer.erase(x, y, 40),
    (layer) => (layer.visible = !layer.visible),
    (layer) => (layer.strength = 0.5),
    (layer, _, layers) => layers.duplicateLayer(layer),
    (layer, _, layers) => layers.moveLayer(layer, 0),
    (layer, _, layers) => layers.removeLayer(layer),
  ];
  for (const [name, from, to] of [
    ['a server to a component', addServer, addTerrain],
    ['a component to a server', addTerrain, addServer],
  ]) {
    it(`gives the same ground after any strokes and edits, from ${name}`, () => {
      const action = fc.record({
        brush: fc.nat(BRUSHES.length + 2),
        edit: anyEdit,
        along: fc.nat(10),
        send: fc.boolean(),
      });
      const property = fc.property(fc.array(action, { minLength: 8, maxLength: 16 }), (actions) => {
        const [source, copy] = [from(), to()];
        const deliver = link(source, copy);
        for (const { brush, edit, along, send } of actions) {
          const layers = layersOf(source);
          const place = source.sampleAt((source.length * along) / 10)?.position;
          if (!BRUSHES[brush] || !place) applyEdit(source, edit);
          else BRUSHES[brush](layers.layers.at(-1) ?? layers.addLayer(), place, layers);
          if (!send) continue;
          deliver();
          expectSameGround(copy, source);
          expect(copy.exportLevel()).to.equal(source.exportLevel());
        }
        for (const terrain of [source, copy]) terrain.node?.destroy();
      });
      fc.assert(property, { seed: 6, numRuns: 25 });
    }).timeout(30_000);
  }
});

describe('endless ground in patches', () => {
  it('gives a server the same ground wherever it streams, and then the points that were set meanwhile', () => {
    const [terrain, server] = [addTerrain(), addServer()];
    const deliver = link(terrain, server);
    const endless = Object.assign(terrain.addComponent(EndlessTerrain), { seed: 3, follow: addNode() });
    for (const x of [0, 50_000, -3e7]) {
      endless.follow.setPosition(x, 0, 0);
      endless.seed++;
      step();
      server.streamAround(x);
      expect(deliver()).to.have.length(1);
      expect(server.heightAt(x + 700))
        .to.equal(terrain.heightAt(x + 700))
        .and.not.equal(null);
      expect(server.exportLevel()).to.equal(terrain.exportLevel());
    }
    terrain.controlPoints = HILL.slice(1);
    endless.enabled = false;
    deliver();
    expectSameGround(server, terrain);
    expect(server.controlPoints).to.eql(HILL.slice(1));
  });

  it('is turned on and off by a server', () => {
    const [server, terrain] = [addServer(), addTerrain()];
    const deliver = link(server, terrain);
    server.importLevel(levelWith({ settings: { closed: true }, parts: { endless: { seed: 5 } } }));
    deliver();
    step();
    server.configure({ smoothness: 4 });
    deliver();
    expect(terrain.heightAt(900)).to.equal(server.heightAt(900)).and.not.equal(null);
    server.importLevel(levelWith({ settings: { closed: true } }));
    server.removePoint(0);
    deliver();
    expectSameGround(terrain, server);
  });
});

it('imports a level with parts into a terrain whose parent has just been destroyed', () => {
  const [source, terrain] = [addServer(), addTerrain()];
  source.layers.addLayer().sculpt(HILL[1].x, HILL[1].y, 100, 30);
  terrain.node.parent = addNode();
  terrain.node.parent.destroy();
  terrain.importLevel(source.exportLevel());
  expectSameGround(terrain, source);
  step();
});
