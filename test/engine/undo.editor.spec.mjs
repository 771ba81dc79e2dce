// What undo does to every component: it writes each property back, and it revives a removed instance.
import { Color, Component, js, Vec2 } from 'cc';
import { expect } from 'chai';
import * as api from '../../extensions/curve-texture-2d/assets/index.ts';
import levelWithParts from '../fixtures/level-v1-parts.json';
import { savedState } from '../support/editor/dumps.mjs';
import { removeComponent, removeNode, snapshot, valuesOf } from '../support/editor/undo.mjs';
import { addNode, drawnTriangles, makeFrame, makeTexture, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';
import { block as square, wholeLevel } from '../support/whole-levels.mjs';

const TYPES = Object.values(api).filter((each) => each?.prototype instanceof Component);
const add = (owner, type, properties) => Object.assign(owner.addComponent(type), properties);
const points = (...xy) => xy.flatMap((x, i) => (i % 2 ? [] : new Vec2(x, xy[i + 1])));

/** Every component, in use, with data that no property holds by default. */
function addLevel() {
  const root = addNode('Level');
  const frame = makeFrame(32, 32);
  const place = { parent: root, x: 400, y: 300 };
  const field = add(root, api.InkField, { atlasSize: 512, teamColors: [Color.RED, Color.BLUE], roundBrushes: [frame] });
  const style = add(root, api.TerrainStyle, { sheet: makeTexture(512, 512), edges: [new api.EdgeRule()] });

  const hill = addTerrain({ spFrame: frame }, place);
  hill.importLevel(levelWithParts);
  hill.setPoints(points(300, 0, -300, 10, 0, 40), [{ width: 2 }, {}, { mode: api.PointMode.CORNER }]);
  add(hill, api.InkSurface);
  add(hill, api.TerrainProps, { spriteFrames: [frame], spacing: 100 });
  addTerrain({ syncTarget: hill.node, syncOnOff: true, thickness: 9 }, { parent: hill.node, name: 'Grass' });
  const cart = addNode('Cart', { parent: root });
  add(cart, api.TerrainMover, { terrain: hill, distance: 120 });
  add(cart, api.InkBody, { team: 1, foot: new Vec2(0, -5) });

  const block = addTerrain({ closed: true, controlPoints: points(0, 0, 90, 0, 90, 90, 0, 90) }, place);
  add(block, api.StyledTerrain, { style, seed: 3 });
  const [corner] = add(block, api.CurvePointNodes).createNodes();
  const cliff = addTerrain({ spFrame: frame, thickness: 150, controlPoints: points(-300, -90, 300, -60) }, place);
  const dug = add(cliff, api.DestructibleTerrain, {
    rimFrame: frame,
    rimColor: Color.RED,
    looseParts: api.LooseParts.VANISH,
  });
  dug.carveCircle(-100, -90, 40);
  dug.addCircle(-200, -70, 30);
  const arch = addTerrain(
    { closed: true, controlPoints: points(0, 0, 60, 0, 30, 50) },
    { parent: cliff.node, y: -150 },
  );
  add(arch, api.TerrainCutout, { mode: api.CutoutMode.ADD });
  const zones = add(cliff, api.TerrainZones);
  zones.addZone({ name: 'snow', from: 0, to: 90, period: 200, blend: 20, friction: 0, frame, tint: Color.BLUE });
  zones.addZone({ from: 250, style });
  const endless = add(addTerrain({}, place), api.EndlessTerrain, { seed: 5, radius: 600, follow: cart });
  const whole = addNode('Whole', { parent: root }).addComponent(api.TerrainLevel);
  whole.setArt('rock', frame);
  whole.load(wholeLevel(square(60, { name: 'Rock', art: { fillFrame: 'rock' } })));

  const look = () => {
    step(2);
    const terrains = root.getComponentsInChildren(api.CurveTexture2D);
    return JSON.stringify({
      drawn: drawnTriangles(root).map((corners) => corners.map(({ x, y }) => [x, y].map(Math.round))),
      levels: terrains.map((terrain) => terrain.exportLevel()),
      props: hill.getComponent(api.TerrainProps).nodes.map(({ position }) => position),
      cart: cart.position,
    });
  };
  const edit = () => {
    hill.setPoint(1, 20, 70);
    hill.getComponent(api.TerrainLayers).addLayer().sculpt(150, 20, 80, -20);
    hill.getComponent(api.TerrainHeightmap).strength = 15;
    corner.setPosition(-30, -20, 0);
    block.getComponent(api.StyledTerrain).fill = api.TerrainFill.NONE;
    endless.seed = 6;
    zones.zones[0].to = 120;
    dug.carveCircle(150, -80, 30);
    arch.setPoint(2, 30, 120);
    step();
    const spot = { x: 300, y: hill.heightAtWorld(300) - 10 };
    field.splat(1, spot, { x: 0, y: -100 }, 30);
    return look() + field.ownerAt(spot);
  };
  return { root, look, edit, before: look() };
}

describe('undo in the editor', () => {
  let afterEdit;
  beforeEach(() => {
    if (afterEdit) return;
    const { root, edit } = addLevel();
    afterEdit = edit();
    expect(afterEdit.endsWith('}1'), 'the ink has an owner').to.equal(true);
    root.active = false;
  });
  /** The texts are too long to show. */
  const expectSame = (actual, expected, what) => expect(actual === expected, what).to.equal(true);

  for (const type of TYPES) {
    const name = js.getClassName(type);

    it(`changes nothing by writing back any one property of ${name}`, () => {
      const { root, look, before } = addLevel();
      const saved = savedState(root);
      expect(root.getComponentsInChildren(type)).to.not.eql([]);
      for (const component of root.getComponentsInChildren(type)) {
        for (const [key, copy] of valuesOf(component)) {
          for (const value of [component[key], copy]) {
            component[key] = value;
            expectSame(savedState(root), saved, `what is saved, after ${key}`);
          }
        }
        component.onRestore?.();
      }
      expectSame(look(), before, 'the look');
    });

    it(`brings a removed ${name} back to work`, async () => {
      for (let i = 0, count = 1; i < count; i++) {
        const { root, look, edit, before } = addLevel();
        const components = root.getComponentsInChildren(type);
        count = components.length;
        const restore = snapshot(components[i].node);
        removeComponent(components[i]);
        step(2);
        // Followers and movers warn meanwhile.
        takeWarnings();
        await restore();
        expectSame(look(), before, `the look, after number ${i}`);
        expectSame(edit(), afterEdit, `the look after more edits, after number ${i}`);
        root.active = false;
      }
    });
  }

  it('takes cuts back and makes them again, by the saved text alone', async () => {
    const { root, look, before } = addLevel();
    const ground = root.getComponentInChildren(api.DestructibleTerrain);
    const undo = snapshot(ground.node);
    ground.carveCircle(100, -100, 50);
    const [after, redo] = [look(), snapshot(ground.node)];
    expect(after === before).to.equal(false);
    await undo();
    expectSame(look(), before, 'the look after undo');
    await redo();
    expectSame(look(), after, 'the look after redo');
  });

  it('lets a follower go on with a new terrain in place of a removed one', () => {
    const leader = addTerrain();
    const follower = addTerrain({ syncTarget: leader.node, syncOnOff: true });
    step();
    removeComponent(leader);
    step();
    leader.node.addComponent(api.CurveTexture2D).controlPoints = points(0, 7, 100, 7);
    step();
    expect(follower.heightAt(50)).to.equal(7);
  });

  it('brings every deleted node back to work', async () => {
    const { root, look, edit, before } = addLevel();
    for (const node of [...root.children, root]) {
      const restore = snapshot(node.parent);
      removeNode(node);
      step(2);
      takeWarnings();
      await restore();
      expectSame(look(), before, `the look, after ${node.name}`);
    }
    expectSame(edit(), afterEdit, 'the look after more edits');
  });
});
