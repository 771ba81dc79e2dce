import { expect } from 'chai';
import { Color, director, instantiate, UIOpacity } from 'cc';
import {
  EndlessTerrain,
  InkBody,
  InkField,
  InkSurface,
  StyledTerrain,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addField, addGround, at, DOWN } from '../../../support/ink-stage.mjs';
import { addNode, drawnMeshes, liveResources, makeFrame, saveAndLoad, stage, step } from '../../../support/stage.mjs';
import { makeTexture, takeWarnings } from '../../../support/stage.mjs';

const SPOT = at(200, 200);
const inkMeshes = (root) => drawnMeshes(root).filter(({ texture }) => texture.width >= 256);

/** The number of texels that are uploaded while `work` runs. */
function uploadedBy(work) {
  const { device } = director.root;
  const { copyBuffersToTexture } = device;
  let texels = 0;
  device.copyBuffersToTexture = (buffers, texture, regions) => {
    texels += regions[0].texExtent.width * regions[0].texExtent.height;
    copyBuffersToTexture.call(device, buffers, texture, regions);
  };
  try {
    work();
  } finally {
    device.copyBuffersToTexture = copyBuffersToTexture;
  }
  return texels;
}

describe('InkField', () => {
  it('paints and scores at once, in world space, and draws all surfaces from one texture', () => {
    const field = addField();
    const [left, right] = [0, 400].map((x) => addGround(addNode('Group', { parent: field.node }), { x }));
    right.node.setScale(1, 0.5, 1);
    field.splat(2, at(400, 260), DOWN, 30);
    expect([390, 410, 500].map((x) => field.ownerAt(at(x, 260)))).to.eql([2, 2, null]);
    expect(field.coverage(2) * 120000).to.be.within(1900, 3100);
    step();
    const [[a], [b]] = [inkMeshes(left.node), inkMeshes(right.node)];
    expect(a.texture).to.equal(b.texture).and.include({ width: 1024, height: 1024 });
  });

  it('has a 2048² atlas by default, but no texture, mesh or upload until there is ink', () => {
    const field = addNode().addComponent(InkField);
    addGround(field.node);
    expect(uploadedBy(() => step(2))).to.equal(0);
    expect(inkMeshes()).to.eql([]);
    field.splat(0, SPOT, DOWN, 300);
    step();
    expect(inkMeshes()[0].texture.width).to.equal(2048);
    expect(uploadedBy(() => (field.splat(1, SPOT, DOWN, 16), step()))).to.be.within(600, 3000);
    expect(uploadedBy(() => step(5))).to.equal(0);
  });

  it('follows a surface that moves, is edited, restyled, disabled or destroyed, and keeps the ink on the others', () => {
    const field = addField();
    addGround(field.node);
    const other = addGround(field.node, { x: 1000 });
    field.splat(0, SPOT, DOWN, 30);
    field.splat(1, at(1200, 250), DOWN, 30);
    step();
    other.node.setPosition(2000, 300);
    expect(field.ownerAt(at(2200, 250))).to.equal(1);
    const share = field.coverage(0);
    other.setPoint(1, 800, 0);
    expect(field.coverage(0)).to.be.closeTo((share * 2) / 3, 1e-9);
    other.thickness = 100;
    expect([field.ownerAt(at(2200, 250)), field.coverage(0)]).to.eql([1, share]);
    for (const component of [other, other.getComponent(InkSurface)]) {
      component.enabled = false;
      expect([field.ownerAt(at(2200, 250)), field.coverage(0)]).to.eql([null, 2 * share]);
      component.enabled = true;
      expect(field.ownerAt(at(2200, 250))).to.equal(1);
    }
    other.node.destroy();
    step();
    expect([field.ownerAt(SPOT), field.coverage(0), field.coverage(1)]).to.eql([0, 2 * share, 0]);
  });

  it('paints a follower on the curve that it follows', () => {
    const field = addField();
    const target = addGround(field.node);
    target.getComponent(InkSurface).destroy();
    addGround(target.node, { y: 0, thickness: 20, syncTarget: target.node, syncOnOff: true });
    target.setPoint(1, 400, 200);
    field.splat(1, at(200, 400), DOWN, 60);
    expect([field.ownerAt(at(200, 390)), field.ownerAt(at(200, 365))]).to.eql([1, null]);
  });

  it('paints endless ground as it streams, and reuses the regions of what is left behind', () => {
    const field = addField({ atlasSize: 2048 });
    const terrain = addGround(field.node);
    const follow = addNode('Runner');
    terrain.node.addComponent(EndlessTerrain).follow = follow;
    for (let x = 0; x <= 30000; x += 3000) {
      follow.setPosition(x, 0);
      step();
      const place = at(x, terrain.heightAtWorld(x));
      field.splat(1, place, DOWN, 30);
      expect([field.ownerAt(place), field.effectiveDensity]).to.eql([1, 1]);
    }
  });

  it("paints a style's fill, down to its base line", () => {
    const field = addField();
    const style = Object.assign(addNode().addComponent(TerrainStyle), { sheet: makeTexture(512, 512) });
    Object.assign(addGround(field.node).node.addComponent(StyledTerrain), { style, baseLine: -280 });
    step();
    field.splat(1, at(200, 30), DOWN, 60);
    expect([25, 15].map((y) => field.ownerAt(at(200, y)))).to.eql([1, null]);
  });

  it('takes the surfaces nearest below it, also after they change parents', () => {
    const [outer, inner] = [addField(), addField()];
    inner.node.parent = outer.node;
    const { node } = addGround(inner.node);
    outer.splat(0, SPOT, DOWN, 30);
    inner.splat(1, SPOT, DOWN, 30);
    expect([outer.ownerAt(SPOT), inner.ownerAt(SPOT)]).to.eql([null, 1]);
    node.parent = outer.node;
    outer.splat(0, SPOT, DOWN, 30);
    expect([outer.ownerAt(SPOT), outer.coverage(1), inner.ownerAt(SPOT)]).to.eql([0, 0, null]);
  });

  it('says once that the atlas is full, or that a surface has no field', () => {
    const field = addField({ atlasSize: 256 });
    addGround(field.node);
    addGround(stage.canvas, { name: 'Stray' });
    step(3);
    expect(field.effectiveDensity).to.be.within(0.5, 0.81);
    const warnings = takeWarnings();
    expect(warnings).to.have.length(2);
    expect(warnings[0]).to.match(/InkSurface on "Stray": There is no InkField/);
    expect(warnings[1]).to.match(/InkField on "Field": The atlas is full, so the density is lowered from 1 to 0\.\d+/);
    field.atlasSize = 512;
    expect(field.effectiveDensity).to.equal(1);
  });

  it("draws over the terrain and under its children, faded with it but not in the terrain's colour", () => {
    const field = addField();
    const { node } = addGround(field.node, { color: new Color(90, 60, 30, 255) });
    const child = addGround(node, { y: -150 });
    child.getComponent(InkSurface).enabled = false;
    node.addComponent(UIOpacity).opacity = 102;
    field.splat(0, SPOT, DOWN, 30);
    step(2);
    const colors = drawnMeshes(node).map(({ triangles }) => triangles[0][0].color);
    expect(colors).to.eql([
      [90, 60, 30, 102],
      [255, 255, 255, 102],
      [255, 255, 255, 102],
    ]);
    expect(drawnMeshes(node)[1].texture.width).to.equal(1024);
    node.setPosition(9000, 0);
    step();
    expect(drawnMeshes(node)).to.eql([]);
  });

  it('flies shots and runs ink as frames pass', () => {
    const field = addField();
    addGround(field.node, { controlPoints: [at(0, -200), at(100, 200)] });
    field.shoot(3, at(-100, 300), at(900, 0), { dropletSpacing: 0 });
    step(3);
    expect(field.shots[0].position.x).to.be.closeTo(-55, 1e-6);
    step(9);
    const fresh = field.coverage(3);
    expect([field.shots, field.ownerAt(at(52, 300))]).to.eql([[], 3]);
    step(10);
    const running = field.coverage(3);
    field.settle();
    expect(running).to.be.above(fresh).and.below(field.coverage(3));
  });

  it("uses the user's brushes, also from a rotated frame in an atlas", () => {
    const field = addField();
    addGround(field.node);
    // Stored a quarter turn clockwise: the picture's right half is the lower half of its rectangle.
    const pixel = (x, y) => [255, 255, 255, x < 8 || y >= 16 ? 255 : 0];
    field.roundBrushes = [makeFrame(32, 32, pixel, { rect: [8, 0, 32, 16], rotated: true })];
    field.splat(0, SPOT, DOWN, 40);
    const owners = [
      [0, -20],
      [0, 20],
      [15, -35],
      [25, -20],
    ].map(([x, y]) => field.ownerAt(at(200 + x, 200 + y)));
    expect(owners).to.eql([0, null, 0, null]);
  });

  it('saves, clears and restores by the paths of the nodes', () => {
    const field = addField();
    const grounds = [0, 400].map((x) => addGround(field.node, { x }));
    field.splat(1, at(600, 200), DOWN, 30);
    const [text, share] = [field.save(), field.coverage(1)];
    field.clear();
    step();
    expect([field.coverage(1), inkMeshes()]).to.eql([0, []]);
    grounds[0].node.active = false;
    grounds[0].node.active = true;
    field.restore(text);
    step();
    expect([field.ownerAt(at(600, 200)), field.coverage(1), inkMeshes().length]).to.eql([1, share, 1]);
    grounds[1].node.name = 'Renamed';
    field.restore(text);
    expect(takeWarnings().join()).to.match(/left out, for lack of a surface at: Ground#2/);
  });

  it('keeps its settings, and not its ink, through saving and instantiate', () => {
    const field = addField({ seed: 5, flowSteps: 9, gravity: at(3, -4), teamColors: [new Color(1, 2, 3)] });
    addGround(field.node);
    field.splat(0, SPOT, DOWN, 30);
    step();
    for (const node of [instantiate(field.node), saveAndLoad(field.node)]) {
      node.parent = stage.canvas;
      const copy = node.getComponent(InkField);
      step();
      expect([copy.seed, copy.flowSteps, copy.gravity.x, copy.teamColors[0].b]).to.eql([5, 9, 3, 3]);
      expect([copy.coverage(0), drawnMeshes(node).length]).to.eql([0, 1]);
      copy.splat(0, SPOT, DOWN, 30);
      expect(copy.save()).to.equal(field.save());
      node.destroy();
    }
    step();
    expect(inkMeshes()).to.have.length(1);
  });

  it('keeps its ink while inactive, and leaks nothing', () => {
    const play = () => {
      const field = addField();
      addGround(field.node);
      field.splat(0, SPOT, DOWN, 30);
      step();
      for (const toggle of [(on) => (field.enabled = on), (on) => (field.node.active = on)]) {
        toggle(false);
        step();
        expect(inkMeshes()).to.eql([]);
        toggle(true);
        expect(uploadedBy(step)).to.be.above(2000);
        expect([inkMeshes().length, field.ownerAt(SPOT)]).to.eql([1, 0]);
      }
      field.atlasSize = 512;
      step();
      expect(inkMeshes()[0].texture.width).to.equal(512);
      field.node.destroy();
      step(2);
      return liveResources();
    };
    expect(play()).to.eql(play());
  });

  it('throws on bad values from code, and warns once of saved ones, which stay', () => {
    const field = addField();
    addGround(field.node);
    expect(() => (field.density = 0)).to.throw(RangeError, /density .* but is 0/);
    expect(() => (field.gravity = at(0, NaN))).to.throw(/gravity.y .* NaN/);
    expect(() => (field.teamColors = [null])).to.throw(/teamColors\[0\]/);
    expect(() => (field.longBrushes = [makeFrame(4, 4, [0, 0, 0, 9])])).to.throw(/half opaque/);
    expect(() => field.restore('{}')).to.throw(/not saved ink/);
    expect([field.density, field.gravity.y, field.longBrushes]).to.eql([1, -1500, []]);
    Object.assign(field, { _density: -3, _roundBrushes: [null] }).onRestore();
    field.splat(0, SPOT, DOWN, 30);
    field.seed = 2;
    step(3);
    expect(takeWarnings().map((warning) => /"Field": (density|A brush)/.exec(warning)[1])).to.eql([
      'density',
      'A brush',
    ]);
    expect([field.ownerAt(SPOT), field.density, field.effectiveDensity]).to.eql([0, -3, 1]);
  });
});

describe('InkBody', () => {
  it('knows the ink underfoot, and stirs it only while it moves through its own', () => {
    const field = addField({ wakeTime: 0.1 });
    addGround(field.node);
    field.splat(1, at(200, 300), DOWN, 150);
    const body = Object.assign(addNode('Body', { parent: field.node, x: 200, y: 320 }).addComponent(InkBody), {
      foot: at(0, -18),
    });
    const walk = () => (body.node.setPosition(body.node.position.x + 5, 320), step());
    step(2);
    expect([body.owner, uploadedBy(walk)]).to.eql([1, 0]);
    body.team = 1;
    expect(uploadedBy(step)).to.equal(0);
    expect(uploadedBy(() => (walk(), step()))).to.be.above(0);
    step(8);
    expect(uploadedBy(() => step(3))).to.equal(0);
    expect(() => (body.team = 7)).to.throw(/team .* 7/);
  });
});

describe('the score of surfaces that overlap', () => {
  it('goes by the one that is drawn last, not the one that came last', () => {
    const field = addField({ flowSteps: 0 });
    const cover = addGround(field.node, { name: 'Cover', x: 2000 });
    const ground = addGround(field.node);
    ground.node.setSiblingIndex(0);
    field.splat(0, at(200, 200), DOWN, 30);
    const share = field.coverage(0);
    expect(share).to.be.above(0.01);
    cover.node.setPosition(0, 300, 0);
    step();
    expect(field.coverage(0)).to.equal(0);
    ground.node.setSiblingIndex(1);
    step();
    expect(field.coverage(0), 'brought to the front').to.be.closeTo(2 * share, 1e-9);
    ground.node.setSiblingIndex(0);
    cover.node.setPosition(300, 300, 0);
    step();
    expect(field.coverage(0)).to.be.closeTo((share * 800) / 700, 1e-9);
  });
});
