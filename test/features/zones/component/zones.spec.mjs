import { Color, instantiate } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  DestructibleTerrain,
  PatchReceiver,
  PatchSender,
  StyledTerrain,
  TerrainLayers,
  TerrainProps,
  TerrainRenderMode,
  TerrainStyle,
  TerrainZone,
  TerrainZones,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, flat, launch } from '../../../support/bodies.mjs';
import { addEndlessWorld } from '../../../support/endless-world.mjs';
import { run } from '../../../support/samples.mjs';
import { coverCounter, points } from '../../../support/shapes.mjs';
import {
  addNode,
  fixtures,
  liveResources,
  makeFrame,
  saveAndLoad,
  stage,
  step,
  takeWarnings,
} from '../../../support/stage.mjs';
import { addBox, addTerrain } from '../../../support/terrain.mjs';

const zonesOf = (terrain) => terrain.addComponent(TerrainZones);

/** Of the fixtures that hold a place in the world. */
function frictionsAt(x, y) {
  const holding = fixtures().filter((each) => each.points.length > 0 && coverCounter([each.points])({ x, y }) > 0);
  return Array.from(new Set(holding.map(({ fixture }) => +fixture.GetFriction().toFixed(3))));
}

const GROUNDS = {
  'vertical ground': () => addGround({ friction: 1 }),
  'a band': () => addGround({ friction: 1, renderMode: TerrainRenderMode.TANGENT_MODE }),
  'a filled loop': () =>
    addGround({
      friction: 1,
      closed: true,
      filled: true,
      curveType: CurveType.LINEAR,
      controlPoints: points(0, 100, 800, 100, 800, -200, 0, -200),
    }),
  'styled ground'() {
    const terrain = addGround({ friction: 1 });
    terrain.addComponent(StyledTerrain).style = addNode().addComponent(TerrainStyle);
    return terrain;
  },
  'the floor of a trench'() {
    const terrain = addGround({ friction: 1, controlPoints: flat(160), thickness: 150 });
    terrain.addComponent(DestructibleTerrain).carvePolygon(points(20, 100, 780, 100, 780, 200, 20, 200));
    return terrain;
  },
};

describe('the colliders of a zone', () => {
  for (const [name, add] of Object.entries(GROUNDS)) {
    it(`have its friction from end to end on ${name}`, () => {
      const zones = zonesOf(add());
      const zone = zones.addZone({ from: 333, to: 471, friction: 0.05, blend: 200 });
      const row = () => (step(), [332, 334, 470, 472].map((x) => frictionsAt(x, 99.99)));
      expect(row()).to.eql([[1], [0.05], [0.05], [1]]);
      Object.assign(zone, { friction: 0, to: 400 });
      expect(row()).to.eql([[1], [0], [1], [1]]);
      zones.enabled = false;
      expect(row()).to.eql([[1], [1], [1], [1]]);
    });

    it(`let a box slide over many borders on ${name}, both ways`, function () {
      this.timeout(30_000);
      zonesOf(add()).addZone({ from: 7, to: 44, period: 71, friction: 0.1 });
      for (const speed of [4, -4, 15, -15]) {
        const box = addBox(speed > 0 ? 100 : 700, 120.5);
        step(10);
        launch(box, speed, 0);
        const heights = [];
        run(Math.floor((580 * 60) / (32 * Math.abs(speed))), () => heights.push(box.node.position.y - 120.5));
        // One ordinary seam between pieces takes up to 0.7% at 4 m/s, and the box passes 16 borders.
        expect(box.body.linearVelocity.x / speed, `at ${speed} m/s`).to.be.within(0.97, 1.001);
        // One ordinary seam lifts it by up to 0.8 px.
        expect(Math.max(...heights.map(Math.abs))).to.be.below(2);
        box.node.destroy();
      }
    });
  }

  it('let a box slide down a curved band as it does without zones', function () {
    this.timeout(60_000);
    const hill = points(0, 500, 200, 440, 400, 300, 600, 230, 900, 200);
    const zones = zonesOf(
      addGround({ controlPoints: hill, renderMode: TerrainRenderMode.TANGENT_MODE, physicsThickness: 80 }),
    );
    const speedAtFoot = () => {
      const box = addBox(60, 510, 30);
      for (let i = 0; i < 600 && box.node.position.x < 750; i++) step();
      const { x } = box.body.linearVelocity;
      box.node.destroy();
      return x;
    };
    const plain = speedAtFoot();
    const zone = zones.addZone({ from: 0, to: 30, period: 64, friction: 1 });
    expect(plain).to.be.above(10);
    for (const to of [9, 23, 37, 51]) {
      zone.to = to;
      expect(speedAtFoot() / plain, `to ${to}`).to.be.closeTo(1, 0.03);
    }
  });

  it('slow a box only outside an icy zone', () => {
    zonesOf(addGround({ friction: 1 })).addZone({ from: 0, to: 400, friction: 0 });
    const box = addBox(100, 120.5);
    box.collider.friction = 0.25;
    box.collider.apply();
    launch(box, 5, 0);
    step(90);
    expect(box.body.linearVelocity.x).to.be.closeTo(5, 0.01);
    step(120);
    expect(box.body.linearVelocity.x).to.be.closeTo(0, 0.01);
    expect(box.node.position.x).to.be.within(440, 510);
  });

  it('give way to a painted material', () => {
    const terrain = addGround({ friction: 1 });
    zonesOf(terrain).addZone({ friction: 0.05 });
    const layers = terrain.addComponent(TerrainLayers);
    layers.addLayer().paint(layers.addMaterial({ friction: 3 }), 400, 100, 100);
    step();
    expect([frictionsAt(100, 99.99), frictionsAt(410, 99.99)]).to.eql([[0.05], [3]]);
  });

  it('are made again only where a zone has changed', () => {
    const zone = zonesOf(addGround({ controlPoints: points(0, 100, 300, 160, 600, 90, 900, 150) })).addZone({
      from: 100,
      to: 200,
      friction: 0,
    });
    step();
    const far = () =>
      fixtures()
        .filter((each) => each.points.every(({ x }) => x > 300))
        .map(({ fixture }) => fixture);
    const before = new Set(far());
    zone.to = 250;
    step();
    expect(far().filter((fixture) => before.has(fixture)).length)
      .to.equal(before.size)
      .and.be.above(3);
  });

  for (const [name, type] of Object.entries({ zones: TerrainZones, cuts: DestructibleTerrain })) {
    it(`leave no old piece when ${name} come in the frame in which the ground is moved`, () => {
      const terrain = addGround();
      step();
      terrain.controlPoints = flat(300);
      terrain.heightAt(0);
      terrain.addComponent(type);
      step();
      expect([frictionsAt(100, 99), frictionsAt(100, 299)]).to.eql([[], [0.2]]);
    });
  }

  it('stream with endless ground, through origin shifts', function () {
    this.timeout(30_000);
    const world = addEndlessWorld({ shiftDistance: 1024 });
    Object.assign(world.terrain, { physicsOnOff: true, friction: 1 });
    world.endless.heightFunction = () => 0;
    zonesOf(world.terrain).addZone({ from: 1000, to: 2000, period: 3000, friction: 0.05 });
    for (const border of [1000, 4000, -2000, 3_001_000, 1000]) {
      world.moveTo(border);
      run(3);
      const { x, y } = world.terrain.node.worldPosition;
      expect(
        [-2, 2].map((by) => frictionsAt(x + border + by, y - 0.02)),
        `at ${border}`,
      ).to.eql([[1], [0.05]]);
    }
  });
});

describe("a zone's props", () => {
  function addScene() {
    const terrain = addTerrain({ controlPoints: flat(100) });
    const settings = { spriteFrames: [makeFrame(4, 4)], spacing: 10, jitter: 0 };
    const addProps = () => Object.assign(terrain.addComponent(TerrainProps), settings);
    return { terrain, zones: zonesOf(terrain), pines: addProps(), flowers: addProps() };
  }
  const placesOf = (props) => (step(), props.nodes.map((node) => Math.round(node.worldPosition.x)));

  it('stand only in the zones that list them, where they would have stood', () => {
    const { zones, pines, flowers } = addScene();
    const all = placesOf(pines);
    const isSnow = (x) => x >= 203 && x < 403;
    const snow = zones.addZone({ from: 203, to: 403, props: [pines] });
    expect([placesOf(pines), placesOf(flowers)]).to.eql([all.filter(isSnow), all]);
    zones.zones.unshift(zones.addZone({ props: [flowers] }));
    zones.zones.pop();
    expect(placesOf(flowers)).to.eql(all.filter((x) => !isSnow(x)));
    snow.props.push(flowers);
    expect(placesOf(flowers)).to.eql(all);
    zones.destroy();
    step();
    expect(placesOf(pines)).to.eql(all);
  });

  it('come back everywhere when zones on an inactive node are destroyed', () => {
    const { terrain, zones, pines } = addScene();
    const all = placesOf(pines);
    zones.addZone({ from: 0, to: 50, props: [pines] });
    terrain.node.active = false;
    zones.destroy();
    step();
    terrain.node.active = true;
    expect(placesOf(pines)).to.eql(all);
  });

  it('thin out over a blend', () => {
    const { zones, pines } = addScene();
    pines.spacing = 2;
    zones.addZone({ from: 400, blend: 400, props: [pines] });
    const places = placesOf(pines);
    const count = (from) => places.filter((x) => x >= from && x < from + 200).length;
    expect([count(0), count(600)]).to.eql([0, 100]);
    expect(count(200)).to.be.within(13, 37);
    expect(count(400)).to.be.within(63, 87);
  });

  it('stay away while a level lacks their zone, and come back with it', () => {
    const { terrain, zones, pines } = addScene();
    zones.addZone({ name: 'mud', from: 0, to: 50 });
    const without = terrain.exportLevel();
    zones.addZone({ name: 'snow', from: 203, to: 403, props: [pines] });
    const [level, places] = [terrain.exportLevel(), placesOf(pines)];
    terrain.importLevel(without);
    expect(placesOf(pines)).to.eql([]);
    terrain.importLevel(level);
    expect(placesOf(pines)).to.eql(places).and.have.length(20);
  });
});

describe('TerrainZones', () => {
  it('tells which zone a place is in, and finds and removes zones', () => {
    const zones = zonesOf(addTerrain());
    const snow = zones.addZone({ name: 'snow', from: 1000, to: 5000 });
    const ice = zones.addZone({ name: 'ice', from: 2000, to: 2100, period: 10_000 });
    expect([snow.blend, snow.friction]).to.eql([0, null]);
    const names = () => [999, 1000, 2000, 2100, 5000, -8000].map((x) => zones.zoneAt(x)?.name ?? '-').join(' ');
    expect(names()).to.equal('- snow ice snow - ice');
    expect([zones.getZone('ice'), zones.getZone('mud')]).to.have.ordered.members([ice, null]);
    expect([zones.removeZone(ice), zones.removeZone(ice)]).to.eql([true, false]);
    snow.to = 2050;
    expect(names()).to.equal('- snow snow - - -');
    zones.clear();
    expect(names()).to.equal('- - - - - -');
  });

  it('refuses bad options, names the cause and changes nothing', () => {
    const zones = zonesOf(addTerrain());
    for (const [options, message] of [
      [undefined, 'must be an object'],
      [{ from: 5, to: 5 }, 'to must be more than from'],
      [{ from: NaN }, 'from'],
      [{ to: '9' }, 'to'],
      [{ from: 0, to: 500, period: 400 }, 'period must be 0, or at least'],
      [{ from: 0, period: 400 }, 'period'],
      [{ blend: -1 }, 'blend'],
      [{ friction: -1 }, 'friction'],
      [{ name: 7 }, 'name'],
      [{ tint: 'red' }, 'tint'],
      [{ frame: makeFrame(2, 2).texture }, /frame must be a .*SpriteFrame/],
      [{ style: zones }, 'no TerrainStyle'],
      [{ props: zones }, 'props must be a list'],
      [{ props: [zones] }, 'props[0] has no TerrainProps'],
    ]) {
      expect(() => zones.addZone(options)).to.throw(message);
    }
    expect(() => zones.zoneAt(NaN)).to.throw('x');
    expect(zones.zones).to.eql([]);
    for (let i = 0; i < 256; i++) zones.addZone({ from: i, to: i + 1 });
    expect(() => zones.addZone({})).to.throw('at most 256');
  });

  it('reports a bad saved zone once, and keeps it and the others', () => {
    const zones = zonesOf(addTerrain());
    const [bad, good] = [{ to: -5 }, { props: [zones] }].map((fields) => Object.assign(new TerrainZone(), fields));
    zones.zones = [bad, good, null];
    step(3);
    expect(takeWarnings().join('|')).to.match(/^[^|]*Zone 0 is left out: to must[^|]*\|[^|]*Zone 1: props\[0\][^|]*$/);
    expect([zones.zoneAt(10), zones.zones[0]]).to.have.ordered.members([good, bad]);
  });

  it('is saved in a scene and copied with its node, open ends included', async () => {
    const terrain = addTerrain();
    const props = terrain.addComponent(TerrainProps);
    const style = terrain.addComponent(TerrainStyle);
    const zones = zonesOf(terrain);
    zones.addZone({
      name: '雪',
      from: 100,
      friction: 0,
      blend: 40,
      tint: new Color(1, 2, 3, 255),
      props: [props],
      style,
    });
    zones.addZone({ to: -50 });
    for (const node of [await saveAndLoad(terrain.node), instantiate(terrain.node)]) {
      node.parent = stage.canvas;
      step();
      const zone = node.getComponent(TerrainZones).zoneAt(1e7);
      expect(zone.props[0]).to.equal(node.getComponent(TerrainProps));
      expect(zone.style).to.equal(node.getComponent(TerrainStyle));
      expect(node.getComponent(CurveTexture2D).exportLevel()).to.equal(terrain.exportLevel());
    }
  });

  it('travels in levels and patches, and finds its art by name', () => {
    const [source, copy] = [addTerrain(), addTerrain()];
    const frame = makeFrame(4, 4);
    const snow = zonesOf(source).addZone({ name: 'snow', from: 10, to: 90, period: 500, friction: 0.1 });
    const zones = zonesOf(copy);
    zones.addZone({ name: 'snow', frame });
    const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
    receiver.apply(sender.snapshot());
    snow.to = 120;
    for (const patch of sender.takePatches()) receiver.apply(patch);
    expect(zones.zoneAt(610)).to.include({ name: 'snow', friction: 0.1, frame });
    const level = JSON.parse(source.exportLevel());
    expect(level.parts.zones).to.eql([{ name: 'snow', from: 10, to: 120, period: 500, friction: 0.1 }]);
    level.parts.zones[0].to = 5;
    expect(() => copy.importLevel(JSON.stringify(level))).to.throw('parts.zones[0].to must be more than from');
    expect(zones.zones[0].to).to.equal(120);
    const fresh = addTerrain();
    fresh.importLevel(source.exportLevel());
    expect(fresh.getComponent(TerrainZones).zoneAt(20).name).to.equal('snow');
  });

  it('rebuilds nothing on idle frames, and frees all that it made', () => {
    const cycle = () => {
      const terrain = addTerrain({ controlPoints: flat(100), physicsOnOff: true });
      zonesOf(terrain).addZone({ from: 0, to: 100, period: 200, blend: 20, frame: makeFrame(4, 4), friction: 0 });
      step(2);
      const versions = () => terrain.core.mesh.meshes.toArray().map(({ version }) => version);
      const [{ mesh }, before] = [terrain.core, versions()];
      let changes = 0;
      terrain.on(CurveTexture2D.CHANGED, () => changes++);
      step(5);
      expect([changes, terrain.core.mesh === mesh, versions()]).to.eql([0, true, before]);
      terrain.node.destroy();
      step(2);
      const { meshBuffers, fixtures: count, bodies } = liveResources();
      return [meshBuffers, count, bodies];
    };
    expect(cycle()).to.eql(cycle());
  });
});
