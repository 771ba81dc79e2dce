// Script settings are the user's to choose. test/component/script-settings.each-setting.spec.mjs runs the results.
import { expect } from 'chai';
import { join } from 'node:path';
import { compileLikeCreator, SCRIPT_SETTINGS } from '../../tools/engine/creator-compile.ts';
import { MOUNT, SAMPLES, walk } from '../../tools/paths.ts';

const SCRIPTS = [MOUNT, SAMPLES].flatMap(walk).filter((file) => /(?<!\.d)\.(ts|mjs)$/.test(file));
const compile = (source, settingOff) => compileLikeCreator(join(MOUNT, 'example.ts'), source, settingOff);

describe("Creator's script settings", function () {
  this.timeout(300_000);

  for (const setting of SCRIPT_SETTINGS) {
    it(`the mount and the samples compile with ${setting} off`, async () => {
      expect(SCRIPTS).to.include.members([join(MOUNT, 'index.ts'), join(SAMPLES, 'scripts/SampleCar.ts')]);
      for (const file of SCRIPTS) await compileLikeCreator(file, undefined, setting);
    });
  }

  it('a `declare` field compiles only with allowDeclareFields on', async () => {
    const source = 'export class A { declare size: number; }';
    expect(await compile(source)).to.not.include('size');
    expect(await compile(source, 'allowDeclareFields').catch(String)).to.match(/'declare'.*allowDeclareFields/);
  });

  it('the other two reach the compiler', async () => {
    const [field, spread] = ['export class A { size?: number; }', 'export const list = [...new Set([1])];'];
    expect(await compile(field)).to.include('defineProperty');
    expect(await compile(field, 'useDefineForClassFields')).to.not.include('defineProperty');
    expect(await compile(spread)).to.not.include('toConsumableArray');
    expect(await compile(spread, 'loose')).to.include('toConsumableArray');
  });
});
