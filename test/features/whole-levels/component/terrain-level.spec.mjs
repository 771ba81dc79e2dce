import { expect } from 'chai';
import { Contact2DType, instantiate, JsonAsset, Node } from 'cc';
import fc from 'fast-check';
import * as api from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { Cutouts } from '../../../../extensions/curve-texture-2d/assets/features/destruction/cutouts.ts';
import { HeadlessLevel } from '../../../../node/headless-level.ts';
import frozen from '../../../fixtures/level-v2.json';
import versionOne from '../../../fixtures/level-v1-parts.json';
import { addNode, fixtures, liveResources, loadPrefab, makeFrame, save } from '../../../support/stage.mjs';
import { saveAndLoad, stage, step, takeWarnings } from '../../../support/stage.mjs';
import { addBall, addTerrain, isSolid } from '../../../support/terrain.mjs';
import { anyLevel, block, FROZEN_PLACES, LINE, wholeLevel } from '../../../support/whole-levels.mjs';

const { CurveTexture2D, DestructibleTerrain, StyledTerrain, TerrainLevel, TerrainProps, TerrainStyle } = api;
const NAMES = ['dirt', 'rope', 'snow', 'rock', 'bush', 'boulder', 'grass', 'meadow'];

const addLevel = () => addNode('Level').addComponent(TerrainLevel);
const saved = (level) => JSON.parse(level.save());
const namesUnder = (node) => node.children.map(({ name }) => name);
const assetOf = (json) => Object.assign(new JsonAsset(), { json });
const newFrame = (name = '') => Object.assign(makeFrame(16, 16), { name });

function giveArt(level) {
  const style = addNode('Style', { parent: level.node }).addComponent(TerrainStyle);
  const art = Object.fromEntries(NAMES.map((name) => [name, newFrame()]));
  Object.assign(art, { meadow: style, boulder: loadPrefab(save(new Node('Boulder'))) });
  for (const name of NAMES) level.setArt(name, art[name]);
  return art;
}

function frozenLevel() {
  const level = addLevel();
  const art = giveArt(level);
  level.load(frozen);
  return { level, art };
}

function expectArt(level, art) {
  const ground = level.getTerrain('Ground');
  const [zone] = ground.getComponent(api.TerrainZones).zones;
  const boulders = ground.node.getChildByName('Boulders').getComponent(TerrainProps);
  const found = [
    [ground.spFrame, art.dirt],
    [ground.getComponent(DestructibleTerrain).rimFrame, art.rope],
    [ground.getComponent(api.TerrainLayers).materials[0].frame, art.snow],
    [zone.frame, art.rock],
    [zone.props[0], boulders],
    [boulders.prefabs[0], art.boulder],
    [boulders.spriteFrames[0], art.bush],
    [level.terrains[1].fillFrame, art.rock],
    [level.getTerrain('Rope').capFrame, art.rope],
    [level.terrains[3].getComponent(StyledTerrain).style, art.meadow],
  ];
  found.forEach(([actual, expected], i) => expect(actual === expected, `art ${i}`).to.equal(true));
}

function frontmostAt(level, x, y) {
  const all = level.node.getComponentsInChildren(CurveTexture2D).reverse();
  return all.find((terrain) => terrain.enabledInHierarchy && terrain.containsWorld(x, y))?.node.name ?? null;
}

function expectPlaces(level) {
  expect(FROZEN_PLACES.map(([x, y]) => [x, y, frontmostAt(level, x, y)])).to.eql(FROZEN_PLACES);
  step();
  const solids = [isSolid(level.terrains[1], 120, 300), isSolid(level.terrains[1], 172, 440)];
  expect([...solids, isSolid(level.terrains[3], 600, 440)]).to.eql([true, false, true]);
}

describe('TerrainLevel', () => {
  it('loads the frozen file with its art and shape, and saves the same', () => {
    const { level, art } = frozenLevel();
    expect(namesUnder(level.node)).to.eql(['Style', 'Ground', 'Island', 'Trim', 'Island', 'Secret', 'Guide']);
    expectArt(level, art);
    expectPlaces(level);
    expect([saved(level), level.missingArt]).to.eql([frozen, []]);
  });

  it('warns once of missing names, keeps the shape, and keeps the names through a scene save and a copy', () => {
    const level = addLevel();
    level.load(JSON.stringify(frozen));
    const warnings = takeWarnings();
    expect(warnings).to.have.length(1);
    for (const name of NAMES) expect(warnings[0]).to.include(`"${name}"`);
    expectPlaces(level);
    expect(saved(level)).to.eql(frozen);

    const reopened = saveAndLoad(level.node).getComponent(TerrainLevel);
    expect(saved(instantiate(level.node).getComponent(TerrainLevel))).to.eql(frozen);
    level.node.destroy();
    reopened.node.parent = stage.canvas;
    expect(takeWarnings()).to.eql(warnings);
    expectPlaces(reopened);
    expect([saved(reopened), reopened.art]).to.eql([frozen, []]);
    expectArt(reopened, giveArt(reopened));
    expect([saved(reopened), reopened.missingArt]).to.eql([frozen, []]);
  });

  it("draws a filled loop's band without its frame, as Node assumes", () => {
    const settings = { ...block(100).settings, renderMode: 'tangent-center', thickness: 40, physicsOnOff: true };
    const file = wholeLevel(block(100, { settings, art: { frame: 'moss' } }));
    const [level, server] = [addLevel(), new HeadlessLevel()];
    for (const each of [level, server]) each.load(file);
    expect(takeWarnings()).to.have.length(1);
    step();
    const tests = [(x) => level.terrains[0].contains(x, 0), (x) => isSolid(level.terrains[0], x, 1)];
    for (const test of [...tests, (x) => !!server.terrainAt(x, 0)]) expect([115, 125].map(test)).to.eql([true, false]);
  });

  it('keeps two names for one frame apart, and prefers art that was put in by hand', () => {
    const level = addLevel();
    const frame = newFrame();
    for (const name of ['a', 'b']) level.setArt(name, frame);
    level.load(wholeLevel(...['a', 'b', 'b', 'c'].map((name) => ({ points: LINE, art: { frame: name } }))));
    expect(takeWarnings()).to.have.length(1);
    level.terrains[2].spFrame = null;
    level.terrains[3].spFrame = frame;
    expect(saved(level).terrains.map(({ art }) => art?.frame)).to.eql(['a', 'b', undefined, 'a']);
  });

  it('keeps a missing name with its zone, material or props while they are edited and others go', () => {
    const level = addLevel();
    const zones = [0, 20, 40].map((from) => ({ from, to: from + 10 }));
    level.load(
      wholeLevel({
        points: LINE,
        parts: { zones, layers: { materials: [{ name: 'Top' }] } },
        art: { zones: [{ frame: 'ice' }, null, { frame: 'mud' }], layerMaterials: ['snow'] },
        props: [{ art: ['fern'] }, { art: ['moss'], settings: { seed: 7 } }, { name: 'Trees', art: ['oak'] }],
      }),
    );
    expect(takeWarnings()).to.have.length(1);
    const [ground] = level.terrains;
    const zoned = ground.getComponent(api.TerrainZones);
    zoned.removeZone(zoned.zones[0]);
    zoned.zones[1].name = 'Swamp';
    Object.assign(ground.getComponent(api.TerrainLayers).materials[0], { name: 'Cover', friction: 0.9 });
    ground.getComponent(TerrainProps).destroy();
    ground.node.getChildByName('Trees').name = 'Forest';
    step();
    for (const each of [level, saveAndLoad(level.node).getComponent(TerrainLevel)]) {
      const [{ art, props }] = saved(each).terrains;
      expect(art).to.eql({ layerMaterials: ['snow'], zones: [null, { frame: 'mud' }] });
      expect(props.map(({ art }) => art)).to.eql([['moss'], ['oak']]);
    }
    const mud = newFrame();
    level.setArt('mud', mud);
    expect([zoned.zones.map(({ frame }) => frame === mud), level.missingArt]).to.eql([
      [false, true],
      ['snow', 'moss', 'oak'],
    ]);
  });

  it('refuses to save a follower whose target is destroyed, as its shape would be lost', () => {
    const level = addLevel();
    level.load(wholeLevel({ name: 'Dirt', points: LINE }, { name: 'Grass', follows: 'Dirt' }));
    step();
    level.terrains[0].node.destroy();
    step();
    expect(level.terrains[0].length).to.equal(100);
    expect(() => level.save()).to.throw('"Grass" follows a terrain that has been destroyed.');
    level.terrains[0].syncOnOff = false;
    expect(saved(level).terrains).to.have.length(1);
  });

  it('draws the follower of a cut-out only while that is hidden, as Node does', () => {
    const [level, server] = [addLevel(), new HeadlessLevel()];
    const cave = block(30, { name: 'Cave', cutout: 'carve', hidden: true });
    const rim = { name: 'Rim', follows: 'Cave', settings: { renderMode: 'tangent-center', thickness: 10 } };
    for (const each of [level, server]) each.load(wholeLevel(block(100, { children: [cave] }), rim));
    for (const hidden of [true, false, true]) {
      level.getTerrain('Cave').node.active = !hidden;
      server.getTerrain('Cave').hidden = hidden;
      step();
      expect([level, server].map((each) => each.getTerrain('Rim').contains(30, 0))).to.eql([hidden, hidden]);
    }
    expect(takeWarnings().join()).to.match(/follow a cut-out are neither drawn nor solid/);
  });

  it('names the art of a level that was built by hand, and loads it again', () => {
    const level = addLevel();
    const frames = [newFrame('dirt'), newFrame('dirt'), newFrame()];
    const built = frames.map((spFrame) => addTerrain({ spFrame }, { parent: level.node }));
    Object.assign(built[0], { syncTarget: built[2].node, syncOnOff: true });
    step();
    built[2].setPoint(1, -100, 90);
    const before = built.map((terrain) => terrain.exportLevel());
    level.load(level.save());
    step();
    expect(level.art.map(({ name }) => name)).to.eql(['dirt', 'dirt-2', 'frame']);
    expect(level.terrains.map(({ spFrame }) => frames.indexOf(spFrame))).to.eql([0, 1, 2]);
    expect(level.terrains.map((terrain) => terrain.exportLevel())).to.eql(before);
    expect(level.terrains[0].syncTarget === level.terrains[2].node).to.equal(true);
  });

  it('has the shape and the text that Node has, for any level, also on an inactive node', () => {
    const [level, server] = [addLevel(), new HeadlessLevel()];
    const places = Array.from({ length: 200 }, (_, i) => [19.7 * (i % 20) - 190.13, 1.913 * i - 190.07]);
    const holds = (json, isActive) => {
      level.node.active = isActive;
      level.load(json);
      server.load(json);
      const own = (terrains) => terrains.map((terrain) => places.map(([x, y]) => terrain.contains(x, y)).join());
      expect(own(level.terrains)).to.eql(own(server.terrains));
      expect(level.save()).to.equal(server.save());
      level.node.active = true;
      expect(places.map(([x, y]) => frontmostAt(level, x, y))).to.eql(
        places.map(([x, y]) => server.terrainAt(x, y)?.name ?? null),
      );
      step();
    };
    fc.assert(fc.property(anyLevel, fc.boolean(), holds), { seed: 17, numRuns: 12 });
  });

  it("puts new terrains in the old ones' place, leaves other children, and leaks nothing", () => {
    const { level } = frozenLevel();
    addNode('Player', { parent: level.node });
    step(2);
    const resources = liveResources();
    const old = level.terrains;
    level.load(assetOf(versionOne));
    expect(namesUnder(level.node)).to.eql(['Style', 'Terrain', 'Player']);
    expect(level.terrains[0].heightAt(-200)).to.be.closeTo(-25, 0.25);
    expect(saved(level).parts).to.equal(undefined);
    step();
    expect(old.some((terrain) => terrain.isValid)).to.equal(false);
    level.load(frozen);
    step(2);
    expect(liveResources()).to.eql(resources);
  });

  it('cuts a ground once for all its cut-outs, and not at all as it goes', () => {
    const { apply } = Cutouts.prototype;
    const holes = Array.from({ length: 8 }, (_, i) => block(5, { cutout: 'carve', position: { x: 12 * i, y: 0 } }));
    let count = 0;
    Cutouts.prototype.apply = function () {
      if (!this.isEmpty) count++;
      return apply.call(this);
    };
    try {
      for (const level of [addLevel(), new HeadlessLevel()]) {
        for (const file of [wholeLevel(block(100, { children: holes })), wholeLevel()]) {
          level.load(file);
          step();
        }
      }
    } finally {
      Cutouts.prototype.apply = apply;
    }
    expect(count).to.equal(2);
  });

  it('changes nothing for a bad file, or if a style in the table would go', () => {
    const { level } = frozenLevel();
    const { terrains } = level;
    expect(() => level.load({ ...frozen, terrains: [...frozen.terrains, {}] })).to.throw('terrains[6].points');
    expect(() => level.load(null)).to.throw('The level must be an object');
    expect(() => level.setArt('x', newFrame().texture)).to.throw('Art must be a SpriteFrame');
    level.setArt('inner', terrains[0].addComponent(TerrainStyle));
    expect(() => level.load(frozen)).to.throw('The style "inner" is on "Ground", which a load would destroy.');
    expect(level.terrains.every((terrain, i) => terrain === terrains[i])).to.equal(true);
    expect(saved(level)).to.eql(frozen);
  });

  it('says what a file cannot hold', () => {
    const level = addLevel();
    const ground = addTerrain({}, { parent: level.node });
    addTerrain({}, { name: 'Deep', parent: addNode('Group', { parent: level.node }) });
    expect(saved(level).terrains).to.have.length(1);
    expect(takeWarnings().join()).to.include('Not saved: "Deep".');
    Object.assign(ground, { spFrame: newFrame(), syncTarget: addTerrain({}, { name: 'Far' }).node, syncOnOff: true });
    expect(() => level.save()).to.throw('"Ground" follows "Far", which is not in the level.');
    expect(level.art).to.eql([]);
  });

  it('does not save fallen parts, and removes them on a load', () => {
    const level = addLevel();
    level.load(wholeLevel(block(100, { destructible: { looseParts: 'fall' } })));
    const ground = level.terrains[0].getComponent(DestructibleTerrain);
    ground.carveLine({ x: 60, y: -200 }, { x: 60, y: 200 }, 10);
    expect([ground.fallenParts.length, level.terrains.length]).to.eql([1, 1]);
    level.load(level.save());
    expect([namesUnder(level.node), level.terrains[0].contains(90, 0)]).to.eql([['Terrain'], false]);
  });

  it('loads the next level from a contact with this one', () => {
    const level = addLevel();
    const floor = (y) => wholeLevel({ points: LINE, position: { x: 0, y }, settings: { physicsOnOff: true } });
    level.load(floor(300));
    level.terrains[0].on(Contact2DType.BEGIN_CONTACT, () => level.load(floor(200)));
    const ball = addBall(50, 315);
    ball.body.enabledContactListener = true;
    step(90);
    expect(ball.node.position.y).to.be.closeTo(210, 1.5);
    expect(fixtures().filter(({ collider }) => CurveTexture2D.fromCollider(collider))).to.have.length(1);
  });

  it('loads its file at the start, and warns of a bad one', () => {
    const level = addLevel();
    addTerrain({}, { parent: level.node, name: 'Old' });
    level.file = assetOf(wholeLevel({ name: 'New', points: LINE }));
    const scene = saveAndLoad(level.node);
    scene.parent = stage.canvas;
    expect(namesUnder(scene)).to.eql(['New']);
    step();
    expect([namesUnder(level.node), namesUnder(scene)]).to.eql([['New'], ['New']]);
    addLevel().file = assetOf({});
    step(2);
    expect(takeWarnings().join()).to.include('is not loaded. format must be');
  });
});
