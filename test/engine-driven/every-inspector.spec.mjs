// Saves temp/screenshots/inspector-<component>-<language>.png. Look at them after a change to an inspector.
import { expect } from 'chai';
import { inspectorSources } from '../../tools/build-editor.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { buildExtension } from '../support/editor/built.mjs';
import { screenshotPath, useScenePage } from '../support/editor/driver.mjs';
import { openInspector } from '../support/editor/inspector-page.mjs';

const COMPONENTS = Object.keys(inspectorSources());
const HAN = /\p{Script=Han}/u;
const LANGUAGES = {
  en: { other: 'Other', isTranslated: (text) => !HAN.test(text) && !/^_*[a-z]+[A-Z]/.test(text) },
  zh: { other: '其他', isTranslated: (text) => HAN.test(text) || !/[a-z]{2}/i.test(text) },
};
/** Visible properties that have no row: a widget edits them, or the component's state rules them out. */
const WITHOUT_ROW = {
  CurveTexture2D: ['controlPoints', 'sortInXDirection', 'flatBottom', 'baseLine', 'caps', 'capFrame'],
  TerrainProps: ['startX', 'rowSpacing', 'arcHeight'],
};
/** A narrow panel, in pixels. */
const WIDTH = 320;

/** Runs in the page. Every label and tooltip of ours, and the texts that are cut off or run into a neighbour. */
function readPanel(root) {
  const all = Array.from(root.querySelectorAll('*')).filter((each) => each.offsetParent);
  const leaves = all.filter((each) => each.matches('select, input') || (each.textContent && !each.firstElementChild));
  const describe = (each) => each.textContent || each.value;
  const textsOf = (each) =>
    Array.from(each.options ?? (each.firstElementChild ? [] : [each]), (part) => part.textContent);
  const isCreators = (each) => each.closest('[data-key="group"] .controls, ui-prop button');
  const texts = all.filter((each) => !isCreators(each)).flatMap((each) => [each.title, ...textsOf(each)]);

  const pen = document.createElement('canvas').getContext('2d');
  const isClipped = (each) => {
    if (each.getBoundingClientRect().right > root.getBoundingClientRect().right + 1) return true;
    if (!each.matches('select')) return each.scrollWidth > each.clientWidth;
    const { font, appearance, paddingLeft, paddingRight } = getComputedStyle(each);
    pen.font = font;
    // The browser's own arrow takes about 20 pixels.
    const room =
      each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (appearance === 'none' ? 0 : 20);
    return textsOf(each).some((text) => pen.measureText(text).width > room);
  };
  const overlap = (first, second) => {
    const [a, b] = [first, second].map((each) => each.getBoundingClientRect());
    return (
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    );
  };
  return {
    texts: texts.filter(Boolean),
    clipped: leaves.filter(isClipped).map(describe),
    overlapping: leaves.filter((a) => leaves.some((b) => a !== b && overlap(a, b))).map(describe),
    rows: all.flatMap((each) => each.dataset.key ?? []),
  };
}

describe("every component's built inspector", () => {
  let browser, built, inspector;
  before(async () => {
    built = buildExtension();
    browser = await launchChromium();
  });
  afterEach(async () => {
    await inspector?.close();
    inspector = undefined;
  });
  const d = useScenePage(
    () => browser,
    () => built,
    { entry: 'test/support/editor/components-page.mjs' },
  );
  after(async () => {
    await browser.close();
    built.remove();
  });

  it('exists, if the component has a property to show', async () => {
    expect(await d.in((scene) => scene.inspectable())).to.have.members(COMPONENTS);
  });

  const READY = {
    CurveTexture2D: /(Points|控制点) \d/,
    DestructibleTerrain: /^(Clear Saved Cuts|清除已保存的挖填)$/,
    TerrainLayers: /^(Remove Material|删除材质)$/,
  };
  for (const component of COMPONENTS) {
    for (const [language, { other, isTranslated }] of Object.entries(LANGUAGES)) {
      it(`shows all of ${component}, readably: ${language}`, async () => {
        await d.in((scene, name) => scene.inspect(name), component);
        const options = { language, width: WIDTH, ready: READY[component] ?? null };
        inspector = await openInspector(browser, d, built.script(`inspectors/${component}`), options);
        const root = inspector.page.locator('.root');
        await root.screenshot({ path: screenshotPath(`inspector-${component}-${language}`) });

        const { texts, clipped, overlapping, rows } = await root.evaluate(readPanel);
        const dumps = Object.values(await d.in((scene) => scene.dump().value));
        const visible = dumps.filter((dump) => dump.visible).map((dump) => dump.name);
        expect([...rows, ...(WITHOUT_ROW[component] ?? [])]).to.have.members(visible);
        expect({
          firstRow: rows[0],
          hasOther: texts.includes(other),
          untranslated: texts.filter((text) => !isTranslated(text)),
          clipped,
          overlapping,
        }).to.eql({ firstRow: '__scriptAsset', hasOther: false, untranslated: [], clipped: [], overlapping: [] });
      });
    }
  }
});
