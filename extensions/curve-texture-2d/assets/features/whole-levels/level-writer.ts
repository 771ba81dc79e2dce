// Writes the file of a whole level. What has its default is left out.
import type { Point } from '../../base/geometry/box';
import { completeSettings } from '../../base/terrain/schema';
import { TERRAIN_SCHEMA } from '../../base/terrain/settings';
import type { SyncLink } from '../../base/terrain/sync-link';
import type { Terrain } from '../../base/terrain/terrain';
import { DESTRUCTION, PROP_SETTINGS } from '../common/level-extras';
import type { AnySchema } from '../common/level-extras';
import { writeSettings } from '../common/settings-json';
import { levelOf } from '../levels/level';
import { LEVEL_FORMAT, levelText, WHOLE_LEVEL_VERSION } from '../levels/level-text';
import { flatten } from './level-entry';
import type { LiveEntry, PropsEntry, Values } from './level-entry';
import type { ArtJson, PointJson, PropsJson, TerrainJson, WholeLevelJson } from './level-json';
import { readWholeLevel } from './level-reader';

/** Characters of a name that go into an id. */
const ID_STEM = 64;

/** The id of each terrain that is followed. */
type Ids = Map<SyncLink, string>;

/**
 * Throws rather than write a file that cannot be read.
 * @param carried the level's own `parts`, as the reader gave them.
 */
export function writeWholeLevel(terrains: readonly LiveEntry[], carried = ''): string {
  try {
    const ids = idsOf(flatten(terrains));
    const level: WholeLevelJson = {
      format: LEVEL_FORMAT,
      version: WHOLE_LEVEL_VERSION,
      terrains: terrains.map((entry) => writeEntry(entry, ids)),
      parts: carried ? JSON.parse(carried) : undefined,
    };
    readWholeLevel(level);
    return levelText(level);
  } catch (error) {
    throw new RangeError(`The level cannot be saved. ${(error as Error).message}`);
  }
}

function idsOf(all: readonly LiveEntry[]): Ids {
  const names = new Map<SyncLink | null, string>();
  const uses = new Map<string, number>();
  for (const { name, terrain } of all) {
    names.set(terrain.link, name);
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const ids: Ids = new Map();
  let serial = 0;
  for (const { name, terrain } of all) {
    const target = terrain.findTarget();
    terrain.link.connect();
    // It shows its target's last shape, which its own points do not hold.
    if (!terrain.link.source && !target?.link) {
      throw new Error(`"${name}" follows a terrain that has been destroyed. Remove it, or turn off its syncOnOff.`);
    }
    if (!target?.link || ids.has(target.link)) continue;
    const followed = names.get(target.link);
    if (followed === undefined) throw new Error(`"${name}" follows "${target.name}", which is not in the level.`);
    let id = followed;
    if (uses.get(id) !== 1) while (uses.has(id)) id = `${followed.slice(0, ID_STEM)}#${++serial}`;
    ids.set(target.link, id);
  }
  return ids;
}

function writeEntry(entry: LiveEntry, ids: Ids): TerrainJson {
  const { name, terrain, children } = entry;
  const { points, parts, textureSlips } = levelOf(terrain).write();
  const id = ids.get(terrain.link);
  const target = terrain.findTarget()?.link;
  const destructible = entry.isIndestructible ? undefined : writeDestructible(terrain);
  if (children.some(({ cutout, hidden }) => cutout && !hidden)) dropBakedCutouts(parts);
  return {
    name,
    id: id === name ? undefined : id,
    position: unlessBoth(entry.position, 0),
    angle: entry.angle === 0 ? undefined : entry.angle,
    scale: unlessBoth(entry.scale, 1),
    hidden: entry.hidden || undefined,
    disabled: entry.disabled || undefined,
    follows: target ? ids.get(target) : undefined,
    cutout: entry.cutout ?? undefined,
    art: unlessEmpty(usedArt(entry.art, parts, !!destructible)),
    settings: unlessEmpty(writeChanged(TERRAIN_SCHEMA, terrain.settings)),
    points: target ? unlessEmpty(points as PointJson[]) : (points as PointJson[]),
    parts: unlessEmpty(parts),
    textureSlips,
    destructible,
    props: unlessEmpty(entry.props.map(writeProps)),
    children: unlessEmpty(children.map((child) => writeEntry(child, ids))),
  };
}

/** The file of one terrain holds the outlines of its cut-outs. Here they are its children. */
function dropBakedCutouts(parts: Values): void {
  parts.cuts = unlessEmpty({ ...(parts.cuts as Values | undefined), cutouts: undefined });
}

/** A feature that is switched off may write no part, and then its art has no place. */
function usedArt(art: Readonly<ArtJson>, parts: Values, isDestructible: boolean): ArtJson {
  const listed = <Item>(names: Item[] = [], owners: unknown): Item[] | undefined => {
    const used = names.slice(0, Array.isArray(owners) ? owners.length : 0);
    while (used.length > 0 && !used[used.length - 1]) used.pop();
    return unlessEmpty(used);
  };
  return {
    frame: art.frame,
    fillFrame: art.fillFrame,
    capFrame: art.capFrame,
    rimFrame: isDestructible ? art.rimFrame : undefined,
    style: parts.style ? art.style : undefined,
    material: art.material,
    layerMaterials: listed(art.layerMaterials, (parts.layers as Values | undefined)?.materials),
    zones: listed(art.zones, parts.zones),
  };
}

function writeDestructible(terrain: Terrain): Values | undefined {
  const { code } = DESTRUCTION;
  const feature = code && terrain.findFeature(code.type);
  if (!code || !feature) return undefined;
  return { enabled: feature.isActive ? undefined : false, ...writeChanged(code.schema, feature.settings) };
}

function writeProps({ name, after, hidden, art, settings }: PropsEntry): PropsJson {
  return {
    name: name ?? undefined,
    after: after ?? undefined,
    hidden: hidden || undefined,
    art: unlessEmpty(art),
    settings: unlessEmpty(writeChanged(PROP_SETTINGS.require(), settings)),
  };
}

function writeChanged(schema: AnySchema, values: object): Values {
  return writeSettings<Values>(schema, values as Values, completeSettings<Values>(schema));
}

function unlessBoth({ x, y }: Readonly<Point>, fallback: number): Point | undefined {
  return x === fallback && y === fallback ? undefined : { x, y };
}

function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((member) => member !== undefined) ? value : undefined;
}
