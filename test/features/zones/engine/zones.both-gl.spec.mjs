import { Color } from 'cc';
import { expect } from 'chai';
import {
  DestructibleTerrain,
  EdgeRule,
  LooseParts,
  StyledTerrain,
  TerrainRenderMode,
  TerrainStyle,
  TerrainZones,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, BLOCK, GREEN, RED } from '../../../support/alone.mjs';
import { addEndlessWorld } from '../../../support/endless-world.mjs';
import { colorsAt, countDifferences, noise } from '../../../support/pictures.mjs';
import { run } from '../../../support/samples.mjs';
import { addNode, drawCalls, makeFrame, readPixels, stage, step } from '../../../support/stage.mjs';

const BLUE = [30, 60, 220];
const WHITE = [255, 255, 255];
const plain = (color) => makeFrame(16, 16, color);
const zonesOf = (terrain) => terrain.addComponent(TerrainZones);

/** Its edge stands 10 px above the ground and reaches 10 px into it. */
function addStyle(fill, edge) {
  const rule = Object.assign(new EdgeRule(), { frames: [plain(edge)], thickness: 20, offset: 10 });
  return Object.assign(addNode().addComponent(TerrainStyle), { fillFrame: plain(fill), edges: [rule] });
}

function screen() {
  step();
  return readPixels();
}

const GROUNDS = {
  'vertical ground': () => addGround(),
  'ground with a flat bottom': () => addGround({ flatBottom: true, baseLine: 50 }),
  'ground as deep as its picture': () => addGround({ thickness: 0, spFrame: makeFrame(16, 90, GREEN) }),
  'a band': () => addGround({ renderMode: TerrainRenderMode.TANGENT_MODE }),
  'a centred band': () => addGround({ renderMode: 2 }),
  'a filled loop': () => addGround({ controlPoints: BLOCK, closed: true, spFrame: null, fillFrame: plain(GREEN) }),
  'a filled loop with a band': () => addGround({ controlPoints: BLOCK, closed: true, fillFrame: plain(GREEN) }),
  'a styled fill'() {
    const terrain = addGround();
    const style = Object.assign(addNode().addComponent(TerrainStyle), { fillFrame: plain(GREEN) });
    Object.assign(terrain.addComponent(StyledTerrain), { style, baseLine: 50 });
    return terrain;
  },
  'carved and added ground'() {
    const terrain = addGround();
    const ground = terrain.addComponent(DestructibleTerrain);
    ground.carveCircle(310, 290, 50);
    ground.addCircle(480, 330, 70);
    return terrain;
  },
};

describe('zones on the screen', () => {
  for (const [name, addTerrain] of Object.entries(GROUNDS)) {
    it(`replace every pixel of ${name} from one end to the other, and no other`, () => {
      const terrain = addTerrain();
      const before = screen();
      const zones = zonesOf(terrain);
      const zone = zones.addZone({ from: 333, to: 471, frame: makeFrame(8, 32, RED) });
      const after = screen();
      let [replaced, wrong, worst] = [0, 0, 0];
      for (let y = 0; y < 600; y++) {
        for (let x = 0; x < 800; x++) {
          // Antialiasing covers a part of each pixel on the outline.
          const cover = before.at(x, y)[1] / GREEN[1];
          const isInside = x >= 333 && x < 471;
          if (isInside) replaced += cover;
          const error = Math.abs(after.at(x, y)[0] - cover * (isInside ? RED : GREEN)[0]);
          if (error > 1) wrong++;
          worst = Math.max(worst, error);
        }
      }
      expect(replaced).to.be.above(138 * 80);
      // A slanted outline that is split may round one of a pixel's four samples the other way.
      expect(worst).to.be.at.most(RED[0] / 4 + 1);
      expect(wrong).to.be.at.most(10);
      zones.removeZone(zone);
      expect(countDifferences(before, screen())).to.equal(0);
    });
  }

  it('cross-fade evenly over the blend, and let no background through', () => {
    stage.camera.clearColor = new Color(0, 0, 255, 255);
    const terrain = addGround({ spFrame: plain([0, 255, 0]) });
    zonesOf(terrain).addZone({ from: 200, to: 600, blend: 100, frame: plain([255, 0, 0]) });
    const { at } = screen();
    for (let x = 0; x < 800; x++) {
      const share = Math.max(0, Math.min(1, (x + 0.5 - 150) / 100, (650 - x - 0.5) / 100));
      for (const y of [202, 298]) {
        [255 * share, 255 * (1 - share), 0].forEach((value, i) =>
          expect(at(x, y)[i], `at ${x}`).to.be.closeTo(value, 2),
        );
      }
    }
  });

  it('show nothing of the ground behind art that is see-through', () => {
    zonesOf(addGround()).addZone({ from: 200, to: 600, frame: plain([255, 0, 0, 0]) });
    expect(colorsAt([199, 250], [200, 250], [599, 250], [600, 250])).to.eql([GREEN, BLACK, BLACK, GREEN]);
  });

  it('keep the mapping of a picture that they share with the ground', () => {
    const frame = makeFrame(24, 20, (x, y) => noise(x, y).slice(0, 3));
    const terrain = addGround({ spFrame: frame });
    const before = screen();
    zonesOf(terrain).addZone({ from: 100, to: 190, period: 200, blend: 30, frame });
    expect(countDifferences(before, screen())).to.equal(0);
  });

  it('repeat, overlap, tint, and follow a change of any field', () => {
    const zones = zonesOf(addGround({ spFrame: plain(WHITE) }));
    const stripe = zones.addZone({ from: 1000, to: 1100, period: 300, frame: plain(RED) });
    const top = zones.addZone({ from: 450, to: 550, tint: new Color(...BLUE, 255) });
    const row = () => colorsAt(...[50, 150, 420, 470, 520, 750].map((x) => [x, 250]));
    expect(row()).to.eql([WHITE, RED, RED, BLUE, BLUE, RED]);
    zones.zones.reverse();
    expect(row()).to.eql([WHITE, RED, RED, RED, BLUE, RED]);
    stripe.frame = plain(GREEN);
    top.from = 0;
    expect(row()).to.eql([BLUE, GREEN, GREEN, GREEN, BLUE, GREEN]);
    zones.enabled = false;
    expect(row()).to.eql(Array(6).fill(WHITE));
  });

  for (const own of ['plain', 'styled']) {
    it(`draw a style's fill and edges on ${own} ground, also round a crater`, () => {
      const terrain = addGround();
      if (own === 'styled')
        Object.assign(terrain.addComponent(StyledTerrain), { style: addStyle(GREEN, BLUE), baseLine: 200 });
      zonesOf(terrain).addZone({ from: 300, to: 500, style: addStyle(RED, WHITE) });
      const column = (x) => colorsAt(...[305, 295, 280, 202, 198].map((y) => [x, y]));
      const outside = own === 'styled' ? [BLUE, BLUE, GREEN, GREEN, BLACK] : [BLACK, GREEN, GREEN, GREEN, BLACK];
      const inside = [WHITE, WHITE, RED, RED, BLACK];
      expect([299, 300, 499, 500].map(column)).to.eql([outside, inside, inside, outside]);
      terrain.addComponent(DestructibleTerrain).carveCircle(400, 300, 50);
      expect(colorsAt([400, 305], [400, 280], [400, 247], [400, 220])).to.eql([BLACK, BLACK, WHITE, RED]);
    });
  }

  it('leave their art on a part that falls off', () => {
    const terrain = addGround();
    zonesOf(terrain).addZone({ from: 700, frame: plain(RED) });
    const ground = Object.assign(terrain.addComponent(DestructibleTerrain), { looseParts: LooseParts.FALL });
    ground.carveLine({ x: 600, y: 400 }, { x: 600, y: 100 }, 20);
    step(20);
    expect(ground.fallenParts).to.have.length(1);
    const y = 250 - (0.5 * 320 * 20 ** 2) / 60 ** 2;
    expect(colorsAt([690, y], [710, y], [710, 295])).to.eql([GREEN, RED, BLACK]);
  });

  it('take no draw call while they are out of view', () => {
    const terrain = addGround();
    step();
    const calls = drawCalls();
    zonesOf(terrain).addZone({ from: 900, to: 2000, frame: plain(RED) });
    step();
    expect(drawCalls()).to.equal(calls);
  });

  it('leave a gap in endless ground empty, and go on after it', () => {
    const world = addEndlessWorld();
    world.grass.node.active = false;
    world.endless.heightFunction = (x) => (Math.abs(x) < 50 ? null : 0);
    const zone = zonesOf(world.terrain).addZone({ from: -200, to: 200, blend: 40, frame: plain(RED) });
    world.moveTo(0);
    const row = () => colorsAt(...[300, 345, 400, 455, 500].map((x) => [x, 200]));
    expect(row()).to.eql([RED, RED, BLACK, RED, RED]);
    zone.style = addStyle(BLUE, WHITE);
    zone.frame = null;
    expect(colorsAt([300, 200], [400, 200], [400, 300], [500, 305])).to.eql([BLUE, BLACK, BLACK, WHITE]);
  });

  for (const start of [0, 12_000_000]) {
    it(`look the same on endless ground at ${start} from either side, by a jump and across origin shifts`, function () {
      this.timeout(60_000);
      const world = addEndlessWorld({ shiftDistance: 1024, hillHeight: 150 });
      const zones = zonesOf(world.terrain);
      const frame = makeFrame(64, 64, (x) => [0, 0, 128 + 100 * Math.sin((x * Math.PI) / 32)], { linear: true });
      zones.addZone({ from: 0, to: 1000, period: 2000, blend: 120, frame });
      zones.addZone({ from: 4100, to: 4300, period: 3000, style: addStyle(RED, WHITE) });
      const arrive = (...route) => {
        for (const x of route) {
          world.moveTo(start + x);
          run(2);
        }
        return screen();
      };
      const drive = (from, by) => Array.from({ length: 9 }, (_, i) => from + by * i);
      const jumped = arrive(4000);
      const redAt = (x) => jumped.at(x, 200).join() === RED.join();
      expect([499, 500, 699, 700].map(redAt)).to.eql([false, true, true, false]);
      expect(countDifferences(jumped, arrive(...drive(0, 500)), 3)).to.be.below(100);
      expect(countDifferences(jumped, arrive(...drive(8000, -500)), 3)).to.be.below(100);
      expect(world.terrain.node.position.x).not.to.equal(0);
    });
  }
});
