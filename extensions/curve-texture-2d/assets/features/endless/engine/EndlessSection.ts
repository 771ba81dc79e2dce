import { _decorator, JsonAsset } from 'cc';
import { MAX_WEIGHT } from '../section-list';

const { ccclass, property } = _decorator;

/** One handmade piece of an `EndlessTerrain`. */
@ccclass('EndlessSection')
export class EndlessSection {
  /** A level file with one open terrain that runs from left to right. Only its curve is used. */
  @property({ type: JsonAsset }) level: JsonAsset | null = null;
  /** How often it is dealt out, compared with the others. 0 is never. */
  @property({ min: 0, max: MAX_WEIGHT, step: 0.1 }) weight = 1;
  /** If true, it appears once, at `x`, and is not dealt out. */
  @property isPlaced = false;
  /** Where its first point is placed, in the terrain's space. */
  @property x = 0;
  /** @internal Its curve, if that came from code or from a level file. */
  @property({ visible: false }) _shape = '';
}
