import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { fakeDisk } from '../../../support/editor/disk.mjs';
import { screenshotPath, useBuiltScenePage } from '../../../support/editor/driver.mjs';
import { openInspector } from '../../../support/editor/inspector-page.mjs';

const VERSION_2 = readFileSync(new URL('../../../fixtures/level-v2.json', import.meta.url), 'utf8');

describe("a TerrainLevel's inspector", () => {
  let inspector, page;
  afterEach(() => inspector.close());
  const d = useBuiltScenePage({ entry: 'test/support/editor/components-page.mjs' });

  async function open(language = 'en') {
    await d.in((scene) => {
      const node = scene.addNode('World');
      scene.addTerrain('Old', {}, { parent: node });
      scene.addNode('Player', { parent: node });
      scene.inspected = node.addComponent('TerrainLevel');
      scene.creator.selection = [node.uuid];
    });
    const script = d.built.script('inspectors/TerrainLevel');
    ({ page } = inspector = await openInspector(d.browser, d, script, { language, ready: null }));
    await page.evaluate(fakeDisk);
  }
  async function press(name, disk, answer) {
    await page.evaluate((state) => Object.assign(globalThis.disk, state, { asked: 0 }), disk);
    await page.getByRole('button', { name }).click();
    await (answer ? page.getByText(answer).waitFor() : page.waitForFunction('disk.asked === 1'));
  }
  const state = () =>
    d.in(({ creator, inspected }) => ({
      steps: creator.undoStack.length,
      children: inspected.node.children.map(({ name }) => name).join(),
      rows: inspected.art.map(({ name }) => name).sort(),
    }));
  const takeWarning = () => expect(d.problems.splice(0).join()).to.include('The art table lacks');

  it('imports as one undo step, lists the missing names, and exports the same file', async () => {
    await open();
    const before = await d.in((scene) => scene.saved());
    await press('Import Level', { path: 'a.json', text: VERSION_2 }, 'Terrains imported: 6.');
    takeWarning();
    const imported = {
      steps: 1,
      children: 'Ground,Island,Trim,Island,Secret,Guide,Player',
      rows: ['boulder', 'bush', 'dirt', 'grass', 'meadow', 'rock', 'rope', 'snow'],
    };
    expect(await state()).to.eql(imported);
    await d.settle();
    await d.in((scene) => scene.undo());
    expect(await d.in((scene) => scene.saved())).to.equal(before);
    await d.in((scene) => scene.redo());
    await press('Export Level', {}, 'Terrains exported: 6.');
    expect(await page.evaluate('disk.written[0]')).to.eql(['C:/game/assets/World.json', VERSION_2]);
    expect(await state()).to.eql(imported);
  });

  it('applies art from the table as one undo step, in Chinese', async () => {
    await open('zh');
    await press('导入关卡', { path: 'a.json', text: VERSION_2 }, '以纯色绘制：dirt');
    takeWarning();
    await d.in(({ inspected, art }) => inspected.art.forEach((row) => (row.frame = art[row.name] ?? null)));
    await press('应用美术资源', {}, '以纯色绘制：snow');
    await inspector.update();
    await page.screenshot({ path: screenshotPath('inspector-whole-level') });
    const look = () =>
      d.in(({ inspected }) => [inspected.terrains[0].spFrame?.name ?? null, inspected.missingArt.length]);
    expect([await look(), (await state()).steps]).to.eql([['dirt', 4], 2]);
    await d.in((scene) => scene.undo());
    expect(await look()).to.eql([null, 8]);
  });

  it('names new art on export, as one undo step', async () => {
    await open();
    await press('Export Level', { path: 'a.json' }, 'Terrains exported: 1.');
    expect(await state()).to.eql({ steps: 1, children: 'Old,Player', rows: ['dirt'] });
    await d.in((scene) => scene.undo());
    expect((await state()).rows).to.eql([]);
  });

  it('does nothing on Cancel, on a bad file, or to the terrains of a prefab instance', async () => {
    await open();
    await press('Export Level', { path: null });
    await press('Import Level', { path: 'a.json', text: VERSION_2.replace('"Guide"', '"Gone"') }, 'follows "Guide"');
    await d.in((scene) => scene.makeInstance(scene.inspected.node));
    await press('Import Level', { text: VERSION_2 }, '"Old" belongs to a prefab');
    expect(await state()).to.eql({ steps: 0, children: 'Old,Player', rows: [] });
  });
});
