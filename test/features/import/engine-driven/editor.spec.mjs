import { expect } from 'chai';
import { fakeDisk } from '../../../support/editor/disk.mjs';
import { screenshotPath, useBuiltScenePage } from '../../../support/editor/driver.mjs';
import { openInspector } from '../../../support/editor/inspector-page.mjs';
import { fixture } from '../../../support/imports.mjs';

describe("importing a drawing in a TerrainLevel's inspector", () => {
  let inspector, page;
  afterEach(() => inspector.close());
  const d = useBuiltScenePage({ entry: 'test/support/editor/components-page.mjs' });

  async function open(language) {
    await d.in((scene) => {
      const node = scene.addNode('World');
      scene.addTerrain('Old', {}, { parent: node });
      scene.inspected = node.addComponent('TerrainLevel');
      scene.creator.selection = [node.uuid];
    });
    const script = d.built.script('inspectors/TerrainLevel');
    ({ page } = inspector = await openInspector(d.browser, d, script, { language, ready: null }));
    await page.evaluate(fakeDisk);
    // Creator 3.8.0 has Chromium 91.
    expect(script).to.not.include('Object.hasOwn(');
    await page.evaluate(() => {
      for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted']) delete Array.prototype[name];
      for (const name of ['at', 'isWellFormed', 'toWellFormed']) delete String.prototype[name];
    });
  }
  async function choose(name, answer, bytes = fixture(name)) {
    await page.evaluate((file) => Object.assign(globalThis.disk, file), {
      path: `C:\\art\\${name}`,
      bytes: [...bytes],
    });
    await page.getByRole('button', { name: /Import Level|导入关卡/ }).click();
    await page.getByText(answer).waitFor();
  }
  const state = () =>
    d.in(({ creator, inspected }) => [
      creator.undoStack.length,
      inspected.terrains.map(({ node }) => node.name).join(),
    ]);

  it('takes each format as one undo step, and lists what it skipped', async () => {
    await open('en');
    const before = await d.in((scene) => scene.saved());
    for (const [name, answer, names] of [
      ['use.svg', 'Links to nothing: "#nothing"', /^rock,rock/],
      ['styles.svg', 'Hidden: g "Sketch"', /^rect,rect,solid/],
      ['heights.csv', 'They are 32 px apart', /^heights$/],
      ['map.json', 'Tile layers: layer "Backdrop"', /^Höhle 洞,Ice 2/],
    ]) {
      await choose(name, answer);
      const [steps, terrains] = await state();
      expect(steps).to.equal(1);
      expect(terrains).to.match(names);
      await d.settle();
      await d.in((scene) => scene.undo());
      expect(await d.in((scene) => scene.saved())).to.equal(before);
    }
    await choose('bad.svg', 'not valid XML', Buffer.from('<svg>'));
    expect(await state()).to.eql([0, 'Old']);
  });

  it('says in Chinese why a drawing or a level is refused', async () => {
    await open('zh');
    await choose('bad.csv', '第 2 行："far" 不是数字。', Buffer.from('0,0\n9,far\n20,5'));
    const level = { format: 'curve-texture-2d', version: 2, terrains: [{ name: 'It is empty.', points: 7 }] };
    const cause = '“It is empty.”中：terrains[0].points 必须是列表，实际为 7。';
    await choose('bad.json', cause, Buffer.from(JSON.stringify(level)));
    await page.screenshot({ path: screenshotPath('inspector-import-refused') });
    expect(await state()).to.eql([0, 'Old']);
  });

  it("repeats a component's problem in a Chinese console", async () => {
    await open('zh');
    const logged = d.page.waitForEvent('console', (message) => message.type() === 'info');
    await d.in((scene) => {
      scene.creator.language = 'zh';
      scene.addTerrain('Cave', { closed: true }).node.addComponent('TerrainCutout');
    });
    await d.settle();
    expect((await logged).text()).to.equal('“Cave”上的 TerrainCutout：它的父节点上没有可切割的 CurveTexture2D。');
    expect(d.problems.splice(0).join()).to.include('TerrainCutout on "Cave": Its parent has no');
  });

  it('asks whether a picture is also the art, in Chinese', async () => {
    await open('zh');
    const answer = (response) =>
      page.evaluate((index) => void (globalThis.Editor.Dialog.info = async () => ({ response: index })), response);
    const art = () =>
      d.in(({ inspected }) => [inspected.missingArt, !!inspected.terrains[0].getComponent('DestructibleTerrain')]);
    await answer(1);
    await choose('hill.png', '已导入 3 个地形');
    expect(await art()).to.eql([[], false]);
    await answer(0);
    await choose('hill.png', '将其 Trim Type 设为 None');
    expect(await art()).to.eql([['hill'], true]);
    expect(d.problems.splice(0).join()).to.include('The art table lacks');
    await page.screenshot({ path: screenshotPath('inspector-import') });
  });
});
