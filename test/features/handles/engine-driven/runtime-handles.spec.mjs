import { expect } from 'chai';
import { expectPoints, useGame } from '../../../support/editor/driver.mjs';

const at = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const LINE = at('-240,0 -80,0 80,0 240,0');
const HANDLE = [64, 200, 255];

describe('editWhenRun', () => {
  describe('with a mouse', () => {
    const d = useGame();

    it('drags, inserts and deletes, and the collider follows', async () => {
      await d.in(({ terrain }) => void (terrain.physicsOnOff = true));
      await d.drag(at('-80,0 -80,100'));
      await d.click([200, -2]);
      await d.click([-240, 0], { key: 'Control' });
      expectPoints(await d.points(), at('-80,100 80,0 200,-2 240,0'), 4);
      expect(await d.in(({ cc }) => cc.PhysicsSystem2D.instance.testPoint(new cc.Vec2(330, 380)).length)).to.be.above(
        0,
      );
    });

    const departures = {
      'the canvas loses focus': () => d.page.evaluate(() => document.activeElement.blur()),
      'the pointer leaves the canvas': () => d.page.dispatchEvent('canvas', 'mouseleave'),
    };
    for (const [name, leave] of Object.entries(departures)) {
      it(`forgets a held Ctrl when ${name}, since its release may never come`, async () => {
        await d.click([0, 200]);
        await d.page.dispatchEvent('canvas', 'keydown', { code: 'ControlLeft' });
        await leave();
        await d.click([-240, 0]);
        await d.page.dispatchEvent('canvas', 'keyup', { code: 'ControlLeft' });
        expect(await d.points()).to.eql(LINE);
      });
    }

    it('boxes with Shift, cancels with Esc, and ignores the right button and a near miss', async () => {
      await d.drag(at('80,0 80,60'), { button: 'right' });
      await d.drag(at('80,18 80,60'));
      await d.drag(at('80,0 80,60'), { release: false });
      await d.page.keyboard.press('Escape');
      await d.page.mouse.up();
      expect(await d.points()).to.eql(LINE);
      await d.drag(at('-120,60 120,-60'), { key: 'Shift' });
      await d.drag(at('80,0 80,50'));
      expectPoints(await d.points(), at('-240,0 -80,50 80,50 240,0'));
    });

    for (const perspective of [false, true]) {
      it(`works on a mirrored node through a turned ${perspective ? 'perspective' : 'zoomed'} camera`, async () => {
        await d.in((scene, perspective) => {
          const { camera } = scene.stage;
          scene.terrain.node.setScale(-1.5, 0.75, 1);
          camera.node.setPosition(450, 250, 1000);
          camera.node.setRotationFromEuler(5, 8, 25);
          Object.assign(
            camera,
            perspective
              ? { near: 1, projection: 1, fov: 50 }
              : { orthoHeight: 450, rect: new scene.cc.Rect(0.1, 0.1, 0.9, 0.9) },
          );
          return scene.settle();
        }, perspective);
        await d.drag(at('80,0 120,120'));
        expectPoints(await d.points(), LINE.with(2, [120, 120]), 4);
        const picture = await d.look(`runtime-handles-${perspective ? '3d' : '2d'}`);
        expect(picture.count(await d.toPage([-80, 0]), 7, HANDLE)).to.be.within(125, 165);
      });
    }

    it('draws above later sprites, in gizmoColor or as gizmoTag, and not at all when hidden', async () => {
      const handle = await d.toPage([-80, 0]);
      const after = async (change) => (await d.in(change), (await d.look()).at([handle[0], handle[1] - 4]));
      expect(await after((s) => void s.addSprite(s.art.rock, { x: 320, y: 300 }))).to.eql(HANDLE);
      expect(await after((s) => void (s.terrain.gizmoColor = new s.cc.Color(255, 255, 0)))).to.eql([255, 255, 0]);
      expect(
        await after(
          (s) =>
            void (s.terrain.gizmoTag = s.makeFrame(8, 8, (x, y) => (y < 4 ? [255, 0, 255, 255] : [0, 255, 0, 255]))),
        ),
      ).to.eql([255, 0, 0]);
      expect(await after((s) => void (s.terrain.gizmoVisibleOnOff = false))).to.not.eql([255, 0, 0]);
      await d.drag(at('80,0 80,50'));
      expectPoints(await d.points(), LINE.with(2, [80, 50]));
    });

    it('gives a press to one terrain only, and none to a terrain under a button', async () => {
      await d.in((scene) => {
        scene.crossing = scene.addTerrain({ x: 480 });
        const button = scene.addNode('Button', { x: 160, y: 300 });
        button.addComponent(scene.cc.UITransform).setContentSize(60, 60);
        button.on('touch-start', () => {});
        return scene.settle();
      });
      await d.drag(at('-240,0 -240,50'));
      await d.drag(at('80,0 80,50'));
      expectPoints(await d.points(), LINE.with(2, [80, 50]));
      expect(await d.in((scene) => scene.points(scene.crossing))).to.eql(LINE);
    });

    it('uploads nothing while idle, and frees everything when turned off in mid-drag', async () => {
      const set = (isOn) =>
        d.in(
          (s, on) => (
            (s.terrain.editWhenRun = on),
            s.settle().then(() => [s.liveResources(), s.stage.scene.children.length])
          ),
          isOn,
        );
      const without = await set(false);
      expect((await set(true))[0].meshBuffers).to.be.above(without[0].meshBuffers);
      const uploads = await d.in(async (scene) => {
        const { prototype } = scene.cc.Mesh;
        const update = prototype.updateSubMesh;
        let count = 0;
        prototype.updateSubMesh = () => count++;
        await scene.settle();
        prototype.updateSubMesh = update;
        return count;
      });
      expect(uploads).to.equal(0);
      await d.drag(at('80,0 80,50'), { release: false });
      const [, roots] = await set(false);
      await d.move([80, 0]);
      await d.page.mouse.up();
      expectPoints(await d.points(), LINE.with(2, [80, 50]));
      await d.in((scene) => void scene.terrain.setPoint(2, 80, 0));
      expect([(await set(false))[0].meshBuffers, roots]).to.eql([without[0].meshBuffers, without[1]]);
    });
  });

  describe('with fingers, at pixel ratio 2', () => {
    const d = useGame({ touch: true, pixelRatio: 2 });
    let session;
    before(async () => (session = await d.page.context().newCDPSession(d.page)));
    async function touch(type, ...places) {
      const touchPoints = (await Promise.all(places.map(d.toPage))).map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
      await d.settle();
    }

    it('drags from farther away than a mouse can, and ignores a second finger', async () => {
      await touch('Start', [80, 18]);
      await touch('Move', [80, 40]);
      await touch('Start', [80, 40], [-80, 0]);
      await touch('Move', [80, 78], [-80, 90]);
      await touch('End');
      expectPoints(await d.points(), LINE.with(2, [80, 60]));
    });

    it('inserts on a tap, and deletes on a long press that shows first', async () => {
      await d.page.touchscreen.tap(...(await d.toPage([0, 8])));
      await d.settle();
      expectPoints(await d.points(), at('-240,0 -80,0 0,0 80,0 240,0'));
      await touch('Start', [-80, 0]);
      await d.page.waitForTimeout(650);
      expect((await d.look('runtime-handles-long-press')).at(await d.toPage([-80, 7]))).to.eql([244, 67, 72]);
      await touch('End');
      expectPoints(await d.points(), at('-240,0 0,0 80,0 240,0'));
    });

    it('puts a point back when the system cancels the touch', async () => {
      await touch('Start', [80, 0]);
      await touch('Move', [80, 70]);
      expectPoints(await d.points(), LINE.with(2, [80, 70]));
      await touch('Cancel');
      // The engine calls preventDefault on it, which Chromium remarks on.
      d.problems.splice(0, Infinity, ...d.problems.filter((problem) => !problem.includes('cancel a touchcancel')));
      expect(await d.points()).to.eql(LINE);
    });
  });
});
