// Compares what the components declare, on the stand-in for `cc`, with what their inspectors make of it.
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EXTENSION, inspectorSources } from '../../tools/build-editor.ts';
import { bundle } from '../../tools/engine/bundle.ts';
import { TEMP } from '../../tools/paths.ts';
import * as standIn from '../support/stand-in/index.mjs';

const LANGUAGES = { en: /^[ -~±]+$/, zh: /\p{Script=Han}/u };

/** From a file in the repository, because the stand-in imports Box2D from node_modules. */
async function load(code) {
  mkdirSync(TEMP, { recursive: true });
  const folder = mkdtempSync(join(TEMP, 'inspector-labels-'));
  try {
    writeFileSync(join(folder, 'bundle.mjs'), code);
    return await import(pathToFileURL(join(folder, 'bundle.mjs')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function loadComponents() {
  const { code } = await bundle({
    platform: 'node',
    source: `export * as api from './extensions/curve-texture-2d/assets/index.ts';
      export { propertyTypes } from './test/support/stand-in/classes.mjs';
      export { Component, js, PhysicsSystem2D } from 'cc';`,
    cc: { names: Object.keys(standIn), source: `export * from './test/support/stand-in/index.mjs';` },
  });
  return load(code);
}

function loadInspector(source) {
  const stdin = {
    contents: `${source}\nexport { sections };\nexport * from './inspector/rows';`,
    resolveDir: join(EXTENSION, 'source'),
  };
  return load(buildSync({ stdin, bundle: true, write: false, format: 'esm', platform: 'node' }).outputFiles[0].text);
}

describe('the inspectors', function () {
  this.timeout(300_000);
  const sources = inspectorSources();
  let project;
  before(async () => (project = await loadComponents()));
  afterEach(() => delete globalThis.Editor);

  const visibleProperties = (type) =>
    Object.entries(project.propertyTypes.get(type) ?? {}).filter(([name]) => !name.startsWith('_'));

  /** As Creator's: an enum lists its members, and a list of objects has one item. Collision groups are the user's to name. */
  function dumpOf(type) {
    const isEnum = type?.constructor === Object && !type.name && type !== project.PhysicsSystem2D.PhysicsGroup;
    const members = Object.entries(isEnum ? type : {}).filter(([, value]) => typeof value === 'number');
    const fields = Array.isArray(type) ? visibleProperties(type[0]) : [];
    return {
      type: 'any',
      enumList: members.map(([name, value]) => ({ name, value })),
      value: [{ value: Object.fromEntries(fields.map(([name, field]) => [name, dumpOf(field)])) }],
    };
  }

  function expectText(path, { displayName, tooltip, enumList, value }, pattern) {
    expect(displayName ?? '', `the label of ${path}`).to.match(pattern);
    if (tooltip) expect(tooltip, `the tooltip of ${path}`).to.match(pattern);
    for (const { name } of enumList) expect(name, `an option of ${path}`).to.match(pattern);
    for (const [name, field] of Object.entries(value[0].value)) expectText(`${path}.${name}`, field, pattern);
  }

  it('are in the manifest, one for each component that has a visible property', () => {
    const { api, Component, js } = project;
    const components = Object.values(api).filter((type) => type.prototype instanceof Component);
    const names = components.filter((type) => visibleProperties(type).length > 0).map(js.getClassName);
    expect(sources).to.have.keys(names);
    const { contributions } = JSON.parse(readFileSync(join(EXTENSION, 'package.json'), 'utf8'));
    expect(contributions.inspector.section.node, 'Run "npm run build"').to.have.keys(names);
  });

  for (const [component, source] of Object.entries(sources)) {
    it(`label each visible property of ${component} once, in both languages`, async () => {
      const { sections, rowsOf, labelDump } = await loadInspector(source);
      const rows = sections.flatMap((section) => Array.from(rowsOf(section, sections)));
      const types = Object.fromEntries(visibleProperties(project.js.getClassByName(component)));
      const inWidgets = sections.flatMap(({ covers }) => covers ?? []);
      expect([...rows.map(([name]) => name), ...inWidgets]).to.have.members(Object.keys(types));
      for (const [name, row] of rows) {
        expect(!!row.setting && !!(row.label ?? row.options), `${name} has a label besides its schema's`).to.equal(
          false,
        );
        for (const [language, pattern] of Object.entries(LANGUAGES)) {
          globalThis.Editor = { I18n: { getLanguage: () => language } };
          const dump = dumpOf(types[name]);
          labelDump(dump, row);
          expectText(name, dump, pattern);
        }
      }
    });
  }

  it("give a schema's new setting a row, and hide it with the rest of its section", async () => {
    const { sections, rowsOf } = await loadInspector(sources.CurveTexture2D);
    const physics = sections.find(({ schema }) => schema?.friction);
    physics.schema = { ...physics.schema, grip: { label: ['Grip', '抓地力'] } };
    const [name, { setting, applies }] = Array.from(rowsOf(physics, sections)).pop();
    expect([name, setting.label[1], applies({}), applies({ physicsOnOff: true })]).to.eql([
      'grip',
      '抓地力',
      false,
      true,
    ]);
  });
});
