// Decides which of the plugin's terrains can be converted, and edits the files that hold them.
import { messageOf, t } from '../text';
import { Edits } from './edits';
import { isPluginTerrain, PLUGIN_FILL, Refusal, targetOf, tiedText } from './plugin';
import type { Finding, ProjectFiles } from './project-files';
import { Recipe, type Surroundings } from './recipe';
import { pathOf, referredTo, type Item, type Override, type SceneTree } from './scene-tree';

export interface Conversion {
  /** The number of terrains converted, by file. An instance counts with its prefab. */
  counts: Map<string, number>;
  notes: Finding[];
  left: Finding[];
  features: Set<string>;
}

const isPlaced = (item: Item): boolean => !!item.item('node');

/** An instance can override values, but not which of its prefab's parts there are, or their classes. */
function isBuiltAlike(recipe: Recipe, inner: Recipe | undefined): boolean {
  const partsOf = (each?: Recipe): Item[][] => [[...(each?.terrains.keys() ?? [])], [...(each?.dropped ?? [])]];
  const innerParts = partsOf(inner).map((parts) => new Set(parts));
  const hasSameParts = partsOf(recipe).every((parts, i) => {
    const copies = parts.filter((part) => part.inner);
    return copies.length === innerParts[i].size && copies.every((part) => innerParts[i].has(part.inner as Item));
  });
  return hasSameParts && (!inner || !inner.pointNodes === !recipe.pointNodes);
}

function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** @param trees each after those of its prefabs. */
export function convert(trees: SceneTree[], { frameOf, assetPathOf, whyLocked }: ProjectFiles): Conversion {
  const referred = referredTo(trees);
  const around: Surroundings = { isReferredTo: (item) => referred.has(item.origin), frameOf, assetPathOf };
  const recipes = new Map<Item, Recipe>();
  const edits = new Map<Item, Edits>();
  /** By origin. Terrains and fills that are tied need classes that match, so they are converted or left together. */
  const refusals = new Map<Item, string>();
  const partners = new Map<Item, Item[]>();
  const owned = new Set<Item>();
  const join = (a: Item, b: Item): void => {
    addTo(partners, a.origin, b.origin);
    addTo(partners, b.origin, a.origin);
  };

  for (const tree of trees) {
    const overrides = new Map<Item, Override[]>();
    for (const override of tree.overrides) addTo(overrides, override.target, override);
    for (const item of tree.items.filter(isPluginTerrain)) {
      if (!item.inner && !isPlaced(item)) continue;
      for (const partner of [targetOf(item), item.item('_innerMeshSprite')]) if (partner) join(item, partner);
      try {
        if (!isPlaced(item)) throw new Refusal(['It removes the terrain.', '它移除了该地形组件。']);
        const lock = whyLocked(tree);
        if (lock) throw new Error(lock);
        const recipe = new Recipe(item, around);
        const inner = item.inner && recipes.get(item.inner);
        if (!isBuiltAlike(recipe, inner)) {
          throw new Refusal([
            'It and its prefab would need different nodes or components. Apply its changes to the prefab, or unlink it.',
            '它与预制体需要不同的节点或组件。请将其修改应用到预制体，或取消关联。',
          ]);
        }
        for (const part of recipe.terrains.keys()) {
          if (owned.has(part))
            throw new Refusal(['It shares its fill with another terrain.', '它与另一个地形共用填充。']);
          owned.add(part);
        }
        edits.set(item, new Edits(tree.file, (each) => overrides.get(each) ?? [], recipe, inner));
        recipes.set(item, recipe);
      } catch (error) {
        const place = `${tree.file.path} ${pathOf(item.item('node'))}`.trim();
        const prefix = item.inner ? t([`Its instance in ${place}: `, `它在 ${place} 的实例：`]) : '';
        if (!refusals.has(item.origin)) refusals.set(item.origin, prefix + messageOf(error));
      }
    }
  }
  for (const origin of refusals.keys()) {
    for (const partner of partners.get(origin) ?? []) {
      if (!refusals.has(partner)) refusals.set(partner, t(tiedText(origin)));
    }
  }

  const result: Conversion = { counts: new Map(), notes: [], left: [], features: new Set() };
  for (const { file, items } of trees) {
    for (const item of items.filter((each) => isPlaced(each) && (isPluginTerrain(each) || each.type === PLUGIN_FILL))) {
      const at = (text: string): Finding => ({ file: file.path, place: pathOf(item.node), text });
      const recipe = refusals.has(item.origin) ? undefined : recipes.get(item);
      if (recipe) {
        edits.get(item)?.apply();
        const known = new Set(item.inner && recipes.get(item.inner)?.notes.map(t));
        for (const note of new Set(recipe.notes.map(t))) if (!known.has(note)) result.notes.push(at(note));
        for (const feature of recipe.features) result.features.add(feature);
        if (!item.inner) result.counts.set(file.path, (result.counts.get(file.path) ?? 0) + 1);
      } else if (!item.inner && isPluginTerrain(item)) result.left.push(at(refusals.get(item) as string));
      else if (!item.inner && (!owned.has(item) || refusals.has(item))) {
        result.left.push(
          at(t(['This MeshSprite fills no converted loop.', '此 MeshSprite 不属于任何已迁移的闭合地形。'])),
        );
      }
    }
  }
  return result;
}
