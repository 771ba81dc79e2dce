import { Curve } from '../extensions/curve-texture-2d/assets/base/curve/curve';
import type { CurveSettings } from '../extensions/curve-texture-2d/assets/base/curve/curve';
import type { Surface } from '../extensions/curve-texture-2d/assets/base/curve/surface';
import { EndlessStream, type EndlessOptions } from '../extensions/curve-texture-2d/assets/features/endless/endless';
import { MAX_REACH } from '../extensions/curve-texture-2d/assets/features/endless/ground';
import type { LevelPart } from '../extensions/curve-texture-2d/assets/base/terrain/level-part';
import { checkNumber } from '../extensions/curve-texture-2d/assets/base/geometry/limits';

function copyCurve(from: Curve, to: Curve): Curve {
  to.configure(from.settings);
  to.setPoints(from.getPoints(), from.getShapes());
  return to;
}

/** The endless ground of a level, which takes the place of a headless terrain's own points. */
export class HeadlessEndless implements LevelPart<EndlessOptions> {
  private running: { options: EndlessOptions; stream: EndlessStream; saved: Curve } | null = null;
  private x = 0;

  constructor(private readonly surface: Surface) {}

  /** The terrain's own points. They are set aside while ground streams. */
  get ownCurve(): Curve {
    return this.running?.saved ?? this.surface.curve;
  }

  configure(settings: CurveSettings): void {
    this.ownCurve.configure(settings);
    if (this.running) this.surface.curve.configure({ ...settings, closed: false, sortInXDirection: true });
  }

  moveTo(x: number): void {
    this.x = checkNumber('x', x, -MAX_REACH, MAX_REACH);
    this.running?.stream.moveTo(x);
  }

  write(): unknown {
    return this.running?.options;
  }

  load(options: EndlessOptions | null): void {
    const { running, surface } = this;
    if (options) {
      const saved = running?.saved ?? copyCurve(surface.curve, new Curve());
      this.running = { options, saved, stream: running?.stream ?? new EndlessStream(surface) };
      this.running.stream.configure(options, null, this.x);
    } else if (running) {
      this.running = null;
      running.stream.dispose();
      copyCurve(running.saved, surface.curve);
    }
  }
}
