import { expect } from 'chai';
import { compressUuid } from '../../tools/asset-ids.ts';
import { runMigrate } from '../../tools/cli/commands.ts';
import { newProject } from '../support/creator-project.mjs';
import { component, node, readAsset, sceneText, writeAssets } from '../support/store-plugin.mjs';

describe("migrating a script that has only the Store plugin's name", function () {
  this.timeout(60_000);
  let project;
  beforeEach(() => (project = newProject()));
  afterEach(() => project.remove());
  const migrate = (files) => (writeAssets(project, files), runMigrate(project.folder));

  for (const [script, code] of [
    ['CurveTexture.ts', 'export class CurveTexture {}'],
    ['Ground.ts', "@ccclass('CurveTexture') export class Ground {}"],
  ]) {
    it(`reports a terrain with no known field, whose script is ${script} under another uuid`, () => {
      const uuid = 'a1b2c3d4-1111-4222-8333-444455556666';
      const text = sceneText([node('A', {}, component(compressUuid(uuid), { depth: 80 }))]);
      const scripts = { [script]: code, [`${script}.meta`]: JSON.stringify({ uuid }), 'Game.ts': 'CurveTexture' };
      const report = migrate({ 'a.scene': text, ...scripts });
      expect(report).to.match(/^None of what was found can be converted/);
      expect(report).to.match(new RegExp(`Canvas/A: Its class, assets/${script}, .* Rebuild this terrain by hand`));
      expect(report.split('once the terrains that they use are converted:\n')[1]).to.equal(
        '  assets/Game.ts, line 1: CurveTexture',
      );
      expect(readAsset(project, 'a.scene')).to.equal(text);
      expect(migrate({ 'a.scene': sceneText([]) })).to.match(/^No scene or prefab holds a terrain[^]*Game.ts/);
    });
  }
});
