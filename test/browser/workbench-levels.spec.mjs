import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { FROZEN, levelWith } from '../support/levels.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const VERSION_1 = readFileSync(new URL('../fixtures/level-v1.json', import.meta.url), 'utf8');
const WITH_PARTS = readFileSync(new URL('../fixtures/level-v1-parts.json', import.meta.url), 'utf8');

async function told(user, name) {
  const message = user.page.locator('#message', { hasText: name });
  await message.waitFor();
  await user.drawn();
  return message.textContent();
}

async function choose(user, name, buffer) {
  const [chooser] = await Promise.all([user.page.waitForEvent('filechooser'), user.button('Open a level file')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
  return told(user, name);
}

async function saved(user, press = () => user.button('Save as a level file')) {
  const [download] = await Promise.all([user.page.waitForEvent('download'), press()]);
  expect(download.suggestedFilename()).to.equal('Ground.json');
  return readFileSync(await download.path(), 'utf8');
}

describe('workbench: level files', function () {
  this.timeout(120_000);
  const open = useWorkbench();

  it('opens a level as one undo step, and saves it with all that the workbench has no use for', async () => {
    const user = await open();
    const original = await saved(user, () => user.key('Control+s'));
    expect(await choose(user, 'v1.json', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le'))).to.equal('Opened v1.json.');
    expect(await user.points()).to.eql(FROZEN.points);
    expect(await user.field('Smoothness').inputValue()).to.equal('12');
    expect(await user.read(({ stage }) => stage.selected.properties.spFrame)).to.equal('dirt');
    expect(await user.solidAt({ x: -205, y: 106 })).to.equal(true);
    expect(await saved(user)).to.equal(VERSION_1);
    await user.button('Undo');
    expect(await saved(user)).to.equal(original);
    await user.button('Redo');
    await user.type('Smoothness', '5');
    expect(await saved(user)).to.equal(VERSION_1.replace('"smoothness": 12', '"smoothness": 5'));
  });

  it("shows a level's edit layers with the car on them, and saves all its parts again", async () => {
    const user = await open();
    const original = await saved(user);
    const level = { ...JSON.parse(WITH_PARTS), settings: { physicsOnOff: true } };
    await choose(user, 'parts.json', Buffer.from(JSON.stringify(level)));
    const heightAt = (x) => user.read(({ stage }, at) => stage.selected.queries.heightAt(at), x);
    expect((await heightAt(-200)) - (await heightAt(-290))).to.be.closeTo(-15, 0.25);
    expect(await user.read(({ stage }) => stage.car.position.y)).to.be.above(30);
    expect(JSON.parse(await saved(user)).parts).to.containSubset(level.parts);
    await user.button('Undo');
    expect(await saved(user)).to.equal(original);
  });

  it('saves the own points of endless ground, and not those that stream', async () => {
    const user = await open();
    for (const points of [FROZEN.points.slice(1), FROZEN.points]) {
      const level = levelWith({ points, settings: { closed: true }, parts: { endless: { seed: 2 } } });
      await choose(user, `${points.length}.json`, Buffer.from(JSON.stringify(level)));
    }
    expect(JSON.parse(await saved(user)).points).to.eql(FROZEN.points);
    expect(await user.read(({ stage }) => stage.selected.surface.curve.count)).to.be.above(20);
  });

  it('says why a file is refused, as text, and changes nothing', async () => {
    const user = await open();
    const points = await user.points();
    const message = await choose(user, 'bad.json', Buffer.from(VERSION_1.replace('220', '"<b>far</b>"')));
    expect(message).to.match(/^bad\.json was not opened\. points\[2\]\.x must be .* "<b>far<\/b>"\.$/);
    expect(await user.points()).to.eql(points);
    expect(await user.read(({ stage }) => stage.history.canUndo)).to.equal(false);
  });

  it('opens a file that is dropped on the page', async () => {
    const user = await open();
    const dataTransfer = await user.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.json'));
      return transfer;
    }, VERSION_1);
    await user.page.dispatchEvent('canvas', 'drop', { dataTransfer });
    await told(user, 'Opened dropped.json');
    expect(await user.points()).to.eql(FROZEN.points);
  });
});
