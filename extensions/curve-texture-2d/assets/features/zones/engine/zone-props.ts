import { isValid, js } from 'cc';
import type { Component } from 'cc';
import type { PropGate } from '../../common/prop-gate';
import type { ZoneMap } from '../zone-map';
import type { UsableZone } from '../zones';
import type { TerrainZone } from './TerrainZone';

type Props = Component & { gate: PropGate | null };

/** Found by name, as styles are. Any other component stands for all the `TerrainProps` of its node. */
export function propsIn(source: Component | null): Props[] {
  if (!source || !isValid(source)) return [];
  const isInstalled = js.getClassByName('TerrainProps');
  const all = (isInstalled ? source.node.getComponents('TerrainProps') : []) as Props[];
  return all.includes(source as Props) ? [source as Props] : all;
}

/** Keeps each `TerrainProps` that a zone lists to the zones that list it. */
export class ZoneProps {
  private gates = new Map<Props, PropGate>();
  private map: ZoneMap<UsableZone> | null = null;
  /** Each zone's list as it was last seen, followed by its length. */
  private readonly seen: unknown[] = [];

  /**
   * True if anything has changed.
   * @param zones all whose props are held back, also those that `map` leaves out.
   */
  update(map: ZoneMap<UsableZone>, zones: readonly (TerrainZone | null)[]): boolean {
    if (!this.haveListsChanged(zones) && map === this.map) return false;
    this.map = map;
    this.gates.forEach((gate, props) => props.gate === gate && (props.gate = null));
    const owners = new Map<Props, Set<unknown>>();
    for (const zone of zones) {
      for (const source of zone?.props ?? []) {
        for (const props of propsIn(source)) owners.set(props, (owners.get(props) ?? new Set()).add(zone));
      }
    }
    this.gates = new Map();
    owners.forEach((own, props) => {
      const isOwner = (index: number): boolean => own.has(map.zones[index]?.saved);
      // A change makes a new gate, so each needs only one version.
      this.gates.set(props, (props.gate = { version: 0, chanceAt: (x) => map.shareAt(x, isOwner) }));
    });
    return true;
  }

  private haveListsChanged(zones: readonly (TerrainZone | null)[]): boolean {
    const { seen } = this;
    let changed = false;
    let at = 0;
    for (let i = 0; i < zones.length; i++) {
      const list = zones[i]?.props;
      const count = list?.length ?? 0;
      for (let j = 0; j <= count; j++) {
        const item = j < count ? list?.[j] : count;
        changed = changed || seen[at] !== item;
        seen[at++] = item;
      }
    }
    return changed;
  }
}
