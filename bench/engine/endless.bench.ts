// Endless ground at speed: our part of each frame, with colliders, a grass follower, props and origin shifts.
import { Director, director } from 'cc';
import {
  CurveTexture2D,
  EndlessTerrain,
  TerrainHeightmap,
  TerrainProps,
  TerrainRenderMode,
  TerrainZones,
} from '../../extensions/curve-texture-2d/assets';
import type { EndlessStretch } from '../../extensions/curve-texture-2d/assets/features/endless/stretches';
import { formatNumber, median, percentile, type Row } from '../support/measure';
import { allocationsOf, profile } from '../support/probes';
import { addNode, drain, look, tick, undrawn, whiteFrame } from '../support/scene';

const FRAME_MS = 1000 / 60;
/** 3,000 px/s. */
const STEP = 50;
const FRAMES = 1000;
/** Drives of the same route, after one that warms up. */
const PASSES = 3;
/** Drawing in software is slow, and takes a core from the timed code. Our uploads still happen in every frame. */
const DRAW_EVERY = 50;
/** Until V8 optimises a function, it boxes every fractional number. */
const IDLE_WARM_UP_FRAMES = 20000;

/**
 * All our work runs in scripts' updates, in the deferred destruction that follows them, and in handlers of
 * EVENT_BEFORE_DRAW. So this times the whole frame but for the physics step and the renderer.
 */
async function drive(name: string, extra?: 'heightmap' | 'course'): Promise<Row[]> {
  const world = addNode('World');
  const runner = addNode('Runner', world);
  const terrain = addNode('Ground', world).addComponent(CurveTexture2D);
  Object.assign(terrain, { spFrame: whiteFrame(256, 256), thickness: 40, physicsOnOff: true, physicsThickness: 200 });
  const endless = Object.assign(terrain.node.addComponent(EndlessTerrain), { follow: runner, rampLength: 0 });
  if (extra === 'heightmap') terrain.node.addComponent(TerrainHeightmap).image = whiteFrame(128, 128);
  const grass = addNode('Grass', world).addComponent(CurveTexture2D);
  Object.assign(grass, { syncTarget: terrain.node, syncOnOff: true, spFrame: whiteFrame(256, 32) });
  grass.renderMode = TerrainRenderMode.TANGENT_MODE;
  Object.assign(terrain.node.addComponent(TerrainProps), { spriteFrames: [whiteFrame(16, 16)], spacing: 64 });
  endless.shiftDistance = 16384;
  if (extra === 'course') addCourse(endless);

  let [x, spent, since] = [0, 0, NaN];
  const start = (): void => void (since = performance.now());
  const stop = (): void => {
    spent += performance.now() - since || 0;
    since = NaN;
  };
  const frame = (): number => {
    const y = endless.groundAt((x += STEP)) ?? 0;
    const { position } = terrain.node;
    runner.setPosition(position.x + x, position.y + y, 0);
    spent = 0;
    look(runner.position.x, runner.position.y, 1280);
    return spent;
  };
  const marks = [
    [Director.EVENT_BEFORE_UPDATE, start],
    [Director.EVENT_BEFORE_PHYSICS, stop],
    [Director.EVENT_AFTER_PHYSICS, start],
    [Director.EVENT_BEFORE_DRAW, stop],
  ] as const;
  // After the terrain has added its own handlers, so that the last mark follows them.
  for (const [event, mark] of marks) director.on(event, mark);
  const pass = (): number[] => {
    // The jump back to the start is not streaming, and is not counted.
    x = 0;
    frame();
    return Array.from({ length: FRAMES }, (_, i) => {
      if (i % DRAW_EVERY > 0) return undrawn(frame);
      const time = frame();
      drain();
      return time;
    });
  };
  const passes = Array.from({ length: 1 + PASSES }, pass).slice(1);
  await profile(`endless, ${name}`, () => undrawn(frame));
  for (const [event, mark] of marks) director.off(event, mark);
  const idle = (frames: number): void => undrawn(() => Array.from({ length: frames }).forEach(tick));
  if (extra) idle(IDLE_WARM_UP_FRAMES);
  const garbage = extra ? await allocationsOf(() => idle(FRAMES)) : null;
  world.destroy();
  look(0, 0, 1280);

  const quietest = passes[0].map((_, i) => Math.min(...passes.map((times) => times[i])));
  return [
    { ...slowFrames(`99th percentile, ${name}`, passes.flat()), atMost: 10 },
    // This leaves out other processes, and most garbage collection too.
    slowFrames(`  with each frame's best of ${PASSES} drives`, quietest),
    ...(garbage
      ? [
          {
            name: 'Garbage in an idle frame',
            value: Math.round(garbage.ours / FRAMES),
            unit: 'B',
            atMost: 0,
            detail: garbage.sites.join('; '),
          },
        ]
      : []),
  ];
}

/** A ramp and a gap in every 6,000 px, dealt sections, two zones with blends, arcs of coins, and listeners. */
function addCourse(endless: EndlessTerrain): void {
  const { node } = endless;
  endless.heightFunction = (x, base) => {
    const at = ((x % 6000) + 6000) % 6000;
    return at > 5400 && at < 5700 ? null : base + (at > 5000 && at <= 5400 ? 0.45 * (at - 5000) : 0);
  };
  const points = [0, 0, 500, 0, 900, 300, 780, 20, 1400, 0].flatMap((x, i, all) => (i % 2 ? [] : { x, y: all[i + 1] }));
  const level = { format: 'curve-texture-2d', version: 1, settings: { sortInXDirection: false }, points };
  endless.addSection(0, level).isPlaced = false;
  endless.sectionSpacing = 3000;
  const coins = node.addComponent(TerrainProps);
  Object.assign(coins, { spriteFrames: [whiteFrame(16, 16)], spacing: 900, rowSize: 5, arcHeight: 100 });
  coins.filter = ({ x }) => x > 500;
  const zones = node.addComponent(TerrainZones);
  zones.addZone({ from: 0, to: 4000, period: 8000, frame: whiteFrame(256, 256), friction: 0.05, blend: 300 });
  zones.addZone({ from: 4000, to: 8000, period: 8000, props: [coins], blend: 300 });
  const flags = new Map<EndlessStretch, number | null>();
  node.on(EndlessTerrain.STREAMED_IN, (stretch: EndlessStretch) => flags.set(stretch, endless.groundAt(stretch.from)));
  node.on(EndlessTerrain.STREAMED_OUT, (stretch: EndlessStretch) => flags.delete(stretch));
}

function slowFrames(name: string, times: number[]): Row {
  const slow = percentile(times, 0.99);
  const [typical, slowest] = [median(times), Math.max(...times)].map(formatNumber);
  const detail = `${formatNumber(slow)} ms; median ${typical}, slowest ${slowest} of ${times.length} frames`;
  return { name, value: (100 * slow) / FRAME_MS, unit: '% of a frame', detail };
}

export async function run(): Promise<Row[]> {
  return [
    ...(await drive('ground, grass and props')),
    ...(await drive('the same with a heightmap', 'heightmap')),
    ...(await drive('the same as a course', 'course')),
  ];
}
