import { Color, tween, Vec2 } from 'cc';
import { expect } from 'chai';
import { TerrainLayers, TerrainProps } from '../../extensions/curve-texture-2d/assets/index.ts';
import { points } from '../support/shapes.mjs';
import { hasBox2d, makeFrame, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const BACK = { easing: 'backOut' };

/** Plays half a second and a little more, and returns what `read` gave in each frame. */
const watch = (read) => Array.from({ length: 40 }, () => (step(), read()));

describe("the engine's tweens", () => {
  before(function () {
    if (!tween) this.skip();
  });

  it('drive a point past its neighbour, with one tween for each axis', () => {
    const terrain = addTerrain({ controlPoints: points(0, 0, 100, 0, 200, 0, 300, 0), physicsOnOff: hasBox2d });
    tween(terrain.point(1)).to(0.5, { x: 250 }).start();
    tween(terrain.point(1)).by(0.5, { y: 80 }, BACK).start();
    step(40);
    expect(terrain.controlPoints.map(({ x, y }) => [x, y].map(Math.round)).join(' ')).to.equal(
      '0,0 200,0 250,80 300,0',
    );
  });

  it("overshoot a thickness without an error, and without falling back to the texture's height", () => {
    const terrain = addTerrain({ controlPoints: points(0, 0, 100, 0), thickness: 80 });
    tween(terrain).to(0.5, { thickness: 1 }, BACK).start();
    const heights = watch(() => terrain.bounds.height);
    expect(Math.min(...heights)).to.be.below(0.1);
    expect(Math.max(...heights.slice(15))).to.be.closeTo(1, 0.001);
    expect(takeWarnings().join()).to.match(
      /^CurveTexture2D: thickness was set to -[\d.]+, and is kept from 0 to \d+\.$/,
    );
    expect(() => (terrain.thickness = -1)).to.throw('thickness must be');
  });

  it("overshoot a feature's setting, a layer's strength and a point's width", () => {
    const terrain = addTerrain();
    const props = Object.assign(terrain.addComponent(TerrainProps), { alignment: 0 });
    const layer = terrain.addComponent(TerrainLayers).addLayer();
    const shape = { width: 2 };
    tween(props).to(0.5, { alignment: 1 }, BACK).start();
    tween(layer).to(0.5, { strength: 0 }, BACK).start();
    tween(shape)
      .to(0.5, { width: 0 }, { ...BACK, onUpdate: () => terrain.setPointShape(0, shape) })
      .start();
    step(40);
    expect([props.alignment, layer.strength, terrain.getPointShape(0).width].map((each) => +each.toFixed(6))).to.eql([
      1, 0, 0,
    ]);
    expect(takeWarnings()).to.have.length(3);
  });

  it('overshoot a colour without one channel spilling into another', () => {
    const terrain = addTerrain();
    tween(terrain)
      .to(0.5, { color: new Color(0, 255, 255, 255) }, BACK)
      .start();
    const colors = watch(() => terrain.color.clone());
    expect(colors.at(-1).toHEX('#rrggbbaa')).to.equal('00ffffff');
    // Early engines ease the packed number, on a Sprite too.
    if (Object.keys(new Color()).includes('_val')) return;
    expect(colors.map(({ g, b, a }) => g + b + a)).to.eql(colors.map(() => 765));
    expect(Math.max(...colors.slice(15).map(({ r }) => r))).to.equal(0);
  });

  it("overshoot the limits of the art's and the colliders' settings, and end on their targets", () => {
    const loop = { closed: true, filled: true, controlPoints: points(0, 0, 100, 200, 200, 0), physicsOnOff: hasBox2d };
    const terrain = addTerrain({ ...loop, spFrame: makeFrame(16, 16), feather: 20, density: 9 });
    const numbers = { feather: 0, textureAngle: 720, baseLine: 50, oneWayAngle: 180, density: 0 };
    const objects = {
      textureScale: new Vec2(0.03125, 4),
      textureOffset: new Vec2(-50, 8),
      fillColor: new Color(0, 9, 255, 0),
      bottomColor: new Color(255, 0, 9, 255),
    };
    tween(terrain)
      .to(0.5, { ...numbers, ...objects }, BACK)
      .start();
    step(40);
    for (const name in numbers) expect(terrain[name], name).to.be.closeTo(numbers[name], 1e-6);
    for (const name in objects) expect(terrain[name].equals(objects[name]), name).to.equal(true);
    const limited = takeWarnings().map((warning) => warning.split(' ')[1]);
    expect(limited).to.have.members(['feather', 'oneWayAngle', 'density', 'textureScale']);
  });
});
