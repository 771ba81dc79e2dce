// A seeded run of every kind of edit. For a longer one on the stand-in, set STRESS_SEEDS and STRESS_STEPS.
import { instantiate, isValid, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  DestructibleTerrain,
  EndlessTerrain,
  InkField,
  InkSurface,
  StyledTerrain,
  TerrainCutout,
  TerrainHeightmap,
  TerrainLayers,
  TerrainLevel,
  TerrainProps,
  TerrainStyle,
  TerrainZones,
} from '../../extensions/curve-texture-2d/assets/index.ts';
import { area, coverCounter, points, probesNear, seeded } from '../support/shapes.mjs';
import {
  addNode,
  drawnTriangles,
  liveResources,
  makeFrame,
  makeTexture,
  saveAndLoad,
  step,
  takeWarnings,
} from '../support/stage.mjs';
import { addBall, addTerrain, piecesIn } from '../support/terrain.mjs';

const SEEDS = Number(globalThis.process?.env.STRESS_SEEDS ?? 3);
const STEPS = Number(globalThis.process?.env.STRESS_STEPS ?? 200);
const MAX_TERRAINS = 6;
const MAX_CUTOUTS = 2;
const RAMP = { format: 'curve-texture-2d', version: 1, points: points(0, 0, 120, 10, 200, 90, 170, -20, 300, 0) };

function createArt() {
  return {
    frames: [null, makeFrame(64, 32), makeFrame(256, 256, undefined, { rect: [8, 8, 100, 60] })],
    sheet: makeTexture(512, 512),
    bumps: makeFrame(8, 8, (x) => [32 * x, 32 * x, 32 * x]),
  };
}

/** Plays `steps` random edits under one root node, which it returns. */
function play(seed, steps, { frames, sheet, bumps }) {
  const random = seeded(seed);
  const between = (min, max) => min + (max - min) * random();
  const pick = (list) => list[Math.floor(random() * list.length)];
  const place = () => [between(-100, 900), between(50, 550)];
  const scribble = () => Array.from({ length: Math.floor(between(0, 9)) }, () => new Vec2(...place()));
  const root = addNode('Level');
  const field = Object.assign(root.addComponent(InkField), { atlasSize: 512, density: 0.1 });
  const style = Object.assign(root.addComponent(TerrainStyle), { sheet });
  const level = root.addComponent(TerrainLevel);
  const all = () => root.getComponentsInChildren(CurveTexture2D).filter((terrain) => isValid(terrain.node, true));
  const companion = (terrain, type) =>
    terrain.getComponents(type).find((each) => isValid(each, true)) ?? terrain.addComponent(type);
  const withPoint = (edit) => (terrain) =>
    terrain.controlPoints.length > 0 && edit(terrain, Math.floor(random() * terrain.controlPoints.length));
  const withLayer = (edit) => (terrain) => {
    const layers = companion(terrain, TerrainLayers);
    if (layers.materials.length === 0) layers.addMaterial({ name: 'ice', friction: 0 });
    if (layers.layers.length < 2) layers.addLayer();
    const { x, y } = terrain.nearest(...place())?.position ?? { x: 0, y: 0 };
    edit(pick(layers.layers), x, y, layers);
  };
  const withCuts = (edit) => (terrain) => {
    const ground = Object.assign(companion(terrain, DestructibleTerrain), { enabled: true });
    const { x, y } = terrain.nearest(...place())?.position ?? { x: 0, y: 0 };
    if (!terrain.core.isFollowing && !terrain.getComponent(TerrainCutout)) edit(ground, x, y);
  };
  const copy = (copyOf) => (terrain) => all().length < MAX_TERRAINS && (copyOf(terrain.node).parent = root);

  const edits = [
    withPoint((terrain, i) => terrain.setPoint(i, ...place())),
    withPoint((terrain, i) =>
      terrain.setPoint(i, terrain.controlPoints[i].x + between(-3, 3), terrain.controlPoints[i].y),
    ),
    withPoint((terrain, i) => terrain.removePoint(i)),
    withPoint((terrain, i) =>
      terrain.setPointShape(i, {
        mode: pick([0, 1, 2, 3]),
        outX: between(-90, 90),
        outY: between(-90, 90),
        width: pick([0.5, 1, 2]),
        edge: pick([-2, -1, 0]),
      }),
    ),
    (terrain) => terrain.insertPoint(Math.floor(random() * (terrain.controlPoints.length + 1)), ...place()),
    (terrain) => (terrain.controlPoints = scribble()),
    (terrain) =>
      Object.assign(
        terrain,
        pick([
          { closed: !terrain.closed },
          { sortInXDirection: !terrain.sortInXDirection },
          { curveType: pick([0, 1, 2]) },
          { smoothness: pick([0, 4, 16]) },
        ]),
      ),
    (terrain) =>
      Object.assign(terrain, {
        renderMode: pick([0, 1, 2]),
        uvMode: pick([0, 1, 2, 3]),
        spFrame: pick(frames),
        fillFrame: pick(frames),
        thickness: pick([0, 20, 150]),
      }),
    (terrain) =>
      Object.assign(terrain, { physicsOnOff: random() < 0.8, physicsThickness: pick([0, 10, 60]), friction: random() }),
    (terrain) => Object.assign(terrain, { syncTarget: pick(all()).node, syncOnOff: random() < 0.5 }),
    (terrain) => Object.assign(companion(terrain, StyledTerrain), { style, fill: pick([0, 1, 2]), seed: pick([1, 2]) }),
    () => style.fillTint.set(255, Math.floor(between(0, 255)), 0, 255),
    withLayer((layer, x, y) => layer.sculpt(x, y, between(10, 120), between(-40, 40))),
    withLayer((layer, x, y) => layer[pick(['smooth', 'flatten', 'erase'])](x, y, between(10, 120))),
    withLayer((layer, x, y) => layer.paint(0, x, y, between(10, 120), 1)),
    withLayer((layer, x, y, layers) => (random() < 0.7 ? (layer.visible = !layer.visible) : layers.removeLayer(layer))),
    (terrain) =>
      Object.assign(companion(terrain, TerrainHeightmap), { image: bumps, strength: between(5, 30), worldScale: 20 }),
    withCuts((ground, x, y) => ground[pick(['carveCircle', 'addCircle'])](x, y, between(5, 90))),
    withCuts((ground, x, y) => ground[pick(['carveLine', 'addLine'])]({ x, y }, new Vec2(...place()), between(2, 30))),
    withCuts((ground) => (random() < 0.8 ? ground[pick(['carvePolygon', 'addPolygon'])](scribble()) : ground.reset())),
    // A part that falls is not saved, so no fresh build could match it.
    withCuts((ground) =>
      Object.assign(ground, { looseParts: pick([0, 2]), rimFrame: pick(frames), rimThickness: pick([0, 8]) }),
    ),
    (terrain) => {
      const cutouts = root.getComponentsInChildren(TerrainCutout).filter((each) => isValid(each.node, true));
      const add = () => addTerrain({ closed: true, controlPoints: scribble() }, { parent: terrain.node });
      const cutout = cutouts.length < MAX_CUTOUTS ? add().addComponent(TerrainCutout) : pick(cutouts);
      if (isValid(cutout, true)) cutout.mode = pick([0, 1]);
      cutout.node.setPosition(between(-50, 50), between(-50, 50));
    },
    (terrain) => {
      const from = between(0, 700);
      const art = pick([{}, { frame: pick(frames) }, { fillFrame: frames[1] }, { style }]);
      const range = { from, to: from + between(1, 300), period: pick([0, 300]), blend: pick([0, 80]) };
      companion(terrain, TerrainZones).addZone({ ...range, ...art, friction: pick([null, 0, 2]) });
    },
    (terrain) => {
      const endless = companion(terrain, EndlessTerrain);
      Object.assign(endless, { radius: 600, seed: pick([1, 2]), pointSpacing: pick([64, 256]), sectionSpacing: 500 });
      if (endless.sections.length < 2)
        endless.addSection(500 * endless.sections.length, RAMP).isPlaced = random() < 0.7;
    },
    (terrain) =>
      Object.assign(companion(terrain, TerrainProps), {
        spriteFrames: [frames[1]],
        spacingMode: pick([0, 1]),
        spacing: between(150, 400),
        rowSize: pick([1, 4]),
        arcHeight: pick([0, 60]),
      }),
    () => reload(level),
    (terrain) => companion(terrain, InkSurface),
    () => field.splat(pick([0, 1, 2, 3]), new Vec2(...place()), new Vec2(between(-99, 99), -50), between(10, 90)),
    copy(instantiate),
    copy(saveAndLoad),
    (terrain) => terrain.importLevel(pick(all()).exportLevel()),
    (terrain) => (pick(terrain.node.components.filter((each) => isValid(each, true))).enabled = random() < 0.6),
    (terrain) => (terrain.node.active = random() < 0.6),
    (terrain) =>
      (random() < 0.3
        ? terrain.node
        : pick(terrain.node.components.slice(1).filter((each) => isValid(each, true)))
      )?.destroy(),
    (terrain) => terrain.node.setScale(pick([1, -1, 0.7]), 1, 1),
    (terrain) => terrain.flush(),
  ];
  const ball = addBall(400, 550);
  for (let i = 0; i < steps; i++) {
    if (all().length < 2) addTerrain({ controlPoints: scribble(), physicsOnOff: true }, { parent: root });
    pick(edits)(pick(all()));
    if (random() < 0.4) step();
    if (i % 25 === 0) ball.node.setPosition(...place());
    if (i % 25 === 0) expectSound(all());
  }
  ball.node.destroy();
  // A follower's relic of a destroyed target is not saved, so no fresh build could match it.
  step();
  for (const terrain of all())
    if (!isValid(terrain.syncTarget)) Object.assign(terrain, { syncOnOff: false, syncTarget: null });
  step(2);
  expect([0, 1, 2, 3].reduce((sum, team) => sum + field.coverage(team), 0)).to.be.within(0, 1 + 1e-9);
  expect(
    takeWarnings().filter(
      (text) =>
        !/cycle|density|follows another|must be a loop|no CurveTexture2D to cut|a cut-out too|follow a cut-out|is generated|Not saved/.test(
          text,
        ),
    ),
  ).to.eql([]);
  return root;
}

/** Saves and loads the whole level, unless the edits have left one that no file can hold. */
function reload(level) {
  let text;
  try {
    text = level.save();
  } catch (error) {
    return expect(error.message).to.match(/cannot be saved.*(is a cut-out|follows)/);
  }
  level.load(text);
  expect(level.save()).to.equal(text);
}

function expectSound(terrains) {
  for (const terrain of terrains) {
    const vertices = [...drawnTriangles(terrain.node), ...piecesIn(terrain)].flat();
    for (const { position } of terrain.getComponent(TerrainProps)?.nodes ?? []) vertices.push(position);
    expect(vertices.every(({ x, y, u = 0, v = 0 }) => Number.isFinite(x + y + u + v))).to.equal(true);
  }
}

/** For each terrain: its curve, how many triangles are over some places, and whether those are solid. */
function portrait(root) {
  // Ink is not saved with a scene.
  for (const surface of root.getComponentsInChildren(InkSurface)) surface.enabled = false;
  // Endless ground keeps a block that it has left, until a setting is assigned.
  for (const endless of root.getComponentsInChildren(EndlessTerrain)) endless.radius += 0;
  step(2);
  return root.getComponentsInChildren(CurveTexture2D).map((terrain) => {
    const line = terrain.getCurvePoints().map(({ x, y }) => ({ x: x * terrain.node.scale.x, y }));
    const probes = line.length > 1 ? probesNear(line, 60, 120) : [];
    const drawn = coverCounter(drawnTriangles(terrain.node).filter((triangle) => Math.abs(area(triangle)) > 0));
    const solid = coverCounter(piecesIn(terrain));
    return JSON.stringify([line, probes.map(drawn).join(''), probes.map((p) => Math.min(1, solid(p))).join('')]);
  });
}

describe('stress', () => {
  it('shapes a terrain whose node was never active, and obeys switches made while it is off', () => {
    const original = addTerrain({ controlPoints: [new Vec2(0, 0), new Vec2(400, 0)] });
    original.addComponent(TerrainLayers).addLayer().sculpt(200, 0, 100, 30);
    const copy = instantiate(original.node);
    const follower = addTerrain({ syncTarget: copy, syncOnOff: true });
    expect(follower.heightAt(200)).to.be.closeTo(30, 0.01);
    copy.getComponent(TerrainLayers).enabled = false;
    expect(follower.heightAt(200)).to.equal(0);
  });

  it('cuts a terrain whose node was never active, and obeys switches made while it is off', () => {
    const original = addTerrain({ controlPoints: [new Vec2(0, 0), new Vec2(400, 0)] });
    const hole = { closed: true, curveType: 2, controlPoints: points(150, 50, 250, 50, 250, -50, 150, -50) };
    addTerrain(hole, { parent: original.node }).addComponent(TerrainCutout);
    const copy = instantiate(original.node);
    const follower = addTerrain({ syncTarget: copy, syncOnOff: true });
    const cutout = copy.getComponentInChildren(TerrainCutout);
    const isCut = () => [copy.getComponent(CurveTexture2D), follower].map((terrain) => !terrain.contains(200, -20));
    expect(isCut()).to.eql([true, true]);
    cutout.enabled = false;
    expect(isCut()).to.eql([false, false]);
    cutout.enabled = true;
    expect(isCut()).to.eql([true, true]);
    cutout.node.destroy();
    step();
    expect(isCut()).to.eql([false, false]);
  });

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`throws nothing, leaks nothing and ends equal to a fresh build, with seed ${seed}`, () => {
      const art = createArt();
      // The engine keeps some buffers from their first use.
      play(0, 30, art).destroy();
      step(2);
      const empty = liveResources();
      const root = play(seed * 7919, STEPS, art);
      const worn = portrait(root);
      const fresh = saveAndLoad(root);
      fresh.parent = root.parent;
      root.destroy();
      expect(portrait(fresh)).to.eql(worn);
      fresh.destroy();
      step(2);
      takeWarnings();
      expect(liveResources()).to.eql(empty);
    });
  }
});
