// Selecting terrain with the mouse, beside Creator's own rules for that.
import { expect } from 'chai';
import { useBuiltScenePage } from '../support/editor/driver.mjs';

for (const drawPath of ['MESH', 'BATCHED']) {
  describe(`selecting terrain in the scene view, drawn ${drawPath}`, () => {
    const d = useBuiltScenePage({ pixelRatio: drawPath === 'MESH' ? 1 : 2 });
    const selected = () => d.in(({ creator, findNode }) => creator.selection.map((uuid) => findNode(uuid).name));
    const afterClick = async (...args) => (await d.click(...args), selected());
    const afterBox = async (...corners) => (await d.drag(corners), selected());
    const deselect = () => d.in((scene) => void ((scene.creator.selection = []), scene.repaint()));
    /** In the terrain's space, and drawn over all that is there already. */
    const addBox = (name, { x = 0, y = 0, size = 2000, hasSprite = true } = {}) =>
      d.in(
        ({ cc, addNode, art }, name, x, y, size, hasSprite) => {
          const node = addNode(name, { x: 400 + x, y: 300 + y });
          if (hasSprite) node.addComponent(cc.Sprite).spriteFrame = art.rock;
          (node.getComponent(cc.UITransform) ?? node.addComponent(cc.UITransform)).setContentSize(size, size);
        },
        ...[name, x, y, size, hasSprite],
      );
    const addTerrain = async (name, properties = {}) => {
      await d.in((scene, ...args) => void scene.addTerrain(...args), name, {
        drawPath: drawPath === 'MESH' ? 1 : 2,
        ...properties,
      });
      await deselect();
      await d.settle();
    };
    beforeEach(async () => {
      await d.in(({ creator }) => void (creator.hasStockTools = true));
      await addBox('Sky');
      await addTerrain('Hill');
    });

    it('takes a click on what is drawn, and leaves one beside it to Creator', async () => {
      expect(await afterClick([-200, -80])).to.eql(['Hill']);
      expect(await afterClick([150, -100])).to.eql(['Hill']);
      expect(await afterClick([-200, -150])).to.eql(['Sky']);
      expect(await afterClick([-280, -80])).to.eql(['Sky']);
      expect(await d.in(({ creator }) => creator.undoStack.length)).to.equal(0);
    });

    it('follows a turned and mirrored node, and hits a thin rope when zoomed out', async () => {
      await d.in((scene) => {
        Object.assign(scene.terrain, { renderMode: 2, thickness: 4 });
        Object.assign(scene.terrain.node, { angle: 40, scale: new scene.cc.Vec3(-1, 0.7, 1) });
        scene.look({ zoom: 0.4 });
      });
      await d.settle();
      expect(await afterClick([160, -40])).to.eql(['Sky']);
      expect(await afterClick([160, -6])).to.eql(['Hill']);
    });

    it('lets a Sprite or a marker in front win, but not an empty layer', async () => {
      await addBox('Crate', { x: -200, y: -80, size: 40 });
      await addBox('Spawn', { x: 200, y: -80, size: 40, hasSprite: false });
      expect(await afterClick([-200, -80])).to.eql(['Crate']);
      expect(await afterClick([200, -80])).to.eql(['Spawn']);
      await addBox('Touch layer', { hasSprite: false });
      expect(await afterClick([-120, -80])).to.eql(['Hill']);
    });

    it('goes down through terrains on further clicks, adds with Shift and toggles with Ctrl', async () => {
      await addTerrain('Grass', { thickness: 70 });
      expect(await afterClick([-160, -50])).to.eql(['Grass']);
      expect(await afterClick([-120, -50])).to.eql(['Hill']);
      expect(await afterClick([-160, -50])).to.eql(['Grass']);
      expect(await afterClick([-160, -100], { key: 'Shift' })).to.eql(['Grass', 'Hill']);
      expect(await afterClick([-120, -50], { key: 'Control' })).to.eql(['Hill']);
    });

    it('skips a terrain that is locked, disabled or inactive', async () => {
      for (const hide of ['node.hideFlags = 512', 'enabled = false', 'node.active = false']) {
        await addTerrain('Cover');
        await d.page.evaluate(`entry.scene.terrain.${hide}`);
        expect(await afterClick([-160, -50]), hide).to.eql(['Hill']);
      }
    });

    it('takes a terrain in a box, never its generated nodes or props', async () => {
      await d.in(({ terrain, art, stage }) => {
        stage.canvas.getChildByName('Sky').removeFromParent();
        Object.assign(terrain.addComponent('TerrainProps'), { spriteFrames: [art.rope], spacing: 60 });
      });
      expect(await afterBox([-60, 90], [60, -60])).to.eql(['Hill']);
      await deselect();
      expect(await afterBox([100, 90], [230, -60])).to.eql(['Hill']);
      await deselect();
      expect(await afterBox([-300, 200], [300, 100])).to.eql([]);
    });

    it('takes a terrain whose shape is in the box, though its origin is not', async () => {
      await addTerrain('Ledge', { controlPoints: [150, 300].map((x) => ({ x, y: 200 })), thickness: 30 });
      expect(await afterBox([130, 230], [320, 150])).to.eql(['Ledge']);
      await deselect();
      expect(await afterBox([200, 230], [320, 150])).to.eql([]);
    });

    it('leaves a press on a stock gizmo to that gizmo, under our handles and over other terrain', async () => {
      await addTerrain('Ledge', { controlPoints: [-200, 200].map((x) => ({ x, y: 90 })), thickness: 200 });
      await d.in(({ creator, stage, terrain, repaint }) => {
        terrain.node.setSiblingIndex(1);
        stage.canvas.getChildByName('Hill').getComponent('CurveTexture2D').controlPoints = [-99, 99].map((x) => ({
          x,
          y: 40,
        }));
        creator.selection = [terrain.node.uuid];
        repaint();
      });
      await d.settle();
      expect(await afterClick([50, 0])).to.eql(['Ledge']);
      expect(await d.in(({ creator }) => creator.grabbedGizmo)).to.equal('move');
    });
  });
}
