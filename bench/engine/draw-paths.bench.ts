// Finds the size at which both draw paths cost the same, by timing idle frames of terrains that share a texture.
import { director, Vec2 } from 'cc';
import { TerrainDrawPath } from '../../extensions/curve-texture-2d/assets';
import { MAX_BATCHED_VERTICES } from '../../extensions/curve-texture-2d/assets/base/engine/draw/draw-path';
import { hills, SPACING } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { drain, look, settle, tick } from '../support/scene';

const TERRAINS = 10;
const POINT_COUNTS = [4, 16, 48, 128, 256, 512, 1024];
const WARM_UP_FRAMES = 100;
/** Pixels. It fits in one chunk, and so is one draw call on the mesh path. */
const WIDTH = 4000;
const FRAMES = 101;

function timeFrame(): number {
  const spent = time(tick);
  drain();
  return spent;
}

function measure(points: number): { vertices: number; mesh: number; batched: number } {
  const line = hills(points).map(({ x, y }) => new Vec2((x * WIDTH) / (points * SPACING), y));
  const terrains = Array.from({ length: TERRAINS }, () => ours(line, { mode: 'vertical', colliders: false }));
  // They would share a frame, so they cannot take turns. Single frames are short enough to miss a busy spell.
  const [batched, mesh] = [TerrainDrawPath.BATCHED, TerrainDrawPath.MESH].map((path) => {
    for (const { component } of terrains) component.drawPath = path;
    settle();
    for (let frame = 0; frame < WARM_UP_FRAMES; frame++) timeFrame();
    return median(Array.from({ length: FRAMES }, timeFrame));
  });
  // A band has two vertices more than it has triangles.
  const vertices = Math.round(director.root!.device.numTris / TERRAINS) + 2;
  for (const terrain of terrains) terrain.destroy();
  return { vertices, mesh, batched };
}

export async function run(): Promise<Row[]> {
  // Filling pixels is the same work on both paths, and slow in software.
  const { gl } = director.root!.device as unknown as { gl: WebGL2RenderingContext };
  gl.enable(gl.RASTERIZER_DISCARD);
  look(0, 0, 4 * WIDTH);
  // Warms both paths up.
  measure(POINT_COUNTS[0]);
  const rows: Row[] = [];
  const sizes: number[] = [];
  for (const points of POINT_COUNTS) {
    const { vertices, mesh, batched } = measure(points);
    rows.push(ratio(`Batched over mesh, ${vertices} vertices each`, batched, mesh, 'ms'));
    sizes.push(vertices);
  }
  gl.disable(gl.RASTERIZER_DISCARD);
  // Small terrains cost about the same on both paths, so the crossing is where batching stays the slower.
  const after = rows.map(({ value }) => value > 1).lastIndexOf(false) + 1;
  if (after < 1 || after === rows.length) return rows;
  const share = Math.log(rows[after - 1].value) / Math.log(rows[after - 1].value / rows[after].value);
  const crossing = sizes[after - 1] * (sizes[after] / sizes[after - 1]) ** share;
  return [
    ...rows,
    ratio("Crossing over AUTOMATIC's limit", crossing, MAX_BATCHED_VERTICES, 'vertices', { atLeast: 0.5 }),
  ];
}
