import { Color, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  CurveType,
  DestructibleTerrain,
  EdgeRule,
  LooseParts,
  StyledTerrain,
  TerrainCutout,
  TerrainLayers,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { BLACK, GREEN, RED } from '../../../support/alone.mjs';
import { colorsAt, noise } from '../../../support/pictures.mjs';
import { coverCounter, points } from '../../../support/shapes.mjs';
import { addNode, makeFrame, readPixels, screenshot, step } from '../../../support/stage.mjs';
import { addTerrain, piecesIn } from '../../../support/terrain.mjs';

const BLUE = [30, 60, 220];
const HILLS = points(-50, 420, 200, 480, 450, 400, 850, 460);
const FLAT = points(0, 400, 800, 400);
const bright = (x, y) => noise(x, y).map((channel, i) => (i === 0 ? 128 + (channel >> 1) : channel));
const ART = {
  'a whole texture': () => makeFrame(64, 64, bright),
  'an atlas frame': () => makeFrame(128, 128, bright, { rect: [8, 8, 48, 48] }),
};
const dig = (terrain, properties) => Object.assign(terrain.addComponent(DestructibleTerrain), properties);
const addFlat = (properties) =>
  addTerrain({ controlPoints: FLAT, thickness: 300, spFrame: makeFrame(16, 16, GREEN), ...properties });

describe('a cut', () => {
  for (const [name, frameOf] of Object.entries(ART)) {
    it(`shows in the frame in which colliders and queries have it, and leaves the rest of ${name} alone`, () => {
      const terrain = addTerrain({ controlPoints: HILLS, thickness: 380, spFrame: frameOf(), physicsOnOff: true });
      const ground = dig(terrain);
      step();
      const before = readPixels();
      const holes = [
        [150, 470, 60],
        [350, 350, 90],
        [420, 300, 50],
        [640, 200, 70],
      ];
      for (const hole of holes) ground.carveCircle(...hole);
      ground.addCircle(640, 200, 30);
      step();
      const after = readPixels();
      const covers = coverCounter(piecesIn(terrain));
      screenshot(`cuts-${name.split(' ')[1]}`);
      let changed = 0;
      for (let y = 120; y < 380; y++) {
        for (let x = 20; x < 780; x++) {
          const from = ([cx, cy, radius]) => Math.hypot(x + 0.5 - cx, y + 0.5 - cy) - radius;
          const gap = Math.max(Math.min(...holes.map(from)), -from([640, 200, 30]));
          if (Math.abs(gap) < 1) continue;
          const pixel = after.at(x, y);
          if (pixel[0] > 0 !== gap > 0) expect.fail(`The pixel at ${x}, ${y} is ${pixel}.`);
          if (gap > 0 && pixel.some((channel, i) => Math.abs(channel - before.at(x, y)[i]) > 12)) changed++;
          if ((x + 3 * y) % 11 !== 0 || Math.abs(gap) < 2) continue;
          const found = [covers({ x: x + 0.5, y: y + 0.5 }) > 0, terrain.contains(x + 0.5, y + 0.5)];
          if (found.includes(gap < 0)) expect(found, `at ${x}, ${y}`).to.eql([gap > 0, gap > 0]);
        }
      }
      // A pixel whose middle is on the seam between two repeats may go to either.
      expect(changed).to.be.below(4);
    });
  }

  it('gets a rim of colour or art, inside the ground and only along cut edges', () => {
    const ground = dig(addFlat(), { rimColor: new Color(...RED), rimThickness: 10 });
    ground.carveCircle(350, 400, 100);
    ground.addPolygon(points(550, 350, 700, 350, 700, 500, 550, 500));
    const places = [
      [350, 305],
      [350, 295],
      [350, 285],
      [200, 395],
      [625, 495],
      [625, 480],
      [625, 355],
      [555, 380],
    ];
    expect(colorsAt(...places)).to.eql([BLACK, RED, GREEN, GREEN, RED, GREEN, GREEN, GREEN]);
    Object.assign(ground, {
      rimColor: Color.WHITE,
      rimThickness: 0,
      rimFrame: makeFrame(16, 20, (x, y) => (y < 10 ? BLUE : RED)),
    });
    expect(colorsAt([350, 295], [350, 285], [350, 275])).to.eql([BLUE, RED, GREEN]);
  });

  it("gets a style's edges by slope", () => {
    const terrain = addFlat();
    const rule = (color, minSlope, maxSlope) =>
      Object.assign(new EdgeRule(), { frames: [makeFrame(16, 16, color)], offset: 4, minSlope, maxSlope });
    const edges = [rule(BLUE, 130, -130), rule(GREEN, -50, 50)];
    const style = Object.assign(addNode().addComponent(TerrainStyle), { fillFrame: makeFrame(16, 16, RED), edges });
    Object.assign(terrain.addComponent(StyledTerrain), { style, baseLine: 0 });
    dig(terrain).carveCircle(400, 200, 100);
    const places = [
      [400, 94],
      [400, 103],
      [400, 80],
      [400, 306],
      [294, 200],
    ];
    expect(colorsAt(...places)).to.eql([GREEN, BLACK, RED, BLUE, RED]);
  });

  it('takes the grass of a follower and a painted material with the ground, and leaves the rest of them', () => {
    const terrain = addFlat();
    const grass = { thickness: 30, offset: new Vec2(0, 20), spFrame: makeFrame(16, 16, BLUE) };
    addTerrain({ ...grass, syncTarget: terrain.node, syncOnOff: true }, { parent: terrain.node });
    const layers = terrain.addComponent(TerrainLayers);
    layers.addLayer().paint(layers.addMaterial({ frame: makeFrame(16, 16, RED), depth: 200 }), 400, 400, 300);
    const places = [
      [400, 410],
      [400, 360],
      [480, 410],
      [480, 360],
    ];
    const before = colorsAt(...places);
    dig(terrain).carveCircle(400, 400, 60);
    expect([before[0], before[1][0] > 150]).to.eql([BLUE, true]);
    const expected = [BLACK, BLACK, before[2], before[3]].flat();
    colorsAt(...places)
      .flat()
      .forEach((channel, i) => expect(channel).to.be.closeTo(expected[i], 1));
  });

  it('leaves no grass in the air above ground that has gone', () => {
    const terrain = addFlat();
    const grass = { thickness: 40, offset: new Vec2(0, 30), spFrame: makeFrame(16, 16, BLUE) };
    addTerrain({ ...grass, syncTarget: terrain.node, syncOnOff: true }, { parent: terrain.node });
    const ground = dig(terrain, { looseParts: LooseParts.VANISH });
    ground.carveCircle(200, 310, 100);
    ground.carvePolygon(points(560, 0, 570, 0, 570, 401, 560, 401));
    ground.carvePolygon(points(680, 0, 690, 0, 690, 401, 680, 401));
    const xs = [150, 162, 200, 238, 250, 555, 565, 620, 685, 790];
    expect(colorsAt(...xs.map((x) => [x, 425])).map(([, , blue]) => Number(blue > 0))).to.eql([
      1, 0, 0, 0, 1, 1, 0, 0, 0, 0,
    ]);
    terrain.setPoints(points(0, 500, 800, 500));
    expect(colorsAt([200, 525], [200, 425])).to.eql([BLUE, GREEN]);
  });

  it("gives a fallen part, and what is added to it, the ground's colour", () => {
    const terrain = addFlat({ spFrame: makeFrame(16, 16), color: new Color(...RED) });
    const ground = dig(terrain, { looseParts: LooseParts.FALL });
    ground.carvePolygon(points(580, 0, 600, 0, 600, 401, 580, 401));
    ground.fallenParts[0].addCircle(0, 180, 50);
    expect(colorsAt([700, 250], [700, 450])).to.eql([RED, RED]);
  });

  it("lets a part fall with its own art and its follower's", () => {
    const terrain = addTerrain({ controlPoints: HILLS, thickness: 80, spFrame: ART['an atlas frame']() });
    const grass = {
      thickness: 30,
      offset: new Vec2(0, 20),
      spFrame: makeFrame(16, 16, BLUE),
      color: new Color(255, 128, 255),
    };
    addTerrain({ ...grass, syncTarget: terrain.node, syncOnOff: true }, { parent: terrain.node });
    const ground = dig(terrain, { rimColor: new Color(...RED) });
    const cut = () => ground.carveLine({ x: 300, y: 300 }, { x: 340, y: 600 }, 15);
    cut();
    step();
    const staying = readPixels();
    ground.reset();
    ground.looseParts = LooseParts.FALL;
    cut();
    const [{ node }] = ground.fallenParts;
    node.getComponent('cc.RigidBody2D').gravityScale = 0;
    node.setPosition(node.position.x, node.position.y - 250);
    step();
    const fallen = readPixels();
    screenshot('cuts-fallen');
    let different = 0;
    for (let y = 300; y < 550; y++) {
      for (let x = 0; x < 300; x++) {
        if (fallen.at(x, y).some(Boolean)) expect.fail(`Something was left at ${x}, ${y}.`);
        if (fallen.at(x, y - 250).some((channel, i) => Math.abs(channel - staying.at(x, y)[i]) > 12)) different++;
      }
    }
    expect(different).to.be.below(30);
  });

  it('comes from a cut-out, which is not drawn itself and can be moved', () => {
    const terrain = addFlat();
    const shape = { controlPoints: points(-50, -50, 50, -50, 50, 50, -50, 50), closed: true, sortInXDirection: false };
    const cutout = addTerrain({ ...shape, curveType: CurveType.LINEAR }, { parent: terrain.node, x: 200, y: 250 });
    cutout.addComponent(TerrainCutout);
    expect(colorsAt([200, 250], [245, 205], [600, 250])).to.eql([BLACK, BLACK, GREEN]);
    cutout.node.setPosition(600, 250);
    expect(colorsAt([200, 250], [600, 250])).to.eql([GREEN, BLACK]);
  });
});
