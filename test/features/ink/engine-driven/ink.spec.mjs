import { expect } from 'chai';
import { HeadlessInk, HeadlessTerrain } from '../../../../node/index.ts';
import { openEnginePage } from '../../../../tools/engine/page.ts';

const source = `
  import { CurveTexture2D } from 'db://curve-texture-2d/index';
  import { openSample, run } from './test/support/samples.mjs';
  let sample;
  const field = () => sample.component('Arena', 'InkField');
  export const open = async () => void (sample = await openSample('ink-turf'));
  export const play = (frames) => run(frames);
  export const player = () => ({ ...sample.node('Player').worldPosition, share: field().coverage(0) });
  export function replay(splats) {
    for (const name of ['Player', 'Rival']) sample.node(name).active = false;
    field().clear();
    for (const splat of splats) (field().splat(...splat), run(2));
    const surfaces = field().getComponentsInChildren(CurveTexture2D).map((terrain) => {
      const { name, position, scale } = terrain.node;
      const options = { id: name, x: position.x, y: position.y, scaleX: scale.x, filled: !!terrain.fillFrame };
      return { level: terrain.exportLevel(), options: { ...options, frameHeight: terrain.spFrame?.rect.height } };
    });
    return { surfaces, ink: field().save(), shares: [0, 1, 2, 3].map((team) => field().coverage(team)) };
  }`;

describe('the ink turf sample, driven', () => {
  let engine;
  before(async () => {
    engine = await openEnginePage({ source, width: 640, height: 360 });
    await engine.page.focus('#GameCanvas');
  });
  beforeEach(() => engine.call('open'));
  afterEach(() => expect(engine.problems).to.eql([]));
  after(() => engine.close());

  it('walks and jumps by keys, walks by a button, and shoots at the pointer', async () => {
    const { keyboard, mouse } = engine.page;
    const after = async (frames) => (await engine.call('play', frames), engine.call('player'));
    const start = await after(10);
    await keyboard.down('ArrowRight');
    const walked = await after(30);
    await keyboard.up('ArrowRight');
    expect(walked.x - start.x).to.be.closeTo(95, 7);
    await keyboard.down('ArrowUp');
    await after(2);
    await keyboard.up('ArrowUp');
    expect((await after(60)).y, 'on the ledge').to.be.closeTo(-26, 3);
    await mouse.move(40, 322);
    await mouse.down();
    const pressed = await after(5);
    await mouse.up();
    expect([pressed.x < walked.x - 8, (await after(30)).share]).to.eql([true, 0]);
    await mouse.move(320, 150);
    await mouse.down();
    await after(2);
    await mouse.up();
    expect((await after(40)).share).to.be.above(0.001);
  });

  it('gets, to the texel, the ink and the score that Node gets from the same splats', async () => {
    const splats = Array.from({ length: 80 }, (_, i) => {
      const position = { x: ((i * 137.3) % 1300) - 650, y: ((i * 71.9) % 380) - 260 };
      return [i % 4, position, { x: ((i * 3) % 7) - 3, y: ((i * 2) % 5) - 3 }, 20 + (i % 40)];
    });
    const { surfaces, ink, shares } = await engine.call('replay', splats);
    const server = new HeadlessInk();
    for (const { level, options } of surfaces) {
      const terrain = new HeadlessTerrain();
      terrain.importLevel(level);
      server.setSurface(terrain, options);
    }
    for (const splat of splats) server.splat(...splat);
    expect(server.save() === ink).to.equal(true);
    expect([0, 1, 2, 3].map((team) => server.coverage(team))).to.eql(shares);
    expect(Math.min(...shares)).to.be.above(0.003);
  });
});
