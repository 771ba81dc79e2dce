import { _decorator, CCObject, Director, director, Node, UITransform } from 'cc';
import type { Curve } from '../../../base/curve/curve';
import { Vector } from '../../../base/geometry/box';
import type { Point } from '../../../base/geometry/box';
import { isCoordinate, MAX_COORDINATE } from '../../../base/geometry/limits';
import type { Terrain } from '../../../base/terrain/terrain';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { FeatureComponent } from '../../common/engine/feature-component';
import type { ComponentFeature } from '../../common/engine/feature-component';
import { requestRepaint } from '../../../base/engine/editor-support';
import { toLocal } from '../../../base/engine/world-queries';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, menu, property, requireComponent } = _decorator;

/** Pixels. A point follows once its node is this far from it, so rounding and trembling bodies rebuild nothing. */
const SLACK = 0.01;
/** Pixels. The scene view picks a node by its UITransform. */
const PICK_SIZE = 24;

const place = new Vector();

function isPoint(node: Node | null): node is Node {
  return !!node && node.isValid && node.active && !!node.parent && !(node.hideFlags & CCObject.Flags.DontSave);
}

function isBare(node: Node): boolean {
  return node.components.every((component) => component instanceof UITransform);
}

function addChild(parent: Node, name: string): Node {
  const node = new Node(name);
  node.layer = parent.layer;
  node.parent = parent;
  return node;
}

function discard(node: Node): void {
  node.removeFromParent();
  node.destroy();
}

/** Drives a terrain's control points from nodes, so that the move tool, animation or rigid bodies shape the curve. */
@ccclass('CurvePointNodes')
@menu('CurveTexture2D/CurvePointNodes')
@executeInEditMode
@disallowMultiple
@requireComponent(CurveTexture2D)
export class CurvePointNodes extends FeatureComponent<ComponentFeature> {
  /** Each active child of this node is a control point, in sibling order. */
  @property({ type: Node }) container: Node | null = null;
  /** Nodes from anywhere in the scene, in the curve's order. If this list is not empty, `container` is not used. */
  @property({ type: [Node] }) nodes: (Node | null)[] = [];

  private readonly problems = problemsOf(this, 'CurvePointNodes');
  /** The nodes in the order they are given in, and in the order of their points, which differs on a sorted curve. */
  private listed: Node[] = [];
  private driving: Node[] = [];
  private wasSorted = false;

  /**
   * Makes a child "Points" with a node for each control point, unless nodes drive the curve already. Returns the nodes.
   */
  createNodes(): Node[] {
    if (!this.candidates.some(isPoint)) {
      const container = addChild(this.node, 'Points');
      this.curve?.getPoints().forEach(({ x, y }, i) => {
        const node = addChild(container, `Point ${i + 1}`);
        node.setPosition(x, y, 0);
        node.addComponent(UITransform).setContentSize(PICK_SIZE, PICK_SIZE);
      });
      this.container = container;
      this.nodes = [];
      requestRepaint();
    }
    return this.candidates.filter(isPoint);
  }

  /** Stops using the nodes, and keeps the curve's current shape. Empty point nodes in `container` are destroyed. */
  removeNodes(): void {
    const { spareNodes } = this;
    this.releaseNodes();
    spareNodes.forEach(discard);
  }

  /** @internal The nodes that have no other use than to be points, or their container if it holds nothing else. */
  get spareNodes(): Node[] {
    const { container } = this;
    if (this.nodes.length > 0 || !container?.isValid) return [];
    const spare = container.children.filter((child) => isPoint(child) && isBare(child) && child.children.length === 0);
    return isBare(container) && spare.length === container.children.length ? [container] : spare;
  }

  /** @internal `removeNodes`, but every node stays. The editor must remove them in a way that undo can take back. */
  releaseNodes(): void {
    this.follow();
    this.container = null;
    this.nodes = [];
    this.listed = [];
    this.driving = [];
    requestRepaint();
  }

  protected createFeature(terrain: Terrain): ComponentFeature {
    return { terrain, store: this, isActive: false, refresh: requestRepaint, beforeRebuild: () => this.follow() };
  }

  protected onEnable(): void {
    super.onEnable();
    // This and `lateUpdate` come before every terrain's rebuild, so one that follows ours is not a frame late.
    director.on(Director.EVENT_AFTER_PHYSICS, this.follow, this);
  }

  protected onDisable(): void {
    super.onDisable();
    director.off(Director.EVENT_AFTER_PHYSICS, this.follow, this);
  }

  protected lateUpdate(): void {
    this.follow();
  }

  /** Null once the terrain has been removed. */
  private get curve(): Curve | null {
    const terrain = this.attached?.terrain;
    return terrain && !terrain.host.isDestroyed?.()
      ? terrain.curve
      : (this.getComponent(CurveTexture2D)?.core.curve ?? null);
  }

  private get candidates(): readonly (Node | null)[] {
    return this.nodes.length === 0 && this.container?.isValid ? this.container.children : this.nodes;
  }

  /** Compares positions, because physics reports a change of transform for every body on every frame. */
  private follow(): void {
    const { curve, candidates } = this;
    if (!curve) return;
    let count = 0;
    let isSameList = curve.isSorted === this.wasSorted;
    for (let i = 0; i < candidates.length; i++) {
      const node = candidates[i];
      if (!isPoint(node)) continue;
      if (!this.locate(node)) return;
      if (this.listed[count++] !== node) isSameList = false;
    }
    this.problems.report('bad-node', null);
    // With no node left, the curve keeps its last shape.
    if (count === 0) return;
    const unseen = 'Its nodes have no effect while the ground is generated.';
    this.problems.report('generated', this.attached?.terrain.isGenerated ? unseen : null);
    if (isSameList && count === this.listed.length && count === curve.count) this.movePoints(curve);
    else this.replacePoints(curve);
  }

  /** Sets `place` to a node's position in the terrain's space. False when it has none that a curve can take. */
  private locate(node: Node): boolean {
    const world = node.worldPosition;
    const isLocated = toLocal(this.node, world.x, world.y, place);
    if (isLocated && isCoordinate(place.x) && isCoordinate(place.y)) return true;
    // A terrain with a scale of 0, as at the start of a tween, is not an error.
    if (isLocated || !Number.isFinite(world.x + world.y)) {
      const rule = `coordinates must be finite numbers within ±${MAX_COORDINATE}`;
      this.problems.report('bad-node', `The curve keeps its shape until "${node.name}" is back: ${rule}.`);
    }
    return false;
  }

  private movePoints(curve: Curve): void {
    const { driving } = this;
    for (let i = 0; i < driving.length; i++) {
      const node = driving[i];
      this.locate(node);
      if (Math.abs(place.x - curve.xy[2 * i]) < SLACK && Math.abs(place.y - curve.xy[2 * i + 1]) < SLACK) continue;
      const index = curve.movePoint(i, place);
      for (let at = i, step = index > i ? 1 : -1; at !== index; at += step) driving[at] = driving[at + step];
      driving[index] = node;
      // The node that was next has moved into this place.
      if (index > i) i--;
    }
  }

  private replacePoints(curve: Curve): void {
    const listed = this.candidates.filter(isPoint);
    const points = listed.map((node, index) => {
      this.locate(node);
      return { node, index, x: place.x, y: place.y };
    });
    if (curve.isSorted) points.sort((a, b) => a.x - b.x || a.index - b.index);
    // Each shape stays with its node. If the nodes are not known yet, as after loading, match by order or by position.
    const isKnown = this.driving.length === curve.count && (this.wasSorted || !curve.isSorted);
    const keyOf = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
    const indices = new Map<unknown, number>();
    if (isKnown) this.driving.forEach((node, i) => indices.set(node, i));
    else curve.getPoints().forEach((point, i) => indices.set(keyOf(point), i));
    const shapes = curve.getShapes();
    const goesByOrder = !isKnown && points.length === curve.count;
    const nodeShapes = points.map(
      (point, i) => shapes[goesByOrder ? i : (indices.get(isKnown ? point.node : keyOf(point)) ?? -1)],
    );
    this.problems.attempt('too-many-nodes', () => curve.setPoints(points, nodeShapes), null);
    this.listed = listed;
    this.driving = points.map(({ node }) => node);
    this.wasSorted = curve.isSorted;
  }
}
