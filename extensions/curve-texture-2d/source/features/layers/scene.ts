// The scene side of TerrainLayers: its brushes, the layer list's commands, and what the inspector shows.
import { isValid, js } from 'cc';
import type { Node } from 'cc';
import type { EditLayer } from '../../../assets/features/layers/edit-layer';
import type { TerrainLayers } from '../../../assets/features/layers/engine/TerrainLayers';
import type { Tool } from '../../editing';
import type { Command, SceneFeature } from '../../scene/scene-feature';
import type { Target } from '../../scene/target';
import { joinLayers, takeLayers } from './join-layers';
import { BRUSH_NAMES, checkBrush, DEFAULT_BRUSH, layerBrushTool } from './layer-brush';
import type { BrushSettings } from './layer-brush';
import type { LayerSettings, LayersReport } from './report';
import { shiftDabs } from './shift-dabs';

const COMPONENT = 'TerrainLayers';

const brush: BrushSettings = { ...DEFAULT_BRUSH };
/** Layer ids by node uuid. Neither these nor the brush are saved with the scene. */
const activeIds = new Map<string, number>();
const tools = new WeakMap<Target, Tool>();

function layersOf({ node }: { node: Node }): TerrainLayers | null {
  const component = node.getComponent(COMPONENT);
  return component && isValid(component, true) ? (component as TerrainLayers) : null;
}

/** The chosen layer, or the top one. */
function activeLayer(target: Target): EditLayer | null {
  const layers = layersOf(target)?.layers ?? [];
  return layers.find(({ data }) => data.id === activeIds.get(target.uuid)) ?? layers[layers.length - 1] ?? null;
}

function toolFor(target: Target): Tool | null {
  if (!layersOf(target)?.enabled || target.source === 'synced') return null;
  const startStroke = (): EditLayer | null => {
    const layers = layersOf(target);
    if (layers) target.markChanged(layers, '_layers');
    return activeLayer(target);
  };
  if (!tools.has(target)) tools.set(target, layerBrushTool(startStroke, brush));
  return tools.get(target) ?? null;
}

const LAYER_TOOLS = Object.fromEntries(
  BRUSH_NAMES.map((name) => [
    name,
    (target: Target) => {
      brush.brush = name;
      return toolFor(target);
    },
  ]),
);

/** A layer that `run` returns becomes the active one. */
function layerCommand<Args extends unknown[]>(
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
      target.markChanged(layers, '_layers', 'materials');
    },
  };
}

const LAYER_COMMANDS: Record<string, Command> = {
  addLayer: layerCommand('Add layer', (layers, _, name: string) => layers.addLayer(name)),
  duplicateLayer: layerCommand('Duplicate layer', (layers, active) => layers.duplicateLayer(active)),
  mergeLayer: layerCommand('Merge layer down', (layers, active) => layers.mergeDown(active)),
  clearLayer: layerCommand('Clear layer', (_, active) => active.clear()),
  removeLayer: layerCommand('Remove layer', (layers, active) => layers.removeLayer(active)),
  moveLayer: layerCommand('Move layer', (layers, active, step: number) => {
    layers.moveLayer(active, layers.layers.indexOf(active) + step);
    return active;
  }),
  setLayer: layerCommand('Change layer', (layers, _, id: number, change: Partial<LayerSettings>) => {
    Object.assign(layers.layers.find(({ data }) => data.id === id) ?? {}, change);
  }),
  removeMaterial: layerCommand('Remove material', (layers, _, index: number) => layers.removeMaterial(index)),

  // These two change nothing that is saved, so they leave no undo step.
  chooseLayer: { label: 'Choose layer', run: (target, id: number) => void activeIds.set(target.uuid, id) },
  setBrush: {
    label: 'Change brush',
    run: (_, change: Partial<BrushSettings>) => void Object.assign(brush, checkBrush({ ...brush, ...change })),
  },
};

/** Keeps the strokes on a curve whose points have all moved. */
function shiftLayers(target: Target, dx: number, dy: number): void {
  const layers = layersOf(target);
  if (!layers) return;
  shiftDabs(layers.feature.stack, dx, dy);
  target.markChanged(layers, '_layers');
}

const planJoin: SceneFeature['planJoin'] = (target, other, seam) => {
  const [ours, theirs] = [layersOf(target), layersOf(other)];
  if (!ours && !theirs) return null;
  const joined = joinLayers(ours?.feature.stack ?? null, theirs?.feature.stack ?? null, seam);
  const enabled = ours?.enabled ?? theirs?.enabled;
  return {
    component: COMPONENT,
    commit() {
      const layers = ours ?? Object.assign(target.node.addComponent(COMPONENT) as TerrainLayers, { enabled });
      takeLayers(layers.feature.stack, joined);
      target.markChanged(layers, '_layers', 'materials');
    },
  };
};

function reportLayers(target: Target): LayersReport | null {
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

export const feature: SceneFeature = {
  isInstalled: () => !!js.getClassByName(COMPONENT),
  commands: LAYER_COMMANDS,
  tools: LAYER_TOOLS,
  report: reportLayers,
  pointsShifted: shiftLayers,
  planJoin,
};
