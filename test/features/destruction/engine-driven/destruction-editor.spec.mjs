import { expect } from 'chai';
import { expectPoints, screenshotPath, useBuiltScenePage } from '../../../support/editor/driver.mjs';
import { openInspector } from '../../../support/editor/inspector-page.mjs';

const BACKGROUND = [60, 62, 66];

describe('cuts and cut-outs in the built editor side', () => {
  const d = useBuiltScenePage({ entry: 'test/support/editor/destruction-page.mjs' });
  let inspector;
  afterEach(async () => {
    await inspector?.close();
    inspector = null;
    await d.in(({ creator }) => void (creator.language = 'en'));
  });

  const saved = () => d.in((scene) => scene.saved());
  const steps = () => d.in(({ creator }) => creator.undoStack.length);
  const cover = (...places) => d.in((scene, all) => scene.cover(all), places);
  const selected = () => d.in(({ creator, findNode }) => creator.selection.map((uuid) => findNode(uuid).name));
  const report = () => d.in(async (scene) => (await scene.call('report', scene.creator.selection, 0, 0)).terrains[0]);
  const create = () => d.in((scene) => scene.call('create', 'cutout'));
  const cutoutPaths = () =>
    d.in(({ stage }) =>
      stage.canvas.getComponentsInChildren('TerrainCutout').map(({ node }) => `${node.parent.name}/${node.name}`),
    );
  /** Whether the page shows the background at each place. */
  async function isAir(...places) {
    const picture = await d.look();
    return places.map(([x, y]) => String(picture.at([400 + x, 300 - y])) === String(BACKGROUND));
  }
  async function createFromMenu() {
    await d.in(async (scene, main) => {
      await scene.loadScript(main).methods.createCutout();
      scene.select(scene.findNode(scene.creator.selection[0]).getComponent('CurveTexture2D'));
    }, d.built.script('main'));
    await d.settle();
  }
  /** The last step takes the scene back to `before`, where `check` runs, and forward again. */
  async function expectUndo(before, check) {
    const after = await saved();
    await d.in((scene) => scene.undo());
    expect(await saved()).to.equal(before);
    await check?.();
    await d.in((scene) => scene.redo());
    expect(await saved()).to.equal(after);
    await d.settle();
  }
  async function inspect(component, language, ready) {
    await d.in((scene, name) => void (scene.inspected = name), component);
    inspector = await openInspector(d.browser, d, d.built.script(`inspectors/${component}`), { language, ready });
    return inspector.page;
  }

  describe('the Cut-out item', () => {
    it('makes a hole at once, as one undo step that a prefab instance keeps', async () => {
      await d.in((scene) => void scene.makeInstance(scene.addGround().node));
      const before = await saved();
      await createFromMenu();
      await d.look('cutout-created');
      expect([await selected(), await cutoutPaths(), await steps()]).to.eql([['Cutout'], ['Ground/Cutout'], 1]);
      expect(await isAir([10, -30], [100, -30])).to.eql([true, false]);
      expect((await report()).warnings).to.eql([]);
      expect(await d.in((scene) => scene.lostOnSave(scene.ground.node))).to.eql([]);
      await expectUndo(before, async () => expect(await isAir([10, -30])).to.eql([false]));
      expect(await isAir([10, -30])).to.eql([true]);
    });

    it('goes where the view is, beside an earlier hole, and under the terrain that the selection belongs to', async () => {
      await d.in((scene) => {
        const { node } = scene.addGround('Ground', {}, { controlPoints: [-9000, 1000].map((x) => ({ x, y: 0 })) });
        const look = { thickness: 10, syncTarget: node, syncOnOff: true };
        scene.select(scene.addTerrain('Grass', look, { parent: node, x: 0, y: 0 }));
      });
      await createFromMenu();
      await createFromMenu();
      expect(await cutoutPaths()).to.eql(['Ground/Cutout', 'Ground/Cutout-001']);
      expect(await cover([0, -5], [70, -5], [140, -5])).to.eql([0, 2, 0]);
      const { result } = await d.in((scene) => scene.call('create', 'rope'));
      expect(await d.in(({ findNode }, uuid) => findNode(uuid).parent.name, result)).to.equal('Canvas');
    });

    it('keeps the cut-outs that a script has imported, as nodes', async () => {
      await d.in((scene) => {
        const level = JSON.parse(scene.addGround().exportLevel());
        const cutouts = [{ rings: [[100, -80, 140, -80, 140, -40, 100, -40]] }];
        scene.ground.importLevel({ ...level, parts: { cuts: { cutouts } } });
      });
      const before = await saved();
      await create();
      expect([await cover([0, -20], [120, -60]), (await cutoutPaths()).length]).to.eql([[0, 0], 2]);
      await expectUndo(before, async () => expect(await cover([0, -20], [120, -60])).to.eql([1, 0]));
    });

    it('says why it cannot be made, and changes nothing', async () => {
      expect((await create()).error).to.match(/^Select a terrain first/);
      await d.in((scene) => void (scene.addGround().controlPoints = []));
      expect((await create()).error).to.match(/^"Ground" has no ground to cut/);
      await d.in((scene) => void ((scene.creator.language = 'zh'), (scene.creator.selection = [])));
      expect([(await create()).error.slice(0, 8), await steps()]).to.eql(['请先选中一个地形', 0]);
    });
  });

  describe('a cut-out', () => {
    beforeEach(async () => {
      await d.in((scene) => {
        scene.cutout = scene.addCutout(scene.addGround(), 0, -60);
        scene.select(scene.cutout.getComponent('CurveTexture2D'));
      });
      await d.settle();
    });

    it('reshapes its parent while a handle is dragged, with undo', async () => {
      const before = await saved();
      const path = [
        [20, 20],
        [120, 40],
      ];
      expect(await isAir([45, -45])).to.eql([false]);
      await d.drag(path, { release: false });
      expect(await isAir([45, -45])).to.eql([true]);
      await d.page.mouse.up();
      expectPoints([(await d.points())[1]], [path[1]]);
      expect(await steps()).to.equal(1);
      await expectUndo(before, async () => expect(await isAir([45, -45])).to.eql([false]));
      expect(await isAir([45, -45])).to.eql([true]);
    });

    it('takes its hole along when it is moved, and adds ground in the other mode', async () => {
      await d.in((scene) => void (scene.cutout.node.setPosition(100, -60, 0), scene.repaint()));
      expect(await isAir([0, -60], [105, -55])).to.eql([false, true]);
      await d.in(({ cutout }) => void (cutout.node.setPosition(100, 10, 0), (cutout.mode = 1)));
      expect(await isAir([105, -55], [105, 20])).to.eql([false, false]);
    });

    it("shows in the parent's collider outline, which follows it", async () => {
      const hasOutlineAt = async ([x, y]) => {
        const picture = await d.look('cutout-colliders');
        const isGreen = ([red, green]) => green > red + 40;
        return [-1, 0, 1].some((aside) => isGreen(picture.at([400 + x + aside, 300 - y])));
      };
      await d.in((scene) => scene.select(scene.ground));
      expect([await hasOutlineAt([20, -60]), await hasOutlineAt([120, -60])]).to.eql([true, false]);
      await d.in((scene) => void (scene.cutout.node.setPosition(100, -60, 0), scene.repaint()));
      expect([await hasOutlineAt([20, -60]), await hasOutlineAt([120, -60])]).to.eql([false, true]);
    });

    it('is selected by a click inside its shape, or by a box round it', async () => {
      await d.in((scene) => {
        const { node } = scene.addCutout(scene.ground, 150, -60, 1);
        node.name = 'Patch';
        node.setScale(2.5, 2.5, 1);
        scene.select(scene.ground);
        Object.assign(scene.creator, { hasStockTools: true, selection: [] });
      });
      const afterClick = async (place) => (await d.click(place), selected());
      expect(await afterClick([5, -55])).to.eql(['Cutout']);
      expect(await afterClick([-100, -60])).to.eql(['Ground']);
      expect(await afterClick([125, -85])).to.eql(['Patch']);
      // Another click goes on to the terrain below. It is clear of the handles and of the move tool.
      expect(await afterClick([125, -85])).to.eql(['Ground']);
      await d.drag([
        [-40, -160],
        [40, -30],
      ]);
      expect([await selected(), await steps()]).to.eql([['Cutout'], 0]);
    });

    for (const [language, heading, cause] of [
      ['en', /^Nothing is cut/, 'must be a loop'],
      ['zh', /^不会切割任何内容。/, '它的地形必须是闭合曲线'],
    ]) {
      it(`shows its problem in its inspector until it is put right: ${language}`, async () => {
        await d.in(({ terrain }) => void (terrain.closed = false));
        const page = await inspect('TerrainCutout', language, heading);
        expect(await page.locator('.warning:visible').textContent()).to.include(cause);
        await page.locator('.root').screenshot({ path: screenshotPath(`inspector-cutout-problem-${language}`) });
        expect(d.problems.splice(0).join()).to.include('must be a loop');
        await d.in(({ terrain }) => void (terrain.closed = true));
        await page.locator('.warning:visible').waitFor({ state: 'hidden' });
      });
    }
  });

  describe('saved cuts', () => {
    beforeEach(() =>
      d.in((scene) => {
        scene.cuts = scene.addGround().addComponent('DestructibleTerrain');
        for (const x of [-120, 120]) scene.cuts.carveCircle(x, -60, 25);
        scene.cuts.addCircle(180, 20, 30);
      }),
    );
    const CUTS = [
      [-120, -60],
      [120, -60],
      [180, 30],
    ];

    it('are cleared by a button that shows only while there are any, with undo', async () => {
      await d.in((scene) => void scene.makeInstance(scene.ground.node));
      const before = await saved();
      const page = await inspect('DestructibleTerrain', 'en', /^Clear Saved Cuts$/);
      const clear = page.getByRole('button', { name: 'Clear Saved Cuts' });
      await clear.click();
      await clear.waitFor({ state: 'hidden' });
      expect([await isAir(...CUTS), await steps()]).to.eql([[false, false, true], 1]);
      expect(await d.in((scene) => scene.lostOnSave(scene.ground.node))).to.eql([]);
      await expectUndo(before, async () => {
        expect(await isAir(...CUTS)).to.eql([true, true, false]);
        await clear.waitFor();
      });
    });

    it('that cannot be read are reported, stop a join, and can be cleared', async () => {
      await d.in((scene) => void (scene.cuts._cuts = '{"removed":[[1,2]]}'));
      const page = await inspect('DestructibleTerrain', 'en', /^The saved cuts are kept/);
      expect(d.problems.splice(0).join()).to.include('at least three x, y pairs');
      const { error } = await d.in((scene) => {
        const other = scene.ground;
        const nodes = [scene.addGround('Left', { x: -80 }).node.uuid, other.node.uuid];
        scene.select(other);
        return scene.call('run', 'joinSelected', nodes, []);
      });
      expect(error).to.include('cannot be read');
      await page.getByRole('button', { name: 'Clear Saved Cuts' }).click();
      await page.locator('.warning:visible').waitFor({ state: 'hidden' });
      expect(await d.in(({ cuts }) => cuts._cuts)).to.equal('');
    });

    it('stay in place with the cut-outs when the pivot is centred', async () => {
      await d.in((scene) => {
        scene.ground.insertPoint(4, 380, 90);
        scene.addCutout(scene.ground, 0, -60);
      });
      const before = await saved();
      await d.in((scene) => scene.run('centrePivot'));
      expect(await d.in(({ ground }) => ground.node.position.x)).to.be.above(430);
      expect(await cover(...CUTS, [0, -60], [-60, -60])).to.eql([0, 0, 1, 0, 1]);
      await expectUndo(before);
    });

    it('and cut-outs look the same after a cut, and after joining the parts again', async () => {
      await d.in((scene) => {
        scene.ground.controlPoints = [-380, 40, 380].map((x) => ({ x, y: 0 }));
        for (const x of [-300, 40, 300]) scene.addCutout(scene.ground, x, -60);
        scene.addCutout(scene.ground, 300, 15, 1);
      });
      const places = [...CUTS, [-300, -60], [30, -60], [50, -60], [300, -60], [300, 25], [0, -60], [220, -60]];
      const expected = [0, 0, 1, 0, 0, 0, 0, 1, 1, 1];
      const [before, paths] = [await saved(), await cutoutPaths()];
      await d.in(async (scene) => {
        await scene.call('select', scene.ground.node.uuid, { only: 1 });
        await scene.run('cutAtPoint');
      });
      expect(await cover(...places)).to.eql(expected);
      expect(await cutoutPaths()).to.eql([...paths, 'Ground-001/Cutout', 'Ground-001/Cutout']);
      expect((await report()).notice[0]).to.include('Added ground stays with the first part');
      await expectUndo(before, async () => expect(await cover(...places)).to.eql(expected));

      const apart = await saved();
      await d.in((scene) => {
        scene.creator.selection.push(scene.stage.canvas.getChildByName('Ground-001').uuid);
        return scene.run('joinSelected');
      });
      expect([await cover(...places), await cutoutPaths()]).to.eql([expected, paths]);
      expect(await d.in(({ stage }) => stage.canvas.getChildByName('Ground-001'))).to.equal(null);
      await expectUndo(apart, async () => expect(await cover(...places)).to.eql(expected));
    });

    it('and cut-outs of a mirrored terrain move over in a join, with the rim', async () => {
      await d.in((scene) => {
        const other = scene.ground;
        other.node.setScale(-1, 1, 1);
        scene.cuts.rimThickness = 9;
        scene.addCutout(other, 40, -60);
        scene.addGround('Left', { x: -80 });
        scene.creator.selection.push(other.node.uuid);
      });
      const places = [...CUTS.slice(0, 2), [-180, 30], [-40, -60], [40, -60]];
      const before = await saved();
      expect(await d.in((scene) => scene.run('joinSelected'))).to.eql({});
      expect([await cover(...places), await cutoutPaths()]).to.eql([[0, 0, 1, 0, 1], ['Left/Cutout']]);
      expect(await d.in(({ ground }) => ground.getComponent('DestructibleTerrain').rimThickness)).to.equal(9);
      expect((await report()).notice[0]).to.match(/^The holes and the added ground of both/);
      await expectUndo(before, async () => expect(await cover(...places)).to.eql([0, 0, 1, 0, 1]));
    });

    it('that are on in only one terrain stop a join', async () => {
      const { error } = await d.in((scene) => {
        const other = scene.ground;
        const cuts = scene.addGround('Left', { x: -80 }).addComponent('DestructibleTerrain');
        cuts.carveCircle(0, 0, 20);
        cuts.enabled = false;
        scene.creator.selection.push(other.node.uuid);
        return scene.run('joinSelected');
      });
      expect([error.slice(0, 33), await steps()]).to.eql(['The saved cuts are on in only one', 0]);
    });

    it('and cut-outs travel in a level file, and are all in the saved scene after an import', async () => {
      const text = await d.in(async (scene) => {
        scene.addCutout(scene.ground, 0, -60);
        scene.addCutout(scene.ground, -200, 15, 1);
        const level = JSON.parse((await scene.run('exportLevel')).result.text);
        // A frame of air round an island.
        const rings = [
          [40, -100, 90, -100, 90, -20, 40, -20],
          [55, -80, 55, -40, 75, -40, 75, -80],
        ];
        level.parts.cuts.cutouts.push({ rings });
        scene.ground.node.active = false;
        scene.addGround('Copy').addComponent('DestructibleTerrain');
        scene.makeInstance(scene.ground.node);
        return JSON.stringify(level);
      });
      const places = [...CUTS, [0, -60], [-200, 25], [47, -60], [65, -60]];
      const expected = [0, 0, 1, 0, 1, 0, 1];
      const coverOfSaved = () =>
        d.in((scene, all) => {
          const copy = scene.cc.instantiate(scene.ground.node);
          copy.parent = scene.stage.canvas;
          const counts = scene.cover(all, copy);
          copy.parent = null;
          copy.destroy();
          return counts;
        }, places);
      const before = await saved();
      await d.in((scene, level) => scene.run('importLevel', level), text);
      expect([await coverOfSaved(), await steps()]).to.eql([expected, 1]);
      expect(await d.in((scene) => scene.lostOnSave(scene.ground.node))).to.eql([]);
      expect((await report()).notice[0]).to.equal("The level's cut-outs are now child nodes.");
      await expectUndo(before, async () => expect(await isAir([0, -60], [120, -60])).to.eql([false, false]));

      const paths = await cutoutPaths();
      await d.in((scene, level) => scene.run('importLevel', level), text);
      expect([await cutoutPaths(), (await report()).notice]).to.eql([paths, null]);
      await d.in((scene, level) => scene.run('importLevel', { ...JSON.parse(level), parts: {} }), text);
      expect((await report()).notice[0]).to.include('keeps cut-outs of its own');
    });
  });
});
