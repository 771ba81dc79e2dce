// Turns the names in a file into the art on a terrain's node, and back.
import { isValid } from 'cc';
import type { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { featureKinds } from '../../common/saved-feature';
import type { Entry, PropsEntry } from '../level-entry';
import type { ArtJson } from '../level-json';
import { ownersOf, propsOf, slotsOf } from './art-slots';
import type { ArtSlot, PropsComponent } from './art-slots';
import type { Art, ArtTable } from './LevelArt';
import { TerrainArtNames } from './TerrainArtNames';
import type { KeptArt, KeptName } from './TerrainArtNames';

/** The part that each member of `art` belongs to. */
const PARTS = { style: 'style', layerMaterials: 'layers', zones: 'zones' } as const;

/** For a new terrain that has its features. */
export function loadArt(terrain: CurveTexture2D, entry: Entry, props: PropsComponent[], table: ArtTable): void {
  const named = { art: JSON.parse(JSON.stringify(entry.art)) as ArtJson, props: entry.props };
  const kept: KeptArt = { slots: {}, owners: ownersOf(terrain, props), carried: {} };
  for (const slot of slotsOf(terrain, props, kept.owners)) assign(slot, slot.read(named), table, kept);
  for (const key of Object.keys(PARTS) as (keyof typeof PARTS)[]) {
    if (entry.art[key] && !featureKinds.has(PARTS[key])) Object.assign(kept.carried, { [key]: entry.art[key] });
  }
  const isNeeded = Object.keys(kept.slots).length + Object.keys(kept.carried).length > 0;
  if (isNeeded) terrain.node.addComponent(TerrainArtNames).kept = kept;
}

/** The terrain's `art`. It also fills in that of `entries`, which stand for `props`. */
export function saveArt(
  terrain: CurveTexture2D,
  props: PropsComponent[],
  entries: PropsEntry[],
  table: ArtTable,
): ArtJson {
  const kept = keeperOf(terrain)?.kept;
  const named = { art: { ...kept?.carried }, props: entries };
  for (const slot of slotsOf(terrain, props, kept?.owners))
    slot.write(named, namesIn(slot, kept?.slots[slot.key] ?? [], table));
  return named.art;
}

/** The names that the terrain waits for. */
export function missingArt(terrain: CurveTexture2D): string[] {
  const kept = keeperOf(terrain)?.kept;
  const names: string[] = [];
  for (const slot of kept ? slotsOf(terrain, propsOf(terrain), kept.owners) : []) {
    for (const { name } of waitingIn(slot, kept?.slots[slot.key] ?? [])) names.push(name);
  }
  return names;
}

/** Looks up again the names that the terrain waits for. */
export function applyArt(terrain: CurveTexture2D, table: ArtTable): void {
  const keeper = keeperOf(terrain);
  if (!keeper) return;
  const { kept } = keeper;
  const found = slotsOf(terrain, propsOf(terrain), kept.owners).filter((slot) =>
    waitingIn(slot, kept.slots[slot.key] ?? []).some(({ name }) => table.find(name, slot.kinds)),
  );
  for (const slot of found) assign(slot, namesIn(slot, kept.slots[slot.key] ?? [], table), table, kept);
  if (found.length > 0) keeper.kept = kept;
}

function keeperOf({ node }: CurveTexture2D): TerrainArtNames | null {
  const keeper = node.getComponent(TerrainArtNames);
  return keeper && isValid(keeper, true) ? keeper : null;
}

/** Gives the slot the art that the table has, and keeps the names if that art would not give them back. */
function assign(slot: ArtSlot, names: readonly string[], table: ArtTable, kept: KeptArt): void {
  const found = names.map((name) => table.find(name, slot.kinds));
  slot.set(found.filter(Boolean) as Art[]);
  const told = slot.get().map((art) => table.knownName(art, slot.kinds));
  if (names.every((name, i) => name === told[i])) delete kept.slots[slot.key];
  else kept.slots[slot.key] = names.map((name, i) => ({ name, isMissing: !found[i] }));
}

/** Art that was put in a missing name's place wins over it. */
function waitingIn(slot: ArtSlot, kept: readonly KeptName[]): KeptName[] {
  return slot.isList || slot.get().length === 0 ? kept.filter(({ isMissing }) => isMissing) : [];
}

/** The kept names that still hold, and then the table's for the rest of the slot's art. */
function namesIn(slot: ArtSlot, kept: readonly KeptName[], table: ArtTable): string[] {
  const waiting = waitingIn(slot, kept);
  const rest = slot.get();
  const holding = kept.filter((each) => {
    if (each.isMissing) return waiting.includes(each);
    const index = rest.indexOf(table.find(each.name, slot.kinds) as Art);
    return index >= 0 && rest.splice(index, 1);
  });
  return holding.map(({ name }) => name).concat(rest.map((art) => table.nameOf(art, slot.kinds)));
}
