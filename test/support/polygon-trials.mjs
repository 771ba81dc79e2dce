// Seeded polygon problems of the kinds that break clippers, and an oracle that shares no code with any.

const integer = (random, min, max) => min + Math.floor(random() * (max - min + 1));

export function circle(x, y, radius, sides = 16) {
  const ring = [];
  for (let i = 0; i < sides; i++) {
    const angle = (2 * Math.PI * i) / sides;
    ring.push(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  return ring;
}

const box = (x, y, width, height) => [x, y, x + width, y, x + width, y + height, x, y + height];
const GROUND = box(-200, -200, 400, 200);

/** Each makes `{ rings, cuts }` from a generator of numbers from 0 to 1. The cuts are taken away one at a time. */
export const TRIALS = {
  'grid loops': (random) => ({
    rings: [Array.from({ length: 2 * integer(random, 4, 10) }, () => 100 * integer(random, -3, 3))],
    cuts: [],
  }),
  'tangent cuts': (random) => ({
    rings: [GROUND],
    cuts: Array.from({ length: 12 }, () => {
      const x = 40 * integer(random, -5, 5) + (random() < 0.3 ? 1e-9 : 0);
      const y = 40 * integer(random, -5, 1);
      return random() < 0.6 ? circle(x, y, 20 * integer(random, 1, 2)) : box(x, y, 40 * integer(random, 1, 3), 40);
    }),
  }),
  'repeated cuts': (random) => {
    const places = Array.from({ length: 3 }, () => [200 * random() - 100, -100 * random(), 20 + 40 * random()]);
    const cuts = Array.from({ length: 12 }, () => {
      const [x, y, radius] = places[integer(random, 0, 2)];
      return circle(x + [0, 0, 1e-9, 0.01, 0.3][integer(random, 0, 4)], y, radius);
    });
    return { rings: [GROUND], cuts };
  },
  'slanted cuts': (random) => ({
    rings: [GROUND],
    cuts: Array.from({ length: 8 }, () =>
      Array.from({ length: 8 }, (_, i) => 50 * (integer(random, -3, 3) - 2 * (i % 2))),
    ),
  }),
};

/**
 * The area in which `isWanted` holds. It gets the winding number of each group of rings.
 * Between two neighbouring x at which edges end or cross, the plane is a stack of trapezoids.
 */
export function areaWhere(groups, isWanted) {
  const edges = groups.flatMap((rings, group) => rings.flatMap((ring) => edgesOf(ring, group)));
  const stops = new Set(edges.flatMap(({ left, right }) => [left, right]));
  edges.forEach((a, i) => {
    for (let j = 0; j < i; j++) {
      const b = edges[j];
      const from = Math.max(a.left, b.left);
      const to = Math.min(a.right, b.right);
      if (from >= to) continue;
      const before = heightOf(a, from) - heightOf(b, from);
      const after = heightOf(a, to) - heightOf(b, to);
      if (before * after < 0) stops.add(from + ((to - from) * before) / (before - after));
    }
  });
  const xs = [...stops].sort((a, b) => a - b);
  let area = 0;
  for (let i = 1; i < xs.length; i++) {
    const x = (xs[i - 1] + xs[i]) / 2;
    const stack = edges
      .filter(({ left, right }) => left <= xs[i - 1] && right >= xs[i])
      .map((edge) => ({ y: heightOf(edge, x), edge }))
      .sort((a, b) => a.y - b.y);
    const windings = groups.map(() => 0);
    for (let j = 1; j < stack.length; j++) {
      windings[stack[j - 1].edge.group] += stack[j - 1].edge.sign;
      if (isWanted(windings)) area += (stack[j].y - stack[j - 1].y) * (xs[i] - xs[i - 1]);
    }
  }
  return area;
}

const heightOf = (edge, x) => edge.y + edge.slope * (x - edge.left);

function edgesOf(ring, group) {
  const edges = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const sign = Math.sign(ring[i] - ring[j]);
    const [a, b] = sign > 0 ? [j, i] : [i, j];
    const slope = (ring[b + 1] - ring[a + 1]) / (ring[b] - ring[a]);
    if (sign !== 0) edges.push({ left: ring[a], right: ring[b], y: ring[a + 1], slope, sign, group });
  }
  return edges;
}

/** The area that `answer` gets wrong: it must wind once around what is left of the trial, and not around the rest. */
export function wrongArea({ rings, cuts }, answer) {
  const isWrong = ([found, solid, ...cut]) => found !== (solid !== 0 && !cut.some(Boolean) ? 1 : 0);
  return areaWhere([answer, rings, ...cuts.map((cut) => [cut])], isWrong);
}
