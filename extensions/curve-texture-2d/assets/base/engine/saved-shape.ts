import { _decorator, Enum } from 'cc';
import { PointMode, SpanEdge } from '../curve/point-shape';
import type { PointShape } from '../curve/point-shape';
import { packRgba, WHITE } from '../mesh/mesh-data';
import type { Rgba } from '../terrain/schema';

const { ccclass, property } = _decorator;

/** A point's shape as scenes store it. Prefab overrides see only fields of registered classes. */
@ccclass('CurveTexture2DPointShape')
export class SavedShape implements PointShape {
  @property({ type: Enum(PointMode) }) mode = PointMode.AUTO;
  @property inX = 0;
  @property inY = 0;
  @property outX = 0;
  @property outY = 0;
  @property width = 1;
  @property edge: number = SpanEdge.AUTOMATIC;
  /** `color` as one number, because a scene may hold 100,000 of these. */
  @property rgba = WHITE;

  get color(): Readonly<Rgba> {
    const { rgba } = this;
    return { r: rgba & 255, g: (rgba >>> 8) & 255, b: (rgba >>> 16) & 255, a: rgba >>> 24 };
  }
  set color(value: Readonly<Rgba>) {
    this.rgba = packRgba(value);
  }
}
