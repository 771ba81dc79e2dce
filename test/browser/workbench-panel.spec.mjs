import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { TERRAIN_SCHEMA } from '../../extensions/curve-texture-2d/assets/base/terrain/settings.ts';
import { ENDLESS_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/endless/course.ts';
import { HEIGHTMAP_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier.ts';
import { INK_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/ink/settings.ts';
import { PRESET_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/presets/presets.ts';
import { STYLE_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/styles/style.ts';
import { useWorkbench } from '../support/workbench.mjs';

const DEEP = { x: 130, y: -160 };
const property = (user, name) => user.read(({ stage }, key) => stage.selected.properties[key], name);
const problems = (user) => user.fieldErrors();

describe('workbench: panel and page', function () {
  this.timeout(120_000);
  const open = useWorkbench();

  it('shows a property change in the picture and the physics, and undoes it', async () => {
    const user = await open();
    await user.button('Follow the car');
    const dirt = await user.colorAt(DEEP);
    await user.choose('Texture', 'Snow');
    expect(Math.min(...(await user.colorAt(DEEP)))).to.be.above(180);
    expect(await user.solidAt(DEEP)).to.equal(true);
    await user.type('Collider Depth', '60');
    expect(await user.solidAt(DEEP)).to.equal(false);
    await user.button('Undo');
    await user.button('Undo');
    expect(await user.solidAt(DEEP)).to.equal(true);
    expect(await user.colorAt(DEEP)).to.deep.equal(dirt);
    expect(await user.field('Collider Depth').inputValue()).to.equal('200');
  });

  it('makes one undo step of a slider drag', async () => {
    const user = await open();
    const slider = user.page.getByRole('slider', { name: 'Smoothness' });
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width } = await slider.boundingBox();
    await user.page.mouse.move(x + width / 2, y + 8);
    await user.page.mouse.down();
    await user.page.mouse.move(x + width, y + 8, { steps: 4 });
    await user.page.mouse.up();
    expect(await property(user, 'smoothness')).to.equal(64);
    await user.key('Control+z');
    expect(await property(user, 'smoothness')).to.equal(16);
  });

  it('refuses bad numbers by name, and changes nothing', async () => {
    const user = await open();
    for (const text of ['65', '-1', '', 'NaN', '1e999', '<b>many</b>']) {
      await user.type('Smoothness', text);
      expect(await problems(user)).to.deep.equal([`“${text}” is not a number from 0 to 64.`]);
      expect(await user.field('Smoothness').inputValue()).to.equal('16');
    }
    await user.type('Offset x', '10000001');
    expect((await problems(user))[0]).to.include('-10,000,000 to 10,000,000');
    expect(await user.read(({ stage }) => stage.history.canUndo)).to.equal(false);
    await user.type('Smoothness', '１２');
    expect(await property(user, 'smoothness')).to.equal(12);
    expect(await problems(user)).to.eql([]);
    await user.type('Seed', '2.5');
    expect((await problems(user)).at(-1)).to.include('“2.5” is not a whole number');
  });

  it('has a field for each row of the schemas', async () => {
    const user = await open({ scene: 'ink' });
    const rowsIn = (title) =>
      user.page
        .locator('#panel details', { has: user.page.locator(`summary:text-is("${title}")`) })
        .locator('.field > span')
        .evaluateAll((labels) => labels.map((label) => label.title));
    const leftOut = ['group', 'tag', 'atlasSize'];
    for (const [titles, schema] of [
      [['Shape', 'Look', 'Physics'], TERRAIN_SCHEMA],
      [['Style'], STYLE_SCHEMA],
      [['Heightmap'], HEIGHTMAP_SCHEMA],
      [['Endless'], ENDLESS_SCHEMA],
      [['Presets'], PRESET_SCHEMA],
      [['Ink'], INK_SCHEMA],
    ]) {
      const shown = (await Promise.all(titles.map(rowsIn))).flat();
      expect(shown, titles[0]).to.include.members(Object.keys(schema).filter((name) => !leftOut.includes(name)));
    }
  });

  it('refuses terrains that follow each other', async () => {
    const user = await open();
    await user.choose('Follows', 'Grass');
    expect(await problems(user)).to.deep.equal(['Terrains cannot follow each other in a circle.']);
    expect(await property(user, 'syncTarget')).to.equal(null);
  });

  it('restores the order of points when sorting is undone', async () => {
    const user = await open({ scene: 'dunes' });
    await user.button('Curl');
    const curled = await user.points();
    await user.field('Sort by X').check();
    expect(await user.points()).not.to.deep.equal(curled);
    await user.key('Control+z');
    expect(await user.points()).to.deep.equal(curled);
  });

  it('leaves the car alone while a field is typed in', async () => {
    const user = await open();
    await user.field('Thickness').focus();
    await user.page.keyboard.down('d');
    await user.drawn();
    await user.drawn();
    expect(await user.read(({ stage }) => stage.car.throttle)).to.equal(0);
    expect(await user.field('Thickness').inputValue()).to.include('d');
  });

  it('draws overlays on request, and counts what there is', async () => {
    const user = await open();
    await user.idle();
    const soil = () => user.page.screenshot({ clip: { x: 300, y: 440, width: 200, height: 40 } });
    const plain = await soil();
    for (const overlay of ['Wireframe', 'Colliders']) {
      await user.button(overlay);
      expect((await soil()).equals(plain), overlay).to.equal(false);
      await user.button(overlay);
      expect((await soil()).equals(plain), overlay).to.equal(true);
    }
    const pieces = await user.read(({ stage }) => stage.selected.body.solid.pieces.length);
    const counted = `${(await user.points()).length} points · ${pieces} colliders`;
    expect(await user.page.locator('#status').textContent()).to.include(counted);
  });

  it('speaks Chinese throughout, and switches back', async () => {
    const user = await open({ lang: 'zh' });
    const words = (await user.page.locator('body').textContent()).match(/[A-Za-z]{3,}/g);
    expect([...new Set(words)]).to.have.members(['CurveTexture', 'English', 'Ctrl', 'Shift']);
    await user.button('English');
    expect(await user.page.locator('#panel').textContent()).not.to.match(/\p{Script=Han}/u);
  });

  it('opens straight from the disk, and says when a scene is unknown', async () => {
    const user = await open({ fromDisk: true, scene: 'nowhere' });
    expect(await user.page.locator('#message').textContent()).to.equal('There is no scene called “nowhere”.');
    // The message lies over the ground.
    await user.page.locator('#message').evaluate((message) => message.remove());
    const [red, , blue] = await user.colorAt(DEEP);
    expect(red).to.be.above(blue);
  });

  it('keeps what a scene adds to that scene, and gives its tool an undo step of its own', async () => {
    const user = await open();
    await user.page.evaluate(() => {
      const state = (window.state = { dabs: 0, frames: 0 });
      const words = (en) => ({ en, zh: en });
      const snapshot = () => {
        const { dabs } = state;
        return () => (state.dabs = dabs);
      };
      const press = (session) => {
        session.change('Dab', () => ({ unchanged: () => false, restore: snapshot() }));
        state.dabs++;
        return { move() {} };
      };
      const gestures = { showsPoints: false, hover: () => ({ kind: 'none' }), press };
      const build = (stage, bench) => {
        stage.addTerrain({ name: 'Plain', points: [-200, 200].map((x) => ({ x, y: 0 })) });
        bench.on('frame', () => state.frames++);
        bench.addSection(words('Extra'), 0, () => [{ element: document.createElement('div') }]);
        bench.editing.addTool({ id: 'dab', order: 99, name: words('Dab'), hint: words(''), gestures, snapshot });
      };
      window.workbench.scenes.set('extra', { name: words('Extra'), order: 99, build });
      window.workbench.show('extra');
    });
    const state = () => user.page.evaluate(() => window.state);
    await user.button('Dab');
    await user.click({ x: 0, y: 80 });
    expect((await state()).dabs).to.equal(1);
    await user.button('Undo');
    expect((await state()).dabs).to.equal(0);
    expect(await user.page.locator('#panel').textContent()).to.include('Extra');

    await user.button('Hills');
    const { frames } = await state();
    await user.key('f');
    expect((await state()).frames)
      .to.equal(frames)
      .and.be.above(0);
    expect(await user.page.locator('#panel').textContent()).not.to.include('Extra');
    expect(await user.read((bench) => bench.tool.id)).to.equal('points');
  });

  for (const file of readdirSync(new URL('../../workbench/scenes', import.meta.url))) {
    const scene = file.replace(/\.ts$/, '');
    it(`finds and draws the scene ${scene}`, async () => {
      const user = await open({ scene });
      expect(await user.read(({ stage }) => stage.id)).to.equal(scene);
      // The user's own level starts empty.
      if (scene === 'own') await user.button('+ Ground');
      await user.until(({ stage }) => stage.terrains.some(({ view }) => view.meshes.length > 0));
      expect(await user.page.locator('#message').isHidden()).to.equal(true);
    });
  }
});
