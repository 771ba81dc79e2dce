import { ChainSearch } from '../../base/curve/chain';
import { groundSide } from '../../base/curve/inside';
import type { SurfaceQueries } from '../../base/curve/queries';
import type { Surface } from '../../base/curve/surface';
import { checkFinite, checkInteger, describe, isInRange, MAX_COORDINATE, MAX_REACH } from '../../base/geometry/limits';
import { DabKind, faultInDabs, MAX_DABS, MAX_LAYERS, MAX_MATERIALS, parseDab, splitDabs } from './dab';
import type { Dab } from './dab';
import { limitDab } from './dab-limit';
import type { DabList } from './dab-list';
import { DabSite } from './dab-site';
import { checkName, EditLayer } from './edit-layer';
import type { LayerData, LayerOwner } from './edit-layer';
import { LayerModifier } from './layer-modifier';
import { checkMaterial, MATERIAL_DEFAULTS } from './material';
import type { MaterialData } from './material';
import { FIRST_WEIGHT, readExtra, strongest } from './section-paint';

/** Where a stack keeps its data. It changes both lists in place, so a component can save them as they are. */
export interface LayerStore {
  readonly layers: LayerData[];
  readonly materials: MaterialData[];
  newLayer(): LayerData;
  newMaterial(): MaterialData;
}

/** Told of each edit: a new dab, a layer's settings, or with no arguments anything else. */
export type StackListener = (layer?: EditLayer, dab?: string) => void;

export const LAYER_DEFAULTS: Readonly<LayerData> = {
  id: 0,
  name: 'Layer',
  visible: true,
  locked: false,
  strength: 1,
  dabs: '',
};

const search = new ChainSearch();

export function plainLayerStore(): LayerStore {
  return {
    layers: [],
    materials: [],
    newLayer: () => ({ ...LAYER_DEFAULTS }),
    newMaterial: () => ({ ...MATERIAL_DEFAULTS }),
  };
}

/** The edit layers of one surface, with no engine. `TerrainLayers` documents the methods that it shares. */
export class LayerStack implements LayerOwner {
  /** Lowest first. The array is replaced, never changed. */
  layers: readonly EditLayer[] = [];
  readonly listeners: StackListener[] = [];
  /** What is wrong with the stored data, as of the last `reload`. */
  fault: string | null = null;
  /** Gives the terrain's solid side, which decides which way is up for a new dab. */
  solidSide = (): Pick<SurfaceQueries, 'solidBelow' | 'ground'> => ({ solidBelow: false, ground: null });
  /** Throws if more dabs would take the terrain over a budget. */
  allow: (dabs: readonly Dab[]) => void = () => undefined;
  private readonly modifier: LayerModifier;

  constructor(
    readonly surface: Surface,
    readonly store = plainLayerStore(),
  ) {
    this.modifier = new LayerModifier(surface);
    this.active = true;
    this.reload();
  }

  /** Off leaves the surface bare, and keeps the layers. */
  get active(): boolean {
    return this.modifier.active;
  }
  set active(isOn: boolean) {
    if (isOn === this.active) return;
    this.modifier.active = isOn;
    this.announce();
  }

  get materialCount(): number {
    return Math.min(MAX_MATERIALS, this.store.materials.length);
  }

  get maxX(): number {
    return this.surface.curve.isStreamed ? MAX_REACH : MAX_COORDINATE;
  }

  addLayer(name = `Layer ${this.layers.length + 1}`): EditLayer {
    return this.insert(this.layers.length, { name: checkName(name) });
  }

  getLayer(name: string): EditLayer | null {
    return this.layers.find((layer) => layer.name === name) ?? null;
  }

  duplicateLayer(layer: EditLayer): EditLayer {
    const { name, visible, strength, dabs } = this.layers[this.indexOf(layer)].data;
    this.allow(layer.list.dabs);
    return this.insert(this.indexOf(layer) + 1, { name, visible, strength, dabs });
  }

  moveLayer(layer: EditLayer, index: number): void {
    const from = this.indexOf(layer);
    checkInteger('The layer index', index, 0, this.layers.length - 1);
    const { layers } = this.store;
    layers.splice(index, 0, layers.splice(from, 1)[0]);
    this.reload();
  }

  removeLayer(layer: EditLayer): void {
    const index = this.indexOf(layer);
    layer.checkUnlocked();
    this.store.layers.splice(index, 1);
    this.reload();
  }

  mergeDown(layer: EditLayer): EditLayer {
    const index = this.indexOf(layer);
    if (index === 0) throw new Error(`The layer "${layer.name}" has none below it to merge into.`);
    const lower = this.layers[index - 1];
    layer.checkUnlocked();
    lower.checkUnlocked();
    if (lower.visible !== layer.visible) throw new Error('A hidden layer cannot be merged with a visible one.');
    checkRoom(lower, layer.dabCount + 4);
    const erases = layer.list.dabs.some(({ kind }) => kind === DabKind.ERASE);
    Object.assign(lower.data, { dabs: enclosed(lower, false) + enclosed(layer, erases), strength: 1 });
    this.removeLayer(layer);
    return lower;
  }

  addMaterial(settings: Partial<MaterialData> = {}): number {
    const { store } = this;
    if (store.materials.length >= MAX_MATERIALS)
      throw new RangeError(`A terrain has up to ${MAX_MATERIALS} materials.`);
    store.materials.push(Object.assign(store.newMaterial(), checkMaterial(settings)));
    this.announce();
    return store.materials.length - 1;
  }

  removeMaterial(index: number): void {
    this.store.materials.splice(checkInteger('The material index', index, 0, this.store.materials.length - 1), 1);
    for (const { data, list } of this.layers) {
      const tokens = splitDabs(list.text).map((token, i) => {
        const { kind, a } = list.dabs[i];
        if (kind !== DabKind.PAINT || a < index) return `${token};`;
        const fields = token.split(' ');
        fields[5] = String(a - 1);
        return a === index ? '' : `${fields.join(' ')};`;
      });
      data.dabs = tokens.join('');
    }
    this.reload();
  }

  /** @param surface another to read, as a follower does. */
  weightsAt(x: number, y: number, out: number[] = [], surface = this.surface): number[] {
    const found = search.nearest(surface.chain, checkFinite('x', x), checkFinite('y', y));
    let sum = 0;
    out.length = this.materialCount;
    for (let i = 0; i < out.length; i++) {
      // Rounding must not take the sum past 1.
      sum += out[i] = found ? Math.max(0, Math.min(1 - sum, readExtra(search, FIRST_WEIGHT + i))) : 0;
    }
    return out;
  }

  materialAt(x: number, y: number, surface = this.surface): number {
    if (!search.nearest(surface.chain, checkFinite('x', x), checkFinite('y', y))) return -1;
    return strongest(this.materialCount, (material) => readExtra(search, FIRST_WEIGHT + material));
  }

  /** Reads the store again after it was changed. Only what differs is rebuilt. */
  reload(): void {
    this.synchronise();
    this.announce();
  }

  announce(layer?: EditLayer, dab?: string): void {
    for (const listener of this.listeners.slice()) listener(layer, dab);
  }

  siteAt(x: number, y: number, radius: number): DabSite {
    // The nearest ground is within the radius, and a dab looks as far again from there.
    return new DabSite(this.modifier.around(x - 2 * radius, x + 2 * radius), x, y, radius);
  }

  outward({ up }: DabSite): number {
    const { closed, side } = this.surface.chain;
    const { solidBelow, ground } = this.solidSide();
    if (solidBelow && !closed && !ground) return up.y < 0 ? -1 : 1;
    return side * this.modifier.airSide * (ground ? groundSide(this.surface, ground) : 1);
  }

  limit(layer: EditLayer, site: DabSite, token: string): string | null {
    this.allow([parseDab(token)]);
    const { modifier } = site;
    const { closed } = this.surface.chain;
    const { solidBelow, ground } = this.solidSide();
    // Ground that hangs below every part of its curve has no inside.
    if (solidBelow && !closed && !ground) return token;
    return limitDab(modifier, layer.list, token, closed ? modifier.airSide : this.outward(site));
  }

  addDab(layer: EditLayer, token: string): void {
    checkRoom(layer, 1);
    if (parseDab(token).kind === DabKind.UNREADABLE)
      throw new RangeError('The dab lies outside the coordinate limits.');
    const { list } = layer;
    this.modifier.dabAdded(list, list.append(token));
    layer.data.dabs = list.text;
    this.announce(layer, token);
  }

  layerChanged(layer: EditLayer, settingsOnly: boolean): void {
    this.synchronise();
    this.announce(settingsOnly ? layer : undefined);
  }

  private synchronise(): void {
    const { store } = this;
    const old = this.layers;
    const unclaimed = old.slice();
    const changed: Dab[] = [];
    const faded: DabList[] = [];
    const changeAll = ({ list }: EditLayer): void => {
      if (list.root.strength > 0) for (const dab of list.dabs) changed.push(dab);
    };
    this.fault = null;
    this.layers = Array.from(store.layers, (saved, i) => {
      const data = (store.layers[i] = saved ?? store.newLayer());
      const index = unclaimed.findIndex((layer) => layer.data.id === data.id);
      return Object.assign(index < 0 ? new EditLayer(this, data) : unclaimed.splice(index, 1)[0], { data });
    });
    for (const layer of unclaimed) {
      changeAll(layer);
      layer.owner = null;
    }
    const stayed = old.filter((layer) => layer.owner);
    let rank = 0;
    for (const layer of this.layers) {
      const { list, data } = layer;
      const hasValidStrength = isInRange(data.strength, 0, 1);
      const strength = !data.visible ? 0 : hasValidStrength ? data.strength : 1;
      const isMoved = old.includes(layer) && stayed[rank++] !== layer;
      if (isMoved) {
        changeAll(layer);
        list.isFitted = false;
      }
      if (strength !== list.root.strength) faded.push(list);
      const wasOff = list.root.strength === 0;
      list.root.strength = strength;
      list.setText(String(data.dabs ?? ''), wasOff ? [] : changed);
      if (wasOff && !list.isFitted) changeAll(layer);
      const fault = hasValidStrength
        ? list.unreadable > 0 && faultInDabs(list.text)
        : `the strength is ${describe(data.strength)}`;
      if (fault) this.fault = `In the layer "${data.name}", ${fault}. The rest still applies.`;
    }
    this.modifier.lists = this.layers.map(({ list }) => list);
    this.modifier.stackChanged(changed, faded);
  }

  private insert(index: number, fields: Partial<LayerData>): EditLayer {
    const { store } = this;
    if (store.layers.length >= MAX_LAYERS) throw new RangeError(`A terrain has up to ${MAX_LAYERS} edit layers.`);
    const id = store.layers.reduce((last, layer) => Math.max(last, layer.id || 0), 0) + 1;
    store.layers.splice(index, 0, Object.assign(store.newLayer(), fields, { id }));
    this.reload();
    return this.layers[index];
  }

  private indexOf(layer: EditLayer): number {
    const index = this.layers.indexOf(layer);
    if (index < 0) throw new RangeError(`${describe(layer?.name ?? layer)} is not a layer of this terrain.`);
    return index;
  }
}

function checkRoom(layer: EditLayer, more: number): void {
  if (layer.dabCount + more > MAX_DABS) throw new RangeError(`A layer holds up to ${MAX_DABS} dabs.`);
}

/** A layer's dabs as text that has the same effect inside another layer. */
function enclosed({ list, strength }: EditLayer, erases: boolean): string {
  const usable = isInRange(strength, 0, 1) ? strength : 1;
  return erases || usable < 1 ? `${DabKind.OPEN}${usable};${list.text}${DabKind.CLOSE};` : list.text;
}
