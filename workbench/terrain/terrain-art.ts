// The names of all that a terrain is drawn with, as a level file has them.
import { Destructible } from '../../extensions/curve-texture-2d/assets/features/destruction/destructible';
import { Layers } from '../../extensions/curve-texture-2d/assets/features/layers/layers';
import type { ArtJson, ZoneArtJson } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-json';
import type { Zone } from '../../extensions/curve-texture-2d/assets/features/zones/zone';
import { Zones } from '../../extensions/curve-texture-2d/assets/features/zones/zones';
import { editLayersOf } from './edit-layers';
import { setSheet, sheetArt, sheetOf } from './styles';
import type { Terrain } from './terrain';

type NamedZone = Zone & { names?: ZoneArtJson | null };

/** The names that have no field in the panel. */
const others = new WeakMap<Terrain, Pick<ArtJson, 'rimFrame' | 'material'>>();

const zonesOf = ({ core }: Terrain): NamedZone[] => core.findFeature(Zones)?.zones ?? [];
const materialsOf = ({ core }: Terrain) => core.findFeature(Layers)?.store.materials ?? [];

export function artOf(terrain: Terrain): ArtJson {
  const { spFrame, fillFrame, capFrame } = terrain.properties;
  return {
    ...others.get(terrain),
    frame: spFrame ?? undefined,
    fillFrame: fillFrame ?? undefined,
    capFrame: capFrame ?? undefined,
    style: sheetOf(terrain) || undefined,
    layerMaterials: materialsOf(terrain).map(({ name }) => editLayersOf(terrain).pictureOf(name)),
    zones: zonesOf(terrain).map(({ names }) => names ?? null),
  };
}

/** Call it once the terrain has its features. A name without a picture is kept, and drawn plain. */
export function setArt(terrain: Terrain, art: Readonly<ArtJson>): void {
  const { core } = terrain;
  const { rimFrame, material } = art;
  others.set(terrain, { rimFrame, material });
  terrain.set({ spFrame: art.frame ?? null, fillFrame: art.fillFrame ?? null, capFrame: art.capFrame ?? null });
  terrain.findPictures();
  setSheet(terrain, art.style ?? '');
  Object.assign(core.findFeature(Destructible)?.store ?? {}, { rimTile: terrain.findTile(rimFrame) });
  editLayersOf(terrain).setPictures(materialsOf(terrain).map(({ name }, i) => [name, art.layerMaterials?.[i] ?? null]));
  zonesOf(terrain).forEach((zone, i) => {
    const names = art.zones?.[i];
    const [tile, fillTile] = [names?.frame, names?.fillFrame].map((name) => terrain.findTile(name));
    Object.assign(zone, { names, tile, fillTile, styleArt: sheetArt(terrain, names?.style ?? '') });
  });
  core.findFeature(Zones)?.refresh();
}

/** A copy with another name for each picture and style. */
export function mapNames(art: Readonly<ArtJson>, map: (name: string, isStyle: boolean) => string): ArtJson {
  const mapped = <Names extends object>(names: Names): Names => {
    const isPicture = (key: string, name: unknown) => typeof name === 'string' && key !== 'material';
    const pairs = Object.entries(names).map(([key, name]) => [
      key,
      isPicture(key, name) ? map(name, key === 'style') : name,
    ]);
    return Object.fromEntries(pairs) as Names;
  };
  return {
    ...mapped(art),
    layerMaterials: art.layerMaterials?.map((name) => name && map(name, false)),
    zones: art.zones?.map((zone) => zone && mapped(zone)),
  };
}

function namedArt(terrains: readonly Terrain[], isFound: boolean): string[] {
  const names = new Set<string>();
  for (const terrain of terrains) {
    mapNames(artOf(terrain), (name, isStyle) => {
      if (!!(isStyle ? sheetArt(terrain, name) : terrain.findTile(name)) === isFound) names.add(name);
      return name;
    });
  }
  return [...names];
}

/** The pictures and styles that the terrains name and do not have. */
export const missingArt = (terrains: readonly Terrain[]): string[] => namedArt(terrains, false);

/** Those that they name and have, shipped or the user's. */
export const foundArt = (terrains: readonly Terrain[]): string[] => namedArt(terrains, true);
