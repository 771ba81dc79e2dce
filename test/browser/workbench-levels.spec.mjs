import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { HeadlessLevel } from '../../node/index.ts';
import { ROOT } from '../../tools/paths.ts';
import { FROZEN, levelWith } from '../support/levels.mjs';
import { FROZEN_PLACES } from '../support/whole-levels.mjs';
import { drop, namesOf, openFile, pick, save, savedText, told } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const [VERSION_1, WITH_PARTS, VERSION_2] = ['v1', 'v1-parts', 'v2'].map((name) =>
  readFileSync(new URL(`../fixtures/level-${name}.json`, import.meta.url), 'utf8'),
);

const whole = (...terrains) => ({ format: 'curve-texture-2d', version: 2, terrains });
const square = (half) =>
  [
    [-half, -half],
    [-half, half],
    [half, half],
    [half, -half],
  ].map(([x, y]) => ({ x, y }));
const LOOP = { closed: true, curveType: 'linear' };
const firstOf = async (user) => JSON.parse(await savedText(user)).terrains[0];

/** The file as a server writes it again. */
function rewritten(text) {
  const level = new HeadlessLevel();
  level.load(text);
  return level.save();
}

describe('workbench: level files', function () {
  this.timeout(180_000);
  const open = useWorkbench();

  it('saves every terrain with its name, art, style and follower, and opens them elsewhere as one undo step', async () => {
    const user = await open();
    await user.button('+ Island');
    await user.button('+ Rope');
    await user.button('+ Ground');
    await user.choose('Style', 'Cavern');
    const { name, bytes } = await save(user, () => user.key('Control+s'));
    const { terrains } = JSON.parse(bytes);
    expect(name).to.equal('level.json');
    expect(terrains.map(({ name, art, follows }) => [name, art, follows])).to.eql([
      ['Ground', { frame: 'dirt' }, undefined],
      ['Grass', { frame: 'grass' }, 'Ground'],
      ['Island', { fillFrame: 'rock' }, undefined],
      ['Rope', { frame: 'rope' }, undefined],
      ['Ground 2', { frame: 'dirt', style: 'cavern' }, undefined],
    ]);
    // A game without destruction must be able to load it.
    expect(terrains.filter(({ destructible }) => destructible)).to.eql([]);

    await user.read((bench) => bench.show('dunes'));
    const original = await savedText(user);
    expect(await openFile(user, name, bytes)).to.equal('Opened level.json.');
    expect(await savedText(user)).to.equal(String(bytes));
    await user.button('Undo');
    expect(await savedText(user)).to.equal(original);
    await user.button('Redo');
    expect(await savedText(user)).to.equal(String(bytes));
  });

  it('shows a whole level where a game does, and loses nothing of it', async () => {
    const user = await open({ scene: 'own' });
    await openFile(user, 'v2.json', VERSION_2);
    await user.page.screenshot({ path: join(ROOT, 'temp/screenshots/workbench-whole-level.png') });
    const drawn = await user.read(
      ({ stage }, places) =>
        places.map(([x, y]) => stage.terrains.some((each) => each.view.covers(each.toOwn({ x, y })))),
      FROZEN_PLACES,
    );
    expect(drawn).to.eql(FROZEN_PLACES.map(([, , name]) => !!name));
    expect(JSON.parse(await savedText(user))).to.eql(JSON.parse(rewritten(VERSION_2)));
  });

  it('edits the cut-out of a terrain that is moved, turned and scaled', async () => {
    const user = await open({ scene: 'own' });
    const cave = { name: 'Cave', cutout: 'carve', position: { x: 40, y: 0 }, settings: LOOP, points: square(20) };
    const place = { position: { x: 500, y: 100 }, angle: 90, scale: { x: 2, y: 2 } };
    const block = { name: 'Block', ...place, art: { fillFrame: 'rock' }, settings: { ...LOOP, physicsOnOff: true } };
    await openFile(user, 'cave.json', whole({ ...block, points: square(100), children: [cave] }));
    const solid = () =>
      Promise.all(
        [
          [500, 180],
          [570, 240],
          [680, -80],
          [0, 0],
        ].map(([x, y]) => user.solidAt({ x, y })),
      );
    expect(await solid()).to.eql([false, true, true, false]);
    await user.button('Cave');
    await user.drag({ x: 540, y: 220 }, { x: 600, y: 270 });
    expect(await solid()).to.eql([false, false, true, false]);
    const saved = await firstOf(user);
    expect(saved).to.containSubset({ ...place, children: [{ cutout: 'carve', position: cave.position }] });
    expect(saved.parts).to.equal(undefined);
    await user.button('Remove');
    expect(await solid()).to.eql([true, true, true, false]);
    await user.button('Undo');
    await user.button('Undo');
    expect(await solid()).to.eql([false, true, true, false]);
  });

  it('adds a file to the open level, as one undo step', async () => {
    const user = await open();
    await pick(user, 'Add a file', { 'island.json': whole({ name: 'Isle', settings: LOOP, points: square(90) }) });
    await told(user, 'Added island.json.');
    expect(await namesOf(user)).to.eql(['Ground', 'Grass', 'Isle']);
    await user.button('Undo');
    expect(await namesOf(user)).to.eql(['Ground', 'Grass']);
  });

  it('opens the file of one terrain, also as UTF-16 or dropped, with the car on its layers', async () => {
    const user = await open();
    await drop(user, 'v1.json', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le'));
    await told(user, 'Opened v1.json.');
    expect(await user.points()).to.eql(FROZEN.points);
    expect(await user.solidAt({ x: -205, y: 106 })).to.equal(true);
    expect(await firstOf(user)).to.eql({ ...JSON.parse(rewritten(VERSION_1)).terrains[0], art: { frame: 'dirt' } });

    const level = { ...JSON.parse(WITH_PARTS), settings: { physicsOnOff: true } };
    await openFile(user, 'parts.json', level);
    const heightAt = (x) => user.read(({ stage }, at) => stage.selected.queries.heightAt(at), x);
    expect((await heightAt(-200)) - (await heightAt(-290))).to.be.closeTo(-15, 0.25);
    expect(await user.read(({ stage }) => stage.car.position.y)).to.be.above(30);
    expect((await firstOf(user)).parts).to.containSubset(level.parts);
  });

  it('saves the own points of endless ground, and not those that stream', async () => {
    const user = await open();
    await openFile(
      user,
      'a.json',
      levelWith({ points: FROZEN.points, settings: { closed: true }, parts: { endless: { seed: 2 } } }),
    );
    expect((await firstOf(user)).points).to.eql(FROZEN.points);
    expect(await user.read(({ stage }) => stage.selected.surface.curve.count)).to.be.above(20);
  });

  it('can be saved after a followed child is removed with its parent, and after a long name is numbered', async () => {
    const user = await open();
    const name = 'x'.repeat(256);
    const holder = { name: 'Holder', points: square(50), children: [{ name: 'Child', follows: name }] };
    await openFile(user, 'chain.json', whole(holder, { name, points: square(90) }, { name: 'Last', follows: 'Child' }));
    await user.button('Remove');
    expect(
      await user.read(({ stage }) => stage.selected.name === stage.terrains[1].properties.syncTarget.name),
    ).to.equal(true);
    expect(JSON.parse(await savedText(user)).terrains[1].follows).to.equal(name);
    expect(await user.read(({ stage }) => stage.freeName(stage.selected.name).en)).to.equal(`${name.slice(2)} 2`);
  });

  it('says why a file is refused, as text, and changes nothing', async () => {
    const user = await open();
    const points = await user.points();
    const message = await openFile(user, 'bad.json', VERSION_1.replace('220', '"<b>far</b>"'));
    expect(message).to.match(/^bad\.json was not opened\. points\[2\]\.x must be .* "<b>far<\/b>"\.$/);
    const twice = [
      { x: 5, y: 5 },
      { x: 5, y: 5 },
    ];
    for (const [i, level] of [levelWith({ points: [] }), whole(), whole({ points: twice })].entries()) {
      expect(await openFile(user, `${i}.json`, level)).to.include('was not opened. It has no usable points.');
    }
    expect(await openFile(user, 'bad.zip', 'PK')).to.include('The zip cannot be unpacked.');
    expect(await user.points()).to.eql(points);
    expect(await user.read(({ stage }) => stage.history.canUndo)).to.equal(false);
  });

  it('names what is misspelt, shapeless or missing in a file that opens', async () => {
    const user = await open();
    const points = [
      { x: 0, y: 0, widht: 2 },
      { x: 300, y: 0, widht: 2 },
    ];
    const parts = { style: { margn: 3 }, endles: {} };
    const road = { name: 'Road', art: { frame: 'tar' }, settings: { thicknes: 9 }, points, parts };
    expect((await openFile(user, 'typos.json', whole(road, { name: 'Dot', points: [] }))).split('\n')).to.eql([
      'Opened typos.json.',
      'Left out as unknown, so check the spelling: terrains[0].settings.thicknes, terrains[0].points[0].widht, terrains[0].parts.style.margn.',
      'These parts are kept, but have no effect here: endles.',
      'These have too few points to show: Dot.',
      'Drawn plain until you add pictures with these names: tar.',
    ]);
    expect((await firstOf(user)).art).to.eql({ frame: 'tar' });
  });

  it('numbers the added terrains whose names are taken', async () => {
    const user = await open();
    await pick(user, 'Add a file', { 'again.json': await savedText(user) });
    await told(user, 'Added again.json.');
    expect(JSON.parse(await savedText(user)).terrains.map(({ name, follows }) => [name, follows])).to.eql([
      ['Ground', undefined],
      ['Grass', 'Ground'],
      ['Ground 2', undefined],
      ['Grass 2', 'Ground 2'],
    ]);
  });

  it('parks the car on the first terrain of an opened level, where there is room for it', async () => {
    const user = await open({ scene: 'own' });
    const road = { name: 'Road', settings: { physicsOnOff: true }, points: [-400, 400].map((x) => ({ x, y: 0 })) };
    const settings = { ...LOOP, physicsOnOff: true, renderMode: 'tangent' };
    for (const [name, halfWidth, bottom, floor] of [
      ['platform', 500, 300, 0],
      ['low-island', 100, 50, 0],
      ['slab', 500, 0, 200],
    ]) {
      const points = square(1).map(({ x, y }) => ({ x: x * halfWidth, y: bottom + 100 * (y + 1) }));
      await openFile(user, `${name}.json`, whole(road, { name, art: { fillFrame: 'rock' }, settings, points }));
      await user.until(({ stage }) => stage.car);
      await user.fastForward();
      await user.drawn();
      const { x, y } = await user.read(({ stage }) => stage.car.position);
      expect(y, name).to.be.closeTo(floor + 63, 15);
      if (name === 'low-island') expect(Math.abs(x)).to.be.above(166);
    }
  });

  it('opens endless ground in an empty scene with no end in view', async () => {
    const user = await open({ scene: 'endless' });
    const text = await savedText(user);
    await user.button('My level');
    await openFile(user, 'endless.json', text);
    await user.until(({ stage }) => stage.car?.grounded);
    const sides = ({ stage, camera: { box } }) => [box.minX, box.maxX].map((x) => stage.groundAt(x));
    expect(await user.read(sides)).not.to.include(null);
  });
});
