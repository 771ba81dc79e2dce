import { _decorator, Component, isValid, Mat4, Node, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { ENDLESS_FORMAT, ENDLESS_RULES, endlessHeights, EndlessStream } from '../endless';
import type { EndlessOptions } from '../endless';
import type { HeightFunction } from '../ground';
import { rule } from '../../../base/terrain/schema';
import type { Point } from '../../../base/geometry/box';
import { removeFrom } from '../../../base/geometry/buffers';
import type { LevelPart } from '../../../base/terrain/level-part';
import { describe, MAX_COORDINATE } from '../../../base/geometry/limits';
import { registerLevelPart } from '../../../base/engine/level-parts';
import { Problems } from '../../../base/terrain/problems';
import { savedOptions, storeOptions, usableOptions } from '../../../base/engine/saved-options';
import { shiftNodes } from '../../../base/engine/physics/teleport';
import type { TerrainCompanion, TerrainRuntime } from '../../../base/engine/terrain-runtime';
import { toLocal } from '../../../base/engine/world-queries';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** World pixels. Multiples of it are exact in the single precision of native hosts. */
const SHIFT_GRID = 1024;

const place: Point = { x: 0.5, y: 0.5 };

/** Replaces the points of the terrain on its node with ground that streams round a followed node, both ways. */
@ccclass('EndlessTerrain')
@menu('CurveTexture2D/EndlessTerrain')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
@savedOptions({ ...ENDLESS_RULES, shiftDistance: rule(0, 0, MAX_COORDINATE) })
export class EndlessTerrain extends Component {
  /** The event that this component's node sends after an origin shift, with the world offset as a `Vec2`. */
  static readonly ORIGIN_SHIFTED = 'endless-origin-shifted';

  /** The node to keep ground under. Without one, the ground follows the view. */
  @property({ type: Node }) follow: Node | null = null;
  /** What an origin shift moves besides `follow`, this node and its siblings: a camera that is elsewhere, say. */
  @property({ type: [Node] }) alsoShifted: Node[] = [];

  // `savedOptions` defines these.
  /** A whole number. The same seed and settings give the same ground. */
  declare seed: number;
  /** The most that the ground rises from valley to peak, in pixels. */
  declare hillHeight: number;
  /** About how far it is from one peak to the next, in pixels. At least 100. */
  declare hillLength: number;
  /** How much small bumps show, from 0 to 1. */
  declare roughness: number;
  /** The hills are nowhere steeper than this, in degrees up to 85. */
  declare maxSlope: number;
  /** The share of `hillHeight` that the hills have at x = 0, from 0 to 1. */
  declare startDifficulty: number;
  /** How far from x = 0 the hills reach their full height, in pixels. */
  declare rampLength: number;
  /** Pixels between control points, from 8 to 256. It is rounded down to a power of two. */
  declare pointSpacing: number;
  /** Ground exists at least this far to each side of `follow`, in pixels up to 100,000. */
  declare radius: number;
  /** When `follow` is this many world pixels from the world's origin, everything is moved back there. 0 never does. */
  declare shiftDistance: number;

  /** @internal */
  readonly problems = new Problems(this, 'EndlessTerrain');
  /** @internal A level holds the settings. A height function is code, and does not travel. */
  readonly levelPart: LevelPart<EndlessOptions> = {
    write: () => (this.enabled ? this.options : undefined),
    load: (options) => {
      if (options) storeOptions(this, options);
      this.enabled = options !== null;
      this.regenerate();
    },
  };

  private readonly companion: TerrainCompanion = { beforeRebuild: () => this.keepUp() };
  private runtime: TerrainRuntime | null = null;
  private stream: EndlessStream | null = null;
  private userFunction: HeightFunction | null = null;
  private heights: HeightFunction | null = null;
  private lastX = 0;
  private readonly followPose = new Mat4();
  private readonly ownPose = new Mat4();

  /** Your own ground in place of the hills, or null. It is not saved, and `maxSlope` does not limit it. */
  get heightFunction(): HeightFunction | null {
    return this.userFunction;
  }
  set heightFunction(value: HeightFunction | null) {
    if (value && typeof value !== 'function') {
      throw new TypeError(`heightFunction must be a function or null, but is ${describe(value)}.`);
    }
    this.stream?.configure(this.options, value, this.followX);
    this.problems.report('no-ground', null);
    this.userFunction = value ?? null;
    this.heights = null;
    this.followPose.m12 = Infinity;
  }

  /** How far the run has come: the x of `follow` in the terrain's space. An origin shift does not change it. */
  get followX(): number {
    const { follow } = this;
    const box = this.runtime?.view.box;
    if (follow && isValid(follow)) {
      const { m12, m13 } = follow.worldMatrix;
      if (toLocal(this.node, m12, m13, place)) this.lastX = place.x;
    } else if (box && Number.isFinite(box.minX + box.maxX)) this.lastX = (box.minX + box.maxX) / 2;
    return this.lastX;
  }

  private get options(): EndlessOptions {
    return usableOptions<EndlessOptions>(ENDLESS_RULES, this, this.problems);
  }

  /** The y of the ground at any x, built yet or not, in the terrain's space. Heightmaps and layers are left out. */
  groundAt(x: number): number {
    this.heights = this.heights ?? endlessHeights(this.options, this.userFunction);
    return this.heights(x);
  }

  /** @internal Setters call it. So does the editor after undo, which may have written the fields without them. */
  onRestore(): void {
    this.regenerate();
  }

  protected onEnable(): void {
    const runtime = this.runtime ?? this.getComponent(CurveTexture2D)?.runtime;
    if (!runtime) return;
    if (!this.stream) {
      this.runtime = runtime;
      this.stream = new EndlessStream(runtime.ownSurface);
      // First, so that the other companions see the ground of this frame.
      runtime.companions.unshift(this.companion);
      runtime.loadPoints();
    }
    this.regenerate();
  }

  /** Before other scripts, so that none sees half a shift. */
  protected update(): void {
    const { follow, node } = this;
    if (EDITOR_NOT_IN_PREVIEW || !(this.shiftDistance > 0) || !follow || !isValid(follow)) return;
    const { m12, m13 } = follow.worldMatrix;
    if (!(Math.max(Math.abs(m12), Math.abs(m13)) > Math.max(this.shiftDistance, SHIFT_GRID))) return;
    const offset = new Vec2(Math.round(-m12 / SHIFT_GRID) * SHIFT_GRID, Math.round(-m13 / SHIFT_GRID) * SHIFT_GRID);
    shiftNodes((node.parent as Node).children.concat(follow, this.alsoShifted), offset.x, offset.y);
    node.emit(EndlessTerrain.ORIGIN_SHIFTED, offset);
  }

  /** When the whole node goes, its followers keep the ground. */
  protected onDisable(): void {
    if (this.node.activeInHierarchy) this.release();
  }

  protected onDestroy(): void {
    if (isValid(this.node, true) && isValid(this.runtime?.component)) this.release();
  }

  private regenerate(): void {
    const { stream, problems } = this;
    this.heights = null;
    this.followPose.m12 = Infinity;
    if (stream)
      problems.attempt('no-ground', () => stream.configure(this.options, this.userFunction, this.followX), undefined);
  }

  private keepUp(): void {
    const { stream, runtime, problems } = this;
    if (!stream || !runtime) return;
    if (!this.enabled) return this.release();
    const following = 'It has no effect while the terrain follows another. Put it on that one.';
    problems.report('follower', runtime.surface === stream.surface ? null : following);
    if (stream.wasEdited) problems.report('edited', 'Edits to its control points are undone. Use heightFunction.');
    if (!this.hasMoved() && !stream.wasEdited) return;
    try {
      stream.moveTo(this.followX);
    } catch (error) {
      // The message names a new x on every frame.
      if (!problems.current.has('no-ground')) problems.report('no-ground', (error as Error).message);
    }
  }

  /** Spares an idle frame the arithmetic, whose numbers V8 may box. */
  private hasMoved(): boolean {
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

  /** Gives the terrain its own points back. */
  private release(): void {
    const { stream, runtime } = this;
    if (!stream || !runtime) return;
    this.stream = this.runtime = null;
    removeFrom(runtime.companions, this.companion);
    stream.dispose();
    runtime.loadPoints();
  }
}

registerLevelPart(ENDLESS_FORMAT, EndlessTerrain);
