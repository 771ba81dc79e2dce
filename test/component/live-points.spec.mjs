import { expect } from 'chai';
import { PatchReceiver, PatchSender } from '../../extensions/curve-texture-2d/assets/index.ts';
import { points, seeded } from '../support/shapes.mjs';
import { step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const LINE = points(0, 0, 100, 0, 200, 0, 300, 0);

describe('point(index)', () => {
  it('reads and moves its point, and is the same object each time', () => {
    const terrain = addTerrain({ controlPoints: LINE });
    terrain.point(1).y = 40;
    expect(terrain.heightAt(100)).to.equal(40);
    terrain.setPoint(1, 120, 50);
    expect([terrain.point(1).x, terrain.point(1).y]).to.eql([120, 50]);
    expect(terrain.point(1)).to.equal(terrain.point(1));
    expect(() => terrain.point(4)).to.throw('index must be a whole number from 0 to 3');
    expect(() => (terrain.point(0).x = NaN)).to.throw('finite number');
  });

  it('stays with its point through seeded moves, inserts and removals', () => {
    const random = seeded(7);
    const terrain = addTerrain({ controlPoints: LINE });
    const pick = () => Math.floor(random() * terrain.controlPoints.length);
    // Each point's y names it.
    const held = new Map();
    for (let name = 1; name < 300; name++) {
      const kind = Math.floor(random() * 4);
      if (kind === 0) terrain.insertPoint(pick(), 300 * random(), 0);
      else if (kind === 1 && terrain.controlPoints.length > 3) terrain.removePoint(pick());
      else {
        const live = terrain.point(pick());
        held.set(Object.assign(live, { x: 300 * random(), y: name }), name);
      }
      for (const [live, y] of held) expect(live.y).to.equal(y);
      terrain.controlPoints.forEach(
        ({ x, y }, i) => y === 0 || expect([held.get(terrain.point(i)), terrain.point(i).x]).to.eql([y, x]),
      );
    }
  });

  it('changes nothing once its point or its terrain is gone', () => {
    const terrain = addTerrain({ controlPoints: LINE });
    const [first, removed, last] = [0, 1, 3].map((i) => terrain.point(i));
    terrain.removePoint(1);
    removed.y = 9;
    terrain.controlPoints = LINE.slice(0, 2);
    last.y = 9;
    expect(terrain.controlPoints.map(({ y }) => y)).to.eql([0, 0]);
    terrain.node.destroy();
    step();
    first.y += 5;
    expect([first.y, removed.x]).to.eql([5, 100]);
  });

  it('stays with its point when a patch inserts and removes others', () => {
    const [source, copy] = [0, 1].map(() => addTerrain({ controlPoints: points(0, 0, 100, 0, 200, 0, 300, 0) }));
    const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
    const point = copy.point(2);
    const xAfter = (edit) => (edit(), sender.takePatches().forEach((patch) => receiver.apply(patch)), point.x);
    expect([xAfter(() => source.insertPoint(1, 50, 9)), xAfter(() => source.removePoint(0))]).to.eql([200, 200]);
    expect(copy.point(2)).to.equal(point);
  });
});
