import { expect } from 'chai';
import { launchChromium } from '../../tools/chromium.ts';
import { buildExtension } from '../support/editor/built.mjs';
import { expectPoints, useScenePage } from '../support/editor/driver.mjs';

const at = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const LINE = at('-240,0 -80,0 80,0 240,0');
const SELECTED = [255, 176, 32];
const BACKGROUND = [60, 62, 66];

describe('the built scene script', () => {
  let browser, built;
  before(async () => {
    built = buildExtension();
    browser = await launchChromium();
  });
  after(async () => {
    await browser.close();
    built.remove();
  });
  const usePage = (options) =>
    useScenePage(
      () => browser,
      () => built,
      options,
    );

  for (const pixelRatio of [1, 2]) {
    describe(`at pixel ratio ${pixelRatio}`, () => {
      const d = usePage({ pixelRatio });

      for (const [name, view] of Object.entries({
        '2D': {},
        '2D zoomed out': { zoom: 0.5, x: 500 },
        '3D': { is3D: true },
      })) {
        it(`lines handles up with the mouse, at one size, on a turned and mirrored node: ${name}`, async () => {
          await d.in((scene, view) => {
            const { node } = scene.addTerrain('Terrain', { physicsOnOff: true, physicsThickness: 60 });
            node.setScale(-1.2, 0.8, 1);
            node.angle = 15;
            scene.look(view);
          }, view);
          await d.drag(at('-80,0 -60,110'));
          await d.click([160, -7]);
          await d.click([-240, 0], { key: 'Control' });
          const points = await d.points();
          expectPoints(points, at('-60,110 80,0 160,-7 240,0'), 4);
          await d.page.mouse.move(5, 5);
          const picture = await d.look(`scene-view-${name.replaceAll(' ', '-')}-x${pixelRatio}`);
          // A twelve-sided disc of radius 5.75.
          expect(picture.count(await d.toPage(points[2]), 7, SELECTED)).to.be.within(72, 108);
          expect(await d.in(({ creator }) => creator.undoStack.length)).to.equal(3);
        });
      }
    });
  }

  describe('in the scene view', () => {
    const d = usePage();
    const state = () =>
      d.in(({ creator }) => ({
        steps: creator.undoStack.length,
        open: !!creator.recording,
        passed: creator.passed.splice(0),
      }));
    const saved = () => d.in((scene) => scene.saved());
    const handleNodes = () => d.in(({ creator }) => creator.gizmoRoot.children.filter((node) => node.active).length);
    beforeEach(async () => {
      await d.in((scene) => void scene.addTerrain());
      await d.settle();
    });

    it('makes a drag one undo step, announced for prefab overrides, that undo takes back on screen too', async () => {
      const before = await saved();
      await d.drag(at('-80,0 -80,60 -80,150'));
      expect(await state()).to.include({ steps: 1, open: false });
      expect(await d.in(({ creator }) => creator.changes)).to.satisfy((paths) =>
        paths.some((path) => /^Terrain: __comps__\.\d\._?(controlP|p)oints$/.test(path)),
      );
      const inHill = await d.toPage([-80, 90]);
      expect((await d.look()).at(inHill)).to.not.eql(BACKGROUND);
      await d.in((scene) => scene.undo());
      expect(await saved()).to.equal(before);
      expect((await d.look()).at(inHill)).to.eql(BACKGROUND);
      await d.drag(at('80,0 80,40'));
      expectPoints(await d.points(), LINE.with(2, [80, 40]));
    });

    it('undoes a drag on points that sorting has reordered, with their shapes', async () => {
      const widths = () =>
        d.in(({ terrain }) => terrain.controlPoints.map(({ x }, i) => [x, terrain.getPointShape(i).width]));
      await d.in(({ terrain }) =>
        terrain.setPoints(
          [80, -80, 240].map((x) => ({ x, y: 0 })),
          [{ width: 2 }],
        ),
      );
      const before = await widths();
      await d.drag(at('240,0 240,50'));
      await d.in((scene) => scene.undo());
      expect(await widths()).to.eql(before);
    });

    it('changes nothing on selecting, a bare click or Esc', async () => {
      const before = await saved();
      await d.click([80, 0]);
      await d.drag(at('-300,50 0,-50'), { key: 'Shift' });
      await d.drag(at('0,0 0,90'), { release: false });
      await d.page.keyboard.press('Escape');
      await d.move([0, 120]);
      await d.page.mouse.up();
      expect(await saved()).to.equal(before);
      const { passed, ...rest } = await state();
      expect(rest).to.eql({ steps: 0, open: false });
      expect(passed).to.not.include.members(['mousedown']).and.not.include('mouseup');
    });

    for (const oldEvents of [false, true]) {
      it(`leaves other drags to the camera and the stock tools${oldEvents ? ', on events without `button`' : ''}`, async () => {
        await d.in(({ creator }, old) => (creator.oldEvents = old), oldEvents);
        const drags = [
          [at('0,150 80,0')],
          ...[{ button: 'right' }, { button: 'middle' }, { key: 'Alt' }, { key: 'Space' }].map((how) => [
            at('80,0 80,90'),
            how,
          ]),
        ];
        for (const [path, how] of drags) {
          await d.drag(path, how);
          const mouse = (await state()).passed.filter((type) => type.startsWith('mouse'));
          expect(mouse).to.eql(['mousemove', 'mousedown', 'mousemove', 'mousemove', 'mouseup']);
        }
        await d.drag(at('80,0 80,90'));
        expectPoints(await d.points(), LINE.with(2, [80, 90]));
      });
    }

    it('moves a boxed selection on the grid, along one axis', async () => {
      await d.in((scene) => scene.call('configure', { snap: true, gridSize: 50, axis: 'y' }));
      await d.drag(at('-120,60 120,-40'), { key: 'Shift', release: false });
      await d.look('scene-view-marquee');
      await d.page.mouse.up();
      await d.drag(at('80,0 130,92'));
      expect(await d.points()).to.eql(at('-240,0 -80,100 80,100 240,0'));
    });

    it('extends an end, and edits tangents and width', async () => {
      await d.drag(at('276,0 340,80'));
      await d.page.mouse.dblclick(...(await d.toPage([-80, 0])));
      await d.page.keyboard.press('m');
      await d.drag(at('-80,-38 -80,-50'));
      await d.drag(at('-27,0 -20,60'));
      await d.move([160, -6]);
      await d.look('scene-view-shapes');
      expectPoints(await d.points(), [...LINE, [340, 80]]);
      const { mode, width, inY, outY } = await d.in(({ terrain }) => terrain.getPointShape(1));
      expectPoints([[mode, width, inY, outY]], [[2, 1.5, -60, 60]], 0.01);
    });

    it('draws freehand within a few pixels of the stroke, and returns to Edit on Esc', async () => {
      await d.in((scene) => scene.call('configure', { tool: 'freehand' }));
      const stroke = Array.from({ length: 36 }, (_, i) => [-350 + 20 * i, 90 * Math.sin(i / 4)]);
      await d.drag(stroke);
      expect((await d.points()).length).to.be.within(5, 12);
      const gaps = await d.in(
        ({ terrain }, places) =>
          places
            .map(([x, y]) => ({ x, y, on: terrain.nearest(x, y).position }))
            .map(({ x, y, on }) => Math.hypot(on.x - x, on.y - y)),
        stroke,
      );
      expect(Math.max(...gaps)).to.be.below(7);
      await d.page.keyboard.press('Escape');
      expect((await d.in((scene) => scene.call('report', [], 0, 0))).settings.tool).to.equal('points');
    });

    it('shows by cursor what a click would do, and asks for no frame while nothing changes', async () => {
      const cursorAt = async (place) => (await d.move(place), d.in(({ creator }) => creator.cursor));
      expect([await cursorAt([80, 0]), await cursorAt([0, 0]), await cursorAt([0, 99])]).to.eql([
        'move',
        'copy',
        'default',
      ]);
      const frames = await d.settle();
      await d.move([50, 120], 3);
      expect(await d.settle()).to.equal(frames);
    });

    it('edits whichever of two selected terrains is under the mouse, and only shows a follower', async () => {
      await d.in((scene) => {
        const leader = scene.terrain;
        scene.upper = scene.addTerrain('Upper', {}, { y: 500 });
        scene.addTerrain('Follower', { syncOnOff: true, syncTarget: leader.node }, { y: 100 });
        scene.terrain = leader;
      });
      await d.drag(at('80,-200 80,-150'));
      await d.drag(at('80,200 80,250'));
      expect(await d.points()).to.eql(LINE);
      expectPoints(await d.in((scene) => scene.points(scene.upper)), LINE.with(2, [80, 50]));
      expect([(await state()).steps, await handleNodes()]).to.eql([1, 3]);
    });

    it('hides and lets go when handles are off or the node is deselected', async () => {
      await d.in(({ terrain }) => void (terrain.gizmoVisibleOnOff = false));
      await d.drag(at('80,0 80,90'));
      expect([await d.points(), await handleNodes()]).to.eql([LINE, 0]);
      await d.in(({ terrain }) => void (terrain.gizmoVisibleOnOff = true));
      await d.drag(at('80,0 80,90'), { release: false });
      await d.in(({ creator, repaint }) => repaint((creator.selection = [])));
      await d.page.mouse.up();
      await d.settle();
      expect(await state()).to.include({ steps: 1, open: false });
      expect(await handleNodes()).to.equal(0);
    });

    it('works after a script reload, even one in mid-drag', async () => {
      await d.drag(at('80,0 80,50'), { release: false });
      await d.in((scene) => scene.reloadScripts());
      await d.page.mouse.up();
      await d.drag(at('-80,0 -80,70'));
      expectPoints(await d.points(), at('-240,0 -80,70 80,50 240,0'));
      expect(await state()).to.include({ steps: 2, open: false });
      expect(await handleNodes()).to.equal(1);
    });

    it('is inert once unloaded, and adds no listener when loaded again', async () => {
      const listeners = () => d.in(({ cce }) => cce.Operation.listeners.length);
      const before = await listeners();
      await d.in(({ creator }) => creator.script.unload());
      await d.drag(at('80,0 80,50'));
      expect([await d.points(), await handleNodes()]).to.eql([LINE, 0]);
      await d.in((scene) => (scene.creator.script = scene.loadScript(globalThis.sceneScript)).load());
      await d.drag(at('80,0 80,50'));
      expect([(await state()).steps, await listeners()]).to.eql([1, before]);
    });

    it('without cce, says so, and still runs buttons with undo', async () => {
      await d.in((scene) => {
        scene.reset(globalThis.sceneScript, { withCce: false });
        scene.addTerrain();
      });
      await d.drag(at('80,0 80,50'));
      expect(await d.in((scene) => scene.run('editPoint', 0, 'y', 30))).to.eql({});
      expect([await d.points(), (await state()).steps]).to.eql([LINE.with(0, [-240, 30]), 1]);
      const { terrains } = await d.in((scene) => scene.call('report', scene.creator.selection, 0, 0));
      expect(terrains[0].warnings[0].problem[0]).to.include('handles are not available');
      expect(Object.values((await d.in((scene) => scene.call('probe'))).calls)).to.not.include(true);
    });

    it('centres the pivot without moving the terrain, its follower or its child', async () => {
      const places = () =>
        d.in(({ stage, terrain, cc }) => {
          const world = (node, { x, y }) => new cc.Vec3(x, y, 0).transformMat4(node.worldMatrix);
          const ends = stage.canvas
            .getComponentsInChildren('CurveTexture2D')
            .map((each) => world(each.node, each.getCurvePoints()[0]));
          return [...ends, terrain.node.getChildByName('Tree').worldPosition].map(({ x, y }) => [x, y]);
        });
      await d.in((scene) => {
        const { node } = Object.assign(scene.terrain, {
          controlPoints: [
            { x: 100, y: 20 },
            { x: 300, y: 60 },
          ],
        });
        node.angle = 30;
        scene.addNode('Tree', { parent: node, x: 50 });
        for (const parent of [node, node.parent])
          scene.addTerrain('Follower', { syncOnOff: true, syncTarget: node }, { parent });
        scene.terrain = node.getComponent('CurveTexture2D');
        scene.creator.selection = [node.uuid];
      });
      const [before, savedBefore] = [await places(), await saved()];
      await d.in((scene) => scene.run('centrePivot'));
      expect(await d.points()).to.eql(at('-100,-20 100,20'));
      expectPoints(await places(), before, 1e-3);
      await d.in((scene) => scene.undo());
      expect(await saved()).to.equal(savedBefore);
    });
  });

  describe('creating terrain', () => {
    const d = usePage();

    it('textures a freshly added component', async () => {
      await d.in(async (scene) => {
        const { uuid } = scene.addNode('New', { x: 400, y: 300 });
        await scene.Editor.Message.request('scene', 'create-component', { uuid, component: 'CurveTexture2D' });
      });
      await d.settle();
      const [red, , blue] = (await d.look('scene-view-fresh')).at([400, 380]);
      expect(red).to.be.above(blue + 20);
    });

    for (const kind of ['Ground', 'Band', 'Island', 'Rope', 'LoopTheLoop']) {
      it(`makes a visible, solid, selected ${kind} from the menu`, async () => {
        await d.in(
          async (scene, main, method) => {
            await scene.loadScript(main).methods[method]();
            scene.terrain = scene.findNode(scene.creator.selection[0]).getComponent('CurveTexture2D');
            scene.look({ x: 0, y: 0, zoom: 0.8 });
          },
          built.script('main'),
          `create${kind}`,
        );
        const picture = await d.look(`scene-view-create-${kind}`);
        const [report] = (await d.in((scene) => scene.call('report', scene.creator.selection, 0, 0))).terrains;
        expect(report.warnings).to.eql([]);
        expect(report.pieceCount).to.be.above(0);
        const x = kind === 'LoopTheLoop' ? 300 : 40;
        const top = await d.in(({ terrain }, at) => terrain.heightAt(at), x);
        expect(picture.at(await d.toPage([x, top - 5]))).to.not.eql(BACKGROUND);
      });
    }
  });
});
