import { expect } from 'chai';
import { createPreset } from '../../extensions/curve-texture-2d/assets/features/presets/presets.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { buildExtension } from '../support/editor/built.mjs';
import { screenshotPath, useScenePage } from '../support/editor/driver.mjs';
import { openInspector } from '../support/editor/inspector-page.mjs';

describe('the inspector: presets', function () {
  this.timeout(120_000);
  let browser, built, inspector;
  before(async () => {
    built = buildExtension();
    browser = await launchChromium();
  });
  afterEach(() => inspector.close());
  const d = useScenePage(
    () => browser,
    () => built,
  );
  after(async () => {
    await browser.close();
    built.remove();
  });

  async function open() {
    await d.in((scene) => void scene.addTerrain());
    inspector = await openInspector(browser, d, built.script('inspectors/CurveTexture2D'));
    return inspector.page;
  }

  async function enter(page, name, text) {
    await page.locator(`[name="preset-${name}"]`).fill(text);
    await page.keyboard.press('Enter');
  }

  it('applies each in one click and one undo step, with the seed and size given', async () => {
    const page = await open();
    const before = await d.in((scene) => scene.saved());
    await enter(page, 'seed', '12');
    await enter(page, 'width', '700');
    await page.screenshot({ path: screenshotPath('inspector-presets'), fullPage: true });
    for (const label of ['Hills', 'Dunes', 'Mountains', 'Steps', 'Ramp', 'Loop']) {
      await page.getByRole('button', { name: label, exact: true }).click();
      await d.page.waitForFunction('entry.scene.creator.undoStack.length === 1');
      const { points, closed } = createPreset(label.toLowerCase(), { seed: 12, width: 700 });
      expect(await d.points()).to.eql(points.map(({ x, y }) => [x, y]));
      expect(await d.in(({ terrain }) => terrain.closed)).to.equal(closed);
      await d.in((scene) => scene.undo());
      expect(await d.in((scene) => scene.saved())).to.eql(before);
    }
  });

  it('makes a loop-the-loop drivable, and takes its settings back in the same undo step', async () => {
    const page = await open();
    const before = await d.in((scene) => scene.saved());
    await page.getByRole('button', { name: 'Loop-the-Loop', exact: true }).click();
    await d.page.waitForFunction('entry.scene.creator.undoStack.length === 1');
    expect(await d.points()).to.eql(createPreset('loopTheLoop').points.map(({ x, y }) => [x, y]));
    expect(await d.in(({ terrain }) => [terrain.drivableLoops, terrain.renderMode])).to.eql([true, 1]);
    await d.in((scene) => scene.undo());
    expect(await d.in((scene) => scene.saved())).to.eql(before);
  });

  it('says why a size is refused, and changes nothing', async () => {
    const page = await open();
    const before = await d.in((scene) => scene.saved());
    await enter(page, 'width', '5');
    await page.getByRole('button', { name: 'Loop', exact: true }).click();
    await page.getByText(/width must be a finite number from 100/).waitFor();
    expect(await d.in((scene) => [scene.saved(), scene.creator.undoStack.length])).to.eql([before, 0]);
  });
});
