// Commands that add or remove nodes and components: undo, redo, prefab instances and prefab mode.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { useBuiltScenePage } from '../support/editor/driver.mjs';

const WITH_PARTS = readFileSync(new URL('../fixtures/level-v1-parts.json', import.meta.url), 'utf8');

describe('nodes and components that the editor side adds and removes', () => {
  const d = useBuiltScenePage();
  const run = async (...args) => expect(await d.in((scene, ...all) => scene.run(...all), ...args)).to.eql({});
  const steps = () => d.in(({ creator }) => creator.undoStack.length);
  const lost = () => d.in((scene) => scene.lostOnSave(scene.terrain.node));
  const makeInstance = () => d.in((scene) => scene.makeInstance(scene.terrain.node));
  const tree = () =>
    d.in(({ cc }) => {
      const list = (node) => ({
        [node.name]: [
          ...node.components.map((each) => cc.js.getClassName(each)),
          ...node.children.filter((child) => !child.hideFlags).map(list),
        ],
      });
      return JSON.stringify(list(cc.director.getScene()));
    });
  const state = async () => (await d.settle(), [await tree(), await d.in((scene) => scene.saved())]);

  async function expectOneStep(work) {
    const [before, count] = [await state(), await steps()];
    await work();
    const after = await state();
    expect(after).to.not.eql(before);
    expect(await steps()).to.equal(count + 1);
    await d.in((scene) => scene.undo());
    expect(await state()).to.eql(before);
    await d.in((scene) => scene.redo());
    expect(await state()).to.eql(after);
  }

  describe('on a terrain', () => {
    beforeEach(() => d.in((scene) => void scene.addTerrain().setPointShape(2, { width: 2 })));
    const addRope = () =>
      d.in(({ terrain, cc }) => {
        const [, first, second] = terrain.getComponent('CurvePointNodes').container.children;
        const body = first.addComponent(cc.RigidBody2D);
        second.addComponent(cc.RigidBody2D);
        second.addComponent(cc.DistanceJoint2D).connectedBody = body;
      });

    it('are undone and redone with an import', () => expectOneStep(() => run('importLevel', WITH_PARTS)));

    it('are undone and redone with a conversion to nodes', () => expectOneStep(() => run('createPointNodes')));

    for (const hasBodies of [false, true]) {
      it(`come back when a conversion to points is undone${hasBodies ? ', with bodies and joints' : ''}`, async () => {
        await run('createPointNodes');
        if (hasBodies) await addRope();
        await expectOneStep(() => run('removePointNodes'));
        expect(/Point 1/.test(await tree())).to.equal(false);
        expect(/DistanceJoint2D/.test(await tree())).to.equal(hasBodies);
        await d.in((scene) => scene.undo());
        await d.in((scene) => {
          scene.terrain.getComponent('CurvePointNodes').container.children[0].setPosition(-250, 60, 0);
          scene.repaint();
        });
        await d.settle();
        expect((await d.points()).join(' ')).to.equal('-250,60 -80,0 80,0 240,0');
        expect(await d.in(({ terrain }) => terrain.getPointShape(2).width)).to.equal(2);
      });
    }

    it('keep imported heights when a later edit is undone', async () => {
      await run('importLevel', WITH_PARTS);
      await expectOneStep(() => run('editPoint', 1, 'y', 50));
      expect(await d.in(({ terrain }) => terrain.exportLevel())).to.contain('"heightmap"');
    });

    it('would be lost on a prefab instance if they were added behind its back', async () => {
      await makeInstance();
      await d.in(({ terrain }) => void (terrain.addComponent('CurvePointNodes').createNodes(), (terrain.tag = 3)));
      expect(await lost()).to.eql(['CurvePointNodes', 'Points', 'CurveTexture2D._tag']);
    });

    it('are recorded on a prefab instance, as is every other command', async () => {
      const commands = [
        ['importLevel', WITH_PARTS],
        ['createPointNodes'],
        ['applyPreset', 'hills', {}],
        ...['smooth', 'spaceEvenly', 'reverse', 'centrePivot', 'insertPoint'].map((name) => [name]),
        ['flip', 'x'],
        ['symmetric', 'top-bottom'],
        ['editPoint', 1, 'width', 3],
      ];
      for (const command of commands) {
        await d.in((scene) => void ((scene.creator.selection = []), scene.addTerrain().setPoint(1, -50, 70)));
        await makeInstance();
        await run(...command);
        await d.settle();
        expect(await lost(), command[0]).to.eql([]);
      }
      expect(await steps()).to.equal(commands.length);
    });

    it('are taken off the list of overrides by an undo, when the terrain is deep in the instance', async () => {
      await d.in((scene) => scene.makeInstance((scene.terrain.node.parent = scene.addNode('Level', { x: 0, y: 0 }))));
      const lostInLevel = () => d.in((scene) => scene.lostOnSave(scene.terrain.node.parent));
      for (const edit of [
        () => run('importLevel', WITH_PARTS),
        () =>
          d.drag([
            [80, 0],
            [80, 50],
          ]),
      ]) {
        await expectOneStep(edit);
        expect(await lostInLevel()).to.eql([]);
        await d.in((scene) => scene.undo());
        expect(await lostInLevel()).to.eql([]);
      }
    });

    it('leave a point nodes component that a script needs, and it stays empty on a prefab instance', async () => {
      await run('createPointNodes');
      await d.in(({ cc, terrain }) => {
        class Swing extends cc.Component {}
        cc._decorator.requireComponent(cc.js.getClassByName('CurvePointNodes'))(Swing);
        terrain.addComponent(cc._decorator.ccclass('Swing')(Swing));
      });
      await makeInstance();
      await run('removePointNodes');
      expect([await d.in(({ terrain }) => terrain.getComponent('CurvePointNodes').container), await lost()]).to.eql([
        null,
        [],
      ]);
    });

    it("leave a prefab's own point nodes on its instance, which cannot delete them", async () => {
      await run('createPointNodes');
      await makeInstance();
      await expectOneStep(() => run('removePointNodes'));
      expect(await lost()).to.eql([]);
      expect(await tree())
        .to.contain('Point 4')
        .and.not.contain('CurvePointNodes');
    });
  });

  describe('from the create menu', () => {
    const create = (kind = 'Ground') =>
      d.in((scene, main, method) => scene.loadScript(main).methods[method](), d.built.script('main'), `create${kind}`);
    const path = () =>
      d.in(({ creator, findNode }) => {
        const names = [];
        for (let at = findNode(creator.selection[0]); at.parent; at = at.parent) names.unshift(at.name);
        return names.join('/');
      });
    const deselect = () => d.in(({ creator }) => void (creator.selection = []));

    it('are one undo step, under the selected node or else the Canvas, with a name of their own', async () => {
      await expectOneStep(create);
      expect(await path()).to.equal('Canvas/Ground');
      await d.in(({ creator, addNode }) => void (creator.selection = [addNode('Level').uuid]));
      await create('Rope');
      expect(await path()).to.equal('Canvas/Level/Rope');
      await deselect();
      await create();
      expect(await path()).to.equal('Canvas/Ground-001');
    });

    it('go beside a selected terrain, or beside the one that a selected follower is under', async () => {
      await d.in(({ creator, addNode }) => void (creator.selection = [addNode('Level').uuid]));
      await create();
      await create();
      expect(await path()).to.equal('Canvas/Level/Ground-001');
      await d.in(({ creator, findNode }) => {
        creator.selection = [findNode(creator.selection[0]).getChildByName('Grass').uuid];
      });
      await create('Rope');
      expect(await path()).to.equal('Canvas/Level/Rope');
    });

    it('pass over a Canvas that is switched off', async () => {
      await d.in(({ cc }) => {
        const menu = Object.assign(new cc.Node('Menu'), { active: false });
        menu.addComponent(cc.Canvas);
        cc.director.getScene().insertChild(menu, 0);
      });
      await create();
      expect(await path()).to.equal('Canvas/Ground');
    });

    it('include a Canvas in a scene without one, whose camera shows the terrain in the game', async () => {
      await d.in(({ stage }) => void [stage.canvas, stage.camera.node].forEach((node) => node.removeFromParent()));
      await expectOneStep(create);
      expect(await path()).to.equal('Canvas/Ground');
      await d.in(({ creator, repaint }) => {
        creator.camera.enabled = creator.gizmoCamera.enabled = false;
        repaint();
      });
      const picture = await d.look('scene-view-new-canvas');
      const [red, , blue] = picture.at([400, 400]);
      expect(red).to.be.above(blue + 20);
      expect(picture.at([400, 100])).to.eql(picture.at([700, 20]));
    });

    it("go under the prefab's root in prefab mode, and not under that mode's hidden Canvas", async () => {
      await d.in(({ creator, addNode }) => void (creator.editedPrefab = addNode('Bridge')));
      await create('Rope');
      expect(await path()).to.equal('Canvas/Bridge/Rope');
      await d.in(({ creator, stage }) => void (creator.selection = [stage.canvas.uuid]));
      await create('Band');
      expect(await path()).to.equal('Canvas/Bridge/Band');
    });

    it('are recorded under a prefab instance', async () => {
      await d.in((scene) => scene.makeInstance((scene.addTerrain().node.parent = scene.addNode('Level'))));
      await create();
      const lostInLevel = await d.in((scene) => scene.lostOnSave(scene.terrain.node.parent));
      expect([await path(), lostInLevel]).to.eql(['Canvas/Level/Ground', []]);
    });
  });
});
