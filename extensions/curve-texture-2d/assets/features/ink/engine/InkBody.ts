import { _decorator, Component, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { Point } from '../../../base/geometry/box';
import { lengthOf } from '../../../base/geometry/polygons';
import { checkTeam } from '../ink-world';
import { MAX_RADIUS } from '../shots';
import { checkCoordinate, checkNumber, isCoordinate, isInRange } from '../../../base/geometry/limits';
import { fieldAbove } from './ink-link';
import { Problems } from '../../../base/terrain/problems';

const { ccclass, disallowMultiple, menu, property } = _decorator;

const checkRadius = (radius: number): number => checkNumber('wakeRadius', radius, 0, MAX_RADIUS);
const checkFoot = (foot: Readonly<Point>): Vec2 =>
  new Vec2(checkCoordinate('foot.x', foot?.x), checkCoordinate('foot.y', foot?.y));

/** Pixels that a foot must travel to count as moving. A resting physics body trembles less. */
const LEAST_MOVE = 1;

/** A player or other body below an `InkField`. It knows whose ink it stands in, and leaves a wake in its own. */
@ccclass('InkBody')
@menu('CurveTexture2D/InkBody')
@disallowMultiple
export class InkBody extends Component {
  @property private _team = 0;
  @property private _foot = new Vec2();
  @property private _wakeRadius = 20;

  private readonly place = { x: 0.5, y: 0.5 };
  private readonly lastPlace = { x: NaN, y: NaN };

  /** From 0 to 3. */
  @property({ range: [0, 3, 1] })
  get team(): number {
    return this._team;
  }
  set team(value: number) {
    this._team = EDITOR_NOT_IN_PREVIEW ? value : checkTeam(value);
  }

  /** Where it touches the ground, in world pixels from the node. It does not turn with the node, so a ball can roll. */
  @property({ type: Vec2 })
  get foot(): Readonly<Vec2> {
    return this._foot;
  }
  set foot(value: Readonly<Point>) {
    this._foot = EDITOR_NOT_IN_PREVIEW ? new Vec2(value.x, value.y) : checkFoot(value);
  }

  /** How far each ripple spreads, in world pixels. 0 leaves no wake. */
  @property({ min: 0 })
  get wakeRadius(): number {
    return this._wakeRadius;
  }
  set wakeRadius(value: number) {
    this._wakeRadius = EDITOR_NOT_IN_PREVIEW ? value : checkRadius(value);
  }

  /** The team whose ink is underfoot now, or null. */
  get owner(): number | null {
    return fieldAbove(this.node)?.world.ownerAt(this.locate()) ?? null;
  }

  protected start(): void {
    const problems = new Problems(this, 'InkBody');
    problems.attempt(
      'bad-value',
      () => [checkTeam(this._team), checkRadius(this._wakeRadius), checkFoot(this._foot)],
      [],
    );
    if (!fieldAbove(this.node)) problems.log('There is no InkField on this node or above it.');
  }

  protected lateUpdate(): void {
    const { lastPlace } = this;
    const place = this.locate();
    const moved = lengthOf(place.x - lastPlace.x, place.y - lastPlace.y);
    if (moved < LEAST_MOVE) return;
    lastPlace.x = place.x;
    lastPlace.y = place.y;
    const isUsable = moved >= LEAST_MOVE && isInRange(this._wakeRadius, 0, MAX_RADIUS);
    if (isUsable && this.owner === this._team) fieldAbove(this.node)?.world.wake(this._team, place, this._wakeRadius);
  }

  private locate(): Point {
    const { place, _foot: foot } = this;
    const { x, y } = this.node.worldPosition;
    place.x = x + (isCoordinate(foot?.x) ? foot.x : 0);
    place.y = y + (isCoordinate(foot?.y) ? foot.y : 0);
    return place;
  }
}
