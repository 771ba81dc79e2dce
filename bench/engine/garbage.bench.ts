// Bytes allocated a frame, idle and with a moving rope.
import { garbageRows } from '../support/garbage';
import { hills, SPACING } from '../support/hills';
import type { Row } from '../support/measure';
import { ours } from '../support/ours';
import { look } from '../support/scene';

const ROPE_POINTS = 12;

export async function run(): Promise<Row[]> {
  look((ROPE_POINTS * SPACING) / 2, 200, 1280);
  const ground = ours(hills(200), { mode: 'centred', colliders: true });
  const idle = await garbageRows('Idle frame', () => {});
  ground.destroy();

  const { component: rope } = ours(hills(ROPE_POINTS), { mode: 'centred', colliders: false });
  rope.sortInXDirection = false;
  const shapes = Array.from({ length: 50 }, (_, i) => hills(ROPE_POINTS, (2 * Math.PI * i) / 50));
  const swing = (frame: number): void => shapes[frame % shapes.length].forEach(({ x, y }, i) => rope.setPoint(i, x, y));
  return [...idle, ...(await garbageRows('Rope moved every frame', swing))];
}
