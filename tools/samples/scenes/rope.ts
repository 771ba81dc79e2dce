import { ball, boxCollider, circleCollider, crate, dropper, island, joint, loop, node, plant, rigidBody } from '../kit';
import { script, stage, terrain, TerrainRenderMode, turf } from '../kit';
import type { Entry, SceneNode, XY } from '../kit';

export { droppedPrefabs as prefabs } from '../kit';

// prettier-ignore
const BANK: XY[] = [
  [-1200, 0], [-800, -40], [-560, -74], [-430, -66], [-356, -84], [-350, -150], [-392, -230], [-370, -330], [-400, -600],
  [-1200, -600],
];

const ROPE = { spFrame: 'rope', renderMode: TerrainRenderMode.TANGENT_MODE_CENTER, sortInXDirection: false };

/** A terrain drawn through the nodes under its child `Links`. */
function ropeThrough(name: string, points: XY[], links: SceneNode[]): SceneNode {
  const container = node('Links', {}, links);
  return node(
    name,
    {},
    terrain({ points, ...ROPE, smoothness: 6 }),
    script('CurvePointNodes', { container }),
    container,
  );
}

/** Bodies on hinges, each joined to the one before it half way between them. `fixed` are indices. */
function chain(points: XY[], fixed: number[], shape: (span: number) => Entry): { links: SceneNode[]; last: Entry } {
  const bodies = points.map((_, i) =>
    rigidBody(fixed.includes(i) ? 'static' : 'dynamic', { gravityScale: 2.5, linearDamping: 0.6, angularDamping: 3 }),
  );
  const links = points.map(([x, y], i) => {
    const [otherX, otherY] = points[i === 0 ? 1 : i - 1];
    const [halfX, halfY] = [(otherX - x) / 2, (otherY - y) / 2];
    const hinge = i === 0 ? [] : joint('Hinge', bodies[i - 1], [halfX, halfY], [-halfX, -halfY]);
    return node(`Link ${i + 1}`, { x, y }, bodies[i], shape(2 * Math.abs(halfX)), hinge);
  });
  return { links, last: bodies[bodies.length - 1] };
}

function bridge(): SceneNode {
  const points = Array.from({ length: 21 }, (_, i): XY => [-370 + 37 * i, -58 - Math.round(0.3 * i * (20 - i))]);
  const { links } = chain(points, [0, 20], (span) => boxCollider(span, 12, { density: 6, friction: 0.8 }));
  return ropeThrough('Bridge', points, links);
}

function swing(): SceneNode[] {
  const points = Array.from({ length: 11 }, (_, i): XY => [230 + 19 * i, 232 - 9 * i]);
  const { links, last } = chain(points, [0], () => circleCollider(5, { density: 12, sensor: true }));
  const [x, y] = points[points.length - 1];
  const weight = ball(x + 20, y - 14, 26).add(joint('Hinge', last, [-20, 14], [0, 0]));
  const hook = island('Hook', 226, 296, 0.45);
  return [ropeThrough('Swing', points, links), node('Weight', {}, weight), hook];
}

export function scene(): SceneNode[] {
  const mirrored = BANK.map(([x, y]): XY => [-x, y]);
  return stage({
    title: ['Rope', '绳索'],
    hint: ['Chains of rigid bodies shape these curves. Tap to drop things.', '刚体链驱动这些曲线。点击可投放物体。'],
    world: [
      node('Plants', {}, plant('tree', -560, -70, 0.9), plant('bush', 520, -68, 0.9)),
      bridge(),
      plant('boulder', -392, -76, 0.9),
      plant('boulder', 392, -76, 0.9),
      loop('Left bank', BANK, 'dirt').add(turf(BANK.slice(0, 5))),
      loop('Right bank', mirrored, 'dirt').add(turf(mirrored.slice(0, 5).reverse())),
      swing(),
      crate(-60, 20),
      ball(-190, 60),
      dropper(),
    ],
  });
}
