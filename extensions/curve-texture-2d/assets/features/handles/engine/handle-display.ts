import { isValid, Layers, RenderRoot2D } from 'cc';
import type { Camera, Node } from 'cc';
import type { CurveEditor } from '../curve-editor';
import { drawOverlay } from '../overlay';
import { Triangles } from '../triangles';
import type { Rgba } from '../triangles';
import { List } from '../../../base/geometry/buffers';
import type { Ring } from '../../../base/geometry/polygons';
import { MeshData, packColor } from '../../../base/mesh/mesh-data';
import type { Tile } from '../../../base/mesh/tile';
import { CameraPlane } from './camera-plane';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { createGeneratedNode } from '../../../base/engine/generated';
import type { MeshView } from '../../../base/engine/draw/mesh-view';
import type { TerrainEditing } from './terrain-editing';

/** A picture's longer side, as a multiple of the dot's radius. */
const PICTURE_SIZE = 3.5;
/** The game may be played with fingers. */
const GAME_HANDLE_SCALE = 1.4;
const QUAD = [0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0];

interface Sheet {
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

/** Draws an editor's overlay through the terrain's own drawing code, on a sheet that faces the camera. */
export class HandleDisplay {
  readonly view = new CameraPlane();
  private readonly triangles = new Triangles();
  private readonly shapes = new MeshData();
  private readonly pictures = new MeshData();
  private readonly meshes = new List<MeshData>();
  private readonly tag = new FrameTile();
  private sheet: Sheet | null = null;
  /** What the meshes were made from. They are made again only when some of it changes. */
  private readonly drawn = { revisions: -1, color: 0, readOnly: false, colliders: null as unknown };

  constructor(private readonly editing: TerrainEditing) {}

  lookThrough(camera: Camera): void {
    this.view.update(camera, this.editing.terrain.node);
  }

  /** Call before each draw, after `lookThrough`. `root` must not be moved, turned or scaled. */
  drawInEditor(editor: CurveEditor, root: Node, readOnly: boolean): void {
    this.placeSheet(root, Layers.Enum.GIZMOS);
    this.draw(editor, 1, readOnly, this.editing.colliderOutlines(editor.gesture !== null));
  }

  /** Call before each draw, after `lookThrough`. As a 2D root added last, the handles draw above the Canvas. */
  drawInGame(editor: CurveEditor): void {
    const { scene, layer } = this.editing.terrain.node;
    const { node, meshView } = this.placeSheet(scene, layer);
    meshView.path = this.editing.terrain.drawPath;
    if (!node.getComponent(RenderRoot2D)) node.addComponent(RenderRoot2D);
    this.draw(editor, GAME_HANDLE_SCALE, false, undefined);
  }

  /** Frees every node and buffer. Drawing makes them again. */
  clear(): void {
    const { sheet } = this;
    this.sheet = null;
    sheet?.meshView.clear();
    if (sheet && isValid(sheet.node, true)) sheet.node.destroy();
  }

  private placeSheet(parent: Node, layer: number): Sheet {
    if (this.sheet && (!isValid(this.sheet.node, true) || this.sheet.node.parent !== parent)) this.clear();
    if (!this.sheet) {
      const node = createGeneratedNode('handles', parent);
      this.sheet = { node, meshView: new this.editing.terrain.editingKit.MeshView(node) };
    }
    const { node } = this.sheet;
    if (node.layer !== layer) node.layer = layer;
    this.view.faceCamera(node);
    return this.sheet;
  }

  private draw(editor: CurveEditor, scale: number, readOnly: boolean, colliders: Ring[] | undefined): void {
    const { drawn, editing } = this;
    const { gizmoColor, gizmoTag } = editing.terrain;
    editor.noticeOutsideEdits();
    // Each of the three only rises.
    const revisions = editor.revision + this.view.revision + editing.curve.revision;
    const color = packColor(gizmoColor.r, gizmoColor.g, gizmoColor.b, gizmoColor.a);
    const isSame = revisions === drawn.revisions && color === drawn.color && readOnly === drawn.readOnly;
    if (this.tag.update(gizmoTag) || !isSame || colliders !== drawn.colliders) {
      Object.assign(drawn, { revisions, color, readOnly, colliders });
      this.rebuild(editor, scale, readOnly, colliders);
    }
    this.sheet?.meshView.show(this.meshes);
  }

  private rebuild(editor: CurveEditor, handleScale: number, readOnly: boolean, colliders: Ring[] | undefined): void {
    const { shapes, pictures, triangles } = this;
    const { width, height } = this.view;
    const { tile } = this.tag;
    const { r, g, b, a } = this.editing.terrain.gizmoColor;
    shapes.clear(null);
    pictures.clear(tile?.texture);
    const drawPoint = tile ? this.addPicture.bind(this, tile) : undefined;
    drawOverlay(editor, { width, height, color: [r, g, b, a], handleScale, colliders, readOnly, drawPoint }, triangles);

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
