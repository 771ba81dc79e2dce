import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { PNG } from 'pngjs';
import { hills, levelText, SWINGING } from '../support/heavy-levels.mjs';
import { openFile, savedText } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const property = (user, name) => user.read(({ stage }, key) => stage.selected.properties[key], name);
const canUndo = (user) => user.read(({ stage }) => stage.history.canUndo);
const message = (user) => user.page.locator('#message').textContent();
const layerNames = (user) =>
  user.page.locator('details:has(summary:text-is("Edit layers")) .list button').allTextContents();

describe('workbench: keys, fields and layers', function () {
  this.timeout(180_000);
  const open = useWorkbench();
  const start = async (options) => {
    const user = await open({ viewport: { width: 800, height: 500 }, ...options });
    await user.fastForward();
    return user;
  };

  it('drives after a click on a slider or a dropdown', async () => {
    const user = await start();
    const settings = () => user.read(({ stage }) => JSON.stringify(stage.selected.properties));
    for (const control of [user.page.getByRole('slider', { name: 'Smoothness' }), user.field('Texture')]) {
      await control.click();
      // This closes the dropdown's list.
      await user.key('Enter');
      const before = await settings();
      for (const [key, way] of [
        ['ArrowRight', 1],
        ['a', -1],
      ]) {
        await user.page.keyboard.down(key);
        await user.until(({ stage }, goal) => stage.car.throttle === goal, way);
        await user.page.keyboard.up(key);
      }
      expect(await settings()).to.equal(before);
    }
  });

  it('steps a slider that was reached by Tab, with one undo step for a held key', async () => {
    const user = await start();
    await user.field('Smoothness').click();
    await user.key('Shift+Tab');
    for (let i = 0; i < 12; i++) await user.page.keyboard.down('ArrowRight');
    await user.page.keyboard.up('ArrowRight');
    const held = await property(user, 'smoothness');
    expect(held).to.be.above(16);
    await user.key('ArrowRight');
    await user.key('Control+z');
    expect(await property(user, 'smoothness')).to.equal(held);
    await user.key('Control+z');
    expect([await property(user, 'smoothness'), await canUndo(user)]).to.eql([16, false]);
    await user.key('Control+y');
    expect(await property(user, 'smoothness')).to.equal(held);
  });

  it('undoes and saves from inside a field', async () => {
    const user = await start();
    const box = user.field('Thickness');
    const both = async () => [await box.inputValue(), await property(user, 'thickness')];
    await user.type('Thickness', '300');
    await user.page.keyboard.type('7');
    await user.key('Control+z');
    expect(await both()).to.eql(['300', 300]);
    await user.key('Control+z');
    expect(await both()).to.eql(['1200', 1200]);
    await user.key('Control+a');
    await user.page.keyboard.type('437');
    const [download] = await Promise.all([user.page.waitForEvent('download'), user.key('Control+s')]);
    expect(readFileSync(await download.path(), 'utf8')).to.match(/"thickness":\s*437/);
  });

  it('takes text from an input method, whose keys do nothing else', async () => {
    const user = await start({ lang: 'zh' });
    const session = await user.page.context().newCDPSession(user.page);
    const compose = async (name, spelling, text) => {
      await user.field(name).selectText();
      await session.send('Input.imeSetComposition', { text: spelling, selectionStart: 1, selectionEnd: 1 });
      await session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 's',
        modifiers: 2,
        windowsVirtualKeyCode: 229,
      });
      await user.drawn();
      expect(await user.field(name).inputValue()).to.equal(spelling);
      await session.send('Input.insertText', { text });
      await user.key('Enter');
    };
    await user.button('+ 图层');
    await compose('图层名称', 'daolu', '道路');
    await compose('图层强度', '0', '０。５');
    expect([await user.field('图层强度').inputValue(), await user.fieldErrors()]).to.eql(['0.5', []]);
    expect(await user.page.getByRole('button', { name: '道路' }).count()).to.equal(1);
    await user.key('Control+z');
    await user.key('Control+z');
    expect(await user.field('图层名称').inputValue()).to.equal('图层 1');
  });

  it("drops a field's error at the next action", async () => {
    const user = await start();
    await user.field('Thickness').fill('deep');
    // The click that leaves the field raises the error, and must not drop it too.
    await user.click({ x: 100, y: 200 });
    expect(await user.fieldErrors()).to.have.length(1);
    await user.click({ x: 100, y: 200 });
    expect(await user.fieldErrors()).to.eql([]);
  });

  it('refuses a value or a file past a budget, and keeps the level', async () => {
    const user = await start();
    await openFile(user, 'band.json', levelText({ renderMode: 'tangent', thickness: 20 }, hills(400)));
    const before = await savedText(user);
    await user.type('Thickness', '1000000');
    expect((await user.fieldErrors()).join()).to.include('Lower thickness');
    expect(await property(user, 'thickness')).to.equal(20);
    expect(await openFile(user, 'swinging.json', SWINGING)).to.include('over 8000000 samples');
    expect(await savedText(user)).to.equal(before);
  });

  it('keeps the names of layers apart and inside the panel', async () => {
    const user = await start();
    for (const name of ['+ Layer', '+ Layer', 'Layer 1', 'Remove layer', '+ Layer', 'Duplicate'])
      await user.button(name);
    expect(await layerNames(user)).to.eql(['Layer 4', 'Layer 3', 'Layer 2']);
    await user.type('Layer name', '  ');
    expect(await user.fieldErrors()).to.eql(['A layer needs a name.']);
    await user.type('Layer name', 'Layer 2');
    expect(await user.fieldErrors()).to.eql(['Another layer is called “Layer 2”.']);
    await user.type('Layer name', 'W'.repeat(200));
    await user.button('Duplicate');
    expect(new Set(await layerNames(user)).size).to.equal(4);
    expect(await user.page.locator('#panel').evaluate((panel) => panel.scrollWidth - panel.clientWidth)).to.equal(0);
    await user.page.getByRole('button', { name: 'Remove layer' }).dblclick();
    await user.drawn();
    expect(await layerNames(user)).to.have.length(3);
  });

  it('says why a hidden layer is not merged, and that a preset keeps strokes', async () => {
    const user = await start({ scene: 'layers' });
    await user.field('Layer shown').click();
    await user.button('Merge down');
    expect(await message(user)).to.include('Show both, or hide both');
    expect(await layerNames(user)).to.have.length(3);
    await user.button('Steps');
    expect(await message(user)).to.include('brush strokes and cuts still apply');
  });

  it('scales a wide heightmap down', async () => {
    const user = await start();
    const picture = new PNG({ width: 4200, height: 42 });
    picture.data.fill(255);
    const [chooser] = await Promise.all([user.page.waitForEvent('filechooser'), user.button('Open image')]);
    await chooser.setFiles({ name: 'wide.png', mimeType: 'image/png', buffer: PNG.sync.write(picture) });
    await user.until(({ stage }) => stage.history.canUndo);
    expect(await message(user)).to.equal('wide.png was scaled down to 4096 × 41.');
    expect(await user.read(({ stage }) => stage.selected.queries.heightAt(0))).to.be.closeTo(-30 + 32, 1);
  });
});
