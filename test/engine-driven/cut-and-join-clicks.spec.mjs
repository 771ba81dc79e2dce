import { expect } from 'chai';
import { expectPoints, useBuiltScenePage } from '../support/editor/driver.mjs';

describe('what a click or a button of Cut and Join acts on', () => {
  const d = useBuiltScenePage();
  const useTool = (tool) => d.in((scene, name) => scene.call('configure', { tool: name }), tool);
  /** The note, the selected nodes' names and the number of undo steps. */
  const state = () =>
    d.in(async ({ call, creator, stage }) => [
      (await call('report', creator.selection, 0, 0)).terrains[0].notice?.[0] ?? '',
      creator.selection.map((uuid) => stage.canvas.getChildByUuid(uuid)?.name),
      creator.undoStack.length,
    ]);

  /** Own is selected. Other lies 200 px under it, with a follower that is drawn 60 px above its curve. */
  const addTwo = (settings = {}) =>
    d.in((scene, given) => {
      const controlPoints = [-200, 0, 200].map((x) => ({ x, y: x ? 0 : 20 }));
      const other = scene.addTerrain('Other', { controlPoints, thickness: 80, ...given }, { y: 100 });
      const grass = new scene.cc.Node('Grass');
      Object.assign(grass, { layer: other.node.layer, parent: other.node });
      const look = { thickness: 30, offset: new scene.cc.Vec2(0, 60) };
      Object.assign(grass.addComponent('CurveTexture2D'), look, { syncTarget: other.node, syncOnOff: true });
      scene.other = other;
      scene.terrain = scene.addTerrain('Own', { thickness: 40 }, { y: 300 });
      scene.creator.selection = [scene.terrain.node.uuid];
      return scene.settle();
    }, settings);

  for (const sculptor of ['layer', 'heightmap', 'heightmap along the normal']) {
    it(`cuts where the ground is clicked, on a slope raised by a ${sculptor}`, async () => {
      const clicked = await d.in((scene, kind) => {
        const terrain = scene.addTerrain('Ground', { controlPoints: [-200, 0, 200].map((x) => ({ x, y: x / 2 })) });
        if (kind === 'layer') terrain.addComponent('TerrainLayers').addLayer('Bump').sculpt(80, 40, 120, 70);
        else {
          const settings = { strength: 100, midLevel: 0, worldScale: 200, alongNormal: kind !== 'heightmap' };
          Object.assign(terrain.addComponent('TerrainHeightmap'), { image: scene.art.rock }, settings);
        }
        return scene.settle().then(() => [60, terrain.heightAt(60)]);
      }, sculptor);
      expect(clicked[1] - 30, 'the height above the curve').to.be.above(20);
      await useTool('cut');
      await d.click(clicked);
      const { x, y } = await d.in(({ terrain }) => ({ ...terrain.getCurvePoints().at(-1) }));
      expectPoints([[x, y]], [clicked], 2);
    });
  }

  it('refuses to cut an end or the inside, and keeps the selection', async () => {
    await addTwo();
    await useTool('cut');
    await d.click([240, 0]);
    expect(await state()).to.eql(['Cut between the ends of the curve: each part needs two points.', ['Own'], 0]);
    await d.click([0, -30]);
    expect(await state()).to.eql(['To cut, click a point, the curve or the edge of the ground.', ['Own'], 0]);
  });

  it('refuses to join a loop, and keeps the selection', async () => {
    await addTwo({ closed: true });
    await useTool('join');
    await d.click([0, -180]);
    const [note, ...rest] = await state();
    expect(note).to.contain('Cut a loop open first');
    expect(rest).to.eql([['Own'], 0]);
  });

  for (const [part, y] of Object.entries({ ground: -230, follower: -135 })) {
    it(`joins another terrain by a click on what its ${part} draws`, async () => {
      await addTwo();
      await useTool('join');
      await d.click([0, y]);
      expect([(await d.points()).length, ...(await state()).slice(1)]).to.eql([7, ['Own'], 1]);
    });
  }

  it('leaves a texture that runs along the curve in place through a cut, a join from the later part and undo', async () => {
    await d.in((scene) => {
      const terrain = scene.addTerrain('Ground', { thickness: 10 });
      const band = new scene.cc.Node('Band');
      Object.assign(band, { layer: terrain.node.layer, parent: terrain.node });
      const look = {
        spFrame: scene.art.rock,
        renderMode: 1,
        thickness: 100,
        syncTarget: terrain.node,
        syncOnOff: true,
      };
      Object.assign(band.addComponent('CurveTexture2D'), look);
    });
    const colors = async () => {
      const picture = await d.look();
      return Array.from({ length: 80 }, (_, i) => picture.at([430 + 2.5 * i, 360])).flat();
    };
    const before = await colors();
    const change = async () => Math.max(...(await colors()).map((value, i) => Math.abs(value - before[i])));
    expect(new Set(before).size, 'the picture has detail').to.be.above(20);
    await useTool('cut');
    await d.click([10, 0]);
    expect([await change(), ...(await state())]).to.satisfy(([most, note]) => most < 8 && note === '');
    await d.in((scene) => {
      scene.creator.selection = ['Ground-001', 'Ground'].map((name) => scene.stage.canvas.getChildByName(name).uuid);
      return scene.run('joinSelected');
    });
    expect(await state()).to.eql(['', ['Ground-001'], 2]);
    expect(await change()).to.be.below(8);
    await d.in((scene) => scene.undo());
    expect(await change()).to.be.below(8);
  });

  it('says that a texture shifts on the added stretch, even where the ends meet', async () => {
    await d.in((scene) => {
      const add = (x) => scene.addTerrain('Band', { renderMode: 1 }, { x }).node.uuid;
      scene.creator.selection = [add(160), add(640)];
      return scene.settle().then(() => scene.run('joinSelected'));
    });
    expect((await state())[0]).to.contain('has shifted');
  });

  it('takes the removed node out of the selection after Join Selected', async () => {
    await addTwo();
    await d.in((scene) => {
      scene.creator.selection.push(scene.other.node.uuid);
      return scene.run('joinSelected');
    });
    expect((await state()).slice(1)).to.eql([['Own'], 1]);
  });

  it("lends an opened loop's band the fill's picture, until it is closed or undone", async () => {
    await d.in((scene) => {
      const controlPoints = [-100, 0, 100].map((x) => ({ x, y: x ? 0 : 100 }));
      scene.addTerrain('Island', { closed: true, controlPoints, spFrame: null, fillFrame: scene.art.rock });
    });
    const band = () => d.in(({ terrain, art }) => terrain.spFrame && terrain.spFrame === art.rock);
    await useTool('cut');
    await d.click([0, 100]);
    const bands = [await band()];
    await d.in((scene) => scene.run('closeLoop'));
    for (let i = 0; i < 3; i++) {
      bands.push(await band());
      if (i < 2) await d.in((scene) => scene.undo());
    }
    expect(bands).to.eql([true, null, true, null]);
  });
});
