import { director, Layers } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D, TerrainDrawPath } from '../../extensions/curve-texture-2d/assets/base/index.ts';
import { CurveEditor } from '../../extensions/curve-texture-2d/assets/features/handles/curve-editor.ts';
import { HandleDisplay } from '../../extensions/curve-texture-2d/assets/features/handles/engine/handle-display.ts';
import { SurfaceCurve } from '../../extensions/curve-texture-2d/assets/features/handles/surface-curve.ts';
import { countDifferences } from '../support/pictures.mjs';
import { openSample, run } from '../support/samples.mjs';
import { addNode, readPixels, screenshot, stage, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

/** The paths round positions differently, which can move one of the samples of a pixel on an edge. */
const EDGE_CHANNELS = 60;

describe('the two draw paths give the same picture', () => {
  const samples = {
    'hill-climb': 'followers and props',
    platformer: 'styles',
    islands: 'fills',
    'ice-and-bombs': 'painted layers',
    'ink-turf': 'ink',
    artillery: 'cut-outs and rims',
    'runtime-editing': 'handles in the game',
  };
  for (const [name, shown] of Object.entries(samples)) {
    it(`of ${shown}`, async () => {
      const { scene } = await openSample(name);
      const terrains = scene.getComponentsInChildren(CurveTexture2D);
      const field = scene.getComponentInChildren('InkField');
      for (const terrain of field ? terrains : []) {
        const { position, normal } = terrain.sampleAtWorld(terrain.length / 2);
        field.splat(1, position, normal.negative(), 60);
      }
      run(3);
      director.pause();
      const [mesh, batched] = [TerrainDrawPath.MESH, TerrainDrawPath.BATCHED].map((drawPath) => {
        for (const terrain of terrains) terrain.drawPath = drawPath;
        step();
        const kinds = ['cc.MeshRenderer', 'CurveTexture2DPatch'];
        const used = kinds.filter((kind) =>
          scene.getComponentsInChildren(kind).some((each) => each.enabledInHierarchy),
        );
        expect(used).to.eql([kinds[drawPath - 1]]);
        return readPixels();
      });
      await screenshot(`batched-${name}`);
      expect(countDifferences(mesh, batched)).to.be.at.most(EDGE_CHANNELS);
    });
  }

  it("of the scene view's handles, which are under no Canvas", () => {
    const terrain = addTerrain({ enabled: false }, { x: 400, y: 300 });
    const curve = new SurfaceCurve(() => terrain.core.surface);
    const display = new HandleDisplay(terrain, curve);
    const editor = new CurveEditor(curve, display.view);
    const gizmos = addNode('Gizmos', { parent: stage.scene });
    stage.camera.visibility |= Layers.Enum.GIZMOS;
    step();
    const empty = readPixels();
    const look = (path) => {
      display.lookThrough(stage.camera);
      display.place(gizmos, Layers.Enum.GIZMOS).meshView.path = path;
      display.draw(editor, {});
      step();
      return readPixels();
    };
    const mesh = look(TerrainDrawPath.MESH);
    expect(countDifferences(mesh, look(TerrainDrawPath.BATCHED))).to.be.at.most(EDGE_CHANNELS);
    expect(countDifferences(mesh, empty)).to.be.above(1000);
    display.clear();
  });
});
