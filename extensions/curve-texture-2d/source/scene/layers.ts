// The scene side of TerrainLayers: its brushes, the layer list's commands, and what the inspector shows.
import { isValid } from 'cc';
import type { TerrainLayers } from '../../assets/features/layers/engine/TerrainLayers';
import type { Tool } from '../editing';
import type { EditLayer } from '../../assets/features/layers/edit-layer';
import { BRUSH_NAMES, checkBrush, DEFAULT_BRUSH, layerBrushTool } from '../features/layers/layer-brush';
import type { BrushSettings } from '../features/layers/layer-brush';
import { shiftDabs } from '../features/layers/shift-dabs';
import { LAYERS } from '../protocol';
import type { LayerSettings, LayersReport } from '../protocol';
import type { Command } from './commands';
import type { Target } from './target';

const brush: BrushSettings = { ...DEFAULT_BRUSH };
/** Layer ids by node uuid. Neither these nor the brush are saved with the scene. */
const activeIds = new Map<string, number>();
const tools = new WeakMap<Target, Tool>();

function layersOf({ node }: Target): TerrainLayers | null {
  const component = node.getComponent(LAYERS);
  return component && isValid(component, true) ? (component as TerrainLayers) : null;
}

/** The chosen layer, or the top one. */
function activeLayer(target: Target): EditLayer | null {
  const layers = layersOf(target)?.layers ?? [];
  return layers.find(({ data }) => data.id === activeIds.get(target.uuid)) ?? layers[layers.length - 1] ?? null;
}

function toolFor(target: Target): Tool | null {
  if (!layersOf(target)?.enabled || target.source === 'target') return null;
  const startStroke = (): EditLayer | null => {
    const layers = layersOf(target);
    if (layers) target.touch(layers, '_layers');
    return activeLayer(target);
  };
  if (!tools.has(target)) tools.set(target, layerBrushTool(startStroke, brush));
  return tools.get(target) ?? null;
}

export const LAYER_TOOLS = Object.fromEntries(
  BRUSH_NAMES.map((name) => [
    name,
    (target: Target) => {
      brush.brush = name;
      return toolFor(target);
    },
  ]),
);

/** A layer that `run` returns becomes the active one. */
function onStack<Args extends unknown[]>(
  label: string,
  run: (layers: TerrainLayers, active: EditLayer, ...args: Args) => EditLayer | void,
): Command {
  return {
    label,
    run(target, ...args) {
      const layers = layersOf(target);
      if (!layers) return;
      const chosen = run(layers, activeLayer(target) as EditLayer, ...(args as unknown as Args));
      if (chosen) activeIds.set(target.uuid, chosen.data.id);
      target.touch(layers, '_layers', 'materials');
    },
  };
}

export const LAYER_COMMANDS: Record<string, Command> = {
  addLayer: onStack('Add layer', (layers, _, name: string) => layers.addLayer(name)),
  duplicateLayer: onStack('Duplicate layer', (layers, active) => layers.duplicateLayer(active)),
  mergeLayer: onStack('Merge layer down', (layers, active) => layers.mergeDown(active)),
  clearLayer: onStack('Clear layer', (_, active) => active.clear()),
  removeLayer: onStack('Remove layer', (layers, active) => layers.removeLayer(active)),
  moveLayer: onStack('Move layer', (layers, active, step: number) => {
    layers.moveLayer(active, layers.layers.indexOf(active) + step);
    return active;
  }),
  setLayer: onStack('Change layer', (layers, _, id: number, change: Partial<LayerSettings>) => {
    Object.assign(layers.layers.find(({ data }) => data.id === id) ?? {}, change);
  }),
  removeMaterial: onStack('Remove material', (layers, _, index: number) => layers.removeMaterial(index)),

  // These two touch nothing, so they leave no undo step.
  chooseLayer: { label: 'Choose layer', run: (target, id: number) => void activeIds.set(target.uuid, id) },
  setBrush: {
    label: 'Change brush',
    run: (_, change: Partial<BrushSettings>) => void Object.assign(brush, checkBrush({ ...brush, ...change })),
  },
};

/** Keeps the strokes on a curve whose points have all moved. */
export function shiftLayers(target: Target, dx: number, dy: number): void {
  const layers = layersOf(target);
  if (!layers) return;
  shiftDabs(layers.feature.stack, dx, dy);
  target.touch(layers, '_layers');
}

export function reportLayers(target: Target): LayersReport | null {
  const component = layersOf(target);
  if (!component) return null;
  return {
    layers: component.layers.map(({ data, name, visible, locked, strength, dabCount }) => {
      return { id: data.id, name, visible, locked, strength, dabCount };
    }),
    activeId: activeLayer(target)?.data.id ?? -1,
    materials: component.materials.map((material) => material?.name ?? ''),
    brush,
    problems: Array.from(component.problems.current.values()),
  };
}
