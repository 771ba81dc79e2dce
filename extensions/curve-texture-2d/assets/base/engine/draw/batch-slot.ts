import { isValid } from 'cc';
import type { gfx, Node, Texture2D } from 'cc';
import type { MeshData } from '../../mesh/mesh-data';
import { createGeneratedNode } from '../generated';
import { BatchPatch } from './batch-patch';
import type { BatchFrame } from './batch-patch';
import { Shading, textureOf } from './shading';
import { DEFAULT_PRIORITY } from './slot';
import type { DrawStyle, Slot } from './slot';

/** The GPU texture that each texture had when it was first batched. */
const firstImages = new WeakMap<Texture2D, gfx.Texture>();

/** Draws a mesh through the 2D batcher. A mesh that is too large for one patch gets more patches on child nodes. */
export class BatchSlot implements Slot, BatchFrame {
  readonly node: Node;
  readonly isValid = true;
  data: MeshData | null = null;
  private readonly patches: BatchPatch[];
  private readonly shading = new Shading(false);
  private sampler!: gfx.Sampler;
  private hash = 0;
  private isInside = false;
  private version = -1;
  private tint = 0;

  constructor(parent: Node) {
    this.node = createGeneratedNode('chunk', parent);
    this.patches = [this.node.addComponent(BatchPatch)];
  }

  show(data: MeshData, style: DrawStyle): void {
    const { node, patches, shading } = this;
    if (!node.active) node.active = true;
    const isReshaded = shading.update(data, style);
    // A patch that was disabled has lost its vertices.
    const isNew = data !== this.data || data.version !== this.version || !patches[0].renderData;
    if (isNew) this.split(data);
    const isInside = isNew || isReshaded ? staysInside(data, textureOf(data)) : this.isInside;
    if (isReshaded || isInside !== this.isInside) this.chooseSampler(data, isInside);
    for (let i = 0; i < patches.length; i++) {
      const patch = patches[i];
      if (patch.node.layer !== node.layer) patch.node.layer = node.layer;
      if (patch.sorting !== style.priority) {
        patch.sorting = style.priority;
        patch.priority = style.priority ?? DEFAULT_PRIORITY;
      }
      if (isNew || style.tint !== this.tint) patch.paint(style.tint);
      // With `?.`, V8 would allocate the hash.
      const isStale = isReshaded || !patch.renderData || patch.renderData.textureHash !== this.hash;
      if (isStale) patch.shade(shading.material, this, shading.isLocal);
      patch.followNode();
    }
    this.tint = style.tint;
  }

  hide(): void {
    this.data = null;
    this.node.active = false;
    this.shading.release();
  }

  destroy(): void {
    if (isValid(this.node, true)) this.node.destroy();
    this.shading.release();
  }

  getGFXTexture(): gfx.Texture {
    return this.shading.image;
  }

  getGFXSampler(): gfx.Sampler {
    return this.sampler;
  }

  getHash(): number {
    return this.hash;
  }

  private split(data: MeshData): void {
    const { patches } = this;
    let count = 0;
    for (let at = 0; count === 0 || at < data.indexCount; count++) {
      if (count === patches.length) patches.push(createGeneratedNode('patch', this.node).addComponent(BatchPatch));
      at = patches[count].fill(data, at);
    }
    while (patches.length > count) patches.pop()?.node.destroy();
    this.data = data;
    this.version = data.version;
  }

  /**
   * The batcher compares textures only by hash. So use a Sprite's hash only when the Sprite's sampler can be used too.
   */
  private chooseSampler(data: MeshData, isInside: boolean): void {
    this.isInside = isInside;
    const { image, sampler } = this.shading;
    const texture = textureOf(data);
    const own = texture.getGFXSampler();
    // The batcher keeps a hash's first GPU texture, even after `reset` has replaced it.
    if (!firstImages.has(texture)) firstImages.set(texture, image);
    const isLikeSprite = firstImages.get(texture) === image && (own.hash === sampler.hash || isInside);
    this.sampler = isLikeSprite ? own : sampler;
    this.hash = isLikeSprite
      ? texture.getHash()
      : Math.imul(image.objectID, 0x9e3779b1) ^ Math.imul(sampler.hash + 1, 0x85ebca6b);
  }
}

/** Whether no UV reads past the texture's edge, so that its wrap mode makes no difference. Atlases often repeat. */
function staysInside({ uvs, vertexCount, repeatU, repeatV }: MeshData, { width, height }: Texture2D): boolean {
  if (repeatU || repeatV) return false;
  for (let i = 0; i < 2 * vertexCount; i++) {
    if (Math.abs(uvs[i] - 0.5) > 0.5 - 0.49 / (i % 2 ? height : width)) return false;
  }
  return true;
}
