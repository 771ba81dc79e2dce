import { _decorator, isValid, JsonAsset, Mat4, Node, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { shiftNodes } from '../../common/engine/teleport';
import { savedSettings } from '../../../base/engine/saved-settings';
import { toLocal } from '../../../base/engine/world-queries';
import type { Point } from '../../../base/geometry/box';
import type { JsonSource, Terrain } from '../../../base/terrain/terrain';
import { ENDLESS_SCHEMA } from '../course';
import { Endless, ORIGIN_SHIFT_SCHEMA } from '../endless';
import type { HeightFunction } from '../ground';
import type { EndlessStretch } from '../stretches';
import { EndlessSection } from './EndlessSection';
import { findViewMiddle } from './main-camera';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** World pixels. Multiples of it are exact in the single precision of native hosts. */
const SHIFT_GRID = 1024;

const place: Point = { x: 0.5, y: 0.5 };

// `savedSettings` defines these.
export interface EndlessTerrain {
  /** A whole number. The same seed and settings give the same ground. */
  seed: number;
  /** The largest height from a valley to a peak, in pixels. */
  hillHeight: number;
  /** The approximate distance between two peaks, in pixels. At least 100. */
  hillLength: number;
  /** The strength of small bumps, from 0 to 1. */
  roughness: number;
  /** The steepest slope of the hills, in degrees. Up to 85. */
  maxSlope: number;
  /** The share of `hillHeight` that the hills have at x = 0, from 0 to 1. */
  startDifficulty: number;
  /** How far from x = 0 the hills reach their full height, in pixels. */
  rampLength: number;
  /** Pixels between control points, from 8 to 256. It is rounded down to a power of two. */
  pointSpacing: number;
  /** Ground exists at least this far to each side of `follow`, in pixels up to 100,000. */
  radius: number;
  /** About how far it is from one dealt section to the next, in pixels. It is raised until each fits. */
  sectionSpacing: number;
  /** When `follow` is this far from the world origin, in world pixels, everything is moved back. 0 turns this off. */
  shiftDistance: number;
}

/** Replaces the points of the terrain on this node with endless ground, generated on both sides of a followed node. */
@ccclass('EndlessTerrain')
@menu('CurveTexture2D/EndlessTerrain')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
@savedSettings({ ...ENDLESS_SCHEMA, ...ORIGIN_SHIFT_SCHEMA })
export class EndlessTerrain extends FeatureComponent<Endless> {
  /** The event that this component's node sends after an origin shift, with the world offset as a `Vec2`. */
  static readonly ORIGIN_SHIFTED = 'endless-origin-shifted';
  /** The event that its node sends when ground has come, with an `EndlessStretch`. */
  static readonly STREAMED_IN = 'endless-streamed-in';
  /** The event that its node sends when that ground has gone, with the same `EndlessStretch`. */
  static readonly STREAMED_OUT = 'endless-streamed-out';

  /** The node to keep ground under. Without one, the ground follows the main camera. */
  @property({ type: Node }) follow: Node | null = null;
  /**
   * An origin shift moves `follow`, this node and its siblings. List any other nodes to move here, such as a camera.
   */
  @property({ type: [Node] }) alsoShifted: Node[] = [];
  /** Handmade pieces, which the seed deals out, and those that are placed. Up to 1,000. */
  @property({ type: [EndlessSection] }) sections: EndlessSection[] = [];

  /** @internal */
  readonly problems = problemsOf(this, 'EndlessTerrain');

  private lastX = 0;
  private readonly followPose = new Mat4();
  private readonly ownPose = new Mat4();

  /** Your own ground in place of the hills, or null. It is not saved, and `maxSlope` does not limit it. */
  get heightFunction(): HeightFunction | null {
    return this.attached?.heightFunction ?? null;
  }
  set heightFunction(value: HeightFunction | null) {
    this.feature.heightFunction = value;
    this.followPose.m12 = Infinity;
  }

  /** The x of `follow` in the terrain's space. An origin shift does not change it, so it measures progress. */
  get followX(): number {
    const { follow } = this;
    if (follow && isValid(follow)) {
      const { m12, m13 } = follow.worldMatrix;
      if (toLocal(this.node, m12, m13, place)) this.lastX = place.x;
    } else if (findViewMiddle(this.node, place)) this.lastX = place.x;
    return this.lastX;
  }

  /** The stretches that have streamed in and not yet out, from left to right. */
  get stretches(): EndlessStretch[] {
    return this.attached?.events.stretches ?? [];
  }

  /**
   * The y of the topmost ground at any x, in the terrain's space, even if it is not built yet. Null in a gap. Ignores
   * heightmaps, layers and cuts. Inside `heightFunction` it gives the generated hills.
   */
  groundAt(x: number): number | null {
    return (this.attached ?? this.feature).groundAt(x);
  }

  /** The range of the handmade section at an x, placed or dealt, or null. */
  sectionAt(x: number): EndlessStretch | null {
    return (this.attached ?? this.feature).sectionAt(x);
  }

  /**
   * Places a handmade piece with its first point on the ground at `x`. A fault throws, and changes nothing.
   * @param level a level file with one open terrain: its text, its bytes, its parsed JSON or its asset.
   * @returns its entry in `sections`.
   */
  addSection(x: number, level: JsonSource | JsonAsset): EndlessSection {
    return this.feature.addSection(x, level instanceof JsonAsset ? level.json : level) as EndlessSection;
  }

  /** @internal */
  newSection(): EndlessSection {
    return new EndlessSection();
  }

  /** @internal */
  didStream(stretch: EndlessStretch, isIn: boolean): void {
    this.node?.emit(isIn ? EndlessTerrain.STREAMED_IN : EndlessTerrain.STREAMED_OUT, stretch);
  }

  /** @internal Lets an idle frame skip `followX`, in which V8 may allocate numbers. */
  hasMoved(): boolean {
    const { follow, node, followPose, ownPose } = this;
    if (!follow || !isValid(follow)) {
      followPose.m12 = Infinity;
      return true;
    }
    const { worldMatrix } = follow;
    const isStill = worldMatrix.m12 === followPose.m12 && worldMatrix.m13 === followPose.m13;
    if (isStill && Mat4.equals(node.worldMatrix, ownPose, 0)) return false;
    followPose.set(worldMatrix);
    ownPose.set(node.worldMatrix);
    return true;
  }

  protected createFeature(terrain: Terrain): Endless {
    return new Endless(terrain, this);
  }

  /** Runs before other scripts, so that none of them sees a half-finished origin shift. */
  protected update(): void {
    const { follow, node } = this;
    if (EDITOR_NOT_IN_PREVIEW || !(this.shiftDistance > 0) || !follow || !isValid(follow)) return;
    const { m12, m13 } = follow.worldMatrix;
    if (!(Math.max(Math.abs(m12), Math.abs(m13)) > Math.max(this.shiftDistance, SHIFT_GRID))) return;
    const offset = new Vec2(Math.round(-m12 / SHIFT_GRID) * SHIFT_GRID, Math.round(-m13 / SHIFT_GRID) * SHIFT_GRID);
    shiftNodes((node.parent as Node).children.concat(follow, this.alsoShifted), offset.x, offset.y);
    node.emit(EndlessTerrain.ORIGIN_SHIFTED, offset);
  }
}

registerFeatureComponent(Endless, EndlessTerrain);
