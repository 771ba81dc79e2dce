import { isValid, Material, MeshRenderer, UIOpacity, UIRenderer, utils } from 'cc';
import type { Color, Node } from 'cc';
import type { List } from '../../geometry/buffers';
import { packColor, WHITE } from '../../mesh/mesh-data';
import type { MeshData } from '../../mesh/mesh-data';
import { MeshSplitter } from '../../mesh/mesh-splitter';
import { createGeneratedNode } from '../generated';
import { MeshSlot } from './mesh-slot';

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

/** Draws a list of meshes under a node, in order and as part of the 2D scene. */
export class MeshView {
  /** See `packColor`. Multiplies the meshes' own colours. */
  tint = WHITE | 0;
  alphaThreshold = 0;
  /** Null uses the engine's sprite effect. */
  material: Material | null = null;
  private readonly splitter = new MeshSplitter();
  private root: Node | null = null;
  private readonly ancestors: Node[] = [];
  private ownMaterial: Material | null = null;
  /** Those in use come first, in drawing order. */
  private readonly slots: MeshSlot[] = [];

  /** @param overChildren whether to draw after the node's children, not before them. */
  constructor(
    private readonly owner: Node,
    private readonly overChildren = false,
  ) {}

  /** Call it before every draw: it also mends lost texture bindings. Empty meshes must be left out. */
  show(sources: List<MeshData>): void {
    const meshes = this.splitter.split(sources);
    const { slots } = this;
    if (meshes.count === 0 && slots.length === 0) return;
    const root = this.placeRoot();
    const material = this.material && isValid(this.material) ? this.material : this.spriteMaterial();
    for (let i = 0; i < meshes.count; i++) {
      if (i === slots.length || slots[i].data !== meshes.items[i]) this.moveSlotTo(i, meshes, root);
      slots[i].show(meshes.items[i], this.tint | 0, material, this.alphaThreshold);
    }
    for (let i = meshes.count; i < slots.length; i++) if (slots[i].data) slots[i].hide();
    while (slots.length > meshes.count + MAX_HIDDEN_SLOTS) slots.pop()?.destroy();
  }

  /** Frees every node and buffer. The view can be used again. */
  clear(): void {
    for (const slot of this.slots.splice(0)) slot.destroy();
    if (this.root && isValid(this.root, true)) this.root.destroy();
    this.ownMaterial?.destroy();
    this.root = this.ownMaterial = null;
  }

  private placeRoot(): Node {
    const { owner } = this;
    // A script may have removed or destroyed all the node's children.
    if (this.root && (!isValid(this.root, true) || this.root.parent !== owner)) this.clear();
    // A Canvas takes each model out of the 3D scene, and nothing puts it back when the node leaves the Canvas.
    if (this.noteAncestors()) this.clear();
    const root = this.root ?? (this.root = createGeneratedNode('meshes', owner));
    const place = this.overChildren ? owner.children.length - 1 : 0;
    if (owner.children[place] !== root) root.setSiblingIndex(place);
    if (root.layer !== owner.layer) {
      root.layer = owner.layer;
      for (const slot of this.slots) slot.node.layer = owner.layer;
    }
    return root;
  }

  /** True if they are not the same as last time. */
  private noteAncestors(): boolean {
    const { ancestors } = this;
    let isMoved = false;
    let depth = 0;
    for (let at = this.owner.parent; at; at = at.parent) {
      isMoved = isMoved || ancestors[depth] !== at;
      ancestors[depth++] = at;
    }
    if (isMoved) ancestors.length = depth;
    return isMoved;
  }

  private spriteMaterial(): Material {
    if (!this.ownMaterial) {
      this.ownMaterial = new Material();
      this.ownMaterial.initialize({
        effectName: 'for2d/builtin-sprite',
        defines: { USE_TEXTURE: true, USE_LOCAL: true },
      });
    }
    return this.ownMaterial;
  }

  /** Brings forward the slot that already holds mesh `index`, else one that no later mesh needs, else a new one. */
  private moveSlotTo(index: number, meshes: List<MeshData>, root: Node): void {
    const { slots } = this;
    let from = index;
    while (from < slots.length && slots[from].data !== meshes.items[index]) from++;
    if (from === slots.length) for (from = index; from < slots.length && isListed(slots[from], meshes, index);) from++;
    if (from === slots.length) slots.push(new MeshSlot(root));
    if (from === index) return;
    const slot = slots[from];
    slots.copyWithin(index + 1, index, from);
    slots[index] = slot;
    slot.node.setSiblingIndex(index === 0 ? 0 : slots[index - 1].node.getSiblingIndex() + 1);
  }
}

function isListed({ data }: MeshSlot, meshes: List<MeshData>, from: number): boolean {
  const index = data ? meshes.items.indexOf(data, from) : -1;
  return index >= 0 && index < meshes.count;
}
