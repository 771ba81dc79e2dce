import { expect } from 'chai';
import { screenshotPath } from '../support/editor/driver.mjs';
import { savedText } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const names = (user) => user.read(({ stage }) => stage.terrains.map(({ name }) => name.en));
const heights = (user, xs) => user.read(({ stage }, all) => all.map((x) => stage.selected.queries.heightAt(x)), xs);

describe('workbench: whole terrains', function () {
  this.timeout(180_000);
  const open = useWorkbench();
  const start = async (options) => {
    const user = await open(options);
    await user.fastForward();
    await user.button('Follow the car');
    return user;
  };

  it('drags a terrain by its body, with its strokes and holes, as one undo step', async () => {
    const user = await start({ scene: 'layers' });
    const hole = { x: 200, y: -20 };
    await user.button('Dig');
    await user.click(hole);
    await user.button('Edit points');
    const xs = [-300, -100, 500, 900];
    const [points, before] = [await user.points(), await heights(user, xs)];
    await user.drag({ x: 0, y: -80 }, { x: 40, y: -40 }, { x: 120, y: -20 });
    expect(await user.points()).to.eql(points.map(({ x, y }) => ({ x: x + 120, y: y + 60 })));
    (
      await heights(
        user,
        xs.map((x) => x + 120),
      )
    ).forEach((y, i) => expect(y).to.be.closeTo(before[i] + 60, 1.5));
    expect([await user.solidAt(hole), await user.solidAt({ x: 320, y: 40 })]).to.eql([true, false]);
    await user.key('Control+z');
    expect([await user.points(), await heights(user, xs), await user.solidAt(hole)]).to.eql([points, before, false]);
    await user.press({ x: 0, y: -80 }, { x: 90, y: -60 });
    await user.key('Escape');
    await user.page.mouse.up();
    expect(await user.points()).to.eql(points);
    await user.key('Control+a');
    expect(await user.read(({ editing }) => editing.editor.selection)).to.have.length(points.length);
  });

  it('puts new terrains in view, clear of each other and of the buttons', async () => {
    const user = await start();
    for (const name of ['+ Island', '+ Island', '+ Ground', '+ Rope']) {
      await user.button(name);
      for (const point of await user.points()) {
        const under = await user.page.evaluate(
          ([x, y]) => document.elementFromPoint(x, y)?.tagName,
          await user.onPage(point),
        );
        expect(under, name).to.equal('CANVAS');
        const covering = ({ stage }, { x, y }) =>
          stage.terrains.filter((other) => other !== stage.selected && other.core.area.contains(x, y)).length;
        expect(await user.read(covering, point), name).to.equal(0);
      }
    }
    await user.page.screenshot({ path: screenshotPath('workbench-new-terrains') });
    const { y } = await user.field('Texture').boundingBox();
    const name = await user.field('Name').boundingBox();
    expect(name.y, 'the last row of the list of terrains').to.be.below(320);
    expect(y - name.y, 'only a heading comes between').to.be.within(0, 80);
  });

  it('removes one terrain at a double-click, and a ground with its grass', async () => {
    const user = await start();
    await user.button('+ Island');
    await user.page.getByRole('button', { name: 'Remove', exact: true }).dblclick({ delay: 60 });
    expect(await names(user)).to.eql(['Ground', 'Grass']);
    await user.button('Remove');
    expect(await names(user)).to.eql([]);
    expect(await user.page.locator('#message').textContent()).to.include('removed too: Grass');
    await user.button('Undo');
    expect(await user.read(({ stage }) => stage.terrains.map(({ source }) => source.name.en))).to.eql([
      'Ground',
      'Ground',
    ]);
  });

  it('leaves grass where it is when it stops following', async () => {
    const user = await start({ scene: 'layers' });
    await user.button('+ Grass');
    const before = await heights(user, [-100, 300, 900]);
    await user.choose('Follows', 'None');
    expect(await heights(user, [-100, 300, 900])).to.eql(before);
    expect(await user.read(({ stage }) => stage.selected.source === stage.selected)).to.equal(true);
    await user.button('Undo');
    expect(await user.read(({ stage: { selected } }) => [selected.source.name.en, selected.curve.count])).to.eql([
      'Ground',
      0,
    ]);
  });

  it('gives a terrain a texture when its style is taken away', async () => {
    const user = await start({ scene: 'platformer' });
    const isSoil = ([red, green, blue]) => red > green && green > blue;
    await user.choose('Style', 'None');
    expect(await user.colorAt({ x: -180, y: 20 })).to.satisfy(isSoil);
    await user.button('Ground');
    await user.choose('Style', 'None');
    await user.page.screenshot({ path: screenshotPath('workbench-no-style') });
    expect(await user.colorAt({ x: -100, y: -300 })).to.satisfy(isSoil);
    await user.button('Undo');
    expect(await user.read(({ stage }) => stage.selected.properties.spFrame)).to.equal(null);
    expect(await user.field('Style').inputValue()).to.equal('Meadow');
  });

  it('renames a terrain as one undo step, and refuses an empty, long or taken name', async () => {
    const user = await open();
    const listed = () => user.page.locator('.list').first().getByRole('button').allTextContents();
    for (const [name, error] of [
      [' ', 'A terrain needs a name.'],
      ['Grass', 'Another terrain is called “Grass”.'],
      ['x'.repeat(257), 'A name can have up to 256 characters.'],
    ]) {
      await user.type('Name', name);
      expect(await user.fieldErrors()).to.eql([error]);
    }
    // A slow click ends the typing, and must still select.
    await user.field('Name').fill(' <b>山路</b> ');
    await user.page.getByRole('button', { name: 'Grass', exact: true }).hover();
    await user.page.mouse.down();
    await user.drawn();
    await user.page.mouse.up();
    await user.drawn();
    expect(await listed()).to.eql(['<b>山路</b>', 'Grass']);
    expect(await user.field('Follows').inputValue()).to.equal('<b>山路</b>');
    const [ground, grass] = JSON.parse(await savedText(user)).terrains;
    expect([ground.name, grass.follows]).to.eql(['<b>山路</b>', '<b>山路</b>']);
    await user.button('Undo');
    await user.button('中文');
    expect(await listed()).to.eql(['地面', '草皮']);
  });

  it('starts the first ground only with a gesture that draws, and undoes both as one', async () => {
    const user = await open({ scene: 'own', hasTouch: true });
    const state = () => user.read(({ stage }) => [stage.terrains.length, stage.history.canUndo]);
    const stroke = [-200, 0, 200].map((x) => ({ x, y: -100 }));
    const touch = await user.fingers();
    for (const [tool, draw] of [
      ['Add points', () => user.click(stroke[0])],
      ['Draw freehand', () => user.drag(...stroke)],
    ]) {
      await user.button(tool);
      await user.press(...stroke);
      await user.key('Escape');
      await user.page.mouse.up();
      expect(await state(), `${tool}, Esc`).to.eql([0, false]);
      await touch('Start', [300, 400]);
      await touch('Start', [300, 400], [400, 400]);
      await touch('End');
      expect(await state(), `${tool}, a second finger`).to.eql([0, false]);
      await draw();
      const points = await user.points();
      await user.button('Undo');
      expect(await state(), `${tool}, undo`).to.eql([0, false]);
      await user.button('Redo');
      expect(await user.points()).to.eql(points).and.not.be.empty;
      await user.button('Undo');
    }
    await user.click(stroke[0]);
    expect(await state(), 'a click with no stroke').to.eql([0, false]);
  });
});
