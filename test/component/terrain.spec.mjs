import { Color, director, instantiate, Layers, MeshRenderer, RigidBody2D, UIOpacity, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  PointMode,
  TerrainRenderMode,
} from '../../extensions/curve-texture-2d/assets/index.ts';
import { boundsOf, hills, points, totalArea } from '../support/shapes.mjs';
import {
  addNode,
  drawnMeshes,
  drawnTriangles,
  liveResources,
  loadPrefab,
  makeFrame,
  save,
  saveAndLoad,
  stage,
  step,
  takeWarnings,
} from '../support/stage.mjs';
import { addTerrain, isSolid, piecesIn } from '../support/terrain.mjs';

const FLAT = points(100, 300, 700, 300);
const plain = (list) => list.map(({ x, y }) => ({ x, y }));
const drawnBounds = (terrain) => Object.values(boundsOf(drawnTriangles(terrain.node).flat())).map(Math.round);

describe('CurveTexture2D', () => {
  it('draws a hill with nothing assigned', () => {
    const terrain = addTerrain({}, { x: 400, y: 300 });
    step();
    expect(totalArea(drawnTriangles(terrain.node))).to.be.closeTo(960 * 128, 1);
  });

  it('takes depth from the texture, and moves mesh and collider apart', () => {
    const spFrame = makeFrame(64, 32);
    const terrain = addTerrain({
      controlPoints: FLAT,
      spFrame,
      offset: { x: 5, y: 7 },
      offsetCollider: { x: -1, y: -2 },
      physcisOnOff: true,
    });
    terrain.flush();
    expect(drawnBounds(terrain)).to.eql([105, 275, 705, 307]);
    expect(Object.values(boundsOf(piecesIn(terrain).flat())).map(Math.round)).to.eql([99, 266, 699, 298]);
    expect(drawnMeshes(terrain.node)[0].texture).to.equal(spFrame.texture.getGFXTexture());
    Object.assign(terrain, { thickness: 100, renderMode: TerrainRenderMode.TANGENT_MODE_CENTER });
    step();
    expect(drawnBounds(terrain)).to.eql([105, 257, 705, 357]);
  });

  it('copies assigned points, and keeps a loop in order whichever property comes first', () => {
    const loop = points(0, 0, 300, 0, 300, 200, 0, 200);
    const terrain = addTerrain({ controlPoints: loop });
    expect(terrain.controlPoints.map(({ x }) => x)).to.eql([0, 0, 300, 300]);
    step();
    terrain.closed = true;
    loop[0].x = 77;
    expect(plain(terrain.controlPoints)).to.eql(points(0, 0, 300, 0, 300, 200, 0, 200));
    expect(terrain.controlPoints.every((point) => point instanceof Vec2)).to.equal(true);
  });

  it('takes its own array back after an edit in place', () => {
    const terrain = addTerrain({ controlPoints: FLAT });
    terrain.setPointShape(1, { width: 2 });
    const list = terrain.controlPoints;
    list[1].y = 400;
    terrain.controlPoints = list;
    expect([terrain.heightAt(700), terrain.getPointShape(1).width]).to.eql([400, 2]);
  });

  it('copies the objects that a script has put in its own array', () => {
    const terrain = addTerrain({ sortInXDirection: false, controlPoints: FLAT });
    const list = terrain.controlPoints;
    const [first] = list;
    list.push(first, Object.freeze(new Vec2(5, 5)));
    terrain.controlPoints = list;
    terrain.setPoint(2, 1, 2);
    terrain.setPoint(3, 3, 4);
    expect(plain(terrain.controlPoints)).to.eql([...FLAT, ...points(1, 2, 3, 4)]);
    expect(terrain.controlPoints[0]).to.equal(first);
  });

  it('keeps the shapes of points that a script moves past each other in place', () => {
    const terrain = addTerrain({ controlPoints: points(0, 0, 100, 0, 200, 0) });
    terrain.setPointShape(0, { width: 3 });
    const list = terrain.controlPoints;
    for (const x of [150, 160, 250]) {
      list[0].x = x;
      terrain.controlPoints = list;
    }
    expect([0, 1, 2].map((i) => terrain.getPointShape(i).width)).to.eql([1, 1, 3]);
  });

  it('gives handles along the curve to a point that is made smooth without any', () => {
    const terrain = addTerrain({ controlPoints: points(0, 0, 180, 240, 360, 0) });
    terrain.setPointShape(1, { mode: PointMode.SMOOTH, width: 2 });
    expect(terrain.getPointShape(1)).to.include({ inX: -100, outX: 100, outY: 0, width: 2 });
    terrain.setPointShape(0, { mode: PointMode.BROKEN, outX: 0 });
    expect(terrain.getPointShape(0)).to.include({ outX: 0, outY: 0 });
  });

  it('names a value of the wrong type, and changes nothing', () => {
    const spFrame = makeFrame(8, 8);
    const terrain = addTerrain({ spFrame });
    for (const name of ['spFrame', 'fillFrame', 'gizmoTag', 'material']) {
      expect(() => (terrain[name] = spFrame.texture)).to.throw(TypeError, new RegExp(`^${name} .*Texture2D`));
    }
    expect(() => (terrain.syncTarget = addTerrain())).to.throw(/syncTarget.*Node.*CurveTexture2D/);
    expect(() => (terrain.color = '#ff0000')).to.throw(/color.*"#ff0000"/);
    expect([terrain.spFrame === spFrame, terrain.syncTarget, terrain.color.g]).to.eql([true, null, 255]);
  });

  it('draws nothing and has no collider with no point or one', () => {
    const terrain = addTerrain({ controlPoints: FLAT, physicsOnOff: true });
    for (const renderMode of [0, 1, 2]) {
      for (const controlPoints of [[], points(5, 5), points(5, 5, 5, 5, 5, 5)]) {
        Object.assign(terrain, { renderMode, controlPoints: FLAT }).flush();
        expect(piecesIn(terrain)).to.not.eql([]);
        terrain.controlPoints = controlPoints;
        step();
        expect([drawnTriangles(terrain.node), piecesIn(terrain)]).to.eql([[], []]);
      }
    }
  });

  it('draws long terrain whole when it is all in view, and only what is in view otherwise', () => {
    const terrain = addTerrain({ controlPoints: hills(4200), thickness: 100, smoothness: 8 });
    step();
    expect(drawnMeshes(terrain.node)).to.have.length(1);
    stage.camera.node.setPosition(200000, 300, 1000);
    step();
    expect(drawnBounds(terrain)[0]).to.be.within(190000, 199600);
    stage.camera.orthoHeight = 200000;
    step();
    expect(totalArea(drawnTriangles(terrain.node))).to.be.closeTo(419900 * 100, 500);
  });

  it('tints, inherits opacity and follows its layer without a rebuild being asked for', () => {
    const parent = addNode();
    const terrain = addTerrain({ controlPoints: FLAT, color: new Color(10, 20, 30, 200) }, { parent });
    step();
    parent.addComponent(UIOpacity).opacity = 51;
    step();
    expect(drawnTriangles(terrain.node)[0][0].color).to.eql([10, 20, 30, 40]);
    terrain.node.layer = Layers.Enum.DEFAULT;
    step();
    expect(drawnTriangles(terrain.node)).to.eql([]);
  });

  it('uploads once for many edits, never while idle, and also while paused', () => {
    const terrain = addTerrain({ controlPoints: FLAT, drawPath: 1 });
    step();
    const { mesh } = drawnMeshes(terrain.node)[0].renderer;
    let uploads = 0;
    const { updateSubMesh } = mesh;
    mesh.updateSubMesh = (...parts) => (uploads++, updateSubMesh.apply(mesh, parts));
    step(5);
    director.pause();
    for (let y = 301; y <= 310; y++) terrain.setPoint(0, 100, y);
    step(5);
    expect([uploads, drawnBounds(terrain)[3]]).to.eql([1, 310]);
  });

  it('throws on bad values from code, and changes nothing', () => {
    const terrain = addTerrain({ controlPoints: FLAT });
    const bad = {
      smoothness: 65,
      thickness: -1,
      friction: NaN,
      renderMode: 3,
      offset: { x: 0, y: Infinity },
      controlPoints: points(1, NaN),
    };
    const before = save(terrain.node);
    for (const [name, value] of Object.entries(bad)) expect(() => (terrain[name] = value)).to.throw(name);
    expect(() => terrain.on('begin', () => {})).to.throw('"begin"');
    expect(save(terrain.node)).to.eql(before);
  });

  it('warns once about bad saved values, draws the rest and keeps the data', () => {
    const entries = save(addTerrain({ controlPoints: points(100, 300, 400, 350, 700, 300) }, { parent: null }).node);
    const saved = entries.find((entry) => entry._points);
    saved._points[1].x = 1e12;
    saved._smoothness = 999;
    const node = loadPrefab(entries).data;
    node.parent = stage.canvas;
    step(3);
    const terrain = node.getComponent(CurveTexture2D);
    terrain.setPoint(2, 700, 300.2);
    step();
    expect(takeWarnings().map((text) => /"Ground".*(smoothness.*999|point 1 at)/.test(text))).to.eql([true, true]);
    expect(drawnBounds(terrain)).to.eql([100, 172, 700, 300]);
    expect([terrain.controlPoints[1].x, terrain.smoothness]).to.eql([1e12, 999]);
  });

  it('answers in world space under rotation, mirroring and uneven scale', () => {
    const terrain = addTerrain(
      { controlPoints: points(0, 0, 100, 100), curveType: CurveType.LINEAR },
      { x: 500, y: 50 },
    );
    terrain.node.setScale(-3, 4, 1);
    const close = (actual, expected) => expected.forEach((value, i) => expect(actual[i]).to.be.closeTo(value, 1e-4));
    const { position, normal, tangent } = terrain.nearestWorld(350 + 80, 250 + 60);
    close([position.x, position.y, normal.x, normal.y, tangent.x], [350, 250, 0.8, 0.6, -0.6]);
    close([terrain.worldLength, terrain.heightAtWorld(350), terrain.sampleAtWorld(1e9).position.x], [500, 250, 200]);
    terrain.node.angle = 90;
    close([terrain.raycastWorld({ x: 0, y: -100 }, { x: 900, y: -100 }).position.x], [300]);
    expect(terrain.heightAtWorld(600)).to.equal(null);
  });

  it('sends one change event a frame, with the changed range', () => {
    const terrain = addTerrain({ controlPoints: hills(100) });
    step();
    const ranges = [];
    terrain.on(CurveTexture2D.CHANGED, ({ from, to }) => ranges.push([from, to]));
    step();
    terrain.setPoint(50, 5050, 0);
    terrain.setPoint(50, 5050, 10);
    step(2);
    const { distance } = terrain.nearest(5050, 10);
    expect(ranges).to.have.length(1);
    expect(ranges[0].map((end) => Math.sign(end - distance) * Math.ceil(Math.abs(end - distance) / 1200))).to.eql([
      -1, 1,
    ]);
  });
});

describe('life cycle', () => {
  const settings = () => ({ controlPoints: FLAT, spFrame: makeFrame(64, 64), physicsOnOff: true });

  for (const hasBody of [false, true]) {
    const create = () => {
      const terrain = addTerrain(settings());
      if (hasBody) terrain.node.addComponent(RigidBody2D).type = 0;
      terrain.setPointShape(1, { mode: PointMode.CORNER, width: 2 });
      step();
      return terrain;
    };
    const copies = {
      'save and load': saveAndLoad,
      instantiate,
      'a prefab': (node) => instantiate(loadPrefab(save(node))),
    };
    for (const [name, copyOf] of Object.entries(copies)) {
      it(`gives an independent copy by ${name}${hasBody ? ', with its own body' : ''}`, () => {
        const terrain = create();
        const [triangles, { fixtures }] = [drawnTriangles(terrain.node), liveResources()];
        const copy = copyOf(terrain.node).getComponent(CurveTexture2D);
        copy.node.parent = stage.canvas;
        step(2);
        expect([drawnTriangles(copy.node), liveResources().fixtures]).to.eql([triangles, 2 * fixtures]);
        copy.setPoint(0, 100, 500);
        step();
        expect([isSolid(copy, 110, 480), isSolid(terrain, 110, 480)]).to.eql([true, false]);
        copy.node.destroy();
        step();
        expect(drawnTriangles(terrain.node)).to.eql(triangles);
      });
    }

    it(`saves nothing that it generated${hasBody ? ', with its own body' : ''}`, () => {
      expect(save(create().node).filter(({ __type__ }) => /Node|Mesh|Collider/.test(__type__))).to.have.length(1);
    });

    it(`frees everything when disabled or destroyed${hasBody ? ', with its own body' : ''}`, () => {
      create().node.destroy();
      step();
      const empty = liveResources();
      const terrain = create();
      const full = liveResources();
      for (const [object, key] of [
        [terrain, 'enabled'],
        [terrain.node, 'active'],
      ]) {
        object[key] = false;
        step();
        expect([liveResources().meshBuffers, liveResources().fixtures]).to.eql([empty.meshBuffers, 0]);
        object[key] = true;
        object[key] = false;
        object[key] = true;
        step(2);
        expect(liveResources()).to.include({
          meshBuffers: full.meshBuffers,
          fixtures: full.fixtures,
          bodies: full.bodies,
        });
      }
      terrain.node.destroy();
      step();
      expect({ ...liveResources(), textures: 0 }).to.eql({ ...empty, textures: 0 });
    });
  }

  it('does not grow over 1,000 rebuilds', () => {
    const terrain = addTerrain({ ...settings(), controlPoints: hills(8) });
    const rebuild = (count) => {
      for (let i = 0; i < count; i++) {
        terrain.setPoint(3, 350, i % 2 ? 100 : 400);
        if (i % 10 === 0) terrain.thickness = 50 + (i % 20);
        terrain.flush();
      }
      step();
      return [liveResources(), terrain.node.getComponentsInChildren(MeshRenderer).length];
    };
    expect(rebuild(20)).to.eql(rebuild(1000));
  });

  it('comes back after a script clears its children', () => {
    const terrain = addTerrain(settings());
    step();
    const before = liveResources();
    for (const clear of ['destroyAllChildren', 'removeAllChildren']) {
      terrain.node[clear]();
      step(2);
      expect([drawnBounds(terrain), isSolid(terrain, 400, 290), liveResources()]).to.eql([
        [100, 236, 700, 300],
        true,
        before,
      ]);
    }
  });
});

describe('sync', () => {
  const follower = (target, name) => addTerrain({ syncTarget: target.node, syncOnOff: true, thickness: 10 }, { name });

  it('shows an edit down a chain in the same frame, from the very same samples', () => {
    const last = addTerrain({ syncOnOff: true, physicsOnOff: true, thickness: 10 });
    const first = addTerrain({ controlPoints: FLAT });
    last.syncTarget = follower(first).node;
    step();
    first.setPoint(1, 700, 500);
    expect(last.heightAt(700)).to.equal(500);
    step();
    expect([drawnBounds(last), isSolid(last, 695, 494)]).to.eql([[100, 290, 700, 500], true]);
    expect(last.core.surface).to.equal(first.core.surface);
  });

  it('goes back to its own points when the middle of a chain stops following', () => {
    const middle = follower(addTerrain({ controlPoints: FLAT }));
    const last = follower(middle);
    step();
    Object.assign(middle, { controlPoints: points(0, 100, 50, 100), syncOnOff: false });
    step();
    expect(drawnBounds(last)).to.eql([0, 90, 50, 100]);
  });

  it('refuses a cycle of any length, and a target with no terrain', () => {
    for (let length = 1; length <= 5; length++) {
      const first = addTerrain({ controlPoints: FLAT });
      let last = first;
      for (let i = 1; i < length; i++) last = follower(last, 'Last');
      Object.assign(
        first,
        length % 2 ? { syncOnOff: true, syncTarget: last.node } : { syncTarget: last.node, syncOnOff: true },
      );
      step();
      expect(takeWarnings().map((text) => text.includes('cycle'))).to.eql([true]);
      expect([first.syncOnOff && first.syncTarget !== null, last.heightAt(400)]).to.eql([false, 300]);
    }
    expect(addTerrain({ syncTarget: addNode('Empty') }).syncTarget).to.equal(null);
    expect(takeWarnings().join()).to.match(/"Empty" has no CurveTexture2D/);
  });

  it('keeps its last shape when its target is destroyed, whatever happens further up', () => {
    const first = addTerrain({ controlPoints: FLAT });
    const middle = follower(first);
    const last = follower(middle);
    step();
    middle.node.destroy();
    step();
    first.setPoint(1, 700, 500);
    last.thickness = 20;
    step();
    expect(drawnBounds(last)).to.eql([100, 280, 700, 300]);
  });

  it('follows its own copy of the target after instantiate, and a disabled target too', () => {
    const first = addTerrain({ controlPoints: FLAT });
    follower(first, 'Grass').node.parent = first.node;
    step();
    const copy = instantiate(first.node);
    copy.parent = stage.canvas;
    Object.assign(copy.getComponent(CurveTexture2D), { enabled: false }).setPoint(0, 100, 444);
    step();
    const heights = [first.node, copy].map(
      (node) => drawnBounds(node.getChildByName('Grass').getComponent(CurveTexture2D))[3],
    );
    expect(heights).to.eql([300, 444]);
  });
});
