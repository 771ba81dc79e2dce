import { expect } from 'chai';
import { PropSpacing } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addEndlessWorld } from '../../../support/endless-world.mjs';
import { addNode, saveAndLoad, stage, step, takeWarnings } from '../../../support/stage.mjs';

const ARCS = { spacing: 400, rowSize: 5, rowSpacing: 40, arcHeight: 60 };
const FUEL = { spacingMode: PropSpacing.ALONG_X, startX: 100, spacing: 250, jitter: 0, alignment: 0 };

function addCourse(rules = ARCS) {
  const world = addEndlessWorld({ shiftDistance: 2000 });
  const { props } = world;
  Object.assign(props, rules);
  const visit = (...route) => route.forEach((x) => (world.moveTo(x), step(2)));
  const idsNear = (x) =>
    props.nodes.filter(({ position }) => Math.abs(position.x - x) < 400).map((node) => props.idOf(node));
  visit(0);
  return { ...world, visit, idsNear };
}

describe('collecting props', () => {
  for (const [name, rules] of Object.entries({ arcs: ARCS, fuel: FUEL })) {
    it(`keeps collected ${name} away through streaming, origin shifts and a new game`, () => {
      const first = addCourse(rules);
      first.visit(...Array.from({ length: 10 }, (_, i) => 900 * (i + 1)));
      const all = first.idsNear(9000);
      const [taken, destroyed] = all.map((id) => first.props.nodes.find((node) => first.props.idOf(node) === id));
      expect(first.props.remove(taken)).to.be.true;
      destroyed.destroy();
      const text = JSON.stringify(first.props.saveRemoved());
      expect(JSON.parse(text)).to.eql({ version: 1, removed: all.slice(0, 2).sort((a, b) => a - b) });
      first.visit(40000, 9000);
      expect(first.terrain.node.position.x).to.be.below(-7000);
      expect(first.idsNear(9000)).to.eql(all.slice(2)).and.not.be.empty;
      for (const { node } of [first.grass, first.terrain]) node.destroy();

      const second = addCourse(rules);
      second.props.loadRemoved(text);
      second.visit(11000, 10000, 9000);
      expect(second.idsNear(9000)).to.eql(all.slice(2));
      second.props.loadRemoved({ version: 1, removed: [all[2]] });
      step();
      expect(second.idsNear(9000)).to.eql(all.filter((_, i) => i !== 2));
    });
  }

  it('removes by id, also out of view', () => {
    const { props, visit, idsNear } = addCourse();
    const all = idsNear(0);
    visit(20000);
    expect([props.remove(all[0]), props.remove(all[0])]).to.eql([true, false]);
    visit(0);
    expect(idsNear(0)).to.eql(all.slice(1));
    expect(props.idOf(addNode('Shine', { parent: props.nodes[0] }))).to.equal(props.idOf(props.nodes[0]));
    expect(props.idOf(stage.canvas)).to.be.null;
    expect(() => props.remove(0.5)).to.throw(/id must be a whole number/);
    expect(() => props.idOf(7)).to.throw(/must be a Node, but is 7/);
  });

  it('names the fault in a bad saved set, and keeps the set that it has', () => {
    const { props } = addCourse();
    props.loadRemoved('\uFEFF{ "version": 1,\r\n "removed": [9, 5, 9] }\r\n');
    const faults = [
      [null, /saved must be an object, but is null/],
      [[1, 2], /saved must be an object, but is a list of 2/],
      ['', /not valid JSON. It is empty/],
      ['{"version":1,"removed":[1', /not valid JSON/],
      [{ removed: [] }, /saved.version must be 1, but is missing/],
      [{ version: 2, removed: [] }, /saved.version must be 1, but is 2/],
      [{ version: 1 }, /saved.removed must be a list, but is missing/],
      [{ version: 1, removed: [1, '2'] }, /saved.removed\[1\] must be a whole number .* but is "2"/],
      [{ version: 1, removed: new Array(1000001) }, /a list of up to 1000000 items/],
    ];
    for (const [saved, message] of faults) expect(() => props.loadRemoved(saved)).to.throw(message);
    expect(props.saveRemoved().removed).to.eql([5, 9]);
  });

  it('applies a filter at once, and again when it is assigned again', () => {
    const { props } = addCourse(FUEL);
    const xs = () => (step(), props.nodes.map(({ position }) => position.x));
    let limit = 200;
    const filter = (props.filter = ({ x }) => x > limit);
    expect(xs()).to.eql([350, 600]);
    limit = 400;
    props.filter = filter;
    expect(xs()).to.eql([600]);
    props.filter = null;
    expect(xs()).to.eql([100, 350, 600]);
    expect(() => (props.filter = 'coins')).to.throw(/filter must be a function or null, but is "coins"/);
  });

  it('warns once of a filter that throws, and shows the props', () => {
    const { props, visit } = addCourse(FUEL);
    props.filter = ({ x }) => {
      throw new Error(`No zone at ${x}.`);
    };
    visit(0, 500, 0);
    expect(props.nodes).to.have.length(3);
    const warnings = takeWarnings();
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('filter failed at x = 100').and.include('No zone at 100.');
  });

  it('saves its rules with the scene', () => {
    const rules = { ...ARCS, ...FUEL };
    const props = Object.assign(addNode('Coins', { parent: null }).addComponent('TerrainProps'), rules);
    expect(saveAndLoad(props.node).getComponent('TerrainProps')).to.include(rules);
  });
});
