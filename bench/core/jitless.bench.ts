// The core with and without a JIT, which mini-games on iOS do not have. Each column is timed in a Node of its own.
import { execFileSync } from 'node:child_process';
import { InkBaker } from '../../extensions/curve-texture-2d/assets/features/ink/ink-baker';
import { InkSheet } from '../../extensions/curve-texture-2d/assets/features/ink/ink-sheet';
import { InkWorld } from '../../extensions/curve-texture-2d/assets/features/ink/ink-world';
import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import { createTile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import { HeadlessTerrain } from '../../node/headless-terrain';
import { BAND_DEPTH, cycle, GROUND_DEPTH, hills, PHASES, SMOOTHNESS, SPACING } from '../support/hills';
import { formatNumber, median, time, type Row } from '../support/measure';
import { layeredTerrain } from './layers.bench';

const POINTS = 200;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const WARM_UP_MS = 250;
const TIMED_MS = 150;

/** Does the work for the nth time, and gives its milliseconds. */
type Sampler = (n: number) => number;

/** Numbers in a row spread evenly from 0 to 1. */
const spread = (n: number): number => (n * GOLDEN) % 1;

function ground(renderMode = TerrainRenderMode.VERTICAL_MODE, points = POINTS): HeadlessTerrain {
  const terrain = new HeadlessTerrain({ renderMode, smoothness: SMOOTHNESS });
  const textureHeight = renderMode === TerrainRenderMode.VERTICAL_MODE ? GROUND_DEPTH : BAND_DEPTH;
  terrain.core.setArt(createTile({ texture: null, textureWidth: 512, textureHeight }), null, false);
  terrain.controlPoints = hills(points);
  return terrain;
}

/** Changes every point. With `build`, only that is timed, after the curve has been sampled. */
function rebuilding({ core }: HeadlessTerrain, build?: () => unknown): Sampler {
  const next = cycle(PHASES.map((phase) => hills(POINTS, phase)));
  const sample = (): void => {
    core.setPoints(next(), null);
    core.beforeRebuild();
  };
  return () => {
    const sampling = time(sample);
    return build ? time(build) : sampling;
  };
}

function meshing(renderMode: TerrainRenderMode): Sampler {
  const terrain = ground(renderMode);
  const view = new View();
  return rebuilding(terrain, () => terrain.core.updateMesh(view));
}

/** Brings the convex pieces, and the mesh of one screen round `x`, up to date. */
function flusher({ core }: HeadlessTerrain): (x: number) => void {
  const solid = new TerrainSolid(core.surface, core.solid.shape);
  const view = new View();
  return (x) => {
    const y = core.queries.heightAt(x) ?? 0;
    view.box.set(x - 640, y - 360, x + 640, y + 360);
    core.beforeRebuild();
    core.updateMesh(view);
    solid.update();
  };
}

export const WORK: Record<string, () => Sampler> = {
  'Sample a curve of 200 points': () => rebuilding(ground()),
  'Its mesh, vertical': () => meshing(TerrainRenderMode.VERTICAL_MODE),
  'Its mesh, centred band': () => meshing(TerrainRenderMode.TANGENT_MODE_CENTER),

  'Its collider pieces'() {
    const terrain = ground();
    const solid = new TerrainSolid(terrain.core.surface, terrain.core.solid.shape);
    return rebuilding(terrain, () => solid.update());
  },

  '100 each of heightAt, nearest, raycast and sampleAt'() {
    const terrain = ground();
    const out = createSample();
    return () =>
      time(() => {
        for (let i = 1; i <= 100; i++) {
          const x = SPACING * (1 + spread(i) * (POINTS - 3));
          terrain.heightAt(x);
          terrain.nearest(x, 300, out);
          terrain.raycast({ x, y: 400 }, { x: x + 50, y: 0 }, out);
          terrain.sampleAt(x, out);
        }
      });
  },

  'A sculpt dab, with mesh and pieces'() {
    const dab = layeredTerrain(0);
    return (n) => dab(1000 + 390_000 * spread(n), 'sculpt');
  },

  'An ink splat of radius 32 px, with its lighting'() {
    const world = new InkWorld();
    const { core } = ground(TerrainRenderMode.VERTICAL_MODE, 20);
    world.add(new InkSheet(core.surface, core.look));
    const baker = new InkBaker(world);
    let texels = 0;
    const paint = (team: number, x: number, y: number, radius: number): void => {
      texels = 0;
      world.splat(team, { x, y }, { x: 0, y: -1 }, radius);
      baker.bake((_x, _y, width, height) => (texels += width * height));
    };
    paint(0, 1000, -100, 4096);
    if (texels === 0 || world.density !== 1) throw new Error('The ground was to be painted at full density.');
    return (n) => time(() => paint(n % 4, 150 + 1700 * ((n * 0.7548777) % 1), -120 * ((n * 0.5698403) % 1), 32));
  },

  'A crater of radius 40, with mesh and pieces'() {
    const terrain = ground(TerrainRenderMode.VERTICAL_MODE, 2000);
    const cuts = terrain.destructible;
    const flush = flusher(terrain);
    return (n) => {
      const x = SPACING * (2 + 1996 * spread(n));
      const y = cuts.groundBelow(x) as number;
      flush(x);
      return time(() => {
        cuts.carveCircle(x, y, 40);
        flush(x);
      });
    };
  },

  'Stream 512 px of endless ground, with mesh and pieces'() {
    const terrain = ground();
    terrain.endless.enabled = true;
    const flush = flusher(terrain);
    return (n) =>
      time(() => {
        terrain.streamAround(512 * n);
        flush(512 * n);
      });
  },
};

/** The median milliseconds of each kind of work, in this process. */
export function timeAll(): number[] {
  return Object.values(WORK).map((prepare) => {
    const sample = prepare();
    let n = 0;
    const sampleFor = (milliseconds: number): number[] => {
      const times: number[] = [];
      for (const end = performance.now() + milliseconds; times.length < 11 || performance.now() < end;) {
        times.push(sample(n++));
      }
      return times;
    };
    // The first call makes tables and buffers.
    sample(n++);
    sampleFor(WARM_UP_MS);
    return median(sampleFor(TIMED_MS));
  });
}

function timeInNode(...flags: string[]): number[] {
  const script = `console.log(JSON.stringify((await import(${JSON.stringify(import.meta.url)})).timeAll()))`;
  const options = [...flags, '--input-type=module', '--eval', script];
  return JSON.parse(execFileSync(process.execPath, options, { encoding: 'utf8', stdio: 'pipe' })) as number[];
}

export function run(): Promise<Row[]> {
  const [withJit, without] = [timeInNode(), timeInNode('--jitless')];
  const rows = Object.keys(WORK).map((name, i) => ({
    name,
    value: without[i],
    unit: 'ms',
    detail: `without a JIT; ${formatNumber(without[i] / withJit[i])}× the ${formatNumber(withJit[i])} ms with one`,
  }));
  return Promise.resolve(rows);
}
