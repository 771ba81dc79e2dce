import { Collider2D, instantiate, isValid, Mat4, Node, Prefab, RigidBody2D, Sprite, UITransform } from 'cc';
import type { SpriteFrame } from 'cc';
import type { RemovedProps } from '../removed-props';
import type { Placement } from '../scatter';
import { List } from '../../../base/geometry/buffers';
import { lengthOf } from '../../../base/geometry/polygons';
import { createGeneratedNode } from '../../../base/engine/generated';
import { guard } from '../../../base/engine/physics/physics-lock';
import { carryPhysics } from '../../common/engine/teleport';

export type PropKind = Prefab | SpriteFrame;

interface Prop {
  readonly node: Node;
  readonly kind: number;
  /** The prefab's own angle and scale, which the placement is applied on top of. */
  readonly baseAngle: number;
  readonly baseScaleX: number;
  readonly baseScaleY: number;
  /** What it was last set to. Scripts and physics may move the node from there. */
  readonly placed: Placement;
  pass: number;
}

const ROLE = 'props';
/** Inactive nodes kept for each kind. Scrolling needs few, and a low limit frees memory after zooming back in. */
const MAX_SPARE_PROPS = 64;

const liveRoots = new WeakSet<Node>();
const OWN_SPACE = new Mat4();
const relative = new Mat4();

/** `instantiate` copies props too. A node can have several pools, whose own props must stay. */
export function removeInheritedProps(owner: Node): void {
  for (const child of owner.children.slice()) {
    if (!child.name.endsWith(`CurveTexture2D:${ROLE}`) || liveRoots.has(child)) continue;
    child.removeFromParent();
    child.destroy();
  }
}

/** Guards the bodies, because a contact listener may destroy the prop, or the terrain that it stands on. */
function createFromPrefab(prefab: Prefab): Node {
  const node = instantiate(prefab);
  if (!Collider2D) return node;
  for (const body of node.getComponentsInChildren(RigidBody2D)) guard(body);
  for (const collider of node.getComponentsInChildren(Collider2D)) guard(collider);
  return node;
}

/** A node for each placement, reused as placements come and go. */
export class PropPool {
  readonly root: Node;
  private readonly shown = new Map<number, Prop>();
  private readonly spare: Prop[][];
  private readonly posed = new List<Prop>();
  private readonly rootPose = new Mat4();
  private pass = 0;

  /** @param removed the ids that get no node. A prop that a script destroys or takes elsewhere joins them. */
  constructor(
    private readonly owner: Node,
    readonly kinds: readonly PropKind[],
    private readonly removed: RemovedProps,
  ) {
    this.root = createGeneratedNode(ROLE, owner);
    liveRoots.add(this.root);
    this.spare = kinds.map(() => []);
  }

  /** False once a script has removed or destroyed the owner's children. */
  get isIntact(): boolean {
    return isValid(this.root, true) && this.root.parent === this.owner;
  }

  get nodes(): Node[] {
    return this.root.children.filter((node) => node.active && isValid(node, true));
  }

  /** The id of the prop that is or holds `node`, or null. */
  idOf(node: Node): number | null {
    return Array.from(this.shown.values()).find((prop) => node.isChildOf(prop.node))?.placed.id ?? null;
  }

  /** Gives the props the space of a node, which need not be their owner. */
  alignWith(space: Node): void {
    const { root, owner } = this;
    const m = space === owner ? OWN_SPACE : relativePose(owner, space);
    if (Mat4.equals(m, this.rootPose, 1e-10)) return;
    this.rootPose.set(m);
    const scaleX = lengthOf(m.m00, m.m01);
    root.setPosition(m.m12, m.m13, 0);
    root.angle = (Math.atan2(m.m01, m.m00) * 180) / Math.PI;
    root.setScale(scaleX, (m.m00 * m.m05 - m.m04 * m.m01) / (scaleX || 1), 1);
  }

  show({ items, count }: List<Placement>): void {
    const { shown, removed } = this;
    this.pass++;
    for (let i = 0; i < count; i++) {
      const prop = shown.get(items[i].id);
      if (prop && !removed.has(items[i].id)) prop.pass = this.pass;
    }
    shown.forEach(this.releaseIfGone, this);
    // A prop's scripts run in here, and may disable the pool's owner.
    for (let i = 0, order = 0; i < count && this.isIntact; i++) {
      const placement = items[i];
      if (removed.has(placement.id)) continue;
      const old = shown.get(placement.id);
      const prop = old ?? this.take(Math.floor(placement.pick * this.kinds.length));
      const { node, placed } = prop;
      const isSame = Math.abs(placed.x - placement.x) + Math.abs(placed.y - placement.y) < 1e-3;
      const moves =
        !old || !isSame || Math.abs(placed.angle - placement.angle) > 1e-3 || placed.scale !== placement.scale;
      if (moves) {
        Object.assign(placed, placement);
        this.pose(prop);
        this.posed.push(prop);
      }
      shown.set(placement.id, prop);
      if (!node.parent) node.parent = this.root;
      // Keep the curve's order, so that overlapping props look the same whichever way the view scrolled.
      if (this.root.children[order] !== node) node.setSiblingIndex(order);
      order++;
      if (!old) node.active = true;
      if (moves && this.kinds[prop.kind] instanceof Prefab) carryPhysics(node);
    }
  }

  /**
   * Call it before each physics step. Physics sees only the moves of its own frame, and would put a prop with a body
   * back where it was.
   */
  repeatPoses(): void {
    for (let prop = this.posed.pop(); prop; prop = this.posed.pop()) if (this.holds(prop)) this.pose(prop);
  }

  /** The step that is about to run will see the moves made so far. */
  forgetPoses(): void {
    this.posed.clear();
  }

  /** Counts the props that a script has destroyed or taken elsewhere as removed, without waiting for a layout. */
  noteLosses(): void {
    if (this.isIntact) this.shown.forEach((prop, id) => this.holds(prop) || this.removed.add(id));
  }

  destroy(): void {
    this.noteLosses();
    if (isValid(this.root, true)) this.root.destroy();
  }

  private holds({ node }: Prop): boolean {
    return isValid(node, true) && node.parent === this.root;
  }

  private releaseIfGone(prop: Prop, id: number): void {
    const isHeld = this.holds(prop);
    if (isHeld && prop.pass === this.pass) return;
    this.shown.delete(id);
    if (!isHeld) this.removed.add(id);
    else if (this.spare[prop.kind].length >= MAX_SPARE_PROPS) prop.node.destroy();
    else {
      prop.node.setSiblingIndex(this.root.children.length - 1);
      prop.node.active = false;
      this.spare[prop.kind].push(prop);
    }
  }

  private take(kind: number): Prop {
    for (let prop = this.spare[kind].pop(); prop; prop = this.spare[kind].pop()) if (this.holds(prop)) return prop;
    const source = this.kinds[kind];
    const node = source instanceof Prefab ? createFromPrefab(source) : this.createSprite(source);
    const placed = { id: 0.5, pick: 0.5, x: 0.5, y: 0.5, angle: 0.5, scale: 0.5 };
    return { node, kind, baseAngle: node.angle, baseScaleX: node.scale.x, baseScaleY: node.scale.y, placed, pass: 0 };
  }

  private createSprite(frame: SpriteFrame): Node {
    const node = new Node(frame.name);
    node.layer = this.owner.layer;
    node.addComponent(UITransform).setAnchorPoint(0.5, 0);
    node.addComponent(Sprite).spriteFrame = frame;
    return node;
  }

  private pose({ node, placed, baseAngle, baseScaleX, baseScaleY }: Prop): void {
    node.setPosition(placed.x, placed.y, 0);
    node.angle = baseAngle + placed.angle;
    node.setScale(baseScaleX * placed.scale, baseScaleY * placed.scale, node.scale.z);
  }
}

function relativePose(owner: Node, space: Node): Mat4 {
  // A z scale of 0 would leave the matrix without an inverse.
  relative.set(owner.worldMatrix).m10 = owner.worldMatrix.m10 || 1;
  return Mat4.multiply(relative, Mat4.invert(relative, relative), space.worldMatrix);
}
