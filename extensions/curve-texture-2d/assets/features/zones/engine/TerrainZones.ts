import { _decorator, isValid } from 'cc';
import { problemsOf } from '../../../base/engine/component-problems';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import type { Terrain } from '../../../base/terrain/terrain';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { checkZone } from '../zone';
import type { Zone, ZoneSettings } from '../zone';
import type { ZoneMap } from '../zone-map';
import { Zones } from '../zones';
import type { UsableZone } from '../zones';
import { createZone, styleIn, TerrainZone } from './TerrainZone';
import type { ZoneOptions } from './TerrainZone';
import { propsIn, ZoneProps } from './zone-props';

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

  private readonly gates = new ZoneProps();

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

  /** @internal */
  zonesRead(map: ZoneMap<UsableZone>, known: readonly Zone[]): void {
    if (!this.gates.update(map, known as TerrainZone[])) return;
    const faults = map.zones.map(({ saved }) => faultOf(saved as TerrainZone));
    const first = faults.findIndex(Boolean);
    this.problems.report(
      'bad-link',
      first < 0 ? null : `In zone ${this.zones.indexOf(map.zones[first].saved as TerrainZone)}, ${faults[first]}`,
    );
  }

  protected createFeature(terrain: Terrain): Zones {
    return new Zones(terrain, this);
  }
}

/** Names a field that holds the wrong node or prefab. */
function faultOf({ style, stylePrefab, props }: TerrainZone): string | null {
  if (isValid(style) && !styleIn(style)) return 'style has no TerrainStyle on its node.';
  if (isValid(stylePrefab) && !styleIn(stylePrefab)) return 'the style prefab has no TerrainStyle on its root node.';
  const index = (props ?? []).findIndex((source) => isValid(source) && propsIn(source).length === 0);
  return index < 0 ? null : `props[${index}] has no TerrainProps on its node.`;
}

registerFeatureComponent(Zones, TerrainZones);
