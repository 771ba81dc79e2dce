import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessInk, HeadlessLevel, HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';
import { heightmap, hills, layers, levelText, line, SWINGING, swings } from '../../../support/heavy-levels.mjs';
import { imported, refusal, svgOf } from '../../../support/imports.mjs';
import { scatter } from '../../../support/props.mjs';

const UNSORTED = { sortInXDirection: false, smoothness: 64 };
const SAMPLES = 'over 8000000 samples';

function terrainOf(...level) {
  const terrain = new HeadlessTerrain();
  terrain.importLevel(levelText(...level));
  return terrain;
}

const heightmapOf = ({ core }) => core.features.find(({ store }) => store.heights);

/** What `exportLevel` gives, without the sampling that it does. */
function textOf({ level, settings }) {
  const parts = Object.fromEntries(level.slots.map((slot) => [slot.format.name, slot.find()?.write()]));
  return levelText(settings, level.writePoints(), parts);
}

/** The change must throw, and leave the level as it was. */
function expectRefused(terrain, cause, change) {
  const before = textOf(terrain);
  expect(change).to.throw(RangeError, cause);
  expect(textOf(terrain)).to.equal(before);
}

function warningsOf(run) {
  const [warnings, { warn }] = [[], console];
  console.warn = (text) => warnings.push(text);
  try {
    run();
  } finally {
    console.warn = warn;
  }
  return warnings;
}

describe('a change past a budget is refused, and the terrain stays', () => {
  const bumpy = () => terrainOf(UNSORTED, swings(200, 100, 300), { heightmap: heightmap(1) });

  it('from a file of 4.6 KB', () => {
    const terrain = terrainOf({}, hills(5));
    const { length } = terrain;
    expect(SWINGING.length).to.be.below(4700);
    expectRefused(terrain, /8000000 samples. Lower smoothness, raise the heightmap's worldScale/, () =>
      terrain.importLevel(SWINGING),
    );
    expect(terrain.length).to.equal(length);
    expect(() => new HeadlessLevel().load(SWINGING)).to.throw(SAMPLES);
  });

  it('from new points, a setting and a heightmap', () => {
    const terrain = bumpy();
    expectRefused(terrain, SAMPLES, () => terrain.setPoints(swings(200, 1e6)));
    const coarse = terrainOf({ smoothness: 1 }, line(2e7, 1000), { heightmap: heightmap(1) });
    expectRefused(coarse, SAMPLES, () => coarse.configure({ smoothness: 64, friction: 1 }));
    const wide = terrainOf({}, line(2e7, 1000), { heightmap: heightmap(100) });
    expectRefused(wide, SAMPLES, () => heightmapOf(wide).load({ worldScale: 1 }));
    const fine = terrainOf({}, line(2e7, 1000), { heightmap: heightmap(8) });
    expectRefused(fine, 'pieces', () => fine.configure({ physicsOnOff: true }));
    const band = terrainOf({ renderMode: 'tangent' }, hills(1000));
    expectRefused(band, 'overlaps', () => band.configure({ thickness: 1e6 }));
  });

  const edits = {
    moved: (terrain, i) => terrain.setPoint(i, i % 2 ? 1e6 : -1e6, 300 * i),
    inserted: (terrain, i) => terrain.insertPoint(0, i % 2 ? 1e6 : -1e6, -300 * i),
    'given handles': (terrain, i) => terrain.setPointShape(i, { mode: 3, outX: 1e6, inX: -1e6 }),
  };
  for (const [name, edit] of Object.entries(edits)) {
    it(`from points that are ${name} one by one, and what it keeps can be opened again`, () => {
      const terrain = terrainOf({ ...UNSORTED, thickness: 1 }, swings(200, 100, 300), { heightmap: heightmap(1) });
      let done = 0;
      expect(() => {
        for (; done < 200; done++) edit(terrain, done);
      }).to.throw(/samples|overlaps/);
      expect(done).to.be.above(10);
      expectRefused(terrain, 'would have over', () => edit(terrain, done));
      new HeadlessTerrain().importLevel(textOf(terrain));
    });
  }

  it('from a scribble that grows a point at a time', () => {
    const terrain = new HeadlessTerrain({ sortInXDirection: false, renderMode: 'tangent-center' });
    expect(() => {
      for (let i = 0; i < 5000; i++) terrain.insertPoint(i, 200 * Math.sin(i * i), 200 * Math.cos(7 * i));
    }).to.throw('overlaps');
    expect(terrain.controlPoints.length).to.be.within(500, 1200);
    new HeadlessTerrain().importLevel(textOf(terrain));
  });

  it('from a brush and from a copy of a layer', () => {
    const strands = terrainOf({ sortInXDirection: false, thickness: 1 }, swings(4000, 4000, 2));
    const layer = strands.layers.addLayer();
    expectRefused(strands, SAMPLES, () => layer.noise(0, 4000, 4096, 5, { size: 1 }));
    expect(layer.sculpt(0, 0, 4, 0.1)).to.equal(true);

    const deep = terrainOf({}, line(2e5), { layers: layers('n0 0 100000 0.01 1 1;'.repeat(3000)) });
    expectRefused(deep, 'steps', () => deep.layers.duplicateLayer(deep.layers.layers[0]));
  });

  it('from a zone that repeats', () => {
    const terrain = terrainOf({ physicsOnOff: true }, line(2e7));
    const add = (i) => terrain.zones.addZone({ from: i, to: i + 1, period: 64, friction: i });
    [0, 2, 4].forEach(add);
    expectRefused(terrain, 'pieces', () => add(6));
  });

  it('from endless ground, and from a brush that reaches far along it', () => {
    const terrain = terrainOf({ renderMode: 'tangent', thickness: 5000 }, [], {
      endless: { pointSpacing: 8, radius: 500 },
    });
    const { length } = terrain;
    expectRefused(terrain, 'overlaps', () => (terrain.endless.radius = 1e5));
    const layer = terrain.layers.addLayer();
    expectRefused(terrain, 'overlaps', () => layer.sculpt(0, 0, 1e5, 1));
    expect(terrain.length).to.equal(length);
  });

  it('from each kind of patch, after which the right one still applies', () => {
    const source = bumpy();
    source.layers.addLayer();
    const copy = new HeadlessTerrain();
    const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
    receiver.apply(sender.snapshot());
    source.setPoint(0, 5, 5);
    const [next] = sender.takePatches();
    const square = (side) => [0, 0, side, 0, side, side, 0, side];
    const patches = [
      [SAMPLES, { ...JSON.parse(SWINGING), type: 'snapshot' }],
      [SAMPLES, { type: 'points', settings: {}, points: swings(200, 1e6) }],
      [SAMPLES, { type: 'splice', start: 5, removed: 0, points: swings(200, 1e6) }],
      ['overlaps', { type: 'settings', settings: { thickness: 1e6, renderMode: 'tangent' } }],
      ['steps', { type: 'part', name: 'layers', part: layers('m0 0 100 1 1;'.repeat(9000)) }],
      ['cuts', { type: 'part', name: 'cuts', part: { removed: Array(100).fill(square(2e4)) } }],
      ['cuts', { type: 'part-change', name: 'cuts', change: { cuts: Array(900).fill({ rings: [square(9)] }) } }],
    ];
    for (const [cause, fields] of patches) {
      expectRefused(copy, cause, () => receiver.apply({ ...JSON.parse(next), slips: undefined, ...fields }));
    }
    expect(receiver.apply(next)).to.equal('applied');
  });

  it('from dabs that arrive one patch at a time', () => {
    const source = levelText({}, line(2e5), { layers: layers('n0 0 100000 0.01 1 1;'.repeat(3950)) });
    const copy = new HeadlessTerrain();
    const receiver = new PatchReceiver(copy);
    const [version, stream] = [1, 'a'];
    const snapshot = { ...JSON.parse(source), type: 'snapshot', stream, number: 0 };
    receiver.apply(snapshot);
    const change = { layer: 1, dab: 'n0 0 100000 0.01 1 1' };
    const send = () =>
      receiver.apply({ version, stream, number: receiver.lastNumber + 1, type: 'part-change', name: 'layers', change });
    expect(() => Array.from({ length: 1000 }, send)).to.throw('steps');
    expect(copy.layers.layers[0].dabCount).to.be.within(3900, 4200);
    expectRefused(copy, 'steps', send);
  });

  it('from an import', async () => {
    const swinging = (count) => {
      const data = swings(count, 190, 0.05).map(({ x, y }) => `Q 200,${y - 90} ${x + 200},${y}`);
      return svgOf(
        `<path d="M 0,0 ${data.join(' ')}" fill="none" stroke="red" stroke-width="20" stroke-linejoin="round"/>`,
      );
    };
    expect((await imported('scribble.svg', swinging(50))).terrains).to.not.be.empty;
    expect(await refusal('scribble.svg', swinging(2000))).to.include('overlaps');
  });
});

describe('work that cannot be refused beforehand', () => {
  it('leaves out a heightmap that is switched on past a budget, until it fits', () => {
    const terrain = terrainOf(UNSORTED, swings(200, 100, 300), { heightmap: heightmap(1) });
    const { store } = heightmapOf(terrain);
    const switchTo = (enabled) => {
      store.enabled = enabled;
      terrain.core.updateFeatures();
    };
    switchTo(false);
    terrain.setPoints(swings(200, 1e6, 1000));
    const bare = terrain.length;
    switchTo(true);
    const warnings = warningsOf(() => expect(terrain.length).to.equal(bare));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('are left out').and.include(SAMPLES);
    terrain.setPoints(line(100).map(({ x }) => ({ x, y: 0.5 })));
    expect(terrain.length).to.be.above(101);
    expect(terrain.core.problems.current.size).to.equal(0);
  });

  it('leaves out the zones that repeat, if a field is written past a budget', () => {
    const terrain = terrainOf({ physicsOnOff: true }, line(2e7));
    const zones = [0, 2, 4, 6].map((from) => terrain.zones.addZone({ from, to: from + 1, friction: 0 }));
    for (const zone of zones) zone.period = 64;
    expect(warningsOf(() => expect(terrain.zones.zoneAt(64.5)).to.equal(null)).join()).to.include('pieces');
    zones[0].period = 0;
    expect(terrain.zones.zoneAt(66.5)).to.equal(zones[1]);
  });

  it('refuses ink on too many triangles, and takes it off a surface that grows to that', () => {
    const ink = new HeadlessInk({ atlasSize: 256 });
    expect(() => ink.setSurface(terrainOf({}, hills(16000)))).to.throw('500000 triangles');
    const terrain = terrainOf({}, line(400));
    ink.setSurface(terrain);
    const paint = () => {
      ink.splat(0, { x: 0, y: -20 }, { x: 0, y: -50 }, 60);
      return ink.coverage(0);
    };
    expect(paint()).to.be.above(0);
    terrain.setPoints(hills(16000));
    expect(warningsOf(() => expect(paint()).to.equal(0)).join()).to.include('takes no ink');
    terrain.setPoints(line(400));
    expect(paint()).to.be.above(0);
  });

  it('stops trying places for props that are all turned down', () => {
    const tried = (length) => {
      let count = 0;
      scatter(terrainOf({}, line(length)).core, {
        spacing: 100,
        rowSize: 100,
        rowSpacing: 1,
        filter: () => count++ < 0,
      });
      return count;
    };
    expect(tried(9e5)).to.be.closeTo(9e5, 1e4);
    expect(tried(2e7)).to.be.within(9e5, 1e6);
  });

  it('refuses to cut where the curve passes one square too often', () => {
    const scribble = (count) =>
      Array.from({ length: count }, (_, i) => ({ x: 200 * Math.sin(i * i), y: 200 * Math.cos(7 * i) }));
    const [light, heavy] = [20, 150].map((count) =>
      terrainOf({ sortInXDirection: false, renderMode: 'tangent-center' }, scribble(count)),
    );
    expect(light.destructible.carveCircle(0, 0, 30)).to.be.above(0);
    expectRefused(heavy, 'too often', () => heavy.destructible.carveCircle(0, 0, 30));
  });
});

describe('estimates', () => {
  it('let 100,000 points open with physics, as a band, in a style or under a heightmap', () => {
    const points = hills(1e5);
    const cases = [
      [{ physicsOnOff: true, renderMode: 'tangent-center' }, {}],
      [{ physicsOnOff: true }, { style: {} }],
      [{}, { heightmap: heightmap(8) }],
    ];
    for (const [settings, parts] of cases) expect(terrainOf(settings, points, parts).controlPoints).to.have.length(1e5);
  });

  it('are near the samples that a terrain then has', () => {
    const within = (most) => fc.integer({ min: -most, max: most });
    const dab = fc
      .tuple(within(2000), within(2000), fc.integer({ min: 5, max: 900 }), fc.constantFrom('', ' 1 0', ' 0 1'))
      .map(([x, y, radius, up]) => `n${x} ${y} ${radius} 9 1 16 0${up};`);
    const anyLevel = fc.tuple(
      fc.record({ sortInXDirection: fc.boolean(), smoothness: fc.constantFrom(1, 16, 64) }),
      fc.array(fc.record({ x: within(2000), y: within(2000) }), { minLength: 2, maxLength: 8 }),
      fc.record(
        {
          heightmap: fc.constantFrom(1, 8, 50).map((scale) => ({ ...heightmap(scale), strength: scale })),
          layers: fc.array(dab).map((dabs) => layers(dabs.join(''))),
        },
        { requiredKeys: [] },
      ),
    );
    const property = fc.property(anyLevel, (level) => {
      const { core } = terrainOf(...level);
      const [budget, surface] = [core.curve.listeners.find((listener) => listener.recount), core.surface];
      const sections = surface.chain.sections.toArray();
      budget.recount();
      const work = budget.spent;
      const samples = sections.reduce((sum, { count }) => sum + count - 1, 0);
      expect(samples).to.be.at.most(1.4 * work.amounts.samples + 8);
      if (!level[2].layers) expect(work.amounts.samples).to.be.at.most(3 * samples + 64);
    });
    fc.assert(property, { seed: 19, numRuns: 100 });
  });
});
