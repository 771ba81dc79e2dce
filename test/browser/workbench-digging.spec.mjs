import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { HeadlessLevel } from '../../node/index.ts';
import { screenshotPath } from '../support/editor/driver.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const at = (x, y) => ({ x, y });
const isSoil = ([red, green, blue]) => red > green && green > blue;
const TUNNEL = [at(60, -130), at(200, -120), at(330, -150)];
const HOLE = at(200, -120);
const BUMP = at(200, 170);

describe('workbench: dig and build', function () {
  this.timeout(180_000);
  const openPage = useWorkbench();
  async function open(options) {
    const user = await openPage({ viewport: { width: 1280, height: 720 }, ...options });
    await user.read((bench) => {
      bench.stage.following = false;
      Object.assign(bench.camera, { x: 100, y: 0, zoom: 1 });
      bench.invalidate();
    });
    await user.drawn();
    return user;
  }
  /** Whether soil is drawn at a place, which must agree with whether it is solid. */
  async function isGround(user, place) {
    const isSolid = await user.solidAt(place);
    expect(isSoil(await user.colorAt(place)), `drawn at ${place.x}, ${place.y}`).to.equal(isSolid);
    return isSolid;
  }
  const groundAt = async (user, ...places) => {
    const answers = [];
    for (const place of places) answers.push(await isGround(user, place));
    return answers;
  };
  const carOf = (user) => user.read(({ stage }) => ({ x: stage.car.position.x, y: stage.car.position.y }));

  it('digs and builds with one undo step a stroke, a rim, and a button to clear it all', async () => {
    const user = await open();
    await user.button('Dig');
    await user.drag(at(-200, 250), at(-100, 250));
    expect(await user.read(({ stage }) => stage.history.canUndo)).to.equal(false);
    await user.drag(...TUNNEL);
    await user.button('Build');
    await user.type('Cut radius', '30');
    await user.drag(at(260, 50), BUMP, at(60, 190));
    expect(await groundAt(user, HOLE, BUMP)).to.eql([false, true]);
    await user.page.screenshot({ path: screenshotPath('workbench-digging') });
    await user.button('Colliders');
    await user.page.screenshot({ path: screenshotPath('workbench-digging-colliders') });
    await user.button('Colliders');
    await user.button('Wireframe');
    await user.page.screenshot({ path: screenshotPath('workbench-digging-wireframe') });
    await user.button('Wireframe');
    expect(await user.read(({ stage }, place) => stage.terrainAt(place, 0) === stage.selected, BUMP)).to.equal(true);

    await user.field('Rim Color').fill('#ff0000');
    await user.drawn();
    expect(await user.colorAt(at(130, -176))).to.eql([255, 0, 0]);
    await user.button('Undo');
    expect(await user.colorAt(at(130, -176))).to.eql([70, 44, 28]);

    await user.button('Clear cuts');
    expect(await groundAt(user, HOLE, BUMP)).to.eql([true, false]);
    for (const [button, expected] of [
      ['Undo', [false, true]],
      ['Undo', [false, false]],
      ['Undo', [true, false]],
      ['Redo', [false, false]],
    ]) {
      await user.button(button);
      expect(await groundAt(user, HOLE, BUMP)).to.eql(expected);
    }
    await user.press(at(260, 50), BUMP);
    await user.key('Escape');
    await user.page.mouse.up();
    expect(await groundAt(user, HOLE, BUMP)).to.eql([false, false]);
  });

  it('keeps or removes a loose part, in Chinese', async () => {
    const user = await open({ lang: 'zh' });
    const stroke = [at(140, 60), at(150, -100), at(370, -100), at(380, 60)];
    const part = at(260, -20);
    await user.button('挖掘');
    await user.type('挖填半径', '20');
    await user.drag(...stroke);
    expect(await isGround(user, part)).to.equal(true);
    await user.page.screenshot({ path: screenshotPath('workbench-digging-zh') });
    await user.key('Control+z');
    await user.choose('脱落部分', '消失');
    await user.drag(...stroke);
    expect(await isGround(user, part)).to.equal(false);
    await user.key('Control+z');
    expect(await isGround(user, part)).to.equal(true);
  });

  it('saves cuts in a file that a server reads, and opens it again', async () => {
    const user = await open();
    await user.button('Dig');
    await user.drag(...TUNNEL);
    const [download] = await Promise.all([user.page.waitForEvent('download'), user.button('Save as a level file')]);
    const buffer = readFileSync(await download.path());
    const level = new HeadlessLevel();
    level.load(buffer);
    const [server] = level.terrains;
    expect([server.contains(HOLE.x, HOLE.y), server.contains(HOLE.x, -250)]).to.eql([false, true]);

    await user.button('Clear cuts');
    const [chooser] = await Promise.all([user.page.waitForEvent('filechooser'), user.button('Open a level file')]);
    await chooser.setFiles({ name: 'dug.json', mimeType: 'application/json', buffer });
    await user.page.getByText('Opened dug.json.').waitFor();
    await user.drawn();
    expect(await user.solidAt(HOLE)).to.equal(false);
    await user.button('Undo');
    expect(await user.solidAt(HOLE)).to.equal(true);
  });

  it('drops the car into a pit, drives it through a tunnel, and stands it on the floor there', async () => {
    const user = await open();
    await user.button('Dig');
    await user.type('Cut radius', '75');
    await user.drag(at(-220, -40), at(-90, -40), at(-220, -150), at(420, -150));
    await user.until(({ stage }) => stage.car.position.y < -150);
    await user.page.keyboard.down('ArrowRight');
    await user.until(({ stage }) => stage.car.position.x > 200);
    await user.page.keyboard.up('ArrowRight');
    await user.page.screenshot({ path: screenshotPath('workbench-tunnel') });
    await user.key('r');
    expect((await carOf(user)).y).to.be.within(-225, -120);
    // From the tunnel, from its roof, and from under its floor.
    const floors = await user.read(({ stage }) => [-150, -30, -400].map((y) => stage.groundAt(260, y)));
    expect([Math.round(floors[0]), floors[1], floors[2]]).to.eql([-225, null, null]);
  });

  it('leaves the car in a pit in endless ground', async () => {
    const user = await open({ scene: 'endless' });
    const top = await user.read((bench) => {
      const y = bench.stage.selected.queries.heightAt(0);
      Object.assign(bench.camera, { x: 0, y });
      return y;
    });
    await user.button('Dig');
    await user.type('Cut radius', '170');
    await user.drag(at(0, top), at(0, top - 60));
    await user.until(({ stage }, y) => stage.car.position.y < y - 120, top);
  });

  it('digs a filled island, whose fill is cut with its rim', async () => {
    const user = await open({ scene: 'islands' });
    const middle = await user.read((bench) => {
      const { stage } = bench;
      stage.selected = stage.terrains.find((terrain) => terrain.source === terrain && terrain.curve.isLoop);
      const { x, y, width, height } = stage.selected.core.area.rectangle;
      Object.assign(bench.camera, { x: x + width / 2, y: y + height / 2 });
      return { x: bench.camera.x, y: bench.camera.y };
    });
    await user.button('Dig');
    expect(await isGround(user, middle)).to.equal(true);
    await user.drag(middle, at(middle.x + 120, middle.y + 160));
    expect(await isGround(user, middle)).to.equal(false);
    await user.page.screenshot({ path: screenshotPath('workbench-digging-island') });
  });

  it('keeps holes and added ground through Cut and Join', async () => {
    const user = await open();
    const places = [at(80, -130), at(320, -150), at(400, 150)];
    await user.button('Dig');
    await user.drag(...TUNNEL);
    await user.button('Build');
    await user.drag(places[2]);
    const owners = () =>
      user.read(
        ({ stage }, { x, y }) => stage.terrains.filter(({ core }) => core.area.contains(x, y)).length,
        places[2],
      );
    await user.button('Cut');
    await user.click(at(260, 50));
    await user.page.getByText('Added ground stays with the first part').waitFor();
    expect([await groundAt(user, ...places), await owners()]).to.eql([[false, false, true], 1]);

    // A hole that only the second part has.
    await user.read(({ stage }) => void (stage.selected = stage.terrains[1]));
    await user.button('Dig');
    await user.drag(at(450, -200));
    await user.read(({ stage }) => void (stage.selected = stage.terrains[0]));
    await user.button('Join');
    await user.click(at(500, -110));
    expect(await user.read(({ stage }) => stage.terrains.length)).to.equal(2);
    expect(await groundAt(user, ...places, at(450, -200))).to.eql([false, false, true, false]);
    await user.button('Undo');
    await user.button('Undo');
    expect(await groundAt(user, ...places, at(450, -200))).to.eql([false, false, true, true]);
  });
});
