import { expect } from 'chai';
import { useBuiltScenePage } from '../../../support/editor/driver.mjs';

describe('zones in the built editor side', () => {
  const d = useBuiltScenePage();

  it('stay in place when the pivot is centred, and undo takes that back', async () => {
    const worldEnds = () =>
      d.in(({ ground }) =>
        ground
          .getComponent('TerrainZones')
          .zones.flatMap(({ from, to }) => [from, to].map((x) => (x + ground.node.position.x).toFixed(2))),
      );
    await d.in((scene) => {
      scene.ground = scene.addTerrain();
      scene.ground.controlPoints = [0, 200, 600].map((x) => ({ x, y: 0 }));
      const zones = scene.ground.addComponent('TerrainZones');
      zones.addZone({ from: 100, to: 250 });
      zones.addZone({ from: 400 });
    });
    const [ends, saved] = [await worldEnds(), await d.in((scene) => scene.saved())];
    await d.in((scene) => scene.run('centrePivot'));
    expect(await d.in(({ ground }) => ground.getComponent('TerrainZones').zones[0].from)).to.be.closeTo(-200, 0.01);
    expect(await worldEnds()).to.eql(ends);
    await d.in((scene) => scene.undo());
    expect(await d.in((scene) => scene.saved())).to.eql(saved);
  });
});
