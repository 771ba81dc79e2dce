import { expect } from 'chai';
import fc from 'fast-check';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { createSample } from '../../../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { Box } from '../../../../extensions/curve-texture-2d/assets/base/geometry/box.ts';
import { completeSettings } from '../../../../extensions/curve-texture-2d/assets/base/terrain/schema.ts';
import { Course } from '../../../../extensions/curve-texture-2d/assets/features/endless/course.ts';
import { EndlessStream } from '../../../../extensions/curve-texture-2d/assets/features/endless/stream.ts';
import { HeightModifier } from '../../../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier.ts';
import { LayerStack } from '../../../../extensions/curve-texture-2d/assets/features/layers/layer-stack.ts';
import { RemovedProps } from '../../../../extensions/curve-texture-2d/assets/features/props/removed-props.ts';
import { Scatter, SCATTER_SCHEMA } from '../../../../extensions/curve-texture-2d/assets/features/props/scatter.ts';
import { circle, ground, waves } from '../../../support/generate.mjs';

const ALL = new Box().set(-Infinity, -Infinity, Infinity, Infinity);

/** Gives a function that lists a terrain's props, without those in its `removed`. */
function watch({ queries }, options = {}, remembers = true) {
  const scatter = new Scatter(completeSettings(SCATTER_SCHEMA, { spacing: 70, ...options }), remembers);
  const list = (box = ALL) => {
    scatter.layOut(queries, box, list.removed);
    return scatter.placements.toArray().flatMap((prop) => (list.removed.has(prop.id) ? [] : { ...prop }));
  };
  list.removed = new RemovedProps();
  list();
  return list;
}

const gapTo = ({ queries }, { x, y }) => {
  const { position } = queries.nearest(x, y, createSample());
  return Math.hypot(position.x - x, position.y - y);
};
const ids = (props) => props.map(({ id }) => id);

function expectSame(props, expected) {
  expect(ids(props)).to.eql(ids(expected));
  props.forEach(({ x, y }, i) => expect(Math.hypot(x - expected[i].x, y - expected[i].y)).to.be.below(1e-6));
}

const shapes = () => [ground(waves(30)), ground(circle(1200, 30), { closed: true })];
const offset = fc.integer({ min: -500, max: 500 });
const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(99), offset, offset), { minLength: 1, maxLength: 8 });

/** Makes an edit, and gives a test for the places that it cannot have touched. */
function edit({ curve, queries }, layer, [kind, place, dx, dy]) {
  const points = curve.getPoints();
  const index = place % points.length;
  const { x, y } = points[index];
  if (kind === 0) {
    const { position } = queries.nearest(x, y, createSample());
    const before = queries.getCurvePoints();
    layer.sculpt(position.x, position.y, 90, dy / 4);
    const now = new Set(queries.getCurvePoints().map((point) => `${point.x} ${point.y}`));
    const moved = before.filter((point) => !now.has(`${point.x} ${point.y}`));
    return (prop) => [position, ...moved].every((point) => Math.hypot(point.x - prop.x, point.y - prop.y) > 150);
  }
  const old = { queries: Object.assign(ground().queries, { surface: queries.surface.snapshot() }) };
  if (kind === 1) curve.setPoint(index, x + dx / 10, y + dy);
  else if (kind === 2) curve.insertPoint(index, x - 1 - Math.abs(dx) / 10, y + dy);
  else if (kind === 3) curve.removePoint(index);
  else curve.setPoints(points.filter((_, i) => i !== index).map((p, i) => (i === 20 ? { x: p.x, y: p.y + dy } : p)));
  const touched = kind === 4 ? [index, 20, 21] : [index];
  const apart = (a, b) => Math.min(Math.abs(a - b), curve.isLoop ? points.length - Math.abs(a - b) : Infinity);
  const passed = points.flatMap((p, i) => (curve.isSorted && Math.abs(p.x - x) <= 52 ? i : []));
  return (prop) => {
    const span = old.queries.spanAt(old.queries.nearest(prop.x, prop.y, createSample()).distance);
    return [...touched, ...passed].every((point) => apart(point, span + 0.5) > 2);
  };
}

describe('props on edited ground', () => {
  it('stay where no edit touched the ground, stand on the curve, and match in any view', () => {
    const property = fc.property(fc.nat(1), edits, (shape, steps) => {
      const terrain = shapes()[shape];
      const layer = new LayerStack(terrain.surface).addLayer();
      const props = watch(terrain);
      for (const each of steps) {
        const before = props();
        const far = before.filter(edit(terrain, layer, each));
        const after = props();
        const kept = new Set(ids(far));
        const byId = (a, b) => a.id - b.id;
        expectSame(after.filter(({ id }) => kept.has(id)).sort(byId), far.sort(byId));
        expect(far.length).to.be.above(before.length / 3);
        expect(new Set(ids(after)).size).to.equal(after.length);
        expect(Math.max(...after.map((prop) => gapTo(terrain, prop)))).to.be.below(1e-6);
        const inView = after.filter(({ x, y }) => x >= 300 && x <= 1900 && y >= -30);
        expectSame(props(new Box().set(300, -30, 1900, Infinity)), inView);
      }
    });
    fc.assert(property, { seed: 15, numRuns: 40 });
  });

  it('never come back once removed, however the ground between the ends is stretched', () => {
    const property = fc.property(fc.nat(1), edits, (shape, steps) => {
      const terrain = shapes()[shape];
      const layer = new LayerStack(terrain.surface).addLayer();
      const props = watch(terrain);
      for (const { id } of props()) props.removed.add(id);
      for (const [kind, place, dx, dy] of steps) {
        edit(terrain, layer, [kind, shape === 0 ? 3 + (place % 12) : place, dx, dy]);
        expect(props()).to.eql([]);
      }
    });
    fc.assert(property, { seed: 16, numRuns: 40 });
  });

  it('return to their places when an edit is undone', () => {
    const property = fc.property(fc.nat(1), edits, (shape, [[kind, ...rest]]) => {
      const terrain = shapes()[shape];
      const layer = new LayerStack(terrain.surface).addLayer();
      const props = watch(terrain);
      const [points, before] = [terrain.curve.getPoints(), props()];
      edit(terrain, layer, [kind, ...rest]);
      props();
      layer.clear();
      terrain.curve.setPoints(points);
      expectSame(props(), before);
    });
    fc.assert(property, { seed: 17, numRuns: 60 });
  });

  it('ride up and down on a heightmap and layers, in the same places as after loading', () => {
    const reshape = ({ surface, queries }) => {
      new HeightModifier(surface).configure(
        { width: 3, height: 1, greys: new Uint8Array([0, 255, 90]) },
        { worldScale: 30 },
      );
      new LayerStack(surface).addLayer().sculpt(900, queries.heightAt(900), 200, -150);
    };
    const [live, loaded] = [ground(waves(30)), ground(waves(30))];
    const props = watch(live);
    const before = props();
    [live, loaded].forEach(reshape);
    expectSame(
      props(),
      before.map(({ id, x }) => ({ id, x, y: live.queries.heightAt(x) })),
    );
    expectSame(props(), watch(loaded)());
    expect(Math.max(...props().map(({ y }, i) => before[i].y - y))).to.be.above(100);
  });

  it('stay within twice or half their spacing on ground that is stretched, squeezed or added', () => {
    const flat = ground(waves(10, { height: 0, step: 1000 }), { curveType: 2 });
    const props = watch(flat, { jitter: 0 });
    flat.curve.setPoint(9, 30000, 0);
    flat.curve.setPoint(3, 3900, 0);
    flat.curve.insertPoint(10, 35000, 0);
    flat.curve.insertPoint(0, -5000, 0);
    const xs = [-5000, ...props().map(({ x }) => x), 35000];
    const gaps = xs
      .slice(1)
      .map((x, i) => x - xs[i])
      .sort((a, b) => a - b);
    expect(gaps.at(-1)).to.be.below(2.5 * 70);
    // A gap at an end, or where old ground meets new, can be any size.
    expect(gaps[4]).to.be.above(35);
  });

  it('start afresh on other ground, and after every edit where nothing is remembered', () => {
    const [replaced, inEditor] = [ground(waves(30)), ground(waves(30))];
    const lists = [watch(replaced), watch(inEditor, {}, false)];
    replaced.curve.setPoints(waves(40, { step: 170 }));
    inEditor.curve.setPoint(7, 1400, 300);
    expectSame(lists[0](), watch(ground(replaced.curve.getPoints()))());
    expectSame(lists[1](), watch(ground(inEditor.curve.getPoints()))());
  });

  it('keep their places around a crater in endless ground that streams out and back', () => {
    const terrain = ground();
    const stream = new EndlessStream(terrain.surface);
    stream.show(new Course({ radius: 9000 }, null), 0);
    const view = new Box().set(-8000, -Infinity, 8000, Infinity);
    const lists = [watch(terrain), watch(terrain, { spacing: 3000, jitter: 1 })];
    const before = lists.map((props) => props(view));
    new LayerStack(terrain.surface).addLayer().sculpt(300, terrain.queries.heightAt(300), 120, -90);
    for (const x of [5000, 50000, -700]) stream.moveTo(x);
    lists.forEach((props, i) =>
      expectSame(
        props(view),
        before[i].map(({ id, x }) => ({ id, x, y: terrain.queries.heightAt(x) })),
      ),
    );
    expect(before[1]).to.have.length.within(4, 7);
  });

  it('stand on endless ground where version 1 had them', () => {
    const terrain = ground();
    const stream = new EndlessStream(terrain.surface);
    stream.show(new Course({}, null), 0);
    const props = watch(terrain, { spacing: 200 });
    stream.moveTo(1500);
    const places = props(new Box().set(500, -Infinity, 2500, Infinity)).map(({ x }) => +x.toFixed(2));
    expect(places).to.eql([628.71, 778.55, 979.77, 1192.86, 1416.67, 1624.02, 1811.88, 2019.5, 2206.15, 2367.65]);
  });

  it('are each listed once on a loop that is started at another point, even one that a prop stands on', () => {
    for (let height = 50; height < 250; height++) {
      const points = [0, 900, 1800].map((x, i) => ({ x, y: [height, 64.1, 79.3][i] }));
      const terrain = ground(points, { closed: true, curveType: CurveType.LINEAR });
      const props = watch(terrain, { spacing: 50, jitter: 0 });
      const before = ids(props());
      terrain.curve.setPoints([...points.slice(1), points[0]]);
      expect(ids(props()), `at ${height}`).to.have.members(before);
    }
  });
});
