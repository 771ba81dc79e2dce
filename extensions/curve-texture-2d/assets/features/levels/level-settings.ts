import type { TerrainRenderMode } from '../../base/band/band-spec';
import type { CurveSettings } from '../../base/curve/curve';
import type { Point } from '../../base/geometry/box';
import type { TerrainUVMode } from '../../base/mesh/look';
import { NUMBER_RULES } from '../../base/terrain/settings';
import type { NumberSetting } from '../../base/terrain/settings';
import { JsonReader } from '../../base/terrain/json-reader';

/** The properties of `CurveTexture2D` that a level holds, with the same meanings and limits. */
export interface LevelSettings extends CurveSettings {
  renderMode: TerrainRenderMode;
  uvMode: TerrainUVMode;
  thickness: number;
  offset: Readonly<Point>;
  updownFix: boolean;
  /** As `#rrggbbaa`. */
  color: string;
  alphaThreshold: number;
  detailError: number;
  physicsOnOff: boolean;
  physicsThickness: number;
  offsetCollider: Readonly<Point>;
  colliderTolerance: number;
  friction: number;
  restitution: number;
  group: number;
  tag: number;
  sensor: boolean;
}

export type SettingName = keyof LevelSettings;

/** How files spell the enums, in the order of their values. */
const ENUM_NAMES: Partial<Record<SettingName, string[]>> = {
  curveType: ['centripetal', 'uniform', 'linear'],
  renderMode: ['vertical', 'tangent', 'tangent-center'],
  uvMode: ['automatic', 'grid', 'length', 'stretch'],
};

const ORIGIN = Object.freeze({ x: 0, y: 0 });

/** The numbers are filled in from their rules. */
export const DEFAULT_SETTINGS = Object.freeze(
  Object.keys(NUMBER_RULES).reduce(
    (settings, name) =>
      name.includes('.') ? settings : Object.assign(settings, { [name]: NUMBER_RULES[name as NumberSetting].fallback }),
    {
      closed: false,
      sortInXDirection: true,
      updownFix: false,
      physicsOnOff: false,
      sensor: false,
      color: '#ffffffff',
      offset: ORIGIN,
      offsetCollider: ORIGIN,
    } as LevelSettings,
  ),
);

export const SETTING_NAMES = (Object.keys(DEFAULT_SETTINGS) as SettingName[]).sort();

/** `base`, with the settings that `json` has. An enum may be a name or a number. */
export function readSettings(json: JsonReader, base: Readonly<LevelSettings>): LevelSettings {
  return mapSettings((name) => (json.get(name).isMissing ? base[name] : readSetting(name, json.get(name))));
}

/** A saved value that cannot be used gives the default, as it does when the terrain is drawn. */
export function usableSettings(valueOf: (name: SettingName) => unknown): LevelSettings {
  return mapSettings((name) => {
    try {
      return readSetting(name, new JsonReader(valueOf(name)));
    } catch {
      return DEFAULT_SETTINGS[name];
    }
  });
}

/** The settings as JSON: all of them, or those that differ from `base`. */
export function writeSettings(settings: LevelSettings, base?: LevelSettings): Record<string, unknown> {
  const json: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    if (base && sameSetting(settings[name], base[name])) continue;
    json[name] = ENUM_NAMES[name]?.[settings[name] as number] ?? settings[name];
  }
  return json;
}

export function sameSetting(checked: LevelSettings[SettingName], other: unknown): boolean {
  if (typeof checked !== 'object') return checked === other;
  return checked.x === (other as Point | null)?.x && checked.y === (other as Point).y;
}

function mapSettings(valueOf: (name: SettingName) => unknown): LevelSettings {
  const settings: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) settings[name] = valueOf(name);
  return settings as unknown as LevelSettings;
}

function readSetting(name: SettingName, json: JsonReader): unknown {
  const names = ENUM_NAMES[name];
  if (names && typeof json.value !== 'number') return json.choice(names);
  const kind = typeof DEFAULT_SETTINGS[name];
  if (kind === 'boolean') return json.boolean();
  if (kind === 'string') return json.color();
  if (kind === 'object') return Object.freeze({ x: json.get('x').coordinate(), y: json.get('y').coordinate() });
  const { min, max, whole } = NUMBER_RULES[name as NumberSetting];
  return whole ? json.integer(min, max) : json.number(min, max);
}
