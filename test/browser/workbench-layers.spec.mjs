import { expect } from 'chai';
import { screenshotPath } from '../support/editor/driver.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const ROAD = 60;
const isSoil = ([red, green, blue]) => red > green && green > blue;
const isSnow = (color) => color.every((channel) => channel > 200);

describe('workbench: edit layers', function () {
  this.timeout(180_000);
  const open = useWorkbench();
  const heightAt = (user, at) => user.read((bench, x) => bench.stage.selected.queries.heightAt(x), at);
  const frictions = (user) =>
    user.read((bench) => [...new Set([...bench.stage.selected.body.fixtures.values()].map((f) => f.GetFriction()))]);

  it('sculpts and paints with one undo step a stroke, and hides a layer', async () => {
    const user = await open({ scene: 'layers', viewport: { width: 1280, height: 720 } });
    await user.button('Follow the car');
    const points = await user.points();
    expect(await frictions(user)).to.include.members([0, 0.3, 0.6, 2]);
    await user.button('+ Layer');
    await user.button('Lower');
    await user.type('Brush strength', '1');
    const probe = { x: -10, y: ROAD - 12 };
    await user.drag({ x: -30, y: ROAD }, { x: 20, y: ROAD - 10 });
    const dug = await heightAt(user, probe.x);
    expect(dug).to.be.below(ROAD - 20);
    expect([isSoil(await user.colorAt(probe)), await user.solidAt(probe)]).to.eql([false, false]);

    await user.button('Paint');
    await user.drag({ x: -30, y: dug }, { x: 20, y: dug });
    expect(await user.colorAt({ x: probe.x, y: dug - 14 })).to.satisfy(isSnow);
    await user.page.screenshot({ path: screenshotPath('edit-layers-workbench') });
    await user.button('Undo');
    expect(await user.colorAt({ x: probe.x, y: dug - 14 })).not.to.satisfy(isSnow);
    expect(await heightAt(user, probe.x)).to.be.closeTo(dug, 0.5);

    await user.field('Layer shown').click();
    await user.drawn();
    expect([await heightAt(user, probe.x), await user.solidAt(probe)]).to.eql([ROAD, true]);
    await user.button('Undo');
    await user.button('Undo');
    expect(await heightAt(user, probe.x)).to.equal(ROAD);
    await user.button('Redo');
    expect(await heightAt(user, probe.x)).to.be.closeTo(dug, 0.5);
    expect(await user.points()).to.eql(points);
  });

  it('adds a layer at the first stroke, and paints the grass too, in Chinese', async () => {
    const user = await open({ lang: 'zh' });
    await user.read((bench) => void (bench.stage.following = false));
    await user.button('绘制');
    await user.drag({ x: 200, y: 45 }, { x: 320, y: 40 }, { x: 200, y: 45 });
    // Clear of the brush's ring, which is at x = 260.
    expect(await user.colorAt({ x: 275, y: 45 })).to.satisfy(isSnow);
    expect(await user.field('图层名称').inputValue()).to.equal('图层 1');
  });
});
