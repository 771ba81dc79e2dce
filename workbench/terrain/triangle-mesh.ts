import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, Texture, TextureSource } from 'pixi.js';
import type { Triangles } from '../../extensions/curve-texture-2d/source/editing';
import { MeshData } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import { samplerOf } from '../app/art';

const PROGRAM = {
  vertex: `
    attribute vec3 aPosition;
    attribute vec2 aUV;
    attribute vec4 aColor;
    uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
    uniform vec4 uColor;
    varying vec2 vUV;
    varying vec4 vColor;
    void main() {
      vec3 position = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition.xy, 1.0);
      gl_Position = vec4(position.xy, 0.0, 1.0);
      vUV = aUV;
      vColor = vec4(aColor.rgb * aColor.a, aColor.a) * uColor;
    }`,
  fragment: `
    uniform sampler2D uTexture;
    uniform float uAlphaThreshold;
    varying vec2 vUV;
    varying vec4 vColor;
    void main() {
      gl_FragColor = texture2D(uTexture, vUV) * vColor;
      if (gl_FragColor.a < uAlphaThreshold) discard;
    }`,
  preferredFragmentPrecision: 'highp',
} as const;

function createGeometry(): Geometry {
  const buffer = (data: Float32Array | Uint16Array, usage: BufferUsage) =>
    new Buffer({ data, usage: usage | BufferUsage.COPY_DST });
  return new Geometry({
    attributes: {
      aPosition: { buffer: buffer(new Float32Array(3), BufferUsage.VERTEX), format: 'float32x3' },
      aUV: { buffer: buffer(new Float32Array(2), BufferUsage.VERTEX), format: 'float32x2' },
      aColor: { buffer: buffer(new Float32Array(1), BufferUsage.VERTEX), format: 'unorm8x4' },
    },
    indexBuffer: buffer(new Uint16Array(0), BufferUsage.INDEX),
  });
}

/** A mesh's texture is the name of a picture, a PixiJS texture source, or null for white. */
function sourceOf({ texture, repeatU, repeatV }: MeshData): TextureSource {
  if (typeof texture === 'string') return samplerOf(texture, repeatU, repeatV);
  return texture instanceof TextureSource ? texture : Texture.WHITE.source;
}

/** Textured triangles with a colour for each vertex, which the stock PixiJS mesh lacks. */
export class TriangleMesh extends Mesh<Geometry, Shader> {
  private uploaded: { data: MeshData; version: number } | undefined;
  private scratch: MeshData | undefined;

  constructor() {
    const resources = { uTexture: Texture.WHITE.source, settings: { uAlphaThreshold: { value: 0, type: 'f32' } } };
    super({ geometry: createGeometry(), shader: new Shader({ glProgram: GlProgram.from(PROGRAM), resources }) });
    this.visible = false;
  }

  show(data: MeshData, alphaThreshold = 0): void {
    const { geometry, uploaded } = this;
    const { resources } = this.shader!;
    resources.settings.uniforms.uAlphaThreshold = alphaThreshold;
    this.visible = data.indexCount > 0;
    if (!this.visible || (uploaded?.data === data && uploaded.version === data.version)) return;
    this.uploaded = { data, version: data.version };
    resources.uTexture = sourceOf(data);
    geometry.getBuffer('aPosition').data = data.positions.subarray(0, 3 * data.vertexCount);
    geometry.getBuffer('aUV').data = data.uvs.subarray(0, 2 * data.vertexCount);
    geometry.getBuffer('aColor').data = data.colors.subarray(0, data.vertexCount);
    geometry.indexBuffer.data = data.indices.subarray(0, data.indexCount);
    this.position.set(data.originX, data.originY);
  }

  /** Shows plain triangles, such as the handles. */
  showTriangles({ vertexCount, positions, colors }: Triangles): void {
    const data = (this.scratch ??= new MeshData());
    data.clear(null);
    data.reserve(vertexCount, vertexCount);
    data.originX = data.originY = 0;
    data.vertexCount = data.indexCount = vertexCount;
    data.colors.set(new Uint32Array(colors.buffer, 0, vertexCount));
    for (let i = 0; i < vertexCount; i++) {
      data.positions[3 * i] = positions[2 * i];
      data.positions[3 * i + 1] = positions[2 * i + 1];
      data.indices[i] = i;
    }
    this.show(data);
  }

  destroy(): void {
    const { geometry, shader } = this;
    super.destroy();
    geometry.destroy(true);
    shader?.destroy();
  }
}
