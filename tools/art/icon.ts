import { TURF } from './bands';
import { dirt } from './grounds';
import { fade, Picture } from './picture';
import { below, circle, field, intersect, line, move, rect, subtract, union } from './shapes';

export function icon(): Picture {
  const hill = (x: number) => 132 - 0.1 * (x - 128) + 34 * Math.sin((x - 128) / -40);
  const ground = below(hill);
  const air = field((x, y) => -ground.distance(x, y));
  const turf = (depth: number) =>
    intersect(
      ground,
      field((x, y) => -ground.distance(x, y) - depth - 7 * Math.abs(Math.sin(x / 8))),
    );
  const picture = new Picture(256, 256).place(dirt(), 0, 0);
  picture.fill(air, fade(0, 0x3d9ff0, 180, 0xb9e6fc));
  picture.fill(union(circle(48, 62, 15), circle(70, 52, 21), circle(94, 63, 14), rect(46, 60, 96, 77)), 0xffffff, 0.9);
  picture.fill(turf(33), TURF.shadow, 0.3).fill(turf(27), TURF.lip).fill(turf(23), TURF.base);
  picture.fill(subtract(ground, move(ground, 0, 13)), TURF.light);
  const path = Array.from({ length: 67 }, (_, i) => [4 * i - 4, hill(4 * i - 4)]).flat();
  picture.fill(line(path, 3.5), 0xffffff);
  for (const x of [52, 128, 204]) {
    picture.fill(circle(x, hill(x) + 3, 18), 0x000000, 0.25, 5).fill(circle(x, hill(x), 17), 0xffffff);
    picture.fill(circle(x, hill(x), 11), 0xff7a2e);
  }
  return picture.clip(rect(4, 4, 252, 252, 52));
}
