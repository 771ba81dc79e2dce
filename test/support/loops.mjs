// For specs of loop-the-loops.
import { step } from './stage.mjs';

/**
 * Follows nodes round a loop's middle, which is given in the world. `laps` counts a node's counter-clockwise turns
 * about it, so that one which has passed under it has less than a half, and one which went round has over 1.
 */
export function watchLaps(nodes, middle) {
  const angleOf = ({ worldPosition: { x, y } }) => Math.atan2(y - middle.y, x - middle.x) / (2 * Math.PI);
  const trips = nodes.map((node) => ({ node, laps: 0, angle: angleOf(node), lowest: Infinity, highest: -Infinity }));
  const look = () => {
    for (const trip of trips) {
      const turn = angleOf(trip.node) - trip.angle;
      trip.laps += turn - Math.round(turn);
      trip.angle += turn;
      trip.lowest = Math.min(trip.lowest, trip.node.worldPosition.y);
      trip.highest = Math.max(trip.highest, trip.node.worldPosition.y);
    }
  };
  const run = (frames, each = () => {}) => {
    for (let frame = 0; frame < frames; frame++) {
      step();
      look();
      each(frame);
    }
    return trips;
  };
  return { trips, look, run };
}
