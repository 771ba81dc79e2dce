import { _decorator, Component } from 'cc';
import type { Vec2 } from 'cc';
import type { Point } from '../../../base/geometry/box';
import { lengthOf } from '../../../base/geometry/polygons';
import { isCoordinate, isInRange } from '../../../base/geometry/limits';
import { fieldAbove } from './ink-link';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { createObjects, savedSettings } from '../../../base/engine/saved-settings';
import { usableSettings } from '../../../base/terrain/schema';
import { INK_BODY_SCHEMA, MAX_RADIUS } from '../settings';

const { ccclass, disallowMultiple, menu } = _decorator;

/** Pixels that a foot must travel to count as moving. A resting physics body trembles less. */
const LEAST_MOVE = 1;

// `savedSettings` defines these.
export interface InkBody {
  /** Where it touches the ground, in world pixels from the node. It does not rotate with the node, so a ball can roll. */
  get foot(): Readonly<Vec2>;
  set foot(value: Readonly<Point>);
  /** The body's team, from 0 to 3. */
  team: number;
  /** How far each ripple spreads, in world pixels. 0 makes no ripples. */
  wakeRadius: number;
}

/**
 * A player or other body under an `InkField` node. It reports whose ink it stands on, and makes ripples in its team's
 * ink.
 */
@ccclass('InkBody')
@menu('CurveTexture2D/InkBody')
@disallowMultiple
@savedSettings(INK_BODY_SCHEMA)
export class InkBody extends Component {
  private readonly place = { x: 0.5, y: 0.5 };
  private readonly lastPlace = { x: NaN, y: NaN };

  constructor() {
    super();
    createObjects(this, INK_BODY_SCHEMA);
  }

  /** The team that owns the ink at `foot`, or null. */
  get owner(): number | null {
    return fieldAbove(this.node)?.world.ownerAt(this.locate()) ?? null;
  }

  protected start(): void {
    const problems = problemsOf(this, 'InkBody');
    usableSettings(INK_BODY_SCHEMA, this, problems);
    if (!fieldAbove(this.node)) problems.log('There is no InkField on this node or above it.');
  }

  protected lateUpdate(): void {
    const { lastPlace } = this;
    const place = this.locate();
    const moved = lengthOf(place.x - lastPlace.x, place.y - lastPlace.y);
    if (moved < LEAST_MOVE) return;
    lastPlace.x = place.x;
    lastPlace.y = place.y;
    const isUsable = moved >= LEAST_MOVE && isInRange(this.wakeRadius, 0, MAX_RADIUS);
    if (isUsable && this.owner === this.team) fieldAbove(this.node)?.world.wake(this.team, place, this.wakeRadius);
  }

  private locate(): Point {
    const { place, foot } = this;
    const { x, y } = this.node.worldPosition;
    place.x = x + (isCoordinate(foot?.x) ? foot.x : 0);
    place.y = y + (isCoordinate(foot?.y) ? foot.y : 0);
    return place;
  }
}
