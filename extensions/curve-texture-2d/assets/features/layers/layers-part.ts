// Edit layers in level files and patches. A new dab or a layer's settings is sent as a small change. Any other edit
// sends the whole part.
import { removeFrom } from '../../base/geometry/buffers';
import type { JsonReader } from '../common/json-reader';
import type { Commit, LevelPart, PartFormat } from '../common/level-part';
import { isInRange, MAX_COORDINATE } from '../../base/geometry/limits';
import { PHYSICS_SCHEMA } from '../../base/terrain/settings';
import { faultInDabs, MAX_DABS, MAX_LAYERS, MAX_MATERIALS, MAX_NAME_LENGTH, parseDab } from './dab';
import { demandOfTexts } from './dab-demand';
import type { LayerData } from './edit-layer';
import type { LayerStack, StackListener } from './layer-stack';
import { MATERIAL_DEFAULTS, usableMaterial } from './material';
import type { MaterialData } from './material';

export interface LayersData {
  enabled: boolean;
  materials: MaterialData[];
  layers: LayerData[];
}

type LayerSettings = Pick<LayerData, 'name' | 'visible' | 'locked' | 'strength'>;

const MAX_DAB_LENGTH = 200;

function readSettings(json: JsonReader): LayerSettings {
  return {
    name: json.object().get('name').text(MAX_NAME_LENGTH, ''),
    visible: json.get('visible').boolean(true),
    locked: json.get('locked').boolean(false),
    strength: json.get('strength').number(0, 1, 1),
  };
}

function writeSettings({ name, visible, locked, strength }: LayerData): LayerSettings {
  return { name, visible, locked, strength: isInRange(strength, 0, 1) ? strength : 1 };
}

export const LAYERS_FORMAT: PartFormat<LayersData> = {
  name: 'layers',
  read: (json) => ({
    enabled: json.get('enabled').boolean(true),
    materials: json.get('materials').list(MAX_MATERIALS, (item) => ({
      name: item.object().get('name').text(MAX_NAME_LENGTH, MATERIAL_DEFAULTS.name),
      friction: item.get('friction').number(0, PHYSICS_SCHEMA.friction.max, MATERIAL_DEFAULTS.friction),
      depth: item.get('depth').number(0, MAX_COORDINATE, MATERIAL_DEFAULTS.depth),
    })),
    layers: json.get('layers').list(MAX_LAYERS, (item, index) => {
      const dabs = item.get('dabs').text(MAX_DABS * MAX_DAB_LENGTH, '');
      const fault = faultInDabs(dabs);
      if (fault) throw new RangeError(`In ${item.get('dabs').path}, ${fault}.`);
      return { id: item.get('id').integer(0, Number.MAX_SAFE_INTEGER, index + 1), ...readSettings(item), dabs };
    }),
  }),
  demandOf: ({ enabled, layers }) => (enabled ? demandOfTexts(layers.map(({ dabs }) => dabs)) : null),
};

export class LayersPart implements LevelPart<LayersData> {
  constructor(
    readonly stack: LayerStack,
    private readonly setEnabled: (isOn: boolean) => void,
    readonly poll?: () => void,
  ) {}

  write(): LayersData | undefined {
    const { layers, store } = this.stack;
    const { materials } = store;
    if (materials.length + layers.length === 0) return undefined;
    return {
      enabled: this.stack.active,
      materials: materials.slice(0, MAX_MATERIALS).map((material) => usableMaterial(material)),
      layers: layers.map(({ data, list }) => ({ id: data.id, ...writeSettings(data), dabs: list.readableText })),
    };
  }

  load(data: LayersData | null): void {
    const { store } = this.stack;
    this.loadMaterials(data?.materials ?? []);
    store.layers.length = 0;
    data?.layers.forEach((layer) => store.layers.push(Object.assign(store.newLayer(), layer)));
    this.stack.reload();
    if (data) this.setEnabled(data.enabled);
  }

  watch(emit: (change?: unknown) => void): () => void {
    const listener: StackListener = (layer, dab) => {
      if (!layer) emit();
      else emit(dab ? { layer: layer.data.id, dab } : { layer: layer.data.id, set: writeSettings(layer.data) });
    };
    this.stack.listeners.push(listener);
    return () => removeFrom(this.stack.listeners, listener);
  }

  readChange(json: JsonReader): Commit {
    const id = json.get('layer');
    const layer = this.stack.layers.find(({ data }) => data.id === id.value) ?? id.refuse("an edit layer's id");
    const dab = json.get('dab');
    if (dab.isMissing) {
      const settings = readSettings(json.get('set'));
      return () => layer.change(settings);
    }
    const token = dab.text(MAX_DAB_LENGTH);
    if (parseDab(token).bounds.isEmpty) dab.refuse('a dab');
    if (layer.dabCount >= MAX_DABS) id.refuse(`a layer with fewer than ${MAX_DABS} dabs`);
    this.stack.allow([parseDab(token)]);
    return () => this.stack.addDab(layer, token);
  }

  /**
   * A level has no textures, so each loaded material reuses the existing one with the same name, or else the same
   * index. An unmatched material is kept if it has a texture, because a later level may name it.
   */
  private loadMaterials(loaded: MaterialData[]): void {
    const { store } = this.stack;
    const unclaimed: (MaterialData | null)[] = store.materials.splice(0);
    const claim = (index: number): MaterialData | null =>
      unclaimed[index] ? unclaimed.splice(index, 1, null)[0] : null;
    const named = loaded.map(({ name }) => claim(unclaimed.findIndex((old) => old?.name === name)));
    loaded.forEach((material, i) => {
      store.materials.push(Object.assign(named[i] ?? claim(i) ?? store.newMaterial(), material));
    });
    for (const old of unclaimed) {
      if (old && 'frame' in old && old.frame && store.materials.length < MAX_MATERIALS) store.materials.push(old);
    }
  }
}
