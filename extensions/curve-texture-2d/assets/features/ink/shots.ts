import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { checkNumber, MAX_COORDINATE } from '../../base/geometry/limits';
import type { InkSheet } from './ink-sheet';
import { MAX_RADIUS } from './settings';
import type { InkSettings } from './settings';

/** How a shot flies. Lengths are world pixels. */
export interface InkShotOptions {
  /** The radius of its splat. The default is 32. */
  radius: number;
  /** How far it flies straight before it starts to fall. The default is 300. */
  range: number;
  /** The distance between droplets. The default is 1.4 times `dropletRadius`, so they join. 0 makes no droplets. */
  dropletSpacing: number;
  /** The radius of a droplet's splat. The default is 0.6 times `radius`. */
  dropletRadius: number;
  /** Called before each move of the shot or a droplet. Return true to end it without a splat, such as on a player. */
  intercept: ((shot: InkShot, to: Readonly<Point>) => boolean) | null;
}

/** A shot or a droplet in flight, in world space. */
export interface InkShot {
  readonly team: number;
  readonly position: Readonly<Point>;
  readonly velocity: Readonly<Point>;
  /** The radius of the splat that it will make. */
  readonly radius: number;
}

interface Flight extends InkShot, InkShotOptions {
  position: Point;
  velocity: Point;
  radius: number;
  flown: number;
  shed: number;
  ticksLeft: number;
}

export interface ShotHost {
  readonly settings: Readonly<InkSettings>;
  readonly sheets: readonly InkSheet[];
  splat(team: number, position: Point, velocity: Point, radius: number): void;
}

const TICKS_PER_SECOND = 60;
/** A shot that has fallen for this many ticks has missed the level. */
const FALL_TICKS = 5 * TICKS_PER_SECOND;
/** The share of its speed across gravity that a falling shot loses in a tick. */
const DRAG = 0.06;
/** The share of the shot's velocity that a droplet keeps. */
const DROPLET_SPEED = 0.1;

const next = { x: 0.5, y: 0.5 };

/** Shots move in fixed ticks, so that their paths do not depend on the frame rate. */
export class Shots {
  flying: Flight[] = [];
  private dueTicks = 0;

  constructor(private readonly host: ShotHost) {}

  add(team: number, position: Point, velocity: Point, options: Partial<InkShotOptions>): void {
    const { radius = 32, range = 300, dropletRadius = 0.6 * radius, intercept = null } = options;
    const { dropletSpacing = Math.max(1, 1.4 * dropletRadius) } = options;
    this.flying.push({
      team,
      position: { x: position.x, y: position.y },
      velocity: { x: velocity.x, y: velocity.y },
      radius: checkNumber('radius', radius, 0, MAX_RADIUS),
      range: checkNumber('range', range, 0, 100000),
      dropletRadius: checkNumber('dropletRadius', dropletRadius, 0, MAX_RADIUS),
      dropletSpacing: dropletSpacing === 0 ? 0 : checkNumber('dropletSpacing', dropletSpacing, 1, MAX_COORDINATE),
      intercept,
      flown: 0,
      shed: 0,
      ticksLeft: FALL_TICKS,
    });
  }

  advance(seconds: number): void {
    // The slack keeps a sum such as 144 frames of 1/144 s from falling just short of a tick.
    for (this.dueTicks += seconds * TICKS_PER_SECOND; this.dueTicks > 1 - 1e-6 && this.flying.length > 0;) {
      this.dueTicks--;
      this.tick();
    }
    this.dueTicks -= Math.floor(this.dueTicks + 1e-6);
  }

  private tick(): void {
    // `intercept` may shoot, clear the field or throw, so the list must be valid during every call.
    const { flying } = this;
    for (let i = 0, count = flying.length; i < count && flying === this.flying; i++) {
      if (flying[i].ticksLeft > 0) this.move(flying[i]);
    }
    let kept = 0;
    for (let i = 0; i < flying.length; i++) if (flying[i].ticksLeft > 0) flying[kept++] = flying[i];
    flying.length = kept;
  }

  private move(shot: Flight): void {
    const { host, flying } = this;
    const { position, velocity, team, dropletSpacing } = shot;
    const speed = lengthOf(velocity.x, velocity.y);
    if (speed < 1) shot.range = 0;
    const isStraight = shot.flown < shot.range;
    if (!isStraight) this.fall(shot);
    const seconds = Math.min(1 / TICKS_PER_SECOND, isStraight ? (shot.range - shot.flown + 1e-9) / speed : 1);
    next.x = position.x + velocity.x * seconds;
    next.y = position.y + velocity.y * seconds;
    let hits = false;
    for (let i = 0; i < host.sheets.length; i++) hits = host.sheets[i].stopAtCurve(position, next) || hits;
    const isStopped = shot.intercept?.(shot, next);
    if (hits || isStopped) shot.ticksLeft = 0;
    if (isStopped || flying !== this.flying) return;
    const dx = next.x - position.x;
    const dy = next.y - position.y;
    const { gravityX, gravityY } = host.settings;
    // While it falls, only the distance across gravity counts.
    const gain = isStraight
      ? lengthOf(dx, dy)
      : Math.abs(dx * gravityY - dy * gravityX) / (lengthOf(gravityX, gravityY) || 1);
    shot.flown += gain;
    // It is so far from the origin that a move is lost in rounding. Make it fall, so that it ends.
    if (gain === 0) shot.range = 0;
    position.x = next.x;
    position.y = next.y;
    while (dropletSpacing > 0 && (shot.shed + 1) * dropletSpacing < shot.flown) {
      const back = (shot.flown - ++shot.shed * dropletSpacing) / gain;
      const from = { x: position.x - dx * back, y: position.y - dy * back };
      const slowed = { x: velocity.x * DROPLET_SPEED, y: velocity.y * DROPLET_SPEED };
      this.add(team, from, slowed, {
        radius: shot.dropletRadius,
        range: 0,
        dropletSpacing: 0,
        intercept: shot.intercept,
      });
    }
    if (hits) host.splat(team, position, velocity, shot.radius);
  }

  private fall(shot: Flight): void {
    const { gravityX, gravityY } = this.host.settings;
    const { velocity } = shot;
    const along = (velocity.x * gravityX + velocity.y * gravityY) / (gravityX * gravityX + gravityY * gravityY || 1);
    velocity.x += gravityX / TICKS_PER_SECOND - DRAG * (velocity.x - along * gravityX);
    velocity.y += gravityY / TICKS_PER_SECOND - DRAG * (velocity.y - along * gravityY);
    shot.ticksLeft--;
  }
}
