// Loading 20,000 points with `colliderRange`, up to the end of the first frame, with one screen in view and ten bodies.
import { BoxCollider2D, RigidBody2D, Vec2, type Node } from 'cc';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets';
import { GROUND_DEPTH, hills, SMOOTHNESS, SPACING } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { liveBytes, profile } from '../support/probes';
import { addNode, fixtureCount, look, settle, tick, whiteFrame } from '../support/scene';

const POINTS = 20_000;
const BODIES = 10;
const RANGE = 1000;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;

const FRAME = whiteFrame(512, GROUND_DEPTH);
const VECTORS = hills(POINTS).map(({ x, y }) => new Vec2(x, y));

let fixtures = 0;

/** The bodies are in both scenes, spread over the first two screens. */
function timeLoad(settings: Partial<CurveTexture2D>): number {
  const level = addNode('Level');
  for (let i = 0; i < BODIES; i++) addCrate(level, 2 * SPACING * (i + 1));
  const milliseconds = time(() => {
    const terrain = addNode('Ground', level).addComponent(CurveTexture2D);
    Object.assign(terrain, { spFrame: FRAME, smoothness: SMOOTHNESS, controlPoints: VECTORS, ...settings });
    tick();
  });
  fixtures = fixtureCount() - BODIES;
  if (settings.physicsOnOff && fixtures === 0) throw new Error('The bodies got no ground.');
  level.destroy();
  settle();
  return milliseconds;
}

function addCrate(parent: Node, x: number): void {
  const node = addNode('Crate', parent);
  node.setPosition(x, 400, 0);
  node.addComponent(RigidBody2D);
  node.addComponent(BoxCollider2D);
}

export async function run(): Promise<Row[]> {
  look(640, 200, 1280);
  const ranged = { physicsOnOff: true, colliderRange: RANGE };
  // Collecting first keeps one kind from always paying for the other's garbage.
  const fromClean = (settings: Partial<CurveTexture2D>): Promise<number> => liveBytes().then(() => timeLoad(settings));
  const rounds: number[][] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push([await fromClean({}), await fromClean(ranged)]);
  const [bare, solid] = [0, 1].map((kind) => median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[kind])));
  await profile('load with a range', () => timeLoad(ranged));
  return [
    ratio('Loading 20,000 points with colliderRange, against no physics', solid, bare, 'ms', { atMost: 1.5 }),
    { name: '  colliders that it makes', value: fixtures, unit: '' },
  ];
}
