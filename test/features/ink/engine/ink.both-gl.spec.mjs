import { expect } from 'chai';
import { Color } from 'cc';
import {
  CurveType,
  StyledTerrain,
  TerrainFill,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addField, addGround, at, DOWN } from '../../../support/ink-stage.mjs';
import { addNode, makeFrame, makeTexture, readPixels, stage, step } from '../../../support/stage.mjs';

const GREY = new Color(128, 128, 128, 255);

function picture() {
  step();
  return readPixels();
}

function countIn({ data }, test) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4)
    if (test(data[i], data[i + 1], data[i + 2], (i / 4) % 800, Math.floor(i / 3200))) count++;
  return count;
}

const differenceOf = (a, b) => a.data.reduce((most, value, i) => Math.max(most, Math.abs(value - b.data[i])), 0);

describe('ink on the screen', () => {
  it("shows each team's colour over the area that it scores, and follows a change of colour", () => {
    const field = addField({ teamColors: [new Color(255, 0, 0), new Color(0, 0, 255)] });
    addGround(field.node, { color: GREY });
    field.splat(0, at(170, 270), DOWN, 70);
    field.splat(1, at(240, 240), DOWN, 50);
    const isRed = (r, g, b) => r > b + 8 && g === b;
    const isBlue = (r, g, b) => b > r + 8 && g === r;
    const pixels = picture();
    expect(countIn(pixels, isRed) / (80000 * field.coverage(0))).to.be.within(0.95, 1.06);
    expect(countIn(pixels, isBlue) / (80000 * field.coverage(1))).to.be.within(0.95, 1.06);
    expect(countIn(pixels, (r, g, b, x, y) => y >= 300 && r + g + b > 0)).to.equal(0);
    field.teamColors = [new Color(0, 0, 255), new Color(0, 0, 255)];
    expect(countIn(picture(), isRed)).to.equal(0);
  });

  it('has no dark fringe, even when much enlarged', () => {
    const field = addField({ teamColors: [new Color(255, 255, 255)], density: 0.2 });
    addGround(field.node, { color: new Color(200, 200, 200, 255) });
    field.splat(0, at(200, 200), DOWN, 60);
    const pixels = picture();
    expect(countIn(pixels, (r) => r > 230)).to.be.above(4000);
    expect(countIn(pixels, (r) => r > 0 && r < 185)).to.equal(0);
  });

  it('looks the same across two surfaces, a mirrored one or a turned one as on one', () => {
    const draw = (build) => {
      const field = addField({ grazingAngle: 90, flowSteps: 0 });
      build(field.node);
      field.splat(0, at(200, 200), DOWN, 60);
      const pixels = picture();
      field.node.destroy();
      return pixels;
    };
    const half = { controlPoints: [at(0, 0), at(200, 0)] };
    const whole = draw((node) => addGround(node));
    const mirrored = draw((node) => [
      addGround(node, half),
      addGround(node, { ...half, x: 400 }).node.setScale(-1, 1, 1),
    ]);
    const turned = draw((node) => [
      addGround(node, half),
      (addGround(node, { ...half, x: 200, y: 100 }).node.angle = 90),
    ]);
    expect(countIn(whole, (r, g, b) => r > b + 100)).to.be.above(7000);
    expect(differenceOf(mirrored, whole)).to.be.at.most(8);
    expect(differenceOf(turned, whole)).to.be.at.most(8);
  });

  it("stays off the clear texels of the terrain's texture", () => {
    const field = addField();
    const blades = makeFrame(64, 64, (x, y) => [0, 255, 0, y > 24 || x % 16 < 6 ? 255 : 0]);
    addGround(field.node, { spFrame: blades, thickness: 64, renderMode: 1 });
    const bare = picture();
    field.splat(0, at(200, 280), DOWN, 600);
    const inked = picture();
    expect(countIn(bare, (r, g) => g === 255)).to.be.within(15000, 20000);
    expect(countIn(inked, (r, g, b, x, y) => r > 100 !== (bare.at(x, y)[1] === 255))).to.equal(0);
  });

  it("covers a styled cave's rock and ragged edges, and neither its air nor what lies round it", () => {
    const field = addField({ flowSteps: 0 });
    const controlPoints = [at(200, 200), at(600, 200), at(600, 400), at(200, 400)];
    const cave = addGround(field.node, { y: 0, controlPoints, closed: true, curveType: CurveType.LINEAR });
    // The fill is green. The edges are blue teeth with gaps, through which the fill or the air shows.
    const sheet = makeTexture(512, 512, (x, y) =>
      x < 264 && y < 264 ? [0, 255, 0, 255] : [0, 0, 255, x & 16 ? 255 : 0],
    );
    const style = Object.assign(addNode('Style').addComponent(TerrainStyle), { sheet });
    const styled = Object.assign(cave.node.addComponent(StyledTerrain), { style, fill: TerrainFill.CAVE, margin: 100 });
    const isInk = (r) => r > 100;
    const expectInkOnlyOnTerrain = () => {
      field.clear();
      const bare = picture();
      field.splat(0, at(400, 200), DOWN, 1500);
      const inked = picture();
      // The outline itself is filtered, so only pixels that are like all their neighbours are judged.
      const isAllRound = (x, y, test) =>
        [-2, 0, 2].every((dx) =>
          [-2, 0, 2].every((dy) => test(bare.at(x + dx, y + dy)[1] + bare.at(x + dx, y + dy)[2])),
        );
      const judged = (x, y) => x > 1 && y > 1 && x < 798 && y < 598;
      expect(countIn(bare, (r, g, b) => b === 255)).to.be.above(10000);
      expect(
        countIn(inked, (r, g, b, x, y) => judged(x, y) && !isInk(r) && isAllRound(x, y, (sum) => sum > 250)),
      ).to.equal(0);
      expect(countIn(inked, (r, g, b, x, y) => judged(x, y) && r > 0 && isAllRound(x, y, (sum) => sum === 0))).to.equal(
        0,
      );
      expect(field.coverage(0)).to.equal(1);
      return [at(120, 120), at(400, 300)].map(({ x, y }) => [isInk(inked.at(x, y)[0]), field.ownerAt(at(x, y))]);
    };
    const [painted, empty] = [
      [true, 0],
      [false, null],
    ];
    expect(expectInkOnlyOnTerrain()).to.eql([painted, empty]);
    styled.fill = TerrainFill.SOLID;
    expect(expectInkOnlyOnTerrain()).to.eql([empty, painted]);
  });

  it('comes back as it was after a restore, a disable, and a wake', () => {
    const field = addField({ wakeTime: 0.05 });
    addGround(field.node, { color: GREY });
    stage.camera.orthoHeight = 250;
    const bare = picture();
    field.splat(1, at(200, 200), DOWN, 80);
    const [inked, text] = [picture(), field.save()];
    field.clear();
    expect(differenceOf(picture(), bare)).to.equal(0);
    field.restore(text);
    expect(differenceOf(picture(), inked)).to.equal(0);
    field.enabled = false;
    field.enabled = true;
    expect(differenceOf(picture(), inked)).to.equal(0);
    field.wake(1, at(200, 200), 25);
    expect(differenceOf(picture(), inked)).to.be.above(30);
    step(3);
    expect(differenceOf(picture(), inked)).to.equal(0);
  });
});
