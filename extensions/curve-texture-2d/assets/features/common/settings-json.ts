// Settings as level files and patches spell them.
import type { JsonReader } from './json-reader';
import { mapSettings, sameSetting } from '../../base/terrain/schema';
import type { Rgba, Schema, Setting } from '../../base/terrain/schema';

/** The settings in `json`. Those that it leaves out come from `base`, or else are the defaults. */
export function readSettings<Values>(schema: Schema<Values>, json: JsonReader, base?: Readonly<Values>): Values {
  return mapSettings(schema, (name, setting) => {
    const value = json.get(name);
    return value.isMissing ? (base?.[name] ?? setting.fallback) : readSetting(setting, value);
  });
}

/** The settings for a level file, or those that differ from `base`. */
export function writeSettings<Values>(
  schema: Schema<Values>,
  values: Readonly<Values>,
  base?: Readonly<Values>,
): Record<string, unknown> {
  const json: Record<string, unknown> = {};
  for (const name in schema) {
    const { kind, options, isOptional, fallback } = schema[name];
    const value: unknown = values[name];
    if (base ? sameSetting(value, base[name]) : isOptional && sameSetting(value, fallback)) continue;
    json[name] = kind === 'color' ? hexOf(value as Rgba) : options ? options[value as number][0] : value;
  }
  return json;
}

/** As `#rrggbbaa`. */
export function hexOf({ r, g, b, a }: Readonly<Rgba>): string {
  return `#${[r, g, b, a].map((channel) => (256 + channel).toString(16).slice(1)).join('')}`;
}

/** A choice may be a word or a number. */
function readSetting({ kind, min, max, options }: Setting, json: JsonReader): unknown {
  if (options && typeof json.value !== 'number') return json.choice(options.map((option) => option[0]));
  if (kind === 'flag') return json.boolean();
  if (kind === 'point') return { x: json.get('x').number(min, max), y: json.get('y').number(min, max) };
  if (kind !== 'color') return kind === 'real' ? json.number(min, max) : json.integer(min, max);
  return readColor(json);
}

export function readColor(json: JsonReader): Rgba {
  const bits = parseInt(json.color().slice(1), 16);
  return { r: bits >>> 24, g: (bits >> 16) & 255, b: (bits >> 8) & 255, a: bits & 255 };
}
