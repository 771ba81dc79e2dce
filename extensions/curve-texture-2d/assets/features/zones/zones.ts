import { removeFrom } from '../../base/geometry/buffers';
import { checkFinite } from '../../base/geometry/limits';
import type { TerrainLook } from '../../base/mesh/look';
import type { SolidOptions } from '../../base/solid/terrain-solid';
import type { Terrain } from '../../base/terrain/terrain';
import { budgetOf } from '../common/budget';
import type { LevelPart } from '../common/level-part';
import { registerFeature, SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import { faultOf } from '../common/work';
import { checkZone, MAX_ZONES, readZones, writeZone, zoneDemand } from './zone';
import type { Zone, ZoneSettings } from './zone';
import { hasArt, looksOf } from './zone-looks';
import { ZoneMap } from './zone-map';
import { ZonedMesh } from './zoned-mesh';
import { ZonedPieces } from './zoned-pieces';
import type { ZoneDivider } from './zoned-pieces';
import { ZoneWatcher } from './zone-watcher';

export interface ZonesStore extends FeatureStore {
  /** Anyone may write to the list and to its zones. Undo may leave it null, or with holes. */
  zones: Zone[];
  /** A zone that is not in the list yet, with the art of `like`. */
  newZone(settings: ZoneSettings, like?: Zone): Zone;
}

/** Applies what only the host knows of. It is apart from the store, whose fields are cleared when it is destroyed. */
export interface ZonesReader {
  /** Called on every frame. `known` also has the zones that `map` leaves out. */
  read(map: ZoneMap<UsableZone>, known: readonly Zone[]): void;
}

/** A checked copy of a saved zone. */
export interface UsableZone extends Zone {
  readonly saved: Zone;
}

function plainStore(): ZonesStore {
  return { enabled: true, zones: [], newZone: (settings, like) => ({ ...like, ...settings }) };
}

/** Gives ranges of x their own art and friction. */
export class Zones extends SavedFeature<unknown, ZonesStore> {
  readonly part: LevelPart<ZoneSettings[]> = {
    write: () => (this.map.zones.length > 0 ? this.map.zones.map(writeZone) : undefined),
    load: (zones) => this.loadZones(zones),
  };
  private current = new ZoneMap<UsableZone>([]);
  private readonly watcher = new ZoneWatcher();
  /** Zones that a level has taken away. A later level that names one gets its art back. */
  private retired: Zone[] = [];
  private known: Zone[] = [];
  private readonly divider: ZoneDivider = {
    divide: (whole) => new ZonedPieces(whole),
    currentMap: () => this.current,
  };

  constructor(
    terrain: Terrain,
    store = plainStore(),
    private readonly reader?: ZonesReader,
  ) {
    super(terrain, store, {});
  }

  /** The zones that apply. It is the same object until one of them changes. */
  get map(): ZoneMap<UsableZone> {
    if (this.isActive && this.watcher.hasChanged(this.zones)) this.refresh();
    return this.current;
  }

  get zones(): Zone[] {
    return this.store.zones ?? (this.store.zones = []);
  }

  addZone(settings: Readonly<Partial<ZoneSettings>>): Zone {
    return this.add(this.store.newZone(checkZone(settings)));
  }

  /** Takes a checked zone. */
  add(zone: Zone): Zone {
    if (this.zones.length >= MAX_ZONES) throw new RangeError(`A terrain has at most ${MAX_ZONES} zones.`);
    this.allow([zone].concat(this.map.zones));
    this.zones.push(zone);
    this.refresh();
    return zone;
  }

  getZone(name: string): Zone | null {
    return this.zones.find((zone) => zone?.name === name) ?? null;
  }

  removeZone(zone: Zone): boolean {
    if (!this.zones.includes(zone)) return false;
    removeFrom(this.zones, zone);
    this.refresh();
    return true;
  }

  clear(): void {
    this.store.zones = [];
    this.retired = [];
    this.refresh();
  }

  zoneAt(x: number): Zone | null {
    const { map } = this;
    const index = map.indexAt(checkFinite('x', x));
    return index < 0 ? null : map.zones[index].saved;
  }

  refresh(): void {
    const { terrain } = this;
    const old = this.current.zones;
    this.watcher.hasChanged(this.zones);
    const { zones } = (this.current = new ZoneMap(this.readUsable()));
    budgetOf(terrain).setDemand('zones', zoneDemand(zones));
    if (old.some(hasArt) || zones.some(hasArt)) terrain.invalidateLook();
    else terrain.invalidateSolid();
    this.known = this.isActive ? this.zones.slice(0, MAX_ZONES).concat(this.retired) : [];
    this.reader?.read(this.current, this.known);
  }

  beforeRebuild(): void {
    if (this.watcher.hasChanged(this.zones)) this.refresh();
    else this.reader?.read(this.current, this.known);
  }

  adjustLook(look: TerrainLook): void {
    const { current: map, terrain } = this;
    if (!map.zones.some(hasArt)) return;
    look.zones = {
      stands: map.zones.some(({ styleArt }) => styleArt),
      createLayer: (own, create) => new ZonedMesh(terrain.surface, map, own, create),
      lookAt: (own, x) => looksOf(own, terrain.surface.chain.closed, map.zones[map.indexAt(x)]).slice(-1)[0].look,
    };
  }

  adjustSolid(shape: Partial<SolidOptions>): void {
    shape.divider = this.divider;
  }

  /** A zone with a bad value is reported, and left out. */
  private readUsable(): UsableZone[] {
    const zones = this.isActive ? this.zones : [];
    const usable: UsableZone[] = [];
    let fault = zones.length > MAX_ZONES ? `Only the first ${MAX_ZONES} zones are used.` : null;
    zones.slice(0, MAX_ZONES).forEach((saved, i) => {
      try {
        usable.push({
          ...checkZone(saved),
          tile: saved.tile,
          fillTile: saved.fillTile,
          styleArt: saved.styleArt,
          saved,
        });
      } catch (error) {
        fault = fault ?? `Zone ${i} is left out: ${(error as Error).message}`;
      }
    });
    // A zone's fields have no setters that could refuse.
    const excess = faultOf(() => this.allow(usable));
    this.problems.report('bad-zone', excess ? `The zones that repeat are left out. ${excess.message}` : fault);
    return excess ? usable.filter(({ period }) => period === 0) : usable;
  }

  private allow(zones: readonly ZoneSettings[]): void {
    const demand = zoneDemand(zones);
    if (demand && this.terrain.host.store.physicsOnOff) budgetOf(this.terrain).allow({ demands: { zones: demand } });
  }

  /** A level holds no art. A zone takes that of the zone with its name, and one without a name goes by range or place. */
  private loadZones(list: ZoneSettings[] | null): void {
    if (!list && !this.isActive) return;
    const old = this.zones.filter(Boolean);
    const known = old.concat(this.retired);
    const taken = new Set<Zone | undefined>();
    this.store.zones = (list ?? []).map((settings, i) => {
      const named = known.filter(({ name }) => name === settings.name);
      const like =
        named.find((zone) => zone.from === settings.from && zone.to === settings.to && !taken.has(zone)) ??
        (named.includes(known[i]) ? known[i] : settings.name === '' ? undefined : named[0]);
      taken.add(like);
      return this.store.newZone(settings, like);
    });
    this.retired = known.filter((zone) => !taken.has(zone)).slice(0, MAX_ZONES);
    this.load({});
  }
}

registerFeature({ name: 'zones', read: readZones, demandOf: zoneDemand }, Zones);
