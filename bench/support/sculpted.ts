// Ground with an edit layer, colliders and a material to paint.
import { CurveTexture2D, TerrainLayers } from '../../extensions/curve-texture-2d/assets';
import type { EditLayer } from '../../extensions/curve-texture-2d/assets';
import { hash } from '../../extensions/curve-texture-2d/assets/features/random/random';
import type { Point } from './hills';
import { ours } from './ours';
import { whiteFrame } from './scene';

export const BRUSH_RADIUS = 40;
export const SPOT = 1000;
const TREMBLE = 10;
const SNOW = whiteFrame(256, 256);

export interface Sculpted {
  terrain: CurveTexture2D;
  layers: TerrainLayers;
  layer: EditLayer;
  /** Uses a brush on the ground at `x`, and rebuilds the mesh and the colliders. */
  dab(x: number, brush: (y: number) => boolean): void;
}

export function sculpted(points: Point[], settings: Partial<CurveTexture2D> = {}): Sculpted {
  const terrain = Object.assign(ours(points, { mode: 'vertical', colliders: true }).component, settings);
  const layers = terrain.addComponent(TerrainLayers)!;
  layers.addMaterial({ frame: SNOW });
  terrain.flush();
  return {
    terrain,
    layers,
    layer: layers.addLayer(),
    dab(x, brush) {
      if (!brush(terrain.heightAt(x) ?? 0)) throw new Error(`The dab at ${x} missed.`);
      terrain.flush();
    },
  };
}

export type Brush = (ground: Sculpted, x: number, y: number, turn: number) => boolean;

/** Dabs on one spot, from a hand that is not quite still. */
export function pile(ground: Sculpted, brush: Brush, count: number): void {
  for (let turn = 0; turn < count; turn++) {
    const x = SPOT + TREMBLE * (2 * hash(1, turn) - 1);
    ground.dab(x, (y) => brush(ground, x, y, turn));
  }
}
