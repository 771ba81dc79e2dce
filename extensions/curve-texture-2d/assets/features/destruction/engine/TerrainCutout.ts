import { _decorator, Component, isValid, Mat4 } from 'cc';
import type { Node } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { CUTOUTS, isBeingDestroyed, problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { joinFrameLoop, leaveFrameLoop } from '../../../base/engine/frame-loop';
import type { FrameClient } from '../../../base/engine/frame-loop';
import { requestRepaint } from '../../../base/engine/editor-support';
import { savedSettings } from '../../../base/engine/saved-settings';
import type { Surface } from '../../../base/curve/surface';
import { usableSettings } from '../../../base/terrain/schema';
import type { Terrain } from '../../../base/terrain/terrain';
import { carvingOf } from '../carving';
import { CUTOUT_SCHEMA, cutOfLoop, CutoutMode, CUTS_ALL } from '../cutouts';
import type { Cutout, Cutouts } from '../cutouts';
import type { Cut } from '../cuts';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, requireComponent } = _decorator;

const FOLLOWED =
  'Terrains that follow a cut-out are neither drawn nor solid. Give them their own points, or use the rim of a DestructibleTerrain on the ground.';

const pose = new Mat4();

// `savedSettings` defines it.
export interface TerrainCutout {
  /** Whether the shape is taken out of the parent or added to it. */
  mode: CutoutMode;
}

/**
 * Cuts the closed terrain on this node out of the terrain on its parent, or adds it. Its own terrain is then neither
 * drawn nor solid. Later siblings win over earlier ones.
 */
@ccclass('TerrainCutout')
@menu('CurveTexture2D/TerrainCutout')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
@savedSettings(CUTOUT_SCHEMA)
export class TerrainCutout extends Component implements Cutout {
  /** @internal */
  readonly problems = problemsOf(this, 'TerrainCutout');

  private readonly client: FrameClient = { beforePhysics: () => this.connect(), beforeDraw: () => this.connect() };
  private own: CurveTexture2D | null = null;
  private ground: CurveTexture2D | null = null;
  private joined: Cutouts | null = null;
  private current: Cut | null = null;
  /** What `current` was made from. */
  private readonly seen = { surface: null as Surface | null, version: 0, mode: 0, pose: new Mat4() };

  /** @internal */
  get order(): number {
    return this.node.getSiblingIndex();
  }

  /** @internal */
  get cut(): Cut | null {
    const { own, node, seen, mode } = this;
    if (!own || !isValid(own) || !this.isWanted || node.parent !== this.ground?.node) return null;
    const { surface } = own.core;
    surface.update();
    Mat4.fromRTS(pose, node.rotation, node.position, node.scale);
    const isSame = surface === seen.surface && surface.version === seen.version && mode === seen.mode;
    if (isSame && Mat4.strictEquals(pose, seen.pose)) return this.current;
    return this.remake(own.core);
  }

  /** @internal Whether it is on without having joined, or the other way round. */
  get isOutOfStep(): boolean {
    return this.isWanted !== (this.own !== null);
  }

  /** @internal */
  settingChanged(): void {
    requestRepaint();
  }

  /** @internal Does what the life-cycle calls would, which an inactive node does not get. True if it has joined. */
  joinWhileInactive(): boolean {
    const old = this.ground;
    const isOn = this.isWanted;
    this.join(isOn ? terrainOn(this.node) : null, isOn ? terrainOn(this.node.parent) : null, false);
    return this.ground !== null && this.ground !== old;
  }

  /** @internal The engine calls it even on a component that was never active, which gets no `onDestroy`. */
  _onPreDestroy(): void {
    super._onPreDestroy();
    this.join(null, null);
  }

  protected onEnable(): void {
    joinFrameLoop(this.client);
    this.node.on('parent-changed', this.connect, this);
    this.connect();
  }

  protected onDisable(): void {
    leaveFrameLoop(this.client);
    this.node.off('parent-changed', this.connect, this);
    // A terrain on an inactive node can still be queried and exported, with its holes.
    if (!this.isWanted) this.join(null, null);
  }

  private get isWanted(): boolean {
    return isValid(this, true) && this.enabled && this.node.active && this.node.parent !== null;
  }

  private connect(): void {
    const ground = terrainOn(this.node.parent);
    // A node that is being taken out of the scene hears of it before it is disabled.
    if (this.node.parent) this.problems.report('no-ground', whyNotCut(ground));
    this.join(terrainOn(this.node), ground);
    this.problems.report('followed', this.own?.core.link.isFollowed ? FOLLOWED : null);
  }

  private join(own: CurveTexture2D | null, ground: CurveTexture2D | null, cutsNow = true): void {
    const old = this.ground;
    if (this.own && own !== this.own && isValid(this.own)) {
      this.own.core.ownSurface.cutter = null;
      carvingOf(this.own.core).connect();
    }
    if (own) own.core.ownSurface.cutter = CUTS_ALL;
    this.own = own;
    if (ground === old) return;
    this.ground = ground;
    const isOldGone = !!old && (!isValid(old, true) || isBeingDestroyed(old.node));
    // Followers keep the holes of a destroyed ground. But in the editor, undo can bring that ground back.
    if (isOldGone && !EDITOR_NOT_IN_PREVIEW) this.joined?.freeze();
    this.joined?.remove(this);
    this.joined = ground && carvingOf(ground.core).cutouts;
    // Ground that goes with its cut-outs would be cut anew for each of them.
    if (old && !isOldGone) carvingOf(old.core).connect();
    if (ground) {
      carvingOf(ground.core).cutouts.add(this);
      if (cutsNow) carvingOf(ground.core).connect();
    }
    requestRepaint();
  }

  /** Apart from `cut`, because its closure would be garbage on every frame. */
  private remake(own: Terrain): Cut | null {
    const { surface } = own;
    Object.assign(this.seen, { surface, version: surface.version, mode: this.mode }).pose.set(pose);
    return (this.current = this.problems.attempt('bad-shape', () => this.cutOf(own), null));
  }

  private cutOf(own: Terrain): Cut {
    const { m00, m01, m04, m05, m12, m13 } = this.seen.pose;
    const { mode } = usableSettings(CUTOUT_SCHEMA, { mode: this.mode }, this.problems);
    return cutOfLoop(own, [m00, m01, m04, m05, m12, m13], mode === CutoutMode.ADD);
  }
}

/** The ground is cut once, however many have joined. */
function cutWhileInactive(node: Node): void {
  let hasJoined = false;
  for (const child of node.children) hasJoined = !!child.getComponent(TerrainCutout)?.joinWhileInactive() || hasJoined;
  const ground = hasJoined && terrainOn(node);
  if (ground) carvingOf(ground.core).connect();
}

CUTOUTS.code = (node) => {
  cutWhileInactive(node);
  if (node.parent && node.getComponent(TerrainCutout)?.isOutOfStep) cutWhileInactive(node.parent);
};

function terrainOn(node: Node | null): CurveTexture2D | null {
  const terrain = node && node.getComponent(CurveTexture2D);
  return terrain && isValid(terrain, true) ? terrain : null;
}

function whyNotCut(ground: CurveTexture2D | null): string | null {
  if (!ground) return 'Its parent has no CurveTexture2D to cut.';
  if (ground.core.isFollowing) return 'Its parent follows another terrain. Put it under that one.';
  return ground.core.ownSurface.cutter === CUTS_ALL
    ? 'Its parent is a cut-out too. Make it a later sibling of that.'
    : null;
}
