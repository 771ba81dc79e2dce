import { instantiate } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  TerrainHeightmap,
  TerrainLevel,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { hills, line, SWINGING, swings } from '../../../support/heavy-levels.mjs';
import { addNode, drawnTriangles, makeFrame, step, takeWarnings } from '../../../support/stage.mjs';
import { addTerrain } from '../../../support/terrain.mjs';

const bumps = () => makeFrame(8, 8, (x) => [32 * x, 32 * x, 32 * x]);

describe('budgets on the component', () => {
  it('refuse a file, points and settings, and the terrain is drawn as before', () => {
    const terrain = addTerrain({ controlPoints: hills(1000), renderMode: 1, sortInXDirection: false }, { y: 300 });
    const map = Object.assign(terrain.addComponent(TerrainHeightmap), { worldScale: 20, image: bumps() });
    step();
    const [level, drawn] = [terrain.exportLevel(), drawnTriangles(terrain.node)];
    expect(() => terrain.importLevel(SWINGING)).to.throw('samples');
    expect(() => (terrain.controlPoints = swings(400, 1e7))).to.throw('samples');
    expect(() => (terrain.thickness = 1e6)).to.throw('overlaps');
    step();
    expect([terrain.thickness, map.worldScale]).to.eql([0, 20]);
    expect(terrain.exportLevel()).to.equal(level);
    expect(drawnTriangles(terrain.node)).to.eql(drawn).and.not.be.empty;
  });

  it("refuse a heightmap's image and scale", () => {
    const terrain = addTerrain({ controlPoints: line(2e7, 1000) });
    const map = Object.assign(terrain.addComponent(TerrainHeightmap), { worldScale: 1 });
    expect(() => (map.image = bumps())).to.throw('samples');
    expect(map.image).to.equal(null);
    Object.assign(map, { worldScale: 1000, image: bumps() });
    expect(() => (map.worldScale = 1)).to.throw("raise the heightmap's worldScale");
    expect(map.worldScale).to.equal(1000);
  });

  it('open a saved terrain that is past one without its heightmap, and keep its data', () => {
    const original = addTerrain({ controlPoints: line(2e7, 1000) }, { y: 300 });
    Object.assign(original.addComponent(TerrainHeightmap), { worldScale: 1000, image: bumps() });
    const node = instantiate(original.node);
    const [terrain, map] = [node.getComponent(CurveTexture2D), node.getComponent(TerrainHeightmap)];
    map._worldScale = 1;
    node.parent = original.node.parent;
    step(2);
    const warnings = takeWarnings();
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('The heightmap and the edit layers are left out');
    expect([terrain.heightAt(100), map.worldScale]).to.eql([0, 1]);
    expect(drawnTriangles(node)).to.not.be.empty;
    map.worldScale = 1000;
    expect(terrain.heightAt(100)).to.equal(original.heightAt(100)).and.not.equal(0);
  });

  it('keep the terrains of a whole level', () => {
    const level = addNode().addComponent(TerrainLevel);
    level.load(addTerrain().exportLevel());
    const { terrains } = level;
    expect(() => level.load(SWINGING)).to.throw('samples');
    step();
    expect(level.terrains).to.have.ordered.members(terrains).and.have.length(1);
  });
});
