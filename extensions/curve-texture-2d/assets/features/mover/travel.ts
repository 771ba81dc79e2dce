import { MAX_COORDINATE, MAX_REACH } from '../../base/geometry/limits';
import { choice, real } from '../../base/terrain/schema';

/** What a mover does at the end of an open curve. On a loop it keeps going, unless this is `STOP`. */
export enum MoverEnd {
  /** Starts again from the other end. */
  REPEAT = 0,
  /** Stays there. */
  STOP = 1,
  /** Turns back. */
  PING_PONG = 2,
}

export const MOVER_SCHEMA = {
  speed: real(['Speed', '速度'], 200, -MAX_COORDINATE, MAX_COORDINATE, 1),
  distance: real(['Distance', '距离'], 0, -100 * MAX_REACH, 100 * MAX_REACH, 1),
  atEnd: choice<MoverEnd>(['At the End', '到达终点时'], MoverEnd, [
    ['repeat', ['Repeat', '循环']],
    ['stop', ['Stop', '停止']],
    ['ping-pong', ['Turn back', '往返']],
  ]),
  lift: real(['Lift', '抬高'], 0, -MAX_COORDINATE, MAX_COORDINATE, 1),
};

export interface Journey {
  distance: number;
  /** 1, or -1 while it is on its way back. */
  heading: number;
}

/**
 * Moves `step` along a curve. What is left of the step at an end is not lost, so the frame rate does not show.
 * @returns whether it has come to an end.
 */
export function travel(journey: Journey, step: number, length: number, atEnd: MoverEnd, closed: boolean): boolean {
  const start = Math.max(0, Math.min(length, journey.distance));
  const reached = start + step * journey.heading;
  if (atEnd === MoverEnd.STOP || length === 0) {
    journey.distance = Math.max(0, Math.min(length, reached));
    return journey.distance !== start && (reached <= 0 || reached >= length);
  }
  const laps = reached === length ? 0 : Math.floor(reached / length);
  journey.distance = reached - laps * length;
  if (atEnd === MoverEnd.PING_PONG && !closed && laps % 2 !== 0) {
    journey.distance = length - journey.distance;
    journey.heading = -journey.heading;
  }
  return laps !== 0;
}
