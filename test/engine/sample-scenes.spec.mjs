import { Label, PhysicsSystem2D, RigidBody2D, sys, Vec2 } from 'cc';
import { expect } from 'chai';
import { materialAt, openSample, run } from '../support/samples.mjs';

const isSolid = ([x, y]) => PhysicsSystem2D.instance.testPoint(new Vec2(x, y)).length > 0;

describe('the basics sample', () => {
  it('draws each mode on its own side of the curve, and is solid there', async () => {
    const sample = await openSample('basics');
    // Every exhibit has a point at (40, 64) from its x.
    const materials = (x, ...ys) => ys.map((y) => materialAt(sample, x + 40, y));
    expect(materials(-465, 84, 30)).to.eql(['sky', 'dirt']);
    expect(materials(-155, 84, 40, -14)).to.eql(['sky', 'rock', 'sky']);
    expect(materials(155, 80, 48)).not.to.include('sky');
    expect(sample.pixelAt(505, 66)).to.eql([0xf0, 0x48, 0x3e]);
    const column = (x) => [84, 44, 0].map((y) => isSolid([x + 40, y]));
    expect(column(-465)).to.eql([false, true, true]);
    expect(column(-155)).to.eql([false, true, false]);
    expect(column(155)).to.eql([true, true, false]);
  });

  it("speaks the player's language", async () => {
    const { language } = sys;
    const titleIn = async (code) => {
      sys.language = code;
      return (await openSample('basics')).component('Title', Label).string;
    };
    try {
      expect([await titleIn('zh'), await titleIn('fr')]).to.eql(['基础', 'Basics']);
    } finally {
      sys.language = language;
    }
  });

  it('lands a dropped prefab on the grass', async () => {
    const sample = await openSample('basics');
    const ball = sample.component('Dropper', 'CurveSampleDropper').drop(200, -100);
    run(200);
    const { x, y } = ball.worldPosition;
    const { position } = sample.component('Ground', 'CurveTexture2D').nearest(x, y);
    expect(Math.hypot(x - position.x, y - position.y)).to.be.closeTo(22, 1.5);
    expect(materialAt(sample, -120, -204)).to.equal('grass');
  });
});

describe('the islands sample', () => {
  it('is drawn and solid inside its loops, and hollow in the cave', async () => {
    const sample = await openSample('islands');
    const places = { dirt: [-400, -50], sky: [-120, 60], rock: [300, 100], dark: [300, -120] };
    expect(Object.values(places).map(([x, y]) => materialAt(sample, x, y))).to.eql(Object.keys(places));
    expect(Object.values(places).map(isSolid)).to.eql([true, false, true, false]);
  });

  it("rests its ball on the island and its crate on the cave's floor", async () => {
    const sample = await openSample('islands');
    run(240);
    expect(sample.node('Ball').worldPosition.y).to.be.closeTo(60, 6);
    expect(sample.node('Crate').worldPosition.y).to.be.closeTo(-256, 6);
  });
});

describe('the rope sample', () => {
  it('draws the swinging rope through its bodies in every frame', async () => {
    const sample = await openSample('rope');
    const rope = sample.component('Swing', 'CurveTexture2D');
    const links = rope.node.getChildByName('Links').children;
    const startX = links[8].worldPosition.x;
    run(40, () => {
      for (const [i, { worldPosition }] of links.entries()) {
        expect(Vec2.distance(rope.controlPoints[i], worldPosition)).to.be.below(0.02);
      }
    });
    const { x, y } = links[8].worldPosition;
    expect(startX - x).to.be.above(60);
    const [r, , b] = sample.pixelAt(x, y);
    expect(r).to.be.above(b + 30);
  });

  it('carries a load on the bridge, and rebuilds nothing once it rests', async () => {
    const sample = await openSample('rope');
    const bridge = sample.component('Bridge', 'CurveTexture2D');
    const bodies = bridge.getComponentsInChildren(RigidBody2D);
    run(1500);
    const { x, y } = sample.node('Crate').worldPosition;
    expect(y - bridge.heightAt(x)).to.be.within(24, 36);
    expect(bodies.filter((body) => body.isAwake() && body.type !== 0)).to.have.length(0);
    let changes = 0;
    bridge.on('terrain-changed', () => changes++);
    run(2);
    changes = 0;
    run(60);
    expect(changes).to.equal(0);
    sample.component('Dropper', 'CurveSampleDropper').drop(-200, 0);
    run(60);
    expect(changes).to.be.above(10);
  });
});

describe('the run-time editing sample', () => {
  it('rolls balls down the chute onto the ground, and keeps their number bounded', async () => {
    const sample = await openSample('runtime-editing');
    run(900);
    const balls = sample.nodes('Ball').map(({ worldPosition }) => worldPosition);
    const ground = sample.component('Ground', 'CurveTexture2D');
    expect(balls.length).to.be.within(5, 14);
    expect(balls.filter(({ x, y }) => x > 0 && Math.abs(y - ground.heightAt(x) - 22) < 6)).not.to.be.empty;
    expect(materialAt(sample, 330, 60)).to.equal('rock');
  });
});
