// For Join, in the editor and the workbench. Nothing in a game needs this file.
import { Curve } from '../../../assets/base/curve/curve';
import { createSample, SurfaceQueries } from '../../../assets/base/curve/queries';
import { Surface } from '../../../assets/base/curve/surface';
import {
  DabKind,
  formatDab,
  MAX_DABS,
  MAX_LAYERS,
  MAX_MATERIALS,
  MAX_RADIUS,
  MIN_RADIUS,
  parseDab,
  splitDabs,
} from '../../../assets/features/layers/dab';
import type { Dab } from '../../../assets/features/layers/dab';
import type { EditLayer, LayerData } from '../../../assets/features/layers/edit-layer';
import type { LayerStack } from '../../../assets/features/layers/layer-stack';
import type { MaterialData } from '../../../assets/features/layers/material';
import { mapPoint, mapVector, Refusal, swapsSides } from '../../editing';
import type { Seam } from '../../editing';

/** The strokes and materials of two terrains together. */
export interface JoinedLayers {
  layers: LayerData[];
  addedMaterials: MaterialData[];
}

/** The ground that a stack's dabs lie on: with its heightmap, and without the layers. */
function bareGround({ surface }: LayerStack): SurfaceQueries {
  const curve = new Curve();
  curve.configure(surface.curve.settings);
  curve.setPoints(surface.curve.getPoints(), surface.curve.getShapes());
  const bare = new Surface(curve);
  // The editor has its own copy of `LayerModifier`, so `instanceof` would not know the project's.
  bare.modifiers.push(...surface.modifiers.filter((modifier) => !('dabAdded' in modifier)));
  return new SurfaceQueries(bare);
}

/** A place on the ground at `x`, or the nearest end. */
function groundUnder(ground: SurfaceQueries, x: number): { x: number; y: number } {
  const y = ground.heightAt(x);
  if (y !== null) return { x, y };
  const [start, end] = [0, ground.length].map((distance) => ground.sampleAt(distance, createSample())?.position);
  return (start && end && Math.abs(end.x - x) < Math.abs(start.x - x) ? end : start) ?? { x, y: 0 };
}

/**
 * Tells the dabs that shape a terrain's own curve. After a cut, each part also holds those of the other part, and they
 * must not come to life on a stretch that is joined there later.
 */
function usedDabs(stack: LayerStack, ground: SurfaceQueries): (dab: Dab) => boolean {
  const sample = createSample();
  const touches = (dab: Dab): boolean => {
    if (dab.upright) return Math.abs(groundUnder(ground, dab.x).x - dab.x) < dab.radius;
    const at = ground.nearest(dab.x, dab.y, sample)?.position;
    return !!at && Math.hypot(at.x - dab.x, at.y - dab.y) < dab.radius;
  };
  // A smoothing dab measures the dabs under it, also beyond the curve's end.
  const isMeasured = ({ bounds }: Dab): boolean =>
    stack.layers.some(({ list }) => list.smoothers.find(bounds, []).some(touches));
  return (dab) => dab.bounds.isEmpty || touches(dab) || isMeasured(dab);
}

/** An upright dab covers a range of x at any height. This is the circle on the ground that covers about the same. */
function asCircle({ x, y, radius }: Dab, ground: SurfaceQueries): { raised: number; reach: number } {
  const [left, middle, right] = [-0.5, 0, 0.5].map((side) => groundUnder(ground, x + side * radius).y);
  return { raised: middle - y, reach: Math.hypot(radius / 2, left - middle) + Math.hypot(radius / 2, right - middle) };
}

/** A dab of the other terrain, in this one's space. It is exact unless the map stretches it, or turns an upright dab. */
function movedDab(dab: Dab, seam: Seam, ground: SurfaceQueries, material: number): string {
  const { kind, upX, upY } = dab;
  const lifted = mapVector(seam.toOwn, upX, upY);
  const along = mapVector(seam.toOwn, upY, -upX);
  // A dab acts only on ground that faces its way, so it turns over with the ground.
  const rise = Math.hypot(lifted.x, lifted.y) * (swapsSides(seam) ? -1 : 1);
  const up = { x: lifted.x / rise, y: lifted.y / rise };
  const spread = along.x * up.y - along.y * up.x;
  const isUpright = dab.upright && up.y > 0 && Math.abs(up.x) + Math.abs(along.y) < 1e-6;
  const { raised, reach } = dab.upright && !isUpright ? asCircle(dab, ground) : { raised: 0, reach: dab.radius };
  const { x, y } = mapPoint(seam.toOwn, { x: dab.x, y: dab.y + raised });
  const slope = (along.x * up.x + along.y * up.y + dab.b * rise) / spread;
  const radius = Math.max(MIN_RADIUS, Math.min(MAX_RADIUS, reach * Math.abs(spread)));

  let { amount, a, b } = dab;
  if (kind === DabKind.SCULPT || kind === DabKind.NOISE) amount *= rise;
  if (kind === DabKind.NOISE) a = Math.max(MIN_RADIUS, a * Math.abs(spread));
  if (kind === DabKind.FLATTEN) [a, b] = [(a - raised) * rise, slope];
  if (kind === DabKind.SMOOTH) [a, b] = [a * Math.abs(rise), slope];
  if (kind === DabKind.PAINT) a = material;
  const origin = kind === DabKind.NOISE ? mapPoint(seam.toOwn, { x: dab.originX, y: dab.originY }) : { x: 0, y: 0 };
  const direction = isUpright ? [0, 0] : [up.x, up.y];
  return formatDab(kind, [x, y, radius, amount, dab.falloff, a, b, ...direction, origin.x, origin.y]);
}

/** Rounding a direction again can change its last digit. */
function isSameDab(a: string, b: string): boolean {
  if (a === b) return true;
  const [ours, theirs] = [a, b].map((token) => token.slice(1).split(' ').map(Number));
  return a[0] === b[0] && ours.length === theirs.length && ours.every((n, i) => Math.abs(n - theirs[i]) < 1e-3);
}

function isSameLayer(a: EditLayer, b: EditLayer): boolean {
  return a.name === b.name && a.visible === b.visible && a.strength === b.strength;
}

function checkLimits({ layers, addedMaterials }: JoinedLayers, materials: number): void {
  const dabs = layers.reduce((most, layer) => Math.max(most, splitDabs(layer.dabs).length), 0);
  if (layers.length <= MAX_LAYERS && materials + addedMaterials.length <= MAX_MATERIALS && dabs <= MAX_DABS) return;
  throw new Refusal([
    `A terrain holds up to ${MAX_LAYERS} edit layers of ${MAX_DABS} dabs, and ${MAX_MATERIALS} materials. These two have more.`,
    `一个地形最多有 ${MAX_LAYERS} 个编辑图层（每层 ${MAX_DABS} 个笔触）和 ${MAX_MATERIALS} 种材质，这两个地形合计已超出。`,
  ]);
}

/**
 * Layers with the same name and settings become one, and materials match by name. Dabs that both terrains have from
 * before a cut count once. Call it before either curve changes. It changes nothing.
 * Null stands for a terrain without layers.
 */
export function joinLayers(own: LayerStack | null, other: LayerStack | null, seam: Seam): JoinedLayers {
  if (own && other && own.active !== other.active && other.layers.length > 0) {
    throw new Refusal([
      'Edit layers are switched on for one of the terrains and off for the other. Make them agree first.',
      '两个地形的编辑图层一个开启、一个关闭，请先设为一致。',
    ]);
  }
  const materials = own?.store.materials.slice() ?? [];
  const ownCount = materials.length;
  const claimed = new Set<number>();
  const materialIndices = (other?.store.materials ?? []).map((material) => {
    const found = materials.findIndex(({ name }, i) => name === material.name && !claimed.has(i));
    const index = found < 0 ? materials.push(material) - 1 : found;
    claimed.add(index);
    return index;
  });

  const ground = other ? bareGround(other) : new SurfaceQueries(new Surface(new Curve()));
  const isUsedThere = other ? usedDabs(other, ground) : () => false;
  const isUsedHere = own ? usedDabs(own, bareGround(own)) : () => false;
  const combine = (ours?: EditLayer, theirs?: EditLayer): string => {
    const [ourDabs, theirDabs] = [ours, theirs].map((layer) => layer?.list.dabs ?? []);
    const here = splitDabs(ours?.list.text ?? '');
    const there = splitDabs(theirs?.list.text ?? '').map((token, i) => {
      const dab = theirDabs[i];
      if (dab.bounds.isEmpty) return token;
      const moved = movedDab(dab, seam, ground, materialIndices[dab.a] ?? dab.a);
      if (parseDab(moved).kind !== DabKind.UNREADABLE) return moved;
      throw new Refusal(['A stroke would lie outside the coordinate limits.', '有笔触将超出坐标范围。']);
    });
    let shared = 0;
    while (shared < Math.min(here.length, there.length) && isSameDab(here[shared], there[shared])) shared++;
    // A merged layer's brackets must stay whole on both sides.
    while (shared > 0 && ourDabs[shared - 1].group?.parent) shared--;
    const kept = here.filter((_, i) => isUsedHere(ourDabs[i]) || (i < shared && isUsedThere(theirDabs[i])));
    const added = there.filter((_, i) => i >= shared && isUsedThere(theirDabs[i]));
    return kept.concat(added).reduce((text, token) => `${text}${token};`, '');
  };

  // Only a later layer can match, so that both terrains keep their order.
  const waiting = own?.layers.slice() ?? [];
  let lastId = waiting.reduce((last, { data }) => Math.max(last, data.id), 0);
  const layers: LayerData[] = [];
  const keepAlone = (ours: EditLayer): number => layers.push({ ...ours.data, dabs: combine(ours) });
  const arriving = other?.layers ?? [];
  for (const [i, theirs] of arriving.entries()) {
    const match = waiting.findIndex((layer) => isSameLayer(layer, theirs));
    const needed = waiting.findIndex((layer) => arriving.slice(i).some((later) => isSameLayer(layer, later)));
    waiting.splice(0, match >= 0 ? match : needed >= 0 ? needed : Infinity).forEach(keepAlone);
    const ours = match < 0 ? undefined : waiting.shift();
    layers.push({ ...(ours?.data ?? { ...theirs.data, id: ++lastId }), dabs: combine(ours, theirs) });
  }
  waiting.forEach(keepAlone);
  const joined = { layers, addedMaterials: materials.slice(ownCount) };
  checkLimits(joined, ownCount);
  return joined;
}

export function takeLayers(stack: LayerStack, { layers, addedMaterials }: JoinedLayers): void {
  const { store } = stack;
  for (const material of addedMaterials) store.materials.push(Object.assign(store.newMaterial(), material));
  store.layers.splice(0, Infinity, ...layers.map((layer) => Object.assign(store.newLayer(), layer)));
  stack.reload();
}
