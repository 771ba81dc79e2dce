import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { ROOT } from '../../tools/paths.ts';
import { drop, hideMessage, namesOf, openFile, pick, png, save, savedText, told } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const [RED, BLUE] = [
  [200, 30, 40],
  [20, 60, 210],
];
const plain = (color) => png(32, 32, () => color);
const UNDERGROUND = { x: 100, y: -150 };

const shoot = (user, name) => user.page.screenshot({ path: join(ROOT, `temp/screenshots/workbench-${name}.png`) });
const kept = (user) => user.page.locator('#kept', { hasText: '✓' }).waitFor({ state: 'attached' });
const notice = (user, hasText) => user.page.locator('#notice', { hasText }).waitFor();

async function reload(user) {
  await user.page.reload();
  await user.until((bench) => bench.frames > 0);
}

/** Whether the browser asks before it leaves the page. The user stays. */
async function warnsOnLeaving(user) {
  const asked = user.page.waitForEvent('dialog');
  await user.page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asked;
  await dialog.dismiss();
  return dialog.type() === 'beforeunload';
}

describe('workbench: keeping the work', function () {
  this.timeout(240_000);
  const open = useWorkbench();

  it('has the edits and pictures after a reload and after Back, until the scene is reset', async () => {
    const user = await open();
    await drop(user, '岩 石.png', plain(RED));
    await user.page.locator('dialog').waitFor();
    await shoot(user, 'picture-question');
    await user.button('The texture of Ground');
    await told(user, '岩 石');
    await user.button('+ Island');
    const { bytes } = await save(user);
    // `unzip` reads the names as UTF-8 only if they are from Unix, and then takes the file's mode from the zip.
    const entry = bytes.lastIndexOf('PK\x01\x02');
    expect({ system: bytes[entry + 5], mode: bytes.readUInt16LE(entry + 40) }).to.eql({ system: 3, mode: 0o644 });
    const before = unzipSync(bytes);
    expect(Object.keys(before)).to.eql(['level.json', '岩 石.png']);
    await kept(user);
    await reload(user);
    await shoot(user, 'reloaded');
    expect(await user.colorAt(UNDERGROUND)).to.eql(RED);
    expect(await user.read(({ stage }) => stage.behind.children.every(({ visible }) => visible))).to.equal(true);
    await user.page.goto('about:blank');
    await user.page.goBack();
    await user.until((bench) => bench.frames > 0);
    expect(unzipSync((await save(user)).bytes)).to.eql(before);

    const questions = [];
    user.page.on('dialog', (dialog) => (questions.push(dialog.message()), dialog.accept()));
    await user.button('Reset scene');
    expect(questions).to.eql(['Discard your edits to this scene?']);
    await reload(user);
    expect(await namesOf(user)).to.eql(['Ground', 'Grass']);
  });

  it('starts a new level with the pen or freehand, and is there again after a reload, from the disk too', async () => {
    const user = await open({ fromDisk: true });
    await user.button('New level');
    await shoot(user, 'new-level');
    expect(await namesOf(user)).to.eql([]);
    await user.button('Dig');
    await user.click({ x: 0, y: 0 });
    await told(user, 'Draw one first');
    await user.button('Add points');
    const points = [
      { x: -250, y: -60 },
      { x: 0, y: -80 },
      { x: 250, y: -60 },
    ];
    for (const point of points) await user.click(point);
    (await user.points()).forEach(({ x, y }, i) => expect(Math.hypot(x - points[i].x, y - points[i].y)).to.be.below(2));
    expect(await user.points()).to.have.length(3);
    await user.until(({ stage }) => stage.car?.grounded);
    await user.button('Dig');
    await user.click({ x: 180, y: -150 });
    const text = await savedText(user);
    await kept(user);
    await reload(user);
    expect(await savedText(user)).to.equal(text);
    expect([await user.solidAt({ x: 180, y: -150 }), await user.solidAt({ x: 0, y: -150 })]).to.eql([false, true]);

    user.page.once('dialog', (dialog) => dialog.accept());
    await user.button('New level');
    await user.button('Draw freehand');
    await user.drag(...points);
    expect(await namesOf(user)).to.eql(['Ground']);
    expect(await user.solidAt({ x: 180, y: -150 })).to.equal(true);
  });

  it('keeps the settings of endless ground that is switched off, and opens such a level with the car in sight', async () => {
    const user = await open({ scene: 'endless' });
    await user.page.getByLabel('Seed', { exact: true }).first().fill('77');
    await user.key('Enter');
    const text = await savedText(user);
    await told(user, 'A height function is code');
    await user.field('Endless ground').uncheck();
    await user.drawn();
    await kept(user);
    await reload(user);
    await user.field('Endless ground').check();
    await user.drawn();
    expect(await savedText(user)).to.equal(text);

    await user.read((bench) => bench.show('hills'));
    await user.read(({ stage }) => stage.car.place({ x: 6900, y: -80 }));
    await openFile(user, 'endless.json', text);
    await user.until(({ stage }) => stage.car.grounded);
    await shoot(user, 'opened-endless');
    const { x, y } = await user.read(({ camera, stage }) => camera.toView(stage.car.position));
    expect([x > 100 && x < 700, y > 100 && y < 450]).to.eql([true, true]);
    await user.read(({ camera, stage }) => void ((stage.following = false), (camera.x = 30_000)));
    await user.button('Wireframe');
    await user.until(({ stage, camera }) => stage.selected.queries.heightAt(camera.box.maxX) !== null);
  });

  it('takes pictures that a level waits for, replaces and removes them, and says why one is refused', async () => {
    const user = await open();
    const level = JSON.parse(await savedText(user));
    level.terrains[0].art.frame = 'clay';
    await openFile(user, 'clay.json', level);
    const color = async () => {
      await hideMessage(user);
      await user.read(
        (bench, at) => Object.assign(bench.camera, at, { zoom: 1 }) && bench.cameraMoved(true),
        UNDERGROUND,
      );
      await user.drawn();
      return user.colorAt(UNDERGROUND);
    };
    await pick(user, 'Add pictures', { 'clay.png': 'no picture' });
    await told(user, 'clay.png cannot be read as a picture');
    await pick(user, 'Add pictures', { 'clay.png': plain(RED) });
    expect(await told(user, 'Now in')).not.to.include('cannot');
    expect(await color()).to.eql(RED);

    await pick(user, 'Add a file', { 'more.json': level, 'clay.png': plain(BLUE) });
    await told(user, 'Added more.json');
    const frames = await user.read(({ stage }) => stage.terrains.map(({ properties }) => properties.spFrame));
    expect(frames).to.eql(['clay', 'grass', 'clay-2', 'grass']);
    await user.button('Undo');
    await pick(user, 'Add pictures', { 'clay.png': plain(BLUE) });
    await user.button('A picture for later');
    await told(user, 'Replaced in this level: clay.');
    expect(await color()).to.eql(BLUE);
    await user.button('Remove the picture clay');
    expect(await color()).to.eql([255, 255, 255]);
    await user.button('Undo');
    await user.button('Undo');
    expect(await color()).to.eql(RED);
  });

  it('keeps the sections of opened endless ground while it is switched off', async () => {
    const user = await open({ scene: 'endless' });
    const text = await savedText(user);
    await openFile(user, 'endless.json', text);
    await user.field('Endless ground').uncheck();
    await user.drawn();
    await kept(user);
    await reload(user);
    await user.field('Endless ground').check();
    await user.drawn();
    expect(JSON.parse(text).terrains[0].parts.endless.sections).to.have.length(2);
    expect(await savedText(user)).to.equal(text);
  });

  it('gives new terrains free names after a reload in Chinese', async () => {
    const user = await open({ scene: 'own', lang: 'zh' });
    await user.button('+ 浮岛');
    await kept(user);
    await reload(user);
    await user.button('+ 浮岛');
    const { terrains } = JSON.parse(await savedText(user, () => user.key('Control+s')));
    expect(terrains.map(({ name }) => name)).to.eql(['浮岛', '浮岛 2']);
  });

  it('brings the car to the ground of a second new level', async () => {
    const user = await open({ scene: 'own' });
    await user.button('+ Ground');
    await user.until(({ stage }) => stage.car);
    user.page.once('dialog', (dialog) => dialog.accept());
    await user.button('New level');
    await user.read((bench) => void ((bench.camera.x = 5000), bench.cameraMoved(true)));
    await user.button('+ Ground');
    await user.key('Shift+R');
    expect(await user.read(({ stage }) => stage.car.position.x)).to.be.closeTo(5000, 400);
  });

  it('says what to do about a level that no file can hold', async () => {
    const user = await open();
    await user.read(({ stage }) => stage.history.change(stage.snapshot, () => stage.setTerrains([stage.terrains[1]])));
    await notice(user, 'which is not in the level');
    expect(await user.page.locator('#notice').textContent()).to.include('Undo');
    await user.key('Control+s');
    await told(user, 'The level cannot be saved.');
    await user.button('Undo');
    await kept(user);
  });

  it("takes a heightmap's error away when a good picture follows", async () => {
    const user = await open();
    await pick(user, 'Open image', { 'bad.png': 'no picture' });
    await told(user, 'bad.png');
    await pick(user, 'Open image', { 'good.png': plain(RED) });
    await user.until(({ stage }) => stage.history.canUndo);
    expect(await user.page.locator('#message').isVisible()).to.equal(false);
  });

  it('says that storage is blocked, warns before leaving, and still saves a file', async () => {
    const user = await open({ lang: 'zh' });
    await user.page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
    });
    await reload(user);
    await user.button('+ 浮岛');
    await notice(user, '浏览器的存储被禁用');
    await shoot(user, 'blocked');
    expect(await warnsOnLeaving(user)).to.equal(true);
    expect(JSON.parse(await savedText(user, () => user.key('Control+s'))).terrains).to.have.length(3);
  });

  it('says that storage is full, and keeps the edits once there is room', async () => {
    const user = await open();
    const devTools = await user.page.context().newCDPSession(user.page);
    const { origin } = new URL(user.page.url());
    await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await user.button('+ Island');
    await notice(user, "The browser's storage is full.");
    await devTools.send('Storage.overrideQuotaForOrigin', { origin });
    await user.button('Try again');
    await kept(user);
    await reload(user);
    expect(await namesOf(user)).to.eql(['Ground', 'Grass', 'Island']);
  });

  it('does not let two tabs overwrite each other unseen', async () => {
    const first = await open();
    const second = await open({ context: first.page.context() });
    await first.button('+ Island');
    await kept(first);
    await second.button('+ Rope');
    await notice(second, 'Another tab has changed this level');
    await shoot(second, 'two-tabs');
    expect(await warnsOnLeaving(second)).to.equal(true);
    await reload(first);
    expect(await namesOf(first)).to.eql(['Ground', 'Grass', 'Island']);

    await second.button("Keep this tab's");
    await kept(second);
    await notice(first, 'Another tab has changed this level');
    expect(await first.page.locator('#kept').textContent()).to.equal('');
    await first.button('Wireframe');
    expect(await warnsOnLeaving(first)).to.equal(true);
    await first.button("Take the other tab's");
    await kept(first);
    expect(await namesOf(first)).to.eql(['Ground', 'Grass', 'Rope']);
    await first.button('+ Island');
    await kept(first);
  });

  it('does not show as kept a scene that another tab has changed since this one loaded', async () => {
    const first = await open();
    await first.button('+ Island');
    await kept(first);
    const second = await open({ scene: 'own', context: first.page.context() });
    await first.button('+ Rope');
    await kept(first);
    await second.button('Hills');
    await notice(second, 'Another tab has changed this level');
    await second.button("Take the other tab's");
    await kept(second);
    expect(await namesOf(second)).to.eql(['Ground', 'Grass', 'Island', 'Rope']);
    expect(await first.page.locator('#notice').count()).to.equal(0);
  });

  it('leaves a draft that it cannot read as it is, and hands it out', async () => {
    const user = await open();
    await user.button('+ Island');
    await kept(user);
    await user.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('curve-texture-2d-workbench'));
      const store = database.transaction('draft', 'readwrite').objectStore('draft');
      const draft = await done(store.get('hills'));
      store.put({ ...draft, level: draft.level.replace('"version": 2', '"version": 9') }, 'hills');
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    });
    await reload(user);
    await notice(user, 'version 9');
    await user.button('+ Rope');
    expect(await savedText(user, () => user.button('Download the old edits'))).to.include('"Island"');
    await user.button('Discard the old edits');
    await kept(user);
  });

  it('brings ink back on undoing Clear ink or a change of the ground, and after a reload', async () => {
    const user = await open({ scene: 'ink' });
    const pink = async () => (await user.idle(), user.page.locator('.ink-score').nth(2).textContent());
    await user.choose('Team', 'Pink');
    await user.click({ x: 0, y: -300 });
    const painted = await pink();
    expect(painted).not.to.equal('Pink 0.0%');
    for (const wipe of [() => user.button('Clear ink'), () => user.type('Thickness', '20')]) {
      await wipe();
      expect(await pink()).to.equal('Pink 0.0%');
      await user.button('Undo');
      expect(await pink()).to.equal(painted);
    }
    await user.button('Undo');
    expect(await pink()).to.equal('Pink 0.0%');
    await user.button('Redo');
    await kept(user);
    await reload(user);
    expect(await pink()).to.equal(painted);
  });
});
