import { expect } from 'chai';
import { launchChromium } from '../../../../tools/chromium.ts';
import { buildExtension } from '../../../support/editor/built.mjs';
import { useScenePage } from '../../../support/editor/driver.mjs';
import { openInspector } from '../../../support/editor/inspector-page.mjs';

describe("the inspector's point-node buttons", () => {
  let browser, built;
  before(async () => {
    built = buildExtension();
    browser = await launchChromium();
  });
  const d = useScenePage(
    () => browser,
    () => built,
  );
  after(async () => {
    await browser.close();
    built.remove();
  });

  it('convert both ways, one step each, and leave the mouse to the move tool meanwhile', async () => {
    await d.in((scene) => void scene.addTerrain());
    const inspector = await openInspector(browser, d, built.script('inspectors/CurveTexture2D'));
    const toNodes = inspector.page.getByRole('button', { name: 'Convert to Point Nodes' });
    const toPoints = inspector.page.getByRole('button', { name: 'Convert Nodes Back to Points' });
    const reason = inspector.page.getByText('the Points group is hidden');
    const markerArea = async () =>
      (await d.look('point-node-markers')).count(await d.toPage([80, 0]), 6, [255, 255, 255]);
    await toNodes.waitFor();
    expect([await reason.isVisible(), await markerArea()]).to.eql([false, 0]);
    await toNodes.click();
    await toPoints.waitFor();
    expect(await reason.isVisible()).to.equal(true);
    expect(await markerArea()).to.be.above(10);
    await d.drag([
      [80, 0],
      [80, 50],
    ]);
    expect(await d.in(({ creator }) => creator.passed)).to.include('mousedown');
    await d.in(({ terrain }) => terrain.getComponent('CurvePointNodes').container.children[1].setPosition(-80, 70, 0));
    await toPoints.click();
    await toNodes.waitFor();
    await inspector.close();
    expect(await d.points()).to.eql([
      [-240, 0],
      [-80, 70],
      [80, 0],
      [240, 0],
    ]);
    const left = await d.in(({ terrain: { node }, creator }) => [
      node.getChildByName('Points'),
      node.getComponent('CurvePointNodes'),
      creator.undoStack.length,
    ]);
    expect(left).to.eql([null, null, 2]);
  });
});
