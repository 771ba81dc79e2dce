// The brushes of the scene view and the workbench. Nothing in a game needs this file.
import { brushTool } from '../../editing/brush-tool';
import type { Tool } from '../../../assets/features/handles/session';
import type { Point } from '../../../assets/base/geometry/box';
import { checkInteger, checkNumber } from '../../../assets/base/geometry/limits';
import { MAX_MATERIALS, MAX_RADIUS, MIN_RADIUS } from '../../../assets/features/layers/dab';
import type { EditLayer } from '../../../assets/features/layers/edit-layer';

export const BRUSH_NAMES = ['raise', 'lower', 'smooth', 'flatten', 'noise', 'erase', 'paint'] as const;
export type BrushName = (typeof BRUSH_NAMES)[number];

export interface BrushSettings {
  brush: BrushName;
  radius: number;
  /** From 0 to 1. */
  strength: number;
  /** From 0 to 1. */
  falloff: number;
  /** What the paint brush paints. -1 is the base texture. */
  material: number;
}

export const DEFAULT_BRUSH: Readonly<BrushSettings> = {
  brush: 'raise',
  radius: 60,
  strength: 0.5,
  falloff: 1,
  material: 0,
};

export function checkBrush(settings: BrushSettings): BrushSettings {
  checkNumber('radius', settings.radius, MIN_RADIUS, MAX_RADIUS);
  checkNumber('strength', settings.strength, 0, 1);
  checkNumber('falloff', settings.falloff, 0, 1);
  checkInteger('material', settings.material, -1, MAX_MATERIALS - 1);
  return settings;
}

/** In radii, for one dab at full strength. A stroke lays about four dabs' worth on each place. */
const RISE = 0.15;
const ROUGHNESS = 0.08;
const NOISE_SIZE = 0.3;

/**
 * A tool that brushes on the active layer. Shift turns raising and lowering round, and makes the paint brush erase
 * paint. A press does nothing on a locked or hidden layer, but it is still taken, so that it cannot move the node.
 * @param settings read at each dab.
 */
export function layerBrushTool(activeLayer: () => EditLayer | null, settings: Readonly<BrushSettings>): Tool {
  let layer: EditLayer | null = null;
  let level: { through: Point; normal?: Point } | null = null;

  function dab(target: EditLayer, x: number, y: number, isReversed: boolean): void {
    const { brush, radius, strength, falloff, material } = settings;
    if (brush === 'raise' || brush === 'lower') {
      const sign = (brush === 'lower') === isReversed ? 1 : -1;
      target.sculpt(x, y, radius, sign * RISE * radius * strength, { falloff });
    } else if (brush === 'noise') {
      target.noise(x, y, radius, ROUGHNESS * radius * strength, { falloff, size: Math.max(8, NOISE_SIZE * radius) });
    } else if (brush === 'flatten') {
      // The whole stroke keeps the line of its first dab.
      const line = level ?? { through: { x, y }, normal: target.owner?.siteAt(x, y, radius).up };
      if (target.flatten(x, y, radius, strength, { falloff, ...line })) level = line;
    } else if (brush !== 'paint') target[brush](x, y, radius, strength, { falloff });
    else if (isReversed) target.erase(x, y, radius, strength, { falloff, only: 'paint' });
    else if (material < (target.owner?.materialCount ?? 0)) target.paint(material, x, y, radius, strength, { falloff });
  }

  return brushTool({
    get label() {
      return `${settings.brush[0].toUpperCase()}${settings.brush.slice(1)} terrain`;
    },
    get radius() {
      return settings.radius;
    },
    remember() {
      const target = (layer = activeLayer());
      const dabs = target?.data.dabs;
      level = null;
      return {
        unchanged: () => target?.data.dabs === dabs,
        restore: () => target?.owner && target.change({ dabs }),
      };
    },
    dab(x, y, pointer) {
      if (layer?.owner && layer.visible && !layer.locked) dab(layer, x, y, !!pointer.shift);
    },
  });
}
