import { expect } from 'chai';
import { Layers } from '../../../../extensions/curve-texture-2d/assets/features/layers/layers.ts';
import * as editing from '../../../../extensions/curve-texture-2d/source/editing/index.ts';
import { joinLayers, takeLayers } from '../../../../extensions/curve-texture-2d/source/features/layers/join-layers.ts';
import { createPlainTerrain } from '../../../../node/plain-host.ts';
import { distanceTo, points } from '../../../support/shapes.mjs';

const { groundOf, IDENTITY } = editing;
const stackOf = (terrain) => terrain.useFeature(Layers).stack;
const stray = (line, terrain) => {
  const ground = groundOf(terrain);
  return Math.max(...line.map((p) => distanceTo(ground, p)));
};

function terrainOf(sortInXDirection, list = points(0, 0, 300, 40, 600, -20, 900, 30, 1200, 0)) {
  const terrain = createPlainTerrain();
  terrain.configure({ sortInXDirection });
  terrain.setPoints(list, []);
  return terrain;
}

/** Every kind of dab but noise. The crater lies over the middle point. */
function sculpted(isSorted) {
  const terrain = terrainOf(isSorted);
  const stack = stackOf(terrain);
  const layer = stack.addLayer('Road');
  layer.sculpt(200, 30, 90, 50);
  layer.sculpt(600, -20, 100, -40);
  layer.smooth(230, 70, 80, 0.7);
  layer.flatten(950, 30, 110, 1, { through: { x: 950, y: 60 }, normal: { x: -0.2, y: 1 } });
  layer.erase(1000, 60, 60, 0.5);
  layer.paint(stack.addMaterial({ name: 'Ice' }), 400, 25, 80, 1);
  return terrain;
}

function cut(terrain) {
  return editing.cutCurve(terrain.curve, { index: 2 }).map((outline) => {
    const part = createPlainTerrain();
    part.useFeature(Layers).part.load(terrain.useFeature(Layers).part.write());
    editing.takeOutline(part, outline);
    return part;
  });
}

function join(own, other, seam) {
  const full = { ownEnd: 'end', otherEnd: 'start', toOwn: IDENTITY, ...seam };
  const layers = joinLayers(stackOf(own), stackOf(other), full);
  editing.takeOutline(own, editing.joinCurves(own.curve, other.curve, full));
  takeLayers(stackOf(own), layers);
}

describe('edit layers through Cut and Join', () => {
  for (const isSorted of [true, false]) {
    const kind = isSorted ? 'sorted' : 'unsorted';

    it(`stay put on ${kind} ground, and count once when it is joined again`, () => {
      const terrain = sculpted(isSorted);
      const [left, right] = cut(terrain);
      expect(stray([...groundOf(left), ...groundOf(right)], terrain)).to.be.below(0.01);
      join(right, left, { ownEnd: 'start', otherEnd: 'end' });
      expect(right.useFeature(Layers).part.write()).to.eql(terrain.useFeature(Layers).part.write());
    });

    const transforms = {
      moved: [[1, 0, 0, 1, 500, 80], 'start'],
      'doubled and mirrored': [[-2, 0, 0, 2, 3000, 0], 'end'],
      'upside down': [[1, 0, 0, -1, 500, 0], 'start'],
      ...(!isSorted && { 'turned and reversed': [[0.6, 0.8, -0.8, 0.6, 500, 300], 'end'] }),
    };
    for (const [name, [toOwn, otherEnd]] of Object.entries(transforms)) {
      it(`come along from ${kind} ground that is ${name}, with their materials`, () => {
        const [own, other] = [terrainOf(isSorted, points(-300, 0, 0, 0)), sculpted(isSorted)];
        stackOf(own).addMaterial({ name: 'Mud' });
        stackOf(own).addLayer('Own').sculpt(-150, 0, 50, 20);
        const before = [...groundOf(own), ...groundOf(other, toOwn)];
        join(own, other, { toOwn, otherEnd });
        expect(stray(before, own)).to.be.below(1);
        expect(stackOf(own).layers.map((layer) => layer.name)).to.eql(['Own', 'Road']);
        const { x, y } = editing.mapPoint(toOwn, { x: 400, y: 25 });
        expect(stackOf(own).store.materials[stackOf(own).materialAt(x, y)].name).to.equal('Ice');
      });
    }
  }

  it("do not put the other part's old dabs on a stretch that is joined in its place", () => {
    const [left] = cut(sculpted(true));
    join(left, terrainOf(true, points(800, 0, 1200, 0)));
    expect(left.queries.heightAt(950)).to.equal(0);
  });

  it('are reported when they cannot be kept exactly', () => {
    const [own, other] = [terrainOf(false, points(-300, 0, -100, 0)), terrainOf(false)];
    stackOf(other).addLayer().noise(600, -20, 300, 30);
    const toOwn = [0.6, 0.8, -0.8, 0.6, 0, 0];
    const before = groundOf(other, toOwn);
    join(own, other, { toOwn });
    expect(editing.groundNotes(before, [own])[0][0]).to.contain(`by up to ${Math.ceil(stray(before, own))} px`);
    expect(editing.groundNotes(groundOf(own), [own])).to.eql([]);
  });

  it('refuse a join that would pass a limit or switch layers on or off', () => {
    const [own, other] = [sculpted(true), sculpted(true)];
    for (let i = 1; i < 16; i++) stackOf(own).addMaterial({ name: `Own ${i}` });
    stackOf(other).addMaterial({ name: 'One too many' });
    expect(() => join(own, other)).to.throw(editing.Refusal, '16 materials');
    other.useFeature(Layers).load(null);
    expect(() => join(own, other)).to.throw(editing.Refusal, 'Make them agree');
    expect(own.curve.count).to.equal(5);
  });
});
