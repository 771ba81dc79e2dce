import type { Point } from '../extensions/curve-texture-2d/assets/base/geometry/box';
import { checkSetting } from '../extensions/curve-texture-2d/assets/base/terrain/schema';
import type { Terrain } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
import {
  Destructible,
  DESTRUCTIBLE_SCHEMA,
  type LooseParts,
  type SplitPart,
} from '../extensions/curve-texture-2d/assets/features/destruction/destructible';

/** The cuts of a `HeadlessTerrain`: the members of `DestructibleTerrain`, without art and bodies. */
export class HeadlessDestructible {
  /** Called during a cut that separates parts from the main body, with those parts, largest first. */
  onSplit: ((parts: SplitPart[]) => void) | null = null;
  private readonly feature: Destructible;

  /** @internal */
  constructor(terrain: Terrain) {
    this.feature = terrain.useFeature(Destructible);
    this.feature.store.didCut = (parts) => parts.length > 0 && this.onSplit?.(parts);
  }

  /** `FALL` takes a part out of this terrain, as `VANISH` does. A game that gets the patch can then let it fall. */
  get looseParts(): LooseParts {
    return this.feature.store.looseParts;
  }
  set looseParts(value: LooseParts) {
    this.feature.store.looseParts = checkSetting('looseParts', DESTRUCTIBLE_SCHEMA.looseParts, value);
  }

  /** Takes a disc away. Each cut returns the area that it changed. */
  carveCircle(x: number, y: number, radius: number): number {
    return this.feature.carveCircle(x, y, radius);
  }

  /** Takes away all within `radius` of a line. */
  carveLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): number {
    return this.feature.carveLine(from, to, radius);
  }

  /** Takes away all that an outline winds around. */
  carvePolygon(points: readonly Readonly<Point>[]): number {
    return this.feature.carvePolygon(points);
  }

  /** Adds a disc of ground. */
  addCircle(x: number, y: number, radius: number): number {
    return this.feature.addCircle(x, y, radius);
  }

  /** Adds ground within `radius` of a line. */
  addLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): number {
    return this.feature.addLine(from, to, radius);
  }

  /** Adds ground wherever an outline winds around. */
  addPolygon(points: readonly Readonly<Point>[]): number {
    return this.feature.addPolygon(points);
  }

  /** Undoes every cut. A level's cut-outs stay. */
  reset(): void {
    this.feature.reset();
  }

  /** The y of the first ground at or below a place, or null. Without `y`, that of the topmost ground at `x`. */
  groundBelow(x: number, y = Infinity): number | null {
    return this.feature.groundBelow(x, y);
  }
}
