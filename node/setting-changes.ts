import type { Schema } from '../extensions/curve-texture-2d/assets/base/terrain/schema';
import { JsonReader } from '../extensions/curve-texture-2d/assets/features/common/json-reader';
import { readSettings } from '../extensions/curve-texture-2d/assets/features/common/settings-json';

/** `present` with the changes that a caller gave. Unlike in a level file, a name that is not known is a fault. */
export function readChanges<Values>(owner: string, schema: Schema<Values>, changes: unknown, present: Values): Values {
  const json = new JsonReader(changes, 'settings');
  const unknown = json.keys().find((name) => !Object.keys(schema).includes(name));
  if (unknown !== undefined) throw new RangeError(`${owner} has no setting "${unknown}".`);
  return readSettings(schema, json, present);
}
