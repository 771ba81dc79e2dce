import { isValid, Layers } from 'cc';
import type { Component, Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import type { Ring } from '../../assets/base/geometry/polygons';
import type { JsonReader } from '../../assets/features/common/json-reader';
import { HandleDisplay } from '../../assets/features/handles/engine/handle-display';
import type { HandleStyle } from '../../assets/features/handles/engine/handle-display';
import { WHITE } from '../../assets/features/handles/overlay';
import { findNode } from '../creator/scene-api';
import { CurveEditor, readPoints, samePoints, SurfaceCurve } from '../editing';
import type { OverlayPainter, ShapedPoint } from '../editing';
import { TERRAIN } from '../protocol';
import type { Text } from '../text';
import { ColliderPreview, drawOutlines } from './collider-preview';
import { propertyPath } from './structure';
import type { UndoStep } from './undo-step';

/** The serialized fields that a point edit changes. */
const POINT_FIELDS = ['_points', '_shapes'];
/** As a share of a handle's. */
const MARKER_SIZE = 0.8;

/** The part of a `SceneFeature` that is reached through a target. */
export interface TargetHooks {
  /** Whether it sets the points of the terrain on this node. The terrain's `source` is then the feature's name. */
  suppliesPoints?(node: Node): boolean;
  /** Import Level has loaded a level with these parts, and its undo step is still open. */
  levelImported?(target: Target, parts: JsonReader): void;
}

export function terrainOn(node: Node | null): CurveTexture2D | null {
  const terrain = node?.getComponent(TERRAIN);
  return terrain && isValid(terrain, true) ? (terrain as CurveTexture2D) : null;
}

/** A terrain being edited. A script reload makes a new component, and so needs a new Target. */
export class Target {
  readonly uuid: string;
  readonly curve: SurfaceCurve;
  readonly colliders: ColliderPreview;
  readonly display: HandleDisplay;
  readonly editor: CurveEditor;
  /** False while no tool applies, as on a follower: the scene view then only shows it. */
  hasTool = false;
  private told: { text: Text; points: ShapedPoint[] } | null = null;
  private style: (HandleStyle & { outlines: Ring[]; marksPoints: boolean }) | null = null;

  constructor(
    readonly terrain: CurveTexture2D,
    private readonly step: UndoStep,
    readonly features: Record<string, TargetHooks>,
  ) {
    this.uuid = terrain.node.uuid;
    this.curve = new SurfaceCurve(() => terrain.core.surface);
    this.colliders = new ColliderPreview(terrain);
    this.display = new HandleDisplay(terrain, this.curve);
    const undo = {
      begin: (label: string) => step.begin([this.uuid], label),
      commit: () => {
        this.markPointsChanged();
        step.end(this.isAlive);
      },
      // A script reload in mid-drag carries the half-made edit into the new scene, so that step must stay.
      cancel: () => step.end(!this.isAlive && findNode(this.uuid) !== null),
    };
    this.editor = new CurveEditor(this.curve, Object.assign(this.display.view, undo));
  }

  get node(): Node {
    return this.terrain.node;
  }

  get isAlive(): boolean {
    return isValid(this.terrain, true);
  }

  /** See `TerrainReport.source`. */
  get source(): string {
    if (this.terrain.core.isFollowing) return 'synced';
    if (this.terrain.core.isGenerated) return 'generated';
    return this.supplier ?? 'own';
  }

  /** The name of the feature that sets its points, if one does. */
  private get supplier(): string | undefined {
    return Object.keys(this.features).find((name) => this.features[name].suppliesPoints?.(this.node));
  }

  get notice(): Text | null {
    return this.told?.text[0] && samePoints(this.told.points, readPoints(this.curve)) ? this.told.text : null;
  }

  /** Shows a text in the inspector for as long as the points stay as they are. */
  tell(text: Text): void {
    if (this.isAlive) this.told = { text, points: readPoints(this.curve) };
  }

  /** Draws the curve, its handles and the collider's outline. Call it after `display.lookThrough`. */
  draw(gizmoRoot: Node): void {
    const outlines = this.colliders.outlines(this.editor.gesture !== null);
    const readOnly = !this.hasTool;
    // Points that a feature supplies have no handles, so a marker shows where they are.
    const marksPoints = this.source === this.supplier;
    if (
      this.style?.outlines !== outlines ||
      this.style.readOnly !== readOnly ||
      this.style.marksPoints !== marksPoints
    ) {
      const drawBelow = (painter: OverlayPainter): void => {
        drawOutlines(painter, outlines);
        if (marksPoints) for (const point of readPoints(this.curve)) painter.dot(point, MARKER_SIZE, WHITE);
      };
      this.style = { outlines, readOnly, marksPoints, drawBelow };
    }
    // The stock gizmos' ray would hit the handles' mesh, and take the click.
    this.display.place(gizmoRoot, Layers.Enum.GIZMOS | Layers.Enum.IGNORE_RAYCAST);
    this.display.draw(this.editor, this.style);
  }

  /** Notes that the open undo step changed these properties of a component. */
  markChanged(component: Component, ...properties: string[]): void {
    if (!isValid(component, true)) return;
    for (const property of properties) this.step.markChanged(component.node, propertyPath(component, property));
  }

  markPointsChanged(): void {
    this.markChanged(this.terrain, ...POINT_FIELDS);
  }

  /** Notes that the open undo step changed a property of a node. */
  markNodeChanged(node: Node, property: string): void {
    this.step.markChanged(node, property);
  }

  dispose(): void {
    try {
      if (this.isAlive) this.editor.finish();
      else this.editor.session.abandon();
    } finally {
      this.display.clear();
      this.curve.dispose();
      this.colliders.dispose();
    }
  }
}
