import { untangler } from '../../extensions/curve-texture-2d/assets/base/curve/surface.ts';
import { fills } from '../../extensions/curve-texture-2d/assets/base/terrain/fills.ts';
import '../../extensions/curve-texture-2d/assets/features/fills/index.ts';

/** Call it in a `describe`, whose tests then run as in a project that has left the feature out. */
export function leaveFillsOut() {
  const { code } = fills;
  const untangle = untangler.code;
  beforeEach(() => (fills.code = untangler.code = null));
  afterEach(() => ([fills.code, untangler.code] = [code, untangle]));
}
