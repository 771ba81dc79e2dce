import { _decorator, Enum } from 'cc';
import { PointMode, SpanEdge } from '../curve/point-shape';
import type { PointShape } from '../curve/point-shape';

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
}
