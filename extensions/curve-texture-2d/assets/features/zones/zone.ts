// What a zone is, how it is checked, and how level files spell it.
import { checkNumber, describe, MAX_REACH } from '../../base/geometry/limits';
import type { Tile } from '../../base/mesh/tile';
import { checkColor } from '../../base/terrain/schema';
import type { Rgba } from '../../base/terrain/schema';
import { PHYSICS_SCHEMA } from '../../base/terrain/settings';
import type { JsonReader } from '../common/json-reader';
import type { StyleArt } from '../common/restyle';
import { hexOf, readColor } from '../common/settings-json';
import type { Demand } from '../common/work';

export const MAX_ZONES = 256;
/** Pixels. It bounds the number of borders in a view. */
export const MIN_PERIOD = 64;
const MAX_NAME_LENGTH = 100;
const NO_TINT: Readonly<Rgba> = { r: 255, g: 255, b: 255, a: 255 };

/** The part of a zone that level files hold. Lengths are pixels in the terrain's space. */
export interface ZoneSettings {
  /** For the game's own use, and to find the zone's art when a level is loaded. */
  name: string;
  /** The x at which it starts. `-Infinity` leaves that end open. */
  from: number;
  /** The x at which it ends, which is no longer in it. `Infinity` leaves that end open. */
  to: number;
  /** It comes again every so many pixels, in both directions. 0 does not repeat. */
  period: number;
  /** The width over which art and props change, centred on each end. */
  blend: number;
  /** Null keeps the terrain's. */
  friction: number | null;
  /** Multiplies the colours of its art. */
  tint: Readonly<Rgba>;
}

/** Each is the same object until it changes. Without any, a zone shows the terrain's own art. */
export interface ZoneArt {
  readonly tile?: Tile | null;
  readonly fillTile?: Tile | null;
  readonly styleArt?: StyleArt | null;
}

export interface Zone extends ZoneSettings, ZoneArt {
  /** For a zone whose `friction` is a getter, which V8 allocates the result of. */
  frictionIs?(value: number | null): boolean;
}

/** `given` with defaults for what it leaves out. Throws an error that names the fault. */
export function checkZone(given: Readonly<Partial<ZoneSettings>>): ZoneSettings {
  if (typeof given !== 'object' || !given) {
    throw new TypeError(`A zone must be an object such as { from, to }, but is ${describe(given)}.`);
  }
  const name = given.name ?? '';
  if (typeof name !== 'string' || name.length > MAX_NAME_LENGTH) {
    throw new RangeError(`name must be text of up to ${MAX_NAME_LENGTH} characters, but is ${describe(name)}.`);
  }
  const from = checkEnd('from', given.from, -Infinity);
  const to = checkEnd('to', given.to, Infinity);
  if (to <= from) throw new RangeError(`to must be more than from, which is ${from}, but is ${to}.`);
  const period = checkNumber('period', given.period ?? 0, 0, MAX_REACH);
  if (period > 0 && period < Math.max(MIN_PERIOD, to - from)) {
    const least = `at least ${MIN_PERIOD} and the zone's length of ${to - from}`;
    throw new RangeError(`period must be 0, or ${least}, but is ${period}.`);
  }
  const friction = given.friction ?? null;
  return {
    name,
    from,
    to,
    period,
    blend: checkNumber('blend', given.blend ?? 0, 0, MAX_REACH),
    friction: friction === null ? null : checkNumber('friction', friction, 0, PHYSICS_SCHEMA.friction.max),
    tint: checkColor('tint', given.tint ?? NO_TINT),
  };
}

/** A scene saves an infinite number as null. */
function checkEnd(name: string, value: unknown, open: number): number {
  return (value ?? open) === open ? open : checkNumber(name, value, -MAX_REACH, MAX_REACH);
}

/** A zone with a friction splits the colliders at each of its ends, however often it repeats. */
export function zoneDemand(zones: readonly ZoneSettings[]): Demand | null {
  const perPixel = zones.reduce(
    (sum, { period, friction }) => sum + (period > 0 && friction !== null ? 2 / period : 0),
    0,
  );
  return perPixel > 0 ? { addSpan: (span) => void (span.pieces += perPixel * span.travelX) } : null;
}

export function readZones(json: JsonReader): ZoneSettings[] {
  return json.list(MAX_ZONES, (item) => {
    const tint = item.object().get('tint');
    const given = { ...(item.value as Partial<ZoneSettings>), tint: tint.isMissing ? NO_TINT : readColor(tint) };
    const numbers = ['from', 'to', 'period', 'blend', 'friction'].map((key) => item.get(key));
    for (const number of numbers) if (!number.isMissing) number.number(-MAX_REACH, MAX_REACH);
    try {
      return checkZone({ ...given, name: item.get('name').text(MAX_NAME_LENGTH, '') });
    } catch (error) {
      const { message } = error as Error;
      throw new RangeError(message.startsWith(item.path) ? message : `${item.path}.${message}`);
    }
  });
}

/** Leaves out what has its default. */
export function writeZone({ name, from, to, period, blend, friction, tint }: Readonly<ZoneSettings>): unknown {
  return {
    ...(name !== '' && { name }),
    ...(from > -Infinity && { from }),
    ...(to < Infinity && { to }),
    ...(period > 0 && { period }),
    ...(blend > 0 && { blend }),
    ...(friction !== null && { friction }),
    ...(hexOf(tint) !== hexOf(NO_TINT) && { tint: hexOf(tint) }),
  };
}
