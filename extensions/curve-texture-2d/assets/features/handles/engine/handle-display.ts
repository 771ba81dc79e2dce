import { isValid } from 'cc';
import type { Camera, Node } from 'cc';
import type { CurveEditor } from '../curve-editor';
import { drawOverlay } from '../overlay';
import type { OverlayOptions } from '../overlay';
import type { SurfaceCurve } from '../surface-curve';
import { Triangles } from '../triangles';
import type { Rgba } from '../triangles';
import { List } from '../../../base/geometry/buffers';
import { MeshData, packColor } from '../../../base/mesh/mesh-data';
import type { Tile } from '../../../base/mesh/tile';
import { CameraPlane } from './camera-plane';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { createGeneratedNode } from '../../../base/engine/generated';
import type { MeshView } from '../../../base/engine/draw/mesh-view';
import type { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

/** A picture's longer side, as a multiple of the dot's radius. */
const PICTURE_SIZE = 3.5;
const QUAD = [0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0];

export type HandleStyle = Pick<OverlayOptions, 'handleScale' | 'readOnly' | 'drawBelow'>;

/** The node that holds the handles, and what draws them. */
interface Holder {
  node: Node;
  meshView: MeshView;
}

function addVertex(mesh: MeshData, x: number, y: number, u: number, v: number, color: number): void {
  const at = mesh.vertexCount++;
  mesh.positions[3 * at] = x;
  mesh.positions[3 * at + 1] = y;
  mesh.uvs[2 * at] = u;
  mesh.uvs[2 * at + 1] = v;
  mesh.colors[at] = color;
  mesh.indices[mesh.indexCount++] = at;
}

/** Draws an editor's overlay through the terrain's own drawing code, on a node that faces the camera. */
export class HandleDisplay {
  readonly view = new CameraPlane();
  private readonly triangles = new Triangles();
  private readonly shapes = new MeshData();
  private readonly pictures = new MeshData();
  private readonly meshes = new List<MeshData>();
  private readonly tag = new FrameTile();
  private holder: Holder | null = null;
  /** What the meshes were made from. They are made again only when some of it changes. */
  private readonly drawn = { revisions: -1, color: 0, style: null as HandleStyle | null };

  constructor(
    private readonly terrain: CurveTexture2D,
    private readonly curve: SurfaceCurve,
  ) {}

  lookThrough(camera: Camera): void {
    this.view.update(camera, this.terrain.node);
  }

  /**
   * Call it before each frame, after `lookThrough` and `place`.
   * @param style the same object for as long as it draws the same.
   */
  draw(editor: CurveEditor, style: HandleStyle): void {
    const { drawn } = this;
    const { gizmoColor, gizmoTag } = this.terrain;
    editor.noticeOutsideEdits();
    // Each of the three only rises, so their sum changes whenever one does.
    const revisions = editor.revision + this.view.revision + this.curve.revision;
    const color = packColor(gizmoColor.r, gizmoColor.g, gizmoColor.b, gizmoColor.a);
    if (this.tag.update(gizmoTag) || revisions !== drawn.revisions || color !== drawn.color || style !== drawn.style) {
      Object.assign(drawn, { revisions, color, style });
      this.rebuild(editor, style);
    }
    this.holder?.meshView.show(this.meshes);
  }

  /** Frees every node and buffer. Drawing makes them again. */
  clear(): void {
    const { holder } = this;
    this.holder = null;
    holder?.meshView.clear();
    if (holder && isValid(holder.node, true)) holder.node.destroy();
  }

  /** Puts the handles' node under `parent`, which must not be moved, turned or scaled. */
  place(parent: Node, layer: number): Holder {
    if (this.holder && (!isValid(this.holder.node, true) || this.holder.node.parent !== parent)) this.clear();
    if (!this.holder) {
      const node = createGeneratedNode('handles', parent);
      this.holder = { node, meshView: new this.terrain.editingKit.MeshView(node) };
    }
    const { node } = this.holder;
    if (node.layer !== layer) node.layer = layer;
    this.view.faceCamera(node);
    return this.holder;
  }

  private rebuild(editor: CurveEditor, style: HandleStyle): void {
    const { shapes, pictures, triangles } = this;
    const { width, height } = this.view;
    const { tile } = this.tag;
    const { r, g, b, a } = this.terrain.gizmoColor;
    shapes.clear(null);
    pictures.clear(tile?.texture);
    const drawPoint = tile ? this.addPicture.bind(this, tile) : undefined;
    drawOverlay(editor, { ...style, width, height, color: [r, g, b, a], drawPoint }, triangles);

    const { vertexCount, positions } = triangles;
    const colors = new Uint32Array(triangles.colors.buffer);
    shapes.reserve(vertexCount, vertexCount);
    for (let i = 0; i < vertexCount; i++) addVertex(shapes, positions[2 * i], positions[2 * i + 1], 0, 0, colors[i]);

    this.meshes.clear();
    for (const mesh of [shapes, pictures]) {
      mesh.originX = mesh.originY = 0;
      mesh.bounds.set(0, 0, width, height);
      if (mesh.vertexCount > 0) this.meshes.push(mesh);
    }
  }

  private addPicture(tile: Tile, x: number, y: number, radius: number, color: Rgba): void {
    const size = (PICTURE_SIZE * radius) / Math.max(tile.width, tile.height);
    this.pictures.reserve(6, 6);
    for (let i = 0; i < QUAD.length; i += 2) {
      const across = QUAD[i];
      const down = QUAD[i + 1];
      addVertex(
        this.pictures,
        x + (across - 0.5) * size * tile.width,
        y + (0.5 - down) * size * tile.height,
        tile.originU + across * tile.acrossU + down * tile.downU,
        tile.originV + across * tile.acrossV + down * tile.downV,
        packColor(color[0], color[1], color[2], color[3]),
      );
    }
  }
}
