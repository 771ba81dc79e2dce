import { expect } from 'chai';
import { launchChromium } from '../../tools/chromium.ts';
import { buildExtension } from '../support/editor/built.mjs';
import { expectPoints, screenshotPath, useScenePage } from '../support/editor/driver.mjs';
import { openInspector } from '../support/editor/inspector-page.mjs';

const SELECTED = [255, 176, 32];
const BACKGROUND = [60, 62, 66];
const RESTORE = { en: 'Restore All Features', zh: '恢复全部功能' };

describe('the editor side in a project without features', () => {
  let browser, built, inspector;
  before(async () => {
    built = buildExtension();
    browser = await launchChromium();
  });
  afterEach(async () => {
    await inspector?.close();
    inspector = null;
    await d.in(({ creator }) => void (creator.language = 'en'));
  });
  const d = useScenePage(
    () => browser,
    () => built,
    { features: [] },
  );
  after(async () => {
    await browser.close();
    built.remove();
  });

  async function open(language) {
    inspector = await openInspector(browser, d, built.script('inspectors/CurveTexture2D'), { language });
    return inspector.page;
  }

  it("draws handles and the collider's joined outline, and drags a point", async () => {
    await d.in((scene) => void scene.addTerrain('Terrain', { physicsOnOff: true, physicsThickness: 200 }));
    await d.drag([
      [-80, 0],
      [-60, 110],
    ]);
    expectPoints(await d.points(), [
      [-240, 0],
      [-60, 110],
      [80, 0],
      [240, 0],
    ]);
    await d.page.mouse.move(5, 5);
    const picture = await d.look('scene-view-without-features');
    expect(picture.count(await d.toPage([-60, 110]), 8, SELECTED)).to.be.above(20);
    // The collider reaches below the mesh. Only its border is drawn there, and no seam between pieces.
    const isPlain = async (place, reach) => picture.count(await d.toPage(place), reach, BACKGROUND) === 4 * reach ** 2;
    expect([await isPlain([240, -160], 3), await isPlain([150, -165], 30)]).to.eql([false, true]);
  });

  it('applies a preset', async () => {
    await d.in((scene) => void scene.addTerrain());
    await (await open('en')).getByRole('button', { name: 'Loop', exact: true }).click();
    await d.page.waitForFunction('entry.scene.terrain.closed');
  });

  for (const language of ['en', 'zh']) {
    it(`disables the buttons of left-out features, and says how to restore each: ${language}`, async () => {
      await d.in((scene) => {
        scene.addTerrain('Island', { closed: true, fillFrame: scene.art.dirt, editWhenRun: true });
        scene.terrain.setPoint(1, -80, 120);
      });
      await d.settle();
      const logged = d.problems.splice(0).map((message) => /"(fills|handles)" feature/.exec(message)?.[1]);
      expect(logged).to.have.members(['fills', 'handles']);
      const page = await open(language);
      const named = async (selector) =>
        (await page.locator(selector, { hasText: RESTORE[language] }).allTextContents()).map(
          (text) => /["“]([a-z-]+)["”]/.exec(text)[1],
        );
      expect(await named('.warning:visible')).to.have.members(['fills', 'handles']);
      expect(await named('.hint:visible')).to.eql(['point-nodes', 'levels']);
      expect(await page.locator('fieldset:disabled button:visible').count()).to.equal(3);
      await page.screenshot({ path: screenshotPath(`inspector-without-features-${language}`), fullPage: true });
    });

    it(`refuses their commands in the same words, and changes nothing: ${language}`, async () => {
      await d.in((scene, chosen) => void ((scene.creator.language = chosen), scene.addTerrain()), language);
      const before = await d.in((scene) => scene.saved());
      const owners = {
        importLevel: 'levels',
        exportLevel: 'levels',
        createPointNodes: 'point-nodes',
        addLayer: 'layers',
        clearCuts: 'destruction',
      };
      for (const [command, feature] of Object.entries(owners)) {
        const { error } = await d.in((scene, name) => scene.run(name, '{}'), command);
        expect(error).to.include(feature).and.include(RESTORE[language]);
      }
      const { error } = await d.in((scene) => scene.call('create', 'cutout'));
      expect(error).to.include('destruction').and.include(RESTORE[language]);
      expect(await d.in((scene) => [scene.saved(), scene.creator.undoStack.length])).to.eql([before, 0]);
    });
  }
});
