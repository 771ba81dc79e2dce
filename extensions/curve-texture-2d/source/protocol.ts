// What crosses between the inspector, the main process and the scene script. All of it is JSON.
import type { ShapedPoint } from './editing';
import type { LayerData } from '../assets/features/layers/edit-layer';
import type { BrushSettings } from './features/layers/layer-brush';
import type { Text } from './text';

export const EXTENSION = 'curve-texture-2d';
export const TERRAIN = 'CurveTexture2D';
export const POINT_NODES = 'CurvePointNodes';
export const LAYERS = 'TerrainLayers';

export interface ViewSettings {
  /** A key of `TOOLS`. */
  tool: string;
  snap: boolean;
  gridSize: number;
  axis: 'free' | 'x' | 'y';
}

export interface Warning {
  problem: Text;
  remedy: Text;
}

export type LayerSettings = Omit<LayerData, 'id' | 'dabs'>;
export type LayerReport = LayerSettings & { id: number; dabCount: number };

export interface LayersReport {
  /** Lowest first. */
  layers: LayerReport[];
  activeId: number;
  materials: string[];
  brush: BrushSettings;
  problems: string[];
}

export interface TerrainReport {
  pointCount: number;
  vertexCount: number;
  pieceCount: number;
  length: number;
  sorted: boolean;
  /** Only 'own' points can be edited here. */
  source: 'own' | 'target' | 'nodes' | 'generated';
  warnings: Warning[];
  selectedCount: number;
  firstSelected: number;
  /** The points asked for, from `firstRow` on. */
  rows: (ShapedPoint & { selected: boolean })[];
  firstRow: number;
  /** Null without a TerrainLayers on the node. */
  layers: LayersReport | null;
}

export interface Report {
  settings: ViewSettings;
  /** One for each node that has a terrain. Only the first has rows. */
  terrains: TerrainReport[];
}

/** An error thrown in the scene process may not reach the caller, so it travels as a value. */
export interface Outcome {
  error?: string;
}

/** A terrain's level file, and its node's name. */
export type LevelText = { name: string; text: string } | Required<Outcome>;

export interface Probe {
  /** Each private editor call that the scene script uses, and whether it is there. */
  calls: Record<string, boolean>;
  componentLoaded: boolean;
}

export type SelectionChange = { only: number } | { toggle: number } | { from: number; to: number };

/** The scene script's methods. Nodes go by uuid. */
export interface SceneMethods {
  report(nodes: string[], firstRow: number, rowCount: number): Report;
  /** Runs an entry of `COMMANDS` on each node's terrain, as one undo step. */
  run(command: string, nodes: string[], args: unknown[]): Promise<Outcome>;
  select(node: string, change: SelectionChange): void;
  configure(settings: Partial<ViewSettings>): void;
  exportLevel(node: string): LevelText;
  /** Where a new terrain goes: the selected node, else the first Canvas, else nowhere in particular. */
  findParent(): string | null;
  /** Gives a new terrain an entry of `PRESETS`. */
  dress(node: string, preset: string): Promise<Outcome>;
  probe(): Probe;
}
