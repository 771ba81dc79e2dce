// Checks the names of a terrain's art, and its props.
import type { JsonReader } from '../common/json-reader';
import { PROP_SETTINGS } from '../common/level-extras';
import { readSettings } from '../common/settings-json';
import type { PropsEntry, Values } from './level-entry';
import { MAX_NAME_LENGTH, MAX_PROP_KINDS, MAX_TERRAINS } from './level-json';
import type { ArtJson, ZoneArtJson } from './level-json';

export function readProps(json: JsonReader): PropsEntry[] {
  return json.list(MAX_PROP_KINDS, (item) => ({
    name: item.object().get('name').isMissing ? null : item.get('name').text(MAX_NAME_LENGTH),
    after: item.get('after').isMissing ? null : item.get('after').integer(0, MAX_TERRAINS),
    hidden: item.get('hidden').boolean(false),
    art: item.get('art').list(MAX_PROP_KINDS, (name) => readName(name) ?? name.refuse('a name')),
    settings: readSettings<Values>(PROP_SETTINGS.require(), item.get('settings')),
  }));
}

/** Call it once the terrain's parts are checked. A name that nothing would show is refused, as a save would lose it. */
export function readArt(terrain: JsonReader, propsCount: number): ArtJson {
  const json = terrain.get('art');
  const parts = terrain.get('parts');
  const art: ArtJson = readNames(json, ['frame', 'fillFrame', 'capFrame', 'rimFrame', 'style', 'material']);
  if (art.rimFrame) checkHolder(json.get('rimFrame'), terrain.get('destructible'));
  if (art.style) checkHolder(json.get('style'), parts.get('style'));
  const materials = readEach(json.get('layerMaterials'), parts.get('layers').get('materials'), readName);
  const zones = readEach(json.get('zones'), parts.get('zones'), (zone) => readZoneArt(zone, propsCount));
  if (materials.some(Boolean)) art.layerMaterials = materials;
  if (zones.some(Boolean)) art.zones = zones;
  return art;
}

function readName(json: JsonReader): string | null {
  return json.text(MAX_NAME_LENGTH, '') || null;
}

function readNames(json: JsonReader, keys: readonly string[]): Record<string, string> {
  const names: Record<string, string> = {};
  for (const key of keys) {
    const name = readName(json.get(key));
    if (name) names[key] = name;
  }
  return names;
}

function readZoneArt(json: JsonReader, propsCount: number): ZoneArtJson | null {
  const art: ZoneArtJson = readNames(json, ['frame', 'fillFrame', 'style']);
  const props = json.get('props').list(MAX_PROP_KINDS, (item) => {
    const index = item.integer(0, MAX_PROP_KINDS);
    return index < propsCount ? index : item.refuse(`an index in the terrain's ${propsCount} props`);
  });
  if (props.length > 0) art.props = props;
  return Object.keys(art).length > 0 ? art : null;
}

/** A list with an item for each of `owners`. */
function readEach<Item>(json: JsonReader, owners: JsonReader, read: (item: JsonReader) => Item): Item[] {
  const count = Array.isArray(owners.value) ? owners.value.length : 0;
  if (Array.isArray(json.value) && json.value.length > count) json.refuse(`no longer than ${owners.path} (${count})`);
  return json.list(count, read);
}

function checkHolder(name: JsonReader, holder: JsonReader): void {
  if (holder.isMissing) throw new RangeError(`${name.path} needs ${holder.path}, which may be {}.`);
}
