import { expect } from 'chai';
import { JUMP } from '../../assets/scripts/SampleCourse.ts';
import { MEADOW, SNOW } from '../../tools/samples/endless-level.ts';
import { screenshotPath } from '../support/editor/driver.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const height = (user, x) => user.read(({ stage }, at) => stage.selected.queries.heightAt(at), x);

describe('workbench: presets, heightmaps and endless ground', function () {
  this.timeout(240_000);
  const open = useWorkbench();

  it('applies each preset in one click and one undo step', async () => {
    const user = await open();
    const before = await user.points();
    const seen = new Set();
    for (const name of ['Rolling hills', 'Sand dunes', 'Mountains', 'Steps', 'Ramp', 'Loop']) {
      await user.button(name);
      await user.page.screenshot({ path: screenshotPath(`preset-${name}`) });
      seen.add(JSON.stringify(await user.points()));
      expect(await user.read(({ stage }) => stage.selected.curve.isLoop)).to.equal(name === 'Loop');
      await user.key('Control+z');
      expect(await user.points()).to.eql(before);
    }
    expect(seen.size).to.equal(6);
  });

  it('displaces the ground and its colliders by an image, and takes that back', async () => {
    const user = await open();
    const plain = await height(user, 700);
    await user.button('Sample image');
    await user.type('Mid Level', '0');
    const raised = await height(user, 700);
    expect(raised - plain).to.be.within(8, 64);
    expect(await user.solidAt({ x: 700, y: raised - 3 })).to.be.true;
    await user.button('No image');
    expect(await height(user, 700)).to.equal(plain);
  });

  it('drives the endless course over its chasm, collects coins, and comes back to the same ground', async () => {
    const user = await open({ scene: 'endless' });
    const start = await height(user, 100);
    await user.page.keyboard.down('ArrowRight');
    await user.until(({ stage }) => stage.car.position.x > 5600);
    await user.page.keyboard.up('ArrowRight');
    await user.page.screenshot({ path: screenshotPath('workbench-endless') });
    expect(await height(user, 100)).to.be.null;
    expect(await user.page.locator('#score').textContent()).to.match(/^[12]\d\d m · ● [1-9]/);
    const shown = await user.read(({ stage }) => stage.behind.children.map((layer) => layer.children.length));
    // Trees, pines, bushes, snowmen, signs, coins and cans.
    expect(shown.map((count) => count > 0)).to.eql([true, false, true, false, true, true, true]);
    expect(Math.max(...shown)).to.be.at.most(40);
    await user.key('Shift+R');
    expect(await height(user, 100)).to.equal(start);

    await user.field('Endless ground').uncheck();
    expect(await user.points()).to.have.length(2);
  });

  it('gives a car that falls into a chasm its run-up again, and has snow farther on', async () => {
    const user = await open({ scene: 'endless' });
    const lip = JUMP.lip + JUMP.period;
    const putCarAt = (place) =>
      user.read((bench, at) => {
        bench.stage.car.place(at);
        Object.assign(bench.camera, at);
        bench.invalidate();
      }, place);
    await putCarAt({ x: lip + JUMP.gap / 2, y: 100 });
    await user.until(({ stage: { car } }, x) => car.position.x < x && car.grounded, lip);
    const { x, y } = await user.read(({ stage }) => stage.car.position);
    expect(lip - x).to.be.within(900, JUMP.level);
    expect(y).to.be.within(40, 90);
    expect(await user.solidAt({ x: lip + JUMP.gap / 2, y: -100 })).to.equal(false);
    await user.page.screenshot({ path: screenshotPath('workbench-endless-run-up') });

    await putCarAt({ x: SNOW.from - 150, y: 0 });
    await user.until(
      ({ stage: { car }, camera }) => car.position.y < 0 && Math.abs(camera.y - car.position.y) < 40 && car.grounded,
    );
    await user.page.screenshot({ path: screenshotPath('workbench-endless-snow') });
    const frictions = await user.read(({ stage }) =>
      [...stage.selected.body.fixtures.values()].map((fixture) => fixture.GetFriction()),
    );
    expect([...new Set(frictions)]).to.have.members([MEADOW.friction, SNOW.friction]);
  });
});
