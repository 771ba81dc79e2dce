import type { Container } from 'pixi.js';
import type { Point } from '../app/camera';
import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { isCarried } from '../../extensions/curve-texture-2d/assets/features/bodies/columns';
import type { Riders } from '../../extensions/curve-texture-2d/assets/features/loops/strands';
import {
  b2CircleShape,
  b2ContactListener,
  b2PolygonShape,
  b2World,
  type b2Body,
  type b2Contact,
  type b2Shape,
} from './box2d';

/** As in Creator, so that a terrain behaves here as it does there. */
export const PIXELS_PER_METRE = 32;
export const STEP_SECONDS = 1 / 60;
const GRAVITY = 24;
const STATIC = 0;
const DYNAMIC = 2;

const toMetres = ({ x, y }: Point) => ({ x: x / PIXELS_PER_METRE, y: y / PIXELS_PER_METRE });
export const toPixels = ({ x, y }: Point): Point => ({ x: x * PIXELS_PER_METRE, y: y * PIXELS_PER_METRE });

export function circleShape(radius: number, centre: Point = { x: 0, y: 0 }): b2Shape {
  return new b2CircleShape().Set(toMetres(centre), radius / PIXELS_PER_METRE);
}

/** A convex polygon from flat x, y pairs in pixels. */
export function polygonShape(xy: ArrayLike<number>): b2Shape {
  const corners = Array.from({ length: xy.length / 2 }, (_, i) => toMetres({ x: xy[2 * i], y: xy[2 * i + 1] }));
  return new b2PolygonShape().Set(corners, corners.length);
}

function boxesOf(body: b2Body): Box[] {
  const boxes: Box[] = [];
  for (let fixture = body.GetFixtureList(); fixture; fixture = fixture.GetNext()) {
    const [low, high] = [toPixels(fixture.GetAABB(0).lowerBound), toPixels(fixture.GetAABB(0).upperBound)];
    boxes.push(new Box().set(low.x, low.y, high.x, high.y));
  }
  return boxes;
}

interface Mover {
  view: Container;
  /** The pose before the last step. */
  previous: Point & { angle: number };
}

/** A Box2D world stepped at a fixed rate, whose moving bodies carry their pictures along. */
export class Physics implements Riders<b2Body> {
  readonly world = new b2World({ x: 0, y: -GRAVITY });
  private readonly movers = new Map<b2Body, Mover>();
  /** Seconds that have passed since the last step. */
  private sinceStep = 0;

  /** For each body that lets some others through: whether a contact of it is solid. */
  readonly filters = new Map<b2Body, (contact: b2Contact) => boolean>();
  /** How many steps there have been. */
  steps = 0;

  constructor() {
    const listener = new b2ContactListener();
    listener.PreSolve = (contact) => {
      const filter =
        this.filters.get(contact.GetFixtureA().GetBody()) ?? this.filters.get(contact.GetFixtureB().GetBody());
      if (filter) contact.SetEnabled(filter(contact));
    };
    this.world.SetContactListener(listener);
  }

  get awake(): boolean {
    return [...this.movers.keys()].some((body) => body.IsActive() && body.IsAwake());
  }

  centreOf(body: b2Body): Point {
    return toPixels(body.GetWorldCenter());
  }

  jointedTo(body: b2Body): b2Body[] {
    const others: b2Body[] = [];
    for (let edge = body.GetJointList(); edge; edge = edge.next) others.push(edge.other);
    return others;
  }

  addStatic(): b2Body {
    return this.world.CreateBody({ type: STATIC });
  }

  /** Adds a dynamic body, as yet without fixtures, that moves `view`. */
  addMover(view: Container, position: Point): b2Body {
    const body = this.world.CreateBody({ type: DYNAMIC });
    this.movers.set(body, { view, previous: { x: 0, y: 0, angle: 0 } });
    this.teleport(body, position);
    return body;
  }

  /** Puts a moving body somewhere, upright and at rest. */
  teleport(body: b2Body, position: Point): void {
    body.SetActive(true);
    body.SetTransformVec(toMetres(position), 0);
    body.SetLinearVelocity({ x: 0, y: 0 });
    body.SetAngularVelocity(0);
    body.SetAwake(true);
    const mover = this.movers.get(body)!;
    mover.previous = { ...position, angle: 0 };
    mover.view.position.copyFrom(position);
  }

  /** Destroys a body and the picture that it moves. */
  remove(body: b2Body): void {
    this.movers.get(body)?.view.destroy({ children: true });
    this.movers.delete(body);
    this.filters.delete(body);
    this.world.DestroyBody(body);
  }

  /** Box2D leaves a sleeping body asleep when the ground under it is replaced. */
  wakeAll(): void {
    for (const body of this.movers.keys()) body.SetAwake(true);
  }

  /** Moves each body up by what `liftFor` gives for its fixtures' boxes, with what it carries or is jointed to. */
  lift(liftFor: (box: Box) => number): void {
    const boxes = new Map(
      [...this.movers.keys()].filter((body) => body.IsActive()).map((body) => [body, boxesOf(body)]),
    );
    const lifts = new Map<b2Body, number>();
    for (const [first, own] of boxes) {
      const lift = Math.max(0, ...own.map(liftFor));
      const group = new Set(lift > 0 ? [first] : []);
      for (const body of group) {
        lifts.set(body, Math.max(lift, lifts.get(body) ?? 0));
        for (let edge = body.GetJointList(); edge; edge = edge.next) group.add(edge.other);
        for (let edge = body.GetContactList(); edge; edge = edge.next) {
          const loads = edge.contact.IsTouching() ? (boxes.get(edge.other) ?? []) : [];
          if (loads.some((load) => boxes.get(body)?.some((base) => isCarried(load, base)))) group.add(edge.other);
        }
      }
    }
    for (const [body, lift] of lifts) {
      const { x, y } = body.GetPosition();
      body.SetTransformVec({ x, y: y + lift / PIXELS_PER_METRE }, body.GetAngle());
      this.movers.get(body)!.previous.y += lift;
    }
  }

  advance(seconds: number, beforeStep: () => void): void {
    for (this.sinceStep += seconds; this.sinceStep >= STEP_SECONDS; this.sinceStep -= STEP_SECONDS) {
      beforeStep();
      for (const [body, mover] of this.movers)
        mover.previous = { ...toPixels(body.GetPosition()), angle: body.GetAngle() };
      this.world.Step(STEP_SECONDS, 8, 4);
      this.steps++;
    }
    // Pictures run between the last two steps, so motion is even at any refresh rate.
    const blend = (from: number, to: number) => from + ((to - from) * this.sinceStep) / STEP_SECONDS;
    for (const [body, { view, previous }] of this.movers) {
      const { x, y } = toPixels(body.GetPosition());
      view.position.set(blend(previous.x, x), blend(previous.y, y));
      view.rotation = blend(previous.angle, body.GetAngle());
    }
  }
}
