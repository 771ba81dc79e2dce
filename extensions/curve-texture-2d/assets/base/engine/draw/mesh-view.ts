import { isValid, Mat4, MeshRenderer, UIOpacity, UIRenderer, utils } from 'cc';
import type { Color, Material, Node, renderer } from 'cc';
import { EDITOR_NOT_IN_PREVIEW, NATIVE } from 'cc/env';
import type { List } from '../../geometry/buffers';
import { MeshSplitter, packColor, WHITE } from '../../mesh/mesh-data';
import type { MeshData, View } from '../../mesh/mesh-data';
import { addOwnRoot, createGeneratedNode, isInCanvas } from '../generated';
import { BatchSlot } from './batch-patch';
import { SizeGauge, TerrainDrawPath } from './draw-path';
import type { Slot } from './draw-path';
import { MeshSlot } from './mesh-slot';
import { MaterialSource, textureOf } from './shading';
import type { DrawStyle } from './shading';

const MAX_HIDDEN_SLOTS = 4;

/** False when the 3D module is cropped from the engine. */
export function canDrawMeshes(): boolean {
  return !!MeshRenderer && !!utils;
}

/** `color`, faded as a Sprite on `node` would be. The engine does not do that for meshes. */
export function inheritedTint(node: Node, color: Readonly<Color>): number {
  let alpha = color.a;
  for (let at: Node | null = node; at; at = at.parent) {
    const opacity = at.getComponent(UIOpacity);
    if (opacity?.enabled) alpha *= opacity.opacity / 255;
    const renderer = at.getComponent(UIRenderer);
    if (renderer) alpha *= renderer.color.a / 255;
  }
  // Signed, because an opaque colour is then a small integer, which needs no allocation.
  return packColor(color.r, color.g, color.b, Math.round(alpha)) | 0;
}

/** Draws a list of meshes under a node, in order, before its children and as part of the 2D scene. */
export class MeshView implements DrawStyle {
  tint = WHITE | 0;
  alphaThreshold = 0;
  /** Null uses the engine's sprite effect. */
  material: Material | null = null;
  /** `MESH` without the 3D module draws batched. */
  path = TerrainDrawPath.AUTOMATIC;
  source: MaterialSource | null = null;
  priority: number | undefined;
  private readonly splitter = new MeshSplitter();
  private root: Node | null = null;
  /** Those in use come first, in drawing order. */
  private readonly slots: Slot[] = [];
  private readonly gauge = new SizeGauge();
  // What the root and the slots were made for.
  private usesMeshes = false;
  private isInCanvas = false;
  private scene: Node | null = null;

  /** @param sorted the node whose `Sorting2D` applies. */
  constructor(
    private readonly owner: Node,
    private readonly sorted = owner,
  ) {}

  /** Call it before every draw: it also follows the node, the material and the textures. Leave out empty meshes. */
  show(sources: List<MeshData>): void {
    const meshes = this.splitter.split(sources);
    const { slots } = this;
    if (meshes.count === 0 && slots.length === 0) return;
    this.source = MaterialSource.of(this.material);
    // A Sorting2D adds a UIRenderer to its node, and sets that renderer's priority.
    this.priority = this.sorted.getComponent(UIRenderer)?.priority;
    this.choosePath(meshes);
    const root = this.placeRoot();
    for (let i = 0; i < meshes.count; i++) {
      const data = meshes.items[i];
      if (i === slots.length || slots[i].data !== data) this.moveSlotTo(i, meshes, root);
      if (textureOf(data).getGFXTexture()) slots[i].show(data, this);
      else slots[i].hide();
    }
    for (let i = meshes.count; i < slots.length; i++) if (slots[i].data) slots[i].hide();
    while (slots.length > meshes.count + MAX_HIDDEN_SLOTS) slots.pop()?.destroy();
  }

  /** Frees every node and buffer. The view can be used again. */
  clear(): void {
    this.slots.splice(0).forEach((slot) => slot.destroy());
    if (this.root && isValid(this.root, true)) this.root.destroy();
    this.root = null;
  }

  private choosePath(meshes: List<MeshData>): void {
    const { owner, path } = this;
    const inCanvas = isInCanvas(owner);
    // Outside a Canvas a terrain is part of the 3D scene. Native batching is used only where nothing else can draw.
    const prefersMeshes = this.gauge.isLarge(meshes) || !inCanvas || NATIVE || !!this.source?.isLocal;
    const wantsMeshes = path === TerrainDrawPath.MESH || (path !== TerrainDrawPath.BATCHED && prefersMeshes);
    const usesMeshes = wantsMeshes && canDrawMeshes();
    // A Canvas takes each model out of the 3D scene, and nothing puts it back when the node leaves the Canvas.
    if (usesMeshes !== this.usesMeshes || inCanvas !== this.isInCanvas || owner.scene !== this.scene) this.clear();
    this.usesMeshes = usesMeshes;
    this.isInCanvas = inCanvas;
    this.scene = owner.scene;
  }

  private placeRoot(): Node {
    const { owner } = this;
    // A script may have removed or destroyed all the node's children.
    if (this.root && (!isValid(this.root, true) || this.root.parent !== owner)) this.clear();
    const isNew = !this.root;
    const root = this.root ?? (this.root = createGeneratedNode('meshes', owner));
    if (owner.children[0] !== root) root.setSiblingIndex(0);
    // Native takes a model out of the 3D scene even where there is no Canvas.
    if (isNew && !this.isInCanvas && (NATIVE || !this.usesMeshes)) addOwnRoot(root);
    if (root.layer !== owner.layer) {
      root.layer = owner.layer;
      for (let i = 0; i < this.slots.length; i++) this.slots[i].node.layer = owner.layer;
    }
    return root;
  }

  /** Moves a slot to `index`: the one that already shows that mesh, or one that no later mesh needs, or a new one. */
  private moveSlotTo(index: number, meshes: List<MeshData>, root: Node): void {
    const { slots } = this;
    let from = index;
    while (from < slots.length && slots[from].data !== meshes.items[index]) from++;
    if (from === slots.length) for (from = index; from < slots.length && isListed(slots[from], meshes, index);) from++;
    if (from === slots.length) slots.push(this.usesMeshes ? new MeshSlot(root) : new BatchSlot(root));
    if (from === index) return;
    const slot = slots[from];
    slots.copyWithin(index + 1, index, from);
    slots[index] = slot;
    slot.node.setSiblingIndex(index === 0 ? 0 : slots[index - 1].node.getSiblingIndex() + 1);
  }
}

function isListed({ data }: Slot, meshes: List<MeshData>, from: number): boolean {
  const index = data ? meshes.items.indexOf(data, from) : -1;
  return index >= 0 && index < meshes.count;
}

const clip = new Mat4();

/**
 * Sets `view` to the part of a node's plane that the cameras see. In the editor, or if no camera draws the node, that
 * is the whole plane.
 * @returns false if there are cameras, and none of them draws the node's layer.
 */
export function measureView(node: Node, view: View): boolean {
  const cameras = EDITOR_NOT_IN_PREVIEW ? undefined : node.scene?.renderScene?.cameras;
  let isBounded = true;
  let isWatched = false;
  view.box.clear();
  view.zoom = 0;
  for (let i = 0; cameras && i < cameras.length; i++) {
    if (!cameras[i].enabled || (cameras[i].visibility & node.layer) === 0) continue;
    isWatched = true;
    isBounded = addCamera(cameras[i], node, view) && isBounded;
  }
  if (isWatched && isBounded) return true;
  view.box.set(-Infinity, -Infinity, Infinity, Infinity);
  view.zoom = Infinity;
  return isWatched || !cameras || cameras.length === 0;
}

/** Projects the screen's corners onto the plane. False if one of them misses it, as above a horizon. */
export function addCamera(camera: renderer.scene.Camera, node: Node, view: View): boolean {
  // The engine does this only later in the frame.
  camera.update();
  const m = Mat4.multiply(clip, camera.matViewProj, node.worldMatrix);
  for (let corner = 0; corner < 4; corner++) {
    const screenX = corner & 1 ? 1 : -1;
    const screenY = corner & 2 ? 1 : -1;
    const a = m.m00 - screenX * m.m03;
    const b = m.m04 - screenX * m.m07;
    const c = m.m01 - screenY * m.m03;
    const d = m.m05 - screenY * m.m07;
    const e = screenX * m.m15 - m.m12;
    const f = screenY * m.m15 - m.m13;
    const x = (e * d - b * f) / (a * d - b * c);
    const y = (a * f - e * c) / (a * d - b * c);
    const w = m.m03 * x + m.m07 * y + m.m15;
    if (!(w > 0 && Math.abs(x + y) < Infinity)) return false;
    view.box.addPoint(x, y);
    const width = camera.width * camera.width;
    const height = camera.height * camera.height;
    const squared = Math.max(a * a * width + c * c * height, b * b * width + d * d * height);
    view.zoom = Math.max(view.zoom, Math.sqrt(squared) / (2 * w));
  }
  return true;
}
