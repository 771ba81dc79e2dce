import { director, instantiate } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D, TerrainHeightmap } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import {
  addNode,
  drawnTriangles,
  fixtures,
  makeFrame,
  saveAndLoad,
  stage,
  step,
  takeWarnings,
} from '../../../support/stage.mjs';

const grey = (value) => [value, value, value];
/** One white texel, whose centre is at x = 350. */
const peak = () => makeFrame(8, 1, (x) => grey(x === 3 ? 255 : 0));

function addDisplaced(settings = {}) {
  const terrain = addNode('Ground').addComponent(CurveTexture2D);
  Object.assign(terrain, { controlPoints: [0, 800].map((x) => ({ x, y: 100 })), smoothness: 1, physicsOnOff: true });
  const heightmap = terrain.node.addComponent(TerrainHeightmap);
  Object.assign(heightmap, { image: peak(), worldScale: 100, strength: 200, midLevel: 0 }, settings);
  const follower = Object.assign(addNode().addComponent(CurveTexture2D), { syncTarget: terrain.node, syncOnOff: true });
  return { terrain, heightmap, follower };
}

const highest = (points) => points.reduce((best, point) => (point.y > best.y ? point : best));

describe('TerrainHeightmap', () => {
  it('displaces queries at once, and mesh, collider and followers with them', () => {
    const { terrain, heightmap, follower } = addDisplaced();
    expect([100, 300, 350].map((x) => terrain.heightAt(x))).to.eql([100, 200, 300]);
    step();
    heightmap.strength = 300;
    step();
    const shapes = [
      drawnTriangles(terrain.node),
      drawnTriangles(follower.node),
      fixtures().map(({ points }) => points),
    ];
    for (const { x, y } of shapes.map((shape) => highest(shape.flat()))) {
      expect(Math.hypot(x - 350, y - 400)).to.be.below(0.01);
    }
  });

  it('reads the pixels once, however many edits and terrains there are', () => {
    const { device } = director.root;
    const { copyTextureToBuffers } = device;
    let reads = 0;
    device.copyTextureToBuffers = (...parts) => (reads++, copyTextureToBuffers.apply(device, parts));
    try {
      const { terrain, heightmap } = addDisplaced();
      Object.assign(heightmap, { strength: 5, enabled: false }).enabled = true;
      terrain.setPoint(1, 900, 50);
      instantiate(terrain.node).parent = stage.canvas;
      step(3);
    } finally {
      device.copyTextureToBuffers = copyTextureToBuffers;
    }
    expect(reads).to.equal(1);
  });

  it('has the top row up, and reads a frame that lies turned in an atlas', () => {
    const pixel = (x, y) => grey(40 * x + 100 * (1 - y));
    const upright = addDisplaced({ image: makeFrame(4, 2, pixel), offsetY: -50, strength: 255 });
    expect(upright.terrain.heightAt(150)).to.be.closeTo(100 + 140, 1e-9);
    const turned = makeFrame(16, 16, (x, y) => pixel(y - 5, 1 - (x - 3)), { rect: [3, 5, 4, 2], rotated: true });
    const packed = addDisplaced({ image: turned, offsetY: -50, strength: 255 });
    expect(packed.terrain.getCurvePoints()).to.eql(upright.terrain.getCurvePoints());
  });

  it('says once why a texture cannot be read, and leaves the curve as it is', () => {
    const [compressed, destroyed] = [peak(), peak()];
    compressed.texture.getPixelFormat = () => 1026;
    destroyed.texture.destroy();
    step();
    const cases = [
      [compressed, /compression/],
      [destroyed, /destroyed/],
      [makeFrame(2, 2, [0, 0, 0, 0]), /transparent/],
    ];
    for (const [image, cause] of cases) {
      const { terrain } = addDisplaced({ image });
      step(3);
      const warnings = takeWarnings();
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include('TerrainHeightmap on "Ground"').and.match(cause);
      expect(terrain.heightAt(350)).to.equal(100);
    }
  });

  it('survives saving and cloning, and ends when it is disabled or destroyed', () => {
    const { terrain, heightmap } = addDisplaced();
    for (const node of [saveAndLoad(terrain.node), instantiate(terrain.node)]) {
      node.parent = stage.canvas;
      expect(node.getComponent(CurveTexture2D).heightAt(350)).to.equal(300);
    }
    heightmap.enabled = false;
    heightmap.strength = 100;
    expect(terrain.heightAt(350)).to.equal(100);
    heightmap.enabled = true;
    expect(terrain.heightAt(350)).to.equal(200);
    heightmap.destroy();
    step();
    expect([terrain.heightAt(350), terrain.core.features]).to.eql([100, []]);
  });

  it('leaves followers the shape when its node, or the one above, goes', () => {
    const { terrain, follower } = addDisplaced();
    terrain.node.parent = addNode('Holder');
    terrain.node.parent.destroy();
    expect(follower.heightAt(350)).to.equal(300);
    step(2);
    expect(follower.heightAt(350)).to.equal(300);
  });

  it('refuses bad values from code, and warns once about saved ones', () => {
    const { terrain, heightmap } = addDisplaced();
    expect(() => (heightmap.worldScale = 0)).to.throw(/worldScale .* but is 0/);
    heightmap._strength = NaN;
    heightmap.onRestore();
    step(3);
    expect(takeWarnings()).to.have.length(1);
    expect(terrain.heightAt(350)).to.equal(164);
  });
});
