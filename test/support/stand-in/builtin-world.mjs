// The builtin back end, modelled on the engine's source: it only reports overlaps. It has no bodies, takes concave
// outlines whole, reads `points` afresh at every step, and has no `apply`.
import { Vec3 } from './math.mjs';

const CIRCLE_SIDES = 64;

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const edgesOf = (points) => points.map((point, i) => [point, points[(i + 1) % points.length]]);

function contains(points, point) {
  const crossings = edgesOf(points).filter(
    ([a, b]) => a.y > point.y !== b.y > point.y && cross(a, b, point) > 0 === b.y > a.y,
  );
  return crossings.length % 2 === 1;
}

function overlap(first, second) {
  const straddles = ([a, b], [c, d]) => cross(a, b, c) * cross(a, b, d) < 0;
  const others = edgesOf(second);
  return (
    edgesOf(first).some((edge) => others.some((other) => straddles(edge, other) && straddles(other, edge))) ||
    first.some((point) => contains(second, point)) ||
    second.some((point) => contains(first, point))
  );
}

class BuiltinShape {
  touching = new Set();
  #world;

  constructor(world, collider) {
    this.#world = world;
    this.collider = collider;
  }

  get worldPoints() {
    const { node, offset, radius } = this.collider;
    const onCircle = (_, i) => {
      const angle = (2 * Math.PI * i) / CIRCLE_SIDES;
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    };
    const outline = this.collider.outline ?? Array.from({ length: CIRCLE_SIDES }, onCircle);
    return outline.map(({ x, y }) => new Vec3(x + offset.x, y + offset.y, 0).transformMat4(node.worldMatrix));
  }

  onEnable() {
    this.#world.shapes.add(this);
  }

  onDisable() {
    this.#world.shapes.delete(this);
    for (const other of [...this.touching]) this.#world.setTouching(this, other, false);
  }
}

export class BuiltinWorld {
  shapes = new Set();

  constructor(system) {
    this.system = system;
  }

  createShape(collider) {
    return new BuiltinShape(this, collider);
  }

  syncSceneToPhysics() {}
  syncPhysicsToScene() {}

  step() {
    const shapes = [...this.shapes];
    shapes.forEach((shape, index) => {
      for (const other of shapes.slice(0, index)) {
        if (!this.shapes.has(shape) || !this.shapes.has(other)) continue;
        const isTouching =
          this.#mayCollide(shape.collider, other.collider) && overlap(shape.worldPoints, other.worldPoints);
        this.setTouching(shape, other, isTouching);
      }
    });
  }

  /** Needs no body and no `enabledContactListener`, and passes no contact object. */
  setTouching(shape, other, isTouching) {
    if (shape.touching.has(other) === isTouching) return;
    shape.touching[isTouching ? 'add' : 'delete'](other);
    other.touching[isTouching ? 'add' : 'delete'](shape);
    const type = isTouching ? 'begin-contact' : 'end-contact';
    const [a, b] = [shape.collider, other.collider];
    this.system.emit(type, a, b);
    a.emit(type, a, b);
    b.emit(type, b, a);
  }

  testPoint(point) {
    return [...this.shapes].filter((shape) => contains(shape.worldPoints, point)).map((shape) => shape.collider);
  }

  raycast() {
    return [];
  }

  #mayCollide(a, b) {
    const matrix = this.system.collisionMatrix;
    return a.node !== b.node && Boolean(matrix[a.group] & b.group && matrix[b.group] & a.group);
  }
}
