// A terrain on a dynamic RigidBody2D of its own, which carries every piece, at ten times the points.
import { RigidBody2D, Vec2 } from 'cc';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets';
import { hills, SMOOTHNESS } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { profile } from '../support/probes';
import { addNode, look, settle, tick, undrawn } from '../support/scene';

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const STAGES = ['Build', 'Set friction', 'Destroy'];

/** The time of each stage. The engine finishes a build and a destruction in the frame that follows. */
function timeLife(count: number): number[] {
  const points = hills(count).map(({ x, y }) => new Vec2(x, y));
  const node = addNode('Loose');
  const frame = (): void => undrawn(tick);
  const build = time(() => {
    node.addComponent(RigidBody2D);
    const settings = { smoothness: SMOOTHNESS, physicsOnOff: true, controlPoints: points };
    Object.assign(node.addComponent(CurveTexture2D), settings);
    frame();
  });
  const terrain = node.getComponent(CurveTexture2D) as CurveTexture2D;
  const friction = time(() => {
    terrain.friction = 0.9;
    terrain.flush();
  });
  const destroy = time(() => {
    node.destroy();
    frame();
  });
  settle();
  return [build, friction, destroy];
}

export async function run(): Promise<Row[]> {
  look(640, 200, 1280);
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => [timeLife(100), timeLife(1000)]);
  await profile('life on its own body', () => timeLife(1000));
  return STAGES.map((name, stage) => {
    const [small, large] = [0, 1].map((size) =>
      median(rounds.slice(WARM_UP_ROUNDS).map((times) => times[size][stage])),
    );
    return ratio(`${name}, 1,000 points against 100`, large, small, 'ms', { atMost: 12 });
  });
}
