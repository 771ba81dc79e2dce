import { _decorator } from 'cc';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import type { Terrain } from '../../../base/terrain/terrain';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { checkZone } from '../zone';
import type { Zone, ZoneSettings } from '../zone';
import { Zones } from '../zones';
import { createZone, TerrainZone } from './TerrainZone';
import type { ZoneOptions } from './TerrainZone';
import { faultOf, ZoneLinks } from './zone-links';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** Biomes: gives ranges of x on this node's terrain their own art, friction and props. */
@ccclass('TerrainZones')
@menu('CurveTexture2D/TerrainZones')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-9)
export class TerrainZones extends FeatureComponent<Zones> {
  /** Up to 256. Where they overlap, the later one wins. */
  @property({ type: [TerrainZone] }) zones: TerrainZone[] = [];

  /** @internal */
  readonly problems = problemsOf(this, 'TerrainZones');

  /** Adds a zone over the others. A bad value throws, and changes nothing. */
  addZone(options: ZoneOptions): TerrainZone {
    const zone = createZone(checkZone(options), options);
    const fault = faultOf(zone);
    if (fault) throw new TypeError(fault);
    return this.feature.add(zone) as TerrainZone;
  }

  /** The first zone with this name, or null. */
  getZone(name: string): TerrainZone | null {
    return this.feature.getZone(name) as TerrainZone | null;
  }

  /** False if the zone is not in the list. */
  removeZone(zone: TerrainZone): boolean {
    return this.feature.removeZone(zone);
  }

  /** Removes every zone. */
  clear(): void {
    this.feature.clear();
  }

  /** The zone that an x in the terrain's space is in, or null. In a blend, it is the one with the larger share. */
  zoneAt(x: number): TerrainZone | null {
    return this.feature.zoneAt(x) as TerrainZone | null;
  }

  /** @internal */
  newZone(settings: ZoneSettings, like?: Zone): TerrainZone {
    return createZone(settings, like);
  }

  protected createFeature(terrain: Terrain): Zones {
    return new Zones(terrain, this, new ZoneLinks(this.problems));
  }
}

registerFeatureComponent(Zones, TerrainZones);
