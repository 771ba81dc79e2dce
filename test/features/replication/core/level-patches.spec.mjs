import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';
import { anyEdit, applyEdit, HILL, levelWith, MARKS, marksPart, plainPoints } from '../../../support/levels.mjs';

function terrainOf(points = HILL, watched = true) {
  const terrain = new HeadlessTerrain();
  terrain.controlPoints = points;
  terrain.level.slots.push({
    format: MARKS,
    find: () => terrain.part ?? null,
    create: () => (terrain.part = marksPart(watched)),
  });
  return terrain;
}

function pair(points, watched) {
  const [source, copy] = [terrainOf(points, watched), terrainOf(points, watched)];
  const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
  const deliver = () => {
    const patches = sender.takePatches();
    for (const patch of patches) expect(receiver.apply(patch)).to.equal('applied');
    expectSame(copy, source);
    return patches;
  };
  const move = (y) => {
    source.setPoint(1, 100, y);
    return sender.takePatches()[0];
  };
  return { source, copy, sender, receiver, deliver, move };
}

function expectSame(copy, source) {
  expect(copy.exportLevel()).to.equal(source.exportLevel());
  if (source.controlPoints.length > 100) return;
  expect(plainPoints(copy.getCurvePoints())).to.eql(plainPoints(source.getCurvePoints()));
}

const row = (count) => Array.from({ length: count }, (_, i) => ({ x: 10 * i, y: i % 7 }));
const typesOf = (patches) => patches.map((patch) => JSON.parse(patch).type);

describe('patches', () => {
  it('keeps a copy identical through any edits, without a snapshot when both start alike', () => {
    const property = fc.property(fc.array(fc.array(anyEdit)), (ticks) => {
      const { source, deliver } = pair();
      for (const edits of ticks) {
        for (const edit of edits) applyEdit(source, edit);
        deliver();
      }
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  it('ends identical over a transport that loses, repeats and reorders', () => {
    const step = fc.record({
      edit: anyEdit,
      mark: fc.nat(14),
      picks: fc.array(fc.nat(3), { maxLength: 3 }),
      ask: fc.boolean(),
    });
    const property = fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), fc.boolean(), (steps, watched) => {
      const [source, copy] = [terrainOf(HILL, watched), terrainOf([], watched)];
      const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
      const [sent, states] = [[], new Map()];
      for (const { edit, mark, picks, ask } of steps) {
        applyEdit(source, edit);
        if (mark < 8) (source.part ??= marksPart(watched)).add(mark);
        if (mark === 9) source.part?.load(null);
        if (mark === 10) source.part = null;
        if (ask) sent.push(sender.snapshot());
        sent.push(...sender.takePatches());
        if (sent.length === 0) continue;
        states.set(JSON.parse(sent.at(-1)).number, source.exportLevel());
        for (const pick of picks) {
          const before = copy.exportLevel();
          const result = receiver.apply(sent.at(-1 - pick) ?? sent[0]);
          const expected = result === 'applied' ? states.get(receiver.lastNumber) : before;
          if (expected) expect(copy.exportLevel()).to.equal(expected);
        }
      }
      // Everything arrives in the end. The copy started from another level, so it needs one snapshot.
      if (!typesOf(sent).includes('snapshot')) sent.push(sender.snapshot());
      for (const patch of sent) receiver.apply(patch);
      expectSame(copy, source);
    });
    fc.assert(property, { seed: 3, numRuns: 80 });
  });

  it('sends nothing while nothing changes', () => {
    const { source, deliver } = pair();
    source.setPoint(1, HILL[1].x, HILL[1].y);
    source.configure({ offset: { x: 0, y: 0 } });
    expect(deliver()).to.eql([]);
  });

  it('sends a whole drag as one small patch, however long the curve is', () => {
    const { source, deliver } = pair(row(20_000));
    for (let y = 0; y < 500; y++) source.setPoint(3, 30, y);
    source.setPoint(19_990, 199_900, 50);
    source.configure({ friction: 1 });
    const patches = deliver();
    expect(typesOf(patches)).to.eql(['settings', 'splice', 'splice']);
    for (const patch of patches) expect(patch.length).to.be.below(160);
  });

  it('sends all points once, in place of more edits than there are points', () => {
    const { source, deliver } = pair(row(50));
    for (let y = 0; y < 100; y++) for (let i = 0; i < 50; i++) source.setPoint(i, 10 * i, y);
    expect(typesOf(deliver())).to.eql(['points']);
  });

  it('ignores a repeat, and reports a gap until it is filled', () => {
    const { source, copy, receiver, move } = pair();
    const [first, second, third] = [move(1), move(2), move(3)];
    expect([first, first, third].map((patch) => receiver.apply(patch))).to.eql(['applied', 'repeated', 'gap']);
    expect([copy.controlPoints[1].y, receiver.lastNumber]).to.eql([1, 1]);
    expect([second, third, first].map((patch) => receiver.apply(patch))).to.eql(['applied', 'applied', 'repeated']);
    expectSame(copy, source);
  });

  it('starts a late joiner from a snapshot, which takes no patch from the others', () => {
    const { source, sender, receiver, copy, move } = pair();
    receiver.apply(move(1));
    source.insertPoint(2, 150, 70);
    const late = terrainOf([]);
    const joiner = new PatchReceiver(late);
    const snapshot = sender.snapshot();
    const [pending] = sender.takePatches();
    const next = move(2);
    const results = [pending, snapshot, pending, next, snapshot].map((patch) => joiner.apply(patch));
    expect(results).to.eql(['gap', 'applied', 'repeated', 'applied', 'repeated']);
    for (const patch of [pending, next]) receiver.apply(patch);
    expectSame(late, source);
    expectSame(copy, source);
    late.importLevel(snapshot);
    expect(late.controlPoints[1].y).to.equal(1);
  });

  it('reports a gap to a copy that started from another level', () => {
    expect(new PatchReceiver(terrainOf(row(5))).apply(pair().move(1))).to.equal('gap');
  });

  it("does not take a restarted sender's numbers for repeats", () => {
    const { source, copy, receiver, move } = pair();
    for (const patch of [move(1), move(2)]) receiver.apply(patch);
    source.setPoint(0, 0, 9);
    const restarted = new PatchSender(source);
    source.removePoint(4);
    expect(receiver.apply(restarted.takePatches()[0])).to.equal('gap');
    expect(receiver.apply(restarted.snapshot())).to.equal('applied');
    expectSame(copy, source);
  });

  it("reports a gap after the copy's own points were edited, and a snapshot mends it", () => {
    const { source, copy, sender, receiver, move } = pair();
    receiver.apply(move(1));
    copy.removePoint(0);
    expect(receiver.apply(move(2))).to.equal('gap');
    receiver.apply(sender.snapshot());
    expect(receiver.apply(move(3))).to.equal('applied');
    expectSame(copy, source);
  });

  it('refuses a damaged patch by its path, and still takes the sound one', () => {
    const { copy, receiver, move } = pair();
    const patch = JSON.parse(move(1));
    const damages = [
      [{ version: 2 }, 'The patch has version 2'],
      [{ number: 1.5 }, 'number must be a whole number'],
      [{ type: 'bend' }, 'type must be one of'],
      [{ start: 6 }, 'start must be a whole number from 0 to 5'],
      [{ removed: 5 }, 'removed must be a whole number from 0 to 4'],
      [{ points: [{ x: 100 }] }, 'points[0].y must be'],
      [{ points: [{ x: 999, y: 0 }] }, 'x order'],
      [{ type: 'points', settings: { closed: true }, points: [1] }, 'points[0] must be an object'],
      [{ type: 'part-change', name: 'ink' }, 'name must be a part that this terrain can edit, but is "ink"'],
    ];
    for (const [damage, message] of damages) expect(() => receiver.apply({ ...patch, ...damage })).to.throw(message);
    expect(copy.controlPoints).to.eql(HILL);
    expect(receiver.apply(patch)).to.equal('applied');
  });

  it('holds the limits on points and size, from both sides', function () {
    this.timeout(30_000);
    const { source, copy, sender, receiver } = pair(row(99_999));
    source.insertPoint(0, -10, 0);
    const [patch] = sender.takePatches();
    const full = patch.padEnd(32 * 1024 * 1024);
    expect(() => receiver.apply(`${full} `)).to.throw('The patch is too large');
    expect(receiver.apply(full)).to.equal('applied');
    expect(() => receiver.apply({ ...JSON.parse(patch), number: 2 })).to.throw('up to 100000 control points');
    expect(copy.controlPoints).to.have.length(100_000);
  });

  it('sends a part whole when it first appears, then by changes, and its removal', () => {
    const { source, copy, deliver } = pair();
    source.part = marksPart(true);
    expect(deliver()).to.eql([]);
    source.part.add(1);
    expect(typesOf(deliver())).to.eql(['part']);
    source.part.add(2);
    source.part.add(3);
    expect(typesOf(deliver())).to.eql(['part-change', 'part-change']);
    for (let i = 0; i < 10_001; i++) source.part.add(4);
    expect(typesOf(deliver())).to.eql(['part']);
    source.part = null;
    deliver();
    expect(copy.part.marks).to.eql([]);
  });

  it('sends a part that reports no edits only when it differs, also to a host that does not know it', () => {
    const { source, copy, deliver } = pair(HILL, false);
    copy.level.slots.length = 0;
    (source.part = marksPart(false)).add(1);
    expect([deliver().length, deliver().length]).to.eql([1, 0]);
    source.part.load(null);
    expect(deliver()).to.have.length(1);
  });

  it('lets go of the terrain when disposed of', () => {
    const source = terrainOf();
    source.importLevel(levelWith({ parts: { marks: [1] } }));
    const listeners = () => source.core.curve.listeners.length + source.part.listeners.size;
    const before = listeners();
    const sender = new PatchSender(source);
    expect(listeners()).to.equal(before + 2);
    sender.dispose();
    expect(listeners()).to.equal(before);
    expect(() => sender.takePatches()).to.throw('disposed');
    expect(() => new PatchReceiver({})).to.throw('CurveTexture2D or a HeadlessTerrain');
  });
});
