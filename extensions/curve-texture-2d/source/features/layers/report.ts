// What the scene script tells the layers' inspector.
import type { LayerData } from '../../../assets/features/layers/edit-layer';
import type { Report } from '../../protocol';
import type { BrushSettings } from './layer-brush';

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

/** Layers differ from terrain to terrain, so they are shown for one at a time. */
export function layersIn({ terrains }: Report): LayersReport | null {
  return terrains.length === 1 ? (terrains[0].features.layers as LayersReport | null) : null;
}
