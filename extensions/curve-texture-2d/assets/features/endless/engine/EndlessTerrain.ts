import { _decorator, isValid, Mat4, Node, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { problemsOf } from '../../../base/engine/component-problems';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { shiftNodes } from '../../common/engine/teleport';
import { savedSettings } from '../../../base/engine/saved-settings';
import { toLocal } from '../../../base/engine/world-queries';
import type { Point } from '../../../base/geometry/box';
import { describe } from '../../../base/geometry/limits';
import type { Terrain } from '../../../base/terrain/terrain';
import { Endless, ORIGIN_SHIFT_SCHEMA } from '../endless';
import type { HeightFunction } from '../ground';
import { ENDLESS_SCHEMA } from '../stream';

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

  /** The node to keep ground under. Without one, the ground follows the view. */
  @property({ type: Node }) follow: Node | null = null;
  /**
   * An origin shift moves `follow`, this node and its siblings. List any other nodes to move here, such as a camera.
   */
  @property({ type: [Node] }) alsoShifted: Node[] = [];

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
    if (value && typeof value !== 'function') {
      throw new TypeError(`heightFunction must be a function or null, but is ${describe(value)}.`);
    }
    this.feature.heightFunction = value ?? null;
    this.followPose.m12 = Infinity;
  }

  /** The x of `follow` in the terrain's space. An origin shift does not change it, so it measures progress. */
  get followX(): number {
    const { follow } = this;
    if (follow && isValid(follow)) {
      const { m12, m13 } = follow.worldMatrix;
      if (toLocal(this.node, m12, m13, place)) this.lastX = place.x;
    } else {
      const box = this.getComponent(CurveTexture2D)?.runtime.view.box;
      if (box && Number.isFinite(box.minX + box.maxX)) this.lastX = (box.minX + box.maxX) / 2;
    }
    return this.lastX;
  }

  /**
   * The y of the ground at any x, in the terrain's space, even if it is not built yet. Ignores heightmaps and layers.
   */
  groundAt(x: number): number {
    return (this.attached ?? this.feature).groundAt(x);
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
