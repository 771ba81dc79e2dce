import { Camera, Color, Director, director, instantiate, JsonAsset, Rect, RenderTexture } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  DestructibleTerrain,
  EdgeRule,
  EndlessSection,
  EndlessTerrain,
  StyledTerrain,
  TerrainCap,
  TerrainRenderMode,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { landingHeight } from '../../../support/alone.mjs';
import { CLIFF, CURL, withGaps } from '../../../support/courses.mjs';
import * as kit from '../../../support/stage.mjs';

const { addNode, fixtures, makeFrame, readPixels, saveAndLoad, screenshot, stage, step, takeWarnings } = kit;
const [BLACK, BROWN, GREEN, YELLOW] = [
  [0, 0, 0],
  [150, 90, 40],
  [40, 200, 60],
  [250, 220, 0],
];

/** Gentle ground whose y = 0 is 300 px up the screen. */
function addCourse(properties = {}, settings = {}) {
  const terrain = addNode('Ground', { y: 300 }).addComponent(CurveTexture2D);
  Object.assign(terrain, { physicsOnOff: true, thickness: 200, spFrame: makeFrame(16, 16, BROWN) }, properties);
  const endless = Object.assign(terrain.addComponent(EndlessTerrain), { hillHeight: 100 }, settings);
  return { terrain, endless };
}

function addStyle(terrain, settings) {
  const grass = Object.assign(new EdgeRule(), { minSlope: -60, maxSlope: 60, frames: [makeFrame(16, 16, GREEN)] });
  grass.startCap = makeFrame(16, 16, YELLOW);
  const style = Object.assign(addNode().addComponent(TerrainStyle), { fillFrame: terrain.spFrame, edges: [grass] });
  Object.assign(terrain.addComponent(StyledTerrain), { style, baseLine: -250 }, settings);
}

const colorAt = (pixels, x, y) => pixels.at(x, y).slice(0, 3);
const solidRanges = () =>
  fixtures().map(({ points }) => [Math.min, Math.max].map((end) => end(...points.map(({ x }) => x))));

describe('a gap in endless ground', () => {
  const looks = {
    vertical: () => addCourse(),
    'flat-bottomed': () => addCourse({ flatBottom: true, baseLine: -250, feather: 2 }),
    banded: () => addCourse({ renderMode: TerrainRenderMode.TANGENT_MODE }),
    styled() {
      const course = addCourse();
      addStyle(course.terrain);
      return course;
    },
    carved() {
      const course = addCourse();
      course.endless.heightFunction = withGaps([300, 500]);
      course.terrain.addComponent(DestructibleTerrain).carveCircle(400, 0, 130);
      return course;
    },
  };
  for (const [name, add] of Object.entries(looks)) {
    it(`is neither drawn nor solid in ${name} ground, though its two sides are`, () => {
      const { terrain, endless } = add();
      endless.heightFunction = withGaps([300, 500], [700, 706]);
      step();
      screenshot(`gap-${name}`);
      const pixels = readPixels();
      // A band's end is square to its slope, and a style's caps reach past the lip.
      const margin = name === 'banded' || name === 'styled' ? 30 : 3;
      for (let x = 300 + margin; x < 500 - margin; x += 6) {
        for (let y = 0; y < 600; y += 10) expect(colorAt(pixels, x, y), `${x}, ${y}`).to.eql(BLACK);
        expect(terrain.contains(x, -100)).to.be.false;
      }
      for (const x of [300 - margin, 500 + margin]) expect(colorAt(pixels, x, 160), `${x}`).to.eql(BROWN);
      expect(terrain.raycast({ x: 400, y: 500 }, { x: 400, y: -500 })).to.be.null;
      const reach = name === 'banded' ? 30 : 1;
      expect(solidRanges().filter(([from, to]) => to > 300 + reach && from < 500 - reach)).to.eql([]);
      for (const x of [200, 600]) expect(landingHeight(x, 400)).to.be.closeTo(300 + endless.groundAt(x), 4);
    });
  }

  for (const name of ['vertical', 'styled']) {
    it(`has upright sides in ${name} ground that rises steeply to the lips`, () => {
      const { terrain, endless } = looks[name]();
      endless.heightFunction = (x) => (x > 300 && x < 500 ? null : Math.max(0, 300 - Math.abs(x - 400)));
      step();
      expect(solidRanges().filter(([from, to]) => to > 301 && from < 499)).to.eql([]);
      expect([295, 320, 480, 505].map((x) => terrain.contains(x, 100))).to.eql([true, false, false, true]);
    });
  }

  it("has a style's caps on both lips, also when one lip streams in long after the other", () => {
    const { terrain, endless } = addCourse({}, { radius: 600 });
    addStyle(terrain);
    endless.heightFunction = withGaps([256, 3072]);
    const capsInView = () => {
      const { data } = readPixels();
      return data.filter((red, i) => i % 4 === 0 && red === YELLOW[0] && data[i + 1] === YELLOW[1]).length;
    };
    for (const x of [400, 900, 1400, 1900, 2400, 2900, 2400, 1900, 1400, 900, 400]) {
      stage.camera.node.setPosition(x, 300, 1000);
      step();
      if (x === 400 || x === 2900) expect(capsInView(), `at ${x}`).to.be.within(200, 300);
      else expect(capsInView(), `at ${x}`).to.equal(0);
    }
  });

  it("has a band's round caps on both lips", () => {
    const band = { renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 80, caps: TerrainCap.ROUND };
    const { terrain, endless } = addCourse(band, { hillHeight: 0 });
    endless.heightFunction = withGaps([300, 500]);
    expect([330, 345, 455, 470].map((x) => terrain.contains(x, -40))).to.eql([true, false, false, true]);
  });
});

describe('sections of endless ground', () => {
  const assetOf = (text) => Object.assign(new JsonAsset(), { json: JSON.parse(text) });

  it('are drawn and solid under an overhang', () => {
    const { terrain, endless } = addCourse({ renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 30 });
    terrain.node.setPosition(0, 150);
    endless.addSection(-300, assetOf(CLIFF));
    const y = 150 + endless.groundAt(-300);
    step();
    screenshot('section-band');
    expect([colorAt(readPixels(), 470, y + 250), colorAt(readPixels(), 470, y + 50)]).to.eql([BROWN, BLACK]);
    expect(landingHeight(470, y + 50)).to.be.closeTo(y - 40, 1);
    addStyle(terrain);
    step();
    screenshot('section-styled');
    expect([colorAt(readPixels(), 300, y + 50), colorAt(readPixels(), 470, y + 50)]).to.eql([BROWN, BLACK]);
  });

  it('are dealt from the list, as on a server that has the level', () => {
    const { terrain, endless } = addCourse({}, { sectionSpacing: 3000, seed: 9, follow: addNode() });
    const plain = endless.groundAt(6800);
    endless.sections = [CLIFF, CURL].map((level) => Object.assign(new EndlessSection(), { level: assetOf(level) }));
    endless.sections[1].weight = 2;
    const server = new HeadlessTerrain();
    server.importLevel(terrain.exportLevel());
    for (const x of [6500, -9000, 123456]) {
      endless.follow.setPosition(x, 0);
      step();
      server.streamAround(x);
      expect(terrain.getCurvePoints().map(({ x, y }) => ({ x, y }))).to.eql(server.getCurvePoints());
    }
    expect(endless.groundAt(6800)).to.not.be.closeTo(plain, 20);
  });

  it('are saved with the scene and copied with the node', () => {
    const { terrain, endless } = addCourse();
    expect(endless.addSection(100, CLIFF)).to.be.instanceOf(EndlessSection);
    for (const copy of [saveAndLoad(terrain.node), instantiate(terrain.node)]) {
      copy.parent = stage.canvas;
      expect(copy.getComponent(CurveTexture2D).heightAt(850)).to.equal(terrain.heightAt(850)).and.be.above(200);
    }
  });

  it('leave out an entry that cannot be used, with one warning', () => {
    const { terrain, endless } = addCourse();
    const entry = (level, x) => Object.assign(new EndlessSection(), { level, x, isPlaced: true });
    endless.sections = [new EndlessSection(), entry(assetOf('{"a":1}'), 3000), entry(assetOf(CLIFF), 100), null];
    step(3);
    expect(takeWarnings().join('|')).to.match(/^[^|]*sections\[1\] is left out. format must be[^|]*$/);
    expect(terrain.heightAt(850)).to.be.above(200);
  });
});

describe('streaming', () => {
  it('tells the node of each stretch once its ground can be asked for, and again when it goes', () => {
    const { terrain, endless } = addCourse({}, { follow: addNode(), shiftDistance: 2048 });
    const live = new Set();
    terrain.node.on(EndlessTerrain.STREAMED_IN, (stretch) => {
      live.add(stretch);
      expect(terrain.heightAt(stretch.from + 100)).to.be.closeTo(endless.groundAt(stretch.from + 100), 0.05);
    });
    terrain.node.on(EndlessTerrain.STREAMED_OUT, (stretch) => expect(live.delete(stretch)).to.be.true);
    for (let i = 0; i < 30; i++) {
      endless.follow.setPosition(endless.follow.position.x + 400, 0);
      step();
      expect([...live])
        .to.have.members(endless.stretches)
        .and.length.within(9, 11);
    }
    expect(endless.stretches[0].from).to.be.above(8000);
    endless.enabled = false;
    expect(live.size).to.equal(0);
  });

  for (const kind of ['a corner of the screen', 'a texture', 'the whole screen, later']) {
    it(`stays with the main camera when another draws to ${kind}`, () => {
      const { terrain, endless } = addCourse();
      const texture = new RenderTexture();
      texture.reset({ width: 64, height: 64 });
      const minimap = addNode('Minimap', { x: 40000 }).addComponent(Camera);
      Object.assign(minimap, { projection: Camera.ProjectionType.ORTHO, orthoHeight: 3000, clearColor: Color.BLUE });
      Object.assign(minimap, { visibility: stage.camera.visibility, near: -10, priority: -1 });
      if (kind === 'a corner of the screen') minimap.rect = new Rect(0.8, 0.8, 0.2, 0.2);
      else if (kind === 'a texture') minimap.targetTexture = texture;
      else minimap.priority = 1;
      step(2);
      expect(endless.followX).to.be.closeTo(400, 0.01);
      expect(terrain.heightAt(400)).to.be.a('number');
    });
  }

  it('gives a follower its colliders in the step of a jump, though it comes first in the frame', () => {
    const follower = addNode('Follower', { y: 300 }).addComponent(CurveTexture2D);
    const { terrain, endless } = addCourse({ physicsOnOff: false }, { follow: addNode() });
    Object.assign(follower, { physicsOnOff: true, syncTarget: terrain.node, syncOnOff: true });
    step();
    endless.follow.setPosition(50000, 0);
    let ranges = [];
    director.once(Director.EVENT_BEFORE_PHYSICS, () => (ranges = solidRanges()));
    step();
    expect(ranges.some(([from, to]) => from <= 50000 && to >= 50000)).to.be.true;
  });
});
