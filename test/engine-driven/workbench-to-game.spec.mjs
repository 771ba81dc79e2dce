import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { openEnginePage } from '../../tools/engine/page.ts';
import { ROOT } from '../../tools/paths.ts';
import { screenshotPath } from '../support/editor/driver.mjs';
import { hideMessage, openFile, pick, png, save, told } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const shipped = (path) => readFileSync(join(ROOT, 'extensions/curve-texture-2d/assets', path));
const frost = PNG.sync.read(shipped('features/styles/art/style-frost.png'));
// None is the same upside down or mirrored.
const OWN = {
  'bricks.png': png(64, 64, (x, y) => [120 + 2 * x, 40 + 3 * y, x < 20 && y < 20 ? 220 : 40]),
  'moss.png': png(48, 40, (x, y) => [30, 90 + 3 * x, 40 + 5 * y]),
  'lava.png': png(512, 512, (x, y) => {
    const [r, g, b, a] = frost.data.subarray(4 * (512 * y + x));
    return [b, g / 2, r / 3, a];
  }),
};

/** The engine's 800 × 600 view of the world, with nothing but terrains on black. */
async function look(user, name) {
  await hideMessage(user);
  await user.read((bench) => {
    const { camera, stage } = bench;
    bench.backdrop.visible = bench.overlay.visible = stage.actors.visible = stage.following = false;
    Object.assign(camera, { zoom: 1, x: camera.width / 2, y: 600 - camera.height / 2 });
    bench.invalidate();
  });
  await user.drawn();
  const { x, y } = await user.page.locator('canvas').boundingBox();
  const style = '#view > :not(canvas) { visibility: hidden }';
  return PNG.sync.read(
    await user.page.screenshot({ path: screenshotPath(name), style, clip: { x, y, width: 800, height: 600 } }),
  );
}

describe('a level that is made in the workbench', function () {
  this.timeout(400_000);
  const open = useWorkbench();

  it('looks the same on the engine, with its own pictures from the saved zip', async () => {
    const user = await open({ scene: 'own', viewport: { width: 1200, height: 760 } });
    const level = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/level-v2.json'), 'utf8'));
    // The workbench does not show props.
    delete level.terrains[0].props;
    delete level.terrains[0].art.zones[0].props;
    await openFile(user, 'start.json', level);
    await pick(user, 'Add pictures', OWN);
    await told(user, 'bricks, moss, lava');
    for (const [index, field, name] of [
      [0, 'Texture', 'bricks'],
      [1, 'Fill Texture', 'moss'],
      [3, 'Style', 'lava'],
    ]) {
      await user.read(
        ({ stage }, at) => void (stage.selected = stage.terrains.filter(({ place }) => !place.parent)[at]),
        index,
      );
      await user.drawn();
      await user.choose(field, name);
    }
    const { name, bytes } = await save(user);
    const here = await look(user, 'own-art-workbench');

    const { 'level.json': text, ...files } = unzipSync(bytes);
    for (const [file, content] of Object.entries(OWN)) expect(content.equals(files[file]), file).to.equal(true);
    for (const art of ['grass', 'rock', 'rope', 'snow']) files[`${art}.png`] = shipped(`art/${art}.png`);
    const address = (content) => `data:image/png;base64,${Buffer.from(content).toString('base64')}`;
    const pictures = Object.fromEntries(
      Object.entries(files).map(([file, content]) => [file.slice(0, -4), address(content)]),
    );
    const engine = await openEnginePage({ entry: 'test/support/level-page.mjs' });
    const path = await engine.call('showLevel', 'own-art-engine', strFromU8(text), pictures).finally(engine.close);
    expect(engine.problems).to.eql([]);
    const there = PNG.sync.read(readFileSync(path));

    let [drawn, differing] = [0, 0];
    for (let i = 0; i < there.data.length; i += 4) {
      if ([0, 1, 2].some((channel) => there.data[i + channel] > 0)) drawn++;
      if ([0, 1, 2].some((channel) => Math.abs(here.data[i + channel] - there.data[i + channel]) > 32)) differing++;
    }
    expect(drawn).to.be.above(150_000);
    // The two smooth their outlines differently.
    expect(differing / drawn).to.be.below(0.005);

    const other = await open({ scene: 'own', viewport: { width: 1200, height: 760 } });
    await openFile(other, name, bytes);
    expect((await look(other, 'own-art-reopened')).data.equals(here.data)).to.equal(true);
  });
});
