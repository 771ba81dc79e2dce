// The components and prefabs that zones point to.
import { isValid, js } from 'cc';
import type { Component } from 'cc';
import type { Problems } from '../../../base/terrain/problems';
import type { PropGate } from '../../common/prop-gate';
import type { Zone } from '../zone';
import type { ZoneMap } from '../zone-map';
import type { UsableZone, ZonesReader } from '../zones';
import { styleIn } from './TerrainZone';
import type { TerrainZone } from './TerrainZone';

type Props = Component & { gate: PropGate | null };

/** Found by name, as styles are. Any other component stands for all the `TerrainProps` of its node. */
function propsIn(source: Component | null): Props[] {
  if (!source || !isValid(source) || !js.getClassByName('TerrainProps')) return [];
  const all = source.node.getComponents('TerrainProps') as Props[];
  return all.includes(source as Props) ? [source as Props] : all;
}

/** Names a field that holds the wrong component or prefab. */
export function faultOf({ style, stylePrefab, props }: TerrainZone): string | null {
  if (isValid(style) && !styleIn(style)) return 'style has no TerrainStyle on its node.';
  if (isValid(stylePrefab) && !styleIn(stylePrefab)) return 'The style prefab has no TerrainStyle on its root node.';
  const index = (props ?? []).findIndex((source) => isValid(source) && propsIn(source).length === 0);
  return index < 0 ? null : `props[${index}] has no TerrainProps on its node.`;
}

/** Keeps each `TerrainProps` that a zone lists to the zones that list it, and reports wrong links. */
export class ZoneLinks implements ZonesReader {
  private gates = new Map<Props, PropGate>();
  private map: ZoneMap<UsableZone> | null = null;
  private readonly seen: unknown[] = [];
  private cursor = 0;

  constructor(private readonly problems: Problems) {}

  read(map: ZoneMap<UsableZone>, known: readonly Zone[]): void {
    const zones = known as readonly (TerrainZone | null)[];
    this.cursor = 0;
    for (let i = 0; i < zones.length; i++) {
      const zone = zones[i];
      this.compare(zone?.style);
      this.compare(zone?.stylePrefab);
      this.compare(zone?.props?.length);
      for (let j = 0; zone?.props && j < zone.props.length; j++) this.compare(zone.props[j]);
    }
    if (map !== this.map) this.apply(map, zones);
  }

  private compare(value: unknown): void {
    if (this.seen[this.cursor] !== value) this.map = null;
    this.seen[this.cursor++] = value;
  }

  private apply(map: ZoneMap<UsableZone>, zones: readonly (TerrainZone | null)[]): void {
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
    const faults = zones.map((zone) => zone && faultOf(zone));
    const first = faults.findIndex(Boolean);
    this.problems.report('bad-link', first < 0 ? null : `Zone ${first}: ${faults[first]}`);
  }
}
