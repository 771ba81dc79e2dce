import { builtinResMgr, director, gfx } from 'cc';
import type { Material, Texture2D } from 'cc';
import type { MeshData } from '../../mesh/mesh-data';
import { MaterialSource } from './material-source';
import type { MaterialCopy, MaterialNeeds } from './material-source';
import type { DrawStyle } from './slot';

/** Pixel formats that keep their alpha in the lower half of the image: RGB_A_PVRTC_2BPPV1, _4BPPV1 and RGBA_ETC1. */
const SPLIT_ALPHA_FORMATS = [1024, 1025, 1026];

export function textureOf(data: MeshData): Texture2D {
  return (data.texture as Texture2D | null) ?? builtinResMgr.get<Texture2D>('white-texture');
}

/** The material, texture and sampler that one mesh is drawn with, on either path. They are set by `update`. */
export class Shading implements MaterialNeeds {
  material!: Material;
  image!: gfx.Texture;
  /** The texture's own filters with our wrap mode. Changing the texture would change the Sprites that share it. */
  sampler!: gfx.Sampler;
  alphaThreshold = 0;
  hasSplitAlpha = false;
  isLocal = false;
  private source: MaterialSource | null = null;
  private copy: MaterialCopy | null = null;
  private textureSampler: gfx.Sampler | null = null;
  private wrap = 0;

  /** @param prefersLocal whether the built-in material is to apply the node's matrix. */
  constructor(private readonly prefersLocal: boolean) {}

  /** Cheap enough for every frame. True if anything changed. The mesh's texture must be on the GPU. */
  update(data: MeshData, style: DrawStyle): boolean {
    const texture = textureOf(data);
    const image = texture.getGFXTexture() as gfx.Texture;
    const textureSampler = texture.getGFXSampler();
    const wrap = (data.repeatU ? 1 : 0) | (data.repeatV ? 2 : 0);
    const hasSplitAlpha = SPLIT_ALPHA_FORMATS.includes(texture.getPixelFormat());
    const source = style.source ?? spriteMaterial(hasSplitAlpha);
    const isSameTexture = image === this.image && textureSampler === this.textureSampler && wrap === this.wrap;
    if (isSameTexture && source === this.source && style.alphaThreshold === this.alphaThreshold) {
      if (style.source) this.copy?.follow();
      return false;
    }
    const info = new gfx.SamplerInfo().copy(texture.getSamplerInfo());
    info.addressU = data.repeatU ? gfx.Address.WRAP : gfx.Address.CLAMP;
    info.addressV = data.repeatV ? gfx.Address.WRAP : gfx.Address.CLAMP;
    this.sampler = (director.root as NonNullable<typeof director.root>).device.getSampler(info);
    this.isLocal = style.source ? source.isLocal : this.prefersLocal;
    Object.assign(this, { image, textureSampler, wrap, hasSplitAlpha, source, alphaThreshold: style.alphaThreshold });
    const old = this.copy;
    this.copy = source.takeCopy(this);
    this.copy?.follow();
    this.material = (this.copy ?? source).material;
    old?.release();
    return true;
  }

  /** Releases the material. `update` can still be called afterwards. */
  release(): void {
    this.copy?.release();
    this.copy = this.source = null;
  }
}

function spriteMaterial(hasSplitAlpha: boolean): MaterialSource {
  const name = hasSplitAlpha ? 'ui-sprite-alpha-sep-material' : 'ui-sprite-material';
  return MaterialSource.of(builtinResMgr.get<Material>(name)) as MaterialSource;
}
