import { MAX_ZONES } from './zone';
import type { Zone } from './zone';

/** A zone's fields as they were last seen. A class of its own lets V8 compare the numbers without allocating them. */
class Seen {
  zone: Zone | null = null;
  name = '';
  from = 0.5;
  to = 0.5;
  period = 0.5;
  blend = 0.5;
  friction: number | null = null;
  tint = 0;
  tile: Zone['tile'] = null;
  fillTile: Zone['fillTile'] = null;
  styleArt: Zone['styleArt'] = null;
}

/** Notices changes to a list of zones, which scripts, the inspector and undo all make in place. */
export class ZoneWatcher {
  private readonly seen: Seen[] = [];
  private count = 0;

  /** Whether anything differs from the last call. */
  hasChanged(zones: readonly (Zone | null)[]): boolean {
    const { seen } = this;
    let changed = zones.length !== this.count;
    this.count = zones.length;
    if (seen.length > zones.length) seen.length = zones.length;
    for (let i = 0; i < zones.length && i < MAX_ZONES; i++) {
      changed = update(seen[i] ?? (seen[i] = new Seen()), zones[i] ?? null) || changed;
    }
    return changed;
  }
}

function update(seen: Seen, zone: Zone | null): boolean {
  const isOther = seen.zone !== zone;
  seen.zone = zone;
  if (!zone) return isOther;
  const { tile, fillTile, styleArt, tint: color } = zone;
  const tint = color ? (color.r << 24) | (color.g << 16) | (color.b << 8) | color.a : -1;
  const isUnchanged =
    Object.is(seen.name, zone.name) &&
    isSame(seen.from, zone.from) &&
    isSame(seen.to, zone.to) &&
    isSame(seen.period, zone.period) &&
    isSame(seen.blend, zone.blend) &&
    (zone.frictionIs?.(seen.friction) ?? isSame(seen.friction, zone.friction)) &&
    seen.tint === tint &&
    seen.tile === tile &&
    seen.fillTile === fillTile &&
    seen.styleArt === styleArt;
  if (isUnchanged) return isOther;
  const { name, from, to, period, blend, friction } = zone;
  Object.assign(seen, { name, from, to, period, blend, friction, tint, tile, fillTile, styleArt });
  return true;
}

/** A bad saved NaN must equal itself. `Object.is` would allocate the numbers. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (a !== a && b !== b);
}
