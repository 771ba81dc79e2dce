// What crosses between the inspector, the main process and the scene script. All of it is JSON.
import type { Label } from '../assets/base/terrain/schema';
import type { ShapedPoint } from './editing';

export const EXTENSION = 'curve-texture-2d';
export const TERRAIN = 'CurveTexture2D';

export interface ViewSettings {
  /** The name of one of the scene script's tools. */
  tool: string;
  snap: boolean;
  snapToTerrains: boolean;
  gridSize: number;
  axis: 'free' | 'x' | 'y';
}

export interface Warning {
  problem: Label;
  remedy: Label;
}

export interface TerrainReport {
  pointCount: number;
  vertexCount: number;
  pieceCount: number;
  length: number;
  sorted: boolean;
  /** Where the points come from: 'own', 'synced', 'generated', or the name of a feature. Only 'own' can be edited. */
  source: string;
  warnings: Warning[];
  /** What the last cut or join had to say, until the curve changes again. */
  notice: Label | null;
  selectedCount: number;
  firstSelected: number;
  /** The points asked for, from `firstRow` on. */
  rows: (ShapedPoint & { selected: boolean })[];
  firstRow: number;
  /** What each feature reports, by its name. */
  features: Record<string, unknown>;
}

export interface Report {
  settings: ViewSettings;
  /** One for each node that has a terrain. Only the first has rows. */
  terrains: TerrainReport[];
  /** The features whose commands cannot run, because the project has left them out. */
  leftOut: string[];
}

/** An error thrown in the scene process may not reach the caller, so it travels as a value. */
export interface Outcome {
  error?: string;
  /** What a command returned for the first terrain. */
  result?: unknown;
}

export interface Probe {
  /** Each private editor call that the scene script uses, and whether it is there. */
  calls: Record<string, boolean>;
  componentLoaded: boolean;
}

export type SelectionChange = { only: number } | { toggle: number } | { from: number; to: number };

/** The scene script's methods. Nodes go by uuid. */
export interface SceneMethods {
  report(nodes: string[], firstRow: number, rowCount: number): Report;
  /** Runs a command on each node's terrain, as one undo step. */
  run(command: string, nodes: string[], args: unknown[]): Promise<Outcome>;
  select(node: string, change: SelectionChange): void;
  configure(settings: Partial<ViewSettings>): void;
  /** Makes an entry of `CREATABLES`, as one undo step. The result is the new node. */
  create(kind: string): Promise<Outcome>;
  probe(): Probe;
}
