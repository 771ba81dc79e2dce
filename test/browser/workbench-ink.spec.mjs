import { expect } from 'chai';
import { useWorkbench } from '../support/workbench.mjs';

describe("the workbench's ink scene", function () {
  this.timeout(180_000);
  const open = useWorkbench();

  it('splats, shoots, scores, clears and restores, and then draws no more frames', async () => {
    const user = await open({ scene: 'ink' });
    const shares = async () =>
      (await user.page.locator('.ink-score').allTextContents()).map((text) => parseFloat(text.split(' ')[1]));
    const spot = { x: 0, y: -260 };
    const isPink = async () => {
      const [r, g, b] = await user.colorAt(spot);
      return r > 200 && b > g + 30;
    };
    await user.idle();
    expect((await shares()).map((share) => share > 0)).to.eql([true, true, false, false]);
    await user.choose('Team', 'Pink');
    await user.click(spot);
    expect([await isPink(), (await shares())[2] > 0]).to.eql([true, true]);

    await user.choose('Team', 'Green');
    await user.button('Shoot');
    await user.drag({ x: -300, y: 60 }, { x: -100, y: -40 });
    await user.idle();
    const played = await shares();
    expect(played[3]).to.be.above(0);

    await user.button('Save ink');
    await user.button('Clear ink');
    expect([await isPink(), await shares()]).to.eql([false, [0, 0, 0, 0]]);
    await user.button('Restore ink');
    expect([await isPink(), await shares()]).to.eql([true, played]);
  });

  it("paints what a terrain's style draws", async () => {
    const user = await open({ scene: 'ink' });
    const spot = await user.read(({ stage }) => {
      const { curve } = stage.terrains.at(-1);
      const points = curve.getPoints();
      return { x: points[0].x, y: Math.max(...points.map(({ y }) => y)) + 70 };
    });
    const paintsSpot = async () => {
      await user.click(spot);
      const [r, g, b] = await user.colorAt(spot);
      return r > 200 && b > g + 30;
    };
    await user.choose('Team', 'Pink');
    expect(await paintsSpot()).to.equal(false);
    await user.read(({ stage }) => void (stage.selected = stage.terrains.at(-1)));
    await user.drawn();
    await user.choose('Style', 'Cavern');
    await user.choose('Fill', 'Outside (cave)');
    expect(await paintsSpot()).to.equal(true);
  });
});
