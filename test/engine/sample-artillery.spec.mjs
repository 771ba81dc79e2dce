import { PhysicsSystem2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { materialAt, openSample, run } from '../support/samples.mjs';
import { screenshot } from '../support/stage.mjs';

const [SHELL, DRILL, DIRT] = [0, 1, 2];
const GRAVITY = 800;
const isSolid = (x, y) => PhysicsSystem2D.instance.testPoint(new Vec2(x, y)).length > 0;

async function open() {
  const sample = await openSample('artillery');
  const game = sample.component('Game', 'CurveSampleArtillery');
  const terrain = sample.component('Ground', 'CurveTexture2D');
  run(30);

  /** Fires so as to reach a place after `seconds`, and plays the shot. Gives where it ended. */
  function lob(weapon, x, { y = game.ground.groundBelow(x), seconds = 1.5 } = {}) {
    const tank = game.tanks[game.turn];
    const pivot = tank.barrel.worldPosition;
    let aim = { x, y };
    // The barrel's mouth moves with the aim, so this closes in.
    for (let i = 0; i < 4; i++) {
      const from = tank.aimAt(aim.x, aim.y);
      const velocity = { x: (x - from.x) / seconds, y: (y - from.y) / seconds + (GRAVITY * (seconds + 1 / 60)) / 2 };
      aim = { x: pivot.x + velocity.x / 3, y: pivot.y + velocity.y / 3 };
    }
    game.weapon = weapon;
    game.fire(aim.x, aim.y);
    const [shell] = game.node.children;
    let [last, blast] = [null, null];
    shell.on('exploded', (at) => (blast = at.clone()));
    run(Math.round(60 * seconds) + (weapon === DRILL ? 50 : 8), () => {
      if (shell.isValid) last = shell.getWorldPosition();
    });
    expect(shell.isValid, 'the shell is still there').to.equal(false);
    return blast ?? last;
  }
  return { ...sample, game, terrain, ground: game.ground, lob };
}

describe('the artillery sample', () => {
  it('stands its tanks on ground with a cave and a bridge', async () => {
    const sample = await open();
    for (const { node } of sample.game.tanks) {
      expect(node.position.y - sample.terrain.heightAt(node.position.x)).to.be.closeTo(25, 3);
    }
    const places = { bridge: [-20, 50], 'under it': [-20, -40], cave: [-570, -130], rock: [400, -130] };
    expect(Object.values(places).map(([x, y]) => isSolid(x, y))).to.eql([true, false, false, true]);
    expect([materialAt(sample, -20, -40), materialAt(sample, 400, -130)]).to.eql(['sky', 'dirt']);
  });

  it('leaves a round, scorched crater where a shell lands, and passes the turn', async () => {
    const sample = await open();
    const { x, y } = sample.lob(SHELL, 395);
    run(45);
    expect(x).to.be.closeTo(395, 15);
    expect(y).to.be.closeTo(sample.terrain.heightAt(x), 2);
    for (const angle of [-2.3, -1.9, -1.57, -1.2, -0.8]) {
      const at = (radius) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      expect([isSolid(...at(53)), isSolid(...at(59))], `at ${angle}`).to.eql([false, true]);
    }
    expect(materialAt(sample, x, y - 20), 'where grass was').to.equal('sky');
    expect(Math.max(...sample.pixelAt(x, y - 58)), 'the rim').to.be.below(80);
    expect(['Red turn', 'Blue turn', 'Blast'].map((name) => sample.nodes(name)[0]?.active)).to.eql([
      false,
      true,
      undefined,
    ]);
  });

  it('bores a tunnel with a roof, and heaps dirt that lifts a tank', async () => {
    const { lob, game, ground, terrain } = await open();
    const end = lob(DRILL, 345, { seconds: 1.15 });
    expect(terrain.heightAt(end.x) - end.y).to.be.above(150);
    expect(isSolid(end.x, end.y)).to.equal(false);
    expect(ground.groundBelow(end.x)).to.be.closeTo(terrain.heightAt(end.x), 1);

    const red = game.tanks[0].node;
    const { x, y } = red.getPosition();
    lob(DIRT, x, { y: y + 16, seconds: 1.7 });
    expect(ground.groundBelow(x) - terrain.heightAt(x)).to.be.above(50);
    expect(red.position.y - y).to.be.above(50);
  });

  it('drops the bridge when both ends are cut, breaks it where it lies, and starts over', async () => {
    const sample = await open();
    const { lob, game, ground } = sample;
    lob(SHELL, -180);
    expect(ground.fallenParts).to.have.length(0);
    lob(SHELL, 135);
    expect(ground.fallenParts).to.have.length(1);
    run(20);
    await screenshot('artillery-bridge');
    run(150);
    const { x, y } = ground.fallenParts[0].node.worldPosition;
    expect(y).to.be.within(-310, -240);
    expect([materialAt(sample, -20, 60), isSolid(-20, 60), isSolid(x, y)]).to.eql(['sky', false, true]);

    const mass = () => ground.fallenParts.reduce((sum, part) => sum + part.getComponent('cc.RigidBody2D').getMass(), 0);
    const whole = mass();
    lob(SHELL, x, { y: y + 25, seconds: 2 });
    expect(mass() / whole).to.be.within(0.3, 0.8);

    game.startOver();
    run(2);
    expect([ground.fallenParts.length, isSolid(-20, 50), isSolid(-20, -40)]).to.eql([0, true, false]);
  });

  it('ends when a tank is beaten, and revives it on starting over', async () => {
    const { lob, game, node } = await open();
    const blue = game.tanks[1];
    const home = blue.node.getPosition();
    lob(SHELL, home.x, { y: home.y + 16, seconds: 1.7 });
    expect(blue.health).to.be.within(50, 75);
    blue.node.setPosition(1200, -300);
    run(60);
    expect([blue.health, game.canFire, node('Red wins').active, node('Blue wins').active]).to.eql([
      0,
      false,
      true,
      false,
    ]);
    game.startOver();
    run(30);
    expect([blue.health, game.canFire, node('Red wins').active]).to.eql([100, true, false]);
    expect(Vec2.distance(blue.node.position, home)).to.be.below(3);
  });
});
