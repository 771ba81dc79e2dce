// The component, the workbench and the server must give the same answers after the same edits.
import { expect } from 'chai';
import { createRandom } from '../../extensions/curve-texture-2d/assets/features/random/random.ts';
import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema.ts';
import { TERRAIN_SCHEMA } from '../../extensions/curve-texture-2d/assets/base/terrain/settings.ts';
import { hexOf } from '../../extensions/curve-texture-2d/assets/features/common/settings-json.ts';
import { ENDLESS_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/endless/course.ts';
import { HEIGHTMAP_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier.ts';
import { STYLE_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/styles/style.ts';
import {
  CurveType,
  EdgeRule,
  LooseParts,
  PatchReceiver,
  PatchSender,
  PointMode,
  PRESET_NAMES,
  StyledTerrain,
  TerrainFill,
} from '../../extensions/curve-texture-2d/assets/index.ts';
import { allHosts, componentHost, serverHost, withColors } from '../support/hosts.mjs';
import { HILL, plainPoints } from '../support/levels.mjs';
import { makeFrame, step, takeWarnings } from '../support/stage.mjs';

const SEEDS = Number(globalThis.process?.env.CONFORMANCE_SEEDS ?? 4);
const EDITS_PER_SEED = 40;
/** The values tried lie near each row's fallback. Two are changed, to keep the ground small and the spec quick. */
const FEATURES = {
  style: STYLE_SCHEMA,
  heightmap: { ...HEIGHTMAP_SCHEMA, worldScale: { ...HEIGHTMAP_SCHEMA.worldScale, fallback: 120 } },
  endless: { ...ENDLESS_SCHEMA, radius: { ...ENDLESS_SCHEMA.radius, fallback: 200 } },
};
const at = (x, y) => ({ x, y });
const CAVE = [at(-300, -200), at(300, -200), at(300, 200), at(-300, 200)];
const PROBES = [-450, -290, -130, 20, 170, 310].flatMap((x) => [-230, -60, 15, 190].map((y) => at(x, y)));
const ORANGE = { r: 250, g: 140, b: 20, a: 200 };
const DOWN = at(0, -1);
const CUT_SHAPES = {
  ground() {},
  'a band': (host) => host.configure({ renderMode: 2, sortInXDirection: false, thickness: 120 }),
  'a filled loop': (host) => host.configure({ closed: true, filled: true }),
  'a styled cave': (host) => (host.configure({ closed: true }), host.setFeature('style', { fill: TerrainFill.CAVE })),
  'endless ground': (host) => host.setFeature('endless', { radius: 600 }),
};
const CUT_ROUND = 'carveCircle addLine carvePolygon splat setPoint addCircle carveLine reimport addPolygon'.split(' ');

const plainSample = (sample) =>
  sample && [plainPoints([sample.position, sample.tangent, sample.normal]), sample.distance];

function queriesOf(terrain) {
  const distances = [0, 0.3, 0.8, 1.2].map((share) => share * terrain.length);
  return {
    curve: plainPoints(terrain.getCurvePoints()),
    samples: distances.map((distance) => [plainSample(terrain.sampleAt(distance)), terrain.spanAt(distance)]),
    nearest: PROBES.map(({ x, y }) => plainSample(terrain.nearest(x, y))),
    heights: PROBES.map(({ x }) => terrain.heightAt(x)),
    hits: PROBES.map((from) => plainSample(terrain.raycast(from, at(-from.x, -from.y)))),
  };
}

/** All that a host can be asked, by topic. A topic that it lacks is left out. */
function answersOf({ terrain, layers, ink, pieces, follower }) {
  return {
    level: terrain.exportLevel(),
    points: plainPoints(terrain.controlPoints),
    firstShape: terrain.controlPoints.length > 0 && withColors(terrain.getPointShape(0), hexOf),
    ...queriesOf(terrain),
    materials: PROBES.map(({ x, y }) => [layers.materialAt(x, y), layers.weightsAt(x, y)]),
    owners: PROBES.map((place) => ink.ownerAt(place)),
    coverage: [0, 1, 2, 3].map((team) => ink.coverage(team)),
    ...(pieces && { pieces: pieces().sort() }),
    ...(follower && { follower: queriesOf(follower.terrain), followerPieces: follower.pieces().sort() }),
  };
}

/** Makes an edit on every host, and expects the first one's result and answers from the others. Returns those answers. */
function editAll(hosts, title, edit) {
  const [reference, ...others] = hosts.map((host) => {
    const result = edit(host);
    host.flush();
    return { result: typeof result === 'object' ? null : result, ...answersOf(host) };
  });
  others.forEach((answers, i) => {
    for (const topic in answers) {
      // Text compares much faster than chai does, which is needed only to show a difference.
      if (JSON.stringify(answers[topic]) === JSON.stringify(reference[topic])) continue;
      expect(answers[topic], `the ${hosts[i + 1].name}'s ${topic} after ${title}`).to.eql(reference[topic]);
    }
  });
  return reference;
}

/** Values near the default, since the extremes of a range would ask for huge terrains. */
function valuesFor({ kind, fallback, min, max, options }) {
  if (options) return options.map((_, index) => index);
  if (kind === 'flag') return [!fallback, fallback];
  if (kind === 'point') return [min > 0 ? at(2, 0.75) : at(12, -30.5), fallback];
  if (kind === 'color') return [{ r: 200, g: 30, b: 90, a: 128 }, fallback];
  return [fallback + 0.25, fallback + 3, fallback + 40, fallback - 20, fallback / 2, fallback].filter(
    (value) => value >= min && value <= max && (kind === 'real' || Number.isInteger(value)),
  );
}

/** Each kind of edit draws its arguments once, and gives a function that makes it on a host. */
function editsFrom(random) {
  const between = (min, max) => min + (max - min) * random();
  const pick = (list) => list[Math.floor(random() * list.length)];
  const place = () => at(between(-450, 450), between(-220, 220));
  const settingsOf = (schema, share) =>
    Object.fromEntries(
      Object.keys(schema).flatMap((key) => (random() < share ? [[key, pick(valuesFor(schema[key]))]] : [])),
    );
  const shape = () =>
    pick([
      {},
      { mode: pick([0, 1, 2, 3]) },
      { mode: 3, inX: -40, outY: 25 },
      { width: 2, edge: pick([-2, 1]) },
      { color: ORANGE },
    ]);
  const onPoint = (edit) => {
    const share = random();
    return ({ terrain }) => {
      const { length } = terrain.controlPoints;
      return length > 0 && edit(terrain, Math.floor(share * length));
    };
  };
  const onLayer = (edit) => {
    const share = random();
    return ({ layers, terrain }) => {
      const layer = layers.layers[Math.floor(share * layers.layers.length)] ?? layers.addLayer();
      return edit(layer, terrain.sampleAt(share * terrain.length)?.position ?? at(0, 0), layers);
    };
  };
  const feature = (name, share) => {
    const settings = random() < share ? settingsOf(FEATURES[name], 1) : null;
    return (host) => void host.setFeature(name, settings);
  };
  return {
    setPoints(points = Array.from({ length: pick([0, 2, 4, 5, 7, 8]) }, place), shapes = points.map(shape)) {
      return ({ terrain }) => terrain.setPoints(points, shapes);
    },
    setPoint: ({ x, y } = place()) => onPoint((terrain, i) => terrain.setPoint(i, x, y)),
    insertPoint: ({ x, y } = place()) => onPoint((terrain, i) => terrain.insertPoint(i, x, y)),
    removePoint: () => onPoint((terrain, i) => terrain.removePoint(i)),
    setPointShape: (change = shape()) => onPoint((terrain, i) => terrain.setPointShape(i, change)),
    configure(settings = { ...settingsOf(TERRAIN_SCHEMA, 0.3), physicsOnOff: random() < 0.8 }) {
      return (host) => void host.configure(settings);
    },
    setPictures(hasBand = random() < 0.5, hasFill = random() < 0.5) {
      return (host) => void host.setPictures(hasBand, hasFill);
    },
    style: () => feature('style', 0.7),
    heightmap: () => feature('heightmap', 0.6),
    endless: () => feature('endless', 0.4),
    streamAround(x = between(-3000, 3000)) {
      return (host) => void host.streamAround(x);
    },
    preset(name = pick(PRESET_NAMES), seed = pick([1, 2, 3])) {
      return (host) => host.applyPreset(name, { seed, width: 800, height: 200 });
    },
    sculpt: (amount = between(-60, 60)) => onLayer((layer, { x, y }) => layer.sculpt(x, y, 90, amount)),
    brush: (name = pick(['smooth', 'flatten', 'noise', 'erase'])) =>
      onLayer((layer, { x, y }) => layer[name](x, y, 120, 1)),
    paint: (friction = between(0, 2)) =>
      onLayer((layer, { x, y }, layers) => layer.paint(layers.addMaterial({ friction }), x, y, 150)),
    stack(choice = Math.floor(6 * random())) {
      return onLayer((layer, _, layers) => {
        if (choice === 0) layers.duplicateLayer(layer);
        if (choice === 1) layers.moveLayer(layer, 0);
        if (choice === 2) layers.removeLayer(layer);
        if (choice === 3) layer.strength = 0.5;
        if (choice === 4 && layer !== layers.layers[0]) layers.mergeDown(layer);
        if (choice === 5 && layers.weightsAt(0, 0).length > 0) layers.removeMaterial(0);
      });
    },
    splat(team = pick([0, 1, 2, 3]), share = random()) {
      return ({ ink, terrain }) =>
        ink.splat(team, terrain.sampleAt(share * terrain.length)?.position ?? DOWN, DOWN, 150);
    },
    restoreInk: () => (host) => void host.ink.restore(host.ink.save()),
    follow(isOn = random() < 0.7) {
      return (host) => void host.setFollowing?.(isOn);
    },
    reimport: () => (host) => host.terrain.importLevel(host.terrain.exportLevel()),
  };
}

/** As `editsFrom`. A cut gives its area, which the hosts must agree on too. */
function cutsFrom(random) {
  const place = () => at(700 * random() - 350, 500 * random() - 250);
  const cut =
    (method, draw) =>
    (given = draw(), looseParts = random() < 0.5 ? LooseParts.STAY : LooseParts.VANISH) =>
    (host) =>
      host.cuts(looseParts)[method](...given);
  const circle = ({ x, y } = place()) => [x, y, 60 + 90 * random()];
  const line = () => [place(), place(), 10 + 30 * random()];
  const polygon = () => [Array.from({ length: 5 }, place)];
  const shapes = { Circle: circle, Line: line, Polygon: polygon };
  const kinds = ['carve', 'add'].flatMap((verb) =>
    Object.entries(shapes).map(([name, draw]) => [verb + name, cut(verb + name, draw)]),
  );
  return { ...Object.fromEntries(kinds), reset: cut('reset', () => []) };
}

function takeExpectedWarnings() {
  for (const warning of takeWarnings()) expect(warning).to.match(/Edits to its control points|atlas is full/);
}

function styledCave(hosts) {
  return editAll(hosts, 'making a cave', (host) => {
    host.configure({ closed: true, curveType: CurveType.LINEAR, physicsOnOff: true });
    host.terrain.setPoints(CAVE);
    host.setFeature('style', { fill: TerrainFill.CAVE });
  });
}

describe('the component, the workbench and the server', function () {
  this.timeout(120_000);

  it("dig into a styled cave's floor", () => {
    const hosts = allHosts();
    styledCave(hosts);
    editAll(hosts, 'a sculpt', ({ layers }) => layers.addLayer().sculpt(0, -200, 80, -40));
    expect(hosts[0].terrain.raycast(at(0, 0), at(0, -500)).position.y).to.be.closeTo(-240, 0.5);
  });

  for (const [name, fill, amount] of [
    ['island', TerrainFill.SOLID, -150],
    ['cave', TerrainFill.CAVE, 150],
  ]) {
    it(`stop six bombs short of the other side of a styled ${name}`, () => {
      const hosts = allHosts();
      const heightFrom = (y) => hosts[0].terrain.raycast(at(0, y), at(0, -y)).position.y;
      styledCave(hosts);
      editAll(hosts, 'a fill', (host) => host.setFeature('style', { fill }));
      editAll(hosts, 'a layer', ({ layers }) => layers.addLayer());
      for (let i = 0; i < 6; i++) {
        const y = heightFrom(900);
        editAll(hosts, 'a bomb', ({ layers }) => layers.layers[0].sculpt(0, y, 80, amount));
      }
      expect(heightFrom(-900)).to.be.closeTo(-200, 1e-6);
      expect(heightFrom(900)).to.be.within(-199, -196);
    });
  }

  it('give a point that is made smooth handles along the curve', () => {
    const hosts = allHosts();
    editAll(hosts, 'setting points', ({ terrain }) => terrain.setPoints(HILL));
    editAll(hosts, 'a smooth point', ({ terrain }) => terrain.setPointShape(1, { mode: PointMode.SMOOTH }));
    expect(hosts[0].terrain.getPointShape(1).outX).to.be.above(20);
  });

  it('ink what a style draws', () => {
    const hosts = allHosts();
    styledCave(hosts);
    editAll(hosts, 'a splat', ({ ink }) => ink.splat(2, at(0, -240), DOWN, 120));
    for (const { ink } of hosts) expect([ink.ownerAt(at(0, -280)), ink.ownerAt(at(0, -150))]).to.eql([2, null]);
  });

  it('ink a loop-the-loop in hanging ground', () => {
    const hosts = allHosts();
    editAll(hosts, 'a loop', (host) => {
      host.applyPreset('loopTheLoop', { width: 800, height: 200 });
      host.configure({ renderMode: 0, thickness: 120 });
    });
    const { coverage } = editAll(hosts, 'a splat', ({ ink }) => ink.splat(2, at(0, 100), DOWN, 150));
    expect(coverage[2]).to.be.above(0);
  });

  it('ink a style without art, and one with edges of its own, once the server is told', () => {
    const hosts = [componentHost(), serverHost()];
    const [{ terrain }, server] = hosts;
    const styled = terrain.getComponent(StyledTerrain);
    const { style } = styled;
    const splat = (title) =>
      editAll(hosts, title, ({ ink }) => {
        ink.clear();
        ink.splat(0, at(280, -180), DOWN, 200);
      }).coverage[0];
    styledCave(hosts);
    const seen = new Set([splat('the shipped sheet')]);
    const size = { width: 32, height: 64 };
    const rule = { minSlope: -45, maxSlope: 45, thickness: 120, offset: 90 };
    const frame = makeFrame(size.width, size.height);
    style.edges = [Object.assign(new EdgeRule(), rule, { frames: [frame], startCap: frame })];
    for (const sheet of [style.sheet, null]) {
      style.sheet = sheet;
      terrain.flush();
      server.terrain.setStyle({ sheet: !!sheet, edges: [{ ...rule, frames: [size], startCap: size }] });
      seen.add(splat('an edge rule'));
    }
    styled.style = null;
    terrain.flush();
    server.terrain.setStyle(null);
    seen.add(splat('no art'));
    expect(seen.size).to.equal(4);
    expect(() => server.terrain.setStyle({ edges: [{ minSlope: 200 }] })).to.throw('edges[0].minSlope');
    expect(() => server.terrain.setStyle({ edges: [{ frames: [{ width: 8 }] }] })).to.throw(/edges\[0\].*height/);
  });

  for (const [name, shape] of Object.entries(CUT_SHAPES)) {
    it(`agree on random cuts in ${name}, and keep each other's copies by patches`, () => {
      const [hosts, copies] = [allHosts(), allHosts().reverse()];
      const links = hosts.map(({ terrain }, i) => [new PatchSender(terrain), new PatchReceiver(copies[i].terrain)]);
      const edits = { ...editsFrom(createRandom(name.length)), ...cutsFrom(createRandom(name.length)) };
      const groundOf = (host) =>
        JSON.stringify(
          PROBES.map(({ x, y }) => [
            host.terrain.contains(x, y),
            ...[y, Infinity].map((from) => host.cuts(LooseParts.STAY).groundBelow(x, from)?.toFixed(1)),
          ]),
        );
      const seen = new Set();
      const uncut = editAll(hosts, 'a shape', (host) => {
        host.configure({ physicsOnOff: true, thickness: 200 });
        host.terrain.setPoints(CAVE.map(({ x, y }, i) => (name === 'ground' ? at(250 * i - 400, y / 2) : at(x, y))));
        shape(host);
        return groundOf(host);
      });
      for (const kind of [...CUT_ROUND, 'reset', ...CUT_ROUND]) {
        const { level } = editAll(hosts, kind, edits[kind]());
        const { result } = editAll(hosts, `asking after ${kind}`, groundOf);
        seen.add(result);
        if (kind === 'reset') expect(level).not.to.include('"cuts"');
        links.forEach(([sender, receiver], i) => {
          for (const patch of sender.takePatches()) expect(receiver.apply(patch), kind).to.equal('applied');
          expect(copies[i].terrain.exportLevel(), `a copy after ${kind}`).to.equal(level);
        });
      }
      expect(seen.add(uncut.result).size, 'the cuts change the ground').to.be.above(5);
      takeExpectedWarnings();
    });
  }

  for (const [name, shape] of Object.entries(CUT_SHAPES)) {
    it(`agree on random zones in ${name}, and keep each other's copies by patches`, () => {
      const [hosts, copies] = [allHosts(), allHosts().reverse()];
      const links = hosts.map(({ terrain }, i) => [new PatchSender(terrain), new PatchReceiver(copies[i].terrain)]);
      const random = createRandom(name.length);
      const edits = { ...editsFrom(random), ...cutsFrom(random) };
      const zonesOf = (host) =>
        JSON.stringify(PROBES.map(({ x }) => host.zones().zoneAt(x)).map((zone) => zone && [zone.name, zone.friction]));
      const zoneEdits = {
        add(from = 700 * random() - 450, to = from + 200 * random() + 50, period = random() < 0.5 ? 0 : 300) {
          const zone = { name: `${from}`, from, to, period, friction: random(), blend: 40, tint: ORANGE };
          return (host) => void host.zones().addZone(zone);
        },
        change: () => (host) => void Object.assign(host.zones().zones[0], { friction: 2, period: 270 }),
        remove: () => (host) => host.zones().removeZone(host.zones().zones[0]),
      };
      const [answers, colliders] = [new Set(), new Set()];
      editAll(hosts, 'a shape', (host) => {
        host.configure({ physicsOnOff: true, thickness: 200 });
        host.terrain.setPoints(CAVE.map(({ x, y }, i) => (name === 'ground' ? at(250 * i - 400, y / 2) : at(x, y))));
        shape(host);
      });
      for (const kind of 'add add splat change carveCircle add reimport remove paint add'.split(' ')) {
        const { level, pieces } = editAll(hosts, kind, (zoneEdits[kind] ?? edits[kind])());
        const { result } = editAll(hosts, `asking after ${kind}`, zonesOf);
        answers.add(result);
        colliders.add(pieces.join());
        links.forEach(([sender, receiver], i) => {
          for (const patch of sender.takePatches()) expect(receiver.apply(patch), kind).to.equal('applied');
          expect([copies[i].terrain.exportLevel(), zonesOf(copies[i])], `after ${kind}`).to.eql([level, result]);
        });
      }
      expect(Math.min(answers.size, colliders.size), 'the zones change the answers').to.be.above(3);
      takeExpectedWarnings();
    });
  }

  it('agree on every setting of every schema', () => {
    const hosts = allHosts();
    const changeEach = (schema, change) => {
      for (const [name, setting] of Object.entries(schema)) {
        const value = valuesFor(setting).find((each) => each !== setting.fallback);
        const before = hosts[0].terrain.exportLevel();
        expect(editAll(hosts, `setting ${name}`, change(name, value)).level, name).not.to.equal(before);
      }
    };
    editAll(hosts, 'setting points', ({ terrain }) => terrain.setPoints(CAVE));
    editAll(hosts, 'a splat', ({ ink }) => ink.splat(1, CAVE[0], DOWN, 200));
    changeEach(TERRAIN_SCHEMA, (name, value) => (host) => void host.configure({ [name]: value }));
    for (const [feature, schema] of Object.entries(FEATURES)) {
      const settings = completeSettings(schema);
      changeEach(
        schema,
        (name, value) => (host) => host.setFeature(feature, Object.assign(settings, { [name]: value })),
      );
      editAll(hosts, `ending ${feature}`, (host) => void host.setFeature(feature, null));
    }
    takeExpectedWarnings();
  });

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`agree after random edits, and keep each other's copies by patches, seed ${seed}`, () => {
      const random = createRandom(seed);
      const edits = editsFrom(random);
      const kinds = Object.keys(edits);
      const hosts = allHosts();
      const copies = allHosts();
      const links = hosts.map(({ terrain }, i) => {
        const copy = copies[(i + 1 + (seed % 2)) % copies.length].terrain;
        return { sender: new PatchSender(terrain), receiver: new PatchReceiver(copy), copy };
      });
      const done = [];
      editAll(hosts, 'setting points', ({ terrain }) => terrain.setPoints(CAVE));
      // Every kind comes once in each round, in a random order.
      for (let round = []; done.length < EDITS_PER_SEED;) {
        if (round.length === 0) round = kinds.slice();
        const [kind] = round.splice(Math.floor(random() * round.length), 1);
        done.push(kind);
        const { level, curve } = editAll(hosts, done.join(', '), edits[kind]());
        for (const { sender, receiver, copy } of links) {
          for (const patch of sender.takePatches()) expect(receiver.apply(patch), kind).to.equal('applied');
          expect(copy.exportLevel(), `a copy after ${done}`).to.equal(level);
          // Each copy streams endless ground round a place of its own.
          if (!copy.core.isGenerated)
            expect(JSON.stringify(plainPoints(copy.getCurvePoints()))).to.equal(JSON.stringify(curve));
        }
      }
      step();
      takeExpectedWarnings();
    });
  }
});
