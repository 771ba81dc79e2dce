import { expect } from 'chai';
import { useGame } from '../support/editor/driver.mjs';

const ON = [-200, -60];
const ABOVE = [0, 30];
const BELOW = [0, -150];

describe("a touch listener on a terrain's node", () => {
  const d = useGame();
  beforeEach(() =>
    d.in((scene) => {
      scene.terrain.editWhenRun = false;
      scene.hits = [];
      scene.listen = (node, type = 'touch-start', how = 'on') => node[how](type, () => scene.hits.push(node.name));
      // A button behind everything.
      const button = scene.addNode('Button', { x: 400, y: 300 });
      button.addComponent(scene.cc.UITransform).setContentSize(800, 600);
      button.setSiblingIndex(0);
      scene.listen(button);
    }),
  );
  async function hitsAt(...places) {
    for (const place of places) await d.click(place);
    return d.in(({ hits }) => hits.splice(0).join(' '));
  }

  const SET_UPS = {
    'with no UITransform': ({ terrain, listen }) => listen(terrain.node),
    'with a UITransform from before': ({ terrain, listen, cc }) => (
      terrain.addComponent(cc.UITransform),
      listen(terrain.node)
    ),
    'with a UITransform that comes later': ({ terrain, listen, cc }) => (
      listen(terrain.node),
      terrain.addComponent(cc.UITransform)
    ),
    'from before the terrain': (scene) => {
      const { controlPoints } = scene.terrain;
      scene.terrain.node.active = false;
      const node = scene.addNode('Terrain', { x: 400, y: 300 });
      scene.listen(node);
      scene.terrain = Object.assign(node.addComponent('CurveTexture2D'), { controlPoints, thickness: 120 });
    },
    'on a copy': (scene) => {
      const { node } = scene.terrain;
      scene.listen(node);
      const copy = Object.assign(scene.cc.instantiate(node), { parent: node.parent });
      node.active = false;
      scene.listen(copy);
    },
    'under a turn, a mirror and a zoom': ({ terrain, listen, stage }) => {
      listen(terrain.node);
      terrain.node.angle = 25;
      terrain.node.setScale(-1.2, 0.7, 1);
      stage.camera.orthoHeight = 400;
    },
  };
  for (const [name, setUp] of Object.entries(SET_UPS)) {
    it(`hits the drawn shape and leaves the rest to other buttons, ${name}`, async () => {
      await d.page.evaluate(`void (${setUp})(entry.scene)`);
      await d.settle();
      expect(await hitsAt(ON, ABOVE, BELOW)).to.equal('Terrain Button Button');
    });
  }

  it('works with `once` and for the mouse, and follows an edit', async () => {
    await d.in(({ terrain, listen }) => void listen(terrain.node, 'touch-start', 'once'));
    expect(await hitsAt(ON, ON)).to.equal('Terrain Button');
    await d.in(({ terrain, listen }) => void (listen(terrain.node, 'mouse-down'), (terrain.thickness = 200)));
    expect(await hitsAt(BELOW)).to.contain('Terrain');
    expect(await hitsAt(ABOVE)).to.equal('Button');
  });

  it('is cut by a Mask, and gets nothing while the terrain is off', async () => {
    await d.in(({ terrain, listen, addNode, cc }) => {
      const window = addNode('Window', { x: 400, y: 300 });
      window.addComponent(cc.UITransform).setContentSize(200, 400);
      window.addComponent(cc.Mask);
      terrain.node.setParent(window, true);
      listen(terrain.node);
    });
    expect(await hitsAt(ON, [50, -60])).to.equal('Button Terrain');
    await d.in(({ terrain }) => void (terrain.enabled = false));
    expect(await hitsAt([50, -60])).to.equal('Button');
  });

  it('adds no UITransform to a node that does not listen', async () => {
    expect(
      await d.in(({ terrain, cc }) => (terrain.node.on('child-added', () => {}), terrain.getComponent(cc.UITransform))),
    ).to.equal(null);
  });
});
