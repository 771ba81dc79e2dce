import { expect } from 'chai';
import { useWorkbench } from '../support/workbench.mjs';

const PEAK = { x: 260, y: 50 };
const RAISED = { x: 260, y: 210 };
/** Sky over the peak, and soil once it is raised. */
const PROBE = { x: 260, y: 125 };

const isSoil = ([red, green, blue]) => red > green && green > blue;
const isTurf = ([red, green, blue]) => green > red && red > blue;
const canUndo = (user) => user.page.getByRole('button', { name: 'Undo' }).isEnabled();

describe('workbench: editing points', function () {
  this.timeout(120_000);
  const open = useWorkbench();
  let user, original;

  beforeEach(async () => {
    user = await open();
    // A camera that stands still, so that places on the screen hold.
    await user.button('Follow the car');
    original = await user.points();
  });

  it('moves the mesh, the grass and the collider with a point, as one undo step', async () => {
    const ground = async () => [isSoil(await user.colorAt(PROBE)), await user.solidAt(PROBE)];
    expect(await ground()).to.deep.equal([false, false]);
    await user.press(PEAK, RAISED);
    expect(await ground(), 'during the drag').to.deep.equal([true, true]);
    expect(await user.colorAt({ x: 260, y: 190 })).to.satisfy(isTurf);
    await user.page.mouse.up();

    await user.key('Control+z');
    expect(await ground()).to.deep.equal([false, false]);
    expect(await user.points()).to.deep.equal(original);
    expect(await canUndo(user)).to.equal(false);
    await user.button('Redo');
    expect(await ground()).to.deep.equal([true, true]);
  });

  it('takes a drag back on Esc, and records nothing for it or for a bare click', async () => {
    await user.press(PEAK, RAISED);
    await user.key('Escape');
    await user.page.mouse.move(300, 200);
    await user.page.mouse.up();
    await user.click(PEAK);
    expect(await user.points()).to.deep.equal(original);
    expect(await canUndo(user)).to.equal(false);
  });

  it('inserts on the curve, and deletes by Ctrl-click', async () => {
    const onCurve = { x: 130, y: await user.read(({ stage }) => stage.groundAt(130)) };
    await user.click(onCurve);
    expect(await user.points()).to.have.length(original.length + 1);
    await user.click(onCurve, 'Control');
    expect(await user.points()).to.deep.equal(original);
  });

  it('selects by marquee, moves together, and deletes by key', async () => {
    await user.page.keyboard.down('Shift');
    await user.drag({ x: -40, y: 160 }, { x: 320, y: -90 });
    await user.page.keyboard.up('Shift');
    await user.drag(PEAK, { x: 260, y: 10 });
    const moved = await user.points();
    for (const index of [4, 5]) expect(moved[index].y).to.be.closeTo(original[index].y - 40, 2);
    await user.key('Delete');
    expect(await user.points()).to.deep.equal(original.filter((_, index) => index !== 4 && index !== 5));
  });

  it('snaps to the grid, and takes a typed position', async () => {
    await user.field('Snap to grid').check();
    await user.drag(PEAK, { x: 230, y: 120 });
    expect((await user.points())[5]).to.deep.equal({ x: 224, y: 128 });
    await user.type('Position y', '-75.5');
    expect((await user.points())[5]).to.deep.equal({ x: 224, y: -75.5 });
    await user.button('Undo');
    expect(await user.field('Position y').inputValue()).to.equal('128');
  });

  it('adds a point with the pen, and draws freehand', async () => {
    await user.button('Add points');
    await user.click({ x: 380, y: 150 });
    expect((await user.points())[6].y).to.be.closeTo(150, 2);
    await user.button('Undo');

    await user.button('Draw freehand');
    const arch = Array.from({ length: 13 }, (_, i) => ({ x: 80 + 25 * i, y: 90 + 100 * Math.sin((Math.PI * i) / 12) }));
    await user.drag(...arch);
    expect(await user.read(({ stage }) => stage.groundAt(230))).to.be.closeTo(190, 6);
    await user.key('Control+z');
    expect(await user.points()).to.deep.equal(original);
  });

  it('keeps edits and their undo steps across scenes, until the scene is reset', async () => {
    await user.drag(PEAK, RAISED);
    await user.button('Islands and cave');
    expect(await canUndo(user)).to.equal(false);
    await user.button('Hills');
    expect(await user.colorAt(PROBE)).to.satisfy(isSoil);
    expect(await canUndo(user)).to.equal(true);
    user.page.once('dialog', (dialog) => dialog.accept());
    await user.button('Reset scene');
    expect(await user.points()).to.deep.equal(original);
    expect(await user.solidAt(PROBE)).to.equal(false);
  });

  it('adds an island, selects terrains by a click, and removes one', async () => {
    const selected = () => user.read(({ stage }) => stage.selected.name.en);
    await user.button('+ Island');
    const { x, y } = (await user.points())[1];
    const inside = { x, y: y - 70 };
    expect(await user.solidAt(inside)).to.equal(true);
    await user.click({ x: 130, y: -120 });
    expect(await selected()).to.equal('Ground');
    await user.click(inside);
    expect(await selected()).to.equal('Island');
    const rock = await user.colorAt(inside);
    await user.button('Remove');
    expect(await user.solidAt(inside)).to.equal(false);
    expect(await user.colorAt(inside)).not.to.deep.equal(rock);
    await user.button('Undo');
    expect(await user.solidAt(inside)).to.equal(true);
    expect(await user.colorAt(inside)).to.deep.equal(rock);
  });
});
