import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { launchChromium } from '../../../../tools/chromium.ts';
import { buildExtension } from '../../../support/editor/built.mjs';
import { fakeDisk } from '../../../support/editor/disk.mjs';
import { useScenePage } from '../../../support/editor/driver.mjs';
import { openInspector } from '../../../support/editor/inspector-page.mjs';

const VERSION_1 = readFileSync(new URL('../../../fixtures/level-v1.json', import.meta.url), 'utf8');

describe("the inspector's level buttons", () => {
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
  beforeEach(async () => {
    await d.in((scene) => void (globalThis.terrain = scene.addTerrain('Hill/1', {})));
    inspector = await openInspector(browser, d, built.script('inspectors/CurveTexture2D'));
    page = inspector.page;
    await page.evaluate(fakeDisk);
  });
  after(async () => {
    await browser.close();
    built.remove();
  });

  const level = () => d.in(() => globalThis.terrain.exportLevel());
  const steps = () => d.in(({ creator }) => creator.undoStack.length);
  async function press(name, disk) {
    await page.evaluate((state) => Object.assign(globalThis.disk, state, { asked: 0 }), disk);
    await page.getByRole('button', { name }).click();
    await page.waitForFunction('disk.asked === 1');
  }
  async function importText(text) {
    await press('Import Level', { path: 'a.json', text });
    await d.page.waitForFunction('entry.scene.creator.undoStack.length > 0');
  }

  it('imports as one undo step, and exports the same file into the project', async () => {
    const before = await level();
    await importText(`\ufeff${VERSION_1}`);
    expect([await level(), await steps()]).to.eql([VERSION_1, 1]);
    await press('Export Level', {});
    await page.waitForFunction('disk.written.length === 2');
    expect(await page.evaluate('disk.written')).to.eql([
      ['C:/game/assets/Hill-1.json', VERSION_1],
      ['refresh-asset', 'db://assets/Hill-1.json'],
    ]);
    await d.in((scene) => scene.undo());
    expect(await level()).to.equal(before);
  });

  it('announces only the points and the settings that differ', async () => {
    await importText((await level()).replace('"friction": 0.2', '"friction": 1'));
    const changes = await d.in(({ creator }) => creator.changes.map((change) => change.split('.').pop()));
    expect(changes).to.have.members(['_points', '_shapes', '_friction']);
  });

  it('adds the components that a level needs, and announces their fields', async () => {
    await importText(readFileSync(new URL('../../../fixtures/level-v1-parts.json', import.meta.url), 'utf8'));
    expect(await d.in(() => globalThis.terrain.heightAt(-200))).to.be.closeTo(-25, 0.25);
    const changes = await d.in(({ creator }) => creator.changes.map((change) => change.split('.').pop()));
    expect(changes).to.include.members(['_layers', 'materials', '_imported', '_strength']);
    expect(await steps()).to.equal(1);
  });

  it('shows why a file is refused, and does nothing on that or on Cancel', async () => {
    const before = await level();
    await press('Import Level', { path: null, text: VERSION_1 });
    await press('Export Level', { path: null });
    await press('Import Level', { path: 'a.json', text: VERSION_1.replace('220', 'null') });
    await page.getByText('points[2].x must be a number').waitFor();
    await press('Import Level', { text: VERSION_1, size: 40_000_000 });
    await page.getByText('The level is too large').waitFor();
    expect([await level(), await steps(), await page.evaluate('disk.written')]).to.eql([before, 0, []]);
  });
});
