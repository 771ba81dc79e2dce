import type { EditLayer } from '../../extensions/curve-texture-2d/assets/features/layers/edit-layer';
import { LayerStack } from '../../extensions/curve-texture-2d/assets/features/layers/layer-stack';
import { LayersPart } from '../../extensions/curve-texture-2d/assets/features/layers/layers-part';
import { addMaterialOverlays } from '../../extensions/curve-texture-2d/assets/features/layers/material-painter';
import { DEFAULT_LOOK } from '../../extensions/curve-texture-2d/assets/base/mesh/look';
import { tileOf } from '../app/art';
import type { Words } from '../app/language';
import type { Terrain } from './terrain';

/** By the name of their picture. A level's other materials have only their friction here. */
export const MATERIALS: Record<string, { words: Words; friction: number; depth: number }> = {
  snow: { words: { en: 'Snow', zh: '雪' }, friction: 0.3, depth: 64 },
  ice: { words: { en: 'Ice', zh: '冰' }, friction: 0, depth: 64 },
  sand: { words: { en: 'Sand', zh: '沙' }, friction: 0.6, depth: 96 },
  mud: { words: { en: 'Mud', zh: '泥' }, friction: 2, depth: 96 },
};

/** The workbench's counterpart of `TerrainLayers`. */
export class EditLayers {
  readonly stack: LayerStack;
  readonly part: LayersPart;
  private chosen: EditLayer | undefined;
  /** The materials as JSON, to tell when they change. */
  materialsKey = '[]';

  constructor(terrain: Terrain) {
    this.stack = new LayerStack(terrain.ownSurface);
    this.stack.solidSide = () => terrain.queries;
    this.part = new LayersPart(this.stack);
    this.stack.listeners.push((layer) => {
      if (!layer) this.materialsKey = JSON.stringify(this.stack.store.materials);
      terrain.changed();
    });
  }

  /** The chosen layer, or the top one. */
  get active(): EditLayer | undefined {
    const { layers } = this.stack;
    return layers.find(({ data }) => data.id === this.chosen?.data.id) ?? layers.at(-1);
  }

  set active(layer: EditLayer | undefined) {
    this.chosen = layer;
  }

  /** The index of one of `MATERIALS`, which is added on first use. */
  material(name: string): number {
    const index = this.stack.store.materials.findIndex((material) => material.name.toLowerCase() === name);
    return index >= 0 ? index : this.stack.addMaterial({ name, ...MATERIALS[name] });
  }

  /** For `history.change`. */
  readonly snapshot = (): (() => void) => {
    const data = this.part.write() ?? null;
    return () => this.part.load(data);
  };
}

const made = new WeakMap<Terrain, EditLayers>();
const drawn = new WeakMap<Terrain, { keys: unknown[]; remove(): void }>();

export function editLayersOf(terrain: Terrain): EditLayers {
  if (!made.has(terrain)) made.set(terrain, new EditLayers(terrain));
  return made.get(terrain)!;
}

/** Gives a terrain, or a follower such as its grass, the textures and frictions of the painted materials. */
export function applyMaterials(terrain: Terrain): void {
  const { properties, surface, overlays, body } = terrain;
  const { stack, materialsKey } = editLayersOf(terrain.source);
  const keys = [properties, terrain.dressing, surface, materialsKey];
  const old = drawn.get(terrain);
  if (old ? old.keys.every((key, i) => key === keys[i]) : stack.materialCount === 0) return;
  old?.remove();
  const { materials } = stack.store;
  const looks = materials.map(({ name, depth }) => ({
    depth,
    tile: Object.hasOwn(MATERIALS, name.toLowerCase()) ? tileOf(name.toLowerCase()) : null,
  }));
  drawn.set(terrain, {
    keys,
    remove: addMaterialOverlays({ surface, look: { ...DEFAULT_LOOK, ...terrain.look() }, overlays }, looks),
  });
  body.frictionOf = ({ material }) => materials[material]?.friction;
  terrain.restart();
}
