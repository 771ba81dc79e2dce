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

/** Call it in a `describe`, whose tests then run as in a project that has left the feature out. */
export function leaveFillsOut() {
  const { code } = fills;
  const untangle = untangler.code;
  beforeEach(() => (fills.code = untangler.code = null));
  afterEach(() => ([fills.code, untangler.code] = [code, untangle]));
}
