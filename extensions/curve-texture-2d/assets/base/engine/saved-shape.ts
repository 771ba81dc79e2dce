import { _decorator, Enum } from 'cc';
import { PointMode, SpanEdge } from '../curve/point-shape';
import type { PointShape } from '../curve/point-shape';
import { packRgba, WHITE } from '../mesh/mesh-data';
import type { Rgba } from '../terrain/schema';
import type { PropertyDecorator } from './saved-settings';

const { ccclass, property } = _decorator;

/** Marks every field as `@property` would. One decorator on each field compiles to twice the size. */
function saveAllFields(type: new () => PointShape): void {
  const defaults = new type();
  (Object.keys(defaults) as (keyof PointShape)[]).forEach((name) => {
    const save = property(name === 'mode' ? { type: Enum(PointMode) } : {}) as PropertyDecorator;
    save(type.prototype, name, { initializer: () => defaults[name] });
  });
}

/** A point's shape as scenes store it. Prefab overrides see only fields of registered classes. */
@ccclass('CurveTexture2DPointShape')
@saveAllFields
export class SavedShape implements PointShape {
  mode = PointMode.AUTO;
  inX = 0;
  inY = 0;
  outX = 0;
  outY = 0;
  width = 1;
  edge: number = SpanEdge.AUTOMATIC;
  /** `color` as one number, because a scene may hold 100,000 of these. */
  rgba = WHITE;

  get color(): Readonly<Rgba> {
    const { rgba } = this;
    return { r: rgba & 255, g: (rgba >>> 8) & 255, b: (rgba >>> 16) & 255, a: rgba >>> 24 };
  }
  set color(value: Readonly<Rgba>) {
    this.rgba = packRgba(value);
  }
}
