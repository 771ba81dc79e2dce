import { Color, isValid } from 'cc';
import type { Component, Node, Texture2D } from 'cc';
import { removeFrom } from '../../../base/geometry/buffers';
import { InkMesh } from '../ink-mesh';
import { InkSheet } from '../ink-sheet';
import { View } from '../../../base/mesh/mesh-data';
import { inheritedTint, measureView, MeshView } from '../../../base/engine/draw/mesh-view';
import { createGeneratedNode } from '../../../base/engine/generated';
import type { InkWorld } from '../ink-world';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import type { TerrainRuntime } from '../../../base/engine/terrain-runtime';
import type { Problems } from '../../../base/terrain/problems';

/** What surfaces and bodies need of the InkField above them. */
export interface LinkedField {
  /** The ink as of the last update. Reading it refreshes nothing. */
  readonly ink: InkWorld;
  /** With every surface where its node is now. */
  readonly world: InkWorld;
  reconfigure(): void;
}

/** Every loaded InkField, by its node. */
export const fields = new Map<Node, LinkedField>();
/** The links of all enabled InkSurfaces. */
export const links: InkLink[] = [];

const view = new View();
const fade = new Color(255, 255, 255, 255);

export function fieldAbove(node: Node): LinkedField | null {
  let at: Node | null = node;
  while (at && !fields.has(at)) at = at.parent;
  return (at && fields.get(at)) ?? null;
}

function pathTo(node: Node): number[] {
  return node.parent ? pathTo(node.parent).concat(node.getSiblingIndex()) : [];
}

/** Compares with `pathTo(node)`, and makes no garbage. */
function hasPath(node: Node, path: readonly number[], depth = path.length): boolean {
  if (!node.parent) return depth === 0;
  return depth > 0 && path[depth - 1] === node.getSiblingIndex() && hasPath(node.parent, path, depth - 1);
}

/** Keeps one terrain's sheet in step with its node, in the field above it, and draws its ink. */
export class InkLink {
  readonly problems: Problems;
  field: LinkedField | null = null;
  sheet: InkSheet | null = null;
  private mesh: InkMesh | null = null;
  private terrain: TerrainRuntime | undefined;
  private holder: Node | null = null;
  private meshView: MeshView | null = null;
  private hasStarted = false;

  constructor(
    readonly component: Component,
    private readonly findTerrain: () => TerrainRuntime | undefined,
  ) {
    this.problems = problemsOf(component, 'InkSurface');
  }

  enable(): void {
    links.push(this);
    fields.forEach((field) => field.reconfigure());
  }

  /** By now the rest of the scene has loaded, so a missing field is really missing. */
  start(): void {
    this.hasStarted = true;
    this.refresh();
  }

  disable(): void {
    removeFrom<InkLink>(links, this);
    this.join(null);
  }

  /** Updates the sheet from the terrain and its node. It is cheap when nothing has changed. */
  refresh(): void {
    const { node } = this.component;
    if (!isValid(this.terrain?.component)) this.terrain = this.findTerrain();
    const { terrain } = this;
    const field = fieldAbove(node);
    if (this.hasStarted)
      this.problems.report('no-field', field ? null : 'There is no InkField on this node or above it.');
    if (!field || !terrain?.component.enabledInHierarchy) return this.join(null);
    const { look } = terrain;
    const { surface } = terrain.terrain;
    terrain.terrain.prepareShape();
    const sheet = this.sheet ?? (this.sheet = new InkSheet(surface, look));
    if (!hasPath(node, sheet.drawOrder)) {
      sheet.drawOrder = pathTo(node);
      sheet.onMove?.();
    }
    const m = node.worldMatrix;
    sheet.setShape(surface, look);
    if (Number.isFinite(m.m00 + m.m01 + m.m04 + m.m05 + m.m12 + m.m13)) {
      sheet.setTransform(m.m00, m.m01, m.m04, m.m05, m.m12, m.m13);
    }
    this.join(field);
  }

  /** Ink is not one of the terrain's own meshes, because their colour and material must not touch it. */
  draw(texture: Texture2D): void {
    const { sheet, terrain } = this;
    const { node } = this.component;
    if (!sheet || !terrain || sheet.inked.length === 0) return this.hide();
    // A script may have removed or destroyed all the node's children.
    if (this.holder && (!isValid(this.holder, true) || this.holder.parent !== node)) this.hide();
    if (!this.holder || !this.meshView || !this.mesh) {
      this.holder = createGeneratedNode('ink', node);
      this.meshView = new MeshView(this.holder, node);
      this.mesh = new InkMesh(sheet);
      // The terrain keeps its own meshes first, so this ends up over them and under the node's children.
      this.holder.setSiblingIndex(node.children[0].name.endsWith(':meshes') ? 1 : 0);
    }
    if (this.holder.layer !== node.layer) this.holder.layer = node.layer;
    measureView(node, view);
    fade.a = terrain.component.color.a;
    this.meshView.tint = inheritedTint(node, fade);
    this.meshView.path = terrain.component.drawPath;
    this.meshView.show(this.mesh.update(view.box, texture, texture.width));
  }

  hide(): void {
    this.meshView?.clear();
    if (isValid(this.holder, true)) this.holder?.destroy();
    this.holder = this.meshView = this.mesh = null;
  }

  private join(field: LinkedField | null): void {
    const { sheet } = this;
    if (field === this.field || !sheet) return;
    this.field?.ink.remove(sheet);
    this.hide();
    this.field = field && this.problems.attempt('no-room', () => field.ink.add(sheet) && field, null);
  }
}
