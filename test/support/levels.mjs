// What the specs of level files and patches share, on any host.
import { expect } from 'chai';
import fc from 'fast-check';

/** What both frozen fixtures in test/fixtures hold. */
export const FROZEN = {
  settings: {
    alphaThreshold: 0.25,
    closed: true,
    colliderTolerance: 1.5,
    color: '#80c0400a',
    curveType: 1,
    detailError: 2,
    friction: 0.7,
    group: 4,
    offset: { x: 3, y: -4 },
    offsetCollider: { x: -5, y: 6 },
    physicsOnOff: true,
    physicsThickness: 30,
    renderMode: 2,
    restitution: 0.1,
    sensor: true,
    smoothness: 12,
    sortInXDirection: false,
    tag: 7,
    thickness: 48,
    updownFix: true,
    uvMode: 3,
  },
  points: [
    { x: -200, y: 100.5 },
    { x: 0, y: 160 },
    { x: 220, y: 90 },
    { x: 150, y: -120 },
    { x: -170.25, y: -100 },
  ],
  shapes: [
    { mode: 0, inX: 0, inY: 0, outX: 0, outY: 0, width: 1, edge: -1 },
    { mode: 2, inX: -60, inY: -10, outX: 60, outY: 10, width: 1, edge: -1 },
    { mode: 1, inX: 0, inY: 0, outX: 0, outY: 0, width: 2, edge: -1 },
    { mode: 3, inX: 30, inY: 40, outX: -80, outY: 0, width: 1, edge: 1 },
    { mode: 0, inX: 0, inY: 0, outX: 0, outY: 0, width: 1, edge: -2 },
  ],
};

export const HILL = [0, 100, 200, 300, 400].map((x, i) => ({ x, y: 40 * (i % 2) }));

export const levelWith = (fields) => ({ format: 'curve-texture-2d', version: 1, points: HILL, ...fields });

export const plainPoints = (points) => points.map(({ x, y }) => ({ x: x + 0, y: y + 0 }));

/** A part that holds a list of numbers. With `watched` it sends each new one by itself. */
export const MARKS = { name: 'marks', read: (json) => json.list(100000, (item) => item.number(0, 9)) };

export function marksPart(watched) {
  const listeners = new Set();
  const part = {
    marks: [],
    listeners,
    add(mark) {
      part.marks.push(mark);
      listeners.forEach((emit) => emit({ mark }));
    },
    write: () => (part.marks.length > 0 ? part.marks.slice() : undefined),
    load(marks) {
      part.marks = marks ?? [];
      listeners.forEach((emit) => emit());
    },
    readChange(json) {
      const mark = json.get('mark').number(0, 9);
      return () => part.add(mark);
    },
  };
  if (watched) part.watch = (emit) => listeners.add(emit) && (() => listeners.delete(emit));
  return part;
}

const coordinate = fc.oneof(
  fc.integer({ min: -500, max: 500 }),
  fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1777),
);
const point = fc.record({ x: coordinate, y: coordinate });
const shape = fc.record(
  { mode: fc.nat(3), inX: coordinate, outY: coordinate, width: fc.nat(3), edge: fc.integer({ min: -2, max: 2 }) },
  { requiredKeys: [] },
);
const settings = fc.record(
  { closed: fc.boolean(), sortInXDirection: fc.boolean(), curveType: fc.nat(2), smoothness: fc.nat(8), offset: point },
  { requiredKeys: [] },
);

/** One edit of any kind, for `applyEdit`. */
export const anyEdit = fc.record({
  kind: fc.constantFrom('move', 'move', 'move', 'insert', 'insert', 'remove', 'shape', 'settings', 'points', 'import'),
  index: fc.nat(20),
  point,
  shape,
  settings,
  points: fc.array(point, { maxLength: 8 }),
});

export function applyEdit(terrain, { kind, index, point, shape, settings, points }) {
  const count = terrain.controlPoints.length;
  if (kind === 'insert') terrain.insertPoint(index % (count + 1), point.x, point.y);
  else if (kind === 'points') terrain.setPoints(points, [shape]);
  else if (kind === 'import') terrain.importLevel(levelWith({ points, settings, parts: { other: index } }));
  else if (kind === 'settings' && terrain.configure) terrain.configure(settings);
  else if (kind === 'settings') Object.assign(terrain, settings);
  else if (count === 0) return;
  else if (kind === 'move') terrain.setPoint(index % count, point.x, point.y);
  else if (kind === 'remove') terrain.removePoint(index % count);
  else terrain.setPointShape(index % count, shape);
}

/** Checks a component against the frozen fixtures, through its properties. */
export function expectFrozen(terrain) {
  const { color, offset, offsetCollider, ...rest } = FROZEN.settings;
  for (const [name, value] of Object.entries(rest)) expect(terrain[name], name).to.equal(value);
  expect(['r', 'g', 'b', 'a'].map((channel) => terrain.color[channel])).to.eql([0x80, 0xc0, 0x40, 0x0a]);
  expect(plainPoints([terrain.offset, terrain.offsetCollider])).to.eql([offset, offsetCollider]);
  expect(plainPoints(terrain.controlPoints)).to.eql(FROZEN.points);
  const white = { r: 255, g: 255, b: 255, a: 255 };
  FROZEN.shapes.forEach((shape, i) => expect(terrain.getPointShape(i)).to.eql({ ...shape, color: white }));
}
