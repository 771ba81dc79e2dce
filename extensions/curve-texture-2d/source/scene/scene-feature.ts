import type { Component, Node } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import type { DrawnArea } from '../../assets/base/mesh/terrain-mesh';
import type { Seam, Tool } from '../editing';
import type { Text } from '../text';
import type { Target, TargetHooks } from './target';

/** What an inspector button does to one terrain. Edits to anything but its points must be told to `target.markChanged`. */
export interface Command {
  /** The name of the undo step. */
  label: string;
  /** Skips the terrains whose points have another source. */
  source?: string;
  /** The nodes that undo must record, when that is more than the terrain's own. */
  nodes?(target: Target): Node[];
  /** What it returns goes back to the inspector as JSON. */
  run(target: Target, ...args: never[]): unknown;
}

/** Gives a scene-view tool for one terrain, the same object each time, or null where it does not apply. */
export type ToolFactory = (target: Target) => Tool | null;

export interface JoinPlan {
  /** The component that loses nothing, and that the note on replaced values therefore leaves out. */
  component?: string;
  notes?: Text[];
  commit(): void;
}

/** What a feature needs of the workspace to make a node. */
export interface Recorder {
  open(uuids: string[]): Target[];
  record<Result>(nodes: Node[], label: string, edit: () => Result): Promise<Result>;
  /** Call it inside `record`, for each component whose saved fields have changed. */
  markChanged(component: Component, fields: readonly string[]): void;
}

/** What an inspector button does to a node that need not have a terrain. It records its own undo step. */
export type NodeCommand = (workspace: Recorder, node: Node, ...args: never[]) => unknown;

/** Where a click or a box selects a terrain. */
export type PickArea = Pick<DrawnArea, 'contains' | 'rectangle'>;

/** What a feature's scene.ts exports as `feature`. Names of commands and tools are shared by all features. */
export interface SceneFeature extends TargetHooks {
  /** False while the project leaves the feature out. Without it, the feature needs nothing from the project. */
  isInstalled?(terrain: CurveTexture2D): boolean;
  commands?: Record<string, Command>;
  /** They run on the first selected node. */
  nodeCommands?: Record<string, NodeCommand>;
  tools?: Record<string, ToolFactory>;
  /** By their key in `CREATABLES`. Each makes its node in one undo step and gives its uuid, or throws. */
  creators?: Record<string, (workspace: Recorder, name: string) => Promise<string>>;
  /** For a terrain that is not picked by what it draws. */
  pickArea?(terrain: CurveTexture2D): PickArea | null;
  /** Terrains on child nodes that shape their parent. Join takes them along, and Cut copies those that the new part needs. */
  shapers?: {
    of(terrain: CurveTexture2D): CurveTexture2D[];
    isNeededBy(shaper: CurveTexture2D, part: CurveTexture2D): boolean;
  };
  /** Cut has made `second`, a copy of `first`, and its undo step is still open. Returns what to tell the user. */
  didCut?(first: CurveTexture2D, second: CurveTexture2D): Text[];
  /** JSON for the feature's widgets. They find it in `TerrainReport.features`. */
  report?(target: Target): unknown;
  /** Centre Pivot has moved every point by this much. */
  pointsShifted?(target: Target, dx: number, dy: number): void;
  /** A component of the feature that has a `terrain` property. Cut and Join take a decoration along. */
  terrainUser?: { component: string; isDecoration: boolean; /** What a cut or a join does to it. */ note: Text };
  /** For a component whose data Join merges. It may throw a `Refusal`, and changes nothing before `commit`. */
  planJoin?(target: Target, other: CurveTexture2D, seam: Seam): JoinPlan | null;
}

/** By the name of the feature's folder. */
export type SceneFeatures = Record<string, SceneFeature>;
