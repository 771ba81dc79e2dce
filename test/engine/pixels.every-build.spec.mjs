import * as cc from 'cc';
import { expect } from 'chai';
import { addDecoy, colorsAt, differenceFromSprite, noise } from '../support/pictures.mjs';
import { hills, points } from '../support/shapes.mjs';
import { addNode, addSprite, drawnMeshes, makeFrame, readPixels, screenshot, stage, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const { Color, Director, director, Layers, UIOpacity, UITransform } = cc;
// Some builds crop these two.
const { Mask, Sorting2D } = { ...cc };
const [BLACK, RED, GREEN, BLUE] = [0, 1, 2, 3].map((lit) => [1, 2, 3].map((channel) => (channel === lit ? 255 : 0)));

const addSlab = (color, place, properties) =>
  addTerrain(
    { controlPoints: points(100, 400, 700, 400), thickness: 200, color: new Color(...color), ...properties },
    place,
  );

describe('a sample of terrain pixels', () => {
  it('is drawn on the path that was asked for', () => {
    addSlab(RED);
    expect(colorsAt([400, 300], [400, 410])).to.eql([RED, BLACK]);
    expect(drawnMeshes().map(({ isBatched }) => isBatched)).to.eql([globalThis.specVariant.drawPath === 'BATCHED']);
  });

  it("equals a Sprite's for a repeating texture, tinted and faded", () => {
    const parent = addNode();
    parent.addComponent(UIOpacity).opacity = 128;
    const color = new Color(255, 128, 40, 200);
    expect(differenceFromSprite(makeFrame(64, 32, noise), { color }, parent)).to.be.at.most(1);
  });

  it("equals a Sprite's for a rotated atlas frame", () => {
    const frame = makeFrame(256, 256, noise, { linear: true, rect: [64, 32, 48, 20], rotated: true });
    expect(differenceFromSprite(frame)).to.be.at.most(2);
  });

  it("equals a Sprite's for a texture that keeps its alpha in its lower half", () => {
    const frame = makeFrame(32, 64, (x, y) => (y < 32 ? GREEN : [x < 16 ? 255 : 100, 0, 0]), { rect: [0, 0, 32, 32] });
    frame.texture.getPixelFormat = () => cc.Texture2D.PixelFormat.RGBA_ETC1;
    expect(differenceFromSprite(frame)).to.be.at.most(1);
    addSlab([255, 255, 255], { y: -200 }, { spFrame: frame, alphaThreshold: 0.5 });
    expect(colorsAt([20, 280], [132, 100], [148, 100])).to.eql([[0, 100, 0], GREEN, BLACK]);
  });

  it('follows a texture that is reset', () => {
    const spFrame = makeFrame(16, 16, RED, { rect: [4, 4, 8, 8] });
    addSlab([255, 255, 255], {}, { spFrame });
    expect(colorsAt([400, 300])).to.eql([RED]);
    spFrame.texture.reset({ width: 16, height: 16 });
    spFrame.texture.uploadData(Uint8Array.from({ length: 1024 }, (_, i) => (i % 2 ? 255 : 0)));
    expect(colorsAt([400, 300])).to.eql([GREEN]);
  });

  it('lies between sibling Sprites, and is clipped by a Mask', () => {
    const parent = addNode('Mask', { x: 400, y: 300 });
    parent.addComponent(UITransform).setContentSize(400, 400);
    if (Mask) parent.addComponent(Mask);
    addSprite(makeFrame(300, 300, RED), { parent });
    addSlab(GREEN, { parent, x: -400, y: -300 });
    addSprite(makeFrame(10, 10, BLUE), { parent });
    const found = colorsAt([400, 430], [350, 300], [400, 300], [650, 300]);
    expect(found).to.eql([RED, GREEN, BLUE, Mask ? BLACK : GREEN]);
  });

  it('comes back after it is turned off, leaves the view or changes layer', () => {
    const terrain = addSlab(RED);
    addDecoy();
    const changes = [
      (isOn) => (terrain.enabled = isOn),
      (isOn) => (terrain.node.active = isOn),
      (isOn) => terrain.node.setPosition(isOn ? 0 : 5000, 0),
      (isOn) => (terrain.node.layer = isOn ? Layers.Enum.UI_2D : Layers.Enum.DEFAULT),
    ];
    step();
    for (const change of changes) {
      expect([false, true].flatMap((isOn) => (change(isOn), colorsAt([400, 300])))).to.eql([BLACK, RED]);
    }
  });

  it('follows a node that moves just before the draw', () => {
    const { node } = addSlab(RED);
    step();
    director.once(Director.EVENT_BEFORE_DRAW, () => node.setPosition(0, 50));
    expect(colorsAt([400, 440], [400, 210])).to.eql([RED, BLACK]);
  });

  it('shows without a Canvas, beneath its Sprites, and in and out of one', () => {
    addSprite(makeFrame(10, 10, BLUE), { x: 400, y: 300 });
    const { node } = addSlab(RED, { parent: stage.scene });
    const look = (parent) => ((node.parent = parent), colorsAt([350, 300], [400, 300]));
    expect([stage.scene, stage.canvas, stage.scene].map(look)).to.eql([
      [RED, BLUE],
      [RED, RED],
      [RED, BLUE],
    ]);
  });

  it('has no gap in a mesh that is larger than a buffer of the batcher', async () => {
    const spFrame = makeFrame(16, 16, (x, y) => [255, 40 * x, 40 * y], { rect: [1, 1, 5, 5] });
    const terrain = addTerrain({ controlPoints: hills(9), thickness: 150, spFrame });
    step();
    expect(Math.max(...drawnMeshes().map(({ triangles }) => triangles.length))).to.be.above(8192);
    const { at } = readPixels();
    for (let x = 51.5; x < 800; x++) {
      const top = terrain.heightAt(x);
      for (let y = Math.max(0, top - 146); y < top - 4; y++)
        if (at(x, y)[0] !== 255) expect.fail(`A gap at ${x}, ${y}.`);
    }
    await screenshot(`split-mesh-${globalThis.specVariant.drawPath}`);
  });
});

describe('terrain in a scene with Sorting2D', () => {
  beforeEach(function () {
    if (!Sorting2D) this.skip();
  });

  function addCard(color, order, x = 400, y = 300) {
    const { node } = addSprite(makeFrame(20, 20, color), { x, y });
    if (order !== undefined) node.addComponent(Sorting2D).sortingOrder = order;
  }

  it('leaves the order of unrelated Sprites right', () => {
    addCard(RED, 5, 50, 50);
    addSlab(BLUE);
    addCard(GREEN, undefined, 50, 50);
    addCard(GREEN);
    expect(colorsAt([50, 50], [400, 300], [350, 300])).to.eql([RED, GREEN, BLUE]);
  });

  it('sorts by a Sorting2D on its node, as a Sprite does', () => {
    addCard(RED, 2);
    const sorting = addSlab(BLUE).addComponent(Sorting2D);
    addCard(GREEN, undefined, 300);
    const look = (sortingOrder) => (Object.assign(sorting, { sortingOrder }), colorsAt([400, 300], [300, 300]));
    expect([3, 1, -1, 3].map(look)).to.eql([
      [BLUE, BLUE],
      [RED, BLUE],
      [RED, GREEN],
      [BLUE, BLUE],
    ]);
    sorting.enabled = false;
    expect(colorsAt([400, 300], [300, 300])).to.eql([RED, GREEN]);
  });
});
