import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { join } from 'node:path';
import { HeadlessLevel } from '../../../../node/index.ts';
import { ROOT } from '../../../../tools/paths.ts';
import { fixture, imported } from '../../../support/imports.mjs';
import * as files from '../../../support/workbench-files.mjs';
import { useWorkbench } from '../../../support/workbench.mjs';

async function drop(user, name, bytes = fixture(name)) {
  await files.drop(user, name, bytes);
  if (name.endsWith('.png')) await user.button('A shape, in place of the level');
  return files.told(user, name);
}

const { namesOf } = files;

describe('workbench: importing', function () {
  this.timeout(180_000);
  const open = useWorkbench();

  it('imports each format as the command does, as one undo step, and keeps the scene on a fault', async () => {
    const user = await open({ lang: 'zh' });
    const before = await namesOf(user);
    for (const name of ['styles.svg', 'map.tmx', 'map.json', 'points.csv']) {
      const told = await drop(user, name);
      if (name === 'map.tmx') expect(told).to.include('已跳过。图块层：图层 "Backdrop"');
      const { loaded } = await imported(name);
      const points = await user.read(({ stage }) => stage.terrains.map(({ curve }) => curve.getPoints()));
      expect(points, name).to.eql(loaded.terrains.map(({ controlPoints }) => controlPoints));
      await user.key('Control+z');
      expect(await namesOf(user)).to.eql(before);
    }
    expect(await drop(user, 'bad.svg', Buffer.from('<svg>'))).to.equal(
      '未能打开 bad.svg。文件不是有效的 XML。第 1 行第 6 列：元素 svg 缺少结束标签。',
    );
    expect(await namesOf(user)).to.eql(before);
  });

  it('shows a PNG as its own art, with its cave, and saves both', async () => {
    const user = await open();
    await drop(user, 'hill.png');
    await user.page.screenshot({ path: join(ROOT, 'temp/screenshots/import-workbench.png') });
    const places = [
      { x: 56, y: 40 },
      { x: 200, y: 85 },
      { x: 200, y: 60 },
    ];
    expect(await Promise.all(places.map((place) => user.solidAt(place)))).to.eql([true, false, true]);
    await user.page.locator('#message').evaluate((box) => (box.hidden = true));
    expect(await user.colorAt(places[0])).to.eql([125, 82, 40]);
    const saved = unzipSync((await files.save(user)).bytes);
    expect(fixture('hill.png').equals(saved['hill.png'])).to.equal(true);
    const level = new HeadlessLevel();
    level.load(saved['level.json']);
    expect(places.map(({ x, y }) => level.terrainAt(x, y)?.art.fillFrame)).to.eql(['hill', undefined, 'hill']);
  });
});
