import { expect } from 'chai';
import fc from 'fast-check';
import { CurveEditor } from '../../../../extensions/curve-texture-2d/assets/features/handles/curve-editor.ts';
import {
  DEFAULT_BRUSH,
  layerBrushTool,
} from '../../../../extensions/curve-texture-2d/source/features/layers/layer-brush.ts';
import { LAYERS_FORMAT } from '../../../../extensions/curve-texture-2d/assets/features/layers/layers-part.ts';
import { createMaterialOverlays } from '../../../../extensions/curve-texture-2d/assets/features/layers/material-painter.ts';
import { TerrainMesh } from '../../../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { TerrainSolid } from '../../../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import { checkedPieces, tile, trianglesIn } from '../../../support/core.mjs';
import { asJson, flat, layered, rebuilt, ring, samplesOf, SORTED } from '../../../support/layers.mjs';
import { area, hills, points } from '../../../support/shapes.mjs';

const names = (stack) => stack.layers.map(({ name }) => name);

function painted({ surface }, look = {}, depth = 64, frame = {}) {
  const mesh = new TerrainMesh(surface, { tile: tile(64, 100, { texture: 'base' }), ...look });
  const looks = [0, 1, 2].map((texture) => ({ depth, tile: tile(64, 64, { texture, ...frame }) }));
  mesh.overlays.push(...createMaterialOverlays(mesh.surface, mesh.look, looks));
  mesh.update();
  return mesh;
}

/** Each texture's share of the colour at a point, after alpha blending in drawing order. */
function sharesAt(mesh, p) {
  const shares = {};
  for (const data of mesh.meshes.toArray()) {
    for (const [a, b, c] of trianglesIn([data])) {
      const parts = [area([p, b, c]), area([a, p, c]), area([a, b, p])].map((part) => part / area([a, b, c]));
      if (parts.some((part) => part < 0)) continue;
      const alpha = [a, b, c].reduce((sum, { color }, i) => sum + ((color >>> 24) / 255) * parts[i], 0);
      for (const key of Object.keys(shares)) shares[key] *= 1 - alpha;
      shares[data.texture] = (shares[data.texture] ?? 0) + alpha;
    }
  }
  return shares;
}

describe('a stack of edit layers', () => {
  it('gives exactly the terrain without a layer that is hidden, at strength 0, cleared or removed', () => {
    const build = (withMiddle) => {
      const terrain = layered(hills(20));
      const { layer, stack, height } = terrain;
      const [y, middle, top] = [height(700), stack.addLayer(), stack.addLayer()];
      layer.noise(700, y, 300, 6);
      if (withMiddle) middle.sculpt(690, y, 17, 12);
      if (withMiddle) middle.paint(2, 900, height(900), 40);
      top.sculpt(720, y, 90, -25);
      return { ...terrain, middle };
    };
    const without = samplesOf(build(false));
    const ways = [
      ({ middle }) => (middle.visible = false),
      ({ middle }) => (middle.strength = 0),
      ({ middle }) => middle.clear(),
      ({ middle, stack }) => stack.removeLayer(middle),
    ];
    for (const way of ways) {
      const terrain = build(true);
      expect(samplesOf(terrain)).not.to.eql(without);
      way(terrain);
      expect(samplesOf(terrain)).to.eql(without);
    }
  });

  it('scales shape and paint by strength', () => {
    const { layer, height, weights } = layered();
    layer.paint(0, 500, 0, 50);
    layer.sculpt(500, 0, 50, 40);
    layer.strength = 0.25;
    expect([height(500), weights(500)[0]]).to.eql([10, 0.25]);
  });

  it('adds, renames, finds, reorders and duplicates layers', () => {
    const { layer, stack, height } = layered();
    layer.sculpt(500, 0, 50, 40);
    const road = stack.addLayer();
    road.flatten(500, 5, 50);
    expect([names(stack), height(500)]).to.eql([['first', 'Layer 2'], 5]);
    road.name = 'road';
    stack.moveLayer(stack.getLayer('road'), 0);
    expect([names(stack), height(500)]).to.eql([['road', 'first'], 45]);
    const copy = stack.duplicateLayer(layer);
    expect([stack.layers.indexOf(copy), height(500)]).to.eql([2, 85]);
    copy.clear();
    expect([height(500), layer.dabCount, stack.getLayer('none')]).to.eql([45, 1, null]);
  });

  it('merges down with no change at all, whatever the strengths and erasing', () => {
    const terrain = layered();
    const { stack, height } = terrain;
    for (const strength of [0.5, 1, 0.7, 1]) {
      const layer = Object.assign(stack.addLayer(), { strength });
      layer.noise(500, height(500), 90, 9, { seed: stack.layers.length });
      layer.paint(stack.layers.length % 3, 480, height(480), 70, 0.6);
      layer.smooth(530, height(530), 40);
      layer.erase(510, height(510), 30, 0.8);
    }
    const before = samplesOf(terrain);
    for (const index of [3, 2, 2, 1]) {
      expect(stack.mergeDown(stack.layers[index])).to.equal(stack.layers[index - 1]);
      expect(samplesOf(terrain)).to.eql(before);
    }
    expect(samplesOf(rebuilt(terrain))).to.eql(before);
    stack.layers[0].erase(500, 0, 200, 1, { falloff: 0 });
    expect(height(505)).to.equal(0);
  });

  it('guards locked, removed and foreign layers', () => {
    const { layer, stack } = layered();
    const upper = stack.addLayer('upper');
    layer.locked = true;
    const edits = [() => layer.sculpt(0, 0, 9, 1), () => layer.clear(), () => stack.removeLayer(layer)];
    for (const edit of [...edits, () => stack.mergeDown(upper)]) expect(edit).to.throw('"first" is locked');
    Object.assign(layer, { locked: false, visible: false });
    expect(() => stack.mergeDown(upper)).to.throw('hidden');
    expect(() => stack.mergeDown(layer)).to.throw('none below');
    expect(() => stack.moveLayer(layer, 2)).to.throw('from 0 to 1');
    expect(() => (layer.strength = NaN)).to.throw('strength must be');
    expect(() => stack.addLayer(7)).to.throw('name must be');
    expect(() => stack.removeLayer(layered().layer)).to.throw('not a layer of this terrain');
    stack.removeLayer(upper);
    expect(() => upper.sculpt(0, 0, 9, 1)).to.throw('has been removed');
    expect(() => Array.from({ length: 64 }, () => stack.addLayer())).to.throw('up to 64');
  });

  it('removes a material with its strokes, and keeps the others on theirs', () => {
    const { layer, stack } = layered();
    [0, 1, 2].forEach((material) => layer.paint(material, 300 + 300 * material, 0, 50));
    stack.removeMaterial(1);
    const found = [300, 600, 900].map((x) => stack.store.materials[stack.materialAt(x, 0)]?.name);
    expect(found).to.eql(['snow', undefined, 'ice']);
  });

  for (const [kind, start, settings] of [
    ['an open curve', hills(30), SORTED],
    ['a loop', ring(1500, 1, 30), { closed: true }],
  ]) {
    it(`keeps strokes in place on ${kind} when points elsewhere are moved, added and removed`, () => {
      const { layer, stack, curve, height } = layered(start, settings);
      const { x, y } = start[9];
      const bare = height(x);
      layer.paint(1, x, y, 60);
      layer.sculpt(x, y, 60, 25);
      const look = () => [-40, -10, 0, 30].map((dx) => [height(x + dx), stack.weightsAt(x + dx, y + 25)]);
      const before = look();
      curve.setPoint(2, start[2].x, start[2].y + 200);
      curve.insertPoint(4, (start[3].x + start[4].x) / 2, start[3].y);
      curve.removePoint(0);
      curve.removePoint(20);
      expect(look()).to.eql(before);
      expect(height(x)).to.be.above(bare + 20);
    });
  }

  it('rides up and down with sorted ground', () => {
    const { layer, curve, height } = layered();
    layer.sculpt(500, 0, 20, 10);
    curve.setPoint(5, 500, 300);
    expect(height(500)).to.be.closeTo(310, 1e-9);
  });

  it('rebuilds only the sections, chunks and pieces that a dab or a hidden layer touches', () => {
    const terrain = layered(hills(400));
    const { layer, stack, surface, height } = terrain;
    for (let x = 100; x < 40000; x += 500) layer.paint(0, x, height(x), 50);
    const [mesh, solid, small] = [painted(terrain), new TerrainSolid(surface), stack.addLayer()];
    solid.update();
    const sampled = [];
    surface.modifiers.push({ apply: (section) => sampled.push(section.startX) });
    for (const edit of [() => small.sculpt(20000, height(20000), 60, -30), () => (small.visible = false)]) {
      const versions = new Map(mesh.meshes.toArray().map((data) => [data, data.version]));
      sampled.length = 0;
      edit();
      mesh.update();
      const { added, removed } = solid.update();
      expect(sampled.length).to.be.within(1, 2);
      expect(mesh.meshes.toArray().filter((data) => versions.get(data) !== data.version)).to.have.length(2);
      expect(added).not.to.be.empty;
      for (const piece of [...added, ...removed]) expect(piece.points[0]).to.be.closeTo(20000, 600);
    }
  });

  it('carries a change below along a smoothing stroke, far past the changed dab', () => {
    const terrain = layered();
    const smoothing = terrain.stack.addLayer();
    for (let x = 500; x <= 900; x += 20) smoothing.smooth(x, 0, 60);
    terrain.layer.sculpt(480, 0, 30, 80);
    expect(terrain.height(650)).not.to.equal(0);
    expect(samplesOf(terrain)).to.eql(samplesOf(rebuilt(terrain)));
  });

  it('finds the sections under a dab when they have been lifted far from the bare curve', () => {
    const { layer, height } = layered(flat(), {});
    layer.sculpt(1000, 0, 5000, 300, { falloff: 0 });
    layer.sculpt(1000, height(1000), 20, 10);
    expect(height(1000)).to.equal(310);
  });

  it('equals a rebuild from nothing after any edits, in samples, weights, meshes and pieces', () => {
    const unit = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
    const actions = {
      sculpt: ({ layer, at, radius, c }) => layer.sculpt(...at, radius, 80 * c - 40, { falloff: 1 - c }),
      noise: ({ layer, at, radius, c }) => layer.noise(...at, radius, 10 * c),
      smooth: ({ layer, at, radius, c }) => layer.smooth(...at, radius, c),
      flatten: ({ layer, at, radius, c }) => layer.flatten(...at, radius, Math.min(1, 2 * c), { falloff: c }),
      erase: ({ layer, at, radius, c }) => layer.erase(...at, radius, c),
      paint: ({ layer, at, radius, b, c }) => layer.paint((Math.round(b * 1000) % 4) - 1, ...at, radius, c),
      add: ({ stack }) => stack.addLayer(),
      toggle: ({ layer }) => (layer.visible = !layer.visible),
      weigh: ({ layer, c }) => (layer.strength = c),
      move: ({ stack, layer, c }) => stack.moveLayer(layer, Math.round(c * (stack.layers.length - 1))),
      duplicate: ({ stack, layer }) => stack.duplicateLayer(layer),
      clear: ({ layer }) => layer.clear(),
      remove: ({ stack, layer }) => stack.layers.length > 1 && stack.removeLayer(layer),
      merge: ({ stack, layer }) =>
        stack.layers[stack.layers.indexOf(layer) - 1]?.visible === layer.visible && stack.mergeDown(layer),
      drag: ({ curve, index, b, c }) =>
        curve.setPoint(index, curve.xy[2 * index] + 80 * b - 40, curve.xy[2 * index + 1] + 80 * c - 40),
      insert: ({ curve, index, at }) => curve.insertPoint(index, ...at),
      drop: ({ curve, index }) => curve.count > 5 && curve.removePoint(index),
    };
    const brushes = Object.keys(actions).slice(0, 6);
    const step = fc.tuple(
      fc.constantFrom(...Object.keys(actions), ...brushes, 'smooth'),
      unit,
      unit,
      unit,
      fc.boolean(),
    );
    const shapes = [
      [hills(14), SORTED],
      [hills(14), {}],
      [ring(400), { closed: true }],
    ];
    const property = fc.property(
      fc.constantFrom(...shapes),
      fc.array(step, { minLength: 20, maxLength: 40 }),
      (shape, steps) => {
        const terrain = layered(...shape);
        const { stack, curve, queries } = terrain;
        stack.addLayer();
        const [mesh, solid] = [painted(terrain), new TerrainSolid(terrain.surface)];
        for (const [action, a, b, c, isFlushed] of steps) {
          const { position } = queries.sampleAt(700 * a, { position: {}, tangent: {}, normal: {} });
          const layer = stack.layers[Math.round(a * 1000) % stack.layers.length];
          const index = Math.round(a * (curve.count - 1));
          actions[action]({ stack, curve, layer, index, at: [position.x, position.y + 3], radius: 5 + 200 * b, b, c });
          if (isFlushed) [mesh, solid].forEach((built) => built.update());
        }
        const fresh = rebuilt(terrain);
        const pieces = (from) =>
          checkedPieces(from) && from.pieces.map((piece) => `${piece.points} ${piece.material}`).sort();
        const drawn = (from) => JSON.stringify(trianglesIn(from.meshes.toArray()));
        mesh.update();
        expect(JSON.stringify(samplesOf(terrain)) === JSON.stringify(samplesOf(fresh)), 'samples').to.equal(true);
        expect(drawn(mesh) === drawn(painted(fresh)), 'meshes').to.equal(true);
        expect(pieces(solid)).to.eql(pieces(new TerrainSolid(fresh.surface)));
        for (const { samples, count, next, extras } of terrain.surface.chain.sections.toArray()) {
          if (next) expect([samples[7 * count - 7], samples[7 * count - 6]]).to.eql([next.startX, next.startY]);
          const stride = (extras?.length ?? 0) / count;
          for (let at = 0; stride > 2 && at < extras.length; at += stride) {
            const weights = Array.from(extras.subarray(at + 2, at + stride));
            if (Math.min(...weights) < 0 || weights.reduce((x, y) => x + y) > 1 + 1e-12) expect.fail(`${weights}`);
          }
        }
      },
    );
    fc.assert(property, { seed: 6, numRuns: 25, endOnFailure: true });
  }).timeout(120000);
});

describe('painted materials in the mesh', () => {
  for (const [kind, frame] of [
    ['whole textures', {}],
    ['atlas frames', { x: 8, y: 8, width: 23, height: 17 }],
  ]) {
    it(`blend to the weights, fading with depth, with ${kind}`, () => {
      const terrain = layered();
      terrain.layer.paint(2, 500, 0, 150, 0.9);
      terrain.layer.paint(0, 580, 0, 150, 0.7);
      const mesh = painted(terrain, {}, 64, frame);
      for (let x = 360.3; x < 720; x += 13) {
        const [snow, , ice] = terrain.weights(x);
        const shares = { 0: 0, 2: 0, ...sharesAt(mesh, { x, y: -10.1 }) };
        expect(shares[0]).to.be.closeTo(snow, 0.015);
        expect(shares[2]).to.be.closeTo(ice, 0.015);
        expect(shares.base).to.be.closeTo(1 - snow - ice, 0.015);
      }
      expect(sharesAt(mesh, { x: 420.3, y: -48 })[2]).to.be.closeTo(terrain.weights(420.3)[2] / 2, 0.03);
      expect(sharesAt(mesh, { x: 500.3, y: -65 })).to.eql({ base: 1 });
    });
  }

  it('cover the whole band at depth 0, in every mode, and never leave it', () => {
    for (const [renderMode, inside, outside] of [
      [0, -99, -101],
      [1, -99, -101],
      [2, 49, -51],
    ]) {
      const terrain = layered();
      terrain.layer.paint(1, 500, 0, 150, 1, { falloff: 0.1 });
      for (const depth of [0, 400]) {
        const mesh = painted(terrain, { renderMode, offsetY: 1000 }, depth);
        expect(sharesAt(mesh, { x: 500.3, y: 1000 + inside })[1]).to.be.closeTo(1, 1e-6);
        expect(sharesAt(mesh, { x: 500.3, y: 1000 + outside })).to.eql({});
      }
    }
  });

  it('lie inside a filled loop on any side, also where it crosses itself', () => {
    for (const loop of [ring(300), points(0, -300, 300, 0, -500, 300, -500, -300, -200, 300, -400, 0)]) {
      const terrain = layered(loop, { closed: true });
      terrain.layer.paint(1, 0, -300, 100, 1, { falloff: 0.1 });
      const mesh = painted(terrain, { tile: null, fillTile: tile(64, 64, { texture: 'base' }) });
      expect(sharesAt(mesh, { x: 0.3, y: -285 })[1]).to.be.closeTo(1, 1e-6);
      expect(sharesAt(mesh, { x: 0.3, y: -315 })).to.eql({});
    }
  });

  it('are drawn only in the chunks that have them', () => {
    const terrain = layered(flat(200));
    terrain.layer.paint(2, 9000, 0, 100);
    const textures = painted(terrain).meshes.toArray();
    expect(textures.map(({ texture }) => texture)).to.eql([...Array(6).fill('base'), 2]);
  });
});

describe('edit layers in levels and patches', () => {
  it('travel as one small change for each dab or setting, and whole otherwise', () => {
    const [sender, receiver] = [layered(hills(20)), layered(hills(20))];
    const sent = [];
    const stop = sender.part.watch((change) => {
      sent.push(change && JSON.stringify(change).length);
      if (change) receiver.part.readChange(asJson(change))();
      else receiver.part.load(LAYERS_FORMAT.read(asJson(sender.part.write())));
    });
    const upper = sender.stack.addLayer('upper');
    upper.smooth(500, sender.height(500), 80);
    sender.layer.sculpt(500.123456, sender.height(500), 60, -20);
    upper.strength = 0.5;
    stop();
    expect(sent.map((size) => size && size < 100)).to.eql([undefined, true, true, true]);
    expect(samplesOf(receiver)).to.eql(samplesOf(sender));
    expect(receiver.stack.layers[0]).to.equal(receiver.layer);
    upper.clear();
    expect(sent).to.have.length(4);
  });

  it('refuse what cannot be read, by its path', () => {
    const { part } = layered();
    const read = (layer) => () => LAYERS_FORMAT.read(asJson({ layers: [layer] }));
    expect(read({ strength: 2 })).to.throw('layers.layers[0].strength must be');
    for (const dab of ['x1 2 3', 's1 2', 's1 NaN 5', 'p0 0 9 1 1 16', 'e0 0 9 2 1 3', '(2', 'n0 0 9 1 1 0']) {
      expect(read({ dabs: `s0 0 9 1 1;${dab};` })).to.throw(`layers[0].dabs, dab 1, "${dab}", cannot be read`);
      expect(() => part.readChange(asJson({ layer: 1, dab }))).to.throw('dab must be a dab');
    }
    expect(() => part.readChange(asJson({ layer: 9, dab: 's0 0 9' }))).to.throw('layer must be');
  });
});

describe('the layer brush tool', () => {
  function editing(brush) {
    const terrain = layered();
    const steps = [];
    const same = (x, y, out) => !!Object.assign(out, { x, y });
    const host = { pixelRatio: 1, toScreen: same, toLocal: same };
    for (const name of ['begin', 'commit', 'cancel']) host[name] = () => steps.push(name);
    const editor = new CurveEditor({ pointCount: 21 }, host);
    const settings = { ...DEFAULT_BRUSH, brush };
    editor.tool = layerBrushTool(() => terrain.layer, settings);
    const stroke = (from, to, more) => {
      editor.pointerDown({ ...from, ...more });
      editor.pointerUp({ ...to, ...more });
    };
    return { ...terrain, editor, steps, settings, stroke };
  }
  const ACROSS = points(400, 0, 700, 0);

  it('makes one undo step of a stroke, and Esc takes a stroke back', () => {
    const { editor, steps, stroke, height, layer } = editing('raise');
    stroke(...ACROSS);
    const [raised, count] = [height(550), layer.dabCount];
    expect(raised).to.be.closeTo(18, 1);
    editor.pointerDown(ACROSS[0]);
    editor.pointerMove(ACROSS[1]);
    editor.keyDown('Escape');
    expect([height(550), layer.dabCount, steps]).to.eql([raised, count, ['begin', 'commit', 'begin', 'cancel']]);
  });

  it('reverses with Shift, and flattens a stroke to its first height', () => {
    const { stroke, height, weights, settings } = editing('paint');
    stroke(...ACROSS);
    expect(weights(550)[0]).to.be.above(0.85);
    stroke(...ACROSS, { shift: true });
    expect(weights(550)[0]).to.be.below(0.15);
    settings.brush = 'raise';
    stroke(...ACROSS, { shift: true });
    expect(height(550)).to.be.closeTo(-18, 1);
    Object.assign(settings, { brush: 'flatten', strength: 1 });
    stroke({ x: 400, y: 20 }, { x: 700, y: -20 });
    expect(height(600)).to.be.closeTo(20, 0.5);
  });

  it('records nothing on a locked or hidden layer', () => {
    for (const state of [{ locked: true }, { visible: false }]) {
      const { stroke, layer, steps } = editing('noise');
      Object.assign(layer, state);
      stroke(...ACROSS);
      expect([layer.dabCount, steps]).to.eql([0, ['begin', 'cancel']]);
    }
  });
});
