import { isValid } from 'cc';
import type { Component, Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { CurveEditor } from '../editing';
import type { HandleDisplay } from '../../assets/features/handles/engine/handle-display';
import { TerrainEditing } from '../../assets/features/handles/engine/terrain-editing';
import { findNode } from '../creator/scene-api';
import { POINT_NODES, TERRAIN } from '../protocol';
import type { TerrainReport } from '../protocol';
import type { UndoStep } from './undo-step';

/** The serialized fields that a point edit changes. */
const POINT_FIELDS = ['_points', '_shapes'];

export function terrainOn(node: Node | null): CurveTexture2D | null {
  const terrain = node?.getComponent(TERRAIN);
  return terrain && isValid(terrain, true) ? (terrain as CurveTexture2D) : null;
}

export interface PointNodes extends Component {
  container: Node | null;
  nodes: (Node | null)[];
  createNodes(): unknown;
  removeNodes(): unknown;
}

function pointNodesOn(node: Node): PointNodes | null {
  return node.getComponent(POINT_NODES) as PointNodes | null;
}

/** A terrain being edited. It is thrown away as soon as its node's uuid leads to another component. */
export class Target {
  readonly uuid: string;
  readonly editing: TerrainEditing;
  readonly display: HandleDisplay;
  readonly editor: CurveEditor;
  /** False while no tool applies, as on a follower: the scene view then only shows it. */
  hasTool = false;

  constructor(
    readonly terrain: CurveTexture2D,
    private readonly step: UndoStep,
  ) {
    this.uuid = terrain.node.uuid;
    this.editing = new TerrainEditing(terrain);
    this.display = this.editing.display;
    const { view } = this.display;
    this.editor = new CurveEditor(this.editing.curve, {
      get pixelRatio() {
        return view.pixelRatio;
      },
      toScreen: (x, y, out) => view.toScreen(x, y, out),
      toLocal: (x, y, out) => view.toLocal(x, y, out),
      begin: (label) => step.begin([this.uuid], label),
      commit: () => {
        this.touchPoints();
        step.end(this.isAlive);
      },
      // A script reload in mid-drag carries the half-made edit into the new scene, so that step must stay.
      cancel: () => step.end(!this.isAlive && findNode(this.uuid) !== null),
    });
  }

  get node(): Node {
    return this.terrain.node;
  }

  get isAlive(): boolean {
    return isValid(this.terrain, true);
  }

  get source(): TerrainReport['source'] {
    if (this.editing.isFollowing) return 'target';
    if (this.editing.isGenerated) return 'generated';
    const driver = pointNodesOn(this.node);
    return driver?.enabled && (driver.container || driver.nodes.length > 0) ? 'nodes' : 'own';
  }

  /** Notes that the open undo step changed these properties of a component. */
  touch(component: Component, ...properties: string[]): void {
    if (!isValid(component, true)) return;
    const index = component.node.components.indexOf(component);
    for (const property of properties) this.step.touch(component.node, `__comps__.${index}.${property}`);
  }

  touchPoints(): void {
    this.touch(this.terrain, ...POINT_FIELDS);
  }

  /** Notes that the open undo step changed a property of a node. */
  touchNode(node: Node, property: string): void {
    this.step.touch(node, property);
  }

  dispose(): void {
    try {
      if (this.isAlive) this.editor.finish();
      else this.editor.session.abandon();
    } finally {
      this.editing.release();
    }
  }
}
