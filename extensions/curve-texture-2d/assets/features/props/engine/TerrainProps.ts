import { _decorator, Component, isValid, Prefab, SpriteFrame } from 'cc';
import type { Node } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { Cutter, Surface } from '../../../base/curve/surface';
import { usableSettings } from '../../../base/terrain/schema';
import { PROPS_SCHEMA } from '../options';
import type { PropFilter, PropInfo, PropSpacing, ScatterOptions } from '../options';
import { readSavedProps, RemovedProps } from '../removed-props';
import type { SavedProps } from '../removed-props';
import { MAX_PLACES, MAX_PROPS, Scatter } from '../scatter';
import { Box } from '../../../base/geometry/box';
import { checkInteger, describe } from '../../../base/geometry/limits';
import { View } from '../../../base/mesh/mesh-data';
import { measureView } from '../../../base/engine/draw/mesh-view';
import { joinFrameLoop, leaveFrameLoop } from '../../../base/engine/frame-loop';
import type { FrameClient } from '../../../base/engine/frame-loop';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { PropPool, removeInheritedProps } from './prop-pool';
import type { PropKind } from './prop-pool';
import { requestRepaint } from '../../../base/engine/editor-support';
import { savedSettings } from '../../../base/engine/saved-settings';
import { findTerrain } from '../../common/engine/find-terrain';
import type { PropGate } from '../../common/prop-gate';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, executeInEditMode, menu, property } = _decorator;

/** Pixels. The view is rounded outwards to this, so that most frames of scrolling lay out nothing. */
const VIEW_GRID = 128;

const view = new View();

// `savedSettings` defines these.
export interface TerrainProps {
  /** A whole number. The same seed gives the same props on the same ground. */
  seed: number;
  /** Whether `spacing` is measured along the curve or along x. */
  spacingMode: PropSpacing;
  /** With `PropSpacing.ALONG_X`, the x of the first prop before `jitter` moves it, in the terrain's space. */
  startX: number;
  /** Pixels from one prop to the next, or from the middle of one row to that of the next. */
  spacing: number;
  /** How random the spacing is, from 0 to 1. At 1, two neighbours can be in the same place. */
  jitter: number;
  /** The smallest scale of a prop. */
  minScale: number;
  /** The largest scale of a prop. */
  maxScale: number;
  /** Props stand only on ground at least this steep, in degrees: 0 is a floor, 90 a wall and 180 a ceiling. */
  minSlope: number;
  /** Props stand only on ground at most this steep, in degrees. */
  maxSlope: number;
  /** 0 keeps props upright. 1 aligns them with the surface's normal. */
  alignment: number;
  /** Moves each prop along its own up direction, in pixels. A negative value moves it into the ground. */
  lift: number;
  /** Above 1, a row of this many props stands in each place. Up to 100. */
  rowSize: number;
  /** Pixels from one prop of a row to the next, along the ground. From 1 to 1,000. */
  rowSpacing: number;
  /** Bends each row into an arc, whose middle is lifted this many pixels more than its ends. */
  arcHeight: number;
  /** Props exist this far outside the view, in pixels. Make it larger than the largest prop. */
  margin: number;
}

/** Scatters prefabs or sprites along a terrain. Only those near the view exist, and their nodes are reused. */
@ccclass('TerrainProps')
@menu('CurveTexture2D/TerrainProps')
@executeInEditMode
@savedSettings(PROPS_SCHEMA)
export class TerrainProps extends Component {
  /**
   * If null, the terrain on this node or the nearest parent is used. Props are drawn at this node's place in the order.
   */
  @property({ type: CurveTexture2D }) terrain: CurveTexture2D | null = null;
  /** Each prop is one of these or of `spriteFrames`. List a kind twice to see it twice as often. */
  @property({ type: [Prefab] }) prefabs: Prefab[] = [];
  /** Sprites stand on the middle of their bottom edge. */
  @property({ type: [SpriteFrame] }) spriteFrames: SpriteFrame[] = [];

  /** @internal */
  readonly problems = problemsOf(this, 'TerrainProps');
  /** @internal Thins out the props by place. */
  gate: PropGate | null = null;

  private readonly client: FrameClient = {
    beforePhysics: () => {
      this.pool?.repeatPoses();
      this.layOut();
      this.pool?.forgetPoses();
    },
    beforeDraw: () => this.layOut(),
  };
  private readonly removed = new RemovedProps();
  private pool: PropPool | null = null;
  /** The lists as they were when the pool was made, gaps included. */
  private listed: PropKind[] = [];
  /** Null when the settings have changed. */
  private scatter: Scatter | null = null;
  private reach = 0;
  private userFilter: PropFilter | null = null;
  private readonly laidOut = {
    surface: null as Surface | null,
    version: 0,
    cutter: null as Cutter | null,
    cuts: 0,
    gateVersion: 0,
    solidBelow: false,
    ground: null as unknown,
    box: new Box(),
  };

  /** The props that exist now, in the curve's order. */
  get nodes(): Node[] {
    return this.pool?.isIntact ? this.pool.nodes : [];
  }

  /** Decides which props are there, or null for all. It is not saved. Assign it again when its answers change. */
  get filter(): PropFilter | null {
    return this.userFilter;
  }
  set filter(value: PropFilter | null) {
    if (value !== null && value !== undefined && typeof value !== 'function') {
      throw new TypeError(`filter must be a function or null, but is ${describe(value)}.`);
    }
    this.userFilter = value ?? null;
    this.problems.report('bad-filter', null);
    this.settingChanged();
  }

  /**
   * A whole number that is the same whenever this prop appears, in any run of the game.
   * @param node the prop, or a node inside it.
   * @returns null if it is not one of these props.
   */
  idOf(node: Node): number | null {
    if (!node?.isChildOf) throw new TypeError(`The prop must be a Node, but is ${describe(node)}.`);
    return this.pool?.idOf(node) ?? null;
  }

  /**
   * Removes a prop later in this frame, such as a collected coin. Neither scrolling nor an edit brings it back.
   * @param prop the prop, a node inside it, or its id. A prop that is given by id need not be in view.
   * @returns false if the node is not one of these props, or if the prop is already removed.
   */
  remove(prop: Node | number): boolean {
    const id = typeof prop === 'number' ? checkInteger('The id', prop, 0, Number.MAX_SAFE_INTEGER) : this.idOf(prop);
    if (id === null || this.removed.has(id)) return false;
    this.removed.add(id);
    this.laidOut.surface = null;
    return true;
  }

  /** Brings back every prop that was removed or destroyed. */
  restoreAll(): void {
    this.dropPool();
    this.removed.clear();
  }

  /** The props that were removed or destroyed, as plain JSON for `loadRemoved`. */
  saveRemoved(): SavedProps {
    this.pool?.noteLosses();
    return this.removed.save();
  }

  /**
   * Removes the saved props, and brings back all others. For bad data it throws, and changes nothing.
   * @param saved what `saveRemoved` gave, or its JSON text.
   */
  loadRemoved(saved: SavedProps | string): void {
    const ids = readSavedProps(saved);
    this.dropPool();
    this.removed.replace(ids);
  }

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.settingChanged();
  }

  /** @internal */
  settingChanged(): void {
    this.scatter = this.laidOut.surface = null;
    requestRepaint();
  }

  protected onLoad(): void {
    removeInheritedProps(this.node);
  }

  protected onEnable(): void {
    joinFrameLoop(this.client);
    requestRepaint();
  }

  protected onDisable(): void {
    leaveFrameLoop(this.client);
    this.dropPool();
  }

  private layOut(): void {
    const terrain = findTerrain(this, CurveTexture2D);
    if (!terrain?.enabledInHierarchy || !this.isPoolCurrent()) this.dropPool();
    if (!terrain?.enabledInHierarchy) return;
    const pool = this.pool ?? this.createPool();
    if (pool.kinds.length === 0) return;
    pool.alignWith(terrain.node);
    const scatter = this.scatter ?? this.createScatter();

    measureView(terrain.node, view);
    const { box } = view;
    box.grow(this.reach, this.reach);
    box.set(-roundUp(-box.minX), -roundUp(-box.minY), roundUp(box.maxX), roundUp(box.maxY));
    const { queries } = terrain.core;
    const { surface, solidBelow, ground } = queries;
    const { laidOut } = this;
    surface.update();
    const isSameGround = surface === laidOut.surface && surface.version === laidOut.version;
    const isSameSide = solidBelow === laidOut.solidBelow && ground === laidOut.ground;
    const cuts = surface.cutter?.version ?? 0;
    const hasSameCuts = surface.cutter === laidOut.cutter && cuts === laidOut.cuts;
    const gateVersion = this.gate?.version ?? 0;
    const hasSameGate = this.gate === scatter.gate && gateVersion === laidOut.gateVersion;
    if (isSameGround && hasSameCuts && hasSameGate && isSameSide && box.equals(laidOut.box)) return;
    laidOut.surface = surface;
    laidOut.version = surface.version;
    laidOut.cutter = surface.cutter;
    laidOut.cuts = cuts;
    laidOut.gateVersion = gateVersion;
    scatter.gate = this.gate;
    laidOut.solidBelow = solidBelow;
    laidOut.ground = ground;
    scatter.layOut(queries, laidOut.box.copy(box), this.removed);
    const tooMany =
      scatter.placements.count < MAX_PROPS
        ? `Only the first ${MAX_PLACES} places in view are tried for props. Use a larger spacing, or a smaller margin.`
        : `Only the first ${MAX_PROPS} props in view are shown. Use a larger spacing.`;
    this.problems.report('too-many-props', scatter.overflowed ? tooMany : null);
    pool.show(scatter.placements);
  }

  /** The lists are compared, because scripts and the inspector change them in place. */
  private isPoolCurrent(): boolean {
    const { prefabs, spriteFrames, listed, pool } = this;
    if (!pool?.isIntact || pool.root.layer !== this.node.layer) return false;
    const prefabCount = prefabs?.length ?? 0;
    if (listed.length !== prefabCount + (spriteFrames?.length ?? 0)) return false;
    for (let i = 0; i < listed.length; i++) {
      if (listed[i] !== (i < prefabCount ? prefabs[i] : spriteFrames[i - prefabCount])) return false;
    }
    for (let i = 0; i < pool.kinds.length; i++) if (!isValid(pool.kinds[i])) return false;
    return true;
  }

  private createPool(): PropPool {
    this.listed = ([] as PropKind[]).concat(this.prefabs ?? [], this.spriteFrames ?? []);
    const kinds = this.listed.filter(
      (kind) => (kind instanceof Prefab || kind instanceof SpriteFrame) && isValid(kind),
    );
    this.laidOut.surface = null;
    return (this.pool = new PropPool(this.node, kinds, this.removed));
  }

  private createScatter(): Scatter {
    const options = usableSettings<ScatterOptions & { margin: number }>(PROPS_SCHEMA, this, this.problems);
    this.reach = options.margin + Math.abs(options.lift) + Math.abs(options.arcHeight);
    // The editor shows the props where the game will have them.
    const scatter = (this.scatter = new Scatter(options, !EDITOR_NOT_IN_PREVIEW));
    if (this.userFilter) scatter.filter = (prop) => this.passes(prop);
    return scatter;
  }

  /** An error would end the frame for every terrain. It is reported once, though its message may name each prop. */
  private passes(prop: PropInfo): boolean {
    const { problems, userFilter } = this;
    try {
      return !userFilter || userFilter(prop);
    } catch (error) {
      const message = `filter failed at x = ${Math.round(prop.x)}, so that prop is shown. ${String(error)}`;
      if (!problems.current.has('bad-filter')) problems.report('bad-filter', message);
      return true;
    }
  }

  private dropPool(): void {
    const { pool } = this;
    this.pool = null;
    pool?.destroy();
  }
}

function roundUp(coordinate: number): number {
  return Math.ceil(coordinate / VIEW_GRID) * VIEW_GRID;
}
