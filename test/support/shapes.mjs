// Inputs and slow, plain reference answers that the geometry specs share.

export const points = (...numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1] }));

export const hills = (count) =>
  Array.from({ length: count }, (_, i) => ({
    x: 100 * i + 50,
    y: 200 + 80 * Math.sin(0.7 * i) + 40 * Math.sin(1.9 * i),
  }));

/** Open curves that break other terrain tools. */
export const AWKWARD = {
  'a point at the origin': points(-200, 30, 0, 0, 200, 60),
  'repeated points': points(0, 0, 0, 0, 150, 80, 150, 80, 150, 80, 300, 0, 300, 0),
  'a hairpin turning in': points(0, 40, 300, 40, 320, 20, 300, 0, 0, 0),
  'a hairpin turning out': points(0, 0, 300, 0, 320, 20, 300, 40, 0, 40),
  'a sharp peak': points(-200, 0, -30, 10, 0, 250, 30, 10, 200, 0),
  'a sharp pit': points(-200, 0, -30, -10, 0, -250, 30, -10, 200, 0),
  'a tight bend': points(0, 0, 100, 200, 200, 0),
  'uneven spacing': points(-400, 0, 0, 0, 45, 60, 90, 0, 1500, 0),
  'an overhang': points(0, 0, 200, 0, 260, 90, 150, 170, 220, 260, 450, 250),
  'a curve that crosses itself': points(0, 0, 300, 20, 380, 160, 260, 240, 170, 140, 280, -60, 520, -80),
  'right to left': points(600, 0, 400, 90, 200, -20, 0, 40),
  'a long straight slope': Array.from({ length: 40 }, (_, i) => ({ x: 37.3 * i, y: 11.1 * i })),
  'twenty hills': hills(20),
};

export function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function area(polygon) {
  const [origin] = polygon;
  return polygon.reduce((sum, a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    return sum + ((a.x - origin.x) * (b.y - origin.y) - (b.x - origin.x) * (a.y - origin.y)) / 2;
  }, 0);
}

export const totalArea = (polygons) => polygons.reduce((sum, polygon) => sum + area(polygon), 0);

export function winding(polygon, { x, y }) {
  let turns = 0;
  for (let i = 0; i < polygon.length; i++) {
    const a = polygon[i];
    const b = polygon[(i + 1) % polygon.length];
    if (a.y <= y === b.y <= y) continue;
    if (x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) turns += b.y > a.y ? 1 : -1;
  }
  return turns;
}

export function boundsOf(list) {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of list) {
    Object.assign(box, { minX: Math.min(box.minX, x), maxX: Math.max(box.maxX, x) });
    Object.assign(box, { minY: Math.min(box.minY, y), maxY: Math.max(box.maxY, y) });
  }
  return box;
}

/** A function that counts the polygons over a point. */
export function coverCounter(polygons) {
  const boxed = polygons.map((polygon) => ({ polygon, ...boundsOf(polygon) }));
  return (p) => {
    let count = 0;
    for (const b of boxed) {
      if (p.x >= b.minX && p.x <= b.maxX && p.y >= b.minY && p.y <= b.maxY && winding(b.polygon, p) !== 0) count++;
    }
    return count;
  };
}

/** For each segment: the distance to `p`, `p`'s offset to its right, and where along it `p` lies (0 to 1 is beside it). */
export function relations(line, p) {
  return line.slice(1).map((b, i) => {
    const a = line[i];
    const [dx, dy, px, py] = [b.x - a.x, b.y - a.y, p.x - a.x, p.y - a.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    const t = (px * dx + py * dy) / length ** 2;
    const foot = Math.min(1, Math.max(0, t));
    return {
      distance: Math.sqrt((px - dx * foot) ** 2 + (py - dy * foot) ** 2),
      right: (px * dy - py * dx) / length,
      t,
    };
  });
}

export const distanceTo = (line, p) =>
  relations(line, p).reduce((min, { distance }) => Math.min(min, distance), Infinity);

/** Seeded points within `reach` of a line. */
export function probesNear(line, reach, count, seed = 1) {
  const random = seeded(seed);
  return Array.from({ length: count }, () => {
    const i = Math.floor(random() * (line.length - 1));
    const t = random();
    return {
      x: line[i].x + (line[i + 1].x - line[i].x) * t + (2 * random() - 1) * reach,
      y: line[i].y + (line[i + 1].y - line[i].y) * t + (2 * random() - 1) * reach,
    };
  });
}

/**
 * What a band of `mode` (0 hanging, 1 to the right, 2 centred) must do at `p`: true to cover it, false to leave it,
 * undefined within `margin` of a border or where a join may go either way.
 */
export function bandVerdict(line, mode, thickness, p, margin) {
  const all = relations(line, p);
  const nearest = all.reduce((best, one) => (one.distance < best.distance ? one : best));
  if (mode === 0) {
    const lowered = line.map(({ x, y }) => ({ x, y: y - thickness }));
    if (nearest.distance < margin || distanceTo(lowered, p) < margin) return undefined;
    // At a turning point in x, a shift within the tolerance moves a whole side.
    const turns = line.filter(
      (b, i) => !line[i - 1] || !line[i + 1] || (b.x - line[i - 1].x) * (line[i + 1].x - b.x) <= 0,
    );
    if (turns.some(({ x }) => Math.abs(x - p.x) < margin)) return undefined;
    return line.slice(1).some((b, i) => {
      const a = line[i];
      const depth = a.y + ((b.y - a.y) * (p.x - a.x)) / (b.x - a.x) - p.y;
      return a.x < p.x !== b.x < p.x && depth > 0 && depth < thickness;
    });
  }
  const depth = mode === 2 ? thickness / 2 : thickness;
  if (nearest.distance > 1.42 * depth + margin) return false;
  const end = Math.min(...[line[0], line.at(-1)].map(({ x, y }) => Math.hypot(x - p.x, y - p.y)));
  const isBeside = nearest.t > 0 && nearest.t < 1 && end > nearest.distance + margin;
  if (isBeside && nearest.distance < depth - margin && (mode === 2 || nearest.right > margin)) return true;
  if (mode === 1 && all.every(({ distance, right }) => right < -margin || distance > 1.42 * depth + margin))
    return false;
  return undefined;
}
