import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { ROOT } from '../../tools/paths.ts';
import { drop, openFile, pick, png, save, savedText, told } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const RED = png(32, 32, () => [200, 30, 40]);
const pictures = (user) => user.read(({ stage }) => [...stage.pictures.keys()]);

/** For each terrain, whether it is drawn with a picture of the user's. */
const showsOwn = (user) =>
  user.read(({ stage }) => {
    const keys = Array.from(stage.pictures.values(), ({ key }) => key);
    return stage.terrains.map(({ core }) => core.mesh.meshes.toArray().some(({ texture }) => keys.includes(texture)));
  });

describe("workbench: the user's pictures", function () {
  this.timeout(240_000);
  const open = useWorkbench();

  it('leaves shipped art alone when a file is added or opened beside a picture of the same name', async () => {
    const user = await open();
    const text = await savedText(user);
    await pick(user, 'Add a file', { 'more.json': text, 'dirt.png': RED });
    await told(user, 'Added more.json');
    expect(await showsOwn(user)).to.eql([false, false, true, false]);
    expect(await pictures(user)).to.eql(['dirt-2']);

    await pick(user, 'Add pictures', { 'dirt.png': RED, 'wheel.png': RED });
    expect(await told(user, 'Now in')).to.include('Replaced in this level: dirt.');
    await openFile(user, 'first.json', text);
    expect(await pictures(user)).to.eql([]);
    expect(await savedText(user)).to.equal(text);
  });

  it('finds a style sheet by its name alone, as a game does', async () => {
    const user = await open();
    await user.choose('Style', 'Meadow');
    await pick(user, 'Add pictures', { 'style-meadow.png': RED, 'constructor.png': RED });
    await told(user, 'Now in');
    const before = await showsOwn(user);
    await drop(user, 'meadow.png', RED);
    await user.button('The style sheet of Ground');
    await told(user, 'styles: meadow.');
    expect([before[0], (await showsOwn(user))[0]]).to.eql([false, true]);

    await user.choose('Texture', 'None');
    await user.choose('Style', 'constructor');
    await user.choose('Style', 'None');
    const level = JSON.parse(Buffer.from(unzipSync((await save(user)).bytes)['level.json']));
    expect(level.terrains[0].art).to.eql({ frame: 'dirt' });
  });

  it('removes one picture at a double-click', async () => {
    const user = await open();
    await pick(user, 'Add pictures', { 'a.png': RED, 'b.png': RED });
    await told(user, 'Now in');
    await user.page.getByRole('button', { name: 'Remove the picture a' }).dblclick({ delay: 250 });
    expect(await pictures(user)).to.eql(['b']);
  });

  it('says when a saved zip is too large to open whole', async () => {
    const user = await open();
    await user.page.evaluate(
      (start) => {
        const dataTransfer = new DataTransfer();
        const parts = [Uint8Array.from(start), new Uint8Array(33 * 2 ** 20)];
        for (const name of ['a.png', 'b.png']) dataTransfer.items.add(new File(parts, name));
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [...RED],
    );
    await told(user, 'Now in');
    await user.button('Save as a level file');
    expect(await told(user, 'Saved')).to.include('too large to be opened here');
  });

  it('refuses a picture that a saved zip would not bring back, and a folder', async () => {
    const user = await open({ lang: 'zh' });
    await pick(user, '添加图片', { 'a.jfif': RED });
    expect(await told(user, 'a.jfif')).to.include('请重新保存为 PNG');
    await drop(user, 'b.gif', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'));
    expect(await told(user, 'b.gif')).to.include('请重新保存为 PNG');

    const devTools = await user.page.context().newCDPSession(user.page);
    const data = { items: [], files: [`${ROOT}/docs`], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
    expect(await told(user, 'docs')).to.include('如果是文件夹');
    expect(await pictures(user)).to.eql([]);
  });
});
