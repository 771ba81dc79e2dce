import type { EditLayer } from '../../extensions/curve-texture-2d/assets/features/layers/edit-layer';
import type { LayerStack } from '../../extensions/curve-texture-2d/assets/features/layers/layer-stack';
import { Layers } from '../../extensions/curve-texture-2d/assets/features/layers/layers';
import type { LayersPart } from '../../extensions/curve-texture-2d/assets/features/layers/layers-part';
import type { Words } from '../app/language';
import type { Terrain } from './terrain';

/** By the name of their picture. A level's other materials have only their friction here. */
export const MATERIALS: Record<string, { words: Words; friction: number; depth: number }> = {
  snow: { words: { en: 'Snow', zh: '雪' }, friction: 0.3, depth: 64 },
  ice: { words: { en: 'Ice', zh: '冰' }, friction: 0, depth: 64 },
  sand: { words: { en: 'Sand', zh: '沙' }, friction: 0.6, depth: 96 },
  mud: { words: { en: 'Mud', zh: '泥' }, friction: 2, depth: 96 },
};

/** A terrain's edit layers, and which of them the brush works on. */
export class EditLayers {
  readonly stack: LayerStack;
  readonly part: LayersPart;
  private chosen: EditLayer | undefined;

  constructor({ core, tileOf }: Terrain) {
    const { stack, part, store } = core.useFeature(Layers);
    this.stack = stack;
    this.part = part;
    const tiles = new Map(Object.keys(MATERIALS).map((name) => [name, tileOf(name)]));
    store.tileOf = (index) => tiles.get(store.materials[index].name.toLowerCase()) ?? null;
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

const byTerrain = new WeakMap<Terrain, EditLayers>();

export function editLayersOf(terrain: Terrain): EditLayers {
  if (!byTerrain.has(terrain)) byTerrain.set(terrain, new EditLayers(terrain));
  return byTerrain.get(terrain)!;
}

/** Gives a follower, such as grass, the materials that are painted on the terrain that it follows. */
export function shareMaterials(terrain: Terrain): void {
  const { store } = editLayersOf(terrain).stack;
  const { materials } = editLayersOf(terrain.source).stack.store;
  if (terrain.source !== terrain && store.layers.length === 0)
    store.materials.splice(0, Infinity, ...materials.map((each) => ({ ...each })));
}
