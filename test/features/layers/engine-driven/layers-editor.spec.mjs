import { expect } from 'chai';
import { launchChromium } from '../../../../tools/chromium.ts';
import { buildExtension } from '../../../support/editor/built.mjs';
import { screenshotPath, useScenePage } from '../../../support/editor/driver.mjs';
import { openInspector } from '../../../support/editor/inspector-page.mjs';

const SNOW = [240, 245, 255];
const BACKGROUND = [60, 62, 66];

describe('edit layers in the built editor side', () => {
  let browser, built, inspector, page;
  before(async () => {
    built = buildExtension();
    browser = await launchChromium();
  });
  afterEach(() => inspector.close());
  const d = useScenePage(
    () => browser,
    () => built,
    { entry: 'test/support/editor/layers-page.mjs' },
  );
  after(async () => {
    await browser.close();
    built.remove();
  });

  async function open(language) {
    await d.in((scene) => scene.addLayers());
    const ready = /^(Add|添加)$/;
    inspector = await openInspector(browser, d, built.script('inspectors/TerrainLayers'), { language, ready });
    page = inspector.page;
  }
  async function eventually(read, expected) {
    for (let i = 0; i < 100 && JSON.stringify(await read()) !== JSON.stringify(expected); i++) await d.settle();
    expect(await read()).to.eql(expected);
  }
  const press = async (name) => {
    await page.getByRole('button', { name, exact: true }).click();
    await d.settle();
  };
  const type = async (field, text) => {
    await field.fill(text);
    await page.keyboard.press('Enter');
    await d.settle();
  };
  const setting = (name) => page.locator('.labelled', { hasText: name }).locator('input');
  const row = (index) => page.locator('.layer:not(.heading)').nth(index);
  const steps = () => d.in(({ creator }) => creator.undoStack.length);
  const height = () => d.in(({ terrain }) => terrain.heightAt(0));
  const names = () => d.in(({ layers }) => layers.layers.map(({ name }) => name));
  const STROKE = [
    [-120, 0],
    [120, 0],
  ];

  it('brushes in the scene view with a radius cursor, one undo step and one prefab change a stroke', async () => {
    await open('en');
    await press('Add');
    await press('Raise');
    await type(setting('Radius'), '80');
    const [before, points] = [await d.in((scene) => scene.saved()), await d.points()];
    await d.move([0, 120]);
    const hovering = await d.look();
    const isPlain = async (place) => hovering.count(await d.toPage(place), 3, BACKGROUND) === 36;
    expect([await isPlain([80, 120]), await isPlain([50, 120]), await isPlain([100, 120])]).to.eql([false, true, true]);

    await d.in(({ creator }) => void (creator.changes = []));
    await d.drag(STROKE);
    expect(await height()).to.be.closeTo(24, 1);
    expect([await steps(), await d.points()]).to.eql([2, points]);
    const changes = await d.in(({ creator }) => JSON.stringify(creator.changes));
    expect(changes.match(/__comps__\.\d\._layers/g)).to.have.length(1);

    await press('Paint');
    await type(setting('Brush Strength'), '1');
    await d.drag(STROKE);
    expect((await d.look('edit-layers-scene-view')).at(await d.toPage([0, 8]))).to.eql(SNOW);
    await page.screenshot({
      path: screenshotPath('edit-layers-inspector'),
      clip: { x: 0, y: 0, width: 380, height: 318 },
    });

    await d.drag(STROKE, { key: 'Shift', release: false });
    await d.page.keyboard.press('Escape');
    await d.page.mouse.up();
    expect(await steps()).to.equal(3);
    for (let i = 0; i < 2; i++) await d.in((scene) => scene.undo());
    expect([await height(), await d.in((scene) => scene.saved())]).to.eql([0, before]);
    expect((await d.look()).at(await d.toPage([0, -8]))).not.to.eql(SNOW);
  });

  it('edits the list of layers, one undo step a change', async () => {
    await open('en');
    await press('Add');
    await d.in(({ layers }) => layers.layers[0].sculpt(0, 0, 50, 20));
    await press('Duplicate');
    await type(row(0).getByLabel('Name'), '<b>road</b>');
    await type(row(0).getByLabel('Strength'), '0.5');
    await eventually(height, 30);
    await type(row(0).getByLabel('Strength'), '7');
    expect(await page.locator('.error').textContent()).to.include('strength must be');
    await press('Down');
    await eventually(names, ['<b>road</b>', 'Layer 1']);
    await row(0).getByLabel('Show').click();
    await eventually(height, 10);
    await row(0).getByLabel('Show').click();
    await row(0).getByLabel('Edit').click();
    await row(0).getByLabel('Lock').click();
    await press('Noise');
    await page.getByText('not locked').waitFor();
    expect(await page.getByRole('button', { name: 'Remove', exact: true }).isEnabled()).to.equal(false);
    await d.drag(STROKE);
    await row(0).getByLabel('Lock').click();
    await press('Merge Down');
    await eventually(async () => [await names(), await height()], [['<b>road</b>'], 30]);
    await press('Clear');
    await eventually(height, 0);
    await press('Remove');
    await eventually(names, []);
    expect(await steps()).to.equal(12);
    for (let i = 0; i < 3; i++) await d.in((scene) => scene.undo());
    expect([await names(), await height()]).to.eql([['<b>road</b>', 'Layer 1'], 30]);
  });

  it('takes the strokes along when the pivot is centred', async () => {
    await open('en');
    const heights = () => d.in(({ terrain }) => [430, 470, 500, 540, 640].map((x) => terrain.heightAtWorld(x)));
    await d.in(({ terrain, layers }) => {
      terrain.controlPoints = terrain.controlPoints.map(({ x }) => ({ x: x + 77, y: 31 }));
      layers.addLayer().noise(70, 31, 90, 20);
      layers.addLayer().flatten(240, 10, 60);
    });
    const before = await heights();
    expect(await d.in((scene) => scene.run('centrePivot'))).to.eql({});
    expect((await d.points())[0]).to.eql([-240, 0]);
    (await heights()).forEach((y, i) => expect(y).to.be.closeTo(before[i], 0.01).and.not.equal(331));
  });

  it('is in Chinese throughout', async () => {
    await open('zh');
    await press('添加');
    await press('绘制');
    await eventually(names, ['图层 1']);
    const texts = await page.locator('summary, .name, .heading span, .hint, .buttons button').allTextContents();
    expect(texts.length).to.be.above(25);
    // A list's item is labelled by its index.
    for (const text of texts.filter((each) => each && each !== '[0]')) expect(text).to.match(/\p{Script=Han}/u);
  });
});
