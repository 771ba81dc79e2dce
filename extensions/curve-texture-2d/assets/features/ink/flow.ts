import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { discBrush } from './brushes';
import type { Stamp } from './imprint';
import type { InkSheet } from './ink-sheet';
import { sineOf } from './settings';
import type { InkSettings } from './settings';

export interface FlowHost {
  readonly settings: Readonly<InkSettings>;
  readonly density: number;
  stamp(stamp: Stamp): void;
  isPaintable(x: number, y: number): boolean;
}

/** Its position is where it starts, in the space of `sheet`. */
interface Drip extends Point {
  sheet: InkSheet;
  team: number;
  radius: number;
  downX: number;
  downY: number;
  /** `lead` is the number of steps inside the splat, which are painted at once. `steps` is the total. */
  lead: number;
  steps: number;
  taken: number;
  age: number;
}

/** Splats smaller than this, in pixels, hold too little ink to run all the way. */
const FULL_RADIUS = 24;
const STEPS_PER_SECOND = 40;

const start = { x: 0.5, y: 0.5 };
const claimed = new Box();
const path = new Box();

/**
 * Flowing ink. Time decides only when a drip is painted, never what it paints. One team's coats give the same result in
 * any order, and a drip is finished before another team paints near it. So the result is the same at any frame rate.
 */
export class Flow {
  readonly drips: Drip[] = [];
  private head: Stamp | null = null;

  constructor(private readonly host: FlowHost) {}

  /** Call it before the splat is painted. `tangent` is the unit direction of the surface. */
  start(splat: Stamp, sheet: InkSheet, tangent: Point, random: (index: number) => number): void {
    const { gravityX, gravityY, flowAngle, flowSteps } = this.host.settings;
    const gravity = lengthOf(gravityX, gravityY) || 1;
    const downX = gravityX / gravity;
    const downY = gravityY / gravity;
    const radius = Math.abs(splat.across);
    const least = sineOf(flowAngle);
    const steepness = least < 1 ? (Math.abs(tangent.x * downX + tangent.y * downY) - least) / (1 - least) : 0;
    const most = flowSteps * steepness * Math.min(1, radius / FULL_RADIUS);
    const count = most >= 1 ? Math.min(6, 2 + Math.floor(radius / 16)) : 0;
    const lead = Math.floor(
      0.7 * (radius + (splat.along - radius) * Math.abs(splat.headingX * downX + splat.headingY * downY)),
    );

    const reach = splat.brush.extent * lengthOf(splat.along, radius);
    claimed.clear().addPoint(splat.x, splat.y);
    if (count > 0) claimed.addPoint(splat.x + downX * (lead + most), splat.y + downY * (lead + most));
    this.finishOtherTeamsDrips(splat.team, claimed.grow(reach + 4, reach + 4));

    for (let i = 0; i < count; i++) {
      const side = radius * 1.3 * ((i + 0.2 + 0.6 * random(3 * i)) / count - 0.5);
      const steps = lead + Math.ceil(most * (0.3 + 0.7 * random(3 * i + 1)));
      const width = Math.min(7, 1.8 + radius * (0.04 + 0.04 * random(3 * i + 2)));
      const drip = { x: 0, y: 0, sheet, team: splat.team, radius: width, downX, downY, lead, steps, taken: 0, age: 0 };
      sheet.placement.toLocal(splat.x - downY * side, splat.y + downX * side, drip);
      this.drips.push(drip);
    }
  }

  /** Infinity finishes every drip. */
  advance(seconds: number): void {
    const { drips } = this;
    let kept = 0;
    for (let i = 0; i < drips.length; i++) {
      const drip = drips[i];
      const run = drip.steps - drip.lead;
      drip.age += seconds;
      const rest = Math.max(0, 1 - drip.age / (0.3 + run / STEPS_PER_SECOND));
      if (this.run(drip, drip.steps - Math.floor(run * rest * rest))) drips[kept++] = drip;
    }
    drips.length = kept;
  }

  private finishOtherTeamsDrips(team: number, box: Box): void {
    for (let i = 0; i < this.drips.length; i++) {
      const drip = this.drips[i];
      if (drip.team === team) continue;
      drip.sheet.placement.toWorld(drip, start);
      path.clear().addPoint(start.x + drip.downX * drip.taken, start.y + drip.downY * drip.taken);
      path.addPoint(start.x + drip.downX * drip.steps, start.y + drip.downY * drip.steps);
      if (path.grow(3 * drip.radius, 3 * drip.radius).touches(box)) this.run(drip, drip.steps);
    }
  }

  /** False once it has stopped. */
  private run(drip: Drip, until: number): boolean {
    const { host } = this;
    const head =
      this.head ??
      (this.head = { x: 0, y: 0, team: 0, brush: discBrush(), headingX: 1, headingY: 0, along: 1, across: 1 });
    drip.sheet.placement.toWorld(drip, start);
    while (drip.taken < Math.min(until, drip.steps)) {
      const left = drip.steps - ++drip.taken;
      head.x = start.x + drip.downX * drip.taken;
      head.y = start.y + drip.downY * drip.taken;
      head.team = drip.team;
      // A drip is wide where it leaves the splat, then gets thinner, and has a round end.
      const neck = Math.min(1, left / Math.max(12, drip.steps - drip.lead));
      head.along = head.across = drip.radius * (0.72 + 0.6 * neck * neck + 0.45 * Math.max(0, 1 - left / drip.radius));
      if (host.isPaintable(head.x, head.y)) host.stamp(head);
      else if (drip.taken > drip.lead) drip.steps = drip.taken;
    }
    return drip.taken < drip.steps;
  }
}
