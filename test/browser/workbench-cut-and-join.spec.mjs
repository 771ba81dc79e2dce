import { expect } from 'chai';
import { screenshotPath } from '../support/editor/driver.mjs';
import { useWorkbench } from '../support/workbench.mjs';
import { distanceTo } from '../support/shapes.mjs';

const PEAK = { x: 260, y: 50 };
const isHint = ([red, green, blue]) => red > 240 && green < 90 && blue > 180;
const names = (user) => user.read((bench) => bench.stage.terrains.map(({ name }) => name.en));
const lines = (user) => user.read((bench) => bench.stage.terrains.map(({ queries }) => queries.getCurvePoints()));
const message = (user) => user.page.locator('#message').textContent();
const canUndo = (user) => user.page.getByRole('button', { name: 'Undo' }).isEnabled();
const onGround = (user, x) => user.read((bench, at) => ({ x: at, y: bench.stage.selected.queries.heightAt(at) }), x);

describe('workbench: cut, join and snap', function () {
  this.timeout(120_000);
  const open = useWorkbench();

  async function hills() {
    const user = await open();
    await user.button('Follow the car');
    return user;
  }

  it('cuts ground with its grass, heightmap and layers between two points, as one undo step', async () => {
    const user = await hills();
    await user.button('Sample image');
    await user.button('Brush');
    await user.drag(await onGround(user, 300), await onGround(user, 460));
    const [before] = await lines(user);
    await user.button('Cut');
    await user.click({ x: 380, y: -5 });
    expect(await names(user)).to.eql(['Ground', 'Ground 2', 'Grass', 'Grass 2']);
    const [left, right, leftGrass, rightGrass] = await lines(user);
    expect([leftGrass, rightGrass]).to.eql([left, right]);
    expect(right[0].x).to.be.closeTo(380, 5);
    const near = before.filter(({ x }) => x > 0 && x < 800);
    expect(Math.max(...near.map((p) => Math.min(distanceTo(left, p), distanceTo(right, p))))).to.be.below(1);
    expect(await user.solidAt({ x: 500, y: -150 })).to.equal(true);

    await user.key('Control+z');
    expect([await names(user), (await lines(user))[0]]).to.eql([['Ground', 'Grass'], before]);
    await user.button('Redo');
    expect(await lines(user)).to.eql([left, right, left, right]);
  });

  it('snaps an end back to the other part with a hint, and joins them into what was cut', async () => {
    const user = await hills();
    const original = await user.points();
    await user.button('Cut');
    await user.click(PEAK);
    await user.button('Edit points');
    await user.drag(PEAK, { x: 160, y: 120 });
    await user.press({ x: 160, y: 120 }, { x: 255, y: 54 });
    expect(await user.colorAt({ x: 270, y: 60 })).to.satisfy(isHint);
    await user.page.mouse.up();
    expect((await user.points()).at(-1)).to.eql(PEAK);

    await user.button('Join');
    await user.click(PEAK);
    expect([await names(user), await user.points()]).to.eql([['Ground', 'Grass'], original]);
    expect(await message(user)).to.equal('');
    await user.key('Control+z');
    expect(await names(user)).to.eql(['Ground', 'Ground 2', 'Grass', 'Grass 2']);

    await user.button('Edit points');
    await user.field('Snap to terrains').uncheck();
    await user.drag(PEAK, { x: 160, y: 120 }, { x: 254, y: 54 });
    expect((await user.points()).at(-1).x).to.be.closeTo(254, 1.5);
  });

  for (const isShort of [true, false]) {
    it(`leaves the grass in place through a cut and a join from the later part, on ${isShort ? 'short' : 'long'} ground`, async () => {
      const user = await hills();
      await user.read(({ stage: { selected } }, shortens) => {
        const points = [0, 130, 260, 390].map((x) => ({ x, y: x === 260 ? 50 : 0 }));
        if (shortens) selected.core.setPoints(points, []);
      }, isShort);
      /** Where in its picture the grass is at the far end of the curve. */
      const place = (index) =>
        user.read(({ stage }, i) => {
          const { surface, properties } = stage.terrains[i];
          surface.pins.update();
          return surface.chain.sections.toArray().at(-1).artTo - properties.textureOffset.x;
        }, index);
      await user.button('Cut');
      const before = await place(1);
      await user.click(PEAK);
      expect(await place(3)).to.be.closeTo(before, 1);
      expect(await message(user)).to.equal('');
      await user.read(({ stage }) => void (stage.selected = stage.terrains[1]));
      await user.button('Join');
      await user.click(PEAK);
      expect([await names(user), await message(user)]).to.eql([['Ground 2', 'Grass 2'], '']);
      expect(await place(1)).to.be.closeTo(before, 1);
    });
  }

  it('hands a follower to the terrain that takes its ground, and names the settings that change', async () => {
    const user = await hills();
    await user.button('+ Rope');
    await user.button('Join');
    await user.click(PEAK);
    expect(await names(user)).to.eql(['Grass', 'Rope']);
    const [grass, rope] = await lines(user);
    expect(grass).to.eql(rope);
    expect(await message(user)).to.match(/takes this terrain's values for: Render Mode, Thickness.*Texture/);
    await user.key('Control+z');
    expect(await user.read((bench) => bench.stage.terrains[1].source.name.en)).to.equal('Ground');
  });

  it('keeps a second follower with the same texture, for which this terrain has no like', async () => {
    const user = await hills();
    const select = (index) => user.read((bench, i) => void (bench.stage.selected = bench.stage.terrains[i]), index);
    await user.button('Cut');
    await user.click(PEAK);
    await select(1);
    await user.button('+ Grass');
    await select(0);
    await user.button('Join');
    await user.click(PEAK);
    expect(await names(user)).to.eql(['Ground', 'Grass', 'Grass 3']);
  });

  it('opens a styled loop and closes it again', async () => {
    const user = await open({ scene: 'platformer' });
    await user.read((bench) => {
      bench.stage.selected = bench.stage.terrains.find(({ curve }) => curve.isLoop);
      bench.stage.frameAll();
    });
    const original = await user.points();
    const isLoop = () => user.read((bench) => bench.stage.selected.curve.isLoop);
    await user.button('Cut');
    await user.click(original[0]);
    expect([await isLoop(), await message(user)]).to.satisfy(([loop, text]) => !loop && text.includes('no inside'));
    await user.button('Join');
    await user.click(original[0]);
    expect(await isLoop()).to.equal(true);
    expect(await user.points()).to.have.deep.members(original);
  });

  it("draws an opened island with its fill's picture, until it is closed or undone", async () => {
    const user = await hills();
    await user.button('+ Island');
    const band = () => user.read((bench) => bench.stage.selected.properties.spFrame);
    const [, top] = await user.points();
    await user.button('Cut');
    await user.click(top);
    await user.page.screenshot({ path: screenshotPath('workbench-opened-island') });
    const bands = [await band()];
    await user.button('Join');
    await user.click(top);
    for (let i = 0; i < 3; i++) {
      bands.push(await band());
      await user.key('Control+z');
    }
    expect(bands).to.eql(['rock', null, 'rock', null]);
  });

  it('shows its note at the bottom, lets clicks through it, and hides it on undo', async () => {
    const user = await open({ scene: 'platformer' });
    const first = await user.read((bench) => {
      bench.stage.selected = bench.stage.terrains.find(({ curve }) => curve.isLoop);
      bench.stage.frameAll();
      return bench.stage.selected.curve.getPoints()[0];
    });
    await user.button('Cut');
    await user.click(first);
    const note = user.page.locator('#message');
    const [{ x, y }, view] = [await note.boundingBox(), await user.page.locator('#view').boundingBox()];
    expect(y).to.be.above(view.y + 0.75 * view.height);
    const under = await user.page.evaluate(`document.elementFromPoint(${x + 20}, ${y + 20}).tagName`);
    await user.key('Control+z');
    expect([under, await note.isVisible()]).to.eql(['CANVAS', false]);
  });

  it('keeps the selection when Join is refused, and joins by a click deep in the ground', async () => {
    const user = await hills();
    await user.button('+ Island');
    await user.button('Join');
    await user.click({ x: 260, y: -100 });
    expect(await message(user)).to.contain('Cut a loop open first');
    expect(await user.read((bench) => bench.stage.selected.name.en)).to.equal('Island');
    await user.button('+ Rope');
    await user.click({ x: 260, y: -100 });
    expect(await names(user)).to.eql(['Grass', 'Island', 'Rope']);
  });

  it('says why it refuses, and leaves no undo step', async () => {
    const user = await hills();
    await user.read((bench) =>
      bench.stage.selected.core.setPoints(
        [
          { x: 0, y: -30 },
          { x: 260, y: 50 },
        ],
        [],
      ),
    );
    await user.button('Join');
    await user.click(PEAK);
    expect([await message(user), await canUndo(user)]).to.eql(['A loop needs three points or more.', false]);
  });
});
