import { expect } from 'chai';
import { launchChromium } from '../../tools/chromium.ts';
import { buildExtension } from '../support/editor/built.mjs';
import { screenshotPath, useScenePage } from '../support/editor/driver.mjs';
import { openInspector } from '../support/editor/inspector-page.mjs';

describe('the built inspector', () => {
  let browser, built, inspector, page;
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

  async function open(properties = {}, options) {
    if (properties) await d.in((scene, sent) => void scene.addTerrain('Terrain', sent), properties);
    inspector = await openInspector(browser, d, built.script('inspectors/CurveTexture2D'), options);
    page = inspector.page;
  }
  const shown = () => page.locator('ui-prop:visible').evaluateAll((props) => props.map((prop) => prop.dataset.key));
  const row = (index) => page.locator(`.point[data-index="${index}"]:visible`);
  const steps = () => d.in(({ creator }) => creator.undoStack.length);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const type = async (index, field, text) => {
    await row(index).locator('input').nth(field).fill(text);
    await page.keyboard.press('Enter');
  };
  async function eventually(read, expected) {
    for (let tries = 0; tries < 100 && JSON.stringify(await read()) !== JSON.stringify(expected); tries++)
      await d.settle();
    expect(await read()).to.eql(expected);
  }
  const hill = [
    [-300, 0],
    [-280, 12],
    [-260, 24],
    [-240, 36],
    [-100, 90],
    [60, -40],
    [200, 30],
  ].map(([x, y]) => ({ x, y }));

  for (const [language, pattern] of [
    ['en', /^[ -~]+$/],
    ['zh', /\p{Script=Han}/u],
  ]) {
    it(`shows every property of the component, with its text in one language: ${language}`, async () => {
      await open(
        { physicsOnOff: true, oneWay: true, syncOnOff: true, closed: true, controlPoints: hill },
        { language },
      );
      const keys = await d.in((scene) =>
        Object.values(scene.dump().value)
          .filter((dump) => dump.visible)
          .map((dump) => dump.name),
      );
      const notOnLoops = ['sortInXDirection', 'flatBottom', 'baseLine', 'caps', 'capFrame'];
      expect([...(await shown()), 'controlPoints', ...notOnLoops]).to.have.members(keys);
      const texts = await page
        .locator('ui-prop .name')
        .evaluateAll((names) => names.flatMap((name) => [name.textContent, name.title || name.textContent]));
      const options = await page.locator('ui-prop:not([data-key="group"]) option').allTextContents();
      for (const text of [...texts, ...options]) expect(text).to.match(pattern);
      await page.screenshot({ path: screenshotPath(`inspector-${language}`), fullPage: true });
    });
  }

  it('shows caps on an open curve', async () => {
    await open();
    expect(await shown())
      .to.include.members(['flatBottom', 'caps', 'capFrame'])
      .and.not.include('baseLine');
  });

  it('hides what does not apply', async () => {
    await open();
    expect(await shown())
      .to.not.include.members(['friction'])
      .and.not.include('fillFrame')
      .and.not.include('syncTarget');
    await page.locator('[data-key="physicsOnOff"] input').check();
    await page.locator('[data-key="friction"]').waitFor();
    await page.getByText(/Collider pieces [1-9].* Length 480 px/).waitFor();
  });

  it("hides a follower's shape and points", async () => {
    await d.in((scene) => {
      const { node } = scene.addTerrain('Leader');
      scene.creator.selection = [];
      scene.addTerrain('Follower', { syncOnOff: true, syncTarget: node });
    });
    await open(null);
    expect(await page.locator('summary:visible').allTextContents()).to.eql(['Look', 'Physics', 'Sync', 'Handles']);
  });

  it('with several nodes, shows what applies to any, and a button is one step for all', async () => {
    await d.in((scene, controlPoints) => void (scene.first = scene.addTerrain('First', { controlPoints })), hill);
    await open({ physicsOnOff: true, controlPoints: hill });
    expect(await shown()).to.include('friction');
    expect(await page.locator('.points').isVisible()).to.equal(false);
    await press('Flip Y');
    await eventually(
      () => d.in((scene) => [scene.points(scene.first)[0], scene.points()[0]]),
      [
        [-300, 50],
        [-300, 50],
      ],
    );
    expect(await steps()).to.equal(1);
  });

  it('makes each button one step that undo takes back', async () => {
    await open({ controlPoints: hill });
    const before = await d.in((scene) => scene.saved());
    for (const name of [
      'Smooth',
      'Simplify',
      'Space Evenly',
      'Reverse',
      'Flip X',
      'Flip Y',
      'Centre Pivot',
      'Mirror Left',
      'Mirror Top',
      'Half Turn',
      'Insert',
    ]) {
      await press(name);
      await eventually(steps, 1);
      expect(await d.in((scene) => scene.saved()), name).to.not.equal(before);
      await d.in((scene) => scene.undo());
      expect(await d.in((scene) => scene.saved()), name).to.equal(before);
    }
  });

  it('edits, inserts, reorders and deletes in the table', async () => {
    await open({ sortInXDirection: false });
    await type(1, 1, '55.5');
    await type(1, 2, '2');
    await row(1).locator('select').first().selectOption('Corner');
    await row(1).locator('select').last().selectOption('Hidden');
    await row(1).locator('input[type=color]').fill('#ff8000');
    await press('Down');
    await eventually(d.points, [
      [-240, 0],
      [80, 0],
      [-80, 55.5],
      [240, 0],
    ]);
    expect(await d.in(({ terrain }) => terrain.getPointShape(2))).to.deep.include({
      mode: 1,
      width: 2,
      edge: -2,
      color: { r: 255, g: 128, b: 0, a: 255 },
    });
    await press('Insert');
    await row(4).waitFor();
    await row(0).locator('.index').click();
    await row(1)
      .locator('.index')
      .click({ modifiers: ['Shift'] });
    await press('Delete');
    await eventually(d.points, [
      [-80, 55.5],
      [80, 27.75],
      [240, 0],
    ]);
    expect(await steps()).to.equal(8);
  });

  it('refuses a bad number with its reason, and changes nothing', async () => {
    await open();
    await type(0, 0, '1e9');
    expect(await page.locator('.error:visible').textContent()).to.include('1000000000');
    await type(0, 1, '');
    await eventually(
      () =>
        row(0)
          .locator('input')
          .evaluateAll((inputs) => inputs.map((input) => input.value)),
      ['-240', '0', '1', '#ffffff'],
    );
    expect(await steps()).to.equal(0);
  });

  it("holds 2,000 points in a few rows, and shares the scene view's selection both ways", async () => {
    await open({ controlPoints: Array.from({ length: 2000 }, (_, i) => ({ x: (i - 1500) * 60, y: 0 })) });
    await d.click([120, 0]);
    await row(1502).and(page.locator('.selected')).waitFor();
    expect(await page.locator('.scroller .point').count()).to.equal(20);
    await row(1499)
      .locator('.index')
      .click({ modifiers: ['Control'] });
    await eventually(() => page.locator('.selected').count(), 2);
    await d.drag([
      [120, 0],
      [120, 40],
    ]);
    await eventually(() => row(1499).locator('input').nth(1).inputValue(), '40');
    await page.locator('.scroller').evaluate((scroller) => (scroller.scrollTop = 1e6));
    await row(1999).waitFor();
  });

  it("switches the scene view's tool and snapping", async () => {
    await open();
    await page.locator('.snap').check();
    await press('Pen');
    await page.locator('[aria-pressed="true"]', { hasText: 'Pen' }).waitFor();
    await d.click([330, 100]);
    expect((await d.points())[4]).to.eql([320, 96]);
  });

  it('keeps a box ticked when a report from before the click arrives after it', async () => {
    await open();
    const isTicked = await page.evaluate(async () => {
      const { request } = globalThis;
      const held = [];
      globalThis.request = (...args) => new Promise((answer) => held.push({ answer, reply: request(...args) }));
      while (held.length === 0) await new Promise((done) => setTimeout(done, 20));
      const box = document.querySelector('div').shadowRoot.querySelector('.snap');
      box.click();
      held[0].answer(await held[0].reply);
      await new Promise((done) => setTimeout(done));
      return box.checked;
    });
    expect(isTicked).to.equal(true);
  });

  it('warns with a remedy, until the cause is gone', async () => {
    await open({ controlPoints: [], physicsOnOff: true }, { modules: { includeModules: ['2d', '3d'] } });
    await d.in(({ terrain, cc }) => void (terrain.node.layer = cc.Layers.Enum.DEFAULT));
    const warnings = () =>
      page
        .locator('.warning:visible b')
        .allTextContents()
        .then((texts) => texts.map((text) => text.slice(0, 15)));
    await eventually(warnings, ['2D physics is c', 'There are fewer', 'No camera sees ']);
    await press('Insert');
    await press('Insert');
    await eventually(warnings, ['2D physics is c', 'No camera sees ']);
  });

  it('stops asking once closed', async () => {
    await open();
    await page.evaluate(() => globalThis.panel.close());
    await d.settle();
    inspector.requests.length = 0;
    await page.waitForTimeout(600);
    expect(inspector.requests).to.eql([]);
  });
});
