import { expect } from 'chai';
import { expectPoints, screenshotPath, useBuiltScenePage } from '../support/editor/driver.mjs';
import { openInspector } from '../support/editor/inspector-page.mjs';
import { distanceTo } from '../support/shapes.mjs';

const HINT = [255, 64, 200];

describe('cut, join and snap in the scene view', () => {
  const d = useBuiltScenePage();
  const useTool = (tool) => d.in((scene, name) => scene.call('configure', { tool: name }), tool);
  const saved = () => d.in((scene) => scene.saved());
  const steps = () => d.in(({ creator }) => creator.undoStack.length);
  const notice = () =>
    d.in(async (scene) => (await scene.call('report', scene.creator.selection, 0, 0)).terrains[0].notice?.[0] ?? '');
  /** The saved nodes, each with our components. */
  const tree = () =>
    d.in(({ cc, stage }) => {
      const list = (node, path) =>
        node.children
          .filter((child) => !(child.hideFlags & cc.CCObject.Flags.DontSave) && !child.getComponent(cc.Camera))
          .flatMap((child) => {
            const names = child.components
              .map((each) => cc.js.getClassName(each))
              .filter((name) => !/^cc\./.test(name));
            return [[path + child.name, ...names].join(' '), ...list(child, `${path}${child.name}/`)];
          });
      return list(stage.canvas, '');
    });
  /** Each terrain's curve in the world. */
  const lines = () =>
    d.in(({ cc, stage }) =>
      stage.canvas.getComponentsInChildren('CurveTexture2D').map((terrain) =>
        terrain.getCurvePoints().map(({ x, y }) => {
          const at = new cc.Vec3(x, y, 0).transformMat4(terrain.node.worldMatrix);
          return { x: at.x, y: at.y };
        }),
      ),
    );
  const stray = (from, to) => Math.max(...from.flat().map((p) => Math.min(...to.map((line) => distanceTo(line, p)))));
  const clickWorld = async ({ x, y }) => {
    await d.page.mouse.click(x, 600 - y);
    await d.settle();
  };

  async function expectOneStep(before) {
    const after = await saved();
    expect(await steps()).to.equal(1);
    await d.in((scene) => scene.undo());
    expect(await saved()).to.equal(before);
    await d.in((scene) => scene.redo());
    expect(await saved()).to.equal(after);
    await d.settle();
  }

  beforeEach(() =>
    d.in((scene) => {
      /** Hills with a crater, grass as a child, and props. */
      scene.addGround = (name, place) => {
        const controlPoints = [-300, -150, 0, 150, 300].map((x, i) => ({ x, y: i % 2 ? 40 : 0 }));
        const terrain = scene.addTerrain(name, { controlPoints, friction: 0.7 }, place);
        terrain.addComponent('TerrainLayers').addLayer('Crater').sculpt(60, 15, 70, -25);
        Object.assign(terrain.addComponent('TerrainProps'), {
          spriteFrames: [scene.art.dirt],
          minScale: 0.1,
          maxScale: 0.1,
        });
        const grass = new scene.cc.Node('Grass');
        Object.assign(grass, { layer: terrain.node.layer, parent: terrain.node });
        const look = { spFrame: scene.art.grass, renderMode: 1, thickness: 24 };
        Object.assign(grass.addComponent('CurveTexture2D'), look, { syncTarget: terrain.node, syncOnOff: true });
        return terrain;
      };
      scene.select = (terrain) => {
        scene.creator.selection = [(scene.terrain = terrain).node.uuid];
        scene.repaint();
      };
    }),
  );

  it('cuts between points with the layers, grass and props, and joins the parts again', async () => {
    await d.in((scene) => {
      const { node } = scene.addGround('Ground');
      node.angle = 10;
      node.setScale(-1, 1.2, 1);
      node.addChild(new scene.cc.Node('Sign'));
    });
    await useTool('cut');
    const [before, [line], whole] = [await saved(), await lines(), await tree()];
    await d.move([75, 20]);
    await d.look('cut-hover');
    await d.click([75, 20]);
    await d.look('cut-done');
    expect(await tree()).to.eql([
      'Ground-001 CurveTexture2D TerrainLayers TerrainProps',
      'Ground-001/Grass CurveTexture2D',
      ...whole,
    ]);
    const [right, rightGrass, left, leftGrass] = await lines();
    expect([leftGrass, rightGrass, right[0]]).to.eql([left, right, left.at(-1)]);
    expect(Math.max(stray([line], [left, right]), stray([left, right], [line]))).to.be.below(1);
    expect(await notice()).to.match(/^Props near/);
    await expectOneStep(before);

    await useTool('join');
    await d.click((await d.points()).at(-1));
    expect(await tree()).to.eql(whole);
    expect(await notice()).to.match(/^Props near/);
    expect(stray([line], (await lines()).slice(0, 1))).to.be.below(1);
    expect(await d.in(({ terrain }) => terrain.getComponent('TerrainLayers').layers.map((l) => l.dabCount))).to.eql([
      1,
    ]);
  });

  for (const rise of [1, -1]) {
    it(`leaves no notch in the grass on a slope of ${rise}`, async () => {
      await d.in((scene, slope) => {
        const terrain = scene.addGround('Ground');
        terrain.getComponent('TerrainLayers').enabled = false;
        terrain.controlPoints = [-150, 0, 150].map((x) => ({ x, y: slope * x }));
      }, rise);
      await useTool('cut');
      await d.click([0, 0]);
      await d.in(({ creator, repaint }) => void ((creator.selection = []), repaint()));
      const [red, green] = (await d.look()).at(await d.toPage([9 * rise, -17]));
      expect([await steps(), green > red]).to.eql([1, true]);
    });
  }

  it('copies a follower and props that stand elsewhere, and leaves a mover on the first part', async () => {
    await d.in((scene) => {
      const terrain = scene.addTerrain('Ground');
      Object.assign(scene.addNode('Grass').addComponent('CurveTexture2D'), {
        syncTarget: terrain.node,
        syncOnOff: true,
      });
      scene.addNode('Trees').addComponent('TerrainProps').terrain = terrain;
      scene.addNode('Cart').addComponent('TerrainMover').terrain = terrain;
    });
    await useTool('cut');
    await d.settle();
    const before = await saved();
    await d.click([80, 0]);
    const links = await d.in(({ stage }) =>
      stage.canvas.children.flatMap((node) =>
        node.components.flatMap(({ syncTarget, terrain }) =>
          (syncTarget ?? terrain) ? `${node.name} > ${(syncTarget ?? terrain.node).name}` : [],
        ),
      ),
    );
    expect(links).to.eql([
      'Grass > Ground',
      'Grass-001 > Ground-001',
      'Trees > Ground',
      'Trees-001 > Ground-001',
      'Cart > Ground',
    ]);
    expect(await notice()).to.contain('Movers keep');
    await expectOneStep(before);
  });

  it('gives both parts the heightmap, the body and a style on a child, and names them when a join drops them', async () => {
    await d.in((scene) => {
      const terrain = scene.addTerrain('Ground', { physicsOnOff: true });
      const holder = new scene.cc.Node('Style');
      terrain.node.addChild(holder);
      terrain.addComponent('StyledTerrain').style = holder.addComponent('TerrainStyle');
      terrain.addComponent('TerrainHeightmap').image = scene.art.rock;
      terrain.addComponent('cc.RigidBody2D').type = scene.cc.ERigidBody2DType.Kinematic;
    });
    await useTool('cut');
    await d.settle();
    const [before, [line]] = [await saved(), await lines()];
    await d.click([20, 0]);
    expect(line.length, 'the heightmap adds samples').to.be.above(49);
    expect(stray([line], await lines())).to.be.below(1);
    const copied = await d.in(({ cc, stage, terrain }) => {
      const copy = stage.canvas.getChildByName('Ground-001');
      const [ours, theirs] = [terrain, copy].map((owner) => owner.getComponent('StyledTerrain').style);
      return [ours === theirs, copy.getComponent('cc.RigidBody2D').type === cc.ERigidBody2DType.Kinematic];
    });
    expect(copied).to.eql([true, true]);
    await expectOneStep(before);

    await d.in(
      ({ stage }) => void (stage.canvas.getChildByName('Ground-001').getComponent('TerrainHeightmap').strength = 0),
    );
    await useTool('join');
    await d.click([160, 0]);
    expect(await notice()).to.match(/values for: TerrainHeightmap\. The heightmap .* by up to \d+ px/);
    expect((await tree()).map((entry) => entry.split(' ')[0])).to.eql(['Ground', 'Ground/Style']);
  });

  it('joins a turned, mirrored terrain from another parent, and loses nothing that it held', async () => {
    await d.in((scene) => {
      const other = scene.addGround('Other', { x: 0, y: 0 });
      const group = scene.addNode('Group', { x: 580, y: 330 });
      group.angle = 20;
      other.node.parent = group;
      other.node.setScale(-0.6, 0.6, 1);
      const cart = new scene.cc.Node('Cart');
      other.node.addChild(cart);
      cart.addComponent('TerrainMover').enabled = false;
      scene.addNode('Lift').addComponent('TerrainMover').terrain = other;
      scene.cart = cart;
      const own = scene.addTerrain('Own', {}, { x: 180, y: 250 });
      own.node.setScale(0.6, 0.6, 1);
      scene.select(own);
    });
    await useTool('join');
    await d.settle();
    const [before, [other, , own]] = [await saved(), await lines()];
    await d.page.mouse.move(other.at(-1).x, 600 - other.at(-1).y);
    await d.look('join-hover');
    await clickWorld(other.at(-1));
    await d.look('join-done');
    expect(await tree()).to.eql([
      'Group',
      'Group/Other',
      'Group/Other/Cart TerrainMover',
      'Lift TerrainMover',
      'Own CurveTexture2D TerrainLayers',
      'Own/Grass CurveTexture2D',
      'Own/Other Props TerrainProps',
    ]);
    const [joined, grass] = await lines();
    expect(stray([own, other], [joined])).to.be.below(1);
    expect(stray([grass], [joined])).to.be.below(0.01);
    const users = await d.in(({ stage }) =>
      ['TerrainMover', 'TerrainProps'].flatMap((name) =>
        stage.canvas.getComponentsInChildren(name).map(({ terrain }) => terrain.node.name),
      ),
    );
    expect(users).to.eql(['Own', 'Own', 'Own']);
    expect(await notice()).to.match(/values for: Friction\..*"Other" stays/);
    await d.in((scene) => scene.undo());
    await d.settle();
    expect([await saved(), await steps(), (await lines())[0], await notice()]).to.eql([before, 0, other, '']);
    await d.in((scene) => scene.redo());
    await d.settle();
    expect(await lines()).to.eql([joined, grass]);
  });

  it('opens a loop, and closes it by a drag from end to end', async () => {
    const square = [-100, -100, -100, 100, 100, 100, 100, -100];
    await d.in((scene, xy) => {
      const controlPoints = [0, 2, 4, 6].map((i) => ({ x: xy[i], y: xy[i + 1] }));
      Object.assign(scene.addTerrain('Loop', { closed: true, renderMode: 1, thickness: 30 }), { controlPoints });
    }, square);
    const before = await saved();
    await useTool('cut');
    await d.click([100, 100]);
    expect(await d.in(({ terrain }) => [terrain.closed, terrain.controlPoints.length])).to.eql([false, 5]);
    await expectOneStep(before);
    await useTool('points');
    await d.drag([
      [100, 100],
      [140, 60],
    ]);
    await useTool('join');
    const ends = (await d.points()).filter((_, i) => i % 4 === 0);
    await d.drag(ends);
    expect([await d.in(({ terrain }) => terrain.closed), await steps()]).to.eql([true, 3]);
  });

  it("keeps a cut and a join on a prefab instance, and cuts a prefab's root inside the prefab", async () => {
    await d.in((scene) => {
      const level = (scene.level = scene.addNode('Level'));
      const [own, other] = [scene.addGround('Own'), scene.addGround('Other', { x: 1100 })];
      for (const { node } of [own, other]) node.parent = level;
      scene.makeInstance(level);
      scene.creator.selection = [own.node.uuid, other.node.uuid];
      scene.terrain = own;
    });
    expect(await d.in((scene) => scene.run('joinSelected'))).to.eql({});
    await useTool('cut');
    await d.click([0, 0]);
    expect([await steps(), await d.in((scene) => scene.lostOnSave(scene.level))]).to.eql([2, []]);

    await d.in((scene) => {
      scene.level.active = false;
      scene.select(scene.addTerrain('Root'));
      scene.creator.editedPrefab = scene.terrain.node;
    });
    await d.click([80, 0]);
    expect((await tree()).slice(-2)).to.eql(['Root CurveTexture2D', 'Root/Root CurveTexture2D']);
    expect((await lines()).at(-1)[0]).to.eql({ x: 480, y: 300 });
  });

  describe('with references from scripts', () => {
    const run = async (command) => expect(await d.in((scene, name) => scene.run(name), command)).to.eql({});
    const lost = () => d.in((scene) => scene.lostOnSave(scene.level));
    const linked = () => d.in(({ script }) => script.describe());

    beforeEach(() =>
      d.in((scene) => {
        const { Component, Node, _decorator, js } = scene.cc;
        const define = (name, type, properties) => {
          for (const [key, options] of Object.entries(properties)) _decorator.property(options)(type.prototype, key);
          return js.getClassByName(name) ?? _decorator.ccclass(name)(type);
        };
        const Stop = define('Stop', class {}, { place: { type: Node } });
        class Route extends Component {
          ground = null;
          stops = [];
          describe = () => [this.ground?.node, ...this.stops.map(({ place }) => place)].map((node) => node?.name);
        }
        define('Route', Route, { ground: { type: Component }, stops: { type: [Stop] } });
        scene.addRoute = (node, ground, stops) =>
          (scene.script = Object.assign(node.addComponent('Route'), {
            ground,
            stops: stops.map((stop) => Object.assign(new Stop(), { place: stop })),
          }));
        scene.level = scene.addNode('Level');
        [scene.own, scene.other] = [scene.addGround('Own'), scene.addGround('Other', { x: 1100 })];
        scene.creator.selection = [scene.own.node.uuid, scene.other.node.uuid];
        scene.terrain = scene.own;
      }),
    );

    for (const stays of [false, true]) {
      it(`points them at the joined terrain, and back on undo, if the other node ${stays ? 'stays' : 'goes'}`, async () => {
        await d.in((scene, hasSign) => {
          const { other, level } = scene;
          other.node.parent = level;
          if (hasSign) other.node.addChild(new scene.cc.Node('Sign'));
          const trees = scene.addNode('Trees');
          trees.addComponent('TerrainProps').terrain = other;
          scene.addRoute(scene.stage.canvas, other, [trees, level]);
        }, stays);
        const before = await saved();
        await run('joinSelected');
        expect(await linked()).to.eql(['Own', 'Trees', 'Level']);
        expect(await d.in(({ script, own }) => script.stops[0].place.parent === own.node)).to.equal(true);
        await expectOneStep(before);
      });
    }

    it("points a copy's references at the copies, and at the children that stay", async () => {
      await d.in((scene) => {
        const { node } = scene.own;
        node.addChild(new scene.cc.Node('Sign'));
        scene.addRoute(node, scene.own, [node, node.getChildByName('Sign')]);
        scene.select(scene.own);
      });
      await useTool('cut');
      await d.click([0, 0]);
      await d.in((scene) => void (scene.script = scene.stage.canvas.getChildByName('Own-001').getComponent('Route')));
      expect(await linked()).to.eql(['Own-001', 'Own-001', 'Sign']);
      expect(await d.in(({ script, own }) => script.stops[1].place.parent === own.node)).to.equal(true);
    });

    it('keeps those into a prefab instance through saving, after a join, a cut and their undo', async () => {
      await d.in((scene) => {
        const { own, other, level } = scene;
        own.node.parent = level;
        const holder = new scene.cc.Node('Style');
        own.node.addChild(holder);
        own.addComponent('StyledTerrain').style = holder.addComponent('TerrainStyle');
        other.node.getChildByName('Grass').getComponent('CurveTexture2D').spFrame = scene.art.rock;
        scene.addRoute(scene.addNode('Game'), other, [other.node]);
        scene.makeInstance(level);
      });
      await run('joinSelected');
      expect([await linked(), await lost()]).to.eql([['Own', 'Own'], []]);
      await useTool('cut');
      await d.click([0, 0]);
      expect([await steps(), await lost()]).to.eql([2, []]);
      for (const step of ['undo', 'undo', 'redo', 'redo']) {
        await d.in((scene, name) => scene[name](), step);
        expect(await lost(), step).to.eql([]);
      }
    });

    it('leaves no terrain behind when a script needs one of its features', async () => {
      await d.in(({ cc, other }) => {
        const { ccclass, requireComponent } = cc._decorator;
        const needsLayers = requireComponent(cc.js.getClassByName('TerrainLayers'));
        class Digger extends cc.Component {}
        other.addComponent(ccclass('Digger')(needsLayers(Digger) ?? Digger));
      });
      await run('joinSelected');
      expect((await tree()).filter((entry) => entry.startsWith('Other'))).to.eql([]);
      expect(await notice()).to.contain('Digger');
    });
  });

  for (const [name, view] of Object.entries({ '2D': { zoom: 0.7 }, '3D': { is3D: true } })) {
    it(`snaps to a turned terrain's point and curve with a hint, unless that is off: ${name}`, async () => {
      await d.in((scene, sent) => {
        const wall = scene.addTerrain('Wall', { thickness: 40 }, { x: 700, y: 300 });
        wall.node.angle = 90;
        wall.node.setScale(-0.5, 2, 1);
        scene.select(scene.addTerrain('Own', {}, { x: 300 }));
        scene.look(sent);
      }, view);
      const dropEnd = async (place, picture) => {
        await d.drag([(await d.points())[3], place], { release: false });
        const hint = (await d.look(picture)).count(await d.toPage(place), 24, HINT);
        await d.page.mouse.up();
        return [hint > 30, (await d.points())[3]];
      };
      const [[atPoint, point], [atCurve, onCurve]] = [
        await dropEnd([395, 44], `snap-point-${name}`),
        await dropEnd([394, -80], `snap-curve-${name}`),
      ];
      expect([atPoint, atCurve]).to.eql([true, true]);
      expectPoints([point, [onCurve[0]]], [[400, 40], [400]], 1e-6);
      await d.in((scene) => scene.call('configure', { snapToTerrains: false }));
      const [isShown, free] = await dropEnd([394, 80]);
      expect(isShown).to.equal(false);
      expectPoints([free], [[394, 80]], 2);
    });
  }

  it('has buttons in the inspector, which shows refusals and notes', async () => {
    await d.in((scene) => void scene.addGround('Ground'));
    const inspector = await openInspector(d.browser, d, d.built.script('inspectors/CurveTexture2D'));
    const { page } = inspector;
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    try {
      await press('Cut at Point');
      await page.getByText('Select one point of one terrain first.').waitFor();
      await d.click([0, 0]);
      await press('Cut at Point');
      await page.getByText('Props near the changed ends').waitFor();
      await page.screenshot({ path: screenshotPath('cut-inspector'), fullPage: true });
      expect([await steps(), (await d.points()).length]).to.eql([1, 3]);
      await press('Close Loop');
      await page.locator('.snap-to-terrains').uncheck();
      await d.settle();
      const state = await d.in(async (scene) => [
        scene.terrain.closed,
        (await scene.call('report', [], 0, 0)).settings.snapToTerrains,
      ]);
      expect(state).to.eql([true, false]);
    } finally {
      await inspector.close();
    }
  });
});
