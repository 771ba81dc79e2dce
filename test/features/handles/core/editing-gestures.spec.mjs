import { expect } from 'chai';
import fc from 'fast-check';
import {
  brushTool,
  drawOverlay,
  freehandTool,
  penTool,
  pointTool,
  readPoints,
  Triangles,
} from '../../../../extensions/curve-texture-2d/source/editing/index.ts';
import { PolylineCurve, Script } from '../../../support/editor/script.mjs';

const at = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const LINE = at('0,0 100,0 200,0 300,0');
const play = (options = {}, points = LINE) => new Script(new PolylineCurve(points, options), options);
const shift = { shift: true };
const ctrl = { ctrl: true };
const touch = { touch: true };

describe('editing gestures', () => {
  it('drags a point as one undo step, keeping the grab offset, without replacing all points', () => {
    const s = play().drag(at('103,2 110,30 123,52'));
    expect(s.points).to.eql(at('0,0 120,50 200,0 300,0'));
    expect(s.log).to.eql(['Move points', 'commit']);
    expect(s.curve.replacements).to.equal(0);
  });

  it('only selects on a click, even a shaky one', () => {
    const s = play().drag(at('100,0 102,1'));
    expect([s.points, s.log, s.editor.selection]).to.eql([LINE, [], [1]]);
  });

  it('drops the undo step of a drag that ends where it began', () => {
    expect(play().drag(at('100,0 150,40 100,0')).log).to.eql(['Move points', 'cancel']);
  });

  it('inserts on the curve by a click, and by a drag in the same step', () => {
    expect(play().click(150, 4).points).to.eql(at('0,0 100,0 150,0 200,0 300,0'));
    const s = play().drag(at('250,0 250,80'));
    expect([s.points[3], s.log]).to.eql([
      [250, 80],
      ['Insert point', 'commit'],
    ]);
  });

  it('inserts on the closing span of a loop', () => {
    expect(play({ closed: true }, at('0,0 200,0 0,200')).click(0, 100).points[3]).to.eql([0, 100]);
  });

  it('extends from either end', () => {
    expect(play().drag(at('336,0 400,50')).click(-36, 0).points).to.eql([[-36, 0], ...LINE, [400, 50]]);
  });

  it('builds a curve from nothing with the pen, carrying on from the last point', () => {
    const s = play({ tool: penTool }, []).click(0, 0).click(200, 0).click(10, 90);
    expect(s.points).to.eql(at('0,0 200,0 10,90'));
  });

  it('deletes with Ctrl, down to two points', () => {
    const s = play().click(300, 0).click(100, 0, ctrl);
    expect(s.editor.selection).to.eql([2]);
    expect(s.click(200, 0, ctrl).click(0, 0, ctrl).points).to.eql(at('0,0 300,0'));
  });

  it('deletes by holding a finger on a point, unless it then slides', () => {
    const s = play().down(100, 15, touch).wait(700);
    expect(s.editor.hover.kind).to.equal('delete');
    expect(s.up(100, 15, touch).points).to.have.length(3);
    expect(play().down(100, 0, touch).wait(700).up(100, 50, touch).points[1]).to.eql([100, 50]);
    expect(play().down(100, 0).wait(700).up(100, 0).points).to.eql(LINE);
  });

  it('moves points selected by Shift-click or marquee together', () => {
    const clicked = play().click(0, 0).click(200, 0, shift).click(300, 0, shift).click(300, 0, shift);
    expect(clicked.drag(at('200,0 200,30')).points).to.eql(at('0,30 100,0 200,30 300,0'));
    const boxed = play().drag(at('250,50 50,-50'), shift);
    expect([boxed.editor.selection, boxed.log]).to.eql([[1, 2], []]);
    expect(boxed.key('Delete').points).to.eql(at('0,0 300,0'));
  });

  it('follows points that pass their neighbours on a sorted curve', () => {
    const s = play({ sorted: true }).click(0, 0).click(100, 0, shift).drag(at('0,0 400,10 150,20'));
    expect([s.points, s.editor.selection]).to.eql([at('150,20 200,0 250,20 300,0'), [0, 2]]);
  });

  it('snaps to the grid, which Ctrl turns the other way', () => {
    const settings = { snap: true, gridSize: 25 };
    expect(play({ settings }).drag(at('100,0 131,44')).points[1]).to.eql([125, 50]);
    expect(play({ settings }).down(100, 0).up(131, 44, ctrl).points[1]).to.eql([131, 44]);
  });

  it('locks to an axis, by setting or by Shift pressed in mid-drag', () => {
    expect(play({ settings: { axis: 'y' } }).drag(at('100,0 160,20')).points[1]).to.eql([100, 20]);
    const s = play().down(100, 0).move(160, 20);
    s.editor.setModifiers(true, false);
    expect(s.points[1]).to.eql([160, 0]);
  });

  it('takes a gesture back on Esc, and swallows the rest of it', () => {
    const s = play().click(0, 0).down(150, 0).move(150, 90).key('Escape').move(150, 120).up(150, 120);
    expect([s.points, s.log, s.editor.selection]).to.eql([LINE, ['Insert point', 'cancel'], [0]]);
    expect(s.taken).to.not.include(false);
  });

  it('passes on what is not its own; a click in empty space deselects and a pan does not', () => {
    const s = play().click(100, 0);
    s.taken = [];
    s.drag(at('150,80 100,0')).drag(at('100,0 100,50'), { alt: true }).move(100, 0).key('w');
    expect([s.points, s.editor.selection]).to.eql([LINE, [1]]);
    expect(s.click(150, 80).editor.selection).to.eql([]);
    expect(s.taken).to.not.include(true);
  });

  it('says on hover what a click would do', () => {
    const s = play();
    const kind = (x, y, keys) => s.move(x, y, keys).editor.hover.kind;
    const kinds = [kind(100, 0), kind(100, 0, ctrl), kind(100, 0, shift), kind(150, 0), kind(336, 0), kind(150, 50)];
    expect(kinds).to.eql(['move', 'delete', 'select', 'insert', 'extend', 'none']);
  });

  it('measures reach on screen, under zoom, pixel ratio and uneven scale', () => {
    const kind = (options, x, y, points) => play(options, points).move(x, y).editor.hover.kind;
    expect(kind({ matrix: [4, 0, 0, -4, 0, 0] }, 100, 4)).to.equal('none');
    expect(kind({ matrix: [4, 0, 0, -4, 0, 0], pixelRatio: 2 }, 100, 4)).to.equal('move');
    expect(kind({ matrix: [8, 0, 0, 1, 0, 0] }, 100, 104, at('0,0 200,200'))).to.equal('insert');
  });

  it('commits a drag whose release was lost at the next press', () => {
    expect(play().down(100, 0).move(100, 50).down(150, 200).log).to.eql(['Move points', 'commit']);
  });

  it('lets go when points vanish in mid-drag', () => {
    const s = play().down(300, 0).move(300, 50);
    s.curve.removePoint(3);
    expect(s.move(300, 90).up(300, 90).points).to.eql(LINE.slice(0, 3));
  });

  it('takes a gesture back when the curve refuses it', () => {
    const s = play().down(100, 0).move(100, 50);
    s.curve.setPoint = () => expect.fail('refused');
    expect(() => s.move(100, 60)).to.throw('refused');
    expect([s.points, s.log]).to.eql([LINE, ['Move points', 'cancel']]);
  });

  it('cycles the mode by double click or M, and mirrors only smooth tangents', () => {
    const s = play({}, at('0,0 150,0 300,0')).click(150, 0).down(150, 0).up(150, 0);
    const shape = s.curve.points[1];
    expect(shape.mode).to.equal(1);
    s.key('m').drag(at('200,0 190,30'));
    expect(shape).to.include({ mode: 2, outX: 40, outY: 30, inX: -40, inY: -30 });
    s.key('m').drag(at('110,-30 100,20'));
    expect(shape).to.include({ mode: 3, outX: 40, outY: 30, inX: -50, inY: 20 });
  });

  it('sets the width by its handle', () => {
    const s = play().click(100, 0).drag(at('100,-38 100,-74'));
    expect([s.curve.points[1].width, s.log]).to.eql([2.5, ['Change width', 'commit']]);
  });

  describe('freehand', () => {
    const wave = (from, to) =>
      Array.from({ length: 201 }, (_, i) => [
        from + ((to - from) * i) / 200,
        80 * Math.sin((i * Math.PI) / 50) + (i % 2),
      ]);

    it('gives few points, on the stroke, in one step', () => {
      const s = play({ tool: freehandTool }, []).drag(wave(0, 800));
      expect(s.points.length).to.be.within(6, 14);
      for (const [x, y] of s.points) expect(y).to.be.closeTo(80 * Math.sin((x * Math.PI) / 200), 2);
      expect(s.log).to.eql(['Draw freehand', 'commit']);
    });

    it('redraws only what it covers, whichever way it is drawn', () => {
      for (const sorted of [true, false]) {
        const s = play({ tool: freehandTool, sorted }).drag(at('250,0 150,90 50,0'));
        expect(s.points.filter(([, y]) => y < 1)).to.eql(at('0,0 50,0 250,0 300,0'));
      }
    });

    it('extends from an end, replaces the short way round a loop, and ignores a click', () => {
      expect(play({ tool: freehandTool }).drag(at('302,0 500,100')).points).to.eql([...LINE, [500, 100]]);
      const loop = play({ tool: freehandTool, closed: true }, at('0,0 300,0 300,300 0,300')).drag(at('100,0 0,100'));
      expect(loop.points).to.eql(at('300,0 300,300 0,300 0,100 100,0'));
      expect(play({ tool: freehandTool }).click(50, 50).log).to.eql([]);
    });
  });

  it('dabs a brush evenly, and takes the stroke back on Esc', () => {
    const dabs = [];
    const remember = () => ({ unchanged: () => dabs.length === 0, restore: () => (dabs.length = 0) });
    const s = play({
      tool: brushTool({ label: 'Sculpt', radius: 40, remember, dab: (x) => dabs.push(Math.round(x)) }),
    });
    s.down(0, 0).move(4, 0).move(35, 0);
    expect(dabs).to.eql([0, 10, 20, 30]);
    expect([s.key('Escape').log, dabs]).to.eql([['Sculpt', 'cancel'], []]);
  });

  it('under any input, changes points only inside a step, and restores them exactly on cancel', () => {
    const keys = fc.record({ shift: fc.boolean(), ctrl: fc.boolean(), touch: fc.boolean() }, { requiredKeys: [] });
    const place = [fc.integer({ min: -1, max: 7 }).map((i) => i * 50), fc.constantFrom(0, 0, 0, -38, 50)];
    const event = fc.oneof(
      { weight: 8, arbitrary: fc.tuple(fc.constantFrom('down', 'move', 'move', 'up', 'click'), ...place, keys) },
      fc.tuple(fc.constant('key'), fc.constantFrom('Escape', 'm', 'Delete')),
    );
    const kind = fc.constantFrom({}, { sorted: true }, { closed: true });
    const tool = fc.constantFrom(pointTool, pointTool, penTool, freehandTool);
    const property = fc.property(
      kind,
      tool,
      fc.array(event, { minLength: 20, maxLength: 50 }),
      (kind, tool, events) => {
        const s = play({ ...kind, tool });
        let saved = readPoints(s.curve);
        let open = false;
        const step = (opens, check) => () => {
          expect(open).to.equal(!opens);
          open = opens;
          check(expect(readPoints(s.curve)));
          saved = readPoints(s.curve);
        };
        s.host.begin = step(true, (points) => points.to.eql(saved));
        s.host.cancel = step(false, (points) => points.to.eql(saved));
        s.host.commit = step(false, (points) => points.to.not.eql(saved));
        const triangles = new Triangles();
        for (const [method, ...args] of events) {
          s[method](...args);
          if (!open) expect(readPoints(s.curve)).to.eql(saved);
          expect(s.editor.selection.every((i) => i < s.curve.pointCount)).to.equal(true);
          drawOverlay(s.editor, { width: 400, height: 400 }, triangles);
          expect(triangles.positions.subarray(0, 2 * triangles.vertexCount).every(Number.isFinite)).to.equal(true);
        }
        s.editor.finish();
        expect(open).to.equal(false);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 150 });
  });
});

describe('editing overlay', () => {
  const draw = (s, options) => {
    const out = new Triangles();
    drawOverlay(s.editor, { width: 800, height: 600, ...options }, out);
    return out;
  };
  const height = (out) => {
    const ys = out.positions.subarray(0, 2 * out.vertexCount).filter((_, i) => i % 2);
    return Math.max(...ys) - Math.min(...ys);
  };

  it('keeps handles the same size at any zoom, and doubles them at pixel ratio 2', () => {
    const size = (zoom, pixelRatio) => height(draw(play({ matrix: [zoom, 0, 0, zoom, 100, 300], pixelRatio })));
    expect(size(0.3, 1)).to.be.closeTo(size(2, 1), 1e-3);
    expect(size(1, 2)).to.be.closeTo(2 * size(1, 1), 1e-3);
  });

  it('is bounded by the view, not by the number of points', () => {
    const many = Array.from({ length: 100000 }, (_, i) => [i * 10, 300]);
    for (const zoom of [1, 0.0008]) {
      expect(draw(play({ matrix: [zoom, 0, 0, 1, 0, 0] }, many)).vertexCount).to.be.within(1000, 12000);
    }
  });

  it('lets a host draw below the curve, and draw the points itself', () => {
    const drawn = [];
    const drawBelow = (painter) =>
      painter.path(2, false, (i, at) => Object.assign(at, { x: 0, y: 95 * i }), 1, [0, 0, 0, 255]);
    expect(height(draw(play(), { drawBelow, drawPoint: (x, y) => drawn.push([x, y]) }))).to.be.above(90);
    expect(drawn).to.eql(LINE);
  });
});
