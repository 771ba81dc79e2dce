import { expect } from 'chai';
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

  it('drives over endless ground past props, collects coins, and comes back to the same ground', async () => {
    const user = await open({ scene: 'endless' });
    const start = await height(user, 100);
    await user.page.keyboard.down('ArrowRight');
    await user.until(({ stage }) => stage.car.position.x > 3400);
    await user.page.keyboard.up('ArrowRight');
    await user.page.screenshot({ path: screenshotPath('workbench-endless') });
    expect(await height(user, 100)).to.be.null;
    expect(await user.page.locator('#score').textContent()).to.match(/^1\d\d m · ● [1-9]/);
    const shown = await user.read(({ stage }) => stage.behind.children.map((layer) => layer.children.length));
    for (const count of shown) expect(count).to.be.within(2, 40);
    await user.key('Shift+R');
    expect(await height(user, 100)).to.equal(start);

    await user.field('Endless ground').uncheck();
    expect(await user.points()).to.have.length(2);
  });
});
