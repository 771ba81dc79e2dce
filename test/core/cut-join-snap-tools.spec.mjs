import { expect } from 'chai';
import * as editing from '../../extensions/curve-texture-2d/source/editing/index.ts';
import { REASONS } from '../../extensions/curve-texture-2d/source/editing/notes.ts';
import { createPlainTerrain } from '../../node/plain-host.ts';
import { Script } from '../support/editor/script.mjs';
import { points } from '../support/shapes.mjs';

function terrainOf(list, settings) {
  const terrain = createPlainTerrain();
  terrain.configure({ curveType: 2, sortInXDirection: false, ...settings });
  terrain.setPoints(list, []);
  return terrain;
}

const scriptOn = (terrain, options) => new Script(new editing.SurfaceCurve(() => terrain.surface), options);
const ground = (settings) => terrainOf(points(0, 0, 200, 0, 400, 100), settings);
/** Turned a quarter and doubled, so that it stands from (600, 0) to (600, 400). */
const wall = () => ({ core: terrainOf(points(0, 0, 100, 0, 200, 0)), toOwn: [0, 2, -2, 0, 600, 0] });

function cutting(core) {
  const [cuts, reasons] = [[], []];
  const tool = editing.cutTool({
    core: () => core,
    shown: () => [{ core, toOwn: editing.IDENTITY }],
    refuse: (reason) => reasons.push(reason),
    cut: (place) => cuts.push(place),
  });
  return { cuts, reasons, s: scriptOn(core, { tool }) };
}

describe('the Cut tool', () => {
  it('cuts at a point or on the curve, refuses ends and the inside, and leaves empty space and drags alone', () => {
    const { cuts, reasons, s } = cutting(ground({ thickness: 100 }));
    s.click(204, 3).click(100, 6).click(2, 0).click(400, 100).click(100, 80).click(100, -50);
    s.drag([
      [100, 0],
      [100, 60],
    ]);
    s.down(100, 0).key('Escape').up(100, 0);
    expect(cuts).to.eql([{ index: 1 }, { index: 0, at: { x: 100, y: 0 } }]);
    expect([s.log, reasons]).to.eql([[], [REASONS.atEnd, REASONS.atEnd, REASONS.offCurve]]);
  });

  it("cuts at a loop's first point", () => {
    const { cuts, s } = cutting(ground({ closed: true }));
    s.click(0, 0);
    expect(cuts).to.eql([{ index: 0 }]);
  });
});

describe('the Join tool', () => {
  let made, s, own;
  beforeEach(() => {
    own = ground({ thickness: 100 });
    const other = wall();
    other.core.configure({ thickness: 50 });
    const loop = { core: ground({ closed: true }), toOwn: [1, 0, 0, 1, 0, -500] };
    made = [];
    const tool = editing.joinTool({
      core: () => own,
      shown: () => [{ core: own, toOwn: editing.IDENTITY }, other, loop],
      refuse: (reason) => made.push(reason),
      neighbours: () => [other, loop],
      join: (_, { ownEnd, otherEnd }) => made.push(`${ownEnd} to ${otherEnd}`),
      close: () => made.push('close'),
    });
    s = scriptOn(own, { tool });
  });
  const drag = (...numbers) => s.drag(points(...numbers).map(({ x, y }) => [x, y]));

  it('joins the clicked end, or the nearest ends of the clicked curve or area', () => {
    s.click(603, 398).click(604, 300).click(680, 300).click(720, 300);
    expect(made).to.eql(['end to end', 'end to start', 'end to start']);
  });

  it('says why it joins no loop, nothing to a loop, and no terrain to itself', () => {
    s.click(0, -500).click(100, -50);
    own.configure({ closed: true });
    s.click(680, 300).click(720, 300);
    expect(made).to.eql([REASONS.noEnds, REASONS.itself, REASONS.noEnds]);
  });

  it('joins the two ends of a drag, and nothing when that ends in empty space or is cancelled', () => {
    drag(0, 0, 300, 300, 600, 400);
    drag(0, 0, 300, 300);
    drag(0, 0, 100, 100, 0, 0);
    s.down(0, 0).move(600, 0).key('Escape').up(600, 0);
    expect(made).to.eql(['start to end']);
  });

  it('closes the curve by a click on its own end, or a drag between its ends', () => {
    s.click(400, 100);
    drag(0, 0, 400, 100);
    expect(made).to.eql(['close', 'close']);
  });
});

describe('snapping to other terrains', () => {
  function snapping(options) {
    const s = scriptOn(ground(), options);
    const { session } = s.editor;
    session.findSnap = (at, pointer) => editing.snapToNeighbours(session, [wall()], at, pointer);
    return s;
  }
  const dropAt = (x, y, options, keys) => snapping(options).down(400, 100).move(x, y, keys).up(x, y, keys).points[2];

  it('prefers a point to the curve, and lets go further off', () => {
    expect([dropAt(594, 205), dropAt(594, 250), dropAt(585, 250)]).to.eql([
      [600, 200],
      [600, 250],
      [585, 250],
    ]);
  });

  it('measures on screen, under any view', () => {
    expect(dropAt(560, 300, { matrix: [0.2, 0, 0, 3, 0, 0] })).to.eql([600, 300]);
    expect(dropAt(594, 300, { matrix: [0, -4, -4, 0, 50, 50] })).to.eql([594, 300]);
    expect(dropAt(585, 250, { pixelRatio: 2 })).to.eql([600, 250]);
  });

  it('wins over the grid, and gives way to Ctrl and to a locked axis', () => {
    const grid = { settings: { snap: true, gridSize: 64 } };
    expect([dropAt(594, 250, grid), dropAt(594, 250, grid, { ctrl: true })]).to.eql([
      [600, 250],
      [594, 250],
    ]);
    expect(dropAt(594, 250, { settings: { axis: 'x' } })).to.eql([594, 100]);
  });

  it("snaps the pen's new point, as one undo step", () => {
    const s = snapping({ tool: editing.penTool, settings: { snap: true, gridSize: 64 } }).click(605, 250);
    expect([s.points[3], s.log]).to.eql([
      [600, 250],
      ['Extend curve', 'commit'],
    ]);
  });

  it('draws a hint only while it holds the point', () => {
    const s = snapping();
    const hasHint = () => {
      const triangles = new editing.Triangles();
      editing.drawOverlay(s.editor, { width: 1000, height: 1000 }, triangles);
      return triangles.colors
        .subarray(0, 4 * triangles.vertexCount)
        .join()
        .includes('255,64,200,255');
    };
    const steps = [
      () => s.down(400, 100).move(500, 250),
      () => s.move(595, 250),
      () => s.move(600, 200),
      () => s.up(600, 200),
    ];
    expect(steps.map((step) => step() && hasHint())).to.eql([false, true, true, false]);
  });
});
