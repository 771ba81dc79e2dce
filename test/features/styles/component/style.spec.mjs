import { Color, instantiate } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  EdgeRule,
  StyledTerrain,
  TerrainFill,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { boundsOf, hills, points } from '../../../support/shapes.mjs';
import {
  addNode,
  drawnMeshes,
  drawnTriangles,
  liveResources,
  loadPrefab,
  makeFrame,
  makeTexture,
  save,
  saveAndLoad,
  stage,
  step,
  takeWarnings,
} from '../../../support/stage.mjs';
import { addBall, addTerrain, isSolid, piecesIn } from '../../../support/terrain.mjs';

const ROOM = {
  closed: true,
  curveType: CurveType.LINEAR,
  controlPoints: points(200, 200, 600, 200, 600, 400, 200, 400),
};
const addStyle = (properties) => Object.assign(addNode('Style').addComponent(TerrainStyle), properties);
const ruleWith = (properties) => Object.assign(new EdgeRule(), properties);
const drawnBounds = ({ node }) => Object.values(boundsOf(drawnTriangles(node).flat())).map(Math.round);

function addStyled(settings, properties = ROOM) {
  const terrain = addTerrain({ physicsOnOff: true, ...properties });
  return { terrain, styled: Object.assign(terrain.node.addComponent(StyledTerrain), settings) };
}

describe('StyledTerrain', () => {
  it('draws a style from one atlas with one renderer', () => {
    const { terrain } = addStyled(
      { style: addStyle({ sheet: makeTexture(512, 512) }), baseLine: -50 },
      { controlPoints: hills(9) },
    );
    step();
    expect(drawnMeshes(terrain.node)).to.have.length(1);
    expect([drawnBounds(terrain)[1], isSolid(terrain, 400, -48), isSolid(terrain, 400, -52)]).to.eql([
      -50,
      true,
      false,
    ]);
  });

  it('follows a change to a shared style on every terrain, in the scene or in a prefab', () => {
    const edges = [ruleWith({ frames: [makeFrame(128, 32)], offset: 10 })];
    const style = addStyle({ edges });
    const stylePrefab = loadPrefab(save(style.node));
    const users = [{ style }, { style }, { stylePrefab }].map((settings) => addStyled(settings).terrain);
    step();
    expect(users.map((terrain) => drawnBounds(terrain)[3])).to.eql([410, 410, 410]);
    edges[0].offset = 20;
    edges[0].tint.set(new Color(1, 2, 3, 255));
    stylePrefab.data.getComponent(TerrainStyle).edges[0].offset = 30;
    step();
    expect(users.map((terrain) => drawnBounds(terrain)[3])).to.eql([420, 420, 430]);
    expect(drawnTriangles(users[1].node).at(-1)[0].color).to.eql([1, 2, 3, 255]);
  });

  it('keeps its collider when the art is swapped', () => {
    const edges = [ruleWith({ frames: [makeFrame(128, 32)], thickness: 32 })];
    const { terrain } = addStyled(
      { style: addStyle({ edges }), fill: TerrainFill.NONE },
      { controlPoints: points(0, 100, 512, 100) },
    );
    step(2);
    const before = [drawnBounds(terrain), piecesIn(terrain)];
    edges[0].frames = [makeFrame(512, 128)];
    step();
    expect([drawnBounds(terrain), piecesIn(terrain)]).to.eql(before);
    expect(drawnMeshes(terrain.node)[0].texture).to.equal(edges[0].frames[0].texture.getGFXTexture());
  });

  it('mirrors one cap for the tail, also from another texture', () => {
    const startCap = makeFrame(16, 32);
    const edges = [ruleWith({ frames: [makeFrame(128, 32)], startCap })];
    const { terrain } = addStyled(
      { style: addStyle({ edges }), fill: TerrainFill.NONE },
      { controlPoints: points(0, 100, 512, 100) },
    );
    step();
    const caps = drawnMeshes(terrain.node).find(({ texture }) => texture === startCap.texture.getGFXTexture());
    const uAt = (x) => Math.round(caps.triangles.flat().find((vertex) => vertex.x === x).u);
    expect([0, 16, 496, 512].map(uAt)).to.eql([0, 1, 1, 0]);
  });

  it('makes a cave that a ball rests in, with normals into the air', () => {
    const { terrain } = addStyled({
      style: addStyle({ fillFrame: makeFrame(64, 64) }),
      fill: TerrainFill.CAVE,
      margin: 100,
    });
    const ball = addBall(400, 300);
    step(90);
    expect(ball.node.position.y).to.be.closeTo(210, 1);
    expect([drawnBounds(terrain), terrain.nearest(400, 210).normal.y]).to.eql([[100, 100, 700, 500], 1]);
    expect([isSolid(terrain, 102, 300), isSolid(terrain, 98, 300), isSolid(terrain, 400, 300)]).to.eql([
      true,
      false,
      false,
    ]);
  });

  it('survives copying, gives the plain look back when disabled, and leaks nothing', () => {
    const { terrain, styled } = addStyled({ fill: TerrainFill.CAVE, margin: 50 });
    styled.style = Object.assign(terrain.node.addComponent(TerrainStyle), { sheet: makeTexture(512, 512) });
    step(2);
    const [before, resources] = [drawnTriangles(terrain.node), liveResources()];
    for (const copy of [instantiate(terrain.node), saveAndLoad(terrain.node)]) {
      copy.parent = stage.canvas;
      step();
      expect(drawnTriangles(copy)).to.eql(before);
      copy.destroy();
    }
    step();
    expect(liveResources()).to.eql(resources);
    styled.enabled = false;
    step();
    expect([drawnBounds(terrain), isSolid(terrain, 190, 300)]).to.eql([[200, 272, 600, 400], false]);
  });

  it('has normals into the air at once, also while it has no style', () => {
    const { terrain, styled } = addStyled({ fill: TerrainFill.CAVE });
    expect(terrain.nearest(400, 210).normal.y).to.equal(1);
    styled.fill = TerrainFill.SOLID;
    expect(terrain.nearest(400, 210).normal.y).to.equal(-1);
  });

  it('follows a frame that gets another texture, or loses it', () => {
    const [fillFrame, strip, first, second] = [makeFrame(8, 8), makeFrame(8, 8), makeTexture(8, 8), makeTexture(8, 8)];
    const { terrain } = addStyled({ style: addStyle({ fillFrame, edges: [ruleWith({ frames: [strip] })] }) });
    const drawn = () => (step(), drawnMeshes(terrain.node).map(({ texture }) => texture));
    step();
    [fillFrame.texture, strip.texture] = [first, second];
    expect(drawn().map((texture, i) => texture === [first, second][i].getGFXTexture())).to.eql([true, true]);
    second.destroy();
    step();
    expect(drawn()).to.have.length(1);
  });

  it('reads null in a style as empty', () => {
    const style = addStyle({ edges: null, fillTint: null });
    const { terrain } = addStyled({ style });
    step();
    style.edges = [ruleWith({ frames: null }), ruleWith({ frames: [null, makeFrame(8, 8)], tint: null, offset: 4 })];
    step();
    expect(drawnBounds(terrain)).to.eql([196, 196, 604, 404]);
  });

  it('carries its settings in a level file', () => {
    const { terrain } = addStyled({ fill: TerrainFill.CAVE, margin: 77, seed: 5 });
    const other = addNode().addComponent(CurveTexture2D);
    other.importLevel(terrain.exportLevel());
    expect(other.getComponent(StyledTerrain)).to.include({ fill: TerrainFill.CAVE, margin: 77, seed: 5 });
  });

  it('throws on a bad setting, and warns once about a bad rule while the rest draws', () => {
    const { terrain, styled } = addStyled({
      style: addStyle({ edges: [ruleWith({ frames: [makeFrame(8, 8)], thickness: NaN })] }),
    });
    expect(() => (styled.margin = 0)).to.throw(/margin.* 0/);
    step(3);
    expect(takeWarnings().map((text) => /"Style".*edges\[0\]\.thickness.*NaN/.test(text))).to.eql([true]);
    expect(drawnBounds(terrain)).to.eql([200, 200, 600, 400]);
  });
});
