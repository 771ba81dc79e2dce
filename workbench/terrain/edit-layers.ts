import type { Tile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';
import type { EditLayer } from '../../extensions/curve-texture-2d/assets/features/layers/edit-layer';
import type { LayerStack } from '../../extensions/curve-texture-2d/assets/features/layers/layer-stack';
import { Layers } from '../../extensions/curve-texture-2d/assets/features/layers/layers';
import type { LayersPart } from '../../extensions/curve-texture-2d/assets/features/layers/layers-part';
import type { Words } from '../app/language';
import type { Terrain } from './terrain';

/** By the name of their picture. */
export const MATERIALS: Record<string, { words: Words; friction: number; depth: number }> = {
  snow: { words: { en: 'Snow', zh: '雪' }, friction: 0.3, depth: 64 },
  ice: { words: { en: 'Ice', zh: '冰' }, friction: 0, depth: 64 },
  sand: { words: { en: 'Sand', zh: '沙' }, friction: 0.6, depth: 96 },
  mud: { words: { en: 'Mud', zh: '泥' }, friction: 2, depth: 96 },
};

export function samplePictureOf(material: string): string | null {
  return Object.keys(MATERIALS).find((name) => name === material.toLowerCase()) ?? null;
}

/** A terrain's edit layers, and which of them the brush works on. */
export class EditLayers {
  readonly stack: LayerStack;
  readonly part: LayersPart;
  private chosen: EditLayer | undefined;

  /** The pictures that a level gives its materials, by the materials' names. */
  private pictures = new Map<string, string | null>();
  private readonly tiles = new Map<string | null, Tile | null>();

  constructor(private readonly terrain: Terrain) {
    const { stack, part, store } = terrain.core.useFeature(Layers);
    this.stack = stack;
    this.part = part;
    store.tileOf = (index) => {
      const name = this.pictureOf(store.materials[index].name);
      if (!this.tiles.has(name)) this.tiles.set(name, terrain.findTile(name));
      return this.tiles.get(name)!;
    };
  }

  /** The name of a material's picture. A follower falls back on its source's. */
  pictureOf(material: string): string | null {
    const { source } = this.terrain;
    if (this.pictures.has(material)) return this.pictures.get(material)!;
    return source === this.terrain ? samplePictureOf(material) : editLayersOf(source).pictureOf(material);
  }

  setPictures(pictures: [material: string, picture: string | null][]): void {
    this.pictures = new Map(pictures);
    this.tiles.clear();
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

/** The materials that each follower's source had when they were last looked at, as JSON text. */
const shared = new WeakMap<Terrain, string>();

/** Notes the materials of a follower's source. True if they have changed. */
export function noticeMaterials(terrain: Terrain): boolean {
  const text = terrain.source === terrain ? '' : JSON.stringify(editLayersOf(terrain.source).stack.store.materials);
  const isChanged = text !== (shared.get(terrain) ?? '');
  shared.set(terrain, text);
  return isChanged;
}

/** Gives a follower, such as grass, the materials that are painted on the terrain that it follows. */
export function shareMaterials(terrain: Terrain): void {
  const { store } = editLayersOf(terrain).stack;
  const { materials } = editLayersOf(terrain.source).stack.store;
  if (noticeMaterials(terrain) && terrain.source !== terrain && store.layers.length === 0)
    store.materials.splice(0, Infinity, ...materials.map((each) => ({ ...each })));
}
