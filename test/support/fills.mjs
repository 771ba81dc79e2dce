import { untangler } from '../../extensions/curve-texture-2d/assets/base/curve/surface.ts';
import { PieceDiff } from '../../extensions/curve-texture-2d/assets/base/solid/piece.ts';
import { fills } from '../../extensions/curve-texture-2d/assets/base/terrain/fills.ts';
import '../../extensions/curve-texture-2d/assets/features/fills/index.ts';

/** The rings of the pieces inside a loop, without its rim. */
export function interiorOf(surface, caveMargin, unit) {
  const interior = fills.code.createInterior(surface, caveMargin, unit);
  interior.update(new PieceDiff(), (points) => ({ points }));
  interior.dispose();
  return interior.pieces.map(({ points }) => points);
}

/** A bumpy counter-clockwise loop round the origin, with a point every 100 px. */
export function island(count) {
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / count, (50 * count) / Math.PI + 80 * Math.sin(0.7 * i)];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** Makes one or two edits, often at the loop's first point. Few of them make it cross itself. */
export function editAtRandom(curve, random) {
  do {
    const all = curve.getPoints();
    const index = random() < 0.3 ? 0 : Math.floor(random() * all.length);
    const [{ x, y }, before] = [all[index], all.at(index - 1)];
    const [kind, scale] = [random(), 0.6 + 0.8 * random()];
    const scaled = (p) => ({ x: p.x * scale, y: p.y * scale });
    if (kind < 0.3) curve.setPoint(index, x + 40 * random(), y - 40 * random());
    else if (kind < 0.45) curve.setPoint(index, x * scale, y * scale);
    else if (kind < 0.6) curve.insertPoint(index, (x + before.x) / 2 + 9, (y + before.y) / 2);
    else if (kind < 0.75) curve.splicePoints(index, Math.min(all.length - index, all.length > 60 ? 8 : 0), []);
    else if (kind < 0.85) curve.setPointShape(index, { width: 2 * scale });
    else if (kind < 0.95) curve.setPoints(all.map((p, i) => (i >= index && i < index + 25 ? scaled(p) : p)));
    else curve.setPoints(all.reverse());
  } while (random() < 0.3);
}

/** Call it in a `describe`, whose tests then run as in a project that has left the feature out. */
export function leaveFillsOut() {
  const { code } = fills;
  const untangle = untangler.code;
  beforeEach(() => (fills.code = untangler.code = null));
  afterEach(() => ([fills.code, untangler.code] = [code, untangle]));
}
