import { expect } from 'chai';
import { screenshotPath } from '../support/editor/driver.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const property = (user, name) => user.read(({ stage }, key) => stage.selected.properties[key], name);

/** Runs in the page. */
function measure() {
  const boxOf = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element) => element.id || element.ariaLabel || element.textContent;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const floating = all('#view .card, #hud > *');
  return {
    small: all('button, input, select, summary')
      .filter((each) => Math.min(boxOf(each).width, boxOf(each).height) < 43.9)
      .map(nameOf),
    covered: floating.filter((a) => floating.some((b) => a !== b && meet(boxOf(a), boxOf(b)))).map(nameOf),
    overflowing: all('body, footer, #hint, #status, #panel')
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map(nameOf),
  };
}

describe('workbench: phones', function () {
  this.timeout(180_000);
  const open = useWorkbench();
  const phone = async (width, height, options) => {
    const user = await open({ viewport: { width, height }, hasTouch: true, isMobile: true, ...options });
    if (await user.read(({ stage }) => !!stage.car)) await user.fastForward();
    return user;
  };

  for (const [width, height, scene, lang] of [
    [667, 375, 'hills', 'en'],
    [667, 375, 'ink', 'zh'],
    [320, 568, 'endless', 'zh'],
    [320, 568, 'layers', 'en'],
  ]) {
    it(`fits ${scene} into ${width} × ${height}, with large targets and hints for fingers`, async () => {
      const user = await phone(width, height, { scene, lang });
      await user.page.screenshot({ path: screenshotPath(`workbench-${width}-${scene}`) });
      expect(await user.page.evaluate(measure)).to.eql({ small: [], covered: [], overflowing: [] });
      expect((await user.page.locator('#view').boundingBox()).height).to.be.above(250);
      for (const tool of await user.page.locator('#tools button').all()) {
        await tool.tap();
        await user.drawn();
        expect(await user.page.locator('#hint').innerText())
          .to.match(/.{8}/)
          .and.not.match(/Ctrl|Shift|Esc|click|hover|right-|右键|指针/i);
      }
    });
  }

  it('scrolls the panel from a slider without changing it, and changes it by a sideways drag or a tap', async () => {
    const user = await phone(667, 375);
    const touch = await user.fingers();
    const slider = user.page.getByRole('slider', { name: 'Thickness', exact: true });
    const scrolled = () => user.page.locator('#panel').evaluate((panel) => panel.scrollTop);
    const swipe = async (share, dx, dy) => {
      await slider.evaluate((each) => each.scrollIntoView({ block: 'center' }));
      const [box, from] = [await slider.boundingBox(), await scrolled()];
      const [x, y] = [box.x + share * box.width, box.y + box.height / 2];
      await touch('Start', [x, y]);
      if (dx || dy) for (const part of [0.05, 0.3, 0.6, 1, 1]) await touch('Move', [x + part * dx, y + part * dy]);
      await touch('End');
      return (await scrolled()) - from;
    };
    const state = async () => [
      await property(user, 'thickness'),
      await user.read(({ stage }) => stage.history.canUndo),
    ];
    expect(await swipe(0.3, 4, -80)).to.be.above(30);
    expect([...(await state()), await slider.inputValue()]).to.eql([1200, false, '1200']);
    await swipe(0.9, -40, 2);
    expect(await property(user, 'thickness')).to.be.within(100, 900);
    await user.button('Undo');
    expect(await state()).to.eql([1200, false]);
    await swipe(0.5, 0, 0);
    expect(await property(user, 'thickness')).to.be.closeTo(600, 100);
    await user.button('Undo');
    expect(await state()).to.eql([1200, false]);
  });

  it('brings an error on the last visible row into sight', async () => {
    const user = await phone(320, 568);
    await user.field('Thickness').evaluate((box) => box.scrollIntoView({ block: 'end' }));
    await user.type('Thickness', 'deep');
    await user.page.screenshot({ path: screenshotPath('workbench-320-error') });
    const [error, panel] = await Promise.all(
      ['#panel [role=alert]:visible', '#panel'].map((each) => user.page.locator(each).boundingBox()),
    );
    expect(error.y + error.height).to.be.at.most(panel.y + panel.height);
  });

  it('drags a terrain and selects all of its points with a finger', async () => {
    const user = await phone(320, 568);
    const touch = await user.fingers();
    await user.page.getByRole('button', { name: '+ Island' }).tap();
    await user.drawn();
    await user.button('Ground');
    const islandTop = () => user.read(({ stage }) => stage.terrains[2].curve.getPoints()[1]);
    const top = await islandTop();
    const [x, y] = await user.onPage({ x: top.x, y: top.y - 65 });
    await touch('Start', [x, y]);
    await touch('Move', [x + 40, y]);
    await touch('End');
    const zoom = await user.read(({ camera }) => camera.zoom);
    expect((await islandTop()).x).to.be.closeTo(top.x + 40 / zoom, 3);
    await user.page.getByRole('button', { name: 'Select all points' }).tap();
    expect(await user.read(({ editing }) => editing.editor.selection)).to.eql([0, 1, 2, 3, 4]);
  });
});
