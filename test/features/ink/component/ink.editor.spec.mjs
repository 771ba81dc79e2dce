import { expect } from 'chai';
import { addField, addGround, at, DOWN } from '../../../support/ink-stage.mjs';
import { drawnMeshes, save, step, takeWarnings } from '../../../support/stage.mjs';

describe('InkField in the editor', () => {
  it('stores a bad value, says so once, and takes it back on undo', () => {
    const field = addField();
    field.flowAngle = 120;
    step(2);
    expect([field.flowAngle, takeWarnings().length]).to.eql([120, 1]);
    Object.assign(field, { _flowAngle: 45 }).onRestore();
    step();
    expect(field.runtime.problems.current.size).to.equal(0);
  });

  it('lays nothing out until a script paints, and saves none of its nodes', () => {
    const field = addField();
    addGround(field.node);
    step();
    const entries = save(field.node).length;
    expect(field.runtime.ink.sheets[0].grid.tiles.size).to.equal(0);
    field.splat(0, at(200, 200), DOWN, 30);
    step();
    expect([drawnMeshes().length, save(field.node).length]).to.eql([2, entries]);
  });
});
