// Tiled's custom properties, as a terrain's settings and art.
import type { Setting } from '../../../assets/base/terrain/schema';
import { TERRAIN_SCHEMA } from '../../../assets/base/terrain/settings';
import { JsonReader } from '../../../assets/features/common/json-reader';
import { readSettings, writeSettings } from '../../../assets/features/common/settings-json';
import { quoted } from '../job';
import type { Job } from '../job';
import { MAX_ELEMENTS } from '../limits';
import { artNameIn, plainName } from '../shapes/art-names';
import type { ArtNames } from '../shapes/art-names';

const SETTINGS = new Map(
  Object.entries(TERRAIN_SCHEMA).map((entry) => [plainName(entry[0]), entry as [string, Setting]]),
);

export interface Properties {
  /** As a level file spells them. */
  settings: Record<string, unknown>;
  art: ArtNames;
}

/** What the properties of a map, a layer or an object give, laid over those of what holds it. */
export function propertiesOf(owner: JsonReader, place: string, job: Job, outer?: Properties): Properties {
  const json = owner.get('properties');
  // Before Tiled 1.2 they were one object.
  const properties = Array.isArray(json.value)
    ? json.list(MAX_ELEMENTS, (item) => [item.get('name').text(Infinity), item.get('value').value] as const)
    : json.keys().map((key) => [key, json.get(key).value] as const);
  const [settings, art] = [{ ...outer?.settings }, { ...outer?.art }];
  for (const [given, value] of properties) {
    if (value === null || value === undefined) continue;
    const [name, setting] = SETTINGS.get(plainName(given)) ?? [];
    try {
      if (!name || !setting) {
        const named = artNameIn(given, value);
        if (named) Object.assign(art, named);
        else job.skip('Properties that are not settings', `${quoted(given)} of ${place}`);
        continue;
      }
      // A default that is given must be written too, since it may override a layer's value.
      const schema = { [name]: { ...setting, isOptional: false } };
      Object.assign(
        settings,
        writeSettings(schema, readSettings(schema, new JsonReader({ [name]: spelt(setting, value) }))),
      );
    } catch (error) {
      // A game may well have a "tag" or a "group" of its own.
      job.skip(
        'Properties whose value does not suit the setting',
        `${place} (${(error as Error).message.slice(0, -1)})`,
      );
    }
  }
  return { settings, art };
}

/** A .tmx holds every value as text, and so does a property that was left as a string. */
function spelt({ kind }: Setting, value: unknown): unknown {
  if (kind === 'point') {
    const { x, y } = Object(value) as Record<string, unknown>;
    const pair =
      typeof value === 'string' ? value.trim().split(/[\s,]+/) : typeof value === 'object' ? [x ?? 0, y ?? 0] : [value];
    return pair.length > 2 ? value : { x: numberIn(pair[0]), y: numberIn(pair[1] ?? pair[0]) };
  }
  if (typeof value !== 'string') return value;
  // Tiled puts alpha first.
  if (kind === 'color') return value.trim().replace(/^#(\w\w)(\w{6})$/, '#$2$1');
  if (kind === 'flag') return /^(true|false)$/i.test(value.trim()) ? /true/i.test(value) : value;
  return numberIn(value);
}

/** What is not a number stays as it is, so that a message can show it. */
export function numberIn(value: unknown): unknown {
  return typeof value === 'string' && value.trim() && Number.isFinite(Number(value)) ? Number(value) : value;
}
