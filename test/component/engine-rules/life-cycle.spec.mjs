// Engine behaviour that the product relies on. Running these on both is what keeps the stand-in honest.
import {
  _decorator,
  CCObject,
  Component,
  Director,
  director,
  instantiate,
  isValid,
  Layers,
  Node,
  Vec2,
  Vec3,
} from 'cc';
import { expect } from 'chai';
import { addNode, HEIGHT, loadPrefab, makeFrame, save, saveAndLoad, stage, step, WIDTH } from '../../support/stage.mjs';

let calls = [];

class Recorder extends Component {}
for (const method of ['onLoad', 'onEnable', 'start', 'update', 'lateUpdate', 'onDisable', 'onDestroy']) {
  Recorder.prototype[method] = function () {
    calls.push(`${this.node.name} ${method}`);
  };
}

class Saved extends Component {
  points = [new Vec2(1, 2)];
  target = null;
  frame = null;
  unsaved = 'fresh';
}
for (const key of ['points', 'target', 'frame']) _decorator.property(Saved.prototype, key, { initializer: () => null });
_decorator.ccclass('EngineRulesSaved')(Saved);

const EVENTS = 'BEGIN_FRAME BEFORE_UPDATE AFTER_UPDATE AFTER_PHYSICS BEFORE_DRAW AFTER_DRAW END_FRAME'.split(' ');

function recordFrame() {
  const listener = {};
  calls = [];
  for (const name of EVENTS) director.on(Director[`EVENT_${name}`], () => calls.push(name), listener);
  step();
  director.targetOff(listener);
  // A build with 3D physics too emits the physics events twice.
  return [...new Set(calls)];
}

describe('engine rules: life cycle', () => {
  beforeEach(() => (calls = []));

  it('loads and enables a component before addComponent returns', () => {
    addNode('a').addComponent(Recorder);
    expect(calls).to.eql(['a onLoad', 'a onEnable']);
  });

  it('loads a whole tree before enabling any of it', () => {
    const parent = addNode('a', { parent: null });
    parent.addComponent(Recorder);
    addNode('b', { parent }).addComponent(Recorder);
    parent.parent = stage.canvas;
    expect(calls).to.eql(['a onLoad', 'b onLoad', 'a onEnable', 'b onEnable']);
  });

  it('runs a frame in order, destroying between update and physics', () => {
    addNode('a').addComponent(Recorder);
    addNode('b').addComponent(Recorder).destroy();
    expect(recordFrame().join(', ')).to.equal(
      'BEGIN_FRAME, BEFORE_UPDATE, a start, a update, a lateUpdate, AFTER_UPDATE, b onDestroy, AFTER_PHYSICS, ' +
        'BEFORE_DRAW, AFTER_DRAW, END_FRAME',
    );
  });

  it('only draws while paused', () => {
    addNode('a').addComponent(Recorder);
    director.pause();
    expect(recordFrame()).to.eql(['BEGIN_FRAME', 'BEFORE_DRAW', 'AFTER_DRAW', 'END_FRAME']);
  });

  it('keeps a listener added during its own event for the next one', () => {
    const again = () => calls.push('again');
    director.once(Director.EVENT_AFTER_UPDATE, () => director.once(Director.EVENT_AFTER_UPDATE, again));
    step();
    expect(calls).to.eql([]);
    step(2);
    expect(calls).to.eql(['again']);
  });

  it('lists a destroyed component until the frame ends, then empties it', () => {
    const node = addNode();
    const saved = node.addComponent(Saved);
    node.on(Node.EventType.COMPONENT_REMOVED, (component) => calls.push(component === saved));
    saved.destroy();
    expect([node.getComponent(Saved) === saved, isValid(saved), isValid(saved, true)]).to.eql([true, true, false]);
    step();
    expect([node.getComponent(Saved), saved.points, saved.node, saved.unsaved]).to.eql([null, null, null, '']);
    expect(calls).to.eql([true]);
  });

  it('destroys children before components, and skips onDestroy for what never activated', () => {
    const parent = addNode('a');
    parent.addComponent(Recorder);
    addNode('b', { parent }).addComponent(Recorder);
    const dormant = addNode('c', { parent });
    dormant.active = false;
    dormant.addComponent(Recorder);
    calls = [];
    parent.destroy();
    step();
    expect(calls).to.eql(['a onDisable', 'b onDisable', 'b onDestroy', 'a onDestroy']);
  });
});

describe('engine rules: nodes', () => {
  it('puts a new node on the default layer', () => {
    expect(new Node().layer).to.equal(Layers.Enum.DEFAULT);
  });

  it('composes transforms, and tells descendants only through their flags', () => {
    const parent = addNode('parent', { x: 100, y: 50 });
    const child = addNode('child', { parent, x: 10 });
    step();
    let events = 0;
    child.on(Node.EventType.TRANSFORM_CHANGED, () => events++);
    parent.angle = 90;
    parent.setScale(-2, 3, 1);
    const { worldPosition, worldScale } = child;
    expect([worldPosition.x, worldPosition.y, worldScale.x, worldScale.y].map(Math.round)).to.eql([100, 30, -2, 3]);
    expect([events, child.hasChangedFlags]).to.eql([0, Node.TransformBit.TRS]);
    step();
    expect(child.hasChangedFlags).to.equal(0);
  });

  it("moves a camera's matrix only when it draws or is told to", () => {
    step();
    const [camera] = stage.scene.renderScene.cameras;
    const corner = () => new Vec3(WIDTH, HEIGHT, 0).transformMat4(camera.matViewProj).x;
    stage.camera.node.setPosition(WIDTH, HEIGHT / 2, 1000);
    expect(corner()).to.be.closeTo(1, 1e-6);
    camera.update();
    expect(corner()).to.be.closeTo(0, 1e-6);
  });
});

describe('engine rules: cloning and loading', () => {
  function family() {
    const node = addNode('original');
    const hidden = addNode('hidden', { parent: node });
    hidden.hideFlags = CCObject.Flags.DontSave | CCObject.Flags.HideInHierarchy;
    const values = { points: [new Vec2(3, 4)], target: addNode('child', { parent: node }), frame: makeFrame(2, 2) };
    return Object.assign(node.addComponent(Saved), values, { unsaved: 'changed' });
  }

  function expectCopyOf(original, node) {
    const copy = node.getComponent(Saved);
    expect(copy.points).to.eql(original.points);
    expect(copy.points[0]).not.to.equal(original.points[0]);
    expect([copy.target === node.getChildByName('child'), copy.frame === original.frame]).to.eql([true, true]);
    expect([copy.unsaved, node.parent]).to.eql(['fresh', null]);
  }

  it('clones saved fields and DontSave children, and shares assets', () => {
    const original = family();
    const clone = instantiate(original.node);
    expectCopyOf(original, clone);
    expect(clone.children[0].hideFlags).to.equal(original.node.children[0].hideFlags);
  });

  it('leaves a reference to an outside node on that node', () => {
    const original = family();
    original.target = addNode('outside');
    expect(instantiate(original.node).getComponent(Saved).target === original.target).to.equal(true);
  });

  it('loads a saved node without its DontSave children, and as a prefab', () => {
    const original = family();
    const loaded = saveAndLoad(original.node);
    expectCopyOf(original, loaded);
    expect(loaded.children.map((child) => child.name)).to.eql(['child']);
    expectCopyOf(original, instantiate(loadPrefab(save(original.node))));
  });

  it('keeps the default of a field that the file lacks', () => {
    const entries = save(family().node);
    delete entries.find((entry) => entry.points).points;
    expect(loadPrefab(entries).data.getComponent(Saved).points).to.eql([new Vec2(1, 2)]);
  });
});
