// Garbage from a rope that nodes drive.
import { CurvePointNodes } from '../../extensions/curve-texture-2d/assets/features/point-nodes/engine/CurvePointNodes';
import { hills, SPACING } from '../support/hills';
import type { Row } from '../support/measure';
import { ours } from '../support/ours';
import { allocationsOf } from '../support/probes';
import { look, settle, tick } from '../support/scene';

const LINKS = 12;
const WARM_UP_FRAMES = 6000;
const FRAMES = 1000;

export async function run(): Promise<Row[]> {
  look((LINKS * SPACING) / 2, 200, 1280);
  const { component: rope } = ours(hills(LINKS), { mode: 'centred', colliders: false });
  rope.sortInXDirection = false;
  const links = rope.node.addComponent(CurvePointNodes).createNodes();
  const poses = Array.from({ length: 50 }, (_, i) => hills(LINKS, (2 * Math.PI * i) / 50));
  const play = (frames: number, isMoving: boolean): void => {
    for (let frame = 0; frame < frames; frame++) {
      if (isMoving) poses[frame % poses.length].forEach(({ x, y }, i) => links[i].setPosition(x, y, 0));
      (frame % 20 === 0 ? settle : tick)();
    }
  };

  const rows: Row[] = [];
  for (const isMoving of [true, false]) {
    play(WARM_UP_FRAMES, isMoving);
    const allocations = await allocationsOf(() => play(FRAMES, isMoving));
    const value = Math.round(allocations.ours / FRAMES);
    const name = `Rope on ${isMoving ? 'moving' : 'resting'} nodes: our code`;
    rows.push({ name, value, unit: 'B', atMost: 0, detail: value > 0 ? allocations.sites.join('; ') : '' });
  }
  return rows;
}
